"""A drawing's off-board boxes, and the ways in from them at its eastern edge."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from zine.blocks.geography import Geography
from zine.diplomacy.board import ARMY, province_of
from zine.maps.canvas import BLACK, WHITE, Canvas
from zine.maps.drawing import Drawing
from zine.maps.geometry import Box, edges, polygon, rounded
from zine.maps.ground import Sample
from zine.maps.lines import Bundle, in_words
from zine.maps.palette import Palette
from zine.maps.sizes import HAIRLINE
from zine.source.english import listed

_SIZE = (104, 66)
# From a box's name to its middle.
_BELOW = 13j
_ARROW = (-13, -1 - 12j, -1 - 5j, 12 - 5j, 12 + 5j, -1 + 5j, -1 + 12j)


def _draw_boxes(canvas: Canvas, boxes: Sequence[Box], paper: str) -> None:
    halos = (box._replace(width=box.width + 7, height=box.height + 7) for box in boxes)
    canvas.paint((rounded(box, 1) for box in halos), WHITE, BLACK, HAIRLINE)
    canvas.paint((rounded(box, 1) for box in boxes), paper, BLACK, 2)


def _draw_arrows(canvas: Canvas, spots: Iterable[complex]) -> None:
    canvas.paint((polygon([at + each for each in _ARROW]) for at in spots), WHITE, BLACK, 2)


class OffBoard:
    def __init__(self, drawing: Drawing, board: Geography, entries: Sequence[Bundle]) -> None:
        self._entries = entries
        self._names = {space.code: space.short for space in board.spaces}
        self._boxes = {
            code: Box(region.label + _BELOW, *_SIZE)
            for code, region in drawing.regions.items()
            if not region.rings
        }
        self.rooms = {code: (box.corners(),) for code, box in self._boxes.items()}
        # By the province that each arrow points into.
        self.signs: dict[str, Box] = {}
        self.stubs: dict[tuple[str, str], Box] = {}
        for entry in entries:
            start, end = province_of(entry.start), province_of(entry.end)
            sides = edges(drawing.regions[end].rings)
            frame = [(a + b) / 2 for a, b in sides if a.real == b.real == drawing.width]
            if frame and entry.one_way:
                self.signs[end] = self.stubs[end, start] = Box(frame[0] - 14, 26, 24)
                self.stubs[start, end] = Box(self._boxes[start].edge(1) + 14j, 0, 0)

    def draw(self, canvas: Canvas, palette: Palette) -> None:
        _draw_boxes(canvas, list(self._boxes.values()), palette.land)
        _draw_arrows(canvas, (box.middle for box in self.signs.values()))

    def samples(self) -> Iterator[Sample]:
        if self._boxes:
            yield (
                "off the board",
                35,
                lambda canvas, left, inks: _draw_boxes(canvas, [Box(left + 18, 28, 18)], inks.land),
            )
        if self.signs:
            yield "way in", 26, lambda canvas, left, _: _draw_arrows(canvas, [left + 13])

    def notes(self) -> Iterator[str]:
        """Boxes that lead armies to the same places share a sentence."""
        ends, starts, rest = defaultdict(list), defaultdict(list), []
        for each in self._entries:
            if each == Bundle(each.start, each.end, (ARMY,), True) and each.start in self._boxes:
                ends[each.start].append(self._names[each.end])
            else:
                rest.append(in_words(each, self._names))
        for code, names in ends.items():
            starts[listed(names)].append(self._names[code])
        for places, names in starts.items():
            yield f"One way from {listed(names)} to {places}."
        if rest:
            yield f"Off the board: {', '.join(rest)}."
