"""What a drawing shows besides its provinces: regions, off-board boxes, scenery and a title."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from zine.blocks.geography import Geography
from zine.diplomacy.board import ARMY, province_of
from zine.maps.base_map import Sample
from zine.maps.border_lines import Bundle, in_words
from zine.maps.canvas import Canvas
from zine.maps.drawing import Cartouche, Drawing
from zine.maps.geometry import (
    Box,
    chains,
    circle,
    edges,
    evenly,
    length,
    line,
    pair,
    polygon,
    rectangle,
    rounded,
)
from zine.maps.style import BLACK, HAIRLINE, ITALIC, LETTER, WHITE
from zine.source.english import listed

_BOX_SIZE = (104, 66)
# From a box's name to its middle.
_BELOW_NAME = 13j
_ARROW = (-13, -1 - 12j, -1 - 5j, 12 - 5j, 12 + 5j, -1 + 5j, -1 + 12j)

_BEAD_SPACING = 12

# Path data, from the middle of each.
_SCENERY: Mapping[str, str] = {
    "trees": "m0 7v-4m-3 0a3 3 0 0 1-1-5.5a4 4 0 0 1 8 0a3 3 0 0 1-1 5.5z",
    "marsh": "m-7 3h14m-7-2v-6m-3 6l-2-4m8 4l2-4",
    "dunes": "m-13 2q8-8 13-4t13 3",
    "volcano": "m-15 12l11-17l4 2l4-2l11 17m-15-15l-1 8m4-6l3 9m-6-15q-4-4 0-6t2-6m2 11q5-2 6-7",
}


def _draw_boxes(canvas: Canvas, boxes: Sequence[Box]) -> None:
    canvas.paint((rounded(box.grown(7), 1) for box in boxes), WHITE, BLACK, HAIRLINE)
    canvas.paint((rounded(box, 1) for box in boxes), canvas.palette.land, BLACK, 2)


def _draw_arrows(canvas: Canvas, spots: Iterable[complex]) -> None:
    canvas.paint((polygon([at + each for each in _ARROW]) for at in spots), WHITE, BLACK, 2)


class OffBoard:
    """The off-board boxes, and the ways in from them at the eastern edge."""

    def __init__(self, drawing: Drawing, board: Geography, entries: Sequence[Bundle]) -> None:
        self._entries = entries
        self._names = {space.code: space.short for space in board.spaces}
        self._boxes = {
            code: Box(region.label + _BELOW_NAME, *_BOX_SIZE)
            for code, region in drawing.regions.items()
            if not region.rings
        }
        self.outlines = {code: (box.corners(),) for code, box in self._boxes.items()}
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

    def draw(self, canvas: Canvas) -> None:
        _draw_boxes(canvas, list(self._boxes.values()))
        _draw_arrows(canvas, (box.middle for box in self.signs.values()))

    def samples(self) -> Iterator[Sample]:
        def box(canvas: Canvas, left: complex) -> None:
            _draw_boxes(canvas, [Box(left + 18, 28, 18)])

        if self._boxes:
            yield Sample("off the board", 35, box)
        if self.signs:
            yield Sample("way in", 26, lambda canvas, left: _draw_arrows(canvas, [left + 13]))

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


def _draw_beads(canvas: Canvas, beads: Iterable[complex]) -> None:
    canvas.paint((circle(at, 3.4) for at in beads), WHITE, BLACK, 1.8)


class Frontiers:
    """A string of beads along the edge of each of a ruleset's regions."""

    def __init__(self, drawing: Drawing, board: Geography) -> None:
        lands = {each.code: each.regions for each in board.spaces if each.land}
        self._beads: dict[str, list[complex]] = {}
        for region, caption in drawing.frontiers.items():
            for (one, other), shared in drawing.borders.items():
                on_land = one in lands and other in lands
                if on_land and (region in lands[one]) != (region in lands[other]):
                    beads = evenly(chains(shared), length(shared), _BEAD_SPACING)
                    self._beads.setdefault(caption, []).extend(at for at, _ in beads)

    def draw(self, canvas: Canvas) -> None:
        _draw_beads(canvas, (at for beads in self._beads.values() for at in beads))

    def samples(self) -> Iterator[Sample]:
        def draw(canvas: Canvas, left: complex) -> None:
            canvas.paint([line([left, left + 3 * _BEAD_SPACING])], stroke=BLACK, width=HAIRLINE)
            _draw_beads(canvas, (left + (n + 0.5) * _BEAD_SPACING for n in range(3)))

        return (Sample(caption, 3 * _BEAD_SPACING, draw) for caption in self._beads)


def draw_scenery(canvas: Canvas, drawing: Drawing) -> None:
    """Except on an owner's hatching."""
    paths = (
        f"M{pair(at)}{_SCENERY[what]}"
        for code, region in drawing.regions.items()
        for what, spots in region.scenery
        for at in spots
        if not region.sea and code not in canvas.palette.owners
    )
    canvas.paint(paths, stroke=BLACK, width=HAIRLINE)


def draw_cartouche(canvas: Canvas, cartouche: Cartouche) -> None:
    box, (title, subtitle, remark) = cartouche
    middle = box.middle
    canvas.paint([rectangle(box)], WHITE, BLACK, 3.5)
    inner = box.grown(-14)
    rules = (line([middle + 33j + side * 16, middle + 33j + side * 150]) for side in (1, -1))
    canvas.paint([rectangle(inner), *rules], stroke=BLACK, width=HAIRLINE)
    canvas.paint([circle(middle + 33j, 7)], stroke=BLACK, width=3)
    canvas.write([(title, middle - 45j)], LETTER, 54)
    canvas.write([(subtitle, middle - 1j)], ITALIC, 30)
    canvas.write([(remark, middle + 60j)], ITALIC, 20)
