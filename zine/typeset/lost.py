"""Notices text that the layout dropped, as WeasyPrint can without a word."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

# A drawing is painted whole, and has no boxes.
_SVG = "{http://www.w3.org/2000/svg}"


def _letters(text: str | None) -> int:
    return sum(map(str.isalnum, text or ""))


def lost_text(source: Any, document: Any) -> Iterator[str]:
    """The opening words of each element with fewer letters on the pages than in the HTML."""
    laid_out: Counter[Any] = Counter()
    # WeasyPrint has no public view of its boxes. Its version is pinned, and a test watches this.
    boxes = [page._page_box for page in document.pages]
    while boxes:
        box = boxes.pop()
        boxes += getattr(box, "children", ())
        laid_out[box.element] += _letters(getattr(box, "text", ""))
    for element in source.etree_element.find("body").iter():
        if (
            not isinstance(element.tag, str)
            or element.tag == "style"
            or element.tag.startswith(_SVG)
        ):
            continue
        own = [element.text, *(child.tail for child in element)]
        if laid_out[element] < sum(map(_letters, own)):
            yield " ".join("".join(element.itertext()).split()[:8])
