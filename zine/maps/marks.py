"""Everything that stands on a sheet, each where it is to be drawn."""

from dataclasses import dataclass, field

from zine.blocks.diagram import Action, Diagram, Piece
from zine.diplomacy.board import province_of
from zine.maps.canvas import Canvas
from zine.maps.crowd import Crowd
from zine.maps.figures import COUNTER_HEIGHT, Counter, counter_width, draw_counters
from zine.maps.geometry import Box, around
from zine.maps.ground import Ground
from zine.maps.palette import Palette
from zine.maps.routes import Route, Scene, routes
from zine.maps.sizes import LEAVING, UNIT
from zine.maps.symbols import (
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
    counters: list[Counter] = field(default_factory=list)

    def draw_pieces(self, canvas: Canvas, palette: Palette) -> None:
        draw_centres(canvas, self.centres, palette)
        draw_leaving(canvas, self.dislodged, self.lost, palette)
        draw_units(canvas, self.units, palette)
        draw_counters(canvas, self.counters)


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

    crowd = Crowd(ground)
    units, dislodged, lost = _spread(crowd, units, dislodged, lost)
    in_place = [each for each in lost if province_of(each.piece.place) not in used]
    standing = _boxes(units, UNIT) | _boxes(in_place, LEAVING)
    counters = []
    for figure in diagram.figures:
        box = Box(ground.units[figure.place], counter_width(figure.sign), COUNTER_HEIGHT)
        if not crowd.claim(box.middle, box):
            box = crowd.add(figure.place, box.middle, box)
        standing.setdefault(figure.place, box)
        counters.append(Counter(figure.sign, box.middle))
    scene = Scene(ground, standing, _boxes(dislodged + lost, LEAVING), crowd.added)
    return Marks(centres, units, dislodged, lost, routes(diagram.arrows, scene), counters)


def _spread(crowd: Crowd, *groups: list[Token]) -> list[list[Token]]:
    """Units, then those leaving. One keeps each spot, a ship by choice, and the rest stand by."""
    spread, waiting = [list(group) for group in groups], []
    for tokens, size in zip(spread, (UNIT, LEAVING, LEAVING), strict=True):
        for index, each in sorted(enumerate(tokens), key=lambda entry: not entry[1].ship):
            spot = each.at - tag_width(each.tag) / 2
            if not crowd.claim(spot, box := _box(each, size)):
                waiting.append((tokens, index, spot, box))
    for tokens, index, spot, box in waiting:
        each = tokens[index]
        step = crowd.add(each.piece.place, spot, box).middle - box.middle
        tokens[index] = each._replace(at=each.at + step)
    return spread


def _box(token: Token, size: tuple[int, int]) -> Box:
    width, height = size
    body = Box(token.at, (width if token.ship else height) + 6 * len(token.letters[1:]), height)
    return around([body, token.tag_box()]) if token.tag else body


def _boxes(tokens: list[Token], size: tuple[int, int]) -> dict[str, Box]:
    """Of a stack, arrows meet the unit that has kept its spot."""
    ranked = sorted(tokens, key=lambda each: not each.ship)
    return {each.piece.place: _box(each, size) for each in reversed(ranked)}
