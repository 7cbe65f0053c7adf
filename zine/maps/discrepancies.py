"""Where a board differs from what its drawing suggests, and how the map then says so."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from zine.blocks.geography import Border, Geography, geography
from zine.diplomacy.board import ARMY, FLEET, province_of
from zine.maps.border_lines import CAPTIONS, Bundle, Line, bundles, in_words, place_words
from zine.maps.crossings import MOUNTAINS, crossing_shown
from zine.maps.drawing import Drawing
from zine.maps.geometry import Box, BoxIndex, Edge, chains, curve, edges, paces, spans
from zine.source.english import listed
from zine.variants import load_variant

Pair = tuple[str, str]

# The spacing of the points at which a link may end.
_MESH = 9


class Corrections(NamedTuple):
    """`links` are borders that the drawing lacks. `barred` are those it shows, and who may not.

    `crossings` are drawn along their borders, and `entries` lead to or from a box off the board.
    """

    links: list[Bundle]
    barred: dict[Pair, tuple[str, ...]]
    crossings: dict[Pair, str]
    entries: list[Bundle]


def suggested(drawing: Drawing) -> set[tuple[str, str, str]]:
    """Armies cross between lands. Fleets go to and from seas, and along a shore.

    Each is two provinces, in order, and the kind of unit.
    """
    regions = drawing.regions
    wet = {point for each in regions.values() if each.sea for ring in each.rings for point in ring}
    ways = set()
    for (one, other), shared in drawing.borders.items():
        if not regions[one].sea and not regions[other].sea:
            ways.add((one, other, ARMY))
        if any(point in wet for edge in shared for point in edge):
            ways.add((one, other, FLEET))
    return ways


def corrections(drawing: Drawing, board: Geography) -> Corrections:
    seen, links, entries = suggested(drawing), list[Border](), list[Border]()
    unused, drawn = set(seen), dict[Pair, str]()
    for border in board.borders:
        start, end = province_of(border.start), province_of(border.end)
        pair = min(start, end), max(start, end)
        if not (drawing.regions[start].rings and drawing.regions[end].rings):
            entries.append(border)
            continue
        if (*pair, ARMY) in seen and (name := crossing_shown(border)):
            drawn[pair], border = name, replace(border, crossings=())
        usable = {(*pair, way) for way in border.ways}
        unused -= usable
        is_plain = not (border.one_way or border.closed_in or border.crossings)
        marked = usable - seen if is_plain else usable
        ways = tuple(sorted(way for *_, way in marked))
        if not border.one_way:
            start, end = sorted((start, end))
        links.append(replace(border, start=start, end=end, ways=ways))
    barred: dict[Pair, tuple[str, ...]] = {}
    for one, other, way in sorted(unused):
        if drawn.get((one, other)) != MOUNTAINS:
            barred[one, other] = (*barred.get((one, other), ()), way)
    return Corrections(bundles(links), barred, drawn, bundles(entries))


def _coasts(board: Geography) -> dict[str, dict[str, list[str]]]:
    """For each province with separate coasts, where each leads."""
    found = {
        space.code: {coast: list[str]() for coast in space.coasts}
        for space in board.spaces
        if space.coasts
    }
    for border in board.borders:
        ends = (border.start, border.end)
        for here, there in [ends] if border.one_way else [ends, ends[::-1]]:
            code, _, coast = here.partition("/")
            if coast:
                found[code][coast].append(there)
    return found


def notes(found: Corrections, board: Geography, drawing: str) -> Iterator[str]:
    names = {space.code: space.short for space in board.spaces}
    if found.links:
        yield f"Links: {', '.join(in_words(each, names) for each in found.links)}."
    if found.barred:
        words = (
            f"{names[one]}–{names[other]} (to {' and '.join(CAPTIONS[way,] for way in ways)})"
            for (one, other), ways in found.barred.items()
        )
        yield f"Closed: {', '.join(words)}."
    first = geography(load_variant(drawing))
    coasts, usual = _coasts(board), _coasts(first)
    terrain = {(each.code, each.land) for each in first.spaces}
    if coasts == usual and all((each.code, each.land) in terrain for each in board.spaces):
        return
    split = sorted(names[code] for code in coasts)
    yield f"Separate coasts: {f'only in {listed(split)}' if split else 'none'}."
    for code in sorted(coasts):
        if coasts[code] != usual.get(code):
            for coast, near in coasts[code].items():
                ends = ", ".join(sorted(place_words(place, names) for place in near))
                yield f"{names[code]}/{coast}:\xa0{ends or 'nowhere'}."


def _link_ends(drawing: Drawing, code: str, taken: BoxIndex) -> list[complex]:
    """Points well inside a province and clear of its marks, or else the nearest thing."""
    rings = drawing.regions[code].rings
    outline = BoxIndex(
        Box(at, 0, 0) for start, end in edges(rings) for at in curve(start, end, 0, 6)[1:]
    )
    inside = [
        start + step
        for start, end in spans(rings, 1, _MESH)
        for step in range(0, int((end - start).real), _MESH)
    ]
    for inset in (8, 4):
        if free := [at for at in inside if not outline.at(at, inset) and not taken.at(at, 7)]:
            return free
    return [drawing.units[code] + 18j]


def link_lines(
    drawing: Drawing, links: Sequence[Bundle], numbers: Mapping[str, int], marks: Sequence[Box]
) -> Iterator[Line]:
    """Each takes a short way between its provinces that misses their names and units."""
    taken = BoxIndex(marks)
    sheet = Box.at_origin(drawing.width, drawing.height)
    for bundle in links:
        starts, ends = (_link_ends(drawing, code, taken) for code in bundle[:2])
        # Long enough to show its kind of line and its signs.
        ideal = 36 + (24 if bundle.one_way else 0) + (30 if bundle.terms else 0)
        pairs = product(starts[:: len(starts) // 250 + 1], ends[:: len(ends) // 250 + 1])
        nearest = sorted(pairs, key=lambda ends: abs(abs(ends[1] - ends[0]) - ideal))[:400:10]

        def cost(points: list[complex]) -> float:
            hidden = sum(bool(taken.at(at, 5)) for at in points)
            return len(points) + 6 * hidden + 50 * sum(not sheet.holds(at, -7) for at in points)

        bends = (0, 0.2, -0.2, 0.4, -0.4)
        points = min((curve(*ends, bend, 4) for ends in nearest for bend in bends), key=cost)
        for at in points[::2]:
            taken.add(Box(at, 10, 10))
        yield Line(bundle, points, numbers[bundle.terms])


def barrier(shared: Sequence[Edge]) -> list[Edge]:
    """Teeth across a border that is closed."""
    spots = (spot for chain in chains(shared) for spot in paces(chain, 3, 6.5))
    return [(at - 4.5j * heading, at + 4.5j * heading) for at, heading in spots]
