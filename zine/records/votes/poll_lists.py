"""The poll's file: its three lists, and what makes a rating good."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from difflib import get_close_matches
from typing import Annotated

from pydantic import AfterValidator, Field, model_validator

from zine.records.kind import Request
from zine.records.lookup import Named
from zine.records.votes.ballots import Ballot, Mark, Spoilt, VotesFile, is_blank, misnamed
from zine.records.votes.box import Box
from zine.records.votes.spellings import Names, check_name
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


def _keeps_secrecy(minimum: int) -> int:
    if minimum < FEWEST_FOR_MEAN:
        raise ValueError(
            f"So few votes would give a voter's rating away. Make it {FEWEST_FOR_MEAN} or more."
        )
    return minimum


class PollFile(VotesFile):
    zines: Several[Annotated[Entry, Named]] = ()
    subzines: Several[Annotated[Entry, Named]] = ()
    gamesmasters: Several[Annotated[Entry, Named]] = ()
    # The fewest votes with which an entry is ranked.
    minimum: Annotated[int, AfterValidator(_keeps_secrecy)] = 5
    weights: Weights = Weights()
    # How many of each list's leaders the results compare head to head.
    matrix: int = Field(10, ge=0, le=12)
    report: str = ""


def list_named(text: str) -> str:
    plain = slug(text)
    return next((name for name, pattern in _LIST_WORDS.items() if pattern.search(plain)), "")


class Lists(Box):
    def __init__(self, request: Request) -> None:
        self.file = file = request.document.parse(PollFile)
        self.entries = dict(zip(LISTS, (file.zines, file.subzines, file.gamesmasters), strict=True))
        names = {
            name: Names((each.name for each in entries), file.aliases)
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

    def write_ins(self, ballot: Ballot) -> Iterator[tuple[str, str, int]]:
        return (
            (m.topic, m.entry, m.line) for m in ballot.marks if m.entry not in self.names[m.topic]
        )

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
