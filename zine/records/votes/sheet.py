"""Votes as a spreadsheet or a web form saves them: who sent each row, and when."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from pathlib import Path

from zine.records.kind import Request
from zine.records.names import check_name, fold
from zine.records.votes.ballots import (
    DATE_IN_FIGURES,
    UNSIGNED,
    Ballot,
    DateOrder,
    Mark,
    Spoilt,
    is_blank,
    is_yes,
    parse_timestamp,
    stamp,
)
from zine.source.english import listed
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.schema import slug
from zine.source.spreadsheets import SheetRow, Worksheet, read_sheets

_EMAIL = "(your-)?e-?mail(-address)?|username"
# Each in order of preference.
_VOTER = (
    "voters?(-name)?",
    "(what-is-|whats-)?your-(full-)?name",
    "(full-?)?name|reader|subscriber|who",
    "surname|last-?name",
    _EMAIL,
)
_RECEIVED = ("time-?stamp|received|completion-time|(date-)?submitted(-at|-on)?", "date|when|time")
_ELIGIBLE = ("eligible|.*played-.*(by-post|by-mail|postal).*",)
# A form's own columns, which are passed over without a word.
_UNWANTED = re.compile(f"{_EMAIL}|id|start-time|(any-|your-)?(comments?|notes?|remarks?)|")
_SUMMARY = re.compile(r"(grand )?(totals?|sum|averages?|means?|count):?", re.I)
_TITLE_ROWS = 20


def words(heading: str) -> str:
    """Without any hint in round brackets."""
    return slug(re.sub(r"\(.*\)", "", heading[:300]).replace("_", " "))


def bracketed(heading: str) -> tuple[str, str]:
    """A web form's `Question [Row]` as its two parts. Any other heading has no second."""
    found = re.fullmatch(r"(.*?) ?\[(.+)\]", heading)
    return (found[1], found[2].strip()) if found else (heading, "")


def _column(head: dict[int, str], patterns: Iterable[str]) -> int | None:
    found = (at for each in patterns for at in head if re.fullmatch(each, words(head[at])))
    return next(found, None)


@dataclass(frozen=True)
class VoteRow:
    # With no marks yet.
    ballot: Ballot
    # Those that are not blank.
    cells: dict[int, str]
    email: str


@dataclass(frozen=True)
class VoteSheet:
    path: Path
    line: int
    # The headings of the columns that may hold votes.
    head: dict[int, str]
    rows: list[VoteRow]
    findings: Findings
    # The rows that cannot be read as votes. Each kind of record adds to them.
    unreadable: list[Ballot]

    def column(self, *patterns: str) -> int | None:
        return _column(self.head, patterns)

    def use(self, columns: Collection[int | None], remedy: str) -> None:
        """Says which of the other columns have something in them."""
        if all(at is None for at in columns):
            raise Refusal.of(f"No column holds votes. {remedy}", self.path, self.line)
        filled = {at for row in self.rows for at in row.cells}
        if ignored := [
            heading or f"column {at + 1}"
            for at, heading in self.head.items()
            if at in filled
            and at not in columns
            and not (heading and _UNWANTED.fullmatch(words(heading)))
        ]:
            message = f"Ignored columns: {', '.join(ignored)}. {remedy}"
            self.findings.warn(Mistake(message, self.path, self.line))

    def refuse(self, row: VoteRow, reason: str) -> None:
        self.unreadable.append(replace(row.ballot, refusal=reason))

    def by_voter(self, name_key: Callable[[str], str]) -> list[list[VoteRow]]:
        """Each one's rows, oldest first."""
        rows, voters = self.rows, dict[str, list[VoteRow]]()
        if all(row.ballot.received for row in rows):
            rows = sorted(rows, key=lambda row: row.ballot.received or datetime.min)
        for row in rows:
            voters.setdefault(name_key(row.ballot.voter), []).append(row)
        return list(voters.values())


def gathered(rows: list[VoteRow], marks: Iterable[Mark], spoilt: Iterable[Spoilt] = ()) -> Ballot:
    """One voter's rows as one ballot. It has a stamp for each spelling of the name."""
    sources: dict[str, list[str]] = {}
    for row in rows:
        sources.setdefault(fold(row.ballot.voter), []).extend(row.ballot.sources)
    return replace(
        rows[-1].ballot,
        marks=tuple(marks),
        spoilt=tuple(spoilt),
        eligible=all(row.ballot.eligible for row in rows),
        sources=tuple(stamp(sorted(each)) for each in sources.values()),
        may_be_partial=True,
    )


