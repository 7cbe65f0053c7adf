"""Cuts land and sea into provinces along the plan's lines."""

import random

import numpy as np
import shapely
from shapely import LineString, Point, box, unary_union
from shapely.ops import nearest_points, polygonize


def named_points(text):
    words = text.split()
    return {name: Point(pair(at)) for name, at in zip(words[::2], words[1::2], strict=True)}


def pair(text):
    return np.array([float(number) for number in text.split(",")])


def rounded(points, passes):
    """Chaikin's corner cutting, keeping both ends."""
    for _ in range(passes):
        cuts = np.stack([points[:-1] * 3 + points[1:], points[:-1] + points[1:] * 3], axis=1) / 4
        points = np.vstack([points[0], *cuts, points[-1]])
    return points


def line(text, junctions, shore, wobble):
    def point(word):
        if word.startswith("~"):
            return nearest_points(shore, Point(pair(word[1:])))[0].coords[0]
        return junctions[word] if word in junctions else pair(word)

    words = text.split()
    points = shapely.get_coordinates(LineString(map(point, words)).segmentize(15 if wobble else 99))
    chance = random.Random(text)
    for inner in points[1:-1]:
        inner += [chance.uniform(-wobble, wobble), chance.uniform(-wobble, wobble)]
    points = shapely.get_coordinates(LineString(rounded(points, 3)).simplify(0.45))
    for end, inner in ((0, 1), (-1, -2)):
        if words[end].startswith("~"):
            # Overshoot, so that the line is sure to cross the shore.
            step = points[end] - points[inner]
            points[end] += step / np.linalg.norm(step)
    return LineString(points)


def cut(plan, land):
    """The outline of each province, and the land that belongs to none."""
    sheet = box(0, 0, *plan["size"])
    lines = [
        line(text.strip(), plan["junctions"], land.boundary, wobble) & sheet
        for key, wobble in (("land borders", 2.8), ("sea borders", 0))
        for row in plan[key]
        for text in row.split(";")
    ]
    net = shapely.union_all([land.boundary & sheet, sheet.boundary, *lines], grid_size=0.1)
    faces = list(polygonize(net))
    seeds = named_points(plan["land provinces"]) | named_points(plan["sea provinces"])
    provinces = {code: next(filter(seed.within, faces)) for code, seed in seeds.items()}
    for face in faces:
        codes = [code for code, shape in provinces.items() if shape is face]
        if codes[1:]:
            raise SystemExit(f"No border separates {' and '.join(codes)}.")
    rest = [face for face in faces if face not in provinces.values()]
    impassable = unary_union([face for face in rest if face.point_on_surface().within(land)])
    return provinces, list(impassable.geoms)
