"""Room for several pieces in one place, where a ground has found a spot for only one."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from zine.diplomacy.board import province_of
from zine.maps.geometry import Box, Clutter, encloses
from zine.maps.ground import Ground
from zine.maps.sizes import UNIT

_GAP = 2.5
# Costs, as distances from the spot: of each corner outside the province, and of each thing hidden.
_STRAYING = 22
_HIDING = 400


class Crowd:
    """Each newcomer touches its province's name or a piece there, so it is plain where it is."""

    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._sheet = Box(complex(ground.width, ground.height) / 2, ground.width, ground.height)
        self._groups: dict[complex, list[Box]] = defaultdict(list)
        # Those that have no spot of their own.
        self.added: list[Box] = []

    @cached_property
    def _fixed(self) -> Clutter:
        plates = (each.box for each in self._ground.plates.values())
        return Clutter([*plates, *self._ground.obstacles])

    def claim(self, spot: complex, box: Box) -> bool:
        """Whether it is the first there."""
        # A tag shifts a token, and shifting it back may not be exact.
        group = self._groups[_rounded(spot)]
        if is_first := not group:
            group.append(box)
        return is_first

    def add(self, place: str, spot: complex, box: Box) -> Box:
        """The box, moved to the best room beside those at the spot."""
        ground, code, group = self._ground, province_of(place), self._groups[_rounded(spot)]
        room = ground.rooms.get(code)
        others = [each for near in self._groups.values() for each in near]
        # An arrow may end at any other province's spot, and a piece there would seem to be its.
        others += [Box(at, *UNIT) for key, at in ground.units.items() if province_of(key) != code]
        others = [each for each in others if abs(each.middle - spot) < 300]

        def cost(moved: Box) -> float:
            hidden = len(self._fixed.meeting(moved, 0.5)) + sum(moved.meets(o, 1) for o in others)
            hidden += not all(self._sheet.holds(at, -2) for at in moved.corners())
            strays = sum(not encloses(room, at) for at in moved.corners()) if room else 0
            offset = moved.middle - spot
            # Rows are easier to read than columns, and below the name than above it.
            far = abs(offset) + abs(offset.imag) / 3 + 12 * (offset.imag < -1)
            return far + _STRAYING * strays + _HIDING * hidden

        touching = [*group, ground.plates[code].box]
        best = min((moved for each in touching for moved in _against(box, each)), key=cost)
        group.append(best)
        self.added.append(best)
        return best


def _rounded(point: complex) -> complex:
    return complex(round(point.real, 3), round(point.imag, 3))


def _against(box: Box, other: Box) -> Iterator[Box]:
    across = (box.width + other.width) / 2 + _GAP
    down = (box.height + other.height) / 2 + _GAP
    steps: list[complex] = [across, -across]
    steps += [complex(across * n / 4, y) for y in (down, -down) for n in (0, -1, 1, -2, 2, -3, 3)]
    return (box._replace(middle=other.middle + step) for step in steps)
