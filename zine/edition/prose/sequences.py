"""Which item continues which, found ahead so that the paragraphs between them can be placed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from zine.edition.prose.markers import Count, Marker, marker_at
from zine.edition.prose.nodes import HEADINGS, Node, plain

_MOST_RUNS = 40
_CLOSING = ("divider", "signature", "held", "notes")
# Plain text and Word print a row of stars as typed.
_ORNAMENT = re.compile(r"(?:[*=_~•–—-] ?){3,}")


@dataclass(eq=False)
class Step:
    item: Node
    marker: Marker
    count: Count
    # The item that comes next in its sequence.
    successor: "Step | None" = None


def ends_rules(node: Node) -> bool:
    if node.tag == "p" and _ORNAMENT.fullmatch(plain([node])):
        return True
    return node.tag in (*HEADINGS, "hr") or node.attrs.get("class") in _CLOSING


def steps(nodes: Sequence[Node]) -> dict[Node, Step]:
    items = [node for node in nodes if node.tag == "item"]
    following = {item: after.text for item, after in pairwise(items)}
    found: dict[Node, Step] = {}
    # The latest item of each run that may yet go on, the innermost last.
    runs: list[Step] = []
    for node in nodes:
        if ends_rules(node):
            runs = []
        if node.tag != "item":
            continue
        marker = marker_at(f"{node.text} words")
        assert marker
        step = found[node] = Step(node, marker, _count(marker, following.get(node, ""), runs))
        if marker.is_bullet or marker.is_year:
            continue
        earlier = [run for run in reversed(runs) if step.count.follows(run.count)]
        if earlier := earlier or [run for run in reversed(runs) if _skips_one(run, step)]:
            before = min(
                earlier,
                key=lambda run: (
                    abs(run.item.column - node.column) > 2,
                    run.marker.shape != step.marker.shape,
                ),
            )
            before.successor = step
            del runs[runs.index(before) :]
        runs = [*runs[-_MOST_RUNS:], step]
    return found


def _skips_one(before: Step, step: Step) -> bool:
    """A rule may have been struck out, and the rest not renumbered."""
    *stem, last = before.count.value
    missing = Count(before.count.series, (*stem, last + 1))
    return before.marker.shape == step.marker.shape and step.count.follows(missing)


def _count(marker: Marker, following: str, runs: list[Step]) -> Count:
    """`i)` after `h)` is a letter, unless `ii)` comes next."""
    usual = marker.counts[0]
    if usual.is_first and following.strip("().").lower() == "ii":
        return usual
    for run in reversed(runs):
        for count in marker.counts:
            if count.follows(run.count):
                return count
    in_use = {run.count.series for run in runs}
    known = (count for count in marker.counts if count.series in in_use)
    return usual if usual.is_first else next(known, usual)
