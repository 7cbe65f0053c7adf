"""A transit diagram as the base map. It can show any board, and cannot misstate one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial

from zine.blocks.geography import Geography
from zine.diplomacy.board import ARMY, Province, province_of
from zine.maps.base_map import BaseMap, Sample, for_every_coast, region_notes
from zine.maps.border_lines import Bundle, Line, draw_lines, in_words, line_samples
from zine.maps.canvas import Canvas
from zine.maps.geometry import Box, BoxIndex, around, rounded
from zine.maps.hatching import Ground
from zine.maps.labels import space_label
from zine.maps.style import BLACK, CHANGED, HAIRLINE, LEAVING, PLAIN, SMALL_PRINT, UNIT, WHITE
from zine.maps.transit_boxes import spacings
from zine.maps.transit_lines import STUB_ROW, Network

_HEIGHT = 54
# From a box's middle to its name, and to its unit.
_NAME, _UNIT = -13.5j, 10.5j
_MARGIN = 16
# Narrower than this, the key would be deeper than the map.
_NARROWEST = 800
# Borders that found no room are listed, up to this many.
_LISTED = 400
# On a larger or more tangled board, a second attempt would take too long.
_WORTH_RETRYING = 400


def plan(board: Geography, given: Mapping[str, complex], unit_width: float) -> Network:
    """On the least paper that lets the lines through. `unit_width` is the widest, with its tag."""

    def width(space: Province) -> float:
        name = space_label(space, 0).box.width + (9 if space.land else 16)
        return round(max(name, unit_width + (28 if space.coasts else 12)))

    sizes = {each.code: (width(each), _HEIGHT) for each in board.spaces}
    for boxes in spacings(board, sizes, given):
        network = Network(board, boxes)
        clear = not network.unplaced and network.blocked <= len(network.bundles) // 100
        work = max(len(network.bundles) / 2, len(boxes), 4 * network.blocked)
        if clear or work > _WORTH_RETRYING:
            break
    return network


def _onto_a_sheet(network: Network) -> tuple[int, int]:
    """Returns the sheet's width and height."""
    points = (Box(at, 0, 0) for line in network.lines for at in line.points)
    labels = (stub.label for stub in network.stubs)
    whole = around([*network.boxes.values(), *network.tabs.values(), *labels, *points])
    width = max(_NARROWEST, round(whole.width) + 2 * _MARGIN)
    height = round(whole.height) + 2 * _MARGIN
    network.move(complex(width, height) / 2 - whole.middle)
    return width, height


def _shape(space: Province, box: Box) -> str:
    return rounded(box, 1 if space.land else min(16, box.height / 2.4))


def _below_name(box: Box) -> Ground:
    return Ground((Box(box.middle + 12.5j, box.width, 29).corners(),), 1)


def _draw_boxes(canvas: Canvas, boxes: Mapping[Province, Box]) -> None:
    halos = (_shape(space, box.grown(7)) for space, box in boxes.items() if space.off_board)
    canvas.paint(halos, WHITE, BLACK, HAIRLINE)
    styles = defaultdict(list)
    for space, box in boxes.items():
        width = 2 if space.land else HAIRLINE + 0.1
        styles[canvas.palette.tint(space), width].append(_shape(space, box))
    for (tint, width), shapes in styles.items():
        canvas.paint(shapes, tint, BLACK, width)


def _draw_tabs(canvas: Canvas, tabs: Mapping[str, Box]) -> None:
    canvas.paint((rounded(tab, 6) for tab in tabs.values()), canvas.palette.sea, BLACK, HAIRLINE)
    words = ((place.partition("/")[2], tab.middle - 2j) for place, tab in tabs.items())
    canvas.write(words, PLAIN, SMALL_PRINT)


