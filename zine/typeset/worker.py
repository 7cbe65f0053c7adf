"""Another process, which keeps WeasyPrint loaded and runs one task at a time.

Tasks and their results are pickled through its standard input and output. A `multiprocessing` pool
could not be killed in mid-task, and would import from the current folder, which is the editor's.
"""

import gc
import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import cache, partial
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, TypeVar

from zine.source.mistakes import Findings, Refusal, of_system
from zine.typeset.native_libraries import folder_for_fonts
from zine.typeset.progress import following, report

T = TypeVar("T")
Task = Callable[[Findings], T]

STOPPED = "The typesetting was stopped, perhaps for want of memory. Try again."


class Cancelled(BaseException):
    """Not an Exception, which a library on the way might swallow."""


class _Message(Enum):
    # To the worker.
    CALL = auto()
    CALL_WITHOUT_REPLY = auto()
    CANCEL = auto()
    # From it.
    PROGRESS = auto()
    RESULT = auto()
    ERROR = auto()


def _write(pipe: IO[bytes] | None, kind: _Message, content: object = None) -> None:
    """The content is pickled apart, so that whoever reads it need not yet import its modules."""
    message = pickle.dumps((kind, pickle.dumps(content)))
    assert pipe
    # If the other process has gone, reading from it says so.
    with suppress(OSError):
        pipe.write(message)
        pipe.flush()


def _windows_flags(low_priority: bool) -> int:
    """Windows ignores `process_group`, and has no `nice`."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        flags |= subprocess.BELOW_NORMAL_PRIORITY_CLASS if low_priority else 0
    return flags


class Worker:
    """Any thread may use it. Its process starts with the first task, and again if it has died."""

    def __init__(self, low_priority: bool = False) -> None:
        self.progress = ""
        self._niceness = 10 if low_priority else 0
        # WeasyPrint copies fonts there, and a process that is killed cannot clear them away.
        self._scratch = tempfile.TemporaryDirectory(
            prefix="zine-", dir=folder_for_fonts(), ignore_cleanup_errors=True
        )
        self._process: subprocess.Popen[bytes] | None = None
        # One is held for a whole task. The other guards the pipe to the process, and what follows.
        self._turn, self._lock = threading.Lock(), threading.Lock()
        self._cancellations, self._is_cancellable, self._is_closed = 0, False, False

    def run(self, task: Task[T], findings: Findings, cancellable: bool = False) -> T:
        """As if it were called here."""
        value, found = self.call(partial(_with_findings, task), cancellable, then=_collect_garbage)
        findings.warn(*found.warnings)
        found.settle()
        return value  # type: ignore[return-value]

    def call(
        self,
        function: Callable[[], T],
        cancellable: bool = False,
        then: Callable[[], object] | None = None,
    ) -> T:
        """`then` follows it in the worker, and is not waited for."""
        cancellations = self._cancellations
        with self._turn:
            with self._lock:
                if cancellable and cancellations != self._cancellations:
                    raise Cancelled
                process, self._is_cancellable = self._running(), cancellable
                _write(process.stdin, _Message.CALL, function)
                if then:
                    _write(process.stdin, _Message.CALL_WITHOUT_REPLY, then)
            kind, outcome = self._outcome(process.stdout)
        if kind is _Message.ERROR:
            raise outcome
        result: T = outcome
        return result

    def prepare(self, function: Callable[[], object]) -> None:
        """For what only saves time later. It is not waited for, and its failure is ignored."""
        with self._turn, self._lock:
            _write(self._running().stdin, _Message.CALL_WITHOUT_REPLY, function)

    def cancel(self) -> None:
        """The cancellable tasks so far raise `Cancelled`: one that is running, when it reports."""
        with self._lock:
            self._cancellations += 1
            if self._process and (self._is_cancellable or self._is_closed):
                _write(self._process.stdin, _Message.CANCEL)

    def close(self) -> None:
        """Cancels every task, and waits for the one that is running to reach a safe place."""
        self._is_closed = True
        self.cancel()
        with self._turn, self._lock:
            self._kill()
        self._scratch.cleanup()

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._is_closed:
            raise Cancelled
        if self._process is None or self._process.poll() is not None:
            self._kill()
            program = f"from {__name__} import serve; serve()"
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", program, self._scratch.name, str(self._niceness)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                # Where Ctrl-C cannot catch it starting up. A new session would void its niceness.
                process_group=0,
                creationflags=_windows_flags(bool(self._niceness)),
            )
        return self._process

    def _kill(self) -> None:
        # It holds nothing but its scratch folder, and would be slow to free its pages.
        if process := self._process:
            self._process = None
            process.kill()
            process.communicate()

    def _outcome(self, pipe: IO[bytes] | None) -> tuple[_Message, Any]:
        assert pipe
        try:
            while True:
                kind, content = pickle.load(pipe)
                if kind is not _Message.PROGRESS:
                    return kind, pickle.loads(content)
                self.progress = pickle.loads(content)
                report(self.progress)
        except BaseException as error:
            # What is left of this reply would be taken for the next.
            with self._lock:
                self._kill()
            if isinstance(error, EOFError | pickle.UnpicklingError):
                raise Refusal.of(STOPPED) from None
            raise
        finally:
            self.progress = ""


# The rest runs in the worker's own process.


def _with_findings(task: Task[T]) -> tuple[T | None, Findings]:
    findings = Findings()
    try:
        return findings.attempt(lambda: task(findings)), findings
    except OSError as error:
        findings.add(of_system(error))
        return None, findings


_freeze_once = cache(gc.freeze)


def _collect_garbage() -> None:
    """Laid-out pages refer to each other, and the next task's would pile up on them."""
    gc.collect()
    # What outlasts the first task is mostly modules, which need not be looked at again.
    _freeze_once()


