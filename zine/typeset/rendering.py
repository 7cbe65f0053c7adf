"""One document, laid out by WeasyPrint in this process."""

import gc
import re
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import TypeVar
from xml.etree.ElementTree import Element

from zine.typeset.boxes import leaves, lost_text
from zine.typeset.library import fetcher, weasyprint
from zine.typeset.stylesheets import take_styles

T = TypeVar("T")

_IN_THE_COLUMN = (
    "<style>* { column-span: none !important }"
    ".columns :not(figure) { float: none !important }</style>"
)
_OVERRULED = "your `column-span` or `float: footnote` would have lost text, so it was not used."


def _briskly(work: Callable[[], T]) -> T:
    # Layout makes millions of objects, which the collector need not visit so often.
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000, 10, 10)
    try:
        return work()
    finally:
        gc.set_threshold(*thresholds)


# CPython keeps frames in 16 kB chunks, and maps and unmaps one whenever a call crosses an edge.
# At an unlucky depth that is a fifth of a layout's time. This frame claims a chunk of 1 MB, and
# leaves half of it to the calls below.
_briskly.__code__ = _briskly.__code__.replace(co_stacksize=2**16)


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
        self.pages = _briskly(lambda: source.render(**take_styles(source, root)))

    def lost(self) -> list[str]:
        return list(lost_text(self._source, self.pages))


def _may_lose_text(html: str) -> bool:
    """Our own styles have no spans and no imports, and one footnote, for the maps."""
    footnotes = re.findall(r"float\s*:\s*footnote", html)
    return len(footnotes) > 1 or bool(re.search(r"column-span\s*:|@import", html))


class Rendering:
    def __init__(self, html: str, root: Path) -> None:
        self._document = _Document(html, root)
        if _may_lose_text(html) and (lost := self._document.lost()):
            plainer = _Document(html.replace("</head>", f"{_IN_THE_COLUMN}</head>", 1), root)
            if len(plainer.lost()) < len(lost):
                self._document = plainer
                weasyprint().LOGGER.warning(_OVERRULED)
        self.leaves = list(leaves(self._document.pages))

    def drawn(self) -> tuple[bytes, list[str]]:
        """The PDF, and the opening words of whatever did not reach it."""
        lost = self._document.lost()
        return _briskly(self._document.pages.write_pdf), lost
