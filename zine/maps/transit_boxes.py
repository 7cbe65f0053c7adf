"""Where a transit diagram's boxes go: as near as can be to any given places, never overlapping.

The rest are placed so that distances on paper are like those along borders. That is stress
minimised by stochastic gradient descent, with seeded dice, so it never varies.
"""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import combinations, islice
from random import Random
from statistics import median

from zine.blocks.geography import Geography
from zine.diplomacy.board import province_of
from zine.maps.geometry import Box, BoxIndex

Graph = Mapping[str, Set[str]]
# Two nodes' numbers, and how many edges apart they are.
Term = tuple[int, int, int]

_ROUNDS = 30
# Up to this many nodes, every pair counts. Beyond, only near ones and those with a few landmarks.
_ALL_PAIRS = 200
_NEAREST = 18
_LANDMARKS = 24
# A small graph is laid out several times, and the least tangled is kept.
_TRIES = 12
_FEW_EDGES = 400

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


def _outwards(graph: Graph, start: str) -> Iterator[tuple[str, int]]:
    seen, edge, steps = {start}, {start}, 0
    while edge := set[str]().union(*(graph[node] for node in edge)) - seen:
        seen |= edge
        steps += 1
        yield from ((node, steps) for node in sorted(edge))


def _terms(graph: Graph) -> list[Term]:
    nodes = list(graph)
    index = {node: number for number, node in enumerate(nodes)}
    steps = {}
    whole = nodes if len(nodes) <= _ALL_PAIRS else Random(0).sample(nodes, _LANDMARKS)
    for node in nodes:
        near = dict(islice(_outwards(graph, node), None if node in whole else _NEAREST))
        if node in whole:
            # What cannot be reached lies just beyond all that can.
            beyond = max(near.values(), default=1) + 1
            near = {other: near.get(other, beyond) for other in nodes if other != node}
        for other, distance in near.items():
            steps[min(index[node], index[other]), max(index[node], index[other])] = distance
    return [(*pair, distance) for pair, distance in steps.items()]


def _descend(terms: list[Term], points: list[complex], free: Sequence[bool], dice: Random) -> None:
    first = max(distance for *_, distance in terms) ** 2
    for number in range(_ROUNDS):
        pace = first * (0.05 / first) ** (number / (_ROUNDS - 1))
        if number % 5 == 0:
            dice.shuffle(terms)
        for one, other, distance in terms:
            apart = points[one] - points[other] or 0.01
            share = pace / (distance * distance)
            step = apart * (1 - distance / abs(apart)) * (share / 2 if share < 1 else 0.5)
            if free[one]:
                points[one] -= step
            if free[other]:
                points[other] += step


def _crossings(graph: Graph, at: Mapping[str, complex]) -> int:
    def parts(line: tuple[complex, complex], ends: tuple[complex, complex]) -> bool:
        one, other = (((end - line[0]) * (line[1] - line[0]).conjugate()).imag for end in ends)
        return one * other < -1e-9

    lines = [(at[one], at[other]) for one in graph for other in graph[one] if one < other]
    return sum(parts(one, other) and parts(other, one) for one, other in combinations(lines, 2))


def _levelled(at: dict[str, complex]) -> dict[str, complex]:
    """Turned so that its longest way is across."""
    middle = sum(at.values()) / len(at)
    angle = cmath.phase(sum((point - middle) ** 2 for point in at.values())) / 2
    return {node: (point - middle) * cmath.rect(1, -angle) for node, point in at.items()}


def stress_layout(graph: Graph, fixed: Mapping[str, complex]) -> dict[str, complex]:
    """An edge is about 1 long. The `fixed` nodes stay where they are."""
    free = [node not in fixed for node in graph]
    if not any(free) or len(graph) == 1:
        return {node: fixed.get(node, 0j) for node in graph}
    terms = [term for term in _terms(graph) if free[term[0]] or free[term[1]]]
    lines = sum(map(len, graph.values())) // 2
    tries = max(1, min(_TRIES, 10_000 // len(terms))) if lines <= _FEW_EDGES else 1
    layouts = []
    for seed in range(tries):
        dice = Random(seed)
        points = [fixed.get(node, cmath.rect(1, dice.random() * math.tau)) for node in graph]
        _descend(terms, points, free, dice)
        layouts.append(dict(zip(graph, points, strict=True)))
    best = min(layouts, key=lambda at: _crossings(graph, at)) if tries > 1 else layouts[0]
    return best if fixed else _levelled(best)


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
    grown = {box.grown(gap): code for code, box in boxes.items()}
    taken, pushes = BoxIndex(grown), {}
    for box, code in grown.items():
        shoves = []
        for other in taken.meeting(box) - {box}:
            apart = box.middle - other.middle
            reach = Box(0, box.width + other.width, box.height + other.height)
            wanted = reach.edge(apart or (1 if box.width > other.width else -1)) - apart
            shoves.append(wanted * 0.55 + 1.5 * wanted / (abs(wanted) or 1))
        if shoves:
            # Whole numbers add up alike in any order.
            pushes[code] = sum(complex(round(each.real), round(each.imag)) for each in shoves)
    # Two that came to coincide were counted as one.
    return pushes | dict.fromkeys(boxes.keys() - set(grown.values()), complex(gap, 1))
