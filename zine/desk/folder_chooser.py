"""Choosing a folder at the desk, since a browser tells no page where a folder is."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple
from urllib.request import url2pathname

import platformdirs

from zine.desk.user_folders import usual_place
from zine.desk.zine_list import can_be_shown
from zine.source.filenames import listing, strict_listing
from zine.source.mistakes import Mistake, Refusal
from zine.source.zine_folders import holds_zine

_MOST_SHOWN = 500
# Explorer's Properties box starts a path with an unseen mark of direction.
_AROUND = " \t\r\n\u202a\u202c\ufeff"
_QUOTES = ('""', "''", "“”")


class Subfolder(NamedTuple):
    path: Path
    is_zine: bool


def pasted_path(text: str) -> Path:
    """As a file manager copies it: perhaps in quotes, or as a `file:` address."""
    text = text.strip(_AROUND)
    if text[:1] + text[-1:] in _QUOTES:
        text = text[1:-1]
    if text.startswith("file:///"):
        text = url2pathname(text.removeprefix("file://"))
    # Unlike Path's, this `expanduser` does not fail for an unknown user.
    path = Path(os.path.expanduser(text))  # noqa: PTH111
    if not path.is_absolute() or "\0" in text:
        example = usual_place()
        raise Refusal(Mistake(f"Give the folder's whole path, like {example}.", key="place"))
    return Path(os.path.normpath(path))


def is_folder(path: Path) -> bool:
    """Path's own raises an error for one that is not ours to look at."""
    return os.path.isdir(path)  # noqa: PTH112


def nearest_folder(path: Path) -> Path:
    return next(filter(is_folder, (path, *path.parents)), Path.home())


def _drives() -> list[Path]:
    if sys.platform == "win32":
        import ctypes

        # Asking each in turn would wait on every network drive that is out of reach.
        present = ctypes.windll.kernel32.GetLogicalDrives()
        return [Path(f"{each}:\\") for at, each in enumerate(ascii_uppercase) if present >> at & 1]
    mounts = ("/Volumes", *(f"{top}/{Path.home().name}" for top in ("/media", "/run/media")))
    return [Path(each.path) for mount in mounts for each in listing(mount)[1]]


def starting_points() -> dict[Path, str]:
    own = {
        platformdirs.user_desktop_path(): "Desktop",
        platformdirs.user_documents_path(): "Documents",
        Path.home(): "Home",
    }
    named = {path: name for path, name in reversed(own.items()) if is_folder(path)}
    return named | {drive: drive.name or drive.drive for drive in filter(can_be_shown, _drives())}


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    attributes = 0
    if sys.platform == "win32":
        with suppress(OSError):
            attributes = entry.stat(follow_symlinks=False).st_file_attributes
    return entry.name.startswith(".") or bool(attributes & stat.FILE_ATTRIBUTE_HIDDEN)


def subfolders(folder: Path) -> tuple[list[Subfolder], int]:
    """And how many more there are than can be shown."""
    _, entries = strict_listing(str(folder))
    paths = [Path(each.path) for each in entries if not _is_hidden(each)]
    paths = sorted(filter(can_be_shown, paths), key=lambda path: path.name.casefold())
    shown = [Subfolder(path, holds_zine(path)) for path in paths[:_MOST_SHOWN]]
    return shown, len(paths) - len(shown)
