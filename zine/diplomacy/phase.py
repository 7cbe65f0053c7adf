"""The calendar: seasons of moves, each with its retreats, and seasons of adjustments."""

import re
from collections.abc import Sequence
from typing import NamedTuple

MOVES = "M"
RETREATS = "R"
ADJUSTMENTS = "A"


class Calendar:
    """Each season is its name, and whether it is for adjustments."""

    def __init__(self, seasons: Sequence[tuple[str, bool]]) -> None:
        capitals = [name.upper() for name, _ in seasons]

        def code(name: str) -> str:
            starts = (name[:length] for length in range(1, len(name)))
            unique = (s for s in starts if sum(each.startswith(s) for each in capitals) == 1)
            return next(unique, name)

        self.names = {code(name.upper()): name for name, _ in seasons}
        self.steps = tuple(
            (season, kind)
            for season, (_, adjusts) in zip(self.names, seasons, strict=True)
            for kind in ((ADJUSTMENTS,) if adjusts else (MOVES, RETREATS))
        )
        # The seasons at whose end the centres change hands.
        self.counted = frozenset(
            self.steps[at - 1][0] for at, (_, kind) in enumerate(self.steps) if kind == ADJUSTMENTS
        )
        self.codes = {name.lower(): season for season, name in self.names.items()}
        for one, other in (("fall", "autumn"), ("autumn", "fall")):
            if one in self.codes:
                self.codes.setdefault(other, self.codes[one])


STANDARD_CALENDAR = Calendar([("Spring", False), ("Fall", False), ("Winter", True)])


def year_words(year: int) -> str:
    """The year 0 is 1 BC."""
    return str(year) if year > 0 else f"{1 - year} BC"


class Phase(NamedTuple):
    year: int
    step: int
    calendar: Calendar = STANDARD_CALENDAR

    @classmethod
    def parse(cls, code: str, calendar: Calendar = STANDARD_CALENDAR) -> "Phase":
        """From a code, or from a title such as `Spring 1901`."""
        text, steps = code.strip().upper(), calendar.steps
        if titled := re.fullmatch(r"(\w+) +([0-9]{1,4}) ?(BC)?( RETREATS)?", text):
            season = calendar.codes.get(titled[1].lower(), "")
            kind = ADJUSTMENTS if (season, ADJUSTMENTS) in steps else MOVES
            text = f"{season}{titled[2]:0>4}{titled[3] or ''}{RETREATS if titled[4] else kind}"
        found = re.fullmatch(r"([^\W\d]+)([0-9]{4})(BC)?([MRA])", text)
        if not found or (found[1], found[4]) not in steps:
            *first, last = (f"{season}1901{kind}" for season, kind in (*steps[:-1][:4], steps[-1]))
            raise ValueError(
                f"'{code}' is not a phase. Write one like {', '.join(first)} or {last}."
            )
        year = 1 - int(found[2]) if found[3] else int(found[2])
        return cls(year, steps.index((found[1], found[4])), calendar)

    @property
    def season(self) -> str:
        return self.calendar.steps[self.step][0]

    @property
    def kind(self) -> str:
        return self.calendar.steps[self.step][1]

    @property
    def is_counted(self) -> bool:
        """As Fall is."""
        return self.season in self.calendar.counted

    def title(self, british: bool = False) -> str:
        season = self.calendar.names[self.season]
        season = "Autumn" if british and season == "Fall" else season
        return f"{season} {year_words(self.year)}{' retreats' if self.kind == RETREATS else ''}"

    def following(self) -> "Phase":
        years, step = divmod(self.step + 1, len(self.calendar.steps))
        return Phase(self.year + years, step, self.calendar)

    def __str__(self) -> str:
        year = f"{self.year:04}" if self.year > 0 else f"{1 - self.year:04}BC"
        return f"{self.season}{year}{self.kind}"
