"""A board's drawing, from `assets/maps/`. Its lines are wherever two outlines meet."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from zine.source.bundled import BUNDLED
from zine.typeset.maps.geometry import Edge, Ring, chains, edges


@dataclass(frozen=True)
class Region:
    rings: tuple[Ring, ...]
    sea: bool
    country: str
    label: complex
    centre: complex | None


@dataclass(frozen=True, eq=False)
class Drawing:
    """`units` and `beside` say where each place's unit stands, and where one that is leaving."""

    width: int
    height: int
    regions: Mapping[str, Region]
    units: Mapping[str, complex]
    beside: Mapping[str, complex]
    impassable: tuple[Ring, ...]

    @cached_property
    def borders(self) -> Mapping[tuple[str, str], list[Edge]]:
        """The edges that each pair of provinces shares."""
        owners = {
            edge: code for code, region in self.regions.items() for edge in edges(region.rings)
        }
        shared = defaultdict(list)
        for (start, end), code in owners.items():
            # Outlines all turn the same way, so a neighbour has the same edge backwards.
            if code < (other := owners.get((end, start), "")):
                shared[code, other].append((start, end))
        return dict(shared)

    @cached_property
    def land(self) -> list[Ring]:
        """The outline of each land mass."""
        rings = [ring for each in self.regions.values() if not each.sea for ring in each.rings]
        return united([*rings, *self.impassable])


def united(rings: list[Ring]) -> list[Ring]:
    """The outlines that are left when shared edges are taken away."""
    sides = dict.fromkeys(edges(rings))
    return [ring[:-1] for ring in chains(edge for edge in sides if edge[::-1] not in sides)]


def points(text: str) -> Ring:
    return tuple(complex(*map(float, point.split(","))) for point in text.split())


def stored(name: str) -> Any:
    return json.loads((BUNDLED / "assets" / "maps" / f"{name}.json").read_bytes())


@cache
def load_drawing(name: str) -> Drawing:
    data = stored(name)
    regions = {
        code: Region(
            tuple(map(points, entry["rings"])),
            entry["sea"],
            entry["country"],
            complex(*entry["label"]),
            complex(*entry["centre"]) if "centre" in entry else None,
        )
        for code, entry in data["provinces"].items()
    }
    width, height = data["size"]
    return Drawing(
        width,
        height,
        regions,
        units={place: complex(*entry["unit"]) for place, entry in data["places"].items()},
        beside={place: complex(*entry["beside"]) for place, entry in data["places"].items()},
        impassable=tuple(map(points, data["impassable"])),
    )
