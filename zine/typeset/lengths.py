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

# In millimetres: the text that must follow a section's heading, and what a forecast may be out by.
UNDER_A_HEADING, DOUBT = 22, 6
_ABOVE_A_SECTION, _TWO_LINES = 6, 8
# Of a column's area, the share that lines of orders cover.
_COVERED = 0.65
_PLACE_COSTS = dict(zip(MapPlace, (0, 8, 0, 4, 16), strict=True))


@dataclass(frozen=True)
class Length:
    """Its `head` cannot be split, and its `rest` can. `lines` of them vary with the leading."""

    space: float
    head: float
    rest: float = 0
    lines: float = 0
    keeps_with_next: bool = False
    opens_section: bool = False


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
    left = 0.0
    for leaf in leaves:
        for above, strip in zip((None, *leaf.strips), leaf.strips, strict=False):
            height = strip.bottom - strip.top
            space = strip.top - (above.bottom if above else page.margin + page.head)
            if found and not above and strip.splits and found[-1].strip.element == strip.element:
                # What the break wasted is likely to be wasted again.
                block = found.pop().block
                more = space + height + min(left, 2 * DOUBT)
                block = replace(block, rest=block.rest + more, lines=block.lines + strip.lines)
            else:
                opens = not found or found[-1].strip.section != strip.section
                space = _ABOVE_A_SECTION if opens and not above else space
                head = min(height, _TWO_LINES) if strip.splits else height
                block = Length(
                    space, head, height - head, strip.lines, strip.keeps_with_next, opens
                )
            found.append(Measured(strip, block))
        left = leaf.room
    return found


def _joined(blocks: Iterable[Length]) -> list[Length]:
    """Headings with what they head, and running text as one."""
    joined: list[Length] = []
    for block in blocks:
        last = joined[-1] if joined else None
        if last and last.keeps_with_next:
            taken = (
                min(block.rest, max(0, UNDER_A_HEADING - block.head)) if last.opens_section else 0
            )
            head = last.head + last.rest + block.space + block.head + taken
            lines = last.lines + block.lines
            keeps = block.keeps_with_next
            joined[-1] = Length(
                last.space, head, block.rest - taken, lines, keeps, last.opens_section
            )
        elif last and last.rest and block.head < LEAST_TAIL and not block.keeps_with_next:
            rest = last.rest + block.space + block.head + block.rest
            joined[-1] = replace(last, rest=rest, lines=last.lines + block.lines)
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
    costs = {each: _PLACE_COSTS[each.place] + at % 3 for at, each in enumerate(settings)}
    # Retreats and builds, which may come before the chart, must also come before the press.
    if len(parts["chart"]) == 1 and parts["press"]:
        costs |= {each._replace(press_first=True): cost + 10 for each, cost in costs.items()}
    for setting, cost in costs.items():
        one, other = [parts["chart"], parts["press"]][:: -1 if setting.press_first else 1]
        after = [one, [*other, *parts["closing"]]]
        passed = max(0, setting.place - MapPlace.AFTER_ORDERS)
        before = [block for part in after[:passed] for block in part]
        sized = replace(first, head=first.head + height(setting) - height(now))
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
