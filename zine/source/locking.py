"""One command at a time changes a zine's folder. The system lets go if that command dies."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from zine.source.mistakes import Refusal

LOCK_SECONDS = 120


@contextmanager
def locked(root: Path) -> Iterator[None]:
    with ExitStack() as held:
        try:
            if not _lock_folder(root, held):
                _lock_file(root, held)
        except TimeoutError:
            raise Refusal.of("Another zine command is at work here. Let it finish.") from None
        yield


def _lock_folder(root: Path, held: ExitStack) -> bool:
    """Preferred, since a lock file deleted with `build/` would let a second command in."""
    if sys.platform == "win32":
        return False
    import fcntl

    handle = os.open(root, os.O_RDONLY)
    held.callback(os.close, handle)
    give_up = time.monotonic() + LOCK_SECONDS
    while time.monotonic() < give_up:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.02)
        except OSError:
            # Some network drives lock only files.
            return False
        else:
            return True
    raise TimeoutError


def _lock_file(root: Path, held: ExitStack) -> None:
    from filelock import FileLock

    (root / "build").mkdir(exist_ok=True)
    held.enter_context(FileLock(root / "build" / ".lock", timeout=LOCK_SECONDS))
