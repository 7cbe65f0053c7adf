"""The count of a survey, awards or a poll: who is who, which ballots stand, and what is refused."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from zine.records.kind import Request
from zine.records.names import Spellings
from zine.records.votes.ballots import Ballot, Mark, VotesFile, is_before
from zine.records.votes.sheet import VoteSheet
from zine.records.votes.stored import filed_ballots
from zine.source.mistakes import Mistake


class VoterRoll:
    def __init__(self, file: VotesFile) -> None:
        self._barred = Spellings(file.ineligible, file.aliases)
        self.name_key = self._barred.key

    def key(self, ballot: Ballot) -> tuple[str, str]:
        """Of the ballots that share this, only one stands."""
        return self.name_key(ballot.voter), self.name_key(ballot.title)

    def subject(self, mark: Mark) -> tuple[str, str]:
        """What a mark is a vote on."""
        return mark.topic, self.name_key(mark.entry)

    def histories(self, ballots: Iterable[Ballot]) -> list[list[Ballot]]:
        """Each voter's, in their order unless their dates say otherwise."""
        by_key: dict[tuple[str, str], list[Ballot]] = {}
        for ballot in ballots:
            at = len(own := by_key.setdefault(self.key(ballot), []))
            while at and is_before(ballot.received, own[at - 1].received):
                at -= 1
            own.insert(at, ballot)
        for own in by_key.values():
            for at, ballot in enumerate(own):
                earlier = own[at - 1].marks if at and own[at - 1].eligible else ()
                own[at] = self._made_good(ballot, earlier) if ballot.spoilt else ballot
        return list(by_key.values())

    def _made_good(self, ballot: Ballot, earlier: tuple[Mark, ...]) -> Ballot:
        """A change that is refused leaves the vote as it was."""
        subject = self.subject
        slips = [each for each in ballot.spoilt if not each.is_forfeit]
        forfeit = {subject(each.mark) for each in ballot.spoilt if each.is_forfeit}
        if not ballot.marks and not forfeit:
            return replace(ballot, marks=earlier, is_void=True)
        lost = {subject(each.mark) for each in slips} - forfeit - {*map(subject, ballot.marks)}
        kept = tuple(mark for mark in earlier if subject(mark) in lost)
        good = {*map(subject, kept)}
        spoilt = (each._replace(is_made_good=subject(each.mark) in good) for each in ballot.spoilt)
        return replace(ballot, marks=(*ballot.marks, *kept), spoilt=tuple(spoilt))

    def standing(self, ballots: Iterable[Ballot]) -> list[Ballot]:
        return [own[-1] for own in self.histories(ballots)]

    def eligible(self, ballots: Iterable[Ballot]) -> list[Ballot]:
        return [each for each in ballots if each.eligible and each.voter not in self._barred]


class Count(NamedTuple):
    ballots: list[Ballot]
    # In words, how many were received and what became of them.
    turnout: str


class BallotBox(ABC):
    # What an entry under `votes` is called, and what is lost if all of it is refused.
    paper, whole = "ballot", "whole ballot"

    def __init__(
        self,
        request: Request,
        file: VotesFile,
        names: dict[str, Spellings],
        editors: Iterable[str] = (),
    ) -> None:
        self.request, self.roll, self.warn = request, VoterRoll(file), request.findings.warn
        # What can be voted for, in each category or list.
        self.names = names
        # A voter who is nearly one of these may be meant to be barred.
        self.voters = Spellings((*file.ineligible, *editors), file.aliases)

    @abstractmethod
    def ballots_in(self, sheet: VoteSheet) -> Iterator[Ballot]:
        """Not yet checked. A row that holds no vote is refused by the sheet."""

    @abstractmethod
    def checked(self, ballot: Ballot) -> Ballot:
        """With its bad marks spoilt. Raises ValueError if that spoils it all."""

    @abstractmethod
    def write_ins(self, ballot: Ballot) -> Iterator[Mark]:
        """Each name on a checked ballot that is not listed: its topic is a key of `names`."""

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

    def warn_of_spoilt(self, ballots: Iterable[Ballot]) -> None:
        for ballot in ballots:
            if not (ballot.marks or ballot.spoilt):
                blank = replace(ballot, refusal="It has no votes. Add them, or delete it.")
                self.warn(blank.refused(self.whole))
            for spoilt in ballot.spoilt:
                if not ballot.marks or ballot.is_void:
                    lost, stands, rest = self.whole, bool(ballot.marks), ""
                else:
                    lost = "vote" if spoilt.mark.topic in self.names else "line"
                    stands, rest = spoilt.is_made_good, " The rest of the ballot counts."
                earlier = ", and the earlier one stands" if stands else ""
                message = f"{ballot.whose(lost)} is refused{earlier}. {spoilt.reason}{rest}"
                self.warn(Mistake(message, ballot.file, spoilt.mark.line))

    def note_names(self, counted: Iterable[Ballot]) -> None:
        """Warns of two that may be one."""
        for ballot in counted:
            self.voters.note(ballot.voter, ballot.file, ballot.line)
            for mark in self.write_ins(ballot):
                self.names[mark.topic].note(mark.value, ballot.file, mark.line)
        doubts = (doubt for names in self.names.values() for doubt in names.doubts("name"))
        self.warn(*self.voters.doubts("voter"), *doubts)

    def count(self) -> Count:
        """Each voter is counted once, and each unsigned ballot as a voter."""
        roll = self.roll
        sound, unreadable = self.sorted_out(filed_ballots(self.request.document))
        standing = roll.standing(sound)
        eligible = roll.eligible(standing)
        self.warn(*(each.refused(self.whole) for each in roll.eligible(unreadable)))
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
        received = len(standing) + len(lost)
        refused = f" Refused: {refusals}." if refusals else ""
        turnout = f"Ballots received: {received}. Ineligible: {received - refusals - len(counted)}."
        return Count(counted, f"{turnout}{refused} Counted: {len(counted)}.")
