"""Points, as complex numbers, and the SVG path data that joins them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

Ring = tuple[complex, ...]
Edge = tuple[complex, complex]


class Box(NamedTuple):
    middle: complex
    width: float
    height: float

    @classmethod
    def at_origin(cls, width: float, height: float) -> "Box":
        return cls(complex(width, height) / 2, width, height)

    @property
    def top_left(self) -> complex:
        return self.middle - complex(self.width, self.height) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.middle, self.width + by, self.height + by)

    def holds(self, point: complex, margin: float = 0) -> bool:
        offset = point - self.middle
        return (
            abs(offset.real) < self.width / 2 + margin
            and abs(offset.imag) < self.height / 2 + margin
        )

    def meets(self, other: "Box", margin: float = 0) -> bool:
        reach = Box(self.middle, self.width + other.width, self.height + other.height)
        return reach.holds(other.middle, margin)

    def corners(self) -> Ring:
        half = complex(self.width, self.height) / 2
        return tuple(self.middle + at for at in (-half, half.conjugate(), half, -half.conjugate()))

    def edge(self, heading: complex) -> complex:
        """Where a ray from the middle leaves."""
        share = max(abs(heading.real) / self.width, abs(heading.imag) / self.height)
        return self.middle + heading / share / 2


def around(boxes: Iterable[Box]) -> Box:
    corners = [at for box in boxes for at in box.corners()[::2]]
    across, down = sorted(at.real for at in corners), sorted(at.imag for at in corners)
    middle = complex(across[0] + across[-1], down[0] + down[-1]) / 2
    return Box(middle, across[-1] - across[0], down[-1] - down[0])


class BoxIndex:
    """Boxes, filed by the squares that they touch so that those at a point are soon found."""

    _SIDE = 40
    # The largest margin that can be asked for.
    _REACH = 8

    def __init__(self, boxes: Iterable[Box] = ()) -> None:
        self._squares: dict[tuple[int, int], list[Box]] = defaultdict(list)
        for box in boxes:
            self.add(box)

    def _under(self, box: Box) -> Iterator[tuple[int, int]]:
        def span(middle: float, size: float) -> range:
            reach = size / 2 + self._REACH
            return range(
                int((middle - reach) // self._SIDE), int((middle + reach) // self._SIDE) + 1
            )

        return product(span(box.middle.real, box.width), span(box.middle.imag, box.height))

    def add(self, box: Box) -> None:
        for square in self._under(box):
            self._squares[square].append(box)

    def at(self, point: complex, margin: float = 0) -> list[Box]:
        near = self._squares.get((int(point.real // self._SIDE), int(point.imag // self._SIDE)), ())
        return [box for box in near if box.holds(point, margin)]

    def meeting(self, box: Box, margin: float = 0) -> set[Box]:
        near = {each for square in self._under(box) for each in self._squares.get(square, ())}
        return {each for each in near if each.meets(box, margin)}


def curve(start: complex, end: complex, bend: float, step: float) -> list[complex]:
    """`bend` is how far its control point lies off the chord, as a share of the chord."""
    control = (start + end) / 2 + (end - start) * 1j * bend
    count = max(2, round((abs(control - start) + abs(end - control)) / step))
    shares = (index / count for index in range(count + 1))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in shares]


def edges(rings: Iterable[Ring]) -> list[Edge]:
    return [edge for ring in rings for edge in pairwise((*ring, ring[0]))]


def chains(loose: Iterable[Edge]) -> list[Ring]:
    """Edges joined end to start."""
    following = defaultdict(list)
    for start, end in loose:
        following[start].append(end)
    ends = {end for each in following.values() for end in each}
    found = []
    for start in sorted(following, key=ends.__contains__):
        while following[start]:
            chain = [start]
            while following.get(chain[-1]):
                chain.append(following[chain[-1]].pop())
            found.append(tuple(chain))
    return found


def encloses(rings: Iterable[Ring], point: complex) -> bool:
    passed = (
        a.real + (point.imag - a.imag) / (b.imag - a.imag) * (b.real - a.real) > point.real
        for a, b in edges(rings)
        if (a.imag > point.imag) != (b.imag > point.imag)
    )
    return sum(passed) % 2 == 1


def length(shared: Iterable[Edge]) -> float:
    return sum(abs(end - start) for start, end in shared)


def paces(chain: Ring, first: float, step: float) -> Iterator[tuple[complex, complex]]:
    """Evenly spaced points along a line, each with the heading there."""
    due = first
    for start, end in pairwise(chain):
        heading = (end - start) / abs(end - start)
        while due < abs(end - start):
            yield start + heading * due, heading
            due += step
        due -= abs(end - start)


def evenly(
    lines: Iterable[Ring], whole: float, spacing: float
) -> Iterator[tuple[complex, complex]]:
    """The `paces` that divide the `whole` length most nearly at this spacing."""
    step = whole / max(1, round(whole / spacing))
    return (pace for chain in lines for pace in paces(chain, step / 2, step))


def spans(rings: Iterable[Ring], heading: complex, spacing: float) -> Iterator[Edge]:
    """The parts of evenly spaced lines that lie inside. `heading` is 1 long."""
    crossings = defaultdict(list)
    for edge in edges(rings):
        low, high = sorted((point / heading for point in edge), key=lambda point: point.imag)
        for row in range(math.ceil(low.imag / spacing), math.ceil(high.imag / spacing)):
            share = (row * spacing - low.imag) / (high - low).imag
            crossings[row].append(low + (high - low) * share)
    for points in crossings.values():
        points.sort(key=lambda point: point.real)
        for start, end in zip(points[::2], points[1::2], strict=True):
            yield start * heading, end * heading


def pair(point: complex) -> str:
    return f"{round(point.real, 1) + 0:g} {round(point.imag, 1) + 0:g}"


def line(points: Sequence[complex]) -> str:
    # Rounded first, so that the errors of relative steps do not add up.
    points = [complex(round(point.real, 1), round(point.imag, 1)) for point in points]
    steps = " ".join(pair(end - start) for start, end in pairwise(points))
    return f"M{pair(points[0])}l{steps}".replace(" -", "-")


def polygon(points: Sequence[complex]) -> str:
    return f"{line(points)}z"


def circle(middle: complex, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{pair(middle - radius)}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def rectangle(box: Box) -> str:
    return f"M{pair(box.top_left)}h{box.width:.0f}v{box.height:.0f}h{-box.width:.0f}z"


def rounded(box: Box, radius: float) -> str:
    across, down = round(box.width - 2 * radius, 1), round(box.height - 2 * radius, 1)
    start = box.middle - complex(across, box.height) / 2
    sides = zip(
        "hvhv", (across, down, -across, -down), (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j), strict=True
    )
    arc = f"a{radius:g} {radius:g} 0 0 1 "
    steps = "".join(f"{way}{size + 0:g}{arc}{pair(turn * radius)}" for way, size, turn in sides)
    return f"M{pair(start)}{steps}z"


def cross(middle: complex, arm: complex) -> str:
    return "".join(line([middle - each, middle + each]) for each in (arm, arm * 1j))
