"""A map's type and sizes.

The drawing is 1000 wide, so at 115 mm a point is about 3 of its units.
"""

from typing import NamedTuple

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
# A power's letter needs serifs, or I is a bare stroke.
LETTER = Face("SourceSerif4-Bold", "Zine Text", 700, "normal", 0.66)


def small_width(text: str) -> float:
    return width_in_ems(text, PLAIN.file) * SMALL_PRINT


def label_font(sea: bool, centre: bool) -> tuple[Face, float]:
    return (ITALIC, 20) if sea else (HEAVY if centre else PLAIN, 18.5)


def label_size(text: str, sea: bool, centre: bool) -> tuple[float, float]:
    face, size = label_font(sea, centre)
    return width_in_ems(text, face.file) * size, 20
