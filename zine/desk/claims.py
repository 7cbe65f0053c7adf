"""Where this user's desks are running, so that a second one can lead to the first.

A claim counts only while its lock is held, so one that a crash has left behind is never followed.
"""

import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from zine.desk.user_folders import config_folder
from zine.source.cache import digest
from zine.source.mistakes import Refusal
from zine.source.writing import drafting

# After an upgrade, the icon must not lead to a desk of the old release.
THE_LIST = f"The list of zines, run from {sys.prefix}"
_LOCK_SECONDS = 10


def claim(subject: Path | str, address: str, held: ExitStack) -> str:
    """Returns the address of the desk that has it already, or "" if it is now ours.

    It is ours until `held` is closed. If no claim can be made, the folder's own lock still
    keeps two desks from harming a zine.
    """
    with suppress(OSError, Refusal):
        (folder := config_folder() / "running").mkdir(0o700, parents=True, exist_ok=True)
        path = folder / digest(str(subject))[:16]
        # Under this one, whoever holds the other has also written its address.
        with FileLock(folder / "claiming.lock", timeout=_LOCK_SECONDS):
            lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
            try:
                held.enter_context(lock)
            except Timeout:
                return path.read_text("ascii")
            # The old address goes first, in case the new one cannot be written.
            path.unlink(missing_ok=True)
            held.callback(_withdraw, path)
            with drafting(path, private=True) as file:
                file.write(address.encode())
    return ""


def _withdraw(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
