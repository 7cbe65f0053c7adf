"""Finds room in each province for its name, its centre's mark and its units."""

import numpy as np
import shapely

from zine.diplomacy.board import province_of
from zine.maps.style import CENTRE_RADIUS, LEAVING, UNIT, label_size

GAP = 2.5


def _grid(around, reach, step):
    offsets = np.arange(-reach, reach + 1, step)
    return np.stack(np.meshgrid(offsets, offsets), axis=-1).reshape(-1, 2) + around


def _clear(points, size, others, other_size):
    """For each pair of a point and another, whether boxes centred on the two keep apart."""
    apart = np.abs(points[:, None] - others[None]) - (np.add(size, other_size) / 2 + GAP)
    return apart.max(axis=2) >= 0


class Sheet:
    """The boxes placed so far."""

    def __init__(self, size):
        self._size = np.array(size)
        self._taken = []

    def take(self, point, size):
        self._taken.append((point, size))
        return [round(float(number)) for number in point]

    def choices(self, points, size, shape, keep, pull):
        """The best free points for a box, with their costs: mostly how far it strays from shape."""
        half = np.divide(size, 2)
        free = ((points > half + 4) & (points < self._size - half - 4)).all(axis=1)
        for other, other_size in self._taken:
            free &= _clear(points, size, other[None], other_size)[:, 0]
        points = points[free]
        cost = np.linalg.norm(points - pull[0], axis=1) * pull[1]
        for margin, weight in ((1, 0.6), (5, 0.04)):
            boxes = shapely.box(*(points - half - margin).T, *(points + half + margin).T)
            shapely.prepare(shape)
            strays = ~shapely.contains(shape, boxes)
            cost[strays] += weight * shapely.area(shapely.difference(boxes[strays], shape))
        best = np.argsort(cost, kind="stable")[:keep]
        return points[best], cost[best]


def _name_and_unit(sheet, shape, seed, text_size, centre):
    """A centre's mark goes to the left of its name, and the unit by choice below both."""
    width = text_size[0]
    row = (width + 2 * CENTRE_RADIUS + 3, 2 * CENTRE_RADIUS) if centre else text_size
    points = _grid(seed, 50, 2)
    points = points[shapely.contains_xy(shape, *points.T)]
    rows, row_cost = sheet.choices(points, row, shape, 700, (seed, 0.3))
    units, unit_cost = sheet.choices(points, UNIT, shape, 700, (seed, 0.3))
    offset = units[None] - rows[:, None]
    cost = row_cost[:, None] + unit_cost + 0.5 * np.linalg.norm(offset - (0, 26), axis=2)
    cost[~_clear(rows, row, units, UNIT)] = np.inf
    best_row, best_unit = np.unravel_index(cost.argmin(), cost.shape)
    x, y = sheet.take(rows[best_row], row)
    anchors = {"label": [round(x + (row[0] - width) / 2), y]}
    if centre:
        anchors["centre"] = [round(x - row[0] / 2 + CENTRE_RADIUS), y]
    return anchors, sheet.take(units[best_unit], UNIT)


def _beside(sheet, shape, water, unit):
    """A dislodged unit may stand offshore, but must not seem to be in the next province."""
    points = _grid(np.array(unit), 56, 2)
    allowance = np.where(shapely.contains_xy(water, *points.T), 16, 2)
    points = points[shapely.distance(shape, shapely.points(points)) < allowance]
    [beside], _ = sheet.choices(points, LEAVING, shape.buffer(7), 1, (unit, 6))
    return beside


def find(size, board, shapes, seeds, coasts):
    """The anchors of each province, and those of each place where a unit can stand."""
    sheet = Sheet(size)
    units = {code: sheet.take(np.array(at.coords[0]), UNIT) for code, at in coasts.items()}
    provinces = {}
    for code in sorted(shapes, key=lambda code: shapes[code].area):
        centre = code in board.centres
        text_size = label_size(board.provinces[code].short, code in board.seas, centre)
        seed = np.array(seeds[code].coords[0])
        provinces[code], units[code] = _name_and_unit(sheet, shapes[code], seed, text_size, centre)

    places = {}
    water = shapely.union_all([shapes[code] for code in board.seas])
    for code in provinces:
        afloat = shapely.Polygon() if code in board.seas else water
        here = [place for place in units if province_of(place) == code]
        # Only one unit leaves a province at a time, so its coasts may share the room.
        found = {place: _beside(sheet, shapes[code], afloat, units[place]) for place in here}
        for place, beside in found.items():
            places[place] = {"unit": units[place], "beside": sheet.take(beside, LEAVING)}
    return provinces, places