def read_sheet(request: Request, path: Path) -> VoteSheet:
    sheet = _listing_voters(path)
    (top, header), *records = _from_header(sheet.rows)
    head = {at: " ".join(heading.split()) for at, heading in enumerate(header)}
    voter, received, eligible = (_column(head, each) for each in (_VOTER, _RECEIVED, _ELIGIBLE))
    forename, email = _column(head, ["first-?name|forename"]), _column(head, [_EMAIL])
    signature = [forename, voter] if voter == _column(head, ["surname|last-?name"]) else [voter]
    rest = {at: each for at, each in head.items() if at not in (*signature, received, eligible)}
    wanted = {at: fold(each) for at, each in rest.items() if not _UNWANTED.fullmatch(words(each))}

    table = [(line, dict[int | None, str](enumerate(c))) for line, c in records if c != header]
    order = _date_order([cells.get(received, "") for _, cells in table], request, path)
    moment = cache(lambda text: None if is_blank(text) else parse_timestamp(text, order))
    rows, unreadable = [], []
    for line, cells in table:
        name = " ".join(" ".join(cells.get(at, "") for at in signature).split())
        address = cells[email] if "@" in cells.get(email, "") else ""
        name = address if is_blank(name) else name
        if _SUMMARY.fullmatch(name) or (not name and _SUMMARY.fullmatch(cells[0])):
            message = "This row sums up the others, and is no one's vote."
            request.findings.warn(Mistake(message, path, line))
            continue
        try:
            _check(name, list(cells.values()), len(header), is_workbook=bool(sheet.title))
            when = moment(cells.get(received, ""))
            may_vote = is_blank(cells.get(eligible, "")) or is_yes(cells[eligible])
        except ValueError as fault:
            source = stamp(sorted(fold(cell) for cell in cells.values() if cell))
            name = "" if is_blank(name) else name[:100]
            unreadable.append(Ballot(name, (), path, line, sources=(source,), refusal=str(fault)))
            continue
        filled = {at: cells[at] for at in rest if not is_blank(cells.get(at, ""))}
        # The same wherever the row and its columns stand, and whatever the record makes of them.
        raw = sorted((wanted[at], fold(cell)) for at, cell in filled.items() if at in wanted)
        source = stamp(fold(name), str(when), may_vote, raw)
        ballot = Ballot(name, (), path, line, when, may_vote, sources=(source,))
        rows.append(VoteRow(ballot, filled, address.casefold()))
    return VoteSheet(path, top, rest, rows, request.findings, unreadable)


def _date_order(stamps: list[str], request: Request, path: Path) -> DateOrder:
    """A date such as 25/1/2027 shows it for its whole column."""
    dates = list(filter(None, map(DATE_IN_FIGURES.match, stamps)))
    for found in dates:
        if max(int(found[1]), int(found[2])) > 12:
            return DateOrder.DAY_FIRST if int(found[1]) > 12 else DateOrder.MONTH_FIRST
    is_american = request.folder.settings.country == "US"
    order = DateOrder.MONTH_FIRST if is_american else DateOrder.DAY_FIRST
    if doubtful := next((each.string for each in dates if int(each[1]) != int(each[2])), ""):
        message = (
            f"Dates such as '{doubtful}' are read with the {order} "
            "first, as in your country. If that is wrong, save them like 2027-01-09."
        )
        request.findings.warn(Mistake(message, path))
    return order


def _check(name: str, cells: list[str], width: int, is_workbook: bool) -> None:
    if any(cells[width:]) and not is_workbook:
        raise ValueError("It has more cells than the header. Put quotes round a cell with a comma.")
    check_name(name)
    if is_blank(name):
        raise ValueError(UNSIGNED)


def _from_header(records: list[SheetRow]) -> list[SheetRow]:
    for at, (_, cells) in enumerate(records[:_TITLE_ROWS]):
        if sum(map(bool, cells)) > 1 and _column(dict(enumerate(cells)), _VOTER) is not None:
            return records[at:]
    return []


def _headings(rows: list[SheetRow]) -> int:
    return len(table[0].cells) if (table := _from_header(rows)) else 0


def _listing_voters(path: Path) -> Worksheet:
    sheets = [each for each in read_sheets(path, _headings, hours=True) if _headings(each.rows)]
    if not sheets:
        message = "No column is headed Voter or Name. Name the columns in a first row."
        raise Refusal.of(message, path, 1)
    if sheets[1:]:
        titles = listed([each.title for each in sheets])
        raise Refusal.of(f"The sheets {titles} all list names. Save one of them as CSV.", path)
    return sheets[0]
