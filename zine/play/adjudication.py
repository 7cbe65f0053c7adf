"""Plays a turn from the words on file."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from zine.play.game import Game, PlayedTurn
from zine.rulesets.protocol import Adjudication, Turn
from zine.source.mistakes import Mistake


@dataclass(frozen=True)
class Proof:
    turn: PlayedTurn
    adjudication: Adjudication[Any]
    warnings: tuple[Mistake, ...]


def adjudicate(game: Game, turn: Turn, state: Any) -> Proof:
    document = game.turn_document(turn.id)
    file = game.parse_turn(document)
    orders = file.counting_orders()
    adjudication = game.rules.adjudicate(state, orders)
    missed = tuple(seat for seat in game.rules.due(state) if seat not in orders)

    warnings = [
        document.mistake(
            ("orders", seat, len(file.orders[seat]) - 1),
            f'{seat}\'s "{text}" is queried, and counts for nothing. {why}',
        )
        for seat, receipt in adjudication.receipts.items()
        for text, why in receipt.queried
    ]
    if missed:
        warnings.append(Mistake(f"{game.title}, {turn.title}: no orders from {', '.join(missed)}."))
    players = {seat: player for seat, player in game.file.players.items() if player}
    inputs = hashlib.sha256(json.dumps(sorted((s, t.split()) for s, t in orders.items())).encode())
    played = PlayedTurn(turn, state, adjudication.played, players, missed, inputs.hexdigest()[:16])
    return Proof(played, adjudication, tuple(warnings))


def adjudicate_open(game: Game) -> Proof:
    return adjudicate(game, game.needs_open_turn(), game.state)
