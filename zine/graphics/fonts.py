"""The bundled fonts' widths and characters, and whether the computer's own fonts have changed."""

import os
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from zine.source.bundled import BUNDLED
from zine.source.cache import digest, file_state

FONTS = BUNDLED / "assets" / "fonts"
POINTS_PER_MM = 72 / 25.4

_SIZE = 200
_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)


# These import their libraries when called, since an unchanged build needs only `fonts_state`.


@cache
def _pillow_font(name: str) -> Any:
    from PIL import ImageFont

    return ImageFont.truetype(FONTS / f"{name}.ttf", _SIZE)


@cache
def font_tables(name: str) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(FONTS / f"{name}.ttf")


@cache
def has_character(font: str, character: str) -> bool:
    return ord(character) in font_tables(font).getBestCmap()


@lru_cache(maxsize=8192)
def width_in_ems(text: str, font: str) -> float:
    # Our fonts have no CJK, and whichever does sets it a full em wide.
    wide = sum(ord(character) >= 0x2E80 for character in text)
    narrow = "".join(character for character in text if ord(character) < 0x2E80)
    return float(_pillow_font(font).getlength(narrow)) / _SIZE + wide


def fonts_state() -> str:
    """It changes when a font is installed or removed, since the time of its folder does."""
    # Unlike Path's, this `expanduser` does not fail for an account with no home.
    tops = (os.path.expanduser(os.path.expandvars(each)) for each in _FOLDERS)  # noqa: PTH111
    return digest(*(file_state(Path(folder), 0) for top in tops for folder, *_ in os.walk(top)))
