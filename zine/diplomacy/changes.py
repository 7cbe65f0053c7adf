"""Changes to the board in the course of a game, by its rules or by the GM."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from zine.diplomacy.board import ARMY, FLEET, Board, Link, Province, province_of


class Feature(StrEnum):
    CENTRE = "centre"
    FORTRESS = "fortress"
    GARRISON = "garrison"
    BORDER = "border"
    # From land to sea, or from sea to land.
    TERRAIN = "terrain"


class Change(NamedTuple):
    """A border goes from `place` to `other`, and its value is 1 if it opens and 0 if it closes."""

    feature: Feature
    place: str
    value: float = 0
    other: str = ""
    way: str = ""


def changed_board(board: Board, changes: Sequence[Change]) -> Board:
    provinces, links = dict(board.provinces), set(board.links)
    for feature, place, value, other, way in changes:
        if feature is Feature.BORDER:
            links = {link for link in links if link[:3] != (place, other, way)}
            links |= {Link(place, other, way)} if value else set()
        elif feature is Feature.CENTRE:
            provinces[place] = provinces[place]._replace(value=int(value))
        elif feature is Feature.FORTRESS:
            provinces[place] = provinces[place]._replace(fortress=value)
        elif feature is Feature.GARRISON:
            provinces[place] = provinces[place]._replace(garrison=value)
        else:
            provinces[place] = provinces[place]._replace(land=not provinces[place].land, value=0)
            links = _with_new_shores(board, provinces, links, place)
    return Board(provinces, links, board.kinds)


def _with_new_shores(
    board: Board, provinces: dict[str, Province], links: set[Link], place: str
) -> set[Link]:
    """What touches never changes, but around this province the way across each border may."""
    touching = board.neighbours
    around = {place, *touching[place]}
    for code in around:
        water = not all(provinces[each].land for each in (code, *touching[code]))
        provinces[code] = provinces[code]._replace(water=water, coasts=())

    def ways(start: str, end: str) -> Iterator[str]:
        if provinces[start].land and provinces[end].land:
            yield ARMY
        if any(not provinces[each].land for each in (start, end, *touching[start] & touching[end])):
            yield FLEET

    def uncoasted(place: str) -> str:
        return province_of(place) if province_of(place) in around else place

    kept = {
        link._replace(start=uncoasted(link.start), end=uncoasted(link.end))
        for link in links
        if not {province_of(link.start), province_of(link.end)} <= around
    }
    return kept | {
        Link(start, end, way)
        for start in around
        for end in touching[start] & around
        for way in ways(start, end)
    }
