"""Nests items into lists, by their indentation and by the kind of their numbers."""

from dataclasses import dataclass
from itertools import pairwise

from zine.edition.prose.markers import BULLET
from zine.edition.prose.nodes import HEADINGS, Node, walk
from zine.edition.prose.rule_titles import has_title, is_titled
from zine.edition.prose.sequences import Step, ends_rules, steps

_DEEPEST = 8
_MOST_COLUMNS = 4


@dataclass
class _Level:
    """A list that is still open, and its latest item."""

    node: Node
    step: Step
    has_paragraphs: bool = False
    # How many of the earlier items have a title and a body.
    titled: int = 0

    @property
    def item(self) -> Node:
        return self.step.item

    def is_like(self, step: Step) -> bool:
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
            for item in filter(is_titled, node.children):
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
        found = steps(nodes)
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
        if _stands_apart(node) or ends_rules(node) or not self.open:
            self._close()
            self.done.append(node)
        else:
            self.waiting.append(node)

    def _depth(self, step: Step) -> int | None:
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
            titled = 2 * level.titled >= earlier if earlier else depth and has_title(level.item)
            if titled or (runs_on and level.has_paragraphs):
                return depth
        return None

    def _place(self, step: Step) -> int | None:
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

    def _add(self, step: Step) -> None:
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
            self.open[depth].titled += is_titled(self.open[depth].item)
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
