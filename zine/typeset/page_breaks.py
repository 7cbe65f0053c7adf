"""Finds a make-up with better page breaks, by trying many on the measurements of one layout.

A real layout takes seconds, so only the best is laid out.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile
from typing import NamedTuple

from zine.edition.views import Section
from zine.typeset.boxes import Leaf
from zine.typeset.makeup import (
    LARGEST_GAP,
    LEAST_LAST_PAGE,
    LEAST_TAIL,
    Makeup,
    MapPlace,
    MapSetting,
    faults,
    fresh_starts,
    gap_cost,
)
from zine.typeset.map_pages import NARROWEST_ORDERS
from zine.typeset.page import Page
from zine.typeset.strips import Strip

_SPREADS = (1, 0.98, 1.02, 0.96, 1.04, 0.92, 1.08, 0.88, 1.13)
# In millimetres: the text that must follow a heading, and the usual space above a section.
_UNDER_A_HEADING, _ABOVE_A_SECTION = 22, 6
# What a forecast may be out by.
_DOUBT = 6
# Of a column's area, the share that lines of orders cover.
_COVERED = 0.65
_PLACE_COSTS = dict(zip(MapPlace, (0, 8, 0, 4, 22), strict=True))
_MOST_TRIALS = 120
# A forecast's cost also counts its risks and its changes, which the faults of a layout do not.
_WORTH_A_TRY = 60


@dataclass(frozen=True)
class _Block:
    """Its `head` cannot be split, and its `rest` can. `lines` of them vary with the leading."""

    space: float
    head: float
    rest: float = 0
    lines: float = 0
    keeps_with_next: bool = False


class _Measured(NamedTuple):
    strip: Strip
    block: _Block


class _Way(NamedTuple):
    """One way to set a stretch of a section."""

    blocks: list[_Block]
    cost: float = 0
    maps: tuple[tuple[str, MapSetting], ...] = ()


class _Trial(NamedTuple):
    cost: float
    page: int
    # Down the page, from the top of its text.
    depth: float
    spreads: tuple[tuple[str, float], ...] = ()
    maps: tuple[tuple[str, MapSetting], ...] = ()


def _measured(leaves: Sequence[Leaf], page: Page) -> list[_Measured]:
    found: list[_Measured] = []
    left = 0.0
    for leaf in leaves:
        for above, strip in zip((None, *leaf.strips), leaf.strips, strict=False):
            height = strip.bottom - strip.top
            if found and not above and strip.splits and found[-1].strip.element == strip.element:
                # What the break wasted is likely to be wasted again.
                block = found.pop().block
                more = height + min(left, 2 * _DOUBT)
                block = replace(block, rest=block.rest + more, lines=block.lines + strip.lines)
            else:
                opens = not found or found[-1].strip.section != strip.section
                space = strip.top - above.bottom if above else _ABOVE_A_SECTION if opens else 2
                head = min(height, 3 * page.points * 0.47) if strip.splits else height
                block = _Block(space, head, height - head, strip.lines, strip.keeps_with_next)
            found.append(_Measured(strip, block))
        left = leaf.room
    return found


def _joined(blocks: Iterable[_Block]) -> list[_Block]:
    """Headings with what they head, and running text as one."""
    joined: list[_Block] = []
    for block in blocks:
        last = joined[-1] if joined else None
        if last and last.keeps_with_next:
            taken = min(block.rest, max(0, _UNDER_A_HEADING - block.head))
            head = last.head + last.rest + block.space + block.head + taken
            lines = last.lines + block.lines
            joined[-1] = _Block(last.space, head, block.rest - taken, lines, block.keeps_with_next)
        elif last and last.rest and block.head < LEAST_TAIL and not block.keeps_with_next:
            rest = last.rest + block.space + block.head + block.rest
            joined[-1] = replace(last, rest=rest, lines=last.lines + block.lines)
        else:
            joined.append(block)
    return joined


def _blocks(measured: Iterable[_Measured]) -> list[_Block]:
    blocks: list[_Block] = []
    for strip, block in measured:
        if strip.keeps_with_last and blocks and not blocks[-1].rest:
            blocks[-1] = replace(blocks[-1], keeps_with_next=True)
        blocks.append(block)
    return blocks


def _widths(least: float, most: float, steps: int) -> list[float]:
    count = steps if most - least > 3 else 0
    return [round(least + (most - least) * step / (count or 1), 1) for step in range(count + 1)]


def _ways_of_a_turn(name: str, turn: Sequence[_Measured], page: Page) -> Iterator[_Way]:
    parts = {
        part: _blocks(each for each in turn if each.strip.marks.get("part", "") == part)
        for part in ("", "map", "chart", "press")
    }
    strip = next(each.strip for each in turn if each.strip.marks.get("part") == "map")
    now = MapSetting(MapPlace(int(strip.marks["place"])), float(strip.marks["width"]))
    least, most, tallness = (float(strip.marks[each]) for each in ("least", "most", "tallness"))
    orders = strip.text_area / _COVERED

    def height(place: MapPlace, width: float) -> float:
        if place is MapPlace.BESIDE_ORDERS:
            below = orders - width * tallness * (page.measure - width)
            return width * tallness + max(0, below) / (page.measure * _COVERED)
        return width * tallness + (orders / page.measure if place is MapPlace.BELOW_ORDERS else 0)

    if now.place <= MapPlace.BELOW_ORDERS:
        beside = _widths(least, min(most, page.measure - NARROWEST_ORDERS), 2)
        settings = [MapSetting(MapPlace.BESIDE_ORDERS, width) for width in beside]
        settings += (MapSetting(MapPlace.BELOW_ORDERS, each) for each in _widths(least, most, 5))
    else:
        places = (MapPlace.AFTER_ORDERS, MapPlace.AFTER_CHART, MapPlace.AFTER_PRESS)
        settings = [MapSetting(e, width) for e in places for width in _widths(least, most, 2)[::-1]]
    first, *others = parts["map"]
    for at, setting in enumerate(settings):
        after = [parts["chart"], parts["press"]]
        passed = max(0, setting.place - MapPlace.AFTER_ORDERS)
        before = [block for part in after[:passed] for block in part]
        sized = replace(first, head=first.head + height(*setting) - height(*now))
        # A map that shares a page stays within a page of its orders.
        is_far = sum(each.head + each.rest for each in before) > page.depth * 0.6
        if (is_far and not others) or sized.head > max(first.head, page.depth - 20):
            continue
        rest = [block for part in after[passed:] for block in part]
        cost = _PLACE_COSTS[setting.place] + at % 3
        yield _Way([*parts[""], *before, sized, *others, *rest], cost, ((name, setting),))


def _stretches(measured: Sequence[_Measured], page: Page) -> list[list[_Way]]:
    """One section's, each with the ways that it can be set."""
    stretches, headings = [], list[_Block]()
    for name, group in groupby(measured, lambda each: each.strip.marks.get("turn", "")):
        own = list(group)
        has_a_map = any(each.strip.marks.get("part") == "map" for each in own)
        ways = list(_ways_of_a_turn(name, own, page)) if has_a_map else []
        ways = ways or [_Way(_blocks(own))]
        ways = [way._replace(blocks=_joined([*headings, *way.blocks])) for way in ways]
        headings = []
        if not has_a_map and ways[0].blocks[-1].keeps_with_next and own[-1] is not measured[-1]:
            headings = [ways[0].blocks.pop()]
        stretches.append(ways)
    return stretches


