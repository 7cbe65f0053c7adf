"""What a drawing has only for its looks: scenery, and a cartouche with its title."""

from collections.abc import Mapping

from zine.maps.canvas import BLACK, WHITE, Canvas
from zine.maps.drawing import Cartouche, Drawing
from zine.maps.geometry import Box, circle, line, pair, rectangle
from zine.maps.sizes import HAIRLINE, ITALIC, LETTER

# Path data, from the middle of each.
_SCENERY: Mapping[str, str] = {
    "trees": "m0 7v-4m-3 0a3 3 0 0 1-1-5.5a4 4 0 0 1 8 0a3 3 0 0 1-1 5.5z",
    "marsh": "m-7 3h14m-7-2v-6m-3 6l-2-4m8 4l2-4",
    "dunes": "m-13 2q8-8 13-4t13 3",
    "volcano": "m-15 12l11-17l4 2l4-2l11 17m-15-15l-1 8m4-6l3 9m-6-15q-4-4 0-6t2-6m2 11q5-2 6-7",
}


def draw_scenery(canvas: Canvas, drawing: Drawing) -> None:
    paths = (
        f"M{pair(at)}{_SCENERY[what]}"
        for region in drawing.regions.values()
        for what, spots in region.scenery
        for at in spots
        if not region.sea
    )
    canvas.paint(paths, stroke=BLACK, width=HAIRLINE)


def draw_cartouche(canvas: Canvas, cartouche: Cartouche) -> None:
    box, (title, subtitle, remark) = cartouche
    middle = box.middle
    canvas.paint([rectangle(box)], WHITE, BLACK, 3.5)
    inner = Box(middle, box.width - 14, box.height - 14)
    rules = (line([middle + 33j + side * 16, middle + 33j + side * 150]) for side in (1, -1))
    canvas.paint([rectangle(inner), *rules], stroke=BLACK, width=HAIRLINE)
    canvas.paint([circle(middle + 33j, 7)], stroke=BLACK, width=3)
    canvas.write([(title, middle - 45j)], LETTER, 54)
    canvas.write([(subtitle, middle - 1j)], ITALIC, 30)
    canvas.write([(remark, middle + 60j)], ITALIC, 20)
