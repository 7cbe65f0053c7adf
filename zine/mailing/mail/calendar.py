"""Deadlines as an iCalendar file (RFC 5545)."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from zine.source.cache import digest
from zine.source.dates import Moment


def _when(deadline: Moment) -> date | datetime:
    if deadline.hour is None:
        return deadline.day
    # With no zone, it is in the editor's.
    zone = ZoneInfo(deadline.zone) if deadline.zone else None
    return datetime.combine(deadline.day, deadline.hour, zone).astimezone(UTC)


def calendar_of(deadlines: Mapping[str, Moment]) -> bytes:
    """By their titles. An event with the same title takes the place of an earlier one."""
    calendar = Calendar(prodid="-//postal-zine//EN", version="2.0", method="PUBLISH")
    for title, deadline in deadlines.items():
        event, start = Event(), _when(deadline)
        event.add("uid", f"{digest(title)[:32]}@zine.invalid")
        event.add("dtstamp", datetime.now(UTC))
        event.add("summary", title)
        event.add("dtstart", start)
        if deadline.hour is None:
            event.add("dtend", start + timedelta(days=1))
        event.add("transp", "TRANSPARENT")
        calendar.add_component(event)
    return bytes(calendar.to_ical())
