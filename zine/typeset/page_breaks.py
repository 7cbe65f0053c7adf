"""Finds a make-up with better page breaks, by trying many on the measurements of one layout.

A real layout takes seconds, so only the best is laid out.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product, takewhile
from typing import NamedTuple

from zine.edition.views import MAIN, SPREAD, Article, Part, Section
from zine.typeset.boxes import Leaf
from zine.typeset.lengths import WASTE, Length, Measured, depth_of, measure, stretches
from zine.typeset.makeup import (
    LARGEST_GAP,
    LEAST_LAST_PAGE,
    LEAST_TAIL,
    STRAY_COST,
    WASTED_PAGE_COST,
    Makeup,
    MapSetting,
    Start,
    asks_for_a_page,
    gap_cost,
    layout_cost,
    paper_cost,
    start_of,
)
from zine.typeset.page import Page

_SPREADS = (1, 0.98, 1.02, 0.96, 1.04, 0.92, 1.08, 0.88, 1.13)
_PICTURE_SCALES = (1, 0.93, 0.86, 0.79)
# Of a picture's section, about so much is the picture.
_PICTURE_SHARE = 0.9
_MOST_TRIALS, _MOST_GAPS_FILLED = 120, 5
# The editor's running order is worth more than any change of type, and less than a gap.
_PASSING_A_PICTURE, _PASSING_ANOTHER = 30, 110
_MOST_PASSED, _MOST_BROUGHT_FORWARD = 3, 2
# The least saving for which the issue is laid out again.
_WORTH_A_TRY = 25
# In millimetres, what a forecast may be out by at each page break.
_DOUBT = 7
# A break in plain paragraphs counts for this much, since they have nothing tall to carry over.
_IN_PROSE = 0.3


class _Trial(NamedTuple):
    cost: float
    page: int
    # Down the page, from the top of its text.
    depth: float
    spreads: tuple[tuple[str, float], ...] = ()
    maps: tuple[tuple[str, MapSetting], ...] = ()
    scales: tuple[tuple[str, float], ...] = ()
    # The anchor of each section that did not fit, and the page on which it left a gap.
    gaps: tuple[tuple[str, int], ...] = ()
    # The page breaks that were guessed, since the last one that was certain.
    guesses: float = 0
    # The part of its cost that would show in the pages, unlike that of risks and changes.
    shown: float = 0

    def chance_of(self, error: float) -> float:
        """That its depth is out by more than this, in one direction."""
        deviation = 0.5 + _DOUBT * math.sqrt(self.guesses)
        return math.erfc(error / deviation / math.sqrt(2)) / 2

    def dearer(self, cost: float) -> "_Trial":
        return self._replace(cost=self.cost + cost)

    def worse(self, cost: float) -> "_Trial":
        return self._replace(cost=self.cost + cost, shown=self.shown + cost)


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
        start = _Trial(0, 0, 0)
        for number, strip in ((n, each) for n, leaf in enumerate(leaves) for each in leaf.strips):
            if strip.section:
                break
            start = _Trial(0, number, depth_of(strip, leaves[number], page))
        # By the anchors of the sections set so far, which other running orders begin with too.
        self._reached: dict[tuple[str, ...], list[_Trial]] = {(): [start]}

    def best(self, sections: Sequence[Section]) -> _Trial:
        anchors = tuple(each.anchor for each in sections)
        for at, (before, section) in enumerate(zip((None, *sections), sections, strict=False)):
            if anchors[: at + 1] not in self._reached:
                trials = self._set(self._reached[anchors[:at]], section, start_of(section, before))
                self._reached[anchors[: at + 1]] = trials
        return min(map(self._finished, self._reached[anchors]))

    def _set(self, trials: Sequence[_Trial], section: Section, start: Start) -> list[_Trial]:
        anchor = section.anchor
        if start is Start.FRESH:
            trials = [self._before_a_fresh_page(each, section) for each in trials]
        elif start is Start.RESUMES:
            latest = self._full - self._page.least_shared
            trials = [self._turned(e, anchor) if e.depth > latest else e.dearer(10) for e in trials]
        if isinstance(section, Part) and section.supplied:
            return [e._replace(page=e.page + section.pages - 1, depth=self._full) for e in trials]
        return _cheapest((self._scaled if _has_a_page(section) else self._through)(trials, anchor))

    def _strips_of(self, anchor: str) -> list[Measured]:
        return [each for each in self._measured if each.strip.section == anchor]

    def _scaled(self, trials: Sequence[_Trial], anchor: str) -> Iterator[_Trial]:
        """A full-page picture gives way a little, to share its page."""
        own = self._strips_of(anchor)
        blocks = [each for ways in stretches(own, self._page) for each in ways[0].blocks]
        blocks = [replace(each, lines=each.head * _PICTURE_SHARE) for each in blocks]
        for scale, trial in product(_PICTURE_SCALES, trials):
            trial = trial.dearer(100 * (1 - scale))._replace(
                scales=(*trial.scales, (anchor, scale))
            )
            yield self._after(trial, blocks, scale / self._now.scales.get(anchor, 1) - 1, anchor)

    def _through(self, trials: Sequence[_Trial], anchor: str) -> Iterator[_Trial]:
        own = self._strips_of(anchor)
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
                        anchor,
                    )
                    for trial in tried
                    for way in ways
                )
            yield from (each.worse(self._ending_cost(each, height)) for each in tried)

    def _after(self, trial: _Trial, blocks: Sequence[Length], growth: float, anchor: str) -> _Trial:
        for block in blocks:
            trial = self._after_one(trial, block, growth * block.lines, anchor)
        return trial

    def _after_one(self, trial: _Trial, block: Length, gain: float, anchor: str) -> _Trial:
        course = block.course if abs(gain) < 0.1 else None
        if not course:
            # The depth of a piece whose map is set another way is itself a guess.
            trial = trial._replace(guesses=trial.guesses + (0.1 if block.course else 0.8))
        is_as_before = course and abs(trial.depth - course.after) < 0.5
        grown = 1 + gain / (block.head + block.rest or 1)
        head = max(block.head * grown, block.needs)
        over = trial.depth + block.space + head - self._full
        if course and is_as_before:
            over = math.inf if course.is_at_the_top else -math.inf
        elif trial.depth and head > self._page.under_a_heading and over > -4 * _DOUBT:
            # Whether it fits may be misjudged. If it is thought to, a gap is at stake.
            gap = gap_cost(1 - trial.depth / self._full) if anchor else WASTED_PAGE_COST
            trial = trial.dearer(trial.chance_of(abs(over)) * (30 + gap * (over < 0)))
        if over > 0 and trial.depth:
            trial = self._turned(trial, anchor)
        if course and (is_as_before or (course.is_at_the_top and not trial.depth)):
            trial = trial._replace(page=trial.page + len(course.breaks), depth=course.end)
            return trial.worse(sum(gap_cost(1 - depth / self._full) for depth in course.breaks))
        space = 0 if block.opens_section and not trial.depth else block.space
        depth = trial.depth + space + (block.head + block.rest) * grown
        pages = max(0, math.ceil(depth / self._full) - 1)
        depth -= pages * (self._full - WASTE)
        guesses = pages * (_IN_PROSE if block.lines > 0.85 * (block.head + block.rest) else 1)
        return trial._replace(page=trial.page + pages, depth=depth, guesses=trial.guesses + guesses)

    def _turned(self, trial: _Trial, anchor: str, is_asked_for: bool = False) -> _Trial:
        room = self._full - trial.depth
        cost = gap_cost(room / self._full, is_asked_for)
        gaps = (*trial.gaps, (anchor, trial.page)) if cost and anchor else trial.gaps
        if not cost and not is_asked_for:
            # A gap within the limit is still a blemish, and may turn out beyond it.
            limit = self._full * LARGEST_GAP
            risk = trial.chance_of(limit - room) * gap_cost(LARGEST_GAP * 1.15)
            trial = trial.dearer(15 * (room / limit) ** 4 + risk)
        guesses = trial.guesses if trial.chance_of(room) > 0.1 else 0
        turned = trial._replace(page=trial.page + 1, depth=0, gaps=gaps, guesses=guesses)
        return turned.worse(cost)

    def _before_a_fresh_page(self, trial: _Trial, section: Section) -> _Trial:
        """A page that is nearly full may run over, and leave the next one nearly empty."""
        is_asked_for = asks_for_a_page(section)
        risk = trial.chance_of(self._full - trial.depth) * gap_cost(1, is_asked_for)
        trial = trial.dearer(risk if trial.guesses else 0)
        return self._turned(trial, section.anchor, is_asked_for)._replace(guesses=0)

    def _ending_cost(self, trial: _Trial, height: float) -> float:
        """Of a section of this height. One that nearly fills its page may run over by a line."""
        stray = trial.chance_of(trial.depth - LEAST_TAIL) if trial.depth < height * 0.8 else 0
        return STRAY_COST * (stray + trial.chance_of(self._full - trial.depth))

    def _finished(self, trial: _Trial) -> _Trial:
        panel = [each.block for each in self._measured[-1:] if not each.strip.section]
        whole = self._after(trial, panel, 0, "")
        text = trial.depth if whole.page == trial.page else 0
        wasted = trial.chance_of(text - self._full * LEAST_LAST_PAGE) if whole.page else 0
        return whole.worse(WASTED_PAGE_COST * wasted + paper_cost(whole.page + 1))


def _has_a_page(section: Section) -> bool:
    return section.kind == "picture" and section.place not in ("", SPREAD)


def _with_text_before(sections: Sequence[Section], anchor: str) -> Iterator[list[Section]]:
    """With the next section or two brought forward. Games keep their order, as does the rest."""
    at = next(at for at, each in enumerate(sections) if each.anchor == anchor)
    first, is_part = sections[at], isinstance(sections[at], Part)
    run = MAIN if is_part else first.run

    def waits(section: Section) -> bool:
        if section.depth > first.depth or isinstance(section, Part):
            return run == MAIN
        return _has_a_page(section) or section.kind == first.kind == "game"

    def is_free(section: Section) -> bool:
        jumps = isinstance(section, Article) and section.continued_from
        return not (asks_for_a_page(section) or jumps) and section.depth >= first.depth

    if not waits(first) or (is_part and first.depth):
        return
    free = list(takewhile(is_free, sections[at:]))
    passed = list(takewhile(waits, free))
    text = list(takewhile(lambda each: each.run == run and not waits(each), free[len(passed) :]))
    if sum(each.depth == first.depth for each in passed) <= _MOST_PASSED:
        for count in range(1, min(len(text), _MOST_BROUGHT_FORWARD) + 1):
            yield [*sections[:at], *text[:count], *passed, *sections[at + len(passed) + count :]]


def _best_order(search: _Search, sections: Sequence[Section]) -> tuple[Sequence[Section], _Trial]:
    """The editor's, but where a gap can be filled in no other way."""
    order, best, spent, tried = sections, search.best(sections), 0.0, list[str]()
    pictures = {each.anchor for each in sections if _has_a_page(each)}
    while len(tried) < _MOST_GAPS_FILLED:
        # For the front page, only a picture is worth passing.
        gaps = (anchor for anchor, page in best.gaps if page or anchor in pictures)
        if not (anchor := next((each for each in gaps if each not in tried), "")):
            break
        tried.append(anchor)
        cost = spent + (_PASSING_A_PICTURE if anchor in pictures else _PASSING_ANOTHER)
        for more, other in enumerate(list(_with_text_before(order, anchor))):
            if (trial := search.best(other).dearer(cost + 10 * more)) < best:
                order, best, spent = other, trial, cost
    return order, best


def better_makeup(
    sections: Sequence[Section], leaves: Sequence[Leaf], page: Page, now: Makeup
) -> Makeup | None:
    """`leaves` are those that `now` gave. None if no other is likely to be better."""
    search = _Search(leaves, page, now)
    order, best = _best_order(search, sections)
    if best.shown > layout_cost(sections, leaves, page) - _WORTH_A_TRY:
        return None
    return Makeup(
        {anchor: spread for anchor, spread in best.spreads if spread != 1},
        now.usual_leading or search.leading,
        dict(best.maps),
        {anchor: scale for anchor, scale in best.scales if scale != 1},
        [each.anchor for each in order],
    )
