"""Nests items into lists, by their indentation and by the kind of their numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from zine.edition.prose.list_markers import BULLET, Count, Marker, marker_at
from zine.edition.prose.nodes import HEADINGS, Node, plain, typed, walk

_MOST_RUNS = 40
_CLOSING = ("divider", "signature", "held", "notes")
# Plain text and Word print a row of stars as typed.
_ORNAMENT = re.compile(r"(?:[*=_~•–—-] ?){3,}")

_LONGEST_TITLE, _MOST_TITLE_WORDS = 60, 7
_SENTENCE = re.compile(
    r"\b(?:is|are|was|were|has|have|may|must|shall|will|can|cannot)\b"
    r"|\b(?:if|when|unless|until|by|of|to|that|either|and|or|follows|following):?$"
    r"|[,;!?]$|\w{3}[.!?:] \w+ \w+ "
)

_DEEPEST = 8
_MOST_COLUMNS = 4


@dataclass(eq=False)
class _Step:
    item: Node
    marker: Marker
    count: Count
    # The item that comes next in its sequence.
    successor: "_Step | None" = None


def _ends_rules(node: Node) -> bool:
    if node.tag == "p" and _ORNAMENT.fullmatch(plain([node])):
        return True
    return node.tag in (*HEADINGS, "hr") or node.attrs.get("class") in _CLOSING


def _steps(nodes: Sequence[Node]) -> dict[Node, _Step]:
    """Which item continues which, found ahead so that what lies between them can be placed."""
    items = [node for node in nodes if node.tag == "item"]
    following = {item: after.text for item, after in pairwise(items)}
    found: dict[Node, _Step] = {}
    # The latest item of each run that may yet go on, the innermost last.
    runs: list[_Step] = []
    for node in nodes:
        if _ends_rules(node):
            runs = []
        if node.tag != "item":
            continue
        marker = marker_at(f"{node.text} words")
        assert marker
        step = found[node] = _Step(node, marker, _count(marker, following.get(node, ""), runs))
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


def _skips_one(before: _Step, step: _Step) -> bool:
    """A rule may have been struck out, and the rest not renumbered."""
    *stem, last = before.count.value
    missing = Count(before.count.series, (*stem, last + 1))
    return before.marker.shape == step.marker.shape and step.count.follows(missing)


def _count(marker: Marker, following: str, runs: list[_Step]) -> Count:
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


def _has_title(item: Node) -> bool:
    """Whether its first paragraph is only a title, as in `4) Special units`, and no sentence."""
    if not item.children or item.children[0].tag != "p" or item.children[0].attrs:
        return False
    text = plain(item.children[:1])
    words = re.findall(r"\w[\w'’-]*", text)
    if (
        not 0 < len(words) <= _MOST_TITLE_WORDS
        or len(text) > _LONGEST_TITLE
        or words[0][0].islower()
    ):
        return False
    if "\n" in typed(item.children[:1]).strip() or _SENTENCE.search(text):
        return False
    # Typists put a full stop after a title too, and then only its capitals give it away.
    capitals = not any(word.islower() and len(word) > 3 for word in words)
    return text[-1] not in ".:" or len(words) <= 2 or capitals


def _is_titled(item: Node) -> bool:
    """Whether it has a title and something under it."""
    return len(item.children) > 1 and _has_title(item)


@dataclass
class _Level:
    """A list that is still open, and its latest item."""

    node: Node
    step: _Step
    has_paragraphs: bool = False
    # How many of the earlier items have a title and a body.
    titled: int = 0

    @property
    def item(self) -> Node:
        return self.step.item

    def is_like(self, step: _Step) -> bool:
        own = self.step
        return own.count.series == step.count.series and (
            step.marker.is_bullet
            or own.marker.shape == step.marker.shape
            or not step.count.is_first
        )


def make_lists(root: Node) -> None:
    for parent in list(walk([root])):
        if any(child.tag == "item" for child in parent.children):
            parent.children = _Nesting().of(parent.children)
    for node in walk([root]):
        if node.tag == "ol" and not node.attrs:
            for item in filter(_is_titled, node.children):
                item.attrs["class"], item.children[0].attrs["class"] = "titled", "rule-title"
        if node.tag in ("ol", "ul"):
            _tighten(node)


def _stands_apart(node: Node) -> bool:
    """Inside a list it could not cross the page's columns, or break off the text."""
    if node.tag == "table":
        return any(row.children[_MOST_COLUMNS:] for row in walk([node]) if row.tag == "tr")
    return node.tag in ("continued", "wide") or node.attrs.get("class") == "dense"


