"""The width of text in the bundled fonts, for sizing it before it is set."""

from functools import cache

from PIL import ImageFont

from zine.source.bundled import BUNDLED

POINTS_PER_MM = 72 / 25.4

_SIZE = 200


@cache
def _font(name: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BUNDLED / "assets" / "fonts" / f"{name}.ttf", _SIZE)


def width_in_ems(text: str, font: str) -> float:
    # Our fonts have no CJK, and whichever does sets it a full em wide.
    wide = sum(ord(character) >= 0x2E80 for character in text)
    narrow = "".join(character for character in text if ord(character) < 0x2E80)
    return _font(font).getlength(narrow) / _SIZE + wide
