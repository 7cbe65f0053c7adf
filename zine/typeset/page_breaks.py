"""Finds a make-up with better page breaks, by trying many on the measurements of one layout.

A real layout takes seconds, so only the best is laid out.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from zine.edition.views import SPREAD, Part, Section
from zine.typeset.boxes import Leaf
from zine.typeset.lengths import DOUBT, UNDER_A_HEADING, Length, measure, stretches
from zine.typeset.makeup import (
    LARGEST_GAP,
    LEAST_LAST_PAGE,
    LEAST_TAIL,
    STRAY_COST,
    WASTED_PAGE_COST,
    Makeup,
    MapSetting,
    asks_for_a_page,
    fresh_starts,
    gap_cost,
    layout_cost,
    paper_cost,
)
from zine.typeset.page import Page

_SPREADS = (1, 0.98, 1.02, 0.96, 1.04, 0.92, 1.08, 0.88, 1.13)
_MOST_TRIALS, _MOST_PICTURES_MOVED = 120, 4
_MOVING_A_PICTURE = 30
# A forecast's cost also counts its risks and its changes, which the faults of a layout do not.
_WORTH_A_TRY = 60


class _Trial(NamedTuple):
    cost: float
    page: int
    # Down the page, from the top of its text.
    depth: float
    spreads: tuple[tuple[str, float], ...] = ()
    maps: tuple[tuple[str, MapSetting], ...] = ()

    def dearer(self, cost: float) -> "_Trial":
        return self._replace(cost=self.cost + cost)


def _cheapest(trials: Iterable[_Trial]) -> list[_Trial]:
    """To reach each place."""
    places: dict[tuple[int, int], _Trial] = {}
    for trial in sorted(trials):
        places.setdefault((trial.page, round(trial.depth / 3)), trial)
    return list(places.values())[:_MOST_TRIALS]


class _Search:
    def __init__(self, leaves: Sequence[Leaf], page: Page, now: Makeup) -> None:
        self._page, self._full, self._now = page, page.depth, now
        self._measured = measure(leaves, page)
        self.leading = {e.strip.section: e.strip.leading for e in self._measured}
        self._start = _Trial(0, 0, 0)
        for number, strip in ((n, each) for n, leaf in enumerate(leaves) for each in leaf.strips):
            if strip.section:
                break
            # The first page has margins of its own, so only its room is told.
            self._start = _Trial(0, number, page.depth - leaves[number].gap_bottom + strip.bottom)

    def best(self, sections: Sequence[Section]) -> _Trial:
        trials, fresh = [self._start], fresh_starts(sections)
        for section in sections:
            if section.anchor in fresh:
                trials = [self._turned(each, asks_for_a_page(section)) for each in trials]
            if isinstance(section, Part) and section.supplied:
                more = section.pages - 1
                trials = [e._replace(page=e.page + more, depth=self._full) for e in trials]
            else:
                trials = _cheapest(self._through(trials, section.anchor))
        return min(map(self._finished, trials))

    def _through(self, trials: Sequence[_Trial], anchor: str) -> Iterator[_Trial]:
        own = [each for each in self._measured if each.strip.section == anchor]
        lines = sum(each.block.lines for each in own)
        height = sum(each.block.head + each.block.rest for each in own)
        now, choices = self._now.spread.get(anchor, 1), stretches(own, self._page)
        for spread in _SPREADS if lines > 2 * LEAST_TAIL else (now,):
            cost = ((spread - 1) / 0.04) ** 2 * (2 + lines / self._full)
            tried = [
                e.dearer(cost)._replace(spreads=(*e.spreads, (anchor, spread))) for e in trials
            ]
            for ways in choices:
                tried = _cheapest(
                    self._after(
                        trial.dearer(way.cost)._replace(maps=trial.maps + way.maps),
                        way.blocks,
                        spread / now - 1,
                    )
                    for trial in tried
                    for way in ways
                )
            yield from (each.dearer(self._ending_cost(each.depth, height)) for each in tried)

    def _after(self, trial: _Trial, blocks: Sequence[Length], growth: float) -> _Trial:
        for block in blocks:
            grown = 1 + growth * block.lines / (block.head + block.rest or 1)
            over = trial.depth + block.space + block.head * grown - self._full
            if abs(over) < DOUBT and block.head > UNDER_A_HEADING:
                trial = trial.dearer(5 * (DOUBT - abs(over)))
            if over > 0 and trial.depth:
                trial = self._turned(trial)
            space = 0 if block.opens_section and not trial.depth else block.space
            depth = trial.depth + space + (block.head + block.rest) * grown
            pages = max(0, math.ceil(depth / self._full) - 1)
            trial = trial._replace(page=trial.page + pages, depth=depth - pages * self._full)
        return trial

    def _turned(self, trial: _Trial, is_asked_for: bool = False) -> _Trial:
        share = 1 - trial.depth / self._full
        # A gap just within the limit may turn out beyond it.
        near = 0 if is_asked_for else 25 * (share / LARGEST_GAP) ** 4
        cost = gap_cost(share, is_asked_for) or near
        return trial.dearer(cost)._replace(page=trial.page + 1, depth=0)

    def _ending_cost(self, depth: float, height: float) -> float:
        """Of a section of this height. One that nearly fills its page may run over by a line."""
        if depth < min(LEAST_TAIL + DOUBT, height * 0.8):
            return STRAY_COST if depth < LEAST_TAIL else 15
        return 20 if depth > self._full - DOUBT else 0

    def _finished(self, trial: _Trial) -> _Trial:
        panel = [each.block for each in self._measured[-1:] if not each.strip.section]
        whole = self._after(trial, panel, 0)
        text = trial.depth if whole.page == trial.page else 0
        is_wasted = whole.page and text < self._full * LEAST_LAST_PAGE + DOUBT
        return whole.dearer((WASTED_PAGE_COST if is_wasted else 0) + paper_cost(whole.page + 1))


def _with_picture_moved(sections: Sequence[Section], picture: Section) -> Iterator[list[Section]]:
    """Past the next section or two, within its run of pages."""
    at, fresh = sections.index(picture), fresh_starts(sections)
    for end in range(at + 1, min(at + 3, len(sections))):
        if picture.anchor in fresh or sections[end].anchor in fresh:
            return
        yield [*sections[:at], *sections[at + 1 : end + 1], picture, *sections[end + 1 :]]


def better_makeup(
    sections: Sequence[Section], leaves: Sequence[Leaf], page: Page, now: Makeup
) -> Makeup | None:
    """`leaves` are those that `now` gave. None if no other is likely to be better."""
    search = _Search(leaves, page, now)
    order, best = sections, search.best(sections)
    pictures = [e for e in sections if e.kind == "picture" and e.place not in ("", SPREAD)]
    for picture in pictures[:_MOST_PICTURES_MOVED]:
        for other in list(_with_picture_moved(order, picture)):
            if (trial := search.best(other).dearer(_MOVING_A_PICTURE)) < best:
                order, best = other, trial
    if best.cost > layout_cost(sections, leaves, page) + _WORTH_A_TRY:
        return None
    return Makeup(
        {anchor: spread for anchor, spread in best.spreads if spread != 1},
        now.usual_leading or search.leading,
        dict(best.maps),
        [each.anchor for each in order],
    )