class _Search:
    def __init__(self, page: Page) -> None:
        self._full = page.depth

    def turned(self, trial: _Trial, is_asked_for: bool = False) -> _Trial:
        share = 1 - trial.depth / self._full
        # A gap just within the limit may turn out beyond it.
        near = 0 if is_asked_for else 25 * (share / LARGEST_GAP) ** 4
        cost = gap_cost(share, is_asked_for) or near
        return trial._replace(cost=trial.cost + cost, page=trial.page + 1, depth=0)

    def after(self, trial: _Trial, blocks: Sequence[_Block], growth: float) -> _Trial:
        for block in blocks:
            grown = 1 + growth * block.lines / (block.head + block.rest or 1)
            head, space = block.head * grown, block.space if trial.depth else 0
            over = trial.depth + space + head - self._full
            if abs(over) < _DOUBT and head > self._full * LARGEST_GAP:
                trial = trial._replace(cost=trial.cost + 5 * (_DOUBT - abs(over)))
            if over > 0 and trial.depth:
                trial, space = self.turned(trial), 0
            depth = trial.depth + space + head + block.rest * grown
            pages = math.ceil(depth / self._full) - 1
            trial = trial._replace(page=trial.page + pages, depth=depth - pages * self._full)
        return trial

    def ended(self, trial: _Trial, first_page: int) -> _Trial:
        """A section that nearly fills its page may run over by a line."""
        tail = trial.depth if trial.page > first_page else math.inf
        cost = 40 if tail < LEAST_TAIL else 15 if tail < LEAST_TAIL + _DOUBT else 0
        return trial._replace(
            cost=trial.cost + cost + (20 if trial.depth > self._full - _DOUBT else 0)
        )


