"""The chamber as a half circle, with the parties from left to right."""

import math
from collections.abc import Iterator

from zine.blocks.drawing import Anchor, Drawing, Line, Point, Shape, Words
from zine.rulesets.parlement.chamber import Chamber
from zine.rulesets.parlement.tables import DISTRICTS, INDEPENDENT, PARTIES, PREMIER

# Each bench's radius, and its seats.
_BENCHES = ((170, 8), (236, 11), (302, 14), (368, 17))
_MIDDLE, _FLOOR, _NAMES = 620, 440, 412
_KEY = "Each seat shows its district. A square is a Minister, and a double square the Premier."


def _point(angle: float, radius: float) -> Point:
    return round(_MIDDLE - radius * math.cos(angle), 1), round(_FLOOR - radius * math.sin(angle), 1)


def _seat(chamber: Chamber, district: str, at: Point, black: bool) -> Iterator[Shape | Words]:
    posts = [post for post, held_by in chamber.cabinet.items() if held_by == district]
    if PREMIER in posts:
        yield Shape("square", at, 33)
    if posts:
        yield Shape("square", at, 26, black)
    else:
        yield Shape("circle", at, 28, black, dashed=chamber.members[district] == INDEPENDENT)
    sign = district[0] + district.split()[1]
    yield Words((at[0], at[1] + 10), sign, 25, "middle", white=black)


def seating(chamber: Chamber) -> Drawing:
    places = sorted(
        (math.pi * n / (size - 1), radius) for radius, size in _BENCHES for n in range(size)
    )
    labels = [label for label in (*PARTIES, INDEPENDENT) if chamber.seats(label)]
    seats, names, last = list[Line | Shape | Words](), list[Words](), -1.0
    for rank, label in enumerate(labels):
        own = [district for district in DISTRICTS if chamber.members[district] == label]
        taken, places = places[: len(own)], places[len(own) :]
        # Neighbouring parties are black and white by turns, so that no tint is needed.
        black = rank % 2 == 0 and label != INDEPENDENT
        for district, place in zip(own, taken, strict=True):
            seats += _seat(chamber, district, _point(*place), black)
        # Small parties' names would run together, most of all at the top.
        angle = sum(angle for angle, _ in taken) / len(taken)
        last = angle = max(angle, last + 0.09 + 0.25 * math.sin(angle) ** 6)
        x, y = _point(angle, _NAMES)
        anchor: Anchor = "end" if x < _MIDDLE - 90 else "start" if x > _MIDDLE + 90 else "middle"
        names.append(Words((x, y + 6), f"{label} {len(own)}", 29, anchor, bold=True))
    parts = [*seats, *names, Words((_MIDDLE, 516), _KEY, 24, "middle")]
    return Drawing(2 * _MIDDLE, 530, parts, f"The chamber: {', '.join(n.text for n in names)}.")
