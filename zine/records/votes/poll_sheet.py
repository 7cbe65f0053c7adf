"""The poll's ballots from a sheet: a row for each ballot, or a row for each rating."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from zine.records.kind import Request
from zine.records.votes.ballots import Ballot, Mark, is_blank
from zine.records.votes.poll_lists import Lists, list_named
from zine.records.votes.sheet import Sheet, bracketed, gathered, read_sheet, words
from zine.records.votes.taking import take

_HOW = (
    "Head each with a name that the poll lists, or like `Zines [Title]`, "
    "or have two headed Title and Rating."
)
_WRITE_IN = re.compile(r"\b(write-?ins?|others?)\b")
# Between a cell's write-ins. A comma parts them only after a rating.
_BETWEEN = re.compile(r"[;\n]|(?<=\d), +(?=.*\D.*\d)")


def _meaning(sheet: Sheet, at: int, lists: Lists) -> tuple[str, str] | None:
    """A column's list and entry. A column of write-ins has no entry."""
    heading = sheet.head[at]
    if name := lists.holding(heading):
        return name, heading
    question, row = bracketed(heading)
    if row and (name := list_named(question) or lists.holding(row)):
        return name, row
    if row and re.search(r"\brat(e|ing)", words(question)):
        return "zines", row
    if _WRITE_IN.search(words(heading)) and "comment" not in words(heading):
        return list_named(heading) or "zines", ""
    # With no list to go by, any column of numbers is a zine's.
    numbers = any(row.cells.get(at, "").isdigit() for row in sheet.rows)
    unlisted = not lists.file.zines and words(heading) not in ("", "id")
    return ("zines", heading) if unlisted and numbers else None


def _by_ballot(sheet: Sheet, lists: Lists) -> Iterator[Ballot]:
    columns = {at: meaning for at in sheet.head if (meaning := _meaning(sheet, at, lists))}
    sheet.use(columns, _HOW)
    for row in sheet.rows:
        if marks := tuple(
            Mark(name, " ".join(value.split()), row.ballot.line, entry)
            for at, (name, entry) in columns.items()
            if at in row.cells
            for value in ([row.cells[at]] if entry else _BETWEEN.split(row.cells[at][:2000]))
            if not is_blank(value)
        ):
            yield replace(row.ballot, marks=marks)
        else:
            sheet.refuse(row, "It rates nothing.")


def _by_vote(sheet: Sheet, lists: Lists, entry: int, rating: int) -> Iterator[Ballot]:
    kind = sheet.column("list|category|kind|type")
    sheet.use((entry, rating, kind), _HOW)
    usual = list_named(sheet.head[entry]) or "zines"
    for rows in sheet.by_voter(lists.roll):
        marks = []
        for row in rows:
            if not (name := " ".join(row.cells.get(entry, "").split())):
                sheet.refuse(row, "It does not say what is rated. Add the name.")
            elif rating in row.cells:
                topic = row.cells.get(kind, "") if kind is not None else ""
                topic = topic or (usual if name in lists.names[usual] else lists.holding(name))
                marks.append(Mark(topic or usual, row.cells[rating], row.ballot.line, name))
        if marks:
            yield gathered(rows, marks)


def take_votes(request: Request, path: Path) -> list[str]:
    lists, sheet = Lists(request), read_sheet(request, path)
    entry = sheet.column("title|entry|(sub)?zine(-name|-title)?|games?master|gm", "name")
    rating = sheet.column("rating|score|vote|mark|points")
    if entry is None or rating is None:
        return take(lists, sheet, _by_ballot(sheet, lists))
    return take(lists, sheet, _by_vote(sheet, lists, entry, rating), may_be_partial=True)
