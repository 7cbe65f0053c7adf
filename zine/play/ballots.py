"""Gathers the votes on each proposal, from the letters and from the GM's entries."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zine.letters.passages import Kind, Passage
from zine.letters.votes import votes_in
from zine.play.between_turns import Stage
from zine.play.counting_sets import OnFile, counting_hands, players, post_of
from zine.play.files import Notice
from zine.play.game import Game
from zine.play.letter_contents import TurnPost
from zine.play.letters import Letter
from zine.play.votes import voted_on


class WrittenVote(NamedTuple):
    letter: Letter
    passage: Passage
    words: str
    # None if the passage is unclear.
    yes: bool | None


@dataclass(frozen=True)
class Ballot:
    proposal: Notice
    cast: Mapping[str, bool]
    voters: tuple[str, ...]
    # Whether the players had read it before this turn's deadline.
    announced: bool
    # By seat, the words that the GM must look at: unclear, or against a vote that the GM entered.
    doubted: Mapping[str, WrittenVote]

    @property
    def silent(self) -> list[str]:
        return [seat for seat in self.voters if seat not in self.cast]


class _Vote(NamedTuple):
    yes: bool | None
    is_entered: bool = False
    doubted: WrittenVote | None = None


_Votes = dict[tuple[str, str], _Vote]


def ballots(game: Game, stage: Stage, post: TurnPost, hands: Mapping[str, OnFile]) -> list[Ballot]:
    """A vote sent early stands until its proposal is decided, or its seat changes hands."""
    votes: _Votes = {}
    today = players(game, stage, hands)
    for turn in stage.earlier:
        if any(each in stage.proposals for each in turn.before.proposals):
            old = post_of(game, turn.before, turn.id)
            old_hands = counting_hands(game, turn.before, old)
            then = players(game, turn.before, old_hands)
            _count(game, turn.before, old, old_hands, votes)
            votes = {key: vote for key, vote in votes.items() if then[key[1]] == today[key[1]]}
    _count(game, stage, post, hands, votes)
    voters = tuple(
        seat
        for seat in game.rules.survivors(stage.state)
        if hands[seat].wrote or not (stage.roster[seat].disorder or stage.roster[seat].vacant)
    )
    announced = _announced(game, stage, post.turn)

    def ballot(proposal: Notice) -> Ballot:
        own = {seat: vote for (on, seat), vote in votes.items() if on == proposal.id}
        cast = {seat: vote.yes for seat, vote in own.items() if vote.yes is not None}
        doubted = {seat: vote.doubted for seat, vote in own.items() if vote.doubted}
        return Ballot(proposal, cast, voters, proposal in announced, doubted)

    return list(map(ballot, stage.proposals))


def written_votes(hand: OnFile) -> Iterator[WrittenVote]:
    for contents in hand.letters:
        letter = contents.letter
        for passage in (each for each in contents.passages if each.matter is Kind.VOTE):
            words = passage.means or passage.words(letter.text)
            said: Sequence[tuple[str, bool | None]] = votes_in(words)
            if passage.kind is Kind.UNCLEAR or not said:
                said = [(words, None)]
            yield from (WrittenVote(letter, passage, *each) for each in said)


def proposals_meant(game: Game, stage: Stage, turn_id: str, words: str) -> list[Notice]:
    """`Yes to the draw` means the one in print, though another may since have come in."""
    announced, seats = _announced(game, stage, turn_id), game.rules.seats
    return voted_on(words, announced, seats) or voted_on(words, stage.proposals, seats)


def _count(
    game: Game, stage: Stage, post: TurnPost, hands: Mapping[str, OnFile], votes: _Votes
) -> None:
    """Adds one turn's votes to those that stand, which are by proposal and seat."""
    for on, entered in post.file.votes.items():
        votes |= {(on, seat): _Vote(yes, is_entered=True) for seat, yes in entered.items()}
    for seat, hand in hands.items():
        for vote in written_votes(hand):
            meant = proposals_meant(game, stage, post.turn, vote.words)
            for proposal in meant or stage.proposals:
                stands = votes.get((proposal.id, seat), _Vote(None))
                conflicts = (
                    stands.is_entered and stands.yes != vote.yes and not vote.passage.decided
                )
                if vote.yes is None or not meant or conflicts:
                    votes[proposal.id, seat] = stands._replace(doubted=vote)
                else:
                    votes[proposal.id, seat] = _Vote(vote.yes, stands.is_entered)


def _announced(game: Game, stage: Stage, turn_id: str) -> list[Notice]:
    """Those printed in an issue before this turn's own, which matters when it is corrected."""
    printed: set[str] = set()
    for record in game.folder.records.values() if stage.proposals else ():
        if turn_id in record.turns.get(game.name, ()):
            break
        printed.update(record.notices.get(game.name, ()))
    return [each for each in stage.proposals if each.announced or each.id in printed]
