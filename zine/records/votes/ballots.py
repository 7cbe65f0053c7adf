"""Signed votes as a record's file holds them, and which of them stand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BeforeValidator

from zine.records.kind import RecordFile, Request
from zine.records.votes.names import Names
from zine.records.votes.timestamps import is_before, parse_timestamp
from zine.source.mistakes import Mistake, Refusal
from zine.source.schema import Date, Line, Lines, Several
from zine.source.tree import Node, fold_key

PARTICULARS = ("voter", "received", "eligible", "imported")
UNSIGNED = "It has no voter's name. Add one."

_BLANKS = {"", "-", "--", "–", "—", "n/a", "na", "no vote", "no opinion", "not seen", "abstain"}
_YES = {"yes", "y", "true", "1", "x", "✓", "✔"}
_NO = {"no", "n", "false", "0", "never"}

# An item with nothing but a name may be written as that name.
Named = BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)


class VotesFile(RecordFile):
    teller: Line = ""
    send_to: Lines = ()
    deadline: Date | None = None
    # Printed at the head of the ballot.
    note: str = ""
    # A name, and its other spellings.
    aliases: dict[Line, Several[Line]] = {}
    ineligible: Several[Line] = ()
    # Read one by one, so that a bad one spoils no other.
    votes: Any = None


class Mark(NamedTuple):
    """One thing said on a ballot: a survey's figure, a category's candidate, a zine's rating."""

    topic: str
    value: str
    line: int
    # What is rated, in a poll.
    entry: str = ""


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
    # Marks the row that it came from, so that it is known again after a correction.
    imported: str = ""


def is_blank(text: str) -> bool:
    return text.strip().casefold() in _BLANKS


def is_yes(text: str) -> bool:
    """Raises ValueError."""
    word = text.casefold().replace(",", " ").split()[0].rstrip(".!")
    if word not in _YES | _NO:
        raise ValueError(f"'{text}' is neither yes nor no. Write one of them.")
    return word in _YES


def refused(reason: object, file: Path, line: int, what: str = "vote") -> Mistake:
    return Mistake(f"This {what} is refused. {reason}", file, line)


def filed_ballots(request: Request) -> list[Ballot]:
    document, ballots = request.document, []
    trail = document.trail(("votes",))
    node = trail[0][1] if trail else Node(0, 0)
    if node.text:
        message = "`votes` should be a list. Start each on its own line with `- voter: NAME`."
        raise Refusal(document.mistake(("votes",), message))
    for item in [node] if node.is_map else node.children:
        try:
            ballots.append(_ballot(item, document.path))
        except ValueError as fault:
            request.findings.warn(refused(fault, document.path, item.line + 1))
    return ballots


def _ballot(item: Node, path: Path) -> Ballot:
    said, marks = dict[str, str](), list[Mark]()
    for key, value in item.pairs():
        if (name := fold_key(key.text or "")) not in PARTICULARS:
            marks += _marks(key.text or "", value)
        elif value.children:
            raise ValueError(f"`{name}` takes a single value. Write it on the same line.")
        else:
            said[name] = " ".join((value.text or "").split())
    if not said.get("voter"):
        raise ValueError(UNSIGNED)
    return Ballot(
        said["voter"],
        tuple(marks),
        path,
        item.line + 1,
        parse_timestamp(said["received"]) if said.get("received") else None,
        is_yes(said.get("eligible") or "yes"),
        imported=said.get("imported", ""),
    )


def _marks(topic: str, node: Node, entry: str = "") -> Iterator[Mark]:
    if node.is_map:
        for key, value in node.pairs():
            yield from _marks(topic, value, " ".join((key.text or "").split()))
    elif node.is_list:
        for child in node.children:
            yield from _marks(topic, child, entry)
    elif text := node.text:
        # A block of lines starts beneath its `|`.
        for line, each in enumerate(text.split("\n"), node.line + 1 + ("\n" in text)):
            if not is_blank(each):
                yield Mark(topic, " ".join(each.split()), line, entry)


class Roll:
    """Who is who among the voters, and among a survey's titles."""

    def __init__(self, file: VotesFile) -> None:
        self._barred = Names(file.ineligible, file.aliases)

    def same(self, one: str, other: str) -> bool:
        return self._barred.key(one) == self._barred.key(other)

    def key(self, ballot: Ballot) -> tuple[str, str]:
        """Of the ballots that share this, only one stands."""
        return self._barred.key(ballot.voter), self._barred.key(ballot.title)

    def standing(self, ballots: Iterable[Ballot]) -> list[Ballot]:
        """The last of each voter's, unless their dates say otherwise."""
        last: dict[tuple[str, str], Ballot] = {}
        for ballot in ballots:
            earlier = last.get(key := self.key(ballot))
            if not earlier or not is_before(ballot.received, earlier.received):
                last[key] = ballot
        return list(last.values())

    def eligible(self, ballots: Iterable[Ballot]) -> list[Ballot]:
        return [each for each in ballots if each.eligible and each.voter not in self._barred]
