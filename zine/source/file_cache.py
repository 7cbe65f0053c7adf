"""What was read from the zine's files, kept for as long as their content stays the same.

As in Git's index, a file whose size, times and inode are unchanged is not opened. That is trusted
only for a file that was already some seconds old when it was read, since a later change within
the same tick of the disk's clock would leave no sign.
"""

import os
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from stat import S_ISREG
from typing import Any, NamedTuple

from zine.source.cache import READ_UP_TO, Cache, digest, program_state
from zine.source.scan import Scan, Stamp, is_a_letter, stamp_of, zines_files

# FAT counts in steps of two seconds.
SETTLING_NS = 2 * 10**9

_ALWAYS_READ = (".yaml", ".txt")


class Sources(NamedTuple):
    """All that a value depends on. Paths are text, since there may be tens of thousands."""

    folder: str
    names: Sequence[str]
    context: str = ""


def _settled_before(cache: Cache) -> int:
    """By the disk's own clock, which on a network may not be ours."""
    try:
        cache.folder.mkdir(parents=True, exist_ok=True)
        os.utime(cache.folder)
        return cache.folder.stat().st_mtime_ns - SETTLING_NS
    except OSError:
        return 0


class _Table:
    """By key: its files' stamp, if that can be trusted; a digest of their content; the value."""

    def __init__(self, root: Path, name: str) -> None:
        self._cache, self._key = Cache(root), f"{name}-{program_state()}"
        self._old: dict[str, list[Any]] = self._cache.get_json(self._key) or {}
        self.rows: dict[str, list[Any]] = {}

    @cached_property
    def _settled_before(self) -> int:
        return _settled_before(self._cache)

    def kept(self, key: str, stamp: Callable[[str], Stamp]) -> bool:
        if (old := self._old.get(key)) and old[0] == stamp(key)[0]:
            self.rows[key] = old
        return key in self.rows

    def fill(self, key: str, sources: Callable[[str], Sources], read: Callable[[str], Any]) -> None:
        # Taken first, so that whatever is changed from here on is later.
        settled_before = self._settled_before
        text, newest = _stamp(before := sources(key))
        stamp = text if newest < settled_before else None
        old, content = self._old.get(key), _content(before)
        value = old[2] if old and old[1] == content else read(key)
        # What was saved meanwhile may or may not have been read.
        after = sources(key)
        is_steady = _stamp(after)[0] == stamp if stamp else _content(after) == content
        self.rows[key] = [stamp, content, value] if is_steady else [None, None, value]

    def save(self) -> None:
        kept = {key: row for key, row in self.rows.items() if row[2] is not None}
        if kept != self._old:
            self._cache.put_json(self._key, kept)


def _stamp(sources: Sources) -> Stamp:
    text, newest = stamp_of(sources.folder, sources.names)
    return sources.context + text, newest


def _content(sources: Sources) -> str:
    parts: list[str | bytes] = [sources.context]
    for name in sources.names:
        path, content = Path(sources.folder, name), b"unreadable"
        with suppress(OSError):
            if not S_ISREG((stat := path.stat()).st_mode):
                content = b"no file"
            elif stat.st_size <= READ_UP_TO or name.lower().endswith(_ALWAYS_READ):
                content = b"content " + path.read_bytes()
            else:
                content = b"%d %d %d" % (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        parts += (name, content)
    return digest(*parts)[:32]


def read_once(
    root: Path,
    table: str,
    keys: Iterable[str],
    sources: Callable[[str], Sources],
    read: Callable[[str], Any],
    stamp: Callable[[str], Stamp] | None = None,
) -> dict[str, Any]:
    """`read` gives what JSON can hold, or None for what is at fault and must be read each time.

    Give all the table's keys, since the others are forgotten. `stamp` is that of a key's sources,
    where a `Scan` may have it already.
    """
    filled, stamp = _Table(root, table), stamp or (lambda key: _stamp(sources(key)))
    for key in keys:
        if not filled.kept(key, stamp):
            filled.fill(key, sources, read)
    filled.save()
    return {key: row[2] for key, row in filled.rows.items()}


class Snapshot:
    """The zine's files as they stood, by their sizes and times alone."""

    def __init__(self, root: Path, scan: Scan) -> None:
        self._settled_before = _settled_before(Cache(root))
        self._folders: list[tuple[str, list[str], Stamp]] = []
        top = f"{root}{os.sep}"
        for at, files in zines_files(root, scan.listing).items():
            place = top + at[:-1].replace("/", os.sep)
            stamp = scan.letter_stamp(place) if is_a_letter(at) else stamp_of(place, files)
            self._folders.append((place, files, stamp))

    def is_current(self) -> bool:
        """No folder need be listed, since its time changes when it gains or loses a file."""
        return all(
            max(stamp[1], stamp_of(place, [os.curdir])[1]) < self._settled_before
            and stamp_of(place, files) == stamp
            for place, files, stamp in self._folders
        )


def folder_state(
    root: Path,
    table: str = "files",
    wanted: Callable[[str], bool] | None = None,
    without: Collection[str] = (),
) -> str:
    """A digest of the program and of the zine's files, which changes if any of them does.

    `wanted` chooses among them by their names in the zine, and needs a table of its own.
    The folders in `without` are not even listed.
    """
    top, files = str(root), zines_files(root, without=without)
    if wanted:
        files = {at: [name for name in names if wanted(at + name)] for at, names in files.items()}
    sources = {at: Sources(f"{top}/{at}", names) for at, names in files.items() if names}
    digests = read_once(root, table, sources, sources.__getitem__, lambda at: _content(sources[at]))
    return digest(program_state(), top, "\0".join(map("\0".join, digests.items())))
