"""A layout's matter as lengths down the page, and those that it would have if set another way."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from zine.typeset.boxes import Leaf
from zine.typeset.makeup import LEAST_TAIL, MapPlace, MapSetting
from zine.typeset.map_pages import NARROWEST_ORDERS
from zine.typeset.page import Page
from zine.typeset.strips import Strip

# In millimetres.
_ABOVE_A_SECTION, _TWO_LINES = 6, 8
# What a break in running text wastes.
WASTE = 4
# Of a column's area, the share that lines of orders cover.
_COVERED = 0.65
_PLACE_COSTS = dict(zip(MapPlace, (0, 8, 0, 4, 16), strict=True))


class Course(NamedTuple):
    """How some matter really fell. Depths are down the page, from the top of its text."""

    # The depth at which what came before it ended.
    after: float
    is_at_the_top: bool
    # The depth reached at each page break within it.
    breaks: tuple[float, ...]
    end: float

    def then(self, other: "Course") -> "Course":
        between = (other.after,) if other.is_at_the_top else ()
        return self._replace(breaks=self.breaks + between + other.breaks, end=other.end)


@dataclass(frozen=True)
class Length:
    """Its `head` cannot be split, and its `rest` can. `lines` of them vary with the leading."""

    space: float
    head: float
    rest: float = 0
    lines: float = 0
    keeps_with_next: bool = False
    opens_section: bool = False
    # The room that it needs in order to begin, if that is more than its head.
    needs: float = 0
    # None unless it was laid out just so.
    course: Course | None = None

    def with_next(self, other: "Length", head: float, keeps_with_next: bool) -> "Length":
        whole = self.head + self.rest + other.space + other.head + other.rest
        one, two = self.course, other.course
        course = one.then(two) if one and two and abs(one.end - two.after) < 0.1 else None
        return replace(
            self,
            head=head,
            rest=whole - head,
            lines=self.lines + other.lines,
            keeps_with_next=keeps_with_next,
            course=course,
        )


class Measured(NamedTuple):
    strip: Strip
    block: Length


class Way(NamedTuple):
    """One way to set a stretch of a section."""

    blocks: list[Length]
    cost: float = 0
    maps: tuple[tuple[str, MapSetting], ...] = ()


def measure(leaves: Sequence[Leaf], page: Page) -> list[Measured]:
    found: list[Measured] = []
    after = 0.0
    for leaf in leaves:
        for above, strip in zip((None, *leaf.strips), leaf.strips, strict=False):
            height = strip.bottom - strip.top
            opens = not found or found[-1].strip.section != strip.section
            space = strip.top - (above.bottom if above else page.margin + page.head)
            space = _ABOVE_A_SECTION if opens and not above else space
            head = min(height, _TWO_LINES) if strip.splits else height
            course = Course(after, not above, (), after := depth_of(strip, leaf, page))
            keeps = strip.keeps_with_next
            needs = height + page.under_a_heading if opens and keeps else 0
            block = Length(space, head, height - head, strip.lines, keeps, opens, needs, course)
            if found and not above and strip.splits and found[-1].strip.element == strip.element:
                first = found.pop().block
                # The first part's depth takes in what its break wasted.
                block = first.with_next(replace(block, space=space - WASTE), first.head, keeps)
            found.append(Measured(strip, block))
    return found


def depth_of(strip: Strip, leaf: Leaf, page: Page) -> float:
    """Of its end. The first page has margins of its own, so this is told from the foot."""
    foot = page.height - page.margin if "panel-room" in leaf.anchors else leaf.gap_bottom
    return page.depth - foot + strip.bottom


def _joined(blocks: Iterable[Length]) -> list[Length]:
    """Headings with what they head, and running text as one."""
    joined: list[Length] = []
    for block in blocks:
        last = joined[-1] if joined else None
        if last and last.keeps_with_next:
            head = last.head + last.rest + block.space + block.head
            joined[-1] = last.with_next(block, head, block.keeps_with_next)
        elif last and last.rest and block.head < LEAST_TAIL and not block.keeps_with_next:
            joined[-1] = last.with_next(block, last.head, keeps_with_next=False)
        else:
            joined.append(block)
    return joined


def _blocks(measured: Iterable[Measured]) -> list[Length]:
    blocks: list[Length] = []
    for strip, block in measured:
        if strip.keeps_with_last and blocks and not blocks[-1].rest:
            blocks[-1] = replace(blocks[-1], keeps_with_next=True)
        blocks.append(block)
    return blocks


def _widths(least: float, most: float, steps: int) -> list[float]:
    count = steps if most - least > 3 else 0
    return [round(least + (most - least) * step / (count or 1), 1) for step in range(count + 1)]


def _ways_of_a_turn(name: str, turn: Sequence[Measured], page: Page) -> Iterator[Way]:
    parts = {
        part: _blocks(each for each in turn if each.strip.marks.get("part", "") == part)
        for part in ("", "map", "chart", "press", "closing")
    }
    strip = next(each.strip for each in turn if each.strip.marks.get("part") == "map")
    now = MapSetting(MapPlace(int(strip.marks["place"])), float(strip.marks["width"]))
    least, most, tallness = (float(strip.marks[each]) for each in ("least", "most", "tallness"))
    orders = strip.text_area / _COVERED

    def height(setting: MapSetting) -> float:
        place, width, _ = setting
        if place is MapPlace.BESIDE_ORDERS:
            below = orders - width * tallness * (page.measure - width)
            return width * tallness + max(0, below) / (page.measure * _COVERED)
        return width * tallness + (orders / page.measure if place is MapPlace.BELOW_ORDERS else 0)

    if now.place <= MapPlace.BELOW_ORDERS:
        beside = _widths(least, min(most, page.measure - NARROWEST_ORDERS), 2)
        settings = [MapSetting(MapPlace.BESIDE_ORDERS, width) for width in beside]
        settings += (MapSetting(MapPlace.BELOW_ORDERS, each) for each in _widths(least, most, 5))
    else:
        places = (MapPlace.AFTER_ORDERS, MapPlace.BETWEEN, MapPlace.LAST)
        settings = [MapSetting(e, width) for e in places for width in _widths(least, most, 2)[::-1]]
    first, *others = parts["map"]
    costs = {each: _PLACE_COSTS[each.place] + 4 * (at % 3) for at, each in enumerate(settings)}
    # Retreats and builds, which may come before the chart, must also come before the press.
    if len(parts["chart"]) == 1 and parts["press"]:
        costs |= {each._replace(press_first=True): cost + 10 for each, cost in costs.items()}
    for setting, cost in costs.items():
        one, other = [parts["chart"], parts["press"]][:: -1 if setting.press_first else 1]
        after = [one, [*other, *parts["closing"]]]
        passed = max(0, setting.place - MapPlace.AFTER_ORDERS)
        before = [block for part in after[:passed] for block in part]
        grown = height(setting) - height(now)
        sized = replace(first, head=first.head + grown, course=None) if grown else first
        # A map that shares a page stays within a page of its orders.
        is_far = sum(each.head + each.rest for each in before) > page.depth * 0.6
        if (is_far and least < most) or sized.head > max(first.head, page.depth - 20):
            continue
        rest = [block for part in after[passed:] for block in part]
        yield Way([*parts[""], *before, sized, *others, *rest], cost, ((name, setting),))


def stretches(measured: Sequence[Measured], page: Page) -> list[list[Way]]:
    """One section's, each with the ways that it can be set."""
    found, headings = [], list[Length]()
    for name, group in groupby(measured, lambda each: each.strip.marks.get("turn", "")):
        own = list(group)
        has_a_map = any(each.strip.marks.get("part") == "map" for each in own)
        ways = list(_ways_of_a_turn(name, own, page)) if has_a_map else []
        ways = ways or [Way(_blocks(own))]
        ways = [way._replace(blocks=_joined([*headings, *way.blocks])) for way in ways]
        headings = []
        if not has_a_map and ways[0].blocks[-1].keeps_with_next and own[-1] is not measured[-1]:
            headings = [ways[0].blocks.pop()]
        found.append(ways)
    return found
