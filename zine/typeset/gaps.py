"""The space that a layout leaves: it saves a nearly empty page, and puts fillers in the gaps."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from zine.edition.views import MAIN, Section
from zine.typeset.boxes import Leaf, first_pages
from zine.typeset.page import Page

# Of a page's depth.
_NEARLY_EMPTY = 0.3
# Of the type size. Less would not move a line, and more would be seen.
_LEAST, _MOST = 0.02, 0.045
# In pages. What is saved further back is soon lost in the gap before a map or a table.
_REACH = 5

# In millimetres, between a filler and whatever is above or below it.
CLEARANCE = 6


def fresh_starts(sections: Sequence[Section]) -> list[str]:
    """The anchors of the sections that begin a page."""
    runs = [MAIN, *(section.run for section in sections)]
    return [
        section.anchor
        for section, before in zip(sections, runs, strict=False)
        if section.new_page or section.run != before
    ]


def tightening(sections: Sequence[Section], leaves: Sequence[Leaf], page: Page) -> str:
    """CSS, if any, that sets sections a little smaller to save a page of only a few lines."""
    first_page = first_pages(leaves)
    anchors = [section.anchor for section in sections]
    starts = [(anchors.index(each), first_page[each]) for each in fresh_starts(sections)]
    rules = []
    for (first, opens), (end, closes) in pairwise([(0, 0), *starts]):
        spill, full = 1 - leaves[closes - 1].room / page.depth, min(closes - opens - 1, _REACH)
        if full < 1 or not 0 < spill < _NEARLY_EMPTY:
            continue
        # What could not be split may have left a gap. Smaller type saves in both directions.
        share = (spill - leaves[closes - 2].room / page.depth) / full * 0.7
        if share <= _MOST:
            shown = {name for leaf in leaves[closes - full - 1 : closes] for name in leaf.anchors}
            near = [anchor for anchor in anchors[first:end] if f"all-{anchor}" in shown]
            selector = ", ".join(f"#all-{anchor}" for anchor in near)
            rules.append(f"{selector} {{ font-size: {1 - max(share, _LEAST):.3f}rem }}")
    return "\n".join(rules)


@dataclass(frozen=True)
class Fit:
    filler: int
    page: int
    top: float


def fit_fillers(
    heights: Sequence[float], leaves: dict[int, Leaf], sign_off: float
) -> tuple[list[Fit], dict[int, float]]:
    """Each, in the editor's order, takes the largest gap. Returns them, and the room left.

    `sign_off` is the height of that piece, if the last page needs it. It is numbered last.
    """
    room = {
        page: leaf.room - (CLEARANCE if "panel" in leaf.anchors else 0)
        for page, leaf in leaves.items()
    }
    stacks: dict[int, list[tuple[int, float]]] = {page: [] for page in leaves}

    def take(filler: int, height: float, page: int) -> None:
        if height + CLEARANCE <= room[page]:
            room[page] -= height + CLEARANCE
            stacks[page].append((filler, height))

    if sign_off:
        take(len(heights), sign_off, max(room))
    for filler, height in enumerate(heights):
        take(filler, height, max(room, key=room.__getitem__))
    fits = []
    for page, stack in stacks.items():
        # Fillers stand together at the foot, and the sign-off in the middle of what is left.
        top = leaves[page].gap_top + room[page]
        for filler, height in stack:
            lifted = room[page] / 2 if filler == len(heights) else 0
            fits.append(Fit(filler, page, top + CLEARANCE - lifted))
            top += CLEARANCE + height
    return fits, room
