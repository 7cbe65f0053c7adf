"""Plays a turn from the words on file."""

import hashlib
import json
from copy import deepcopy
from functools import cached_property
from typing import Any

from zine.gamekit.categories import HeapDecision
from zine.gamekit.protocol import GM, Adjudication, Dossier, Json, Receipt, Turn
from zine.play.ballots import Ballot, ballots
from zine.play.between_turns import PlayedBefore, PlayedTurn, Stage
from zine.play.counting_sets import OnFile, counting_for
from zine.play.files import SealFile
from zine.play.game import Game
from zine.play.letter_contents import TurnPost
from zine.play.rolls import rolls_of
from zine.play.votes import passes
from zine.source.document import SEAL_FORMAT, Document
from zine.source.mistakes import refusing


class Proof:
    """The turn that begins at a stage, worked out afresh. Nothing is written."""

    def __init__(self, game: Game, stage: Stage, draft: Document | None = None) -> None:
        self.game, self.stage = game, stage
        self.post = TurnPost(game, stage, draft)
        self.document, self.file = self.post.document, self.post.file
        self._receipts: dict[str, Receipt] = {}

    @staticmethod
    def of_open_turn(game: Game) -> "Proof":
        return proof_for(game, None)

    @cached_property
    def counting(self) -> dict[str, OnFile]:
        """Put off until it is wanted, since it has the rules read every set."""
        seats = self.game.seats_at(self.stage, self.file)
        return {seat: counting_for(self.post, seat) for seat in seats}

    def counting_for(self, seat: str) -> OnFile:
        """Also for one who has yet to enter an open game."""
        return self.counting.get(seat) or counting_for(self.post, seat)

    @cached_property
    def separation_requests(self) -> list[str]:
        return [seat for seat, own in self.counting.items() if own.asks_for_separation]

    @cached_property
    def dossier(self) -> Dossier[Any]:
        game, stage = self.game, self.stage
        orders = {seat: own.submission for seat, own in self.counting.items() if own.submission}
        asked = len(self.separation_requests) >= int(game.house["separation requests"])
        return Dossier(
            orders,
            earlier=PlayedBefore(stage),
            separated=asked if self.file.separate is None else self.file.separate,
            missed=[seat for seat in game.due(stage) if seat not in orders],
            replaced=[seat for seat, own in self.counting.items() if own.from_standby],
            abandoned=[
                seat
                for seat, holder in stage.roster.items()
                if (holder.disorder or holder.vacant) and seat not in orders
            ],
            switch=self.file.switch,
            decisions=self.file.decisions,
            heap_decisions=[HeapDecision(**dict(each)) for each in self.file.heaps],
            scores=self.file.scores,
        )

    @cached_property
    def turn(self) -> Turn:
        turn = self.game.rules.turn(self.stage.state, self.dossier.separated)
        assert turn is not None
        return turn

    @cached_property
    def adjudication(self) -> Adjudication[Any]:
        return self.game.rules.adjudicate(self.stage.state, self.dossier)

    def receipt(self, seat: str) -> Receipt:
        if seat not in self.dossier.orders:
            return Receipt()
        if seat not in self._receipts:
            self._receipts[seat] = self.game.rules.read(self.stage.state, self.dossier, seat)
        return self._receipts[seat]

    @cached_property
    def ballots(self) -> list[Ballot]:
        return ballots(self.post, self.counting)

    def is_put(self, ballot: Ballot) -> bool:
        """It is decided in the first full turn after it is printed, or once all have voted.

        A vote in doubt puts it off, unless it would fail whatever that vote is.
        """
        hopeful = {**ballot.cast, **dict.fromkeys(ballot.doubted, True)}
        if ballot.doubted and passes(ballot.proposal, hopeful, ballot.voters, self.game.house):
            return False
        return (ballot.announced and self.turn.main) or not ballot.silent

    @cached_property
    def inputs(self) -> str:
        """A digest of whole letters, so that a better cutter never seems to have changed one."""
        words = [
            (seat, self.post.contents(seat, at).letter.text.split())
            for seat, own in sorted(self.counting.items())
            for at in (*own.used, *own.unreadable)
        ]
        words += [(GM, each.split()) for each in self.file.decisions]
        if self.stage.categories:
            words.append((GM, [str(self.stage.categories)]))
            words += [(GM, list(map(str, each))) for each in self.dossier.heap_decisions]
        return hashlib.sha256(json.dumps(words).encode()).hexdigest()[:16]

    @cached_property
    def played(self) -> PlayedTurn:
        game, roster, counting = self.game, self.stage.roster, self.counting
        proposals: dict[str, bool] = {}
        for ballot in filter(self.is_put, self.ballots):
            if not any(proposals.values()):
                proposals[ballot.proposal.id] = passes(
                    ballot.proposal, ballot.cast, ballot.voters, game.house
                )
        ended = any(proposals.values())
        absent = () if ended or game.has_open_entry else self.adjudication.missed
        missed = [seat for seat in absent if not roster[seat].disorder]
        limit = game.house["civil disorder"]
        can_drop_out = self.turn.main and limit.isdigit()
        at_risk = [seat for seat in missed if can_drop_out and not roster[seat].standby]
        seal = SealFile.model_construct(
            format=SEAL_FORMAT,
            turn=self.turn.id,
            title=self.turn.title,
            board=game.rules.version,
            inputs=self.inputs,
            main=self.turn.main,
            separated=not ended and self.adjudication.separated,
            players={s: own.person for s, own in counting.items() if own.person and self._plays(s)},
            heard=tuple(s for s, own in counting.items() if own.wrote and not own.from_standby),
            missed=tuple(missed),
            taken_over=tuple(self.dossier.replaced),
            disorder=tuple(seat for seat in at_risk if roster[seat].nmrs + 1 >= int(limit)),
            rules=game.chosen_rules,
            proposals=proposals,
            rolls=[each for each in rolls_of(game) if each.turn == self.turn.id],
        )
        return PlayedTurn(self.stage, seal, None if ended else self.adjudication.played)

    def _plays(self, seat: str) -> bool:
        """A newcomer whose entry was refused or moved has not joined."""
        return seat in self.stage.roster or seat in self.dossier.orders or seat in self.file.scores

    def agrees_with(self, sealed: PlayedTurn) -> bool:
        record = self.game.rules.store
        return not sealed.played or record(self.adjudication.played) == record(sealed.played)

    def queries(self, seat: str) -> list[tuple[str, str]]:
        in_play = self.adjudication.queries.get(seat, ())
        unclear = self.counting_for(seat).unclear_queries
        return list(dict.fromkeys([*self.receipt(seat).queried, *in_play, *unclear]))

    @property
    def phases(self) -> list[Json]:
        """As scenarios give them. What is unclear in a letter is `unread` in the first."""
        phases = deepcopy(self.adjudication.phases) if self.played.played else []
        for seat, own in self.counting.items() if phases and "unread" in phases[0] else ():
            for text, why in own.unclear_queries:
                phases[0]["unread"].setdefault(seat, []).append({"text": text, "why": why})
        return phases

    @property
    def waits_for_openings(self) -> bool:
        """Whether the house rules hold the game over, for want of someone's first orders."""
        game = self.game
        is_first = not self.stage.earlier and not game.document.get("start")
        return is_first and game.house["first turn nmr"] == "hold" and bool(self.played.seal.missed)


def proof_for(game: Game, turn: str | None) -> Proof:
    """The open turn, or a sealed one that the editor names."""
    with refusing():
        turn_id = game.known_turn(turn) if turn else game.needs_open_turn().id
    return Proof(game, game.stages[turn_id])


def played_turn(game: Game, turn_id: str | None) -> PlayedTurn:
    """That sealed turn, or else the open one as it would now come out."""
    return game.sealed_turn(turn_id) or Proof.of_open_turn(game).played
