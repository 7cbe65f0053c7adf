"""Everything that stands on a sheet, each where it is to be drawn."""

from dataclasses import dataclass, field

from zine.diplomacy.board import province_of
from zine.rulesets.standard.diagram import Action, Diagram, Piece
from zine.typeset.maps.canvas import Canvas
from zine.typeset.maps.geometry import Box, around
from zine.typeset.maps.ground import Ground
from zine.typeset.maps.palette import Palette
from zine.typeset.maps.routes import Route, Scene, routes
from zine.typeset.maps.sizes import LEAVING, UNIT
from zine.typeset.maps.symbols import (
    Token,
    draw_centres,
    draw_leaving,
    draw_units,
    kind_tag,
    tag_width,
)


@dataclass(frozen=True)
class Marks:
    centres: list[tuple[str, complex]] = field(default_factory=list)
    units: list[Token] = field(default_factory=list)
    dislodged: list[Token] = field(default_factory=list)
    lost: list[Token] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)

    def draw_pieces(self, canvas: Canvas, palette: Palette) -> None:
        draw_centres(canvas, self.centres, palette)
        draw_leaving(canvas, self.dislodged, self.lost, palette)
        draw_units(canvas, self.units, palette)


def token(diagram: Diagram, piece: Piece, at: complex, coast: str = "") -> Token:
    """With its tag, it is centred on the point."""
    tag = f"{kind_tag(piece.kind)} {coast}".strip()
    letters = next(power.letter for power in diagram.powers if power.name == piece.power)
    ship = next(kind.ship for kind in diagram.kinds if kind.letters == piece.kind)
    return Token(piece, at + tag_width(tag) / 2, letters, ship, tag)


def place_marks(ground: Ground, diagram: Diagram) -> Marks:
    def placed(piece: Piece, aside: bool) -> Token:
        code, _, coast = piece.place.partition("/")
        at = (ground.beside if aside else ground.units)[piece.place]
        # A fleet that has no place of its own on its coast must say which that is.
        others = (f"{code}/{each}" for each in ground.plates[code].space.coasts if each != coast)
        shares = any(ground.units[each] == ground.units[piece.place] for each in others)
        return token(diagram, piece, at, coast * shares)

    centres = [(owner, at) for code, owner in diagram.centres if (at := ground.plates[code].centre)]
    units = [placed(piece, False) for piece in diagram.units]
    dislodged = [placed(piece, True) for piece in diagram.dislodged]
    # A unit removed in winter keeps its place, unless another has used that place since.
    used = {province_of(piece.place) for piece in diagram.units} | {
        province_of(arrow.start)
        for arrow in diagram.arrows
        if arrow.dislodged or (arrow.action is Action.MOVE and not arrow.failed)
    }
    lost = [placed(piece, province_of(piece.place) in used) for piece in diagram.lost]
    in_place = [each for each in lost if province_of(each.piece.place) not in used]
    standing = _boxes(units, UNIT) | _boxes(in_place, LEAVING)
    scene = Scene(ground, standing, _boxes(dislodged + lost, LEAVING))
    return Marks(centres, units, dislodged, lost, routes(diagram.arrows, scene))


def _boxes(tokens: list[Token], size: tuple[int, int]) -> dict[str, Box]:
    def box(token: Token) -> Box:
        width, height = size
        body = Box(token.at, (width if token.ship else height) + 6 * len(token.letters[1:]), height)
        return around([body, token.tag_box()]) if token.tag else body

    return {each.piece.place: box(each) for each in tokens}
