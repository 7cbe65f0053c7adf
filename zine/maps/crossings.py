"""Mountains, passes and rivers, drawn along whichever borders the board gives them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from zine.blocks.geography import Border
from zine.diplomacy.board import ARMY
from zine.maps.base_map import Sample
from zine.maps.canvas import Canvas
from zine.maps.drawing import Drawing
from zine.maps.geometry import (
    Box,
    Ring,
    chains,
    circle,
    curve,
    evenly,
    length,
    line,
    paces,
    polygon,
)
from zine.maps.style import BLACK, HAIRLINE, HEAVY, SMALL_PRINT, WHITE

MOUNTAINS, RIVER = "mountains", "river"

_PEAK_SPACING = 11.5
# How far the peaks keep from the middle of a pass.
_OPENING = 21


class _Peak(NamedTuple):
    at: complex
    size: float

    def shape(self, *corners: complex) -> str:
        return polygon([self.at + corner * self.size for corner in corners])


class _Pass(NamedTuple):
    """`heading` is that of the range."""

    name: str
    at: complex
    heading: complex

    @property
    def sign(self) -> str:
        """Its number, or else its initial."""
        return "".join(filter(str.isdigit, self.name)) or self.name[0].upper()


def crossing_shown(border: Border) -> str:
    """Mountains must stop armies and the rest admit them, or the drawing would mislead."""
    if len(border.crossings) != 1 or border.one_way or border.closed_in:
        return ""
    [name] = border.crossings
    return name if (name == MOUNTAINS) != (ARMY in border.ways) else ""


def _peaks(chain: Ring) -> Iterator[_Peak]:
    whole = length(pairwise(chain))
    chance = Random(round(whole))
    for index, (at, heading) in enumerate(evenly([chain], whole, _PEAK_SPACING)):
        # A range that runs north and south is staggered, or each peak would hide the last.
        aside = (-1) ** index * (1.5 + 3 * abs(heading.imag))
        yield _Peak(at + aside * heading * 1j, chance.uniform(0.85, 1.2))


def _draw_peaks(canvas: Canvas, peaks: Iterable[_Peak]) -> None:
    """The nearer overlap the farther. Those that do not touch are drawn together."""
    layers, done = defaultdict(list), list[tuple[complex, int]]()
    for peak in sorted(peaks, key=lambda each: each.at.imag):
        layer = max((under + 1 for at, under in done if abs(at - peak.at) < 21), default=0)
        layers[layer].append(peak)
        done.append((peak.at, layer))
    for layer in sorted(layers):
        outlines = (each.shape(-10 + 6j, -11j, 10 + 6j) for each in layers[layer])
        canvas.paint(outlines, canvas.palette.land, BLACK, 1.4)
        canvas.paint(
            (each.shape(-11j, 10 + 6j, 2 + 6j, -1.5 - 2j) for each in layers[layer]), BLACK
        )


def _draw_passes(canvas: Canvas, passes: Sequence[_Pass], paper: str) -> None:
    canvas.paint((circle(each.at, 13) for each in passes), paper)
    walls = (
        line(curve(at + side * (15 - 12j), at + side * (15 + 12j), 0.36, 4))
        for _, at, heading in passes
        for side in (heading, -heading)
    )
    canvas.paint(walls, stroke=BLACK, width=3)
    canvas.write(((each.sign, each.at) for each in passes), HEAVY, SMALL_PRINT)


def _draw_rivers(canvas: Canvas, rivers: Sequence[Ring]) -> None:
    canvas.paint(map(line, rivers), stroke=BLACK, width=4 + 2 * HAIRLINE)
    canvas.paint(map(line, rivers), stroke=canvas.palette.sea, width=4)


class Crossings:
    def __init__(self, drawing: Drawing, crossings: Mapping[tuple[str, str], str]) -> None:
        self._ranges, self._rivers, self._passes = list[Ring](), list[Ring](), list[_Pass]()
        self._closed = MOUNTAINS in crossings.values()
        for pair, name in crossings.items():
            stretches = chains(drawing.borders[pair])
            (self._rivers if name == RIVER else self._ranges).extend(stretches)
            if name not in (MOUNTAINS, RIVER):
                longest = max(stretches, key=len)
                whole = length(pairwise(longest))
                at, _ = next(paces(longest, whole / 2, whole))
                chord = longest[-1] - longest[0] or 1
                self._passes.append(_Pass(name, at, chord / abs(chord)))
        self._peaks = [
            peak
            for chain in self._ranges
            for peak in _peaks(chain)
            if all(abs(peak.at - each.at) > _OPENING for each in self._passes)
        ]
        self.signs = [Box(each.at, 22, 22) for each in self._passes]

    def draw(self, canvas: Canvas) -> None:
        _draw_rivers(canvas, self._rivers)
        canvas.paint(map(line, self._ranges), stroke=BLACK, width=2.6)
        _draw_peaks(canvas, self._peaks)
        _draw_passes(canvas, self._passes, canvas.palette.land)

    def samples(self) -> Iterator[Sample]:
        def mountains(canvas: Canvas, left: complex) -> None:
            peaks = (_Peak(left + step, 1) for step in (10 + 3j, 21 + 1j, 32 + 3j))
            _draw_peaks(canvas, peaks)

        def river(canvas: Canvas, left: complex) -> None:
            _draw_rivers(canvas, [tuple(curve(left + 3, left + 33, 0.2, 4))])

        def gap(name: str, canvas: Canvas, left: complex) -> None:
            _draw_passes(canvas, [_Pass(name, left + 17, 1)], WHITE)

        if self._closed:
            yield Sample(MOUNTAINS, 42, mountains)
        if self._rivers:
            yield Sample(RIVER, 36, river)
        numbered = sorted(each.name for each in self._passes if each.sign.isdigit())
        if numbered:
            yield Sample("pass and its number", 34, partial(gap, numbered[0]))
        for name in sorted({each.name for each in self._passes} - {*numbered}):
            yield Sample(name, 34, partial(gap, name))