def _samples(board: Geography, network: Network) -> Iterator[Sample]:
    def box(space: Province, canvas: Canvas, left: complex) -> None:
        _draw_boxes(canvas, {space: Box(left + 16, 28, 20)})

    def tab(canvas: Canvas, left: complex) -> None:
        _draw_tabs(canvas, {next(iter(network.tabs)): Box(left + 12, 24, 17)})

    def stub(canvas: Canvas, left: complex) -> None:
        draw_lines(canvas, [Line(Bundle("", "", (ARMY,)), [left, left + 11, left + 22])])
        canvas.write([("Abc", left + 39)], PLAIN, SMALL_PRINT)

    land = Province("", "", "")
    if any(each.land for each in board.spaces):
        yield Sample("land", 32, partial(box, land))
    if not all(each.land for each in board.spaces):
        yield Sample("sea", 32, partial(box, land._replace(land=False)))
    if any(each.off_board for each in board.spaces):
        yield Sample("off the board", 32, partial(box, land._replace(off_board=True)))
    if network.tabs:
        yield Sample("coast", 24, tab)
    yield from line_samples(network.bundles, network.numbers, bold=False)
    if network.stubs:
        yield Sample("= border with Abc", 52, stub)


def _beside(box: Box, taken: BoxIndex) -> complex:
    """Across a lower corner of the box, on whichever side is the less crowded."""
    across = max(box.width / 2 + 4, (UNIT[0] + LEAVING[0]) / 2 + 1)
    spots = [box.middle + offset for offset in (across + 22j, -across + 22j, 38j)]
    return min(spots, key=lambda at: len(taken.meeting(Box(at, *LEAVING), 1) - {box}))


def _unplaced(network: Network) -> Iterator[str]:
    if network.unplaced:
        words = ", ".join(in_words(each, network.names) for each in network.unplaced[:_LISTED])
        rest = len(network.unplaced[_LISTED:])
        more = f", and {rest} more that are not shown" if rest else ""
        yield f"Other borders: {words}{more}."


def transit_map(board: Geography, network: Network) -> BaseMap:
    width, height = _onto_a_sheet(network)
    boxes, stubs = network.boxes, network.stubs
    labels = {
        each.code: space_label(each, boxes[each.code].middle + _NAME) for each in board.spaces
    }
    lines = [*network.lines, *(stub.line for stub in stubs)]
    small = [*network.tabs.values(), *(stub.label for stub in stubs)]
    taken = BoxIndex([*boxes.values(), *small])
    grounds = {each.code: _below_name(boxes[each.code]) for each in board.spaces if each.land}

    def paint(canvas: Canvas, switched: str) -> None:
        draw_lines(canvas, lines)
        _draw_tabs(canvas, network.tabs)
        _draw_boxes(canvas, {each: boxes[each.code] for each in board.spaces})
        canvas.hatch_centres(grounds)
        if switched:
            outline = _shape(labels[switched].space, boxes[switched].grown(4))
            canvas.paint([outline], stroke=BLACK, width=CHANGED)
        words = (
            (text, stub.label.middle + (row - (len(stub.rows) - 1) / 2) * STUB_ROW * 1j)
            for stub in stubs
            for row, text in enumerate(stub.rows)
        )
        canvas.write(words, PLAIN, SMALL_PRINT)

    ends = {
        (province_of(stub.place), province_of(far)): stub.label
        for stub in stubs
        for bundle in stub.bundles
        for far in bundle[:2]
        if far != stub.place
    }
    # An arrow that crossed an empty box would seem to call there.
    slots = (Box(box.middle + _UNIT, 14, 20) for box in boxes.values())
    joined = {frozenset(map(province_of, line.bundle[:2])) for line in network.lines}
    return BaseMap(
        width,
        height,
        labels,
        for_every_coast({code: box.middle + _UNIT for code, box in boxes.items()}, labels),
        for_every_coast({code: _beside(box, taken) for code, box in boxes.items()}, labels),
        paint,
        stubs={
            pair: label
            for pair, label in ends.items()
            if pair[::-1] in ends and frozenset(pair) not in joined
        },
        obstacles=[*small, *slots, *(sign for line in lines for sign in line.signs)],
        tracks=[at for line in lines for at in line.points],
        outlines={code: [box.corners()] for code, box in boxes.items()},
        samples=list(_samples(board, network)),
        notes=[*_unplaced(network), *region_notes(board)],
    )
