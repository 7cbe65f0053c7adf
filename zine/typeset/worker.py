"""A second process for the layout. It loads WeasyPrint while the first reads the zine, and sets
the pages while the first makes the other outputs. `annex_main.py` is its program."""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from zine.source.mistakes import Findings, Refusal
from zine.typeset.boxes import Leaf
from zine.typeset.workshop import ONE_PROCESS, Rendered, Work, Workshop

A = TypeVar("A")
T = TypeVar("T")

# In characters of HTML: 40 pages with maps, or 80 without. Beyond this, two processes would
# take hundreds of megabytes more than one, to save about a second.
_LONGEST = 500_000

_STOPPED = "The typesetting was stopped, perhaps for want of memory. Try again."


class _Held:
    """A document that the other process keeps for as long as this object lives."""

    def __init__(self, leaves: list[Leaf], drawn: Callable[[], tuple[bytes, list[str]]]) -> None:
        self.leaves, self._drawn = leaves, drawn

    def drawn(self) -> tuple[bytes, list[str]]:
        return self._drawn()


class _Annex(Workshop):
    def __init__(self, process: "subprocess.Popen[bytes]", aside: ThreadPoolExecutor) -> None:
        assert process.stdin and process.stdout
        self._process, self._requests, self._replies = process, process.stdin, process.stdout
        self._aside, self._dismissed = aside, False
        self._numbers, self._held = count(), WeakValueDictionary[int, _Held]()
        self._waiting: list[Callable[[], object]] = []

    def _send(self, *request: object) -> None:
        # If it has stopped, its last reply says why.
        with suppress(OSError):
            pickle.dump(request, self._requests)
            self._requests.flush()

    def _ask(self, *request: object) -> Any:
        self._send(*request)
        # Not sooner, when it would have held up the request.
        while self._waiting:
            self._aside.submit(self._waiting.pop(0))
        while True:
            try:
                reply = pickle.load(self._replies)
            except (EOFError, pickle.UnpicklingError):
                raise Refusal.of(_STOPPED) from None
            match reply:
                case ("log", name, level, message):
                    logging.getLogger(name).log(level, message)
                case ("failed", error):
                    raise error
                case ("done", result):
                    return result

    def render(self, html: str, root: Path) -> Rendered:
        number = next(self._numbers)
        leaves = self._ask("render", number, html, root, set(self._held))
        held = self._held[number] = _Held(leaves, lambda: self._ask("draw", number))
        return held

    def _settle(self) -> None:
        self._waiting.clear()
        self._aside.submit(lambda: None).result()

    def suited_to(self, length: int) -> Workshop:
        if length > _LONGEST:
            self._dismissed = True
            self._process.kill()
            self._settle()
        return ONE_PROCESS if self._dismissed else self

    def clear(self) -> None:
        """The other process does so before its next layout."""

    def expect(self, language: str) -> None:
        self._send("expect", language)

    def meanwhile(self, work: Work[A, T], guess: A) -> Work[A, T]:
        done: list[T] = []

        def attempt() -> None:
            # Work that fails or warns is done again when it is wanted, and reports then.
            result = work(guess, findings := Findings())
            if not findings.warnings:
                done.append(result)

        def finished(argument: A, findings: Findings) -> T:
            self._settle()
            return done[0] if done and argument == guess else work(argument, findings)

        self._waiting.append(attempt)
        return finished


def _is_foreground(_: logging.LogRecord) -> bool:
    return threading.current_thread() is threading.main_thread()


def _would_help() -> bool:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return cores > 1 and "weasyprint" not in sys.modules


@contextmanager
def two_processes() -> Iterator[Workshop]:
    if not _would_help():
        yield ONE_PROCESS
        return
    # `-P` keeps the current folder, which is the editor's, off the import path.
    command = [sys.executable, "-P", "-m", "zine.typeset.worker_main"]
    progress = logging.getLogger("weasyprint.progress")
    with (
        TemporaryDirectory(prefix="zine-", ignore_cleanup_errors=True) as scratch,
        ThreadPoolExecutor(1) as aside,
    ):
        # In a session of its own, where Ctrl-C cannot catch it starting up.
        process = subprocess.Popen(
            [*command, scratch], stdin=PIPE, stdout=PIPE, start_new_session=True
        )
        progress.addFilter(_is_foreground)
        try:
            yield _Annex(process, aside)
        finally:
            progress.removeFilter(_is_foreground)
            # It holds nothing but its scratch folder, and would be slow to free its boxes.
            process.kill()
            process.communicate()
