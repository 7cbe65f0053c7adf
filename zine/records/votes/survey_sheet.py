"""A survey's votes from a sheet: a row for each title, or a row for each voter."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from zine.records.kind import Request
from zine.records.names import fold
from zine.records.votes.ballots import Ballot, Mark, stamp
from zine.records.votes.sheet import Sheet, bracketed, read_sheet, words
from zine.records.votes.spellings import Names
from zine.records.votes.survey import TITLE, Survey, field_named
from zine.records.votes.taking import take

_HOW = "Head them Title, Turns, Hours, Complexity, Quality and Overall, or like `Overall [Title]`."


def _meaning(heading: str, titles: Names) -> tuple[str, str]:
    """A column's title and figure."""
    if heading in titles:
        return heading, "overall"
    question, row = bracketed(heading)
    if not row and (found := re.fullmatch(r"(.+)(?::| -) (.+)", heading)):
        question, row = found[1], found[2]
    if field := field_named(words(row)):
        return question, field
    if field := field_named(words(question)):
        return row, field
    return (row, "overall") if re.search(r"\brat(e|ing)", words(question)) else ("", "")


def _votes(sheet: Sheet, titles: Names) -> Iterator[Ballot]:
    named = sheet.column(TITLE, "name")
    if named is None:
        meanings = {at: _meaning(heading, titles) for at, heading in sheet.head.items()}
        columns = {at: meaning for at, meaning in meanings.items() if all(meaning)}
    else:
        fields = {at: field_named(words(heading)) for at, heading in sheet.head.items()}
        columns = {at: ("", field) for at, field in fields.items() if field}
    sheet.use([*columns, named] if columns else [], _HOW)
    for row in sheet.rows:
        own = " ".join(row.cells.get(named, "").split()) if named is not None else ""
        by_title: dict[str, list[Mark]] = {}
        for at, (title, field) in columns.items():
            if at in row.cells:
                mark = Mark(field, row.cells[at], row.ballot.line)
                by_title.setdefault(title or own, []).append(mark)
        if not by_title:
            sheet.refuse(row, "It has no overall rating. Add one.")
        for title, marks in by_title.items():
            # Not the row's stamp, so that a change to one title leaves the others alone.
            sent, raw = row.ballot, sorted((mark.topic, fold(mark.value)) for mark in marks)
            source = stamp(fold(sent.voter), str(sent.received), sent.eligible, fold(title), raw)
            yield replace(sent, title=title, marks=tuple(marks), sources=(source,))


def take_votes(request: Request, path: Path) -> list[str]:
    survey, sheet = Survey(request), read_sheet(request, path)
    return take(survey, sheet, _votes(sheet, survey.titles))
