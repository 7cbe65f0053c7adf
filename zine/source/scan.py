"""Which files there are, and their sizes and times. No file is opened."""

import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from zine.source.filenames import Listing, listing
from zine.source.recording import last_change

# Text that differs once any of some files has changed, and the time of their last change.
Stamp = tuple[str, int]

_TOOLS = ("_cache", "__pycache__")


def stamp_of(folder: str, names: Sequence[str]) -> Stamp:
    mixed = newest = 0
    for name in names:
        try:
            stat = os.stat(f"{folder}/{name}")  # noqa: PTH116
        except OSError:
            mixed = hash((mixed,))
            continue
        modified, changed = stat.st_mtime_ns, stat.st_ctime_ns
        mixed = hash((mixed, stat.st_size, modified, changed, stat.st_ino))
        if modified > newest or changed > newest:
            newest = max(modified, changed)
    return f"{'/'.join(names)} {mixed:x}", newest


def files_under(
    top: str,
    skipped: Callable[[str], bool] = lambda _: False,
    listed: Callable[[str], Listing] = listing,
) -> dict[str, list[str]]:
    """By folder, as `` or `issues/5/`. Links are followed, but not round in a circle."""
    found: dict[str, list[str]] = {}

    def add(place: str, within: str, above: tuple[str, ...]) -> None:
        files, folders = listed(place)
        if within and "pyvenv.cfg" in files:
            return
        found[within] = files
        for each in folders:
            real = os.path.realpath(each) if each.is_symlink() else above[-1] + os.sep + each.name
            if real not in above and not skipped(name := within + each.name):
                add(each.path, f"{name}/", (*above, real))

    add(top, "", (os.path.realpath(top),))
    return found


def zines_files(
    root: Path, listed: Callable[[str], Listing] = listing, without: Collection[str] = ()
) -> dict[str, list[str]]:
    """Those that may be read, by folder."""
    unread = {"build", "backups", ".git", *without}
    files = files_under(str(root), lambda name: name in unread or name.endswith(_TOOLS), listed)
    for at in filter(is_a_letter, files):
        files[at] = read_of_a_letter(files[at])
    # An editor may print a map or a flyer that was made under `build/`.
    for made in ("build/maps/", "build/flyers/"):
        files |= {made + within: names for within, names in files_under(f"{root}/{made}").items()}
    return files


def is_a_letter(at: str) -> bool:
    """Of a folder's name in the zine, such as `post/0012/`."""
    return at.startswith("post/") and at.count("/") == 2


def read_of_a_letter(names: Sequence[str]) -> list[str]:
    """An e-mail as it came is never read again. A document may be named as an article."""
    return [name for name in names if name != "original.eml"]


class Scan:
    """Shares one look at each folder, of which there are thousands, until this process writes.

    A folder is named as `os.scandir` names it.
    """

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._change = last_change()
        self._listings: dict[str, Listing] = {}
        self._stamps: dict[str, Stamp] = {}

    def listing(self, folder: str) -> Listing:
        if self._change is not last_change():
            self.forget()
        if folder not in self._listings:
            self._listings[folder] = listing(folder)
        return self._listings[folder]

    def letter_stamp(self, folder: str) -> Stamp:
        files, _ = self.listing(folder)
        if folder not in self._stamps:
            self._stamps[folder] = stamp_of(folder, read_of_a_letter(files))
        return self._stamps[folder]
