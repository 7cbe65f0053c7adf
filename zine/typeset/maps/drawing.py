"""A board's drawing, from `assets/maps/`. Its lines are wherever two outlines meet."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from zine.source.bundled import BUNDLED
from zine.source.mistakes import Refusal

Ring = tuple[complex, ...]
Edge = tuple[complex, complex]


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
    hatching: str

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
        sides = dict.fromkeys(edges([*rings, *self.impassable]))
        return chains((start, end) for start, end in sides if (end, start) not in sides)


def edges(rings: Iterable[Ring]) -> list[Edge]:
    return [edge for ring in rings for edge in pairwise((*ring, ring[0]))]


def chains(loose: Iterable[Edge]) -> list[Ring]:
    """Edges joined end to start."""
    following = dict(loose)
    ends = set(following.values())
    found = []
    for start in sorted(following, key=ends.__contains__):
        chain = [start]
        while chain[-1] in following:
            chain.append(following.pop(chain[-1]))
        if chain[1:]:
            found.append(tuple(chain))
    return found


def _rings(texts: list[str]) -> tuple[Ring, ...]:
    return tuple(
        tuple(complex(*map(float, point.split(","))) for point in text.split()) for text in texts
    )


@cache
def load_drawing(variant: str) -> Drawing:
    path = BUNDLED / "assets" / "maps" / f"{variant}.json"
    if not path.exists():
        raise Refusal.of(f"There is no map of the variant '{variant}'.")
    data = json.loads(path.read_bytes())
    regions = {
        code: Region(
            _rings(entry["rings"]),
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
        impassable=_rings(data["impassable"]),
        hatching=data["hatching"],
    )
