"""Routes arrows and draws them. The line says what was ordered, and its end what came of it.

Each takes the gentlest curve that keeps clear of names, units and other arrows.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from zine.blocks.diagram import Action, Arrow
from zine.diplomacy.board import province_of
from zine.maps.base_map import BaseMap
from zine.maps.canvas import Canvas
from zine.maps.geometry import Box, circle, cross, curve, line, polygon
from zine.maps.style import WHITE

# How far a curve's control point lies off its chord, as a share of the chord.
_BENDS = (0.1, -0.1, 0.3, -0.3, 0.55, -0.55, 0.85, -0.85)
_STEP = 3
_CELL = 4
# The space left before a unit by an arrowhead, and by a bar or a ring.
_GAP = 3
_WIDE_GAP = 6.5
# The points of an arrow that is long enough to show its head and its kind of line.
_ENOUGH = 9
# The cost of each point that lies on a name or unit, and of each on another arrow.
_OBSTACLE = 5
_CROSSING = 1.5
# Of each on a diagram's line, where a support's dots are the more easily lost.
_TRACK = 0.25
_TRACK_UNDER_DOTS = 1.5

_HEAD = 13
# Each kind of line's width and dashes.
_PENS = {
    "move": (3.2, ""),
    "convoy": (5.4, ""),
    "support": (3.6, "0.01 6"),
    "retreat": (2.6, "4 5.5"),
    "mark": (2.6, ""),
}


class Route(NamedTuple):
    arrow: Arrow
    points: list[complex]


class _End(NamedTuple):
    """A unit or a bare point, and the name of its province, at which an arrow may stop instead."""

    box: Box
    name: Box | None = None

    def aims(self) -> Iterator[complex]:
        """A unit's sides as well as its middle, so that an arrow can get round its name."""
        reach = self.box.width / 2
        yield self.box.middle
        if reach and self.name:
            yield from (self.box.middle - reach, self.box.middle + reach)

    def distance(self, point: complex) -> float:
        return max(0, abs(point - self.box.middle) - self.box.width / 2 - _WIDE_GAP)

    def cleared(self, points: list[complex], margin: float) -> list[complex]:
        """The points left once those leading out of this end are dropped."""
        near = [self.box, self.name] if self.name and self.box.width else [self.box]
        for index, point in enumerate(points):
            if not any(box.holds(point, margin) for box in near):
                return points[index:]
        return []


def _cell(point: complex) -> tuple[int, int]:
    return round(point.real / _CELL), round(point.imag / _CELL)


