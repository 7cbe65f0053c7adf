"""Dates as people write them. One that could be read two ways is refused."""

import re
from datetime import date, datetime

from dateutil import parser

_HOW = "Write it like 2027-01-09 or 9 January 2027."


def parse_date(text: str) -> date:
    if not re.search(r"\d{4}", text):
        raise ValueError(f"'{text}' is not a day with its year in full. {_HOW}")
    year_first = bool(re.match(r"\d{4}\D", text))
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
        if len(text) > 60:
            raise ValueError
        # Two defaults show up a missing part, and two orders an ambiguous one.
        readings = [
            parser.parse(text, default=default, dayfirst=day_first, ignoretz=True).date()
            for default, day_first in (
                (datetime(2000, 1, 1), False),
                (datetime(2004, 3, 3), False),
                (datetime(2000, 1, 1), not year_first),
            )
        ]
        if readings[0] != readings[1]:
            raise ValueError
    except (ValueError, OverflowError):
        raise ValueError(f"'{text}' is not a day of the calendar. {_HOW}") from None
    if readings[0] != readings[2]:
        either = f"{long_date(readings[0])} or {long_date(readings[2])}"
        raise ValueError(f"'{text}' could be {either}. {_HOW}")
    return readings[0]


def long_date(day: date, country: str = "") -> str:
    if country == "US":
        return f"{day:%B} {day.day}, {day.year}"
    return f"{day.day} {day:%B} {day.year}"
