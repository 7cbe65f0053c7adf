"""What the layout really put on the pages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from zine.typeset.strips import MM_PER_PIXEL, Strip, strips_in

_BLANK = "blank-"
# A drawing is painted whole, and has no boxes.
_SVG = "{http://www.w3.org/2000/svg}"


@dataclass(frozen=True)
class Leaf:
    """One laid-out page, in millimetres from its top."""

    # The CSS name of its run of pages.
    run: str
    anchors: dict[str, tuple[float, float]]
    # The mailing panel's blanks: left, top, right and bottom.
    blanks: dict[str, tuple[float, float, float, float]]
    # The space left between the text and the foot of the page or the mailing panel.
    gap_top: float
    gap_bottom: float
    strips: tuple[Strip, ...] = ()

    @property
    def room(self) -> float:
        return self.gap_bottom - self.gap_top


def first_pages(leaves: Sequence[Leaf]) -> dict[str, int]:
    """The page on which each anchor begins, counted from 0."""
    return {name: n for n, leaf in reversed(list(enumerate(leaves))) for name in leaf.anchors}


def _lowest(box: Any) -> float:
    """A box that is broken at a page's end may stretch to its foot, so its contents are asked."""
    if box.element is not None and box.element.get("id") in ("panel", "panel-room"):
        return 0
    children = getattr(box, "children", ())
    if not children or type(box).__name__ == "LineBox":
        return float(box.position_y + box.margin_height()) if box.height else 0
    lowest = max(map(_lowest, children))
    return lowest and lowest + box.padding_bottom + box.border_bottom_width


def leaves(document: Any) -> Iterator[Leaf]:
    for page in document.pages:
        box = page._page_box
        anchors = {
            anchor: (place[1] * MM_PER_PIXEL, place[3] * MM_PER_PIXEL)
            for anchor, place in page.anchors.items()
        }
        flow = next(child for child in box.children if child.element_tag == "html")
        floors = [top for name, (top, _) in anchors.items() if name == "panel"]
        yield Leaf(
            box.page_type.name,
            anchors,
            {
                anchor.removeprefix(_BLANK): tuple(round(n * MM_PER_PIXEL, 1) for n in place)
                for anchor, place in page.anchors.items()
                if anchor.startswith(_BLANK)
            },
            max(_lowest(flow), box.content_box_y()) * MM_PER_PIXEL,
            min([(box.content_box_y() + box.height) * MM_PER_PIXEL, *floors]),
            strips_in(flow),
        )


def _letters(text: str | None) -> int:
    return sum(map(str.isalnum, text or ""))


def lost_text(source: Any, document: Any) -> Iterator[str]:
    """The opening words of each element with fewer letters on the pages than in the HTML."""
    laid_out: Counter[Any] = Counter()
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
