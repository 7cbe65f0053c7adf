"""The poll's file: its three lists, and what makes a rating good."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import Annotated

from pydantic import Field, model_validator

from zine.records.kind import Request
from zine.records.votes.ballots import Ballot, Mark, Named, Roll, VotesFile, is_blank, refused
from zine.records.votes.names import Names, check_name
from zine.source.mistakes import suggest
from zine.source.schema import Line, Model, Score, Several, slug

LISTS = ("zines", "subzines", "gamesmasters")
TOP_RATING = 10

_LIST_WORDS = {
    "subzines": re.compile(r"\bsub-?(zines?|zeens?)\b"),
    "gamesmasters": re.compile(r"\b(games?-?masters?|gms?)\b"),
    "zines": re.compile(r"\b(zines?|zeens?)\b"),
}
# Also as a spreadsheet or a form's scale writes it: 8.0, 8/10, 10 (best), 10 - best.
_RATING = re.compile(r"0?(10|\d)([.,]0+)?( ?/ ?10| ?[-=(] ?[a-z][a-z ]*\)?)?", re.I)
_ENTRY_AND_RATING = (re.compile(r"(.+?) ?[:=] ?([^:=]*)"), re.compile(r"(.+?)(?: -|,)? (\S+)"))


class Entry(Model):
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


class PollFile(VotesFile):
    zines: Several[Annotated[Entry, Named]] = ()
    subzines: Several[Annotated[Entry, Named]] = ()
    gamesmasters: Several[Annotated[Entry, Named]] = ()
    # The fewest votes with which an entry is ranked.
    minimum: int = Field(5, gt=0)
    weights: Weights = Weights()
    # How many of each list's leaders the results compare head to head.
    matrix: int = Field(10, ge=0, le=12)
    report: str = ""


def list_named(text: str) -> str:
    plain = slug(text)
    return next((name for name, pattern in _LIST_WORDS.items() if pattern.search(plain)), "")


class Lists:
    def __init__(self, request: Request) -> None:
        self.file = file = request.document.parse(PollFile)
        self.roll = Roll(file)
        self.entries = dict(zip(LISTS, (file.zines, file.subzines, file.gamesmasters), strict=True))
        self.names = {
            name: Names((each.name for each in entries), file.aliases)
            for name, entries in self.entries.items()
        }
        self._findings = request.findings

    def holding(self, entry: str) -> str:
        return next((name for name, names in self.names.items() if entry in names), "")

    def checked(self, ballot: Ballot) -> Ballot:
        """With only its good ratings. Of two for one entry, the later stands."""
        own = {
            (name, self.names[name].key(each.name))
            for name, entries in self.entries.items()
            for each in entries
            if any(self.roll.same(editor, ballot.voter) for editor in each.by)
        } | {(name, names.key(ballot.voter)) for name, names in self.names.items()}
        kept: dict[tuple[str, str], Mark] = {}
        for mark in ballot.marks:
            try:
                if rating := _rating(mark):
                    key = rating.topic, self.names[rating.topic].key(rating.entry)
                    if key in own:
                        raise ValueError(
                            f"{ballot.voter} rates {rating.entry}, which is a vote for oneself."
                        )
                    kept[key] = rating
            except ValueError as fault:
                self._findings.warn(refused(fault, ballot.file, mark.line))
        return replace(ballot, marks=tuple(kept.values()))


def _rating(mark: Mark) -> Mark | None:
    topic, value, line, entry = mark
    if topic not in LISTS and not (topic := list_named(topic)):
        raise ValueError(f"'{mark.topic}' is not a list. {suggest(mark.topic, LISTS)}")
    if not entry:
        parts = next(
            filter(None, (each.fullmatch(value[:300]) for each in _ENTRY_AND_RATING)), None
        )
        if not parts:
            raise ValueError(f"'{value}' is not a name and a rating. Write it like `Name: 7`.")
        entry, value = parts[1], parts[2]
    check_name(entry)
    if is_blank(value):
        return None
    if not (found := _RATING.fullmatch(value)):
        raise ValueError(f"'{value}' is no rating for {entry}. Write a whole number from 0 to 10.")
    return Mark(topic, found[1], line, entry)
