"""A process that keeps WeasyPrint loaded, and does one job at a time."""

import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from zine.actions.progress import following
from zine.source.mistakes import Findings, Refusal, of_system

T = TypeVar("T")
Job = Callable[[Findings], T]

# Not forked, since the server has threads.
_CONTEXT = multiprocessing.get_context("spawn")
_CARRY_ON, _SUPERSEDED, _CLOSING = range(3)
# In the press's own process: its words on its progress, and its orders.
_shared: dict[str, Any] = {}


class Abandoned(BaseException):
    """Not an Exception, which a library on the way might swallow."""


def _start(words: Any, orders: Any, scratch: str, gives_way: bool) -> None:
    if gives_way and sys.platform != "win32":
        os.nice(10)
    # WeasyPrint copies fonts there, and a press does not live to clear them away.
    tempfile.tempdir = scratch
    _shared.update(words=words, orders=orders)
    # Ctrl-C reaches every process of the terminal. The desk closes the press in good order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000, 10, 10)

    def follow_the_desk() -> None:
        if desk := multiprocessing.parent_process():
            desk.join()
            shutil.rmtree(scratch, ignore_errors=True)
            os._exit(1)

    threading.Thread(target=follow_the_desk, daemon=True).start()


def report(words: str, dispensable: bool = False) -> None:
    """For a job to call wherever it could safely stop."""
    _shared["words"].value = words.encode()
    if _shared["orders"].value >= (_SUPERSEDED if dispensable else _CLOSING):
        raise Abandoned


def _work(job: Job[T], dispensable: bool) -> tuple[T | None, Findings]:
    findings, value = Findings(), None
    try:
        # The system clears out temporary folders, and a desk may be left open for days.
        Path(tempfile.gettempdir()).mkdir(0o700, exist_ok=True)
        with findings.collect(), following(partial(report, dispensable=dispensable)):
            value = job(findings)
    except OSError as error:
        findings.add(of_system(error))
    finally:
        _shared["words"].value = b""
    return value, findings


def _tidy() -> None:
    # Laid-out pages refer to each other, and the next job's would pile up on them.
    gc.collect()


class Press:
    def __init__(self, gives_way: bool = False) -> None:
        """One that gives way lets the screens and the proof have a busy processor first."""
        self._gives_way = gives_way
        self._words, self._orders = _CONTEXT.RawArray("c", 80), _CONTEXT.RawValue("i")
        self._lock = threading.Lock()
        self._scratch = tempfile.TemporaryDirectory(prefix="zine-", ignore_cleanup_errors=True)
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            1, _CONTEXT, _start, (self._words, self._orders, self._scratch.name, self._gives_way)
        )

    @property
    def progress(self) -> str:
        return bytes(self._words).partition(b"\0")[0].decode()

    def _submit(self, job: Job[T], dispensable: bool) -> Future[tuple[T | None, Findings]]:
        with self._lock:
            if self._orders.value == _CLOSING:
                raise Abandoned
            if dispensable:
                self._orders.value = _CARRY_ON
            try:
                future = self._pool.submit(_work, job, dispensable)
            except BrokenProcessPool:
                self._pool = self._new_pool()
                future = self._pool.submit(_work, job, dispensable)
            self._pool.submit(_tidy)
            return future

    def run(self, job: Job[T], findings: Findings, dispensable: bool = False) -> T:
        """As if it were called here. A dispensable job stops when it is superseded."""
        try:
            value, found = self._submit(job, dispensable).result()
        except CancelledError:
            raise Abandoned from None
        except BrokenProcessPool:
            message = "The typesetter stopped, perhaps for want of memory. Try again."
            raise Refusal.of(message) from None
        findings.warn(*found.warnings)
        found.settle()
        return value  # type: ignore[return-value]

    def supersede(self) -> None:
        with self._lock:
            self._orders.value = max(self._orders.value, _SUPERSEDED)

    def close(self) -> None:
        with self._lock:
            self._orders.value = _CLOSING
        self._pool.shutdown(cancel_futures=True)
        self._scratch.cleanup()