def _listen(
    pipe: IO[bytes], calls: SimpleQueue[tuple[_Message, bytes]], cancelled: threading.Event
) -> None:
    """The pipe closes however the first process ends, and this one ends with it."""
    try:
        while True:
            kind, content = pickle.load(pipe)
            if kind is _Message.CANCEL:
                cancelled.set()
                continue
            if kind is _Message.CALL:
                cancelled.clear()
            calls.put((kind, content))
    finally:
        shutil.rmtree(tempfile.gettempdir(), ignore_errors=True)
        os._exit(0)


def _answer(function: bytes, replies: IO[bytes], cancelled: threading.Event) -> None:
    def show(words: str) -> None:
        _write(replies, _Message.PROGRESS, words)
        if cancelled.is_set():
            raise Cancelled

    try:
        # The system clears out temporary folders, and a desk may be left open for days.
        Path(tempfile.gettempdir()).mkdir(0o700, exist_ok=True)
        with following(show):
            _write(replies, _Message.RESULT, pickle.loads(function)())
    except (Refusal, OSError, MemoryError, Cancelled) as error:
        _write(replies, _Message.ERROR, error)
    except BaseException:
        _write(replies, _Message.ERROR, RuntimeError(traceback.format_exc()))


def serve() -> None:
    # The first process decides what an interruption means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir, niceness = sys.argv[1:]
    if sys.platform != "win32":
        os.nice(int(niceness))
    gc.set_threshold(1_000_000, 10, 10)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows, loading a library can hang for as long as a thread is reading standard input.
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    # Whatever a library prints must not get among the replies.
    os.dup2(2, 1)
    calls, cancelled = SimpleQueue[tuple[_Message, bytes]](), threading.Event()
    threading.Thread(target=_listen, args=(requests, calls, cancelled), daemon=True).start()
    while True:
        kind, function = calls.get()
        if kind is _Message.CALL:
            _answer(function, replies, cancelled)
        else:
            with suppress(Exception):
                pickle.loads(function)()
