"""Provinces and borders.

A *place* is where a unit stands: a province's code, or `stp/nc` for a fleet on one of two coasts.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

ARMY = "A"
FLEET = "F"


def province_of(place: str) -> str:
    return place.partition("/")[0]


@dataclass(frozen=True)
class Province:
    code: str
    name: str
    short: str
    aliases: tuple[str, ...]
    coasts: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Board:
    provinces: Mapping[str, Province]
    # For each kind of unit, the places it can stand in and those next to each.
    borders: Mapping[str, Mapping[str, frozenset[str]]]
    centres: frozenset[str]

    @cached_property
    def seas(self) -> frozenset[str]:
        return frozenset(self.provinces.keys() - self.borders[ARMY].keys())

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
