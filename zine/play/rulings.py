"""The GM's rulings on a seat's letters. None alters the player's words."""

from zine.play.adjudication import Proof
from zine.play.files import ACCEPTED, REFUSED
from zine.play.game import Game
from zine.play.postbag import hand, is_waiting
from zine.play.receipts import receipt_for, sets_on_file
from zine.play.turn_file import TurnEdit
from zine.rulesets.protocol import Receipt
from zine.source.mistakes import Refusal, refusing


def proof_for(game: Game, turn: str | None) -> Proof:
    """The open turn, or a sealed one that the editor names."""
    with refusing():
        turn_id = game.known_turn(turn) if turn else game.needs_open_turn().id
    stage = next((sealed.before for sealed in game.sealed if sealed.id == turn_id), game.now)
    return Proof(game, stage, turn_id)


def reading(proof: Proof, seat: str, standby: bool) -> Receipt:
    """Of the standby's letters, or else of those that count."""
    if not standby:
        return proof.receipt(seat)
    return receipt_for(proof, seat, hand(proof.game, proof.stage, proof.file, seat, standby))


def rule_on_line(proof: Proof, seat: str, standby: bool, line: str, means: str) -> str:
    """`line` is a query's number or the player's words. With no meaning, it is set aside."""
    before = reading(proof, seat, standby)
    queries = list(before.queried) if standby else proof.queries(seat)
    text = " ".join(line.split())
    if text.isdecimal():
        # A held set's receipt numbers its queries too, and they are not these.
        if any(map(is_waiting, proof.file.orders.get(seat, ()))):
            raise Refusal.of(f"A set for {seat} is held. Rule on it first: --accept or --refuse.")
        if not 0 < int(text) <= len(queries):
            raise Refusal.of(f"{seat} has no query {text}. `zine status` lists them.")
        text = queries[int(text) - 1][0]
    edit = TurnEdit(proof.game, proof.turn.id)
    edit.add(("rulings", seat), {"text": text, "means": means})
    after = reading(Proof(proof.game, proof.stage, proof.turn.id, edit.document), seat, standby)
    if after == before:
        raise Refusal.of(
            f'"{text}" is not a whole order or query of {seat}\'s. Give it as they wrote it.'
        )
    if unread := set(after.queried) - set(queries):
        raise Refusal.of(f'"{means}" is no clearer. {unread.pop()[1]}')
    edit.save()
    return text


def rule_on_set(proof: Proof, seat: str, standby: bool, accept: bool) -> None:
    """On the latest set that is held; or else on those flagged by a correction, or the latest."""
    sets = sets_on_file(proof, seat, standby)
    held = [index for index, each in sets.items() if is_waiting(each)]
    flagged = [index for index, each in sets.items() if each.recheck and accept]
    edit = TurnEdit(proof.game, proof.turn.id).spell_out_sets(seat)
    if held or not flagged:
        edit.set(("orders", seat, max(held or sets), "ruling"), ACCEPTED if accept else REFUSED)
    for index in flagged:
        edit.set(("orders", seat, index, "recheck"), False)
    edit.save()


def rule_on_amending(proof: Proof, seat: str, standby: bool, amends: bool) -> None:
    latest = max(sets_on_file(proof, seat, standby))
    edit = TurnEdit(proof.game, proof.turn.id).spell_out_sets(seat)
    edit.set(("orders", seat, latest, "amends"), amends).save()
