"""What a survey, awards and a poll have in common: the file's keys, and a signed, dated ballot."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from dateutil import parser

from zine.records.files import Entries, RecordFile
from zine.source.dates import parse_date
from zine.source.english import possessive
from zine.source.mistakes import Mistake, suggest
from zine.source.schema import Date, Line, Lines, Several, slug

# One form stamps all its votes in one zone, so the zone cannot alter their order.
_HOUR = re.compile(r"(?:,? +(?:at )?|T)(\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?).*", re.I)
DATE_IN_FIGURES = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b")
# Excel counts days from here, and shows the count in a cell that has lost its format.
_EXCEL_DAY = re.compile(r"[2-6]\d{4}([.,]\d+)?")
_EXCEL_EPOCH = datetime(1899, 12, 30)


class DateOrder(StrEnum):
    DAY_FIRST = "day"
    MONTH_FIRST = "month"


def parse_timestamp(text: str, order: DateOrder | None = None) -> datetime:
    """Raises ValueError. A day with no hour is at midnight."""
    text = " ".join(text.split())
    if _EXCEL_DAY.fullmatch(text):
        return _EXCEL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
    clock = _HOUR.search(text)
    day = text[: clock.start()] if clock else text
    if order and (found := DATE_IN_FIGURES.fullmatch(day)):
        month, of_month = found.group(2, 1) if order is DateOrder.DAY_FIRST else found.group(1, 2)
        day = f"{found[3].rjust(3, '0').rjust(4, '2')}-{month:0>2}-{of_month:0>2}"
    try:
        hour = parser.parse(clock[1]).time().replace(microsecond=0) if clock else time()
    except ValueError:
        raise ValueError(f"'{text}' has no such time of day. Write it like 18:00.") from None
    return datetime.combine(parse_date(day), hour)


def is_before(one: datetime | None, other: datetime | None) -> bool:
    """Only if both are known. A bare day is neither before nor after an hour of that day."""
    if not one or not other:
        return False
    return one < other if time() not in (one.time(), other.time()) else one.date() < other.date()


PARTICULARS = ("voter", "received", "eligible", "imported", "refused")
UNSIGNED = "It has no voter's name. Add one."

_BLANKS = {"", "-", "--", "–", "—", "n/a", "na", "no vote", "no opinion", "not seen", "abstain"}
_YES = {"yes", "y", "true", "1", "x", "✓", "✔"}
_NO = {"no", "n", "false", "0", "never"}
_WHEN = re.compile(r"(date|time)(-?(stamp|received|sent))?|dated|day|when|sent|arrived|submitted")


class VotesFile(RecordFile):
    teller: Line = ""
    send_to: Lines = ()
    deadline: Date | None = None
    # Printed at the head of the ballot.
    note: str = ""
    # A name, and its other spellings.
    aliases: dict[Line, Several[Line]] = {}
    ineligible: Several[Line] = ()
    # The stamps of all the rows ever imported, so that a vote that is deleted stays so.
    taken: str = ""
    votes: Entries = None


class Mark(NamedTuple):
    """One thing said on a ballot: a survey's figure, a category's candidate, a zine's rating."""

    topic: str
    value: str
    line: int
    # What is rated, in a poll.
    entry: str = ""


class Spoilt(NamedTuple):
    """A mark that is refused, on a ballot that is not."""

    # As near as can be told, what it was meant for.
    mark: Mark
    reason: str
    # As the voter gave it. It is kept on file, so that the refusal is too.
    written: tuple[Mark, ...]
    # Whether the voter's earlier vote counts in its place.
    is_made_good: bool = False
    # Whether the voter spoilt it under the rules (E2), so that no earlier vote can.
    is_forfeit: bool = False


@dataclass(frozen=True)
class Ballot:
    voter: str
    marks: tuple[Mark, ...]
    file: Path
    line: int
    received: datetime | None = None
    eligible: bool = True
    # A survey has a ballot for each title.
    title: str = ""
    spoilt: tuple[Spoilt, ...] = ()
    # Whether all its marks were spoilt. Any that it has now are an earlier ballot's.
    is_void: bool = False
    # Stamps of the raw text that it was imported from, and of the vote as it was then filed.
    sources: tuple[str, ...] = ()
    as_filed: str = ""
    is_corrected: bool = False
    # Whether it was gathered from a row for each vote, and so may only add to an earlier ballot.
    may_be_partial: bool = False
    # Why it cannot be read at all. It then takes no part in the voter's history.
    refusal: str = ""

    @property
    def as_written(self) -> tuple[Mark, ...]:
        return (*(mark for each in self.spoilt for mark in each.written), *self.marks)

    def whose(self, thing: str) -> str:
        return f"{possessive(self.voter)} {thing}" if self.voter else f"This {thing}"

    def mistake(self, message: str) -> Mistake:
        return Mistake(message, self.file, self.line)

    def refused(self, thing: str) -> Mistake:
        return self.mistake(f"{self.whose(thing)} is refused. {self.refusal}")


def stamp(*said: object) -> str:
    return hashlib.sha256(repr(said).encode()).hexdigest()[:10]


def is_blank(text: str) -> bool:
    return text.strip().casefold() in _BLANKS


def is_yes(text: str) -> bool:
    """Raises ValueError."""
    word = re.split(r"[\s,]", text.strip().casefold())[0].rstrip(".!")
    if word not in _YES | _NO:
        raise ValueError(f"'{text}' is neither yes nor no. Write one of them.")
    return word in _YES


def misnamed(key: str, what: str, choices: Iterable[str]) -> str:
    """Why a key on a ballot is refused."""
    hint = suggest("received" if _WHEN.fullmatch(slug(key)) else key, PARTICULARS)
    return f"'{key}' is not {what}. {hint if hint.startswith('Did') else suggest(key, choices)}"
