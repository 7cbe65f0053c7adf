"""Provinces, borders and the kinds of unit that use them.

A *place* is where a unit stands: a province's code, or `stp/nc` for a fleet on one of two coasts.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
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
