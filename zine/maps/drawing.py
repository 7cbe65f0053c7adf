"""A board's drawing, from `assets/maps/`, altered if need be to suit a board derived from it.

Its lines are wherever two outlines meet.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from zine.diplomacy.board import Province, province_of
from zine.diplomacy.variant import Artwork
from zine.maps.geometry import Box, Edge, Ring, chains, edges
from zine.source.bundled import BUNDLED

# From a unit to its province's name, and to a unit that is leaving.
_ABOVE = -26j
_BESIDE = 33


@dataclass(frozen=True)
class Region:
    """With no `rings`, it is a box off the board. `scenery` is only for looks: what, and where."""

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


def redrawn(artwork: Artwork, spaces: tuple[Province, ...]) -> Drawing:
    """It has a region for each space that it can hold, which may not be all."""
    drawing = load_drawing(artwork.drawing)
    merged = dict(artwork.merged)
    for space in spaces:
        if space.code not in drawing.regions:
            drawing = _with_spare(drawing, artwork.drawing, space)
    regions, impassable = {}, list(drawing.impassable)
    known = {space.code: space for space in spaces}
    for code, region in drawing.regions.items():
        if code in known:
            regions[code] = replace(region, sea=not known[code].land)
    for code, region in drawing.regions.items():
        if code not in known and merged.get(code) in regions:
            whole = regions[merged[code]]
            regions[merged[code]] = replace(whole, rings=(*united([*whole.rings, *region.rings]),))
        elif code not in known:
            impassable += region.rings
    places = {*regions, *(f"{code}/{coast}" for code in regions for coast in known[code].coasts)}
    units = {place: at for place, at in drawing.units.items() if place in places}
    beside = {place: drawing.beside[place] for place in units}
    for place, across, down in artwork.positions:
        at = complex(across, down)
        if place in places and 0 < across < drawing.width and 0 < down < drawing.height:
            units[place], beside[place] = at, at + _BESIDE
            if place == province_of(place):
                regions[place] = replace(regions[place], label=at + _ABOVE, centre=None)
    return replace(
        drawing, regions=regions, units=units, beside=beside, impassable=tuple(united(impassable))
    )


def _with_spare(drawing: Drawing, name: str, space: Province) -> Drawing:
    """Some ground that the drawing's own board leaves out is ready for a space of the same name."""
    spares = {each.casefold(): spare for each, spare in stored(f"{name}.spare").items()}
    alike = [spares[each] for each in spares if space.name.casefold() in (each, each.split()[0])]
    if not alike:
        return drawing
    spare = alike[0]
    regions = dict(drawing.regions)
    if "ring" in spare:
        ring = load_drawing(name).impassable[spare["ring"]]
    else:
        ring = points(spare["outline"])
    if any(ring in region.rings for region in regions.values()):
        return drawing
    for code, shore in spare.get("east", {}).items():
        rings = (_widened(each, drawing.width, points(shore)) for each in regions[code].rings)
        regions[code] = replace(regions[code], rings=tuple(rings))
    regions[space.code] = Region((ring,), False, "", complex(*spare["label"]), None)
    return Drawing(
        spare.get("width", drawing.width),
        drawing.height,
        regions,
        {**drawing.units, space.code: complex(*spare["unit"])},
        {**drawing.beside, space.code: complex(*spare["beside"])},
        tuple(each for each in drawing.impassable if each != ring),
    )


def _widened(ring: Ring, frame: int, detour: Ring) -> Ring:
    """Its edge along the east of the frame goes by these points instead."""
    return tuple(
        point
        for start, end in edges([ring])
        for point in ((start, *detour) if start.real == end.real == frame else (start,))
    )
