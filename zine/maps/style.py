"""A map's type, sizes and inks. Colour only repeats what letters and shapes already say.

The drawing is 1000 wide, so at 115 mm a point is about 3 of its units.
"""

from collections.abc import Iterator, Mapping, Sequence
from colorsys import hls_to_rgb
from itertools import chain, count
from typing import NamedTuple

from zine.blocks.diagram import Side
from zine.diplomacy.board import Province
from zine.graphics.fonts import width_in_ems

BLACK = "#000"
WHITE = "#fff"

# A unit, in millimetres, where names are 6 pt.
MM = 115 / 1004
# 0.4 pt at 115 mm, the thinnest rule that the pages use.
HAIRLINE = 1.2
# The outline of a space that has just switched.
CHANGED = 5.5
CENTRE_RADIUS = 10
# Of the key, and of small print beside the marks.
SMALL_PRINT = 18.5
# The width and height that hold either kind of unit, standing or leaving.
UNIT = (34, 24)
LEAVING = (30, 21)

# For each power, a dark ink for its units and arrows, and a tint for its land. A variant
# without one of these powers lends its colours to another, in this order.
_POWERS = {
    "Austria": ("#b3261e", "#f6cfc7"),
    "France": ("#0b72b0", "#b9dcf4"),
    "Italy": ("#1f7336", "#cde6bf"),
    "Turkey": ("#a06400", "#f9e3a1"),
    "Russia": ("#7d3591", "#ebd7ee"),
    "Germany": ("#3a332e", "#d6d0c8"),
    "England": ("#232f84", "#cfcdec"),
}
# For other powers. Any beyond these take hues as far as can be from one another.
_SPARE = (
    ("#c2500a", "#fcd9b4"),
    ("#00786e", "#b4e6dc"),
    ("#bd1a76", "#fbcfe6"),
    ("#5f6f00", "#e6ec9f"),
    ("#6f4122", "#e3c8ad"),
    ("#44607a", "#c6d2dc"),
    ("#5a38d0", "#dcd0ff"),
    ("#761530", "#e6b8c0"),
    ("#0b4a33", "#a9d3b5"),
)
_GOLDEN = 0.381966


class Face(NamedTuple):
    """A bundled font, and how templates/fonts.css names it. `capital` is its height in ems."""

    file: str
    family: str
    weight: int
    style: str
    capital: float


PLAIN = Face("Oswald-Regular", "Zine Display", 400, "normal", 0.81)
HEAVY = Face("Oswald-SemiBold", "Zine Display", 700, "normal", 0.81)
ITALIC = Face("SourceSerif4-BoldIt", "Zine Text", 700, "italic", 0.67)
# Powers' letters need serifs, or Italy's is a bare stroke.
LETTER = Face("SourceSerif4-Bold", "Zine Text", 700, "normal", 0.66)


def small_width(text: str) -> float:
    return width_in_ems(text, PLAIN.file) * SMALL_PRINT


def label_font(sea: bool, centre: bool) -> tuple[Face, float]:
    return (ITALIC, 20) if sea else (HEAVY if centre else PLAIN, 18.5)


def label_size(text: str, sea: bool, centre: bool) -> tuple[float, float]:
    face, size = label_font(sea, centre)
    return width_in_ems(text, face.file) * size, 20


def _others() -> Iterator[tuple[str, str]]:
    yield from _SPARE
    for number in count():
        shades = (hls_to_rgb(number * _GOLDEN % 1, light, 0.65) for light in (0.3, 0.85))
        ink, tint = ("#" + bytes(round(255 * part) for part in each).hex() for each in shades)
        yield ink, tint


class Palette:
    """`holders` gives the power, if any, whose tint each province has."""

    def __init__(self, powers: Sequence[Side], colour: bool, holders: Mapping[str, str]) -> None:
        self.colour, self._holders = colour, holders
        self.letters = names = {power.name: power.letter for power in powers}
        self.sea = "#e6f2f4" if colour else WHITE
        self.ripple = "#b4d2da" if colour else BLACK
        self.land = "#fcf7e8" if colour else WHITE
        # Of a diagram's borders.
        self.road = "#8a7a62" if colour else BLACK
        self.lane = "#3f88a8" if colour else BLACK
        free = chain((pair for name, pair in _POWERS.items() if name not in names), _others())
        self._inks = {name: _POWERS.get(name) or next(free) for name in names if colour}

    def ink(self, power: str) -> str:
        return self._inks[power][0] if power in self._inks else BLACK

    def tint(self, space: Province) -> str:
        if not space.land:
            return self.sea
        power = self._holders.get(space.code, "")
        return self._inks[power][1] if power in self._inks else self.land
