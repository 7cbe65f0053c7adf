"""The public view of a board: its spaces, and each border once."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from zine.diplomacy.board import Board, Change, Province, changed_board
from zine.diplomacy.phase import Calendar
from zine.diplomacy.variant import Artwork, Variant


@dataclass(frozen=True, order=True)
class Border:
    """Between two places. `ways` are ARMY, FLEET or kinds of unit; `closed_in` names seasons.

    `crossings` are what a ruleset finds there, such as mountains. They alone let no unit by.
    """

    start: str
    end: str
    ways: tuple[str, ...]
    one_way: bool = False
    closed_in: tuple[str, ...] = ()
    crossings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Geography:
    spaces: tuple[Province, ...]
    borders: tuple[Border, ...]
    artwork: Artwork


def geography(variant: Variant, changes: tuple[Change, ...] = ()) -> Geography:
    """With the borders of every season."""
    return _geography(variant.board, changes, variant.calendar, variant.artwork)


@lru_cache(maxsize=32)
def _geography(
    first: Board, changes: tuple[Change, ...], calendar: Calendar, artwork: Artwork
) -> Geography:
    board = changed_board(first, changes)
    borders = tuple(sorted(_borders(board, calendar)))
    return Geography(tuple(board.provinces.values()), borders, artwork)


def _borders(board: Board, calendar: Calendar) -> Iterator[Border]:
    links = set(board.links)
    ways: dict[Border, list[str]] = {}
    for link in links:
        one_way = link._replace(start=link.end, end=link.start) not in links
        if one_way or link.start < link.end:
            closed = tuple(name for code, name in calendar.names.items() if code in link.closed_in)
            ways.setdefault(Border(link.start, link.end, (), one_way, closed), []).append(link.way)
    for border, found in ways.items():
        units = tuple(sorted(way for way in found if way in board.kinds))
        crossings = tuple(sorted(way for way in found if way not in board.kinds))
        yield replace(border, ways=units, crossings=crossings)
