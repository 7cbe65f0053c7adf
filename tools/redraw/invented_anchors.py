"""Places names, units and scenery in the roomy areas of an invented land."""

import random

import numpy as np
import shapely
from invented_areas import seeds

from zine.diplomacy.board import ARMY, FLEET
from zine.maps.crossings import RIVER
from zine.maps.labels import space_label
from zine.maps.style import LEAVING

# From a name to its unit, which may have a tag and two letters.
BELOW = 27
TAGGED = (54, 24)
# How far apart each kind of scenery stands, and how far it keeps from other things.
SCENERY = {"trees": (21, 9), "marsh": (24, 9), "dunes": (52, 16), "volcano": (3, 16)}


def _boxes(points, size):
    half = np.divide(size, 2)
    return shapely.box(*(points - half).T, *(points + half).T)


def _mesh(shape, step):
    left, top, right, bottom = map(round, shape.bounds)
    points = np.stack(np.meshgrid(range(left, right, step), range(top, bottom, step)), axis=-1)
    points = points.reshape(-1, 2)
    return points[shapely.contains_xy(shape, *points.T)]


def _row(shape, width, aim):
    """The middle of a name, with its unit below and, if there is room, counters below that."""
    points = _mesh(shape & shapely.Point(aim).buffer(70), 2)
    name, unit, counters = (
        shapely.distance(shape.boundary, _boxes(points + np.array((0, down)), size))
        for down, size in ((0, (width, 22)), (BELOW, TAGGED), (BELOW + 24, (40, 20)))
    )
    least = np.minimum(name, unit)
    clear = np.minimum(least, 16) + np.minimum(counters, 3) + 20 * (least > 0)
    return points[np.argmax(clear - np.linalg.norm(points - aim, axis=1) / 12)]


def _beside(shape, unit):
    spots = unit + np.array([(47, 1), (-47, 1), (0, 26), (18, 26), (-18, 26), (0, -52)])
    boxes = _boxes(spots, np.add(LEAVING, (16, 6)))
    return spots[np.argmin(shapely.area(shapely.difference(boxes, shape)))]


def _scenery(what, code, free):
    apart, margin = SCENERY[what]
    room = free.buffer(-margin)
    if what == "volcano":
        spots = [shapely.maximum_inscribed_circle(free).coords[0]]
    else:
        spots, choices = [], [] if room.is_empty else _mesh(room, 3).tolist()
        random.Random(code).shuffle(choices)
        for spot in choices:
            if all(np.hypot(*np.subtract(spot, other)) > apart for other in spots):
                spots.append(spot)
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in spots)


def _clear_of_peaks(board, shapes):
    ridges = shapely.union_all(
        [
            shapes[link.start] & shapes[link.end]
            for link in board.links
            if link.way not in (ARMY, FLEET, RIVER)
        ]
    )
    peaks = shapely.line_merge(ridges).buffer(13)
    return {code: shape - peaks for code, shape in shapes.items()}


def arrange(plan, own, board, shapes):
    """The anchors and scenery of each area, and the anchors of its units."""
    given = seeds(plan["seas"]) | seeds(plan["names"]) | seeds(own.get("boxes", ""))
    scenery = {code: what for what, codes in plan["scenery"].items() for code in seeds(codes)}
    marks, places, shapes = {}, {}, _clear_of_peaks(board, shapes)
    for code, space in board.provinces.items():
        shape, row = shapes.get(code), space_label(space, 0)
        aim = np.subtract(given[code][0] if code in given else shape.centroid.coords[0], (0, 18))
        middle = _row(shape, row.box.width, aim) if shape else aim
        x, y = map(round, middle.tolist())
        unit = np.array((x, y + BELOW))
        beside = _beside(shape, unit) if shape else unit - (34, 0)
        # A stored name is where it would be with no badges, which then push it aside.
        bare = space_label(space._replace(fortress=0, garrison=0), x)
        marks[code] = {"label": [round(bare.text_box.middle.real), y]}
        if row.centre is not None:
            marks[code]["centre"] = [round(x + row.centre.real), y]
        places[code] = {"unit": unit.tolist(), "beside": beside.tolist()}
        if code in scenery:
            taken = _boxes(middle, (row.box.width + 4, 24)) | _boxes(unit, (40, 26))
            what = scenery[code]
            marks[code]["scenery"] = {what: _scenery(what, code, shape.buffer(-4) - taken)}
    return marks, places
