"""Counters for what shares a province with the units. Their pointed ends set them apart."""

from collections.abc import Sequence
from typing import NamedTuple

from zine.maps.canvas import BLACK, WHITE, Canvas
from zine.maps.geometry import polygon
from zine.maps.sizes import ITALIC, SMALL_PRINT
from zine.typeset.measure import width_in_ems

COUNTER_HEIGHT = 21
_POINT = 6


class Counter(NamedTuple):
    sign: str
    at: complex

    def shape(self) -> str:
        tip = counter_width(self.sign) / 2
        shoulder = complex(tip - _POINT, COUNTER_HEIGHT / 2 - 0.5)
        half = (shoulder.conjugate(), tip, shoulder)
        return polygon([self.at + side * corner for side in (1, -1) for corner in half])


def counter_width(sign: str) -> float:
    return width_in_ems(sign, ITALIC.file) * SMALL_PRINT + 2 * _POINT + 2


def draw_counters(canvas: Canvas, counters: Sequence[Counter]) -> None:
    shapes = [each.shape() for each in counters]
    canvas.paint(shapes, WHITE, WHITE, 5)
    canvas.paint(shapes, WHITE, BLACK, 2)
    canvas.write(((each.sign, each.at - 0.5 - 0.5j) for each in counters), ITALIC, SMALL_PRINT)
