"""Chooses a board's base map, and draws the map on it layer by layer: all, or one page's part."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache

from zine.blocks.diagram import Diagram
from zine.blocks.geography import Geography
from zine.diplomacy.board import province_of
from zine.maps.arrows import draw_arrows
from zine.maps.base_map import BaseMap
from zine.maps.canvas import Canvas
from zine.maps.discrepancies import corrections
from zine.maps.drawing import redrawn
from zine.maps.drawn_map import drawn_map
from zine.maps.geometry import Box, BoxIndex, line, rectangle
from zine.maps.key import Key
from zine.maps.labels import draw_labels
from zine.maps.marks import Marks, place_marks
from zine.maps.palette import Palette
from zine.maps.picture_map import picture_map
from zine.maps.style import BLACK, UNIT, WHITE
from zine.maps.symbols import kind_tag, tag_width
from zine.maps.transit_lines import Network
from zine.maps.transit_map import plan, transit_map

# With more corrections than this, a drawing would mislead more than it helps.
_MOST_CORRECTIONS = 30

# Half the frame's rule lies outside the drawing.
_MARGIN = 2
_ABOVE_KEY = 7
# The width that an arrow clears through hatching.
_CLEARING = 16


def base_map_for(diagram: Diagram) -> BaseMap:
    return _base_map(diagram.board, diagram.first_board, _unit_width(diagram))


def diagram_positions(diagram: Diagram) -> dict[str, tuple[int, int]]:
    """The middle of each space's box in a transit diagram, as `positions` would give it."""
    boxes = _network(diagram.board, _unit_width(diagram)).boxes
    left = min(box.middle.real for box in boxes.values())
    top = min(box.middle.imag for box in boxes.values())
    return {
        code: (round(box.middle.real - left), round(box.middle.imag - top))
        for code, box in boxes.items()
    }


def _unit_width(diagram: Diagram) -> float:
    tag = max(tag_width(kind_tag(kind.letters)) for kind in diagram.kinds)
    return UNIT[0] + tag * 0.8


@lru_cache(maxsize=16)
def _base_map(board: Geography, first: Geography, unit_width: float) -> BaseMap:
    artwork = board.artwork
    if artwork.picture:
        return picture_map(board, first)
    if artwork.drawing:
        drawing = redrawn(artwork, board.spaces)
        if len(drawing.regions) == len(board.spaces):
            found = corrections(drawing, board)
            if len(found.links) + len(found.barred) <= _MOST_CORRECTIONS:
                return drawn_map(drawing, artwork.drawing, board, found)
    return transit_map(board, _network(board, unit_width))


def _network(board: Geography, unit_width: float) -> Network:
    artwork = board.artwork
    given = {place: complex(across, down) for place, across, down in artwork.positions}
    places = {province_of(place): at for place, at in reversed(given.items())}
    if artwork.drawing:
        places |= redrawn(artwork, board.spaces).units
    places |= given
    known = {each.code: places[each.code] for each in board.spaces if each.code in places}
    return plan(board, known, unit_width)


@lru_cache(maxsize=16)
def map_svg(diagram: Diagram, colour: bool = False) -> str:
    """For a document that has the fonts of templates/fonts.css."""
    return Map(diagram, colour).svg()


def view_size(svg: str) -> tuple[float, float]:
    *_, width, height = re.findall(r'viewBox="([^"]+)"', svg)[0].split()
    return float(width), float(height)


class Map:
    """It has the same size in colour as in black."""

    def __init__(self, diagram: Diagram, colour: bool = False) -> None:
        self._diagram, self._base_map, self._colour = diagram, base_map_for(diagram), colour
        self.whole = self._base_map.whole

    @cached_property
    def _marks(self) -> Marks:
        return place_marks(self._base_map, self._diagram)

    def size(self, window: Box) -> tuple[int, int]:
        """With its frame and its key."""
        key = Key(self._diagram, self._base_map, round(window.width))
        height = round(window.height) + _ABOVE_KEY + key.height
        return round(window.width) + 2 * _MARGIN, height + 2 * _MARGIN

    def svg(self, window: Box | None = None, kind: type[Canvas] = Canvas) -> str:
        diagram, base_map, marks = self._diagram, self._base_map, self._marks
        canvas = kind(Palette(diagram.powers, self._colour, dict(diagram.centres)))
        window = window or self.whole
        width, height = self.size(window)
        corner = window.top_left
        left, top = round(corner.real) - _MARGIN, round(corner.imag) - _MARGIN
        paper = Box(complex(left + width / 2, top + height / 2), width, height)

        canvas.paint([rectangle(paper)], WHITE)
        canvas.window = window
        if base_map.paint_ground:
            base_map.paint_ground(canvas)
            self._clear_ground(canvas)
        base_map.paint(canvas, diagram.switched)
        draw_arrows(canvas, marks.routes, edged=not base_map.tracks)
        self._clear_names(canvas)
        draw_labels(canvas, base_map.labels.values())
        marks.draw_pieces(canvas)
        canvas.window = None
        foot = corner + window.height * 1j
        if window.height < base_map.height:
            # The rest of the map would show under the key.
            depth = height - window.height
            under_key = Box(foot + complex(width, depth) / 2 - 2, width, depth)
            canvas.paint([rectangle(under_key)], WHITE)
        canvas.paint([rectangle(window)], stroke=BLACK, width=2 * _MARGIN)
        Key(diagram, base_map, round(window.width)).draw(canvas, foot + _ABOVE_KEY * 1j)
        return canvas.svg(left, top, width, height)

    def _clear_ground(self, canvas: Canvas) -> None:
        """Ripples keep away from names, and black hatching from arrows and units too."""
        seas = (each.text_box for each in self._base_map.labels.values() if not each.space.land)
        canvas.paint((rectangle(box.grown(8)) for box in seas), canvas.palette.sea)
        if not self._colour:
            marks = self._marks
            paths = [line([*points[:-1:5], points[-1]]) for _, points in marks.routes]
            paths += [rectangle(Box(each.at, 2 * each.reach() - 6, 18)) for each in marks.units]
            canvas.paint(paths, stroke=WHITE, width=_CLEARING)

    def _clear_names(self, canvas: Canvas) -> None:
        """A name is cleared of the arrows that would run through it."""
        clearings = defaultdict(list)
        arrows = BoxIndex(Box(at, 0, 0) for route in self._marks.routes for at in route.points[::3])
        for label in self._base_map.labels.values():
            if label.text and arrows.meeting(label.text_box):
                tint = canvas.palette.tint(label.space) if self._base_map.tinted else WHITE
                clearings[tint].append(rectangle(label.text_box))
        for tint, paths in clearings.items():
            canvas.paint(paths, tint)
