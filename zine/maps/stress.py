"""Places a graph's nodes so that distances on paper are like those along its edges.

This is stress minimised by stochastic gradient descent. Its dice are seeded, so it never varies.
"""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import combinations, islice
from random import Random

Graph = Mapping[str, Set[str]]
Term = tuple[int, int, int]

_ROUNDS = 30
# Up to this many nodes, every pair counts. Beyond, only near ones and those with a few landmarks.
_ALL_PAIRS = 200
_NEAREST = 18
_LANDMARKS = 24
# A small graph is laid out several times, and the least tangled is kept.
_TRIES = 12
_FEW_EDGES = 400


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
