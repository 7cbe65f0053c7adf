"""What joins a transit diagram's boxes: a tab for each coast, and a line for each border."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby
from statistics import median
from typing import NamedTuple

from zine.blocks.geography import Geography
from zine.diplomacy.board import province_of
from zine.maps.border_lines import Bundle, Line, bundles, numbered, place_words
from zine.maps.geometry import Box, BoxIndex, around, curve
from zine.maps.style import small_width

STUB_ROW = 20

_TAB = (24, 17)
_BENDS = (0, *(side * bend for bend in (0.12, 0.22, 0.34, 0.48, 0.64, 0.85) for side in (1, -1)))
_STEP = 5
# As multiples of the usual length: the longest line, the longest that may cross several others,
# and the longest to an off-board space.
_LONGEST = 9
_LONGEST_CROSSING = 4
_LONGEST_OFF_BOARD = 2.2
# These bound the work on a hopeless tangle, whose surplus borders are then listed in words.
_MOST_POINTS = 600_000
_MOST_STUBS = 200


class Stub(NamedTuple):
    """A short line from a place to a label, which names the far ends of its `bundles`."""

    place: str
    bundles: tuple[Bundle, ...]
    rows: tuple[str, ...]
    label: Box
    line: Line


class Network:
    """Every border is in `lines`, in `stubs` at both its ends, or else in `unplaced`."""

    def __init__(self, board: Geography, boxes: Mapping[str, Box]) -> None:
        self.boxes = boxes
        self.names = {space.code: space.short for space in board.spaces}
        self.bundles = bundles(board.borders)
        self.numbers = numbered(self.bundles)
        self.tabs: dict[str, Box] = {}
        self.lines: list[Line] = []
        self.stubs: list[Stub] = []
        # How many short borders could find no way through.
        self.blocked = 0
        self._taken, self._ink = BoxIndex(boxes.values()), BoxIndex()
        self._extent = around(boxes.values())
        self._bends: dict[frozenset[str], list[float]] = defaultdict(list)
        for space in board.spaces:
            for coast in space.coasts:
                self._add_tab(f"{space.code}/{coast}")
        off = {space.code for space in board.spaces if space.off_board}
        usual = median([*map(self._length, self.bundles)] or [0])
        far, self._points_tried = [], 0
        for bundle in sorted(self.bundles, key=self._length):
            longest = _LONGEST_OFF_BOARD if off & {*map(province_of, bundle[:2])} else _LONGEST
            length = self._length(bundle) / usual
            if length > longest or not self._add_line(bundle, length > _LONGEST_CROSSING):
                far.append(bundle)
                self.blocked += length <= min(longest, _LONGEST_CROSSING)
        self.unplaced = far[_MOST_STUBS:]
        self._add_stubs(far[:_MOST_STUBS])

    def move(self, step: complex) -> None:
        def box(old: Box) -> Box:
            return old._replace(middle=old.middle + step)

        def line(old: Line) -> Line:
            return old._replace(points=[at + step for at in old.points])

        self.boxes = {code: box(each) for code, each in self.boxes.items()}
        self.tabs = {place: box(each) for place, each in self.tabs.items()}
        self.lines = [*map(line, self.lines)]
        self.stubs = [s._replace(label=box(s.label), line=line(s.line)) for s in self.stubs]

    def _end(self, place: str) -> Box:
        return self.tabs.get(place) or self.boxes[province_of(place)]

    def _length(self, bundle: Bundle) -> float:
        return abs(self._end(bundle.start).middle - self._end(bundle.end).middle)

    def _add_tab(self, place: str) -> None:
        """On the side that faces its neighbours, and out of the way of the box's other lines."""
        code = province_of(place)
        box, near, others = self.boxes[code], list[complex](), list[complex]()
        for bundle in self.bundles:
            for here, there in (bundle[:2], bundle[1::-1]):
                if here in (place, code):
                    (near if here == place else others).append(self._end(there).middle)
        across, down = (box.width + _TAB[0]) / 2 - 1, (box.height + _TAB[1]) / 2 - 1
        along = (box.width - _TAB[0]) / 2 - 1
        slots = [complex(x, side * down) for side in (-1, 1) for x in (0, -along, along)]
        slots += [complex(side * across, y) for side in (-1, 1) for y in (0, -14, 14)]

        def cost(tab: Box) -> float:
            hidden = sum(box.holds(at, 2) for far in near for at in curve(tab.middle, far, 0, 9))
            crossed = sum(tab.holds(at, 3) for far in others for at in curve(box.middle, far, 0, 9))
            covered = len(self._taken.meeting(tab, 0) - {box})
            crowded = 9 * covered + len(self._taken.meeting(tab, 8))
            distance = sum(abs(tab.middle - far) for far in near)
            return distance + 45 * hidden + 9 * crossed + 60 * crowded

        self.tabs[place] = min((Box(box.middle + slot, *_TAB) for slot in slots), key=cost)
        self._taken.add(self.tabs[place])

    def _add_line(self, bundle: Bundle, long: bool) -> bool:
        if self._points_tried > _MOST_POINTS:
            return False
        start, end = self._end(bundle.start), self._end(bundle.end)
        # A tab's line must hug its own box to get round it.
        own = {self.boxes[province_of(place)] for place in bundle[:2]}
        own |= {tab for place, tab in self.tabs.items() if self.boxes[province_of(place)] in own}
        bends = self._bends[frozenset(bundle[:2])]
        side = 1 if bundle.start < bundle.end else -1
        # Enough for each sign on it, and to keep two lines between the same boxes apart.
        signs = bool(bundle.terms) + bundle.one_way
        apart = 44 / max(self._length(bundle), 60)
        for margin in (6, 2):
            for bend in _BENDS:
                if any(abs(bend * side - other) < apart for other in bends):
                    continue
                points = curve(start.middle, end.middle, bend, _STEP)
                self._points_tried += len(points)
                shown = [n for n, at in enumerate(points) if not (start.holds(at) or end.holds(at))]
                if len(shown) >= 2 + 3 * signs and not any(
                    box not in own or (box not in (start, end) and box.holds(points[n], 1.5))
                    for n in shown
                    for box in self._taken.at(points[n], margin)
                ):
                    if long and self._crossings([points[n] for n in shown][8:-8]) > 4:
                        continue
                    bends.append(bend * side)
                    # A little longer at each end, where its boxes will cover it.
                    points = points[max(shown[0] - 2, 0) : shown[-1] + 3]
                    self._keep(Line(bundle, points, self.numbers[bundle.terms]))
                    return True
        return False

    def _crossings(self, points: list[complex]) -> int:
        return sum(inked for inked, _ in groupby(bool(self._ink.at(at, 3)) for at in points))

    def _keep(self, line: Line) -> None:
        self.lines.append(line)
        for at in line.points[::2]:
            self._ink.add(Box(at, 4, 4))

    def _add_stubs(self, far: list[Bundle]) -> None:
        groups = defaultdict(list)
        for bundle in far:
            for place in bundle[:2]:
                leaves = bundle.one_way and place == bundle.start
                groups[place, bundle.ways, bundle.one_way, leaves, bundle.terms].append(bundle)
        for (place, *_), group in groups.items():
            if choices := list(self._stubs(place, tuple(group))):
                _, stub = min(choices, key=lambda each: each[0])
                self.stubs.append(stub)
                self._taken.add(stub.label)
                for at in stub.line.points:
                    self._ink.add(Box(at, 6, 6))
            else:
                self.unplaced += [each for each in group if each not in self.unplaced]

    def _stubs(self, place: str, group: tuple[Bundle, ...]) -> Iterator[tuple[float, Stub]]:
        """Each way to draw it that covers no box, with its cost."""
        first, box = group[0], self._end(place)
        ends = [each.end if each.start == place else each.start for each in group]
        names = sorted(place_words(end, self.names) for end in ends)
        rows = tuple(" ".join(names[n : n + 2]) for n in range(0, len(names), 2))
        size = Box(0, max(map(small_width, rows)) + 8, STUB_ROW * len(rows) + 2)
        shortest = 26 + 20 * (bool(first.terms) + first.one_way)
        for reach in (shortest, shortest + 22, shortest + 50):
            for turn in range(24):
                heading = cmath.rect(1, turn * math.tau / 24)
                start = box.edge(heading)
                tip = start + reach * heading
                label = size._replace(middle=tip + size.edge(heading))
                points = curve(start - 5 * heading, tip, 0, _STEP)
                if self._taken.meeting(label, 7) or any(
                    each != box for at in points[2:] for each in self._taken.at(at, 2)
                ):
                    continue
                crossed = sum(bool(self._ink.at(at, 3)) for at in points[1:])
                # A label must not hide a line.
                if not self._ink.meeting(label, 1):
                    if first.one_way and first.end == place:
                        points.reverse()
                    line = Line(first, points, self.numbers[first.terms])
                    grown = around([self._extent, label])
                    paper = grown.width + grown.height - self._extent.width - self._extent.height
                    cost = reach + 14 * crossed + 3 * (turn % 6 != 0) + paper / 2
                    yield cost, Stub(place, group, rows, label, line)
