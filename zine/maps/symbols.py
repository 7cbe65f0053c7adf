"""Units, centres and figures' counters. A power is known by its letters."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zine.blocks.diagram import Piece
from zine.diplomacy.board import ARMY, FLEET
from zine.graphics.fonts import width_in_ems
from zine.maps.canvas import Canvas, Words
from zine.maps.geometry import Box, circle, cross, polygon, rounded
from zine.maps.style import (
    BLACK,
    CENTRE_RADIUS,
    HAIRLINE,
    HEAVY,
    ITALIC,
    LETTER,
    PLAIN,
    SMALL_PRINT,
    WHITE,
    Palette,
    small_width,
)

COUNTER_HEIGHT = 21
_COUNTER_POINT = 6

# A block, and a ship; and each with room for two letters.
_SHAPES = {
    (False, 1): (-12 - 12j, 12 - 12j, 12 + 12j, -12 + 12j),
    (True, 1): (-17 - 1j, -10 - 1j, -8 - 12j, 8 - 12j, 10 - 1j, 17 - 1j, 11 + 12j, -11 + 12j),
    (False, 2): (-15 - 12j, 15 - 12j, 15 + 12j, -15 + 12j),
    (True, 2): (-21 - 1j, -14 - 1j, -13 - 12j, 13 - 12j, 14 - 1j, 21 - 1j, 15 + 12j, -15 + 12j),
}
_LETTER_SIZE = 22
_SMALL = 0.8
# Two letters are set in the narrow face, whose capitals are the taller.
_NARROW = 0.84
_TAG_SIZE = 17
_TAGS = {ARMY: "", FLEET: "", "AF": "A/F"}


class Counter(NamedTuple):
    """What shares a province with the units. Its pointed ends set it apart from them."""

    sign: str
    at: complex

    def shape(self) -> str:
        tip = counter_width(self.sign) / 2
        shoulder = complex(tip - _COUNTER_POINT, COUNTER_HEIGHT / 2 - 0.5)
        half = (shoulder.conjugate(), tip, shoulder)
        return polygon([self.at + side * corner for side in (1, -1) for corner in half])


def counter_width(sign: str) -> float:
    return width_in_ems(sign, ITALIC.file) * SMALL_PRINT + 2 * _COUNTER_POINT + 2


def draw_counters(canvas: Canvas, counters: Sequence[Counter]) -> None:
    shapes = [each.shape() for each in counters]
    canvas.paint(shapes, WHITE, WHITE, 5)
    canvas.paint(shapes, WHITE, BLACK, 2)
    canvas.write(((each.sign, each.at - 0.5 - 0.5j) for each in counters), ITALIC, SMALL_PRINT)


@dataclass
class Token:
    """A piece, which with its tag is centred on `spot`."""

    piece: Piece
    spot: complex
    letters: str
    ship: bool
    # Its kind or its coast, if nothing else shows them.
    tag: str

    @property
    def at(self) -> complex:
        return self.spot + tag_width(self.tag) / 2

    def reach(self, scale: float = 1) -> float:
        return max(corner.real for corner in _SHAPES[self.ship, len(self.letters[:2])]) * scale

    def shape(self, scale: float = 1) -> str:
        corners = _SHAPES[self.ship, len(self.letters[:2])]
        return polygon([self.at + corner * scale for corner in corners])

    def tag_box(self, scale: float = 1) -> Box:
        width = tag_width(self.tag)
        return Box(self.at - self.reach(scale) - width / 2, width, 19)


def kind_tag(kind: str) -> str:
    return _TAGS.get(kind, kind)


def tag_width(tag: str) -> float:
    return small_width(tag) * _TAG_SIZE / SMALL_PRINT + 5 if tag else 0


def _by_ink(tokens: Sequence[Token], palette: Palette) -> dict[str, list[Token]]:
    groups = defaultdict(list)
    for token in tokens:
        groups[palette.ink(token.piece.power)].append(token)
    return groups


def _letter(canvas: Canvas, words: Iterable[Words], size: float, ink: str) -> None:
    words = list(words)
    canvas.write((each for each in words if not each[0][1:]), LETTER, size, ink)
    canvas.write((each for each in words if each[0][1:]), HEAVY, round(size * _NARROW, 1), ink)


def draw_centres(canvas: Canvas, centres: Sequence[tuple[str, complex]]) -> None:
    """A ring for two letters is wider, away from the name."""
    radius, palette = CENTRE_RADIUS - 0.7, canvas.palette
    marks = [(owner, palette.letters.get(owner, ""), at) for owner, at in centres]
    marks = [(owner, letters, at - 2 if letters[1:] else at) for owner, letters, at in marks]
    rings = (
        rounded(Box(at, 2 * radius + 7, 2 * radius), 8) if letters[1:] else circle(at, radius)
        for _, letters, at in marks
    )
    canvas.paint(rings, WHITE, BLACK, 1.4)
    canvas.paint((circle(at, 3.5) for owner, at in centres if not owner), BLACK)
    for ink in dict.fromkeys(palette.ink(owner) for owner, _ in centres):
        words = [(text, at) for owner, text, at in marks if owner and palette.ink(owner) == ink]
        _letter(canvas, words, 17, ink)


def draw_units(canvas: Canvas, tokens: Sequence[Token]) -> None:
    canvas.paint((each.shape() for each in tokens), WHITE, WHITE, 4)
    _tags(canvas, tokens, 1)
    for ink, group in _by_ink(tokens, canvas.palette).items():
        canvas.paint((each.shape() for each in group), ink)
    _letter(canvas, ((each.letters, each.at) for each in tokens), _LETTER_SIZE, WHITE)
    built = [each.at + 11 + 3 * len(each.letters) - 8j for each in tokens if each.piece.built]
    _badges(canvas, [cross(at, 4.5) for at in built])


def draw_leaving(canvas: Canvas, dislodged: Sequence[Token], lost: Sequence[Token]) -> None:
    """Hollow, and with a cross if out of the game."""
    _tags(canvas, [*dislodged, *lost], _SMALL)
    for ink, group in _by_ink([*dislodged, *lost], canvas.palette).items():
        canvas.paint((each.shape(_SMALL) for each in group), WHITE, ink, 1.8)
        _letter(canvas, ((each.letters, each.at) for each in group), 18.5, ink)
    _badges(canvas, [cross(each.at + 7.5 + 4 * len(each.letters) - 7j, 4 + 4j) for each in lost])


def _tags(canvas: Canvas, tokens: Sequence[Token], scale: float) -> None:
    tags = [(each.tag, each.tag_box(scale)) for each in tokens if each.tag]
    canvas.paint((rounded(box, 2) for _, box in tags), WHITE, BLACK, HAIRLINE)
    words = ((tag, box.middle - 1.5j * tag.islower()) for tag, box in tags)
    canvas.write(words, PLAIN, _TAG_SIZE)


def _badges(canvas: Canvas, crosses: Sequence[str]) -> None:
    canvas.paint(crosses, stroke=WHITE, width=6.5)
    canvas.paint(crosses, stroke=BLACK, width=2.8)
