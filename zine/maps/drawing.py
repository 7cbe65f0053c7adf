"""A board's drawing, from `assets/maps/`. Its lines are wherever two outlines meet."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

from zine.maps.geometry import Box, Edge, Ring, chains, edges
from zine.source.bundled import BUNDLED


@dataclass(frozen=True)
class Region:
    """With no `rings`, it is a box off the board. `scenery` is ornament: what, and where."""

    rings: tuple[Ring, ...]
    sea: bool
    country: str
    label: complex
    centre: complex | None
    scenery: tuple[tuple[str, Ring], ...] = ()


class Cartouche(NamedTuple):
    """Its lines are a title, a subtitle and a remark."""

    box: Box
    lines: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Drawing:
    """`units` and `beside` say where each place's unit stands, and where one that is leaving.

    `frontiers` names the line round each of a ruleset's regions that is to have one.
    """

    width: int
    height: int
    regions: Mapping[str, Region]
    units: Mapping[str, complex]
    beside: Mapping[str, complex]
    impassable: tuple[Ring, ...]
    cartouche: Cartouche | None = None
    frontiers: Mapping[str, str] = field(default_factory=dict)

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
    """Empty, if there is no such file."""
    path = BUNDLED / "assets" / "maps" / f"{name}.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def _cartouche(entry: Any) -> Cartouche:
    return Cartouche(Box(complex(*entry["at"]), *entry["size"]), tuple(entry["lines"]))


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
            tuple((what, points(spots)) for what, spots in entry.get("scenery", {}).items()),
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
        cartouche=_cartouche(data["cartouche"]) if "cartouche" in data else None,
        frontiers=data.get("frontiers", {}),
    )
