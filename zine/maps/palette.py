"""A map's inks, and what marks each power. Colour only repeats what flags and hatching say."""

from collections.abc import Iterator, Mapping, Sequence
from colorsys import hls_to_rgb
from itertools import chain, count
from typing import NamedTuple

from zine.blocks.diagram import Side
from zine.diplomacy.board import Province
from zine.maps.flags import flags
from zine.maps.style import BLACK, WHITE


class Colours(NamedTuple):
    """`ink` is for a power's flags and arrows, and `tint` for its land."""

    ink: str
    tint: str

    @property
    def shade(self) -> str:
        """For hatching, which must not compete with the arrows."""
        parts = zip(bytes.fromhex(self.ink[1:]), bytes.fromhex(self.tint[1:]), strict=True)
        return "#" + bytes(round(0.22 * ink + 0.78 * tint) for ink, tint in parts).hex()


# They differ in lightness as well as in hue, so that colour-blind readers can tell them apart.
# A variant without one of these powers lends its colours to another, in this order.
_GREAT_POWERS = {
    "Austria": Colours("#a60b0e", "#eea592"),
    "England": Colours("#062888", "#a8aee6"),
    "France": Colours("#018fdf", "#a4d9fd"),
    "Germany": Colours("#222120", "#b9b8b1"),
    "Italy": Colours("#006c4f", "#bdeeb2"),
    "Russia": Colours("#8a4089", "#e0c0da"),
    "Turkey": Colours("#b67e06", "#f9e07a"),
}
# Any powers beyond these take hues as far as can be from one another.
_SPARE = (
    Colours("#d2643f", "#fec58d"),
    Colours("#603325", "#d0ad77"),
    Colours("#db367a", "#df97c8"),
)
_GOLDEN = 0.381966


def _others() -> Iterator[Colours]:
    yield from _SPARE
    for number in count():
        shades = (hls_to_rgb(number * _GOLDEN % 1, light, 0.6) for light in (0.3, 0.82))
        yield Colours(*("#" + bytes(round(255 * part) for part in each).hex() for each in shades))


class Palette:
    """`owners` gives the power, if any, that owns each centre."""

    def __init__(self, powers: Sequence[Side], colour: bool, owners: Mapping[str, str]) -> None:
        self.colour, self.flags = colour, flags(tuple(powers))
        self.owners = {code: owner for code, owner in owners.items() if owner}
        self.sea = "#e2f0f6" if colour else WHITE
        self.ripple = "#a9c9d8" if colour else BLACK
        self.land = "#fffcf0" if colour else WHITE
        # Of a diagram's borders.
        self.road = "#8a7a62" if colour else BLACK
        self.lane = "#3f88a8" if colour else BLACK
        unused = (each for name, each in _GREAT_POWERS.items() if name not in self.flags)
        free = chain(unused, _others())
        self._colours = {
            name: _GREAT_POWERS.get(name) or next(free) for name, _ in powers if colour
        }

    def ink(self, power: str) -> str:
        return self._colours[power].ink if power in self._colours else BLACK

    def hatching_ink(self, power: str) -> str:
        return self._colours[power].shade if self.colour else BLACK

    def land_of(self, power: str) -> str:
        return self._colours[power].tint if power in self._colours else self.land

    def tint(self, space: Province) -> str:
        return self.land_of(self.owners.get(space.code, "")) if space.land else self.sea
