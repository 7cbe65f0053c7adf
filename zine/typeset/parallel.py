"""A command's layout, done by a worker. That loads WeasyPrint while the command reads the zine,
and sets the pages while the command makes the other outputs."""

import gc
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from html import escape
from itertools import count
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from zine.source.mistakes import Findings, Refusal
from zine.typeset.boxes import Leaf
from zine.typeset.rendering import IN_PROCESS, Drawn, Preparation, Rendered, Renderer, Work
from zine.typeset.screen_drawing import Screen
from zine.typeset.weasyprint_loader import Complaint, weasyprint
from zine.typeset.worker import STOPPED, Worker

A = TypeVar("A")
T = TypeVar("T")

# In characters of HTML: 40 pages with maps, or 80 without. Beyond this, two processes would
# take hundreds of megabytes more than one, to save about a second.
_LONGEST = 500_000


@contextmanager
def open_renderer(parallel: bool) -> Iterator[Renderer]:
    """`parallel` allows a worker, which is started only if it would help."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    if not parallel or cores < 2 or "weasyprint" in sys.modules:
        yield IN_PROCESS
        return
    with ThreadPoolExecutor(1) as thread, closing(Worker()) as worker:
        worker.prepare(_load_weasyprint)
        yield _WorkerRenderer(worker, thread)


class _WorkerRenderer(Renderer):
    def __init__(self, worker: Worker, thread: ThreadPoolExecutor) -> None:
        self._worker, self._thread, self._is_closed = worker, thread, False
        # The worker keeps each document for as long as it is in use here.
        self._numbers, self._in_use = count(), WeakValueDictionary[int, Rendered]()
        self._waiting: list[Callable[[], object]] = []
        self._length = 0

    def render(self, html: str, root: Path) -> Rendered:
        number = next(self._numbers)
        # Not sooner, when it would have held up the HTML, nor while only the front page is set.
        while self._waiting and 2 * len(html) > self._length:
            self._thread.submit(self._waiting.pop(0))
        found = self._worker.call(partial(_render, number, html, root, set(self._in_use)))

        def draw(screen: Screen | None) -> Drawn:
            return self._worker.call(partial(_draw, number, screen))

        rendered = self._in_use[number] = Rendered(*found, draw)
        return rendered

    def _finish_other_work(self) -> None:
        self._waiting.clear()
        self._thread.submit(lambda: None).result()

    def suited_to(self, length: int) -> Renderer:
        self._length = length
        if length > _LONGEST:
            self._is_closed = True
            self._worker.close()
            self._finish_other_work()
        return IN_PROCESS if self._is_closed else self

    def free_documents(self) -> None:
        """The worker does so before its next layout."""

    def expect(self, language: str) -> None:
        self._worker.prepare(partial(_set_a_word, language))

    def rehearse(self, html: Callable[[], str], root: Path) -> None:
        self.beforehand(lambda: [partial(_rehearse, html(), root)])

    def beforehand(self, choose: Callable[[], Iterable[Preparation]]) -> None:
        for preparation in () if self._is_closed else choose():
            self._worker.prepare(preparation)

    def meanwhile(self, work: Work[A, T], guess: A) -> Work[A, T]:
        done: list[T] = []

        def attempt() -> None:
            # Work that fails or warns is done again when it is wanted, and reports then.
            result = work(guess, findings := Findings())
            if not findings.warnings:
                done.append(result)

        def finished(argument: A, findings: Findings) -> T:
            self._finish_other_work()
            return done[0] if done and argument == guess else work(argument, findings)

        self._waiting.append(attempt)
        return finished


# The rest runs in the worker.

_documents: dict[int, Rendered] = {}
# Of the HTML of each that is still in memory.
_lengths: dict[int, int] = {}
# By its HTML.
_rehearsed: dict[str, Rendered] = {}
_WORTH_FREEING = 100_000


def _load_weasyprint() -> None:
    # What the import makes is never garbage.
    gc.disable()
    try:
        weasyprint()
        gc.freeze()
    finally:
        gc.enable()


def _set_a_word(language: str) -> None:
    """That loads the language's hyphenation, and what draws and subsets fonts."""
    html = f'<p lang="{escape(language)}" style="hyphens: auto; width: 1px">dictionary'
    weasyprint().HTML(string=html).write_pdf()


def _rehearse(html: str, root: Path) -> None:
    _rehearsed[html] = IN_PROCESS.render(html, root)


def _render(
    number: int, html: str, root: Path, in_use: set[int]
) -> tuple[list[Leaf], list[Complaint]]:
    for each in _documents.keys() - in_use:
        del _documents[each]
    # Their boxes refer to each other. Finding them takes time, so a few are left lying.
    done_with = _lengths.keys() - in_use
    if min(len(html), sum(map(_lengths.__getitem__, done_with))) > _WORTH_FREEING:
        gc.collect()
        for each in done_with:
            del _lengths[each]
    rendered = _rehearsed.pop(html) if html in _rehearsed else IN_PROCESS.render(html, root)
    _documents[number] = rendered
    _lengths[number] = len(html)
    return rendered.leaves, rendered.complaints


def _draw(number: int, screen: Screen | None) -> Drawn:
    if number not in _documents:
        # This process has taken the place of one that died.
        raise Refusal.of(STOPPED)
    return _documents[number].draw(screen)
