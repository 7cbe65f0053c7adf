"""A ruleset's regions: a string of beads along the edge of one, or else a list of its spaces."""

from collections.abc import Container, Iterable, Iterator

from zine.blocks.geography import Geography
from zine.maps.canvas import BLACK, WHITE, Canvas
from zine.maps.drawing import Drawing
from zine.maps.geometry import chains, circle, length, line, paces
from zine.maps.ground import Sample
from zine.maps.palette import Palette
from zine.maps.sizes import HAIRLINE

_SPACING = 12


def _draw_beads(canvas: Canvas, beads: Iterable[complex]) -> None:
    canvas.paint((circle(at, 3.4) for at in beads), WHITE, BLACK, 1.8)


class Frontiers:
    def __init__(self, drawing: Drawing, board: Geography) -> None:
        lands = {each.code: each.regions for each in board.spaces if each.land}
        self._beads: dict[str, list[complex]] = {}
        for region, caption in drawing.frontiers.items():
            for (one, other), shared in drawing.borders.items():
                if {one, other} <= lands.keys() and (region in lands[one]) != (
                    region in lands[other]
                ):
                    step = length(shared) / max(1, round(length(shared) / _SPACING))
                    beads = (
                        at for chain in chains(shared) for at, _ in paces(chain, step / 2, step)
                    )
                    self._beads.setdefault(caption, []).extend(beads)

    def draw(self, canvas: Canvas) -> None:
        _draw_beads(canvas, (at for beads in self._beads.values() for at in beads))

    def samples(self) -> Iterator[Sample]:
        def draw(canvas: Canvas, left: complex, _: Palette) -> None:
            canvas.paint([line([left, left + 3 * _SPACING])], stroke=BLACK, width=HAIRLINE)
            _draw_beads(canvas, (left + (n + 0.5) * _SPACING for n in range(3)))

        return ((caption, 3 * _SPACING, draw) for caption in self._beads)


def region_notes(board: Geography, drawn: Container[str] = ()) -> Iterator[str]:
    for region in sorted({name for each in board.spaces for name in each.regions}):
        if region not in drawn:
            names = sorted(
                (each.short for each in board.spaces if region in each.regions), key=str.lower
            )
            yield f"{region[0].upper()}{region[1:]}: {', '.join(names)}."