class Router:
    """Units are by place, and `stacked` is what else stands by them."""

    def __init__(
        self,
        base_map: BaseMap,
        standing: Mapping[str, Box],
        leaving: Mapping[str, Box],
        stacked: Sequence[Box],
    ) -> None:
        self._base_map, self._standing, self._leaving = base_map, standing, leaving
        self._sheet = base_map.whole
        self._costs: dict[tuple[int, int], float] = {}
        self._occupy((label.box for label in base_map.labels.values()), _OBSTACLE)
        self._occupy((*standing.values(), *leaving.values()), _OBSTACLE)
        self._occupy((*base_map.obstacles, *stacked), _OBSTACLE)
        self._tracks = {_cell(at + step) for at in base_map.tracks for step in (-3, 3, -3j, 3j)}
        self._track_cost = _TRACK

    def _occupy(self, boxes: Iterable[Box], cost: float) -> None:
        for box in boxes:
            (left, top), (right, bottom) = map(_cell, box.corners()[::2])
            for cell in product(range(left, right + 1), range(top, bottom + 1)):
                self._costs.setdefault(cell, cost)

    def _at(self, place: str, dislodged: bool = False) -> _End:
        """The unit drawn at a place, or the bare point where one would stand."""
        if dislodged and place in self._leaving:
            return _End(self._leaving[place])
        box = self._standing.get(place, Box(self._base_map.units[place], 0, 0))
        return _End(box, self._base_map.labels[province_of(place)].box)

    def _short_of(self, place: str) -> _End:
        """What stops a failed move: the unit in that province on whichever coast, or a gap."""
        for other in self._standing:
            if province_of(other) == province_of(place):
                return self._at(other)
        return self._at(place)._replace(box=Box(self._base_map.units[place], 20, 20))

    def _gate(self, arrow: Arrow) -> Sequence[complex]:
        """Points along the border that an arrow should cross."""
        one, other = sorted(map(province_of, (arrow.start, arrow.end)))
        return self._base_map.gates.get((one, other), ())

    def _cost(self, points: list[complex], start: _End, end: _End) -> float:
        cells = list(map(_cell, points))
        costs = [self._costs.get(cell, 0) for cell in cells]
        return (
            sum(costs[1:])
            + self._track_cost * sum(cell in self._tracks for cell in cells)
            # Nothing may hide the head.
            + 2 * sum(costs[-4:])
            + 50 * sum(not self._sheet.holds(at, -6) for at in points[::4])
            + 5 * max(0, _ENOUGH - len(points))
            + (start.distance(points[0]) + end.distance(points[-1])) / 4
        )

    def _join(self, start: _End, end: _End, gate: Sequence[complex], gap: float) -> list[complex]:
        def twist(shape: tuple[complex, complex, float]) -> float:
            first, last, bend = shape
            off_centre = abs(first - start.box.middle) + 2 * abs(last - end.box.middle)
            return abs(bend) * (4 + abs(last - first) / 9) + off_centre / 8

        least, best = math.inf, [start.box.middle, end.box.middle]
        for shape in sorted(product(start.aims(), end.aims(), _BENDS), key=twist):
            # Plainest first, so the search can stop once twist alone costs too much.
            if (cost := twist(shape)) > least:
                break
            whole = curve(*shape, _STEP)
            points = end.cleared(start.cleared(whole, 2)[::-1], gap)[::-1]
            if points[1:] and (cost := cost + self._cost(points, start, end)) < least:
                detour = min((abs(at - post) for at in whole[::5] for post in gate), default=0)
                cost += max(0, detour - 25) / 2
                if cost < least:
                    least, best = cost, points
        self._occupy((Box(point, 9, 9) for point in best), _CROSSING)
        return best

    def _cross(
        self, start: _End, end: _End, step: tuple[str, str], gate: Sequence[complex], gap: float
    ) -> list[list[complex]]:
        """One stroke, or two where the border is a pair of stubs: out by one, in by the other."""
        one, other = map(province_of, step)
        stubs = self._base_map.stubs
        if (one, other) not in stubs:
            return [self._join(start, end, gate, gap)]
        return [
            self._join(start, _End(stubs[one, other]), (), _GAP),
            self._join(_End(stubs[other, one]), end, (), gap),
        ]

    def _clearest(self, points: list[complex]) -> complex:
        """The point of a move that its supports join: near its middle, and on no name."""
        middle = len(points) * 2 // 5
        order = sorted(range(len(points)), key=lambda index: abs(index - middle))
        return min((points[index] for index in order), key=lambda at: self._costs[_cell(at)])

    def _travel(self, arrow: Arrow) -> tuple[list[list[complex]], list[complex]]:
        """A move or retreat, in several strokes if it goes by stubs; and its last leg."""
        start = self._at(arrow.start, arrow.dislodged)
        end = self._short_of(arrow.end) if arrow.failed else self._at(arrow.end)
        stops = [start, *(_End(self._at(sea).box) for sea in arrow.via), end]
        places = [arrow.start, *arrow.via, arrow.end]
        gate = [] if arrow.via else self._gate(arrow)
        gap = _WIDE_GAP if arrow.failed else _GAP
        strokes: list[list[complex]] = [[]]
        for (first, last), step in zip(pairwise(stops), pairwise(places), strict=True):
            leg, *beyond = self._cross(first, last, step, gate, gap)
            if points := strokes[-1]:
                # A convoy runs on under each of its fleets.
                points += curve(points[-1], first.box.middle, 0, _STEP)[1:]
                points += curve(first.box.middle, leg[0], 0, _STEP)[1:-1]
            points += leg
            strokes += map(list, beyond)
        return strokes, [leg, *beyond][-1]

    def routes(self, arrows: Sequence[Arrow]) -> list[Route]:
        found = []
        # What a support points at and where that goes, by where the supported unit began.
        targets: dict[str, tuple[_End, str]] = {}
        # A piece may support a unit in its own place, which leaves an arrow nowhere to go.
        arrows = [arrow for arrow in arrows if arrow.start != arrow.end]
        for arrow in sorted(arrows, key=lambda arrow: arrow.action is Action.SUPPORT):
            start = self._at(arrow.start, arrow.dislodged)
            self._track_cost = _TRACK_UNDER_DOTS if arrow.action is Action.SUPPORT else _TRACK
            if arrow.action is Action.SUPPORT and arrow.end in targets:
                end, goal = targets[arrow.end]
                strokes = self._cross(start, end, (arrow.start, goal), (), 0)
            elif arrow.action is Action.SUPPORT:
                end, step = self._at(arrow.end, arrow.to_dislodged), (arrow.start, arrow.end)
                strokes = self._cross(start, end, step, self._gate(arrow), _WIDE_GAP)
            else:
                strokes, leg = self._travel(arrow)
                if arrow.action is Action.MOVE:
                    targets[arrow.start] = _End(Box(self._clearest(leg), 0, 0)), arrow.end
            found += [Route(arrow, points) for points in strokes]
        return found


