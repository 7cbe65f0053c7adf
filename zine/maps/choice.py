"""Which kind of ground a board gets."""

from functools import lru_cache

from zine.blocks.diagram import Diagram
from zine.blocks.geography import Geography
from zine.diplomacy.board import province_of
from zine.maps.departures import departures
from zine.maps.ground import Ground
from zine.maps.network import Network
from zine.maps.picture import picture_ground
from zine.maps.redrawing import redrawn
from zine.maps.sizes import UNIT
from zine.maps.symbols import kind_tag, tag_width
from zine.maps.terrain import drawn_ground
from zine.maps.transit import plan, transit_ground

# With more corrections than this, a drawing would mislead more than it helps.
_MOST_DEPARTURES = 30


def ground_for(diagram: Diagram) -> Ground:
    return _ground(diagram.board, diagram.first_board, _unit_width(diagram))


def diagram_positions(diagram: Diagram) -> dict[str, tuple[int, int]]:
    """The middle of each space's box in a transit diagram, as `positions` would give it."""
    boxes = _network(diagram.board, _unit_width(diagram)).boxes
    left = min(box.middle.real for box in boxes.values())
    top = min(box.middle.imag for box in boxes.values())
    return {
        code: (round(box.middle.real - left), round(box.middle.imag - top))
        for code, box in boxes.items()
    }


def _unit_width(diagram: Diagram) -> float:
    wide = any(power.letter[1:] for power in diagram.powers)
    return (
        UNIT[0] + 6 * wide + max(tag_width(kind_tag(kind.letters)) for kind in diagram.kinds) * 0.8
    )


@lru_cache(maxsize=16)
def _ground(board: Geography, first: Geography, unit_width: float) -> Ground:
    artwork = board.artwork
    if artwork.picture:
        return picture_ground(board, first)
    if artwork.drawing:
        drawing = redrawn(artwork, board.spaces)
        if len(drawing.regions) == len(board.spaces):
            found = departures(drawing, board)
            if len(found.links) + len(found.barred) <= _MOST_DEPARTURES:
                return drawn_ground(drawing, artwork.drawing, board, found)
    return transit_ground(board, _network(board, unit_width))


def _network(board: Geography, unit_width: float) -> Network:
    artwork = board.artwork
    given = {place: complex(across, down) for place, across, down in artwork.positions}
    places = {province_of(place): at for place, at in reversed(given.items())}
    if artwork.drawing:
        places |= redrawn(artwork, board.spaces).units
    places |= given
    known = {each.code: places[each.code] for each in board.spaces if each.code in places}
    return plan(board, known, unit_width)
