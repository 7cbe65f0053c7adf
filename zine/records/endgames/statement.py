"""A game's whole history in brief: who played each power, how it ended, and the centres."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from zine.diplomacy.phase import Phase
from zine.source.document import Section

# These keep their one letter beside any other power, as I is for Italy beside In for India.
_GREAT_POWERS = ("Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey")


class Fate(StrEnum):
    PLAYING = ""
    DROPPED = "dro"
    RESIGNED = "res"
    REMOVED = "rem"
    REPLACED = "until"
    OUT = "out"
    WON = "won"
    CONCEDED = "won by concession"
    DREW = "drew"


DEPARTURES = (Fate.DROPPED, Fate.RESIGNED, Fate.REMOVED, Fate.REPLACED)
WINS = (Fate.WON, Fate.CONCEDED)
HONOURS = (*WINS, Fate.DREW)
NOT_TO_BE_RATED = "marked as not to be rated"


class StandIn(NamedTuple):
    player: str
    seasons: tuple[Phase, ...]


class Stint(NamedTuple):
    """One person's spell with one power. `last` is their last season, if the code has one."""

    player: str
    code: Fate = Fate.PLAYING
    last: Phase | None = None
    stand_ins: tuple[StandIn, ...] = ()


class Holding(NamedTuple):
    centres: int
    # Units fewer than centres, each printed as an asterisk.
    short: int = 0


@dataclass(frozen=True)
class PowerHistory:
    name: str
    stints: tuple[Stint, ...]
    # By year.
    holdings: dict[int, Holding]
    out: Phase | None = None
    # One of HONOURS, which a power may earn with no player.
    honour: Fate | None = None
    # Where the variant's own criteria decide it.
    place: int | None = None

    def centres(self, year: int | None) -> int:
        return self.holdings[year].centres if year is not None and year in self.holdings else 0

    def charted(self, years: Sequence[int]) -> Sequence[int]:
        """The years up to its dash, after which its row is empty."""
        owning = [at for at, year in enumerate(years) if self.centres(year)]
        return years[: owning[-1] + 2] if owning else years[:1]


@dataclass(frozen=True)
class Statement:
    # Where it was entered, or our own game's file.
    source: Section
    number: str
    name: str
    variant: str
    powers: tuple[PowerHistory, ...]
    start: Phase
    # None while it is being played.
    end: Phase | None
    # The chart's years, each with its heading.
    years: dict[int, str]
    zines: tuple[str, ...] = ()
    gms: tuple[str, ...] = ()
    # If not, the players label the rows.
    has_powers: bool = True
    # The folder's name, for one of ours, and the last season played elsewhere if it was adopted.
    game: str = ""
    adopted: Phase | None = None
    board_centres: int | None = None
    # Why it is not to be rated.
    unrated: str = ""
    plot: bool = False
    note: str = ""

    @property
    def title(self) -> str:
        return self.number or self.name

    @property
    def is_abandoned(self) -> bool:
        return self.end is not None and not any(power.honour for power in self.powers)

    def total(self, year: int) -> int:
        return sum(power.centres(year) for power in self.powers)


def letters(names: Sequence[str]) -> list[str]:
    """As few of each power's first letters as tell it from the others."""

    def shortened(name: str) -> str:
        if len(name) < 4:
            return name
        if name in _GREAT_POWERS and name[0] not in names:
            return name[0]
        starts = (name[:length] for length in range(1, len(name)))
        return next((s for s in starts if sum(each.startswith(s) for each in names) == 1), name)

    return list(map(shortened, names))
