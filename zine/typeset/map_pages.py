"""The room that a map needs in print: its usual place, a whole page, or several."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from zine.blocks.diagram import Diagram
from zine.maps.geometry import Box
from zine.maps.render import Map
from zine.maps.style import MM
from zine.typeset.page import Page

# As shares of the size at which names are 6 pt. A small page must put up with less, or a large
# board would be in too many pieces to follow.
_LEAST = 0.95
_LEAST_IN_PIECES = 0.8
_LARGEST = 1.7
# In millimetres: the width beside a chart, and the depth of a caption.
_BESIDE = 115
_CAPTION = 14
# Of the page's depth, the most that can float to its foot.
_FLOATED = 0.82
# The least that neighbouring sheets both show, so that a line can be followed between them.
_OVERLAP = 190
_MOST_EACH_WAY = 4


class MapPage(NamedTuple):
    """`width` and `height` are the map's own, in millimetres, before any turning."""

    svg: str
    width: float
    height: float
    turned: bool = False
    # Which part of the map it is, if it is not all.
    part: str = ""


class MapFit(NamedTuple):
    """A map that is `compact` can have a chart beside it. One that `sinks` can share a page."""

    sheets: list[MapPage]
    compact: bool
    sinks: bool


class _Division(NamedTuple):
    columns: int
    rows: int
    turned: bool


def _least_window(whole: Box, columns: int, rows: int) -> Box:
    width = round((whole.width + (columns - 1) * _OVERLAP) / columns)
    return Box(0, width, round((whole.height + (rows - 1) * _OVERLAP) / rows))


def _windows(whole: Box, window: Box, columns: int, rows: int) -> Iterator[Box]:
    across = (whole.width - window.width) / max(columns - 1, 1)
    down = (whole.height - window.height) / max(rows - 1, 1)
    for row, column in product(range(rows), range(columns)):
        corner = complex(round(column * across), round(row * down))
        yield window._replace(middle=corner + complex(window.width, window.height) / 2)


def _parts(columns: int, rows: int) -> list[str]:
    if max(columns, rows) > 2:
        return [f"row {r + 1}, column {c + 1}" for r, c in product(range(rows), range(columns))]
    down = ["north", "south"] if rows > 1 else [""]
    across = ["west", "east"] if columns > 1 else [""]
    return ["-".join(filter(None, pair)) for pair in product(down, across)]


def fit_map(diagram: Diagram, page: Page, sideways: bool = False, colour: bool = False) -> MapFit:
    map_ = Map(diagram, colour)

    def scale(window: Box, turned: bool, depth: float) -> float:
        width, height = map_.size(window)[:: -1 if turned else 1]
        return min(page.measure / width, depth / height, _LARGEST * MM)

    def sheets(columns: int, rows: int, turned: bool, depth: float) -> list[MapPage]:
        window = _least_window(map_.whole, columns, rows)
        size = scale(window, turned, depth)
        # Paper to spare goes to showing more of what is on the next sheet.
        spare = (depth if turned else page.measure) / size - map_.size(window)[0]
        wider = window._replace(width=min(window.width + int(spare), map_.whole.width))
        if map_.size(wider)[1] <= map_.size(window)[1]:
            window = wider
        width, height = (side * size for side in map_.size(window))
        windows = _windows(map_.whole, window, columns, rows)
        return [
            MapPage(map_.svg(each), width, height, turned, part)
            for each, part in zip(windows, _parts(columns, rows), strict=True)
        ]

    if scale(map_.whole, sideways, page.depth * _FLOATED) >= _LEAST * MM:
        compact = map_.size(map_.whole)[0] * _LEAST * MM <= _BESIDE
        return MapFit(sheets(1, 1, sideways, page.depth * _FLOATED), compact, sinks=True)
    depth, counts = page.depth - _CAPTION, range(1, _MOST_EACH_WAY + 1)

    def merit(cut: _Division) -> tuple[int, float]:
        """The fewest sheets that can be read, or else the largest print."""
        columns, rows, turned = cut
        size = scale(_least_window(map_.whole, columns, rows), turned, depth) / MM
        least = _LEAST_IN_PIECES if page.small and columns * rows > 1 else _LEAST
        # Turning the page is worth it only for a fair gain.
        return -columns * rows if size >= least else -99, size * (0.9 if turned else 1)

    best = max(map(_Division._make, product(counts, counts, (False, True))), key=merit)
    return MapFit(sheets(*best, depth), compact=False, sinks=False)
