"""Where each arrow runs: the gentlest curve that keeps clear of names, units and other arrows."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from zine.diplomacy.board import province_of
from zine.rulesets.standard.diagram import Action, Arrow, Diagram
from zine.typeset.maps.drawing import Drawing
from zine.typeset.maps.geometry import Box
from zine.typeset.maps.sizes import SMALL, UNIT

# How far a curve's control point lies off its chord, as a share of the chord.
_BENDS = (0.1, -0.1, 0.25, -0.25, 0.42, -0.42, 0.62, -0.62, 0.85, -0.85)
_STEP = 3
# The points of an arrow that is long enough to show its head and its kind of line.
_ENOUGH = 9


class Route(NamedTuple):
    arrow: Arrow
    points: list[complex]


def _curve(start: complex, end: complex, bend: float) -> list[complex]:
    control = (start + end) / 2 + (end - start) * 1j * bend
    count = max(2, round((abs(control - start) + abs(end - control)) / _STEP))
    shares = (index / count for index in range(count + 1))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in shares]


def _cell(point: complex) -> tuple[int, int]:
    return round(point.real / 4), round(point.imag / 4)


class _Router:
    def __init__(self, drawing: Drawing, diagram: Diagram, fixtures: Sequence[Box]) -> None:
        self._drawing = drawing
        width, height = UNIT
        self._standing = {
            piece.place: Box(drawing.units[piece.place], width - 4, height)
            for piece in diagram.units
        }
        self._leaving = {
            piece.place: Box(drawing.beside[piece.place], width * SMALL - 4, height * SMALL)
            for piece in (*diagram.dislodged, *diagram.lost)
        }
        # The cost of passing through each cell of a coarse grid.
        self._costs: dict[tuple[int, int], float] = {}
        for box in (*fixtures, *self._standing.values(), *self._leaving.values()):
            self._occupy(box, 3)

    def _occupy(self, box: Box, cost: float) -> None:
        half = complex(box.width, box.height) / 2
        (left, top), (right, bottom) = _cell(box.middle - half), _cell(box.middle + half)
        for x in range(left, right + 1):
            for y in range(top, bottom + 1):
                self._costs[x, y] = max(cost, self._costs.get((x, y), 0))

    def spot(self, place: str, dislodged: bool = False) -> Box:
        """The unit drawn at a place, or the bare point where one would stand."""
        if dislodged and place in self._leaving:
            return self._leaving[place]
        return self._standing.get(place, Box(self._drawing.units[place], 0, 0))

    def contested(self, place: str) -> Box:
        """What a failed move stops short of: the unit in that province, on whichever coast."""
        for other, box in self._standing.items():
            if province_of(other) == province_of(place):
                return box
        return Box(self._drawing.units[place], 10, 10)

    def join(self, start: Box, end: Box) -> list[complex]:
        def candidate(bend: float) -> tuple[float, list[complex]]:
            whole = _curve(start.middle, end.middle, bend)
            points = [at for at in whole if not (start.holds(at, 1.5) or end.holds(at, 2.5))]
            cost = sum(self._costs.get(_cell(at), 0) for at in points[1:-1])
            cost += abs(bend) * (4 + len(whole) / 3) + 4 * max(0, _ENOUGH - len(points))
            return cost, points if points[1:] else whole

        _, points = min(map(candidate, _BENDS), key=lambda each: each[0])
        for point in points:
            self._occupy(Box(point, 7, 7), 1)
        return points


def routes(drawing: Drawing, diagram: Diagram, fixtures: Sequence[Box]) -> list[Route]:
    router = _Router(drawing, diagram, fixtures)
    found = []
    # What a support points at, by the place where its unit began.
    targets = {}
    for arrow in sorted(diagram.arrows, key=lambda arrow: arrow.action is Action.SUPPORT):
        start = router.spot(arrow.start, arrow.dislodged)
        if arrow.action is Action.SUPPORT:
            points = router.join(start, targets.get(arrow.end) or router.spot(arrow.end))
        else:
            end = router.contested(arrow.end) if arrow.failed else router.spot(arrow.end)
            stops = [start, *map(router.spot, arrow.via), end]
            legs = [router.join(*leg) for leg in pairwise(stops)]
            points = [point for leg in legs for point in leg]
            if arrow.action is Action.MOVE:
                targets[arrow.start] = Box(legs[-1][len(legs[-1]) * 2 // 5], 0, 0)
        found.append(Route(arrow, points))
    return found
