"""The awards' ballots from a sheet: a row for each ballot, or a row for each vote."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from zine.records.kind import Request
from zine.records.votes.ballots import Ballot, Mark, is_blank, is_yes
from zine.records.votes.categories import Contest, Contests
from zine.records.votes.sheet import Sheet, bracketed, gathered, read_sheet
from zine.records.votes.taking import take

_HOW = "Head each with a category's name, or have two headed Category and Candidate."
# What a form adds to a category's name: a hint, or the number of one of several columns.
_AFTERTHOUGHT = re.compile(r"\s*(\(.*\)|[-:]? ?(write[- ]?in|other)|#?\d\d?|[?:*])$", re.I)
_NUMBERED = re.compile(r"^\d\d?[.)] ")


def _names(cell: str, contest: Contest | None) -> Iterator[str]:
    """A form parts its ticked boxes with semicolons or commas, which a name may also have."""
    if not contest or contest.has(cell):
        yield " ".join(cell.split())
        return
    for part in re.split(r"[;\n]", cell):
        pieces = re.split(r",(?! ?[js]r\b)", " ".join(part.split()), flags=re.I)
        if contest.category.winners == 1 and not any(map(contest.has, pieces)):
            pieces = [",".join(pieces)]
        while pieces:
            runs = range(min(len(pieces), 8), 0, -1)
            length = next((n for n in runs if contest.has(",".join(pieces[:n]))), 1)
            if not is_blank(name := ",".join(pieces[:length]).strip()):
                yield name
            pieces = pieces[length:]


def _meaning(heading: str, contests: Contests) -> tuple[Contest, str] | None:
    """A column's category, and the candidate if it is a column of ticks."""
    question, row = bracketed(heading)
    for text, candidate in ((heading, ""), (question, row), (row, "")):
        for name in (text, _NUMBERED.sub("", text)):
            if contest := contests.named(name) or contests.named(_AFTERTHOUGHT.sub("", name)):
                return contest, candidate
    return None


def _chosen(cell: str, contest: Contest, candidate: str) -> list[str]:
    if candidate and len(cell.split()) == 1:
        with suppress(ValueError):
            return [candidate] if is_yes(cell) else []
    return list(_names(cell, contest))


def _by_ballot(sheet: Sheet, contests: Contests) -> Iterator[Ballot]:
    columns = {at: it for at, heading in sheet.head.items() if (it := _meaning(heading, contests))}
    sheet.use(columns, _HOW)
    for row in sheet.rows:
        if marks := tuple(
            Mark(contest.category.name, name, row.ballot.line)
            for at, (contest, candidate) in columns.items()
            if at in row.cells
            for name in _chosen(row.cells[at], contest, candidate)
        ):
            yield replace(row.ballot, marks=marks)
        else:
            sheet.refuse(row, "It names no one.")


def _by_vote(sheet: Sheet, contests: Contests, category: int, candidate: int) -> Iterator[Ballot]:
    sheet.use((category, candidate), _HOW)
    for rows in sheet.by_voter(contests.roll):
        # For each category, what the voter sent at each sitting.
        sittings: dict[str, list[Ballot]] = {}
        for row in rows:
            if category not in row.cells or candidate not in row.cells:
                sheet.refuse(row, "It needs a category and a candidate.")
                continue
            contest, sent = contests.named(topic := row.cells[category]), row.ballot
            own = sittings.setdefault(contest.category.name if contest else topic, [])
            marks = [Mark(topic, name, sent.line) for name in _names(row.cells[candidate], contest)]
            if own and not (contest and _replaces(sent, own[-1], contest)):
                marks[:0] = own.pop().marks
            own.append(replace(sent, marks=tuple(marks)))
        checked = (map(contests.checked, own) for own in sittings.values())
        if last := [ballot for own in checked for ballot in contests.roll.standing(own)]:
            spoilt = (each for ballot in last for each in ballot.spoilt)
            yield gathered(rows, (mark for ballot in last for mark in ballot.marks), spoilt)


def _replaces(later: Ballot, earlier: Ballot, contest: Contest) -> bool:
    """Several names for one category may be sent minutes apart."""
    if not later.received or not earlier.received:
        return False
    if contest.category.winners == 1:
        return later.received > earlier.received
    return later.received.date() > earlier.received.date()


def take_votes(request: Request, path: Path) -> list[str]:
    contests, sheet = Contests(request), read_sheet(request, path)
    category = sheet.column("category|award")
    candidate = sheet.column("candidates?|nominees?|choices?|votes?(-for)?|name")
    if category is None or candidate is None:
        return take(contests, sheet, _by_ballot(sheet, contests))
    return take(
        contests, sheet, _by_vote(sheet, contests, category, candidate), may_be_partial=True
    )
