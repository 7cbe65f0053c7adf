"""The room that a map needs in print: its usual place, a whole page, or several."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from zine.blocks.diagram import Diagram
from zine.blocks.games import Movement
from zine.edition.views import GameReport, TurnReport
from zine.maps.geometry import Box
from zine.maps.render import Map
from zine.maps.style import MM
from zine.typeset.makeup import MapPlace, MapSetting
from zine.typeset.page import Page

# As shares of the size at which names are 6 pt. A small page must put up with less, or a large
# board would be in too many pieces to follow.
_LEAST = 0.95
_LEAST_IN_PIECES = 0.8
_LARGEST = 1.7
# In millimetres: the narrowest that orders are set, and the depth of a caption.
NARROWEST_ORDERS = 52
_CAPTION = 14
# Of the page's depth, the most that a map can have and still share it.
_SHARED = 0.82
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
    """Its sheets at their largest."""

    sheets: list[MapPage]
    # In millimetres, the narrowest at which it can be read.
    least: float
    shares_a_page: bool

    def usual(self, page: Page, is_free: bool) -> MapSetting:
        """Unless a page break needs another. It is not free if the editor has given it a place."""
        if is_free and self.shares_a_page and page.measure - self.least >= NARROWEST_ORDERS:
            return MapSetting(MapPlace.BESIDE_ORDERS, self.least)
        place = MapPlace.AFTER_ORDERS if is_free and self.shares_a_page else MapPlace.LAST
        return MapSetting(place, self.sheets[0].width)

    def marks(self, setting: MapSetting, is_free: bool) -> dict[str, object]:
        """The attributes that tell `lengths.py` how it is set, and how else it could be."""
        sheet = self.sheets[0]
        return {
            "data-part": "map",
            "data-place": setting.place.value,
            "data-width": setting.width,
            "data-least": self.least if is_free else sheet.width,
            "data-most": sheet.width,
            "data-tallness": sheet.height / sheet.width,
        }

    def at(self, width: float) -> "MapFit":
        scale = width / self.sheets[0].width
        sheets = [e._replace(width=e.width * scale, height=e.height * scale) for e in self.sheets]
        return self._replace(sheets=sheets)


def turn_to_map(report: GameReport, turn: TurnReport) -> TurnReport | None:
    """The one whose map goes with this turn. Moves keep a map that their builds have joined."""
    joined: list[TurnReport] = []
    for each in report.turns:
        joined.append(each)
        if each.diagram:
            moves = [e for e in joined if e.board and e.board.movement is Movement.MOVES]
            if (moves or joined)[-1] is turn:
                return each
            joined = []
    return None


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

    if scale(map_.whole, sideways, page.depth * _SHARED) >= _LEAST * MM:
        least = round(map_.size(map_.whole)[0] * _LEAST * MM, 1)
        return MapFit(sheets(1, 1, sideways, page.depth * _SHARED), least, shares_a_page=True)
    depth, counts = page.depth - _CAPTION, range(1, _MOST_EACH_WAY + 1)

    def merit(cut: _Division) -> tuple[int, float]:
        """The fewest sheets that can be read, or else the largest print."""
        columns, rows, turned = cut
        size = scale(_least_window(map_.whole, columns, rows), turned, depth) / MM
        least = _LEAST_IN_PIECES if page.small and columns * rows > 1 else _LEAST
        # Turning the page is worth it only for a fair gain.
        return -columns * rows if size >= least else -99, size * (0.9 if turned else 1)

    best = max(map(_Division._make, product(counts, counts, (False, True))), key=merit)
    whole = sheets(*best, depth)
    return MapFit(whole, whole[0].width, shares_a_page=False)