def _best(trials: Iterable[_Trial]) -> list[_Trial]:
    """The cheapest that reaches each place."""
    places: dict[tuple[int, int], _Trial] = {}
    for trial in sorted(trials):
        places.setdefault((trial.page, round(trial.depth / 3)), trial)
    return list(places.values())[:_MOST_TRIALS]


def _through(
    search: _Search,
    trials: Sequence[_Trial],
    anchor: str,
    own: Sequence[_Measured],
    page: Page,
    now: float,
) -> Iterator[_Trial]:
    stretches, lines = _stretches(own, page), sum(each.block.lines for each in own)
    height = sum(each.block.head + each.block.rest for each in own)
    for spread in _SPREADS if lines > 2 * LEAST_TAIL else (now,):
        cost = ((spread - 1) / 0.04) ** 2 * (2 + lines / page.depth)
        tried = [
            e._replace(cost=e.cost + cost, spreads=(*e.spreads, (anchor, spread))) for e in trials
        ]
        for ways in stretches:
            tried = _best(
                search.after(
                    trial._replace(cost=trial.cost + way.cost, maps=trial.maps + way.maps),
                    way.blocks,
                    spread / now - 1,
                )
                for trial in tried
                for way in ways
            )
        yield from (search.ended(e, e.page - (e.depth < height * 0.8)) for e in tried)


def paper_cost(pages: int) -> float:
    """A booklet's sheet has four."""
    return 15 * pages + 30 * math.ceil(pages / 4)


def better_makeup(
    sections: Sequence[Section], leaves: Sequence[Leaf], page: Page, now: Makeup
) -> Makeup | None:
    """`leaves` are those that `now` gave. None if no other is likely to be better."""
    search, fresh = _Search(page), fresh_starts(sections)
    asked_for = {section.anchor for section in sections if section.new_page}
    measured = _measured(leaves, page)
    # The front is as it is. The first page has margins of its own, so only its room is told.
    opening = takewhile(
        lambda e: not e[1].section, ((n, s) for n, f in enumerate(leaves) for s in f.strips)
    )
    start, front = [(0, None), *opening][-1]
    room = leaves[start].gap_bottom - front.bottom if front else page.depth
    trials, leading = [_Trial(0, start, page.depth - room)], dict(now.usual_leading)
    for anchor, group in groupby(measured, lambda each: each.strip.section):
        own = list(group)
        if anchor:
            if anchor in fresh:
                trials = _best(search.turned(each, anchor in asked_for) for each in trials)
            leading.setdefault(anchor, own[0].strip.leading)
            trials = _best(_through(search, trials, anchor, own, page, now.spread.get(anchor, 1)))
    panel = [each.block for each in measured[-1:] if not each.strip.section]

    def final_cost(trial: _Trial) -> float:
        whole = search.after(trial, panel, 0)
        text = trial.depth if whole.page == trial.page else 0
        is_tight = panel and whole.depth > page.depth - _DOUBT / 2
        wasted = 120 if text < page.depth * LEAST_LAST_PAGE + _DOUBT else 30 if is_tight else 0
        return whole.cost + wasted + paper_cost(whole.page + 1)

    best = min(trials, key=final_cost)
    faulty = sum(each.cost for each in faults(sections, leaves, page))
    if final_cost(best) > faulty + paper_cost(len(leaves)) + _WORTH_A_TRY:
        return None
    return Makeup(
        {a: spread for a, spread in best.spreads if spread != 1}, leading, dict(best.maps)
    )
