"""Tells when a font is installed or removed, after which the same HTML may give other pages."""

import os
from pathlib import Path

from zine.source.cache import digest, file_state

_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)


def fonts_state() -> str:
    """A folder's time changes when a file is put in it."""
    # Unlike Path's, this `expanduser` does not fail for an account with no home.
    tops = (os.path.expanduser(os.path.expandvars(each)) for each in _FOLDERS)  # noqa: PTH111
    return digest(*(file_state(Path(folder), 0) for top in tops for folder, *_ in os.walk(top)))
