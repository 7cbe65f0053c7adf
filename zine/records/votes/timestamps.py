"""When a vote was received, as a web form or a spreadsheet writes it."""

import re
from collections.abc import Iterable
from datetime import datetime, time, timedelta

from dateutil import parser

from zine.source.dates import parse_date

# One form stamps all its votes in one zone, so the zone cannot alter their order.
_HOUR = re.compile(r"(?:,? +(?:at )?|T)(\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?).*", re.I)
_FIGURES = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b")
# Excel counts days from here, and shows the count in a cell that has lost its format.
_EXCEL_DAY = re.compile(r"[2-6]\d{4}([.,]\d+)?")
_EXCEL_EPOCH = datetime(1899, 12, 30)


def day_comes_first(column: Iterable[str]) -> bool | None:
    """What a date such as 25/1/2027 shows of its whole column, if there is one."""
    for found in filter(None, map(_FIGURES.match, column)):
        if max(int(found[1]), int(found[2])) > 12:
            return int(found[1]) > 12
    return None


def is_ambiguous(text: str) -> bool:
    found = _FIGURES.match(text)
    return bool(found and int(found[1]) != int(found[2]))


def parse_timestamp(text: str, day_first: bool | None = None) -> datetime:
    """Raises ValueError. A day with no hour is at midnight."""
    text = " ".join(text.split())
    if _EXCEL_DAY.fullmatch(text):
        return _EXCEL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
    clock = _HOUR.search(text)
    day = text[: clock.start()] if clock else text
    if day_first is not None and (found := _FIGURES.fullmatch(day)):
        month, of_month = (found[2], found[1]) if day_first else (found[1], found[2])
        day = f"{found[3].rjust(3, '0').rjust(4, '2')}-{month:0>2}-{of_month:0>2}"
    try:
        hour = parser.parse(clock[1]).time().replace(microsecond=0) if clock else time()
    except ValueError:
        raise ValueError(f"'{text}' has no such time of day. Write it like 18:00.") from None
    return datetime.combine(parse_date(day), hour)


def written(moment: datetime) -> str:
    return str(moment).removesuffix(" 00:00:00")


def is_before(one: datetime | None, other: datetime | None) -> bool:
    """Only if both are known. A bare day is neither before nor after an hour of that day."""
    if not one or not other:
        return False
    return one < other if time() not in (one.time(), other.time()) else one.date() < other.date()
