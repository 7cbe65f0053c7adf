"""Saves a page that would hold only the last few lines before a fresh one."""

from collections.abc import Sequence
from itertools import pairwise

from zine.edition.views import MAIN, Section
from zine.typeset.boxes import Leaf
from zine.typeset.page import Page

# Of a page's depth.
_NEARLY_EMPTY = 0.3
# Of the type size. Less would not move a line, and more would be seen.
_LEAST, _MOST = 0.02, 0.045
# In pages. What is saved further back is soon lost in the gap before a map or a table.
_REACH = 5


def fresh_starts(sections: Sequence[Section]) -> list[str]:
    """The anchors of the sections that begin a page."""
    runs = [MAIN, *(section.run for section in sections)]
    return [
        section.anchor
        for section, before in zip(sections, runs, strict=False)
        if section.new_page or section.run != before
    ]


def tightening(sections: Sequence[Section], leaves: Sequence[Leaf], page: Page) -> str:
    """CSS that sets the sections before each such page a little smaller, or "" if there is none."""
    first_page = {name: n for n, leaf in reversed(list(enumerate(leaves))) for name in leaf.anchors}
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
