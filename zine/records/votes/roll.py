"""Who is who among the voters, and which of each one's ballots stands."""

from collections.abc import Iterable
from dataclasses import replace

from zine.records.votes.ballots import Ballot, Mark, VotesFile
from zine.records.votes.spellings import Names
from zine.records.votes.timestamps import is_before


class Roll:
    def __init__(self, file: VotesFile) -> None:
        self._barred = Names(file.ineligible, file.aliases)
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
