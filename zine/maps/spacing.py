"""Where a diagram's boxes go: as near as can be to any given places, and never overlapping."""

import cmath
from collections.abc import Iterator, Mapping
from statistics import median

from zine.blocks.geography import Geography
from zine.diplomacy.board import province_of
from zine.maps.geometry import Box, Clutter
from zine.maps.stress import Graph, stress_layout

# The least space between boxes, which must show a line's style.
_GAP = 20
# What a border's length exceeds a box's width by: usually, and on a board with room to spare.
_USUAL = 62
_ROOMY = 105
_FEW = 40
# Given places are taken as they are if borders are then between these shares of the usual length.
_TOLERATED = (0.75, 2.6)
_ROOMS = (1, 1.15, 1.3, 1.45)
_PUSHES = 40


def _graph(board: Geography) -> Graph:
    """Borders between off-board spaces would fold the map, so they count only as a last resort."""
    graph: dict[str, set[str]] = {space.code: set() for space in board.spaces}
    off = {space.code for space in board.spaces if space.off_board}
    pairs = sorted({(province_of(each.start), province_of(each.end)) for each in board.borders})
    for one, other in sorted(pairs, key=off.issuperset):
        if not (off.issuperset((one, other)) and graph[one] and graph[other]):
            graph[one].add(other)
            graph[other].add(one)
    return graph


def _stride(graph: Graph, given: Mapping[str, complex]) -> float:
    """The usual length of a border among the given places, or 0 if they cannot tell."""
    lengths = [abs(at - given[far]) for code, at in given.items() for far in graph[code] & {*given}]
    if not any(lengths):
        lengths = [
            min((abs(at - far) for far in given.values() if far != at), default=0) / 2
            for at in given.values()
        ]
    return median([*filter(None, lengths)] or [0])


def spacings(
    board: Geography, sizes: Mapping[str, tuple[float, float]], given: Mapping[str, complex]
) -> Iterator[dict[str, Box]]:
    """The same arrangement, on more and more paper."""
    graph = _graph(board)
    width = median(width for width, _ in sizes.values())
    length = width + (_ROOMY if len(graph) <= _FEW else _USUAL)
    stride = _stride(graph, given)
    if _TOLERATED[0] <= stride / (width + _USUAL) <= _TOLERATED[1]:
        length = stride
    places = stress_layout(graph, {code: at / stride for code, at in given.items() if stride})
    for room in _ROOMS:
        boxes = {code: Box(at * length * room, *sizes[code]) for code, at in places.items()}
        yield _apart(boxes, _GAP * room**2)


def _apart(boxes: dict[str, Box], gap: float) -> dict[str, Box]:
    # No two may coincide, or they could not tell which way to go.
    seen: set[complex] = set()
    for number, (code, box) in enumerate(boxes.items()):
        at = complex(round(box.middle.real), round(box.middle.imag))
        while at in seen:
            at += cmath.rect(3 * gap * number**0.5, number * 2.4)
        seen.add(at)
        boxes[code] = box._replace(middle=at)
    while True:
        for _ in range(_PUSHES):
            if not (pushes := _pushes(boxes, gap)):
                return boxes
            for code, push in pushes.items():
                boxes[code] = boxes[code]._replace(middle=boxes[code].middle + push)
        # A crowd that pushing cannot clear needs more paper.
        boxes = {code: box._replace(middle=box.middle * 1.12) for code, box in boxes.items()}


def _pushes(boxes: Mapping[str, Box], gap: float) -> dict[str, complex]:
    grown = {
        box._replace(width=box.width + gap, height=box.height + gap): code
        for code, box in boxes.items()
    }
    clutter, pushes = Clutter(grown), {}
    for box, code in grown.items():
        shoves = []
        for other in clutter.meeting(box) - {box}:
            apart = box.middle - other.middle
            reach = Box(0, box.width + other.width, box.height + other.height)
            wanted = reach.edge(apart or (1 if box.width > other.width else -1)) - apart
            shoves.append(wanted * 0.55 + 1.5 * wanted / (abs(wanted) or 1))
        if shoves:
            # Whole numbers add up alike in any order.
            pushes[code] = sum(complex(round(each.real), round(each.imag)) for each in shoves)
    # Two that came to coincide were counted as one.
    return pushes | dict.fromkeys(boxes.keys() - set(grown.values()), complex(gap, 1))
