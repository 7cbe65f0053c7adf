"""Writes that either happen whole or not at all. Only what goes through here can be undone."""

import errno
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from zine.source.filenames import names_in
from zine.source.recording import changing

_DRAFT = re.compile(r"\..+\.(\d{1,9})\.draft")
_LONGEST_WRITE_SECONDS = 3600
# Windows's codes for "access denied" and "sharing violation".
_IN_USE = (5, 32)
_PAUSES = (0.05, 0.2, 0.5, 1, 0)


def write_file(path: Path, content: str | bytes) -> None:
    with changing(path), drafting(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def drafting(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once all of it is on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path = path.resolve()
    _clear_stale_drafts(path.parent)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    # The editor may have made the mailing list private.
    kept = path.stat().st_mode if path.exists() else None
    mode = 0o600 if private or kept else 0o666
    try:
        with open(draft, "w+b", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if kept:
            draft.chmod(kept)
        _rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def remove(path: Path) -> None:
    """A file, or a folder with all that is in it. It need not be there."""
    with changing(path):
        if path.is_dir() and not path.is_symlink():
            hidden = path.with_name(".deleted")
            shutil.rmtree(hidden, ignore_errors=True)
            _rename(path, hidden)
            shutil.rmtree(hidden, ignore_errors=True)
        else:
            path.unlink(missing_ok=True)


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
    """Windows will not replace an open file, and a virus scanner opens each new one briefly."""
    for pause in _PAUSES:
        try:
            source.replace(target)
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
            time.sleep(pause)
        else:
            return
    cause = "This is open in another program, such as a PDF viewer, or is read-only"
    raise PermissionError(errno.EACCES, cause, str(target))


def _clear_stale_drafts(folder: Path) -> None:
    for name in names_in(folder):
        if found := _DRAFT.fullmatch(name):
            with suppress(OSError):
                if _is_abandoned(path := folder / name, int(found[1])):
                    path.unlink()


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
