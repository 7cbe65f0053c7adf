"""One backup's files, whether they are in its zip or among the shared editions."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from glob import escape
from pathlib import Path, PurePosixPath

from zine.source import editions

DAMAGE = (OSError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeDecodeError)

_LONGEST_LIST = 2**24
_LARGEST_EDITION = 2**30


class EditionFinder:
    """Looks for an edition by its content, in the zine and wherever these backups keep theirs."""

    def __init__(self, root: Path, *places: Path) -> None:
        self._root, self._places = root, list(dict.fromkeys((*places, root / "backups")))

    def find(self, name: str, mark: str) -> bytes | None:
        return next((each for each in self._copies(name, mark) if editions.fits(each, mark)), None)

    def _copies(self, name: str, mark: str) -> Iterator[bytes]:
        kept, own = editions.kept_name(name, mark), self._root / name
        shared = (place / editions.FOLDER / kept for place in self._places)
        for path in (*shared, own, *own.parent.glob(f"withdrawn/*/{escape(own.name)}")):
            with suppress(OSError, ValueError):
                if path.is_file():
                    yield path.read_bytes()
        for path, member in self._zipped.get(_issue_and_file(name), ()):
            with suppress(*DAMAGE), zipfile.ZipFile(path) as archive:
                yield archive.read(member)

    @cached_property
    def _zipped(self) -> dict[tuple[str, ...], list[tuple[Path, str]]]:
        found: dict[tuple[str, ...], list[tuple[Path, str]]] = {}
        for path in (path for place in self._places for path in place.glob("*.zip")):
            with suppress(*DAMAGE), zipfile.ZipFile(path) as archive:
                for each in archive.infolist():
                    if each.filename.startswith("issues/") and each.file_size < _LARGEST_EDITION:
                        key = _issue_and_file(each.filename)
                        found.setdefault(key, []).append((path, each.filename))
        return found


def _issue_and_file(name: str) -> tuple[str, ...]:
    """Alike before and after a withdrawal."""
    parts = PurePosixPath(name).parts
    return (*parts[:2], parts[-1])


class BackupReader:
    def __init__(self, archive: zipfile.ZipFile, root: Path) -> None:
        self._archive = archive
        beside = Path(archive.filename or "").parent
        # A partial form that waits is itself among the editions.
        self.finder = EditionFinder(
            root, beside.parent if beside.name == editions.FOLDER else beside
        )
        self.members = {each.filename: each for each in archive.infolist() if not each.is_dir()}
        self.size = sum(each.file_size for each in self.members.values())
        listed = ""
        if self.members.pop(editions.LIST, None):
            with archive.open(editions.LIST) as file:
                listed = file.read(_LONGEST_LIST).decode(errors="replace")
        self.marks = editions.marks_in(listed)
        # Those that are not in the zip.
        self.shared = {name: mark for name, mark in self.marks.items() if name not in self.members}
        self.names = [*self.members, *self.shared]

    def read(self, name: str) -> bytes | None:
        """None for an edition that is nowhere to be found as it was."""
        if mark := self.shared.get(name):
            return self.finder.find(name, mark)
        return self._archive.read(name)

    def mark(self, name: str) -> str:
        """Empty if it has no such file."""
        if name in self.marks or name not in self.members:
            return self.marks.get(name, "")
        return editions.mark_of(self._archive.read(name))

    def holds(self, name: str, content: bytes) -> bool:
        """Judged by the zip's own checksum, so that nothing need be unpacked."""
        member = self.members.get(name)
        return bool(
            member and (member.file_size, member.CRC) == (len(content), zlib.crc32(content))
        )
