"""A map as a file of its own, with its lettering in outline so that it needs no fonts."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from zine.rulesets.standard.diagram import Diagram
from zine.source.bundled import BUNDLED
from zine.source.mistakes import Refusal
from zine.typeset.maps.canvas import BLACK, Canvas, Words, origin
from zine.typeset.maps.sheet import draw
from zine.typeset.maps.sizes import Face
from zine.typeset.measure import width_in_ems

# 300 dpi at 170 mm.
_PNG_WIDTH = 2000


def map_file(diagram: Diagram, suffix: str, colour: bool) -> bytes:
    if suffix.lower() not in (".svg", ".png"):
        raise Refusal.of(f"A map cannot be written as '{suffix}'. End its name with .svg or .png.")
    svg = draw(_OutlineCanvas(), diagram, colour)
    if suffix.lower() == ".svg":
        return svg.encode()
    import resvg_py

    return resvg_py.svg_to_bytes(svg_string=svg, width=_PNG_WIDTH, skip_system_fonts=True)


class _OutlineCanvas(Canvas):
    def write(self, words: Iterable[Words], face: Face, size: float, fill: str = BLACK) -> None:
        self.paint((path for each in words for path in _outlines(each, face, size)), fill)


@cache
def _font(file: str) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BUNDLED / "assets" / "fonts" / f"{file}.ttf")


def _outlines(words: Words, face: Face, size: float) -> Iterator[str]:
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    font = _font(face.file)
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    scale = size / font["head"].unitsPerEm
    text, start = words[0], origin(words, face, size)
    for index, letter in enumerate(text):
        # Measured to the letter's far side, to take in its kerning.
        ems = width_in_ems(text[: index + 1], face.file) - width_in_ems(letter, face.file)
        pen = SVGPathPen(glyphs, lambda number: f"{round(number, 2):g}")
        placed = TransformPen(pen, (scale, 0, 0, -scale, start.real + ems * size, start.imag))
        glyphs[names[ord(letter)]].draw(placed)
        yield pen.getCommands()
