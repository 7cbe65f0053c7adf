"""A space's name, in a row with its centre's mark on the left and any badges on the right."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zine.diplomacy.board import Province
from zine.graphics.fonts import width_in_ems
from zine.maps.canvas import Canvas
from zine.maps.geometry import Box, polygon
from zine.maps.style import BLACK, CENTRE_RADIUS, HEAVY, WHITE, label_font, label_size

FORTRESS, GARRISON = "fortress", "garrison"

_RING = 2 * CENTRE_RADIUS + 3
_FIGURE_SIZE = 16
# A tower and a shield, 2 wide and each to be stretched to hold its figure.
_OUTLINES = {
    FORTRESS: (
        *(-1 - 13j, -0.55 - 13j, -0.55 - 9.5j, -0.22 - 9.5j, -0.22 - 13j, 0.22 - 13j),
        *(0.22 - 9.5j, 0.55 - 9.5j, 0.55 - 13j, 1 - 13j, 1 + 9.5j, -1 + 9.5j),
    ),
    GARRISON: (-1 - 10j, 1 - 10j, 1 + 4j, 0.6 + 9.5j, 13j, -0.6 + 9.5j, -1 + 4j),
}


class Badge(NamedTuple):
    what: str
    strength: float
    at: complex = 0

    @property
    def figure(self) -> str:
        whole, half = divmod(self.strength, 1)
        return (f"{whole:.0f}" if whole else "") + ("½" if half else "")

    @property
    def width(self) -> float:
        return max(18, width_in_ems(self.figure, HEAVY.file) * _FIGURE_SIZE + 6)

    def shape(self) -> str:
        corners = _OUTLINES[self.what]
        return polygon([self.at + complex(c.real * self.width / 2, c.imag) for c in corners])


class Label(NamedTuple):
    """`box` holds the whole row."""

    space: Province
    text: str
    text_box: Box
    centre: complex | None
    badges: tuple[Badge, ...]
    box: Box


def space_label(space: Province, middle: complex, named: bool = True) -> Label:
    name = space.short if named else ""
    text = f"{name} ×{space.value}".strip() if space.value > 1 else name
    width, height = label_size(text, not space.land, bool(space.value))
    badges = [Badge(FORTRESS, space.fortress), Badge(GARRISON, space.garrison)]
    badges = [each for each in badges if each.strength]
    ring = _RING if space.value else 0
    whole = ring + width + sum(each.width + 3 for each in badges)
    left = middle - whole / 2
    at, placed = left + ring + width, []
    for each in badges:
        placed.append(each._replace(at=at + 3 + each.width / 2))
        at += 3 + each.width
    text_box = Box(left + ring + width / 2, width, height)
    centre = left + CENTRE_RADIUS if space.value else None
    return Label(space, text, text_box, centre, tuple(placed), Box(middle, whole, height))


def draw_labels(canvas: Canvas, labels: Iterable[Label]) -> None:
    fonts, badges = defaultdict(list), list[Badge]()
    for each in labels:
        badges += each.badges
        if each.text:
            font = label_font(not each.space.land, bool(each.space.value))
            fonts[font].append((each.text, each.text_box.middle))
    for (face, size), words in fonts.items():
        canvas.write(words, face, size)
    draw_badges(canvas, badges)


def draw_badges(canvas: Canvas, badges: Sequence[Badge]) -> None:
    canvas.paint((each.shape() for each in badges), WHITE, BLACK, 1.4)
    canvas.write(((each.figure, each.at) for each in badges), HEAVY, _FIGURE_SIZE)
