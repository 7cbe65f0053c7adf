"""What Windows refuses that other systems allow, and how to tell the editor."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

IS_WINDOWS = sys.platform == "win32"
# Of a file's path and a folder's, unless an administrator has allowed long paths.
_LONGEST_PATH, _LONGEST_FOLDER = 259, 247
# What the names that we choose add to a zine's own path leaves this much for it.
LONGEST_ROOT = 130

# Access denied, sharing violation, lock violation, and a file that is mapped into memory.
_IN_USE = (5, 32, 33, 1224)
_PAUSES = (0.05, 0.2, 0.5, 1, 2)
# The attributes "offline" and "recall on data access".
_NOT_ON_THE_DISK = 0x1000 | 0x400000

_HELD_FILE = "This is open in another program, such as a PDF viewer or OneDrive, or is protected"
_HELD_FOLDER = "This folder, or a file in it, is open in another program, such as OneDrive"
_ONLY_ONLINE = (
    "This is kept only online, and could not be fetched. Start OneDrive, right-click the zine's "
    "folder, and choose 'Always keep on this device'"
)
_TOO_LONG = (
    f"This path is longer than the {_LONGEST_PATH} characters that Windows allows. Move the "
    "zine's folder nearer the top of the drive, or shorten its name"
)


def _is_held(error: OSError) -> bool:
    # An error from `open` has no code of Windows's own.
    code = getattr(error, "winerror", None)
    return code in _IN_USE if code else IS_WINDOWS and isinstance(error, PermissionError)


def when_free(act: Callable[[], T], path: Path) -> T:
    """A virus scanner or a sync client opens each new file briefly, and is waited for."""
    pauses = iter(_PAUSES)
    while True:
        try:
            return act()
        except OSError as error:
            if not _is_held(error):
                raise
            if (pause := next(pauses, None)) is None:
                cause = _HELD_FOLDER if path.is_dir() else _HELD_FILE
                raise PermissionError(errno.EACCES, cause, str(path)) from None
        time.sleep(pause)


def _allows_long_paths() -> bool:
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError):
            return bool(ctypes.windll.ntdll.RtlAreLongPathsEnabled() & 0xFF)
    return not IS_WINDOWS


def is_too_deep(root: Path) -> bool:
    return len(str(root.absolute())) > LONGEST_ROOT and not _allows_long_paths()


def _attributes(path: Path) -> int:
    with suppress(OSError, ValueError):
        return getattr(path.lstat(), "st_file_attributes", 0)
    return 0


def hidden_cause(error: OSError) -> str:
    """Where Windows says only "No such file" or "Invalid argument". Otherwise it is empty."""
    if not IS_WINDOWS or not isinstance(error.filename, str | os.PathLike):
        return ""
    paths = [Path(each).absolute() for each in (error.filename, error.filename2) if each]
    if not _allows_long_paths():
        # Only an attempt to make a folder has this code.
        longest = _LONGEST_FOLDER if getattr(error, "winerror", 0) == 206 else _LONGEST_PATH
        if any(len(str(path)) > longest for path in paths):
            return _TOO_LONG
    if error.errno == errno.EINVAL and _attributes(paths[0]) & _NOT_ON_THE_DISK:
        return _ONLY_ONLINE
    return ""
