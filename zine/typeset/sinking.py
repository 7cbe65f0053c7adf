"""Maps and full-page pictures sink to the foot of a page, but must not sink too far."""

import re
from collections.abc import Sequence
from functools import reduce

from zine.typeset.boxes import Leaf
from zine.typeset.engine import LayOut, Layout


def _adrift(leaves: Sequence[Leaf], sinking: set[str]) -> set[str]:
    """Those lost off the end, or that reached the mailing panel, a subzine or another game."""
    games = {name: name.rpartition("-")[0] for name in sinking if not name.endswith("-plate")}
    current, runs, settled = "", dict[str, str](), set()
    for leaf in leaves:
        if "panel-room" in leaf.anchors:
            break
        current = next((each for each in reversed(leaf.anchors) if each in games.values()), current)
        runs |= {name: leaf.run for name in sinking if f"call-{name}" in leaf.anchors}
        settled |= {
            name
            for name, run in runs.items()
            if f"sunk-{name}" in leaf.anchors
            and run == leaf.run
            and games.get(name, current) == current
        }
    return sinking - settled


def _into_the_flow(html: str, name: str) -> str:
    """A map goes below its turn's press, which can then fill a page where the map has no room."""
    pattern = f"<!--map {name}-->(.*?)<!--end-->(.*?)<!--after {name}-->"
    html = re.sub(pattern, r"\2\1", html, count=1, flags=re.S)
    return html.replace("</style>", f"#sunk-{name} {{ float: none }}</style>", 1)


def settled_layout(html: str, lay_out: LayOut) -> Layout:
    """What sinks too far is put back in the flow, and the pages are laid out again."""
    sinking = set(re.findall(r'<div class="sunk" id="sunk-([\w-]+)"', html))
    in_flow: set[str] = set()
    while True:
        layout = lay_out(html)
        adrift = _adrift(layout.leaves, sinking) - in_flow
        if not adrift:
            return layout
        in_flow |= adrift
        html = reduce(_into_the_flow, sorted(adrift), html)
