"""Everything that stands on a sheet, each where it is to be drawn."""

from dataclasses import dataclass

from zine.diplomacy.board import FLEET, province_of
from zine.rulesets.standard.diagram import Action, Diagram, Piece
from zine.typeset.maps.drawing import Drawing
from zine.typeset.maps.geometry import Box
from zine.typeset.maps.routes import Route, Scene, routes
from zine.typeset.maps.sizes import CENTRE_RADIUS, LEAVING, UNIT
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
    units = [(piece, drawing.units[piece.place]) for piece in diagram.units]
    dislodged = [(piece, drawing.beside[piece.place]) for piece in diagram.dislodged]
    # A unit removed in winter keeps its place, unless another has used that place since.
    used = {province_of(piece.place) for piece in diagram.units} | {
        province_of(arrow.start)
        for arrow in diagram.arrows
        if arrow.dislodged or (arrow.action is Action.MOVE and not arrow.failed)
    }
    lost = [
        (
            piece,
            (drawing.beside if province_of(piece.place) in used else drawing.units)[piece.place],
        )
        for piece in diagram.lost
    ]
    leaving = _boxes(dislodged + lost, LEAVING)
    in_place = {place: box for place, box in leaving.items() if box.middle == drawing.units[place]}
    scene = Scene(drawing, _names(drawing, diagram), _boxes(units, UNIT) | in_place, leaving)
    return Marks(centres, units, dislodged, lost, routes(diagram.arrows, scene))


def _boxes(pieces: list[tuple[Piece, complex]], size: tuple[int, int]) -> dict[str, Box]:
    width, height = size
    return {
        piece.place: Box(at, width if piece.kind == FLEET else height, height)
        for piece, at in pieces
    }


def _names(drawing: Drawing, diagram: Diagram) -> dict[str, Box]:
    """Each name, with the centre's mark that stands to its left."""
    boxes = label_boxes(drawing, diagram)
    for code, box in boxes.items():
        if centre := drawing.regions[code].centre:
            left, right = centre - CENTRE_RADIUS, box.middle + box.width / 2
            boxes[code] = Box((left + right) / 2, (right - left).real, box.height)
    return boxes
