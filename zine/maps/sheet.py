"""A map, layer by layer: the whole of it, or the part that one page can hold."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache

from zine.blocks.diagram import Diagram
from zine.maps.arrows import draw_arrows
from zine.maps.canvas import BLACK, WHITE, Canvas
from zine.maps.choice import ground_for
from zine.maps.geometry import Box, Clutter, rectangle
from zine.maps.key import Key
from zine.maps.marks import Marks, place_marks
from zine.maps.palette import Palette
from zine.maps.plates import draw_names

# Half the frame's rule lies outside the drawing.
_MARGIN = 2
_ABOVE_KEY = 8


@lru_cache(maxsize=16)
def map_svg(diagram: Diagram, colour: bool = False) -> str:
    """For a document that has the fonts of templates/fonts.css."""
    return Map(diagram).draw(Canvas(), colour)


def view_size(svg: str) -> tuple[float, float]:
    *_, width, height = re.findall(r'viewBox="([^"]+)"', svg)[0].split()
    return float(width), float(height)


class Map:
    def __init__(self, diagram: Diagram) -> None:
        self._diagram, self._ground = diagram, ground_for(diagram)
        width, height = self._ground.width, self._ground.height
        self.whole = Box(complex(width, height) / 2, width, height)

    @cached_property
    def _marks(self) -> Marks:
        return place_marks(self._ground, self._diagram)

    def size(self, window: Box) -> tuple[int, int]:
        """With its frame and its key."""
        key = Key(self._diagram, self._ground, round(window.width))
        height = round(window.height) + _ABOVE_KEY + key.height
        return round(window.width) + 2 * _MARGIN, height + 2 * _MARGIN

    def draw(self, canvas: Canvas, colour: bool, window: Box | None = None) -> str:
        diagram, ground, marks = self._diagram, self._ground, self._marks
        palette, window = Palette(diagram.powers, colour), window or self.whole
        width, height = self.size(window)
        corner = window.middle - complex(window.width, window.height) / 2
        left, top = round(corner.real) - _MARGIN, round(corner.imag) - _MARGIN
        paper = Box(complex(left + width / 2, top + height / 2), width, height)

        canvas.paint([rectangle(paper)], WHITE)
        canvas.window = window
        ground.paint(canvas, diagram, palette)
        draw_arrows(canvas, marks.routes, palette, edged=not ground.tracks)
        self._clear_names(canvas, palette)
        draw_names(canvas, ground.plates.values())
        marks.draw_pieces(canvas, palette)
        canvas.window = None
        foot = corner + window.height * 1j
        if window.height < ground.height:
            # The rest of the map would show under the key.
            depth = height - window.height
            canvas.paint(
                [rectangle(Box(foot + complex(width, depth) / 2 - 2, width, depth))], WHITE
            )
        canvas.paint([rectangle(window)], stroke=BLACK, width=2 * _MARGIN)
        Key(diagram, ground, round(window.width)).draw(canvas, foot + _ABOVE_KEY * 1j, palette)
        return canvas.svg(left, top, width, height)

    def _clear_names(self, canvas: Canvas, palette: Palette) -> None:
        """A name is cleared of the ripples and arrows that would run through it."""
        tints, clearings = self._ground.tints(self._diagram, palette), defaultdict(list)
        arrows = Clutter(Box(at, 0, 0) for route in self._marks.routes for at in route.points[::3])
        for code, plate in self._ground.plates.items():
            box = plate.label
            if self._ground.rippled and not plate.space.land:
                clearings[tints[code]].append(rectangle(box._replace(width=box.width + 5)))
            elif plate.text and arrows.meeting(box):
                clearings[tints[code]].append(rectangle(box))
        for tint, paths in clearings.items():
            canvas.paint(paths, tint)
