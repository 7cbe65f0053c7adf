"""Writes that either happen whole or not at all. Only what goes through here can be undone."""

import os
import re
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from zine.source import windows
from zine.source.filenames import names_in
from zine.source.recording import changing

_DRAFT = re.compile(r"\..+\.(\d{1,9})\.draft")
_LONGEST_WRITE_SECONDS = 3600
_DELETED = ".zine-deleted"
_JUNCTION = 0xA0000003


def write_file(path: Path, content: str | bytes) -> None:
    with changing(path), drafting(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def drafting(path: Path, private: bool = False, durable: bool = True) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once all of it is on the disk.

    One that is checked when it is read, and can be made again, need not be `durable`.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    path = path.resolve()
    _clear_stale_drafts(path.parent)
    # A short name, since Windows limits the length of a path.
    draft = path.with_name(f".{zlib.crc32(os.fsencode(path.name)):08x}.{os.getpid()}.draft")
    # The editor may have made the mailing list private.
    kept = path.stat().st_mode if path.exists() else None
    mode = 0o600 if private or kept else 0o666
    try:
        with open(draft, "w+b", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if kept:
            draft.chmod(kept)
        (_rename if durable else _replace)(draft, path)
    except BaseException:
        with suppress(OSError):
            _overriding_read_only(draft.unlink, draft)
        raise


def remove(path: Path) -> None:
    """A file, or a folder with all that is in it. It need not be there."""
    with changing(path):
        if not _is_folder(path):
            erase(path)
            return
        # What another program holds open is left, out of sight, for the next time.
        _rename(path, path.with_name(f"{_DELETED}-{os.urandom(3).hex()}"))
        for hidden in path.parent.glob(f"{_DELETED}*"):
            with suppress(OSError):
                erase(hidden)


def erase(path: Path) -> None:
    """Like `remove`, for what is under `build/`: it may stop half-way, and then says so."""
    is_folder = _is_folder(path)
    for name in names_in(path) if is_folder else ():
        erase(path / name)
    delete = path.rmdir if is_folder else partial(path.unlink, missing_ok=True)
    windows.when_free(lambda: _overriding_read_only(delete, path), path)


def _is_folder(path: Path) -> bool:
    """Not a link to one, nor a Windows junction."""
    with suppress(FileNotFoundError, NotADirectoryError):
        status = path.lstat()
        is_junction = getattr(status, "st_reparse_tag", 0) == _JUNCTION
        return stat.S_ISDIR(status.st_mode) and not is_junction
    return False


def needs_closed(paths: Iterable[Path]) -> None:
    """For work that changes several files, so that a PDF viewer cannot stop it half-way."""
    for path in filter(Path.is_file, paths if windows.IS_WINDOWS else ()):
        # This changes nothing, but is refused while the file is open.
        windows.when_free(partial(path.replace, path), path)


def move(source: Path, target: Path) -> None:
    with changing(source, target):
        target.parent.mkdir(parents=True, exist_ok=True)
        _rename(source, target)


def _rename(source: Path, target: Path) -> None:
    """A rename that a power cut cannot undo, or reorder with the next."""
    _replace(source, target)
    for folder in {target.parent, source.parent}:
        # Not every system can. And the rename is done: to report a failure would invite a repeat.
        with suppress(OSError):
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)


def _replace(source: Path, target: Path) -> None:
    # Windows does not say which of the two is open. One of our drafts is never the one to name.
    is_new = not target.exists() and not _DRAFT.fullmatch(source.name)
    replace = partial(source.replace, target)
    windows.when_free(lambda: _overriding_read_only(replace, target), source if is_new else target)


def _overriding_read_only(act: Callable[[], object], path: Path) -> None:
    """Only Windows will not delete or replace what is read-only, as OneDrive's folders are."""
    try:
        act()
    except PermissionError:
        mode = path.stat().st_mode if windows.IS_WINDOWS and path.exists() else stat.S_IWRITE
        if mode & stat.S_IWRITE:
            raise
        path.chmod(mode | stat.S_IWRITE)
        try:
            act()
        except OSError:
            path.chmod(mode)
            raise


def _clear_stale_drafts(folder: Path) -> None:
    for name in names_in(folder):
        if found := _DRAFT.fullmatch(name):
            with suppress(OSError):
                if _is_abandoned(path := folder / name, int(found[1])):
                    _overriding_read_only(path.unlink, path)


def _is_abandoned(draft: Path, process: int) -> bool:
    """Builds take no lock, so another command may still be writing it."""
    if time.time() - draft.stat().st_mtime > _LONGEST_WRITE_SECONDS:
        return True
    # Signal 0 only asks whether the process exists, except on Windows.
    if sys.platform != "win32":
        try:
            os.kill(process, 0)
        except ProcessLookupError:
            return True
    return False
