"""The calendar: spring moves, retreats, fall moves, retreats, winter adjustments."""

import re
from typing import NamedTuple

MOVES = "M"
RETREATS = "R"
ADJUSTMENTS = "A"

_STEPS = ("SM", "SR", "FM", "FR", "WA")
_SEASONS = {"S": "Spring", "F": "Fall", "W": "Winter"}


class Phase(NamedTuple):
    year: int
    step: int

    @classmethod
    def parse(cls, code: str) -> "Phase":
        """From a code, or from a title such as `Spring 1901`."""
        text = code.strip().upper()
        if titled := re.fullmatch(r"(SPRING|FALL|AUTUMN|WINTER) +([0-9]{4})( RETREATS)?", text):
            kind = RETREATS if titled[3] else ADJUSTMENTS if titled[1] == "WINTER" else MOVES
            text = f"{titled[1][0].replace('A', 'F')}{titled[2]}{kind}"
        found = re.fullmatch(r"([SFW])([0-9]{4})([MRA])", text)
        if not found or found[1] + found[3] not in _STEPS:
            raise ValueError(
                f"'{code}' is not a phase. Write one like S1901M, S1901R, F1901M, F1901R or W1901A."
            )
        return cls(int(found[2]), _STEPS.index(found[1] + found[3]))

    @property
    def season(self) -> str:
        return _STEPS[self.step][0]

    @property
    def kind(self) -> str:
        return _STEPS[self.step][1]

    def title(self, british: bool = False) -> str:
        season = "Autumn" if british and self.season == "F" else _SEASONS[self.season]
        return f"{season} {self.year}{' retreats' if self.kind == RETREATS else ''}"

    def following(self) -> "Phase":
        years, step = divmod(self.step + 1, len(_STEPS))
        return Phase(self.year + years, step)

    def __str__(self) -> str:
        return f"{self.season}{self.year:04}{self.kind}"
