"""Provinces, borders and the kinds of unit that use them, and changes to them during a game.

A *place* is where a unit stands: a province's code, or `stp/nc` for a fleet on one of two coasts.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

ARMY = "A"
FLEET = "F"


@lru_cache(maxsize=8192)
def province_of(place: str) -> str:
    return place.partition("/")[0]


class Province(NamedTuple):
    code: str
    name: str
    short: str
    aliases: tuple[str, ...] = ()
    coasts: tuple[str, ...] = ()
    # Whether armies can stand in it, and whether fleets can.
    land: bool = True
    water: bool = False
    # The supply that it gives. Anything above 0 makes it a centre.
    value: int = 0
    # What it adds to the unit that holds it, and how it holds out by itself.
    fortress: float = 0
    garrison: float = 0
    off_board: bool = False
    # The parts of the board that it lies in, for a ruleset that speaks of them.
    regions: tuple[str, ...] = ()


class Link(NamedTuple):
    """A border in one direction. `way` is ARMY, FLEET or the letters of one kind of unit.

    Or it is a crossing such as `mountains`, which only a ruleset gives a meaning.
    """

    start: str
    end: str
    way: str
    # The codes of seasons.
    closed_in: frozenset[str] = frozenset()


class UnitType(NamedTuple):
    name: str
    moves_as: tuple[str, ...]
    strength: float = 1
    supply: int = 1
    may_attack: bool = True
    # Empty to follow its power.
    build_in: str = ""
    # 0 for no limit.
    max_per_build: int = 0
    converts_to: tuple[str, ...] = ()
    barred_from: frozenset[str] = frozenset()
    # It is lost if it ends the year elsewhere than on `land` or in a `centre`, or in one of these.
    winter_in: str = ""
    never_winters_in: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Board:
    provinces: Mapping[str, Province]
    links: Collection[Link]
    kinds: Mapping[str, UnitType]

    @cached_property
    def borders(self) -> Mapping[str, Mapping[str, frozenset[str]]]:
        """For each kind of unit, the places it can stand in and those it can go to from each."""
        return {kind: self._borders_for(kind) for kind in self.kinds}

    def _borders_for(self, kind: str) -> dict[str, frozenset[str]]:
        ways, barred = self.kinds[kind].moves_as, self.kinds[kind].barred_from
        near: dict[str, set[str]] = {}
        for code, province in self.provinces.items():
            if code not in barred and (
                (ARMY in ways and province.land) or (FLEET in ways and province.water)
            ):
                # What can walk does not mind which coast it is on.
                coasts = () if ARMY in ways else province.coasts
                near |= {f"{code}/{coast}": set() for coast in coasts} or {code: set()}
        for start, end, way, _ in self.links:
            if way in ways or way == kind:
                if ARMY in ways:
                    start, end = province_of(start), province_of(end)
                if start in near and end in near:
                    near[start].add(end)
        return {place: frozenset(ends) for place, ends in near.items()}

    @cached_property
    def centres(self) -> Mapping[str, int]:
        """Each with its value."""
        return {code: each.value for code, each in self.provinces.items() if each.value}

    @cached_property
    def seas(self) -> frozenset[str]:
        return frozenset(code for code, each in self.provinces.items() if not each.land)

    @cached_property
    def troops(self) -> frozenset[str]:
        """The kinds that can be convoyed."""
        return frozenset(kind for kind, each in self.kinds.items() if FLEET not in each.moves_as)

    @cached_property
    def ships(self) -> frozenset[str]:
        """The kinds that can convoy."""
        return frozenset(kind for kind, each in self.kinds.items() if ARMY not in each.moves_as)

    @cached_property
    def strongholds(self) -> Mapping[str, Province]:
        return {code: p for code, p in self.provinces.items() if p.fortress or p.garrison}

    @cached_property
    def is_seasonal(self) -> bool:
        return any(link.closed_in for link in self.links)

    @cached_property
    def reach(self) -> Mapping[str, Mapping[str, frozenset[str]]]:
        """Like `borders`, but to whole provinces, which is what support needs."""
        return {
            kind: {place: frozenset(map(province_of, near)) for place, near in borders.items()}
            for kind, borders in self.borders.items()
        }

    @cached_property
    def neighbours(self) -> Mapping[str, frozenset[str]]:
        """The provinces touching each province, by land or water."""
        touching: dict[str, frozenset[str]] = dict.fromkeys(self.provinces, frozenset())
        for reach in self.reach.values():
            for place, near in reach.items():
                touching[province_of(place)] |= near
        return touching

    def places(self, kind: str, province: str) -> list[str]:
        """Where in a province this kind of unit can stand: nowhere, one place, or each coast."""
        coasts = (f"{province}/{coast}" for coast in self.provinces[province].coasts)
        return [place for place in (province, *coasts) if place in self.borders[kind]]

    def distance(self, start: str, goals: Collection[str]) -> int:
        """Steps to the nearest goal through land and sea alike."""
        seen, edge, steps = {start}, {start}, 0
        while edge and edge.isdisjoint(goals):
            edge = {near for province in edge for near in self.neighbours[province]} - seen
            seen |= edge
            steps += 1
        return steps if edge else len(self.provinces)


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
