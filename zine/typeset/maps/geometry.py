"""Points, as complex numbers, and the SVG path data that joins them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple


class Box(NamedTuple):
    middle: complex
    width: float
    height: float

    def holds(self, point: complex, margin: float = 0) -> bool:
        offset = point - self.middle
        return (
            abs(offset.real) < self.width / 2 + margin
            and abs(offset.imag) < self.height / 2 + margin
        )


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
    corner = box.middle - complex(box.width, box.height) / 2
    return f"M{pair(corner)}h{box.width:.0f}v{box.height:.0f}h{-box.width:.0f}z"


def cross(middle: complex, arm: complex) -> str:
    return "".join(line([middle - each, middle + each]) for each in (arm, arm * 1j))
