"""Has WeasyPrint lay out a document and draw it, and keeps its complaints."""

import gc
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TypeVar
from xml.etree.ElementTree import Element

from zine.source.mistakes import Findings
from zine.typeset.boxes import Leaf, leaves, lost_text
from zine.typeset.screen_drawing import Screen, draw_for_screen
from zine.typeset.stylesheets import take_styles
from zine.typeset.weasyprint_loader import LOG, Complaint, fetcher, weasyprint

A = TypeVar("A")
T = TypeVar("T")
Work = Callable[[A, Findings], T]
# What only saves time later.
Preparation = Callable[[], object]

_IN_THE_COLUMN = (
    "<style>* { column-span: none !important }"
    ".columns :not(figure) { float: none !important }</style>"
)
_OVERRULED = "your `column-span` or `float: footnote` would have lost text, so it was not used."


@dataclass(frozen=True)
class Drawn:
    pdf: bytes
    complaints: list[Complaint]
    # The opening words of whatever did not reach the pages.
    lost: list[str]


@dataclass(frozen=True)
class Rendered:
    leaves: list[Leaf]
    complaints: list[Complaint]
    # For paper, if given None.
    draw: Callable[[Screen | None], Drawn]


def _run_faster(work: Callable[[], T]) -> T:
    # Nearly all that a layout keeps is still wanted, so the collector need seldom look.
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000, 10, 10)
    try:
        return work()
    finally:
        gc.set_threshold(*thresholds)


# CPython keeps frames in 16 kB chunks, and maps and unmaps one whenever a call crosses an edge.
# At an unlucky depth that is a fifth of a layout's time. This frame claims a chunk of 1 MB, and
# leaves half of it to the calls below.
_run_faster.__code__ = _run_faster.__code__.replace(co_stacksize=2**16)


def _mark_neighbours(body: Element) -> None:
    """`data-next` stands in for `:has(+ x)`, whose cost is the square of an article's length."""
    for parent in body.iter():
        for element, following in pairwise(each for each in parent if isinstance(each.tag, str)):
            element.set("data-next", f"{following.tag} {following.get('class', '')}")


class _Document:
    def __init__(self, html: str, root: Path) -> None:
        base_url = f"{root.absolute().as_uri()}/"
        source = weasyprint().HTML(string=html, base_url=base_url, url_fetcher=fetcher(root))
        _mark_neighbours(source.etree_element.find("body"))
        self._source = source
        self.pages = _run_faster(lambda: source.render(**take_styles(source, root)))

    def lost(self) -> list[str]:
        return list(lost_text(self._source, self.pages))

    def draw(self, screen: Screen | None) -> Drawn:
        with LOG.complaints() as complaints:
            if screen:
                work = partial(draw_for_screen, self._source, self.pages, screen)
                return Drawn(_run_faster(work), complaints, [])
            lost = self.lost()
            return Drawn(_run_faster(self.pages.write_pdf), complaints, lost)


def _may_lose_text(html: str) -> bool:
    """Our own styles have none of these."""
    return bool(re.search(r"float\s*:\s*footnote|column-span\s*:|@import", html))


class Renderer:
    """It works in this process. `parallel.py` has one that uses a worker."""

    def render(self, html: str, root: Path) -> Rendered:
        with LOG.complaints() as complaints:
            document = _Document(html, root)
            if _may_lose_text(html) and (lost := document.lost()):
                plainer = _Document(html.replace("</head>", f"{_IN_THE_COLUMN}</head>", 1), root)
                if len(plainer.lost()) < len(lost):
                    document = plainer
                    weasyprint().LOGGER.warning(_OVERRULED)
        return Rendered(list(leaves(document.pages)), complaints, document.draw)

    def suited_to(self, length: int) -> "Renderer":
        """The one with which to set this many characters of HTML."""
        return self

    def free_documents(self) -> None:
        """Those that are done with, whose boxes refer to each other."""
        gc.collect()

    def expect(self, language: str) -> None:
        """Says early what is to be hyphenated, in case there is time to prepare."""

    def rehearse(self, html: Callable[[], str], root: Path) -> None:
        """An idle worker lays it out, so that it is ready when it is asked for."""

    def beforehand(self, choose: Callable[[], Iterable[Preparation]]) -> None:
        """An idle worker does what is chosen. With no worker, nothing is even chosen."""

    def meanwhile(self, work: Work[A, T], guess: A) -> Work[A, T]:
        """The same work, which may be done during a layout on a guess at its argument."""
        return work


IN_PROCESS = Renderer()
