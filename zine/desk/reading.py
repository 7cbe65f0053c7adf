"""What stands for one seat's turn: its receipt, and its orders on a map."""

from typing import Any

from zine.actions.map import orders_map
from zine.play.adjudication import Proof
from zine.play.postbag import Hand, sets_from
from zine.postroom.receipts import acknowledge, as_accepted
from zine.source.mistakes import Findings
from zine.typeset.plain import receipt_lines


def reading_of(proof: Proof, seat: str, standby: bool, found: Findings) -> dict[str, Any]:
    sets = sets_from(proof.game, proof.stage, proof.post, seat, standby)
    has_press = not standby and any(author == seat for author, _ in proof.post.press_apart())
    answer = acknowledge(proof, seat, standby, found) if sets or has_press else None
    own = as_accepted(proof, seat, standby) if sets else Hand() if standby else proof.hands[seat]
    return {
        "sets": list(sets.values()),
        "letters": [proof.post.contents(seat, at).letter for at in sets],
        "answer": answer,
        "plain": "\n".join(receipt_lines(answer)) if answer else "",
        "diagram": orders_map(proof, seat, own),
        "warnings": found.warnings,
    }
