"""Plays a turn from the words on file."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from zine.play.files import Notice, SealFile
from zine.play.game import Game
from zine.play.postbag import Hand, counting_hand, is_waiting
from zine.play.stage import PlayedTurn, Stage
from zine.play.votes import passes, voted_on
from zine.rulesets.protocol import Adjudication, Dossier, Receipt, Turn
from zine.source.document import Document
from zine.source.mistakes import Mistake


@dataclass(frozen=True)
class Ballot:
    proposal: Notice
    cast: Mapping[str, bool]
    voters: tuple[str, ...]


class Proof:
    """One turn, worked out afresh. Nothing is written."""

    def __init__(
        self, game: Game, stage: Stage, turn_id: str, draft: Document | None = None
    ) -> None:
        self.game = game
        self.stage = stage
        self.document = draft or game.turn_document(turn_id)
        self.file = game.parse_turn(self.document)
        self.hands: dict[str, Hand] = {
            seat: counting_hand(game, stage, self.file, seat) for seat in game.rules.seats
        }

    @classmethod
    def of_open_turn(cls, game: Game) -> "Proof":
        return cls(game, game.now, game.needs_open_turn().id)

    @cached_property
    def separation_requests(self) -> list[str]:
        def asks(hand: Hand) -> bool:
            said = [letter.separation for letter in hand.letters if letter.separation is not None]
            return bool(said) and said[-1]

        return [seat for seat, hand in self.hands.items() if asks(hand)]

    @cached_property
    def dossier(self) -> Dossier[Any]:
        game, stage = self.game, self.stage
        orders = {seat: hand.submission for seat, hand in self.hands.items() if hand.submission}
        asked = len(self.separation_requests) >= int(game.house["separation requests"])
        return Dossier(
            orders,
            earlier=[turn.played for turn in stage.earlier],
            separated=asked if self.file.separate is None else self.file.separate,
            missed=[seat for seat in game.rules.due(stage.state) if seat not in orders],
            replaced=[seat for seat, hand in self.hands.items() if hand.from_standby],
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
        return self.game.rules.receipt(self.stage.state, self.dossier, seat)

    @cached_property
    def ballots(self) -> list[Ballot]:
        """Each proposal awaiting a vote, with the votes in letters and those the GM entered."""
        stage, seats = self.stage, self.game.rules.seats
        voters = tuple(
            seat
            for seat in self.game.rules.survivors(stage.state)
            if self.hands[seat].wrote
            or not (stage.roster[seat].disorder or stage.roster[seat].vacant)
        )
        cast: dict[str, dict[str, bool]] = {proposal.id: {} for proposal in stage.proposals}
        for seat, hand in self.hands.items():
            for words, yes in (vote for letter in hand.letters for vote in letter.votes):
                for proposal in voted_on(words, stage.proposals, seats):
                    cast[proposal.id][seat] = yes
        return [
            Ballot(proposal, cast[proposal.id] | self.file.votes.get(proposal.id, {}), voters)
            for proposal in stage.proposals
        ]

    def is_put(self, ballot: Ballot) -> bool:
        """It is decided in the first full turn after it is printed, or once all have voted."""
        announced = ballot.proposal.announced or ballot.proposal.id in self.game.printed_notices
        return (announced and self.turn.main) or all(seat in ballot.cast for seat in ballot.voters)

    @cached_property
    def played(self) -> PlayedTurn:
        game, roster, hands = self.game, self.stage.roster, self.hands
        proposals: dict[str, bool] = {}
        for ballot in filter(self.is_put, self.ballots):
            if not any(proposals.values()):
                proposals[ballot.proposal.id] = passes(
                    ballot.proposal, ballot.cast, ballot.voters, game.house
                )
        ended = any(proposals.values())
        missed = (
            () if ended else tuple(s for s in self.adjudication.missed if not roster[s].disorder)
        )
        limit = game.house["civil disorder"]
        players = {
            s: roster[s].standby if hands[s].from_standby else roster[s].player for s in roster
        }
        words = sorted(
            (seat, " ".join(each.texts).split()) for seat, each in self.dossier.orders.items()
        )
        seal = SealFile.model_construct(
            turn=self.turn.id,
            title=self.turn.title,
            board=game.rules.version,
            inputs=hashlib.sha256(json.dumps(words).encode()).hexdigest()[:16],
            main=self.turn.main,
            separated=not ended and self.adjudication.separated,
            players={seat: game.reader_id(player) for seat, player in players.items() if player},
            heard=tuple(
                seat for seat, hand in hands.items() if hand.wrote and not hand.from_standby
            ),
            missed=missed,
            taken_over=tuple(self.dossier.replaced),
            disorder=tuple(
                seat
                for seat in missed
                if self.turn.main
                and limit.isdigit()
                and roster[seat].nmrs + 1 >= int(limit)
                and not roster[seat].standby
            ),
            proposals=proposals,
        )
        return PlayedTurn(self.stage, seal, None if ended else self.adjudication.played)

    def queries(self, seat: str) -> list[tuple[str, str]]:
        return list(
            dict.fromkeys([*self.receipt(seat).queried, *self.adjudication.queries.get(seat, ())])
        )

    def doubts(self, seat: str) -> Iterator[tuple[int, str]]:
        """What the GM should look at: the place of the set in the seat's list, and the trouble."""
        hand, command = self.hands[seat], f"zine rule {self.game.name} {_quoted(seat)}"
        last = max((*hand.sets, *hand.unreadable), default=0)
        for number, (text, why) in enumerate(self.queries(seat), 1):
            yield (
                last,
                f'{seat}\'s "{text}" is queried (query {number}), and counts for nothing. {why}',
            )
        for index, order_set in enumerate(self.file.orders.get(seat, ())):
            if is_waiting(order_set):
                yield (
                    index,
                    f"A set for {seat} waits for your ruling. {order_set.held} Run "
                    f"`{command} --accept` or `--refuse`.",
                )
            elif order_set.recheck and index == last and not order_set.ruling:
                yield (
                    index,
                    f"{seat}'s orders were sent before the correction. Get a new set, or "
                    f"run `{command} --accept`.",
                )
        for words, _ in (vote for letter in hand.letters for vote in letter.votes):
            clear = voted_on(words, self.stage.proposals, self.game.rules.seats)
            if (
                self.ballots
                and not clear
                and not any(seat in cast for cast in self.file.votes.values())
            ):
                yield (
                    last,
                    f'{seat}\'s vote "{words}" fits no one proposal. Enter it with `zine vote`.',
                )

    def warnings(self) -> list[Mistake]:
        found = [
            self.document.mistake(("orders", seat, index), message)
            for seat in self.hands
            for index, message in self.doubts(seat)
        ]
        if missed := self.played.seal.missed:
            found.append(
                Mistake(
                    f"{self.game.title}, {self.turn.title}: no orders from {', '.join(missed)}."
                )
            )
        return found


def _quoted(name: str) -> str:
    return f'"{name}"' if " " in name else name
