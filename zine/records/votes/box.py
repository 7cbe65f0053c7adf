"""A ballot box: the votes on file, checked by the rules of a survey, awards or a poll."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from zine.records.kind import Request
from zine.records.votes.ballots import Ballot, VotesFile, refused
from zine.records.votes.filed import filed_ballots
from zine.records.votes.roll import Roll
from zine.records.votes.spellings import Names
from zine.source.mistakes import Findings, Mistake


class Box(ABC):
    # What an entry under `votes` is called, and how a refusal of all of it begins.
    paper, whole = "ballot", "This whole ballot"

    def __init__(
        self,
        request: Request,
        file: VotesFile,
        names: dict[str, Names],
        editors: Iterable[str] = (),
    ) -> None:
        self.request, self.roll = request, Roll(file)
        # What can be voted for, in each category or list.
        self.names = names
        # A voter who is nearly one of these may be meant to be barred.
        self.voters = Names((*file.ineligible, *editors), file.aliases)

    @abstractmethod
    def checked(self, ballot: Ballot) -> Ballot:
        """With its bad marks spoilt. Raises ValueError if that spoils it all."""

    @abstractmethod
    def write_ins(self, ballot: Ballot) -> Iterator[tuple[str, str, int]]:
        """Each name on a checked ballot that is not listed: its key in `names`, it and its line."""

    @abstractmethod
    def stored(self, ballot: Ballot) -> dict[str, Any]:
        """A checked ballot's marks, as the file keeps them."""

    def sound(self, ballots: Iterable[Ballot], findings: Findings) -> list[Ballot]:
        kept = []
        for ballot in ballots:
            try:
                kept.append(self.checked(ballot))
            except ValueError as fault:
                findings.warn(refused(self.whole, fault, ballot.file, ballot.line))
        return kept

    def filed(self, findings: Findings) -> list[Ballot]:
        read = filed_ballots(replace(self.request, findings=findings), self.whole)
        return self.sound(read, findings)

    def warn_of_spoilt(self, ballots: Iterable[Ballot]) -> None:
        for ballot in ballots:
            for mark, reason, is_made_good, _ in ballot.spoilt:
                if ballot.is_void:
                    lost = f"{self.whole} is refused"
                    lost += ", and the voter's earlier one stands" * bool(ballot.marks)
                else:
                    lost = f"This {'vote' if mark.topic in self.names else 'line'} is refused"
                    lost += ", and the voter's earlier one stands" * is_made_good
                    reason += " The rest of the ballot counts."
                self.request.findings.warn(Mistake(f"{lost}. {reason}", ballot.file, mark.line))

    def note_names(self, counted: Iterable[Ballot]) -> None:
        """Warns of two that may be one."""
        for ballot in counted:
            self.voters.note(ballot.voter, ballot.file, ballot.line)
            for topic, name, line in self.write_ins(ballot):
                self.names[topic].note(name, ballot.file, line)
        doubts = (doubt for names in self.names.values() for doubt in names.doubts("name"))
        self.request.findings.warn(*self.voters.doubts("voter"), *doubts)

    def count(self) -> tuple[int, list[Ballot]]:
        """How many were received, and those that count."""
        received = self.roll.standing(self.filed(self.request.findings))
        counted = self.roll.eligible(received)
        self.warn_of_spoilt(counted)
        self.note_names(counted)
        return len(received), counted
