"""A ballot box: the votes on file, checked by the rules of a survey, awards or a poll."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from zine.records.kind import Request
from zine.records.votes.ballots import Ballot, VotesFile, refused, whose
from zine.records.votes.filed import filed_ballots
from zine.records.votes.roll import Roll
from zine.records.votes.spellings import Names
from zine.source.mistakes import Mistake


class Count(NamedTuple):
    received: int
    refused: int
    counted: list[Ballot]


class Box(ABC):
    # What an entry under `votes` is called, and what is lost if all of it is refused.
    paper, whole = "ballot", "whole ballot"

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

    def sorted_out(self, ballots: Iterable[Ballot]) -> tuple[list[Ballot], list[Ballot]]:
        """Those that can be read, checked; and those that are refused outright."""
        sound, unreadable = [], []
        for ballot in ballots:
            if ballot.refusal:
                unreadable.append(ballot)
                continue
            try:
                sound.append(self.checked(ballot))
            except ValueError as fault:
                unreadable.append(replace(ballot, refusal=str(fault)))
        return sound, unreadable

    def filed(self) -> tuple[list[Ballot], list[Ballot]]:
        return self.sorted_out(filed_ballots(self.request.document))

    def warn_of_spoilt(self, ballots: Iterable[Ballot]) -> None:
        warn = self.request.findings.warn
        for ballot in ballots:
            if not (ballot.marks or ballot.spoilt):
                blank = replace(ballot, refusal="It has no votes. Add them, or delete it.")
                warn(refused(blank, self.whole))
            for spoilt in ballot.spoilt:
                if not ballot.marks or ballot.is_void:
                    lost, stands, rest = self.whole, bool(ballot.marks), ""
                else:
                    lost = "vote" if spoilt.mark.topic in self.names else "line"
                    stands, rest = spoilt.is_made_good, " The rest of the ballot counts."
                earlier = ", and the earlier one stands" if stands else ""
                message = f"{whose(ballot, lost)} is refused{earlier}. {spoilt.reason}{rest}"
                warn(Mistake(message, ballot.file, spoilt.mark.line))

    def note_names(self, counted: Iterable[Ballot]) -> None:
        """Warns of two that may be one."""
        for ballot in counted:
            self.voters.note(ballot.voter, ballot.file, ballot.line)
            for topic, name, line in self.write_ins(ballot):
                self.names[topic].note(name, ballot.file, line)
        doubts = (doubt for names in self.names.values() for doubt in names.doubts("name"))
        self.request.findings.warn(*self.voters.doubts("voter"), *doubts)

    def count(self) -> Count:
        """Each voter is counted once, and each unsigned ballot as a voter."""
        roll, (sound, unreadable) = self.roll, self.filed()
        standing = roll.standing(sound)
        eligible = roll.eligible(standing)
        self.request.findings.warn(*(refused(e, self.whole) for e in roll.eligible(unreadable)))
        self.warn_of_spoilt(eligible)
        self.note_names(eligible)
        voters = {roll.name_key(each.voter) for each in standing}
        lost = []
        for ballot in unreadable:
            if not ballot.voter or roll.name_key(ballot.voter) not in voters:
                voters.add(roll.name_key(ballot.voter))
                lost.append(ballot)
        counted = [each for each in eligible if each.marks]
        refusals = len(eligible) - len(counted) + len(roll.eligible(lost))
        return Count(len(standing) + len(lost), refusals, counted)
