"""The chamber as a half circle, from left to right, for a diagram 1,000 wide."""

import math
from dataclasses import dataclass

from zine.rulesets.parlement.chamber import Chamber
from zine.rulesets.parlement.tables import DISTRICTS, INDEPENDENT, PARTIES, PREMIER

# Each bench's radius, and its seats.
_BENCHES = ((170, 8), (236, 11), (302, 14), (368, 17))
_MIDDLE, _FLOOR, _NAMES = 500, 440, 412


@dataclass(frozen=True)
class Seat:
    """Neighbouring parties are `dark` and light by turns, so that no tint is needed."""

    x: float
    y: float
    sign: str
    dark: bool
    independent: bool
    minister: bool
    premier: bool


@dataclass(frozen=True)
class Name:
    x: float
    y: float
    text: str
    anchor: str


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    names: tuple[Name, ...]


def _point(angle: float, radius: float) -> tuple[float, float]:
    return round(_MIDDLE - radius * math.cos(angle), 1), round(_FLOOR - radius * math.sin(angle), 1)


def seating(chamber: Chamber) -> Seating:
    places = sorted(
        (math.pi * n / (size - 1), radius) for radius, size in _BENCHES for n in range(size)
    )
    labels = [label for label in (*PARTIES, INDEPENDENT) if chamber.seats(label)]
    seats, names, last = list[Seat](), list[Name](), -1.0
    for rank, label in enumerate(labels):
        own = [district for district in DISTRICTS if chamber.members[district] == label]
        taken, places = places[: len(own)], places[len(own) :]
        for district, place in zip(own, taken, strict=True):
            posts = [post for post, at in chamber.cabinet.items() if at == district]
            is_lone, sign = label == INDEPENDENT, district[0] + district.split()[1]
            dark = not (rank % 2 or is_lone)
            seats.append(Seat(*_point(*place), sign, dark, is_lone, bool(posts), PREMIER in posts))
        # Small parties' names would run together, most of all at the top.
        angle = sum(angle for angle, _ in taken) / len(taken)
        last = angle = max(angle, last + 0.09 + 0.25 * math.sin(angle) ** 6)
        x, y = _point(angle, _NAMES)
        anchor = "end" if x < _MIDDLE - 90 else "start" if x > _MIDDLE + 90 else "middle"
        names.append(Name(x, y + 6, f"{label} {len(own)}", anchor))
    return Seating(tuple(seats), tuple(names))
