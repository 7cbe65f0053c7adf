"""A centre chart in the hobby's shorthand: its years, and rows such as `4 6* 3 -`."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from zine.diplomacy.phase import Phase
from zine.records.endgames.seasons import full_year, short_year, year_end
from zine.records.endgames.statement import Holding

_FIRST_YEAR = 1901
_LONGEST_GAME = 99
_INITIAL = "in"


@lru_cache(maxsize=1024)
def parse_holding(cell: str) -> Holding:
    found = re.fullmatch(r"([0-9]{1,3}|[-–—])(\**)", cell)
    if not found:
        raise ValueError(f"'{cell}' is not a count of centres. Write one like 5, 5* or a dash.")
    return Holding(int(found[1]) if found[1].isdecimal() else 0, len(found[2]))


def cells(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def parse_years(text: str, columns: int) -> tuple[Phase, dict[int, str]]:
    """The first season, and the chart's headings."""
    found = re.fullmatch(
        rf"({_INITIAL}\b[ ,]*)?([0-9]{{4}}|[0-9]{{2}})(?: ?(?:[-–—]|to) ?([0-9]{{4}}|[0-9]{{2}}))?",
        text.lower() or str(_FIRST_YEAR),
    )
    if not found:
        raise ValueError(
            f"'{text}' is not the chart's years. Write 1901-1910, or `in 1901-1910` if its first "
            "column is the start."
        )
    first = full_year(found[2], _FIRST_YEAR)
    initial = {first - 1: _INITIAL} if found[1] else {}
    last = full_year(found[3], first + 1) if found[3] else first + columns - len(initial) - 1
    if found[3] and not 0 <= last - first < _LONGEST_GAME:
        raise ValueError(f"A game cannot run from {first} to {last}. Mend the years.")
    # A column 00 is the start, unless the chart has another for that.
    start = first + (first == _FIRST_YEAR - 1 and not initial)
    return Phase(start, 0), initial | {year: short_year(year) for year in range(first, last + 1)}


def parse_row(text: str, years: Sequence[int]) -> dict[int, Holding]:
    row = list(map(parse_holding, cells(text)))
    if len(row) > len(years):
        raise ValueError(f"This has {len(row)} figures for {len(years)} years. Mend it or `years`.")
    if len(row) < len(years) and (not row or row[-1].centres):
        raise ValueError(
            f"This has {len(row)} figures for {len(years)} years. Add those that are missing, or "
            "a dash for the year when the power went out."
        )
    return dict(zip(years, row, strict=False))


def charted_out(holdings: Mapping[int, Holding], start: Phase) -> Phase | None:
    """Where no season is given, a power goes out in the Winter of its dash."""
    owning = max((year for year, held in holdings.items() if held.centres), default=None)
    after = (year for year in holdings if owning is not None and year > owning)
    return year_end(year, start) if (year := min(after, default=None)) is not None else None
