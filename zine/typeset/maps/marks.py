"""Everything that stands on a sheet, each where it is to be drawn."""

from dataclasses import dataclass

from zine.rulesets.standard.diagram import Diagram, Piece
from zine.typeset.maps.drawing import Drawing
from zine.typeset.maps.geometry import Box
from zine.typeset.maps.routes import Route, routes
from zine.typeset.maps.sizes import CENTRE_RADIUS
from zine.typeset.maps.terrain import label_boxes


@dataclass(frozen=True)
class Marks:
    centres: list[tuple[str, complex]]
    units: list[tuple[Piece, complex]]
    dislodged: list[tuple[Piece, complex]]
    lost: list[tuple[Piece, complex]]
    routes: list[Route]


def place_marks(drawing: Drawing, diagram: Diagram) -> Marks:
    centres = [
        (owner, at) for code, owner in diagram.centres if (at := drawing.regions[code].centre)
    ]
    fixtures = [
        *label_boxes(drawing, diagram).values(),
        *(Box(at, 2 * CENTRE_RADIUS, 2 * CENTRE_RADIUS) for _, at in centres),
    ]
    return Marks(
        centres,
        units=[(piece, drawing.units[piece.place]) for piece in diagram.units],
        dislodged=[(piece, drawing.beside[piece.place]) for piece in diagram.dislodged],
        lost=[(piece, drawing.beside[piece.place]) for piece in diagram.lost],
        routes=routes(drawing, diagram, fixtures),
    )
