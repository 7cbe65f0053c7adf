"""The poll's three lists, what makes a rating good, and how ratings are read from a sheet."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from difflib import get_close_matches
from typing import Annotated

from pydantic import AfterValidator, Field, model_validator

from zine.records.files import Named
from zine.records.kind import Request
from zine.records.names import Spellings, check_name
from zine.records.votes.ballots import Ballot, Mark, Spoilt, VotesFile, is_blank, misnamed
from zine.records.votes.counting import BallotBox
from zine.records.votes.sheet import VoteSheet, bracketed, gathered, words
from zine.source.schema import Line, Model, Score, Several, slug

LISTS = ("zines", "subzines", "gamesmasters")
TOP_RATING = 10
# The mean of fewer votes would give a voter's rating away.
FEWEST_FOR_MEAN = 3

_LIST_WORDS = {
    "subzines": re.compile(r"\bsub-?(zines?|zeens?)\b"),
    "gamesmasters": re.compile(r"\b(games?-?masters?|gms?)\b"),
    "zines": re.compile(r"\b(zines?|zeens?)\b"),
}
# Also as a spreadsheet or a form's scale writes it: 8.0, 8/10, 10 (best), 10 - best.
_RATING = re.compile(r"0?(10|\d)([.,]0+)?( ?/ ?10| ?[-=(] ?[a-z][a-z ]*\)?)?", re.I)
_ENTRY_AND_RATING = (re.compile(r"(.+?) ?[:=] ?([^:=]*)"), re.compile(r"(.+?)(?: -|,)? (\S+)"))


class Candidate(Model):
    name: Line
    # They cannot vote for it.
    by: Several[Line] = ()


class Weights(Model):
    mean: Score = Field(default=Decimal(2), ge=0)
    preference: Score = Field(default=Decimal(1), ge=0)

    @model_validator(mode="after")
    def _something_counts(self) -> "Weights":
        if not self.mean and not self.preference:
            raise ValueError("Both weights are 0. Raise one of them.")
        return self


def _keeps_secrecy(minimum: int) -> int:
    if minimum < FEWEST_FOR_MEAN:
        raise ValueError(
            f"So few votes would give a voter's rating away. Make it {FEWEST_FOR_MEAN} or more."
        )
    return minimum


class PollFile(VotesFile):
    zines: Several[Annotated[Candidate, Named]] = ()
    subzines: Several[Annotated[Candidate, Named]] = ()
    gamesmasters: Several[Annotated[Candidate, Named]] = ()
    # The fewest votes with which an entry is ranked.
    minimum: Annotated[int, AfterValidator(_keeps_secrecy)] = 5
    weights: Weights = Weights()
    # How many of each list's leaders the results compare head to head.
    matrix: int = Field(10, ge=0, le=12)
    report: str = ""


def list_named(text: str) -> str:
    plain = slug(text)
    return next((name for name, pattern in _LIST_WORDS.items() if pattern.search(plain)), "")


class PollBox(BallotBox):
    def __init__(self, request: Request) -> None:
        self.file = file = request.document.parse(PollFile)
        self.entries = dict(zip(LISTS, (file.zines, file.subzines, file.gamesmasters), strict=True))
        names = {
            name: Spellings((each.name for each in entries), file.aliases)
            for name, entries in self.entries.items()
        }
        editors = (name for own in self.entries.values() for each in own for name in each.by)
        super().__init__(request, file, names, editors)
        key = self.roll.name_key
        self._editors = {
            (name, key(each.name), key(editor))
            for name, entries in self.entries.items()
            for each in entries
            for editor in each.by
        }

    def holding(self, entry: str) -> str:
        return next((name for name, names in self.names.items() if entry in names), "")

    def ballots_in(self, sheet: VoteSheet) -> Iterator[Ballot]:
        entry = sheet.column("title|entry|(sub)?zine(-name|-title)?|games?master|gm", "name")
        rating = sheet.column("rating|score|vote|mark|points")
        if entry is None or rating is None:
            return _by_ballot(sheet, self)
        return _by_vote(sheet, self, entry, rating)

    def checked(self, ballot: Ballot) -> Ballot:
        """Of two ratings for one entry, the later stands."""
        kept, spoilt = dict[tuple[str, str], Mark](), list[Spoilt]()
        for mark in map(_parted, ballot.marks):
            try:
                if not (rating := self._rating(mark, ballot.voter)):
                    continue
            except ValueError as fault:
                meant = get_close_matches(mark.topic.lower(), LISTS, 1, 0.7)
                topic = meant[0] if meant else mark.topic
                spoilt.append(Spoilt(mark._replace(topic=topic), str(fault), (mark,)))
                continue
            if first := kept.get(key := (rating.topic, self.roll.name_key(rating.entry))):
                reason = (
                    f"{ballot.voter} rates {first.entry} {first.value}, and then {rating.entry} "
                    f"{rating.value}. Only the later is used, so keep the one that is meant."
                )
                spoilt.append(Spoilt(first, reason, (first,)))
            kept[key] = rating
        return replace(ballot, marks=tuple(kept.values()), spoilt=tuple(spoilt))

    def _rating(self, mark: Mark, voter: str) -> Mark | None:
        topic, value, line, entry = mark
        if topic not in LISTS:
            raise ValueError(misnamed(topic, "a list", LISTS))
        if not entry:
            raise ValueError(f"'{value}' is not a name and a rating. Write it like `Name: 7`.")
        check_name(entry)
        if is_blank(value):
            return None
        if not (found := _RATING.fullmatch(value)):
            raise ValueError(f"'{value}' is no rating for {entry}. Write a whole number, 0 to 10.")
        rated, rater = self.roll.name_key(entry), self.roll.name_key(voter)
        if rated == rater or (topic, rated, rater) in self._editors:
            raise ValueError(f"{voter} rates {entry}, which is a vote for oneself.")
        return Mark(topic, found[1], line, entry)

    def write_ins(self, ballot: Ballot) -> Iterator[Mark]:
        for mark in ballot.marks:
            if mark.entry not in self.names[mark.topic]:
                yield Mark(mark.topic, mark.entry, mark.line)

    def stored(self, ballot: Ballot) -> dict[str, str]:
        """As blocks of lines, which YAML reads several times faster than keys and values."""
        blocks: dict[str, str] = {}
        for mark in ballot.as_written:
            line = " ".join(mark.value.split())
            if mark.entry:
                # With a colon, part of a bad rating would be read back as part of the name.
                line = f"{mark.entry}: {re.sub('[:=]', ';', line)}"
            blocks[mark.topic] = f"{blocks.get(mark.topic, '')}{line}\n"
        return blocks


def _parted(mark: Mark) -> Mark:
    """With its list by name, and `Name: 7` as an entry and a rating, as far as they can be told."""
    topic, value, line, entry = mark
    readings = (each.fullmatch(value[:300]) for each in _ENTRY_AND_RATING)
    if not entry and (parts := next(filter(None, readings), None)):
        entry, value = parts[1], parts[2]
    return Mark(topic if topic in LISTS else list_named(topic) or topic, value, line, entry)


_HOW = (
    "Head each with a name that the poll lists, or like `Zines [Title]`, "
    "or have two headed Title and Rating."
)
_WRITE_IN = re.compile(r"\b(write-?ins?|others?)\b")
# Between a cell's write-ins. A comma parts them only after a rating.
_BETWEEN = re.compile(r"[;\n]|(?<=\d), +(?=.*\D.*\d)")


def _meaning(sheet: VoteSheet, at: int, lists: PollBox) -> tuple[str, str] | None:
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


def _by_ballot(sheet: VoteSheet, lists: PollBox) -> Iterator[Ballot]:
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


def _by_vote(sheet: VoteSheet, lists: PollBox, entry: int, rating: int) -> Iterator[Ballot]:
    kind = sheet.column("list|category|kind|type")
    sheet.use((entry, rating, kind), _HOW)
    usual = list_named(sheet.head[entry]) or "zines"
    for rows in sheet.by_voter(lists.roll.name_key):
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
