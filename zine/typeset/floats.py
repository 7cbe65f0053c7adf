"""Maps and full-page pictures float to the foot of a page, but must not float too far."""

import gc
import re
from collections.abc import Sequence
from functools import reduce

from zine.graphics.fonts import POINTS_PER_MM
from zine.typeset.boxes import Leaf
from zine.typeset.page import Page
from zine.typeset.typesetter import LayOut, Layout

_FLOAT = re.compile(r'<div class="sunk" id="sunk-([\w-]+)"')
_TOO_LARGE = re.compile(r'<!--map ([\w-]+)--><div class="sheets"')
# The sections that have boards of their own.
_BOARDS = re.compile(r'<section class="(?:game|rules) [^>]*? id="all-([\w-]+)"')
# In pages. So long an issue is not worth laying out twice.
VERY_LONG = 60
# In pages of text to float past. With next to none, a float only costs a second layout.
_RISKY, _HOPELESS = 1.1, 0.3


def _misplaced(leaves: Sequence[Leaf], floating: set[str], boards: set[str]) -> set[str]:
    """Those lost off the end, or that reached the mailing panel, a subzine or another board."""
    games = {name: name.rpartition("-")[0] for name in floating if not name.endswith("-plate")}
    current, runs, settled = "", dict[str, str](), set()
    for leaf in leaves:
        if "panel-room" in leaf.anchors:
            break
        current = next((each for each in reversed(leaf.anchors) if each in boards), current)
        runs |= {name: leaf.run for name in floating if f"call-{name}" in leaf.anchors}
        settled |= {
            name
            for name, run in runs.items()
            if f"sunk-{name}" in leaf.anchors
            and run == leaf.run
            and games.get(name, current) == current
        }
    # When WeasyPrint sets a page again to put a page number in, it can repeat a footnote.
    repeated = {name for name in floating if sum(f"sunk-{name}" in f.anchors for f in leaves) > 1}
    return floating - settled | repeated


def with_style(html: str, css: str) -> str:
    return html.replace("</style>", f"{css}</style>", 1)


def _into_the_flow(html: str, name: str) -> str:
    """A map goes below its turn's press, which can then fill a page where the map has no room."""
    pattern = f"<!--map {name}-->(.*?)<!--end-->(.*?)<!--after {name}-->"
    html = re.sub(pattern, r"\2\1", html, count=1, flags=re.S)
    return with_style(html, f"#sunk-{name} {{ float: none }}")


def _text_after(html: str, page: Page) -> tuple[dict[str, float], float]:
    """About how many pages of text each has to float past, its own included; and the issue's."""
    to_a_page = page.measure * page.depth * POINTS_PER_MM**2 / (0.66 * page.points**2)
    after, letters = dict[str, float](), 0
    words = re.sub(r"<svg.*?</svg>|<style.*?</style>", "", html, flags=re.S)
    for stretch in re.split('<section class="(?:game|rules|part)', words):
        following = 0
        for piece in reversed(re.split('(?=<div class="sunk")', stretch)):
            following += len(" ".join(re.sub("<[^>]*>", "", piece).split()))
            after |= dict.fromkeys(_FLOAT.findall(piece), following / to_a_page)
        letters += following
    return after, letters / to_a_page


def layout_with_floats(html: str, lay_out: LayOut, page: Page, wary: bool = False) -> Layout:
    """What floats too far is put back in the flow, and the pages are laid out again.

    That can misplace the next one. So after two tries, and from the start in a very long issue
    or if `wary`, all that might float too far are put in the flow.
    """
    # A map that fills its pages cannot float to the foot of one.
    html = reduce(_into_the_flow, _TOO_LARGE.findall(html), html)
    floating, (after, length) = set(_FLOAT.findall(html)), _text_after(html, page)
    risky = {name for name in after if after[name] < _RISKY}
    # A rules page's map ends its section, so little is lost by leaving it there.
    hopeless = {name for name in risky if after[name] < _HOPELESS or name.endswith("-start")}
    in_flow = risky if wary or length > VERY_LONG else hopeless
    while True:
        layout = lay_out(reduce(_into_the_flow, sorted(in_flow), html))
        misplaced = _misplaced(layout.leaves, floating, set(_BOARDS.findall(html))) - in_flow
        if not misplaced:
            return layout
        in_flow = in_flow | misplaced | (risky if in_flow else set())
        # Its boxes refer to each other, and would double the memory needed.
        del layout
        gc.collect()
