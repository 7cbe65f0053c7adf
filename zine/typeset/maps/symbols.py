"""Units and centres. A power is known by its initial."""

from collections import defaultdict
from collections.abc import Sequence

from zine.diplomacy.board import ARMY, FLEET
from zine.rulesets.standard.diagram import Piece
from zine.typeset.maps.canvas import BLACK, WHITE, Canvas
from zine.typeset.maps.geometry import circle, cross, polygon
from zine.typeset.maps.palette import Palette
from zine.typeset.maps.sizes import CENTRE_RADIUS, LETTER

Placed = Sequence[tuple[Piece, complex]]

# A block, and a ship.
_SHAPES = {
    ARMY: (-12 - 12j, 12 - 12j, 12 + 12j, -12 + 12j),
    FLEET: (-17 - 1j, -10 - 1j, -8 - 12j, 8 - 12j, 10 - 1j, 17 - 1j, 11 + 12j, -11 + 12j),
}
_LETTER_SIZE = 22
_SMALL = 0.8


def _shape(piece: Piece, at: complex, scale: float = 1) -> str:
    return polygon([at + corner * scale for corner in _SHAPES[piece.kind]])


def _by_ink(pieces: Placed, palette: Palette) -> dict[str, list[tuple[Piece, complex]]]:
    groups = defaultdict(list)
    for piece, at in pieces:
        groups[palette.ink(piece.power)].append((piece, at))
    return groups


def draw_centres(canvas: Canvas, centres: Sequence[tuple[str, complex]], palette: Palette) -> None:
    canvas.paint((circle(at, CENTRE_RADIUS - 0.7) for _, at in centres), WHITE, BLACK, 1.4)
    canvas.paint((circle(at, 3.5) for owner, at in centres if not owner), BLACK)
    for ink in dict.fromkeys(palette.ink(owner) for owner, _ in centres):
        letters = [(owner[0], at) for owner, at in centres if owner and palette.ink(owner) == ink]
        canvas.write(letters, LETTER, 17, ink)


def draw_units(canvas: Canvas, pieces: Placed, palette: Palette) -> None:
    canvas.paint((_shape(*each) for each in pieces), WHITE, WHITE, 4)
    for ink, group in _by_ink(pieces, palette).items():
        canvas.paint((_shape(*each) for each in group), ink)
    canvas.write(((piece.power[:1], at) for piece, at in pieces), LETTER, _LETTER_SIZE, WHITE)
    _badges(canvas, [cross(at + 14 - 8j, 4.5) for piece, at in pieces if piece.built])


def draw_leaving(canvas: Canvas, dislodged: Placed, lost: Placed, palette: Palette) -> None:
    """Hollow, and with a cross if out of the game."""
    for ink, group in _by_ink([*dislodged, *lost], palette).items():
        canvas.paint((_shape(piece, at, _SMALL) for piece, at in group), WHITE, ink, 1.8)
        canvas.write(((piece.power[:1], at) for piece, at in group), LETTER, 18.5, ink)
    _badges(canvas, [cross(at + 11.5 - 7j, 4 + 4j) for _, at in lost])


def _badges(canvas: Canvas, crosses: Sequence[str]) -> None:
    canvas.paint(crosses, stroke=WHITE, width=6.5)
    canvas.paint(crosses, stroke=BLACK, width=2.8)