class _Nesting:
    def __init__(self) -> None:
        self.done: list[Node] = []
        self.open: list[_Level] = []
        # Unindented blocks since the last item. What comes next shows whose they are.
        self.waiting: list[Node] = []

    def of(self, nodes: list[Node]) -> list[Node]:
        found = _steps(nodes)
        for node in nodes:
            if node in found:
                self._add(found[node])
            else:
                self._other(node)
        self._close()
        return self.done

    def _give(self, owner: int) -> None:
        level = self.open[owner]
        level.item.children += self.waiting
        level.has_paragraphs |= bool(self.waiting)
        self.waiting = []

    def _close(self) -> None:
        if (owner := self._owner(len(self.open), runs_on=False)) is not None:
            self._give(owner)
        self.done += self.waiting
        self.open, self.waiting = [], []

    def _other(self, node: Node) -> None:
        if not self.waiting and node.tag not in (*HEADINGS, "continued", "wide"):
            for depth, level in reversed(list(enumerate(self.open))):
                if node.column >= level.item.column + 2:
                    level.item.children.append(node)
                    del self.open[depth + 1 :]
                    return
        if _stands_apart(node) or _ends_rules(node) or not self.open:
            self._close()
            self.done.append(node)
        else:
            self.waiting.append(node)

    def _depth(self, step: _Step) -> int | None:
        """That of the open list it joins, one more to start a list inside, or None for neither."""
        if not self.open:
            return None
        item, marker, count, last = step.item, step.marker, step.count, self.open[-1]
        indent = item.column - last.item.column
        if indent >= 2 and count.is_first:
            return len(self.open)
        alike = [
            (level.step.successor is not step, abs(item.column - level.item.column), -depth)
            for depth, level in enumerate(self.open)
            if level.is_like(step)
        ]
        if alike:
            return -min(alike, key=lambda each: (each[1] > 2, *each))[2]
        if indent < -1:
            outer = [d for d, level in enumerate(self.open) if level.item.column <= item.column + 1]
            if not outer:
                return None
            return outer[-1] + (self.open[outer[-1]].step.count.series != BULLET)
        if indent < 2 and (last.step.marker.is_bullet or marker.is_bullet):
            tight = marker.is_bullet and item.line == last.item.lines.stop
            return len(self.open) if tight else None
        return None if count.series == "1" and not count.is_first else len(self.open)

    def _owner(self, above: int, runs_on: bool) -> int | None:
        """The deepest level whose item is unfinished. From `above` on, only a successor counts."""
        for depth, level in reversed(list(enumerate(self.open))):
            if level.step.successor:
                return depth
            if depth >= above or level.step.marker.is_bullet or level.step.marker.is_year:
                continue
            earlier = len(level.node.children) - 1
            titled = 2 * level.titled >= earlier if earlier else depth and _has_title(level.item)
            if titled or (runs_on and level.has_paragraphs):
                return depth
        return None

    def _place(self, step: _Step) -> int | None:
        """Its depth, once the waiting blocks have gone to the rule that encloses them."""
        depth = self._depth(step)
        if depth is not None and not self.waiting:
            return depth
        joined = self.open[depth] if depth is not None and depth < len(self.open) else None
        starts = step.count.is_first and not (joined and joined.step.successor is step)
        # A run that starts again stands beside the old run, and not inside its last item.
        above = depth if starts and depth is not None else len(self.open)
        owner = self._owner(above, runs_on=depth is not None and not step.marker.is_bullet)
        if owner is None or (depth is None and not starts and not self.open[owner].step.successor):
            return None
        self._give(owner)
        del self.open[owner + 1 :]
        return owner + 1 if starts or depth is None else min(depth, owner + 1)

    def _add(self, step: _Step) -> None:
        item, marker = step.item, step.marker
        if (depth := self._place(step)) is None:
            self._close()
        depth = min(depth or 0, _DEEPEST)
        tag = "ul" if marker.is_bullet else "ol"
        del self.open[depth + (depth < len(self.open) and self.open[depth].node.tag == tag) :]
        if depth == len(self.open):
            (self.open[-1].item.children if self.open else self.done).append(node := Node(tag))
            self.open.append(_Level(node, step))
        else:
            self.open[depth].titled += _is_titled(self.open[depth].item)
        level = self.open[depth]
        level.step = step
        item.tag, item.attrs = "li", {} if marker.is_bullet else {"data-number": marker.text}
        level.node.children.append(item)


def _tighten(node: Node) -> None:
    """Items typed with no blank lines, and notes of one paragraph, need no paragraphs."""
    items = node.children
    if any(sum(child.tag == "p" for child in item.children) > 1 for item in items):
        return
    for item, after in pairwise(items):
        if item.lines and max(each.lines.stop for each in walk([item])) < after.line:
            return
    for item in items:
        if item.children and item.children[0].tag == "p" and not item.children[0].attrs:
            item.children[:1] = [*item.children[0].children, Node("newline")]
