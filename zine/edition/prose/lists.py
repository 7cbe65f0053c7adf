"""Nests items into lists, by their indentation and by the kind of their numbers."""

from dataclasses import dataclass
from itertools import pairwise

from zine.edition.prose.markers import BULLET, Count, Marker, marker_at
from zine.edition.prose.nodes import HEADINGS, Node, plain, walk

_DEEPEST = 8
# An item no longer than this reads as the title of the paragraphs under it.
_TITLE_LENGTH = 60


@dataclass
class _Level:
    """A list that is still open, and its latest item."""

    node: Node
    marker: Marker
    count: Count
    has_paragraphs: bool = False

    @property
    def item(self) -> Node:
        return self.node.children[-1]


def make_lists(root: Node) -> None:
    for parent in list(walk([root])):
        if any(child.tag == "item" for child in parent.children):
            parent.children = _Nesting().of(parent.children)
    for node in walk([root]):
        if node.tag in ("ol", "ul"):
            _tighten(node)


def _marker(item: Node) -> Marker:
    marker = marker_at(f"{item.text} words")
    assert marker
    return marker


class _Nesting:
    def __init__(self) -> None:
        self.done: list[Node] = []
        self.open: list[_Level] = []
        # Unindented paragraphs since the last item. The next item shows whose they are.
        self.waiting: list[Node] = []

    def of(self, nodes: list[Node]) -> list[Node]:
        items = [node for node in nodes if node.tag == "item"]
        following = {item: after.text for item, after in pairwise(items)}
        for node in nodes:
            if node.tag == "item":
                self._add(node, following.get(node, ""))
            else:
                self._other(node)
        self._close()
        return self.done

    def _close(self) -> None:
        self.done += self.waiting
        self.open, self.waiting = [], []

    def _other(self, node: Node) -> None:
        if not self.waiting and node.tag not in (*HEADINGS, "continued", "wide"):
            for depth, level in reversed(list(enumerate(self.open))):
                if node.column >= level.item.column + 2:
                    level.item.children.append(node)
                    del self.open[depth + 1 :]
                    return
        self.waiting.append(node)
        if not self.open or node.tag not in ("p", "blockquote"):
            self._close()

    def _count(self, marker: Marker, following: str) -> Count:
        """`i)` after `h)` is a letter, unless `ii)` comes next."""
        if marker.counts[0].is_first and following.strip("().").lower() == "ii":
            return marker.counts[0]
        for level in reversed(self.open):
            for count in marker.counts:
                if count.follows(level.count):
                    return count
        in_use = {level.count.series for level in self.open}
        known = (count for count in marker.counts if count.series in in_use)
        return marker.counts[0] if marker.counts[0].is_first else next(known, marker.counts[0])

    def _depth(self, item: Node, marker: Marker, count: Count) -> int | None:
        """That of the open list it joins, one more to start a list inside, or None for neither."""
        if not self.open:
            return None
        last = self.open[-1]
        inside = min(len(self.open), _DEEPEST)
        indent = item.column - last.item.column
        if indent >= 2 and count.is_first:
            return inside
        alike = [
            (not count.follows(level.count), abs(item.column - level.item.column), -depth)
            for depth, level in enumerate(self.open)
            if level.count.series == count.series
            and (marker.is_bullet or level.marker.shape == marker.shape or not count.is_first)
        ]
        if alike:
            return -min(alike, key=lambda each: (each[1] > 2, *each))[2]
        if indent < -1:
            outer = [d for d, level in enumerate(self.open) if level.item.column <= item.column + 1]
            return outer[-1] + (self.open[outer[-1]].count.series != BULLET) if outer else None
        if indent < 2 and (last.marker.is_bullet or marker.is_bullet):
            return inside if marker.is_bullet and item.line == last.item.lines.stop else None
        return None if count.series == "1" and not count.is_first else inside

    def _owner(self, depth: int, marker: Marker, count: Count) -> int | None:
        """The level whose item the waiting paragraphs continue, if the rules run on past them."""
        if marker.is_bullet or marker.is_year:
            return None
        if depth < len(self.open):
            if not count.follows(self.open[depth].count):
                return None
            deeper = range(len(self.open) - 1, depth, -1)
            return next((each for each in deeper if self.open[each].has_paragraphs), depth)
        last = self.open[-1]
        titled = len(last.item.children) == 1 and len(plain([last.item])) < _TITLE_LENGTH
        elaborate = depth > 1 or any(each.children[1:] for each in last.node.children[-2:-1])
        return depth - 1 if last.has_paragraphs or (titled and elaborate) else None

    def _add(self, item: Node, following: str) -> None:
        marker = _marker(item)
        count = self._count(marker, following)
        depth = self._depth(item, marker, count)
        if self.waiting and depth is not None:
            if (owner := self._owner(depth, marker, count)) is None:
                depth = None
            else:
                self.open[owner].item.children += self.waiting
                self.open[owner].has_paragraphs, self.waiting = True, []
        if depth is None:
            self._close()
            depth = 0
        tag = "ul" if marker.is_bullet else "ol"
        del self.open[depth + (depth < len(self.open) and self.open[depth].node.tag == tag) :]
        if depth == len(self.open):
            (self.open[-1].item.children if self.open else self.done).append(node := Node(tag))
            self.open.append(_Level(node, marker, count))
        level = self.open[depth]
        level.marker, level.count = marker, count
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
