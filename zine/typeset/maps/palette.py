"""The inks of a map. Colour only repeats what letters and shapes already say."""

from dataclasses import dataclass

from zine.typeset.maps.canvas import BLACK, WHITE

# For each power, a dark ink for its units and arrows, and a tint for its land.
_POWERS = {
    "Austria": ("#b3261e", "#f6cfc7"),
    "England": ("#232f84", "#cfcdec"),
    "France": ("#0b72b0", "#b9dcf4"),
    "Germany": ("#3a332e", "#d6d0c8"),
    "Italy": ("#1f7336", "#cde6bf"),
    "Russia": ("#7d3591", "#ebd7ee"),
    "Turkey": ("#a06400", "#f9e3a1"),
}


@dataclass(frozen=True)
class Palette:
    colour: bool

    @property
    def sea(self) -> str:
        return "#e6f2f4" if self.colour else WHITE

    @property
    def ripple(self) -> str:
        return "#b4d2da" if self.colour else BLACK

    @property
    def land(self) -> str:
        return "#fcf7e8" if self.colour else WHITE

    def ink(self, power: str) -> str:
        return _POWERS[power][0] if self.colour and power in _POWERS else BLACK

    def tint(self, power: str) -> str:
        return _POWERS[power][1] if self.colour and power in _POWERS else self.land
