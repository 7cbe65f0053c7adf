"""A map as a file of its own, with its lettering in outline so that it needs no fonts."""

from collections.abc import Iterable, Iterator

from zine.blocks.diagram import Diagram
from zine.graphics.fonts import FONTS, font_tables, has_character, width_in_ems
from zine.maps.canvas import Canvas, Words, origin
from zine.maps.render import Map, view_size
from zine.maps.style import BLACK, Face
from zine.source.mistakes import Refusal

# 300 dpi at 170 mm.
_PNG_WIDTH = 2000
_PNG_LONGEST = 8000


def map_file(diagram: Diagram, suffix: str, colour: bool, png_width: int = _PNG_WIDTH) -> bytes:
    """The width is a standard board's, and a larger board gets more."""
    if suffix.lower() not in (".svg", ".png"):
        raise Refusal.of(f"A map cannot be written as '{suffix}'. End its name with .svg or .png.")
    svg = Map(diagram, colour).svg(kind=_OutlineCanvas)
    if suffix.lower() == ".svg":
        return svg.encode()
    import resvg_py

    across, down = view_size(svg)
    width = min(png_width * max(1, across // 100 / 10), _PNG_LONGEST * min(1, across / down))
    return resvg_py.svg_to_bytes(
        svg_string=svg,
        width=max(1, round(width)),
        skip_system_fonts="<text" not in svg,
        font_dirs=[str(FONTS)],
        font_family="Source Serif 4",
        serif_family="Source Serif 4",
    )


class _OutlineCanvas(Canvas):
    def write(self, words: Iterable[Words], face: Face, size: float, fill: str = BLACK) -> None:
        """Words in a script that the face lacks stay text, for the reader's own fonts."""
        words = list(words)
        foreign = [each for each in words if not all(has_character(face.file, c) for c in each[0])]
        drawn = (each for each in words if each not in foreign)
        self.paint((path for each in drawn for path in _outlines(each, face, size)), fill)
        super().write(foreign, face, size, fill)


def _outlines(words: Words, face: Face, size: float) -> Iterator[str]:
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    font = font_tables(face.file)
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
