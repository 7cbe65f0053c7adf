"""Dates as people write them. One that could be read two ways is refused."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from functools import cache, lru_cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

_HOW = "Write it like 2027-01-09 or 9 January 2027."
_WEEKDAY = re.compile(r"(mon|tue|wed|thu|fri|sat|sun)[a-z]*", re.I)


def _parsed(text: str, **options: Any) -> datetime:
    # Imported here because stored files hold ISO dates and hours.
    from dateutil import parser

    moment: datetime = parser.parse(text, **options)
    return moment


# A ledger has the same few days over and over.
@lru_cache(maxsize=8192)
def parse_date(text: str) -> date:
    if not re.search(r"\d{4}", text):
        raise ValueError(f"'{text}' is not a day with its year in full. {_HOW}")
    year_first = bool(re.match(r"\d{4}\D|(19|20)\d{6}$", text))
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
        if len(text) > 60:
            raise ValueError
        plain = re.sub(r"(?i)\bthe ", "", re.sub("[‐‑–]", "-", text))
        # Two defaults show up a missing part, and two orders an ambiguous one.
        readings = [
            _parsed(plain, default=default, dayfirst=day_first, ignoretz=True).date()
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
    day = readings[0]
    if (named := _WEEKDAY.match(text)) and named[1].title() != f"{day:%a}":
        raise ValueError(f"{long_date(day)} is a {day:%A}, not a {named[0]}. Correct one of them.")
    return day


def parse_day(text: str, earliest: date) -> date:
    """One with no year is in the twelve months that begin with `earliest`."""
    in_figures = re.fullmatch(r"\d\d?([-/.])\d\d?\.?", text)
    if not in_figures and not re.fullmatch(r"\D*\d\d?\D*", text):
        return parse_date(text)
    # The day of the week is checked once the year is known, and is no way to choose it.
    named, start = _WEEKDAY.match(text), text.rstrip(".") + (in_figures[1] if in_figures else " ")
    try:
        # In a leap year, which has every day.
        day = parse_date(f"{start[named.end() if named else 0 :].lstrip('., ')}2000")
    except ValueError:
        raise ValueError(f"'{text}' is not plainly one day. Write it like 9 January.") from None
    year = earliest.year + ((day.month, day.day) < (earliest.month, earliest.day))
    return parse_date(f"{start}{year}")


def long_date(day: date, country: str = "") -> str:
    if country == "US":
        return f"{day:%B} {day.day}, {day.year}"
    return f"{day.day} {day:%B} {day.year}"


@dataclass(frozen=True)
class Moment:
    """A day, perhaps with an hour, perhaps with a time zone."""

    day: date
    hour: time | None = None
    zone: str = ""

    @classmethod
    def of(cls, instant: datetime) -> "Moment":
        utc = instant.astimezone(UTC)
        return cls(utc.date(), utc.time().replace(second=0, microsecond=0), "UTC")

    def is_after(self, deadline: "Moment") -> bool:
        """A moment with no zone is in the deadline's, and a deadline with none in the editor's."""
        zone = ZoneInfo(deadline.zone) if deadline.zone else None
        if self.hour is None:
            return self.day > deadline.day
        local = datetime.combine(self.day, self.hour)
        # At the ends of the calendar, a change of zone would overflow.
        if self.zone and 1 < self.day.year < 9999:
            local = local.replace(tzinfo=ZoneInfo(self.zone)).astimezone(zone).replace(tzinfo=None)
        return local > datetime.combine(deadline.day, deadline.hour or time.max)

    def in_words(self, country: str = "") -> str:
        city = self.zone.rpartition("/")[2].replace("_", " ")
        zone = f" {city} time" if "/" in self.zone else f" {city}".rstrip()
        hour = f", {self.hour:%H:%M}" if self.hour is not None else ""
        return f"{long_date(self.day, country)}{hour}{zone}"

    def __str__(self) -> str:
        hour = "" if self.hour is None else f"{self.hour:%H:%M}"
        return " ".join(filter(None, (str(self.day), hour, self.zone)))


_HOUR = re.compile(
    r"(?:\bat |(?<=\d)T|\b)"
    r"(\d{1,2}(?:[:.]\d\d){0,2} ?[ap]\.?m\b\.?|\d{1,2}(?::\d\d){1,2}(?!\d)|noon\b|midnight\b"
    r"|(?<=[ ,])\d{1,2}\.\d\d(?![.\d]))",
    re.I,
)


@lru_cache(maxsize=1024)
def parse_moment(text: str) -> Moment:
    """`2027-01-30`, `30 January 2027 6pm`, `2027-01-30 18:00 Europe/London`."""
    # A Mac puts a narrow space before `PM`.
    text = " ".join(text.split())
    found = _HOUR.search(text)
    if not found:
        with suppress(ValueError):
            if zoned := re.fullmatch(r"(.*\d),? +(\D+?)(?: time)?", text[:100]):
                return Moment(parse_date(zoned[1]), None, _zone(zoned[2]))
        return Moment(parse_date(text))
    written = found[1].lower().replace("noon", "12:00").replace("midnight", "23:59")
    try:
        if re.fullmatch("([01][0-9]|2[0-3]):[0-5][0-9]", written):
            hour = time.fromisoformat(written)
        else:
            hour = _parsed(re.sub(r"(?<=\d)\.", ":", written).replace(".", "")).time()
    except ValueError:
        raise ValueError(f"'{found[1]}' is not a time of day. Write it like 18:00.") from None
    before, after = text[: found.start()].strip(" ,"), text[found.end() :].strip(" ,()")
    if after and not before and not _HOUR.search(after):
        return replace(parse_moment(after.removeprefix("on ")), hour=hour)
    zone = after.removesuffix(" time")
    return Moment(parse_date(before or text), hour, zone and _zone(zone))


@cache
def _zones() -> dict[str, str]:
    """By its whole name or its city. Of two with one city, the first in the alphabet has it."""
    # Not `EST` and the like, which people write all year round but which ignore summer time.
    zones = sorted((zone for zone in available_timezones() if "/" in zone), reverse=True)
    return {name.lower(): zone for zone in zones for name in (zone, zone.rpartition("/")[2])}


def _zone(text: str) -> str:
    if text.upper() in ("UTC", "GMT", "Z"):
        return "UTC"
    if zone := _zones().get(text.lower().replace(" ", "_")):
        return zone
    raise ValueError(f"'{text}' is not a time zone. Name a city, like London or America/New_York.")
