"""Gathers the votes on each proposal, from the letters and from the GM's entries."""

from collections.abc import Mapping
from dataclasses import dataclass

from zine.play.files import Notice, TurnFile
from zine.play.game import Game
from zine.play.postbag import Hand, counting_hands, players
from zine.play.stage import Stage
from zine.play.votes import voted_on


@dataclass(frozen=True)
class Ballot:
    proposal: Notice
    cast: Mapping[str, bool]
    voters: tuple[str, ...]
    # Whether the players had read it before this turn's deadline.
    announced: bool

    @property
    def silent(self) -> list[str]:
        return [seat for seat in self.voters if seat not in self.cast]


def ballots(
    game: Game, stage: Stage, turn_id: str, file: TurnFile, hands: Mapping[str, Hand]
) -> list[Ballot]:
    """A vote sent early stands until its proposal is decided, or its seat changes hands."""
    cast: dict[tuple[str, str], bool] = {}
    today = players(game, stage, hands)
    for turn in stage.earlier:
        if any(each in stage.proposals for each in turn.before.proposals):
            old = game.turn_file(turn.id)
            old_hands = counting_hands(game, turn.before, old)
            then = players(game, turn.before, old_hands)
            votes = _votes(game, turn.before, turn.id, old, old_hands)
            cast |= {key: yes for key, yes in votes.items() if then[key[1]] == today[key[1]]}
    cast |= _votes(game, stage, turn_id, file, hands)
    voters = tuple(
        seat
        for seat in game.rules.survivors(stage.state)
        if hands[seat].wrote or not (stage.roster[seat].disorder or stage.roster[seat].vacant)
    )
    announced = _announced(game, stage, turn_id)
    return [
        Ballot(
            proposal,
            {seat: yes for (on, seat), yes in cast.items() if on == proposal.id},
            voters,
            proposal in announced,
        )
        for proposal in stage.proposals
    ]


def proposals_meant(game: Game, stage: Stage, turn_id: str, words: str) -> list[Notice]:
    """`Yes to the draw` means the one in print, though another may since have come in."""
    announced, seats = _announced(game, stage, turn_id), game.rules.seats
    return voted_on(words, announced, seats) or voted_on(words, stage.proposals, seats)


def _votes(
    game: Game, stage: Stage, turn_id: str, file: TurnFile, hands: Mapping[str, Hand]
) -> dict[tuple[str, str], bool]:
    """By proposal and seat."""
    written = {
        (proposal.id, seat): yes
        for seat, hand in hands.items()
        for words, yes in hand.votes
        for proposal in proposals_meant(game, stage, turn_id, words)
    }
    entered = {(on, seat): yes for on, votes in file.votes.items() for seat, yes in votes.items()}
    return written | entered


def _announced(game: Game, stage: Stage, turn_id: str) -> list[Notice]:
    """Those printed in an issue before this turn's own, which matters when it is corrected."""
    printed: set[str] = set()
    for record in game.folder.records.values() if stage.proposals else ():
        if turn_id in record.turns.get(game.name, ()):
            break
        printed.update(record.notices.get(game.name, ()))
    return [each for each in stage.proposals if each.announced or each.id in printed]
