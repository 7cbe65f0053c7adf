"""Lines and dots that fill an owner's land. They stop short of its borders and its name."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from zine.maps.geometry import Box, Ring, pair, spans


class Hatching(NamedTuple):
    """Parallel lines, at an angle in degrees. With a `pitch`, they are rows of dots or dashes."""

    angle: int
    spacing: float
    width: float = 1.4
    pitch: float = 0
    dash: float = 0.01

    @property
    def dashes(self) -> str:
        return f"{self.dash:g} {self.pitch - self.dash:g}" if self.pitch else ""


class Ground(NamedTuple):
    """What is hatched: all that is more than `margin` inside the rings, and outside `clear`."""

    rings: tuple[Ring, ...]
    margin: float
    clear: Box | None = None


def _stretches(
    ground: Ground, heading: complex, spacing: float
) -> Iterator[tuple[int, float, float]]:
    """Each one's row, and how far along that it starts and ends."""
    # A line is well inside wherever it and a line on each side of it are all inside.
    sides, margin = (-1, 0, 1), ground.margin
    layers = [
        (ground.rings, side * margin * 0.8j, margin * (1 - abs(side) / 2), 1) for side in sides
    ]
    if ground.clear:
        layers.append(((ground.clear.corners(),), 0, 0, -1))
    steps: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for rings, shift, trim, depth in layers:
        turned = (tuple(at / heading + shift for at in ring) for ring in rings)
        for start, end in spans(turned, 1, spacing):
            if (end - start).real > 2 * trim:
                row = round(start.imag / spacing)
                steps[row] += [(start.real + trim, depth), (end.real - trim, -depth)]
    for row, along in steps.items():
        depth, last = 0, 0.0
        for at, step in sorted(along):
            if depth == len(sides):
                yield row, last, at
            depth, last = depth + step, at


@lru_cache(maxsize=1024)
def hatched(ground: Ground, hatching: Hatching) -> str:
    """As path data, since SVG's own patterns need ids and may be printed as pictures."""
    heading, pitch, path = cmath.rect(1, math.radians(hatching.angle)), hatching.pitch, []
    for row, start, end in _stretches(ground, heading, hatching.spacing):
        if pitch:
            # Each row's dots fall between those of the last.
            offset = row % 2 * pitch / 2
            start = math.ceil((start - offset) / pitch) * pitch + offset
        if end - start > (0.5 if pitch else 3):
            at, run = complex(start, row * hatching.spacing) * heading, (end - start) * heading
            path.append(f"M{pair(at)}l{round(run.real)} {round(run.imag)}")
    return "".join(path)
