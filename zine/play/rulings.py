"""The GM's rulings on a seat's letters. None alters the player's words."""

from zine.play.adjudication import Proof
from zine.play.game import Game
from zine.play.postbag import is_waiting
from zine.play.turn_file import TurnEdit
from zine.source.mistakes import Refusal, refusing


def proof_for(game: Game, turn: str | None) -> Proof:
    """The open turn, or a sealed one that the editor names."""
    with refusing():
        turn_id = game.known_turn(turn) if turn else game.needs_open_turn().id
    stage = next((sealed.before for sealed in game.sealed if sealed.id == turn_id), game.now)
    return Proof(game, stage, turn_id)


def rule_on_line(proof: Proof, seat: str, line: str, means: str) -> str:
    """`line` is a query's number or the player's words. With no meaning, it is set aside."""
    game, queries = proof.game, proof.queries(seat)
    text = " ".join(line.split())
    if line.isdigit():
        if not 0 < int(line) <= len(queries):
            raise Refusal.of(f"{seat} has no query {line}. `zine status` lists them.")
        text = queries[int(line) - 1][0]
    edit = TurnEdit(game, proof.turn.id).add(("rulings", seat), {"text": text, "means": means})
    ruled = Proof(game, proof.stage, proof.turn.id, edit.document)
    if ruled.receipt(seat) == proof.receipt(seat):
        raise Refusal.of(
            f'"{text}" is not a whole order or query of {seat}\'s. Give it as they wrote it.'
        )
    if unread := set(ruled.receipt(seat).queried) - set(queries):
        raise Refusal.of(f'"{means}" is no clearer. {unread.pop()[1]}')
    edit.save()
    return text


def rule_on_set(proof: Proof, seat: str, key: str, value: str | bool) -> None:
    """Marks the latest set that is held, or else the latest."""
    sets = proof.file.orders.get(seat)
    if not sets:
        raise Refusal.of(f"{seat} has no orders on file for {proof.turn.title}.")
    held = [index for index, each in enumerate(sets) if is_waiting(each) and key == "ruling"]
    index = held[-1] if held else len(sets) - 1
    TurnEdit(proof.game, proof.turn.id).spell_out_sets(seat).set(
        ("orders", seat, index, key), value
    ).save()
