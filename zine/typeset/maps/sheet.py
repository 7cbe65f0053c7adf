"""A whole map, layer by layer."""

from zine.rulesets.standard.diagram import Diagram
from zine.typeset.maps.arrows import draw_arrows
from zine.typeset.maps.canvas import BLACK, WHITE, Canvas
from zine.typeset.maps.drawing import load_drawing
from zine.typeset.maps.geometry import Box, rectangle
from zine.typeset.maps.key import KEY_SIZE, add_key
from zine.typeset.maps.marks import place_marks
from zine.typeset.maps.palette import Palette
from zine.typeset.maps.sizes import PLAIN
from zine.typeset.maps.symbols import draw_centres, draw_leaving, draw_units
from zine.typeset.maps.terrain import draw_labels, draw_terrain

# Half the frame's rule lies outside the drawing.
_MARGIN = 2


def map_svg(diagram: Diagram, colour: bool = False) -> str:
    """For a document that has the fonts of templates/fonts.css."""
    return draw(Canvas(), diagram, colour)


def draw(canvas: Canvas, diagram: Diagram, colour: bool) -> str:
    drawing, palette = load_drawing(diagram.variant), Palette(colour)
    marks = place_marks(drawing, diagram)
    captions, bottom = add_key(marks, diagram, drawing.width, drawing.height + 8)
    width, height = drawing.width + 2 * _MARGIN, bottom + 2 * _MARGIN
    frame = Box(complex(drawing.width, drawing.height) / 2, drawing.width, drawing.height)

    canvas.paint([rectangle(Box(complex(drawing.width, bottom) / 2, width, height))], WHITE)
    draw_terrain(canvas, drawing, diagram, palette)
    canvas.paint([rectangle(frame)], stroke=BLACK, width=2 * _MARGIN)
    draw_arrows(canvas, marks.routes, palette)
    draw_labels(canvas, drawing, diagram, palette, marks.routes)
    draw_centres(canvas, marks.centres, palette)
    draw_leaving(canvas, marks.dislodged, marks.lost, palette)
    draw_units(canvas, marks.units, palette)
    canvas.write(captions, PLAIN, KEY_SIZE)
    return canvas.svg(-_MARGIN, -_MARGIN, width, height)