def _parts(route: Route) -> dict[str, str]:
    """An arrow's paths, by the pen that draws each."""
    arrow, points = route
    tip = points[-1]
    shaft = [point for point in points if abs(point - tip) > _HEAD - 3] or points[:1]
    heading = (tip - shaft[-1]) / abs(tip - shaft[-1])
    pen = "convoy" if arrow.via else arrow.action.value
    if arrow.action is Action.SUPPORT:
        parts = {pen: _stroke(points), "ring": circle(tip, 4.2)}
        if arrow.failed:
            middle = len(points) * 2 // 5
            # A gap in the dots keeps the cross distinct.
            parts[pen] = _stroke(points[: max(middle - 2, 1)]) + _stroke(
                points[middle + 3 :] or [tip]
            )
            parts["mark"] = cross(points[middle], heading * (5.5 + 5.5j))
        return parts
    if arrow.failed:
        return {pen: _stroke(points), "mark": line([tip - heading * 7.5j, tip + heading * 7.5j])}
    base = tip - heading * _HEAD
    head = [tip, base + heading * 6.5j, base + heading * 2, base - heading * 6.5j]
    return {pen: _stroke(shaft), "head": polygon(head)}


def _stroke(points: Sequence[complex]) -> str:
    return line([*points[:-1:4], points[-1]] if points[1:] else [*points, *points])


def draw_arrows(canvas: Canvas, routes: Sequence[Route], edged: bool = True) -> None:
    inks: dict[str, dict[str, str]] = defaultdict(lambda: defaultdict(str))
    for route in routes:
        for pen, path in _parts(route).items():
            inks[canvas.palette.ink(route.arrow.power)][pen] += path
    # A white edge lifts arrows off the borders that they cross.
    if edged:
        canvas.paint((path for pens in inks.values() for path in pens.values()), "none", WHITE, 7)
    for ink, pens in inks.items():
        for pen, (width, dashes) in _PENS.items():
            canvas.paint([pens[pen]], stroke=ink, width=width, dashes=dashes)
            if pen == "convoy":
                canvas.paint([pens[pen]], stroke=WHITE, width=1.8)
        canvas.paint([pens["head"]], ink)
    for ink, pens in inks.items():
        canvas.paint([pens["ring"]], WHITE, ink, 1.8)
