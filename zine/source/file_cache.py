"""What was read from the zine's files, kept for as long as their content stays the same.

As in Git's index, a file whose size, times and inode are unchanged is not opened. That is trusted
only for a file that was already some seconds old when it was read, since a later change within
the same tick of the disk's clock would leave no sign.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from stat import S_ISREG
from typing import Any, NamedTuple

from zine.source.cache import READ_UP_TO, Cache, digest, program_state
from zine.source.filenames import listing

# FAT counts in steps of two seconds.
SETTLING_NS = 2 * 10**9

_ALWAYS_READ = (".yaml", ".txt")
_TOOLS = ("_cache", "__pycache__")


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

    def fill(self, key: str, sources: Callable[[str], Sources], read: Callable[[str], Any]) -> None:
        old = self._old.get(key)
        if old and old[0] == _stamp(sources(key)):
            self.rows[key] = old
            return
        # Taken first, so that whatever is changed from here on is later.
        settled_before = self._settled_before
        stamp = _stamp(before := sources(key), settled_before)
        content = _content(before)
        value = old[2] if old and old[1] == content else read(key)
        # What was saved meanwhile may or may not have been read.
        after = sources(key)
        is_steady = _stamp(after) == stamp if stamp else _content(after) == content
        self.rows[key] = [stamp, content, value] if is_steady else [None, None, value]

    def save(self) -> None:
        kept = {key: row for key, row in self.rows.items() if row[2] is not None}
        if kept != self._old:
            self._cache.put_json(self._key, kept)


def _stamp(sources: Sources, settled_before: int | None = None) -> str | None:
    """None if a file is too new for its times to tell anything."""
    folder, names, stamp = sources
    for name in names:
        try:
            stat = os.stat(f"{folder}/{name}")  # noqa: PTH116
        except OSError:
            stamp += f"/{name}"
            continue
        if settled_before is not None and max(stat.st_mtime_ns, stat.st_ctime_ns) >= settled_before:
            return None
        stamp += f"/{name} {hash((stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino))}"
    return stamp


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
    return digest(*parts)


def read_once(
    root: Path,
    table: str,
    keys: Iterable[str],
    sources: Callable[[str], Sources],
    read: Callable[[str], Any],
) -> dict[str, Any]:
    """`read` gives what JSON can hold, or None for what is at fault and must be read each time.

    Give all the table's keys, since the others are forgotten.
    """
    filled = _Table(root, table)
    for key in keys:
        filled.fill(key, sources, read)
    filled.save()
    return {key: row[2] for key, row in filled.rows.items()}


def files_under(
    top: str, skipped: Callable[[str], bool] = lambda _: False, strict: bool = False
) -> dict[str, list[str]]:
    """By folder, as `` or `issues/5/`. Links are followed, but not round in a circle."""
    found: dict[str, list[str]] = {}

    def add(within: str, above: tuple[str, ...]) -> None:
        files, folders = listing(f"{top}/{within}", strict)
        if within and "pyvenv.cfg" in files:
            return
        found[within] = files
        for each in folders:
            real = os.path.realpath(each) if each.is_symlink() else above[-1] + os.sep + each.name
            if real not in above and not skipped(name := within + each.name):
                add(f"{name}/", (*above, real))

    add("", (os.path.realpath(top),))
    return found


def _zines_files(root: Path) -> dict[str, list[str]]:
    def skipped(name: str) -> bool:
        return name in ("build", "backups", ".git") or name.endswith(_TOOLS)

    files = files_under(str(root), skipped)
    # An editor may print a map or a flyer that was made under `build/`.
    for made in ("build/maps/", "build/flyers/"):
        files |= {made + within: names for within, names in files_under(f"{root}/{made}").items()}
    return files


def folder_stamp(root: Path) -> str | None:
    """It opens no file, and differs for good once one has changed. None if one is too new."""
    top, settled_before, stamps = str(root), _settled_before(Cache(root)), []
    for at, names in _zines_files(root).items():
        # Nothing is read from a letter as it came.
        read = [e for e in names if not e.startswith("original.")] if at[:5] == "post/" else names
        if (stamp := _stamp(Sources(f"{top}/{at}", read, at), settled_before)) is None:
            return None
        stamps.append(stamp)
    return digest(top, "\0".join(stamps))


def folder_state(
    root: Path, table: str = "files", wanted: Callable[[str], bool] | None = None
) -> str:
    """A digest of the program and of the zine's files, which changes if any of them does.

    `wanted` chooses among them by their names in the zine, and needs a table of its own.
    """
    top, files = str(root), _zines_files(root)
    if wanted:
        files = {at: [name for name in names if wanted(at + name)] for at, names in files.items()}
    sources = {at: Sources(f"{top}/{at}", names) for at, names in files.items() if names}
    digests = read_once(root, table, sources, sources.__getitem__, lambda at: _content(sources[at]))
    return digest(program_state(), top, "\0".join(map("\0".join, digests.items())))
