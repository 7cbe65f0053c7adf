"""Seasons as a statement has them, such as F06. Each is its phase of moves or of adjustments."""

import re
from functools import lru_cache

from zine.diplomacy.phase import MOVES, RETREATS, Phase, year_words


def full_year(figures: str, first: int) -> int:
    """Two figures mean the first such year from the one before `first`."""
    if len(figures) > 2:
        return int(figures)
    return first - 1 + (int(figures) - first + 1) % 100


def short_year(year: int) -> str:
    return f"{year % 100:02}" if year > 0 else year_words(year)


def season_of(phase: Phase) -> Phase:
    return phase._replace(step=phase.step - (phase.kind == RETREATS))


def season_before(phase: Phase) -> Phase:
    years, step = divmod(phase.step - 1, len(phase.calendar.steps))
    return season_of(Phase(phase.year + years, step, phase.calendar))


def year_end(year: int, start: Phase) -> Phase:
    return season_before(Phase(year + 1, 0, start.calendar))


@lru_cache(maxsize=4096)
def parse_season(text: str, start: Phase) -> Phase:
    """Raises ValueError."""
    calendar = start.calendar
    if found := re.fullmatch(r"([^\W\d]+)\.? ?['’]?([0-9]{2}|[0-9]{4})", text.strip()):
        # A is for Autumn.
        word = "fall" if found[1].upper() == "A" and "A" not in calendar.names else found[1]
        code = calendar.codes.get(word.lower(), word.upper())
        for step, (season, _) in enumerate(calendar.steps):
            if season == code:
                return Phase(full_year(found[2], start.year), step, calendar)
    raise ValueError(f"'{text}' is not a season. Write one like S06, F06 or W06.")


def season_words(season: Phase) -> str:
    # Some variants go by months: May18.
    return (season.season.capitalize() if season.season[2:] else season.season) + short_year(
        season.year
    )


@lru_cache(maxsize=4096)
def moves_through(season: Phase) -> int:
    """A running count of movement seasons, so that a difference is the length of a stint."""
    moving = [kind == MOVES for _, kind in season.calendar.steps]
    return season.year * sum(moving) + sum(moving[: season.step + 1])
