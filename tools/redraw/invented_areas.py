"""Cuts an invented land into areas: each takes what is nearest, and its borders are then bent."""

from collections import defaultdict
from itertools import combinations

import numpy as np
import provinces
import shapely
from shapely import LineString, MultiPoint, Point, Polygon, box

# The least distance between two junctions, so that every border can be seen and can take a pass.
SHORTEST = 36
# The length and height of the waves that bend every line.
WAVES = ((260, 9), (105, 5), (44, 2.1), (19, 0.8))


def seeds(text):
    """Each name, in lower case, with the points that follow it."""
    found = {}
    for word in text.split():
        if "," in word:
            found[next(reversed(found))].append(tuple(provinces.pair(word)))
        else:
            found[word.lower()] = []
    return found


def _land(plan, own):
    width, height = plan["size"]
    shore = provinces.line(plan["shore"], {}, None, 5.5)
    land = Polygon([*shore.coords, (width + 50, height + 50), (width + 50, -50)]).buffer(0)
    if "flood" in own:
        land -= Polygon(map(provinces.pair, own["flood"].split())).buffer(-8).buffer(8)
    return land.buffer(-2).buffer(2)


def _borders(points, land):
    """The line between each pair of neighbours."""
    owners = [code for code, each in points.items() for _ in each]
    everyone = MultiPoint([point for each in points.values() for point in each])
    cells = defaultdict(list)
    for code, cell in zip(
        owners, shapely.voronoi_polygons(everyone, ordered=True).geoms, strict=True
    ):
        cells[code].append(cell)
    outlines = {code: shapely.union_all(each).boundary for code, each in cells.items()}
    borders = {}
    for one, other in combinations(sorted(outlines), 2):
        shared = shapely.line_merge(outlines[one] & outlines[other]) & land
        if shared.length:
            longest = max(shapely.get_parts(shared), key=lambda part: part.length)
            borders[one, other] = shapely.get_coordinates(longest)
    return borders


def _settled(borders, ranges, given):
    """Where each junction goes. One line runs on through it, a range by choice, as in real maps."""
    near, areas = defaultdict(list), defaultdict(set)
    for pair, points in borders.items():
        start, end = tuple(points[0]), tuple(points[-1])
        near[start].append((end, pair in ranges))
        near[end].append((start, pair in ranges))
        for junction in (start, end):
            areas[junction].update(pair)
    at = {junction: np.array(junction) for junction in near}
    inland = [junction for junction in near if near[junction][1:]]
    for junction in inland:

        def merit(ways, junction=junction):
            (one, high), (other, also) = ways
            bent = np.linalg.norm(at[junction] - (np.add(one, other) / 2))
            return high + also == 2, np.linalg.norm(np.subtract(one, other)) - bent

        (one, high), (other, also) = max(combinations(near[junction], 2), key=merit)
        foot = shapely.shortest_line(LineString([one, other]), Point(junction)).coords[0]
        at[junction] += (foot - at[junction]) * (0.6 if high and also else 0.35)
    named = {frozenset(areas[junction]): junction for junction in inland}
    for names, point in given.items():
        at[named[frozenset(names.lower().split())]] = provinces.pair(point)
    # A border keeps the heading that it began with, lest a short one turn inside out.
    for _ in range(80):
        for junction in inland:
            for end, _ in near[junction]:
                heading = np.subtract(junction, end) / np.linalg.norm(np.subtract(junction, end))
                at[junction] += heading * max(0, SHORTEST - (at[junction] - at[end]) @ heading) / 4
    return at


def _moved(points, junctions):
    """A border stretched between its new ends, with its corners rounded."""
    shares = np.linspace(0, 1, len(points))[:, None]
    first, last = (junctions[tuple(points[end])] for end in (0, -1))
    moved = points + (first - points[0]) * (1 - shares) + (last - points[-1]) * shares
    moved[0], moved[-1] = first, last
    return LineString(provinces.rounded(moved, 3))


def _bent(points, size):
    """The same smooth, random shift for every line, so that none comes to cross another."""
    chance, shift = np.random.default_rng(3018), np.zeros_like(points)
    for wavelength, height in WAVES:
        for axis in (0, 1):
            for turn in (np.arange(4) + chance.random(4)) * np.pi / 4:
                along = points @ (np.cos(turn), np.sin(turn)) / wavelength
                shift[:, axis] += height / 2 * np.sin(2 * np.pi * (along + chance.random()))
    # The frame stays straight.
    return points + shift * np.clip(np.minimum(points, size - points) / 60, 0, 1)


def _faces(lines):
    return list(shapely.polygonize([shapely.union_all(lines, grid_size=0.1)]).geoms)


def cut(plan, own, board):
    """The outline of each area."""
    sheet, land = box(0, 0, *plan["size"]), _land(plan, own)
    points = seeds(plan["lands"]) | seeds(own.get("lands", ""))
    points = {code: each for code, each in points.items() if each}
    # A little over the shore and the frame, so that each border is sure to reach them.
    borders = _borders(points, (land & sheet).buffer(0.7))
    ranges = {link[:2] for link in board.links if link.way == "mountains"}
    junctions = _settled(borders, ranges, plan["junctions"] | own["junctions"])
    lines = [_moved(each, junctions) for each in borders.values()]
    lines += [provinces.line(text, {}, land.boundary, 0) for text in plan["sea borders"]]
    faces = _faces([each & sheet for each in (*lines, land.boundary)] + [sheet.boundary])
    net = shapely.line_merge(shapely.union_all([face.boundary for face in faces])).segmentize(3)

    def bend(shape):
        return shapely.transform(shape, lambda each: _bent(each, np.array(plan["size"])))

    faces = _faces([bend(each).simplify(0.4) for each in net.geoms])
    return {
        code: next(filter(bend(Point(each[0])).within, faces))
        for code, each in (points | seeds(plan["seas"])).items()
    }
