"""Draws arrows: the line says what was ordered, and its end what came of it."""

from collections import defaultdict
from collections.abc import Sequence

from zine.blocks.diagram import Action
from zine.maps.canvas import WHITE, Canvas
from zine.maps.geometry import circle, cross, line, polygon
from zine.maps.palette import Palette
from zine.maps.routes import Route

_HEAD = 13
# Each kind of line's width and dashes.
_PENS = {
    "move": (3.2, ""),
    "convoy": (5.4, ""),
    "support": (3.6, "0.01 6"),
    "retreat": (2.6, "4 5.5"),
    "mark": (2.6, ""),
}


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


def draw_arrows(
    canvas: Canvas, routes: Sequence[Route], palette: Palette, edged: bool = True
) -> None:
    inks: dict[str, dict[str, str]] = defaultdict(lambda: defaultdict(str))
    for route in routes:
        for pen, path in _parts(route).items():
            inks[palette.ink(route.arrow.power)][pen] += path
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
