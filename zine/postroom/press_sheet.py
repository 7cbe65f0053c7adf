"""All the press of the turns that are still to be printed, item by item."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zine.letters.passages import Kind, Passage
from zine.play.adjudication import Proof, played_turn
from zine.play.files import PressItem
from zine.play.post import Letter
from zine.play.press import is_due, letters_with_press, press_on_file, print_order
from zine.postroom.room import PostRoom
from zine.source.mistakes import Findings


class SheetItem(NamedTuple):
    item: PressItem
    letter: Letter
    passages: Sequence[Passage]
    # Why it will not be printed, or "".
    left_out: str


class Sheet(NamedTuple):
    proof: Proof
    # In the order of print, and then what is left out.
    items: Sequence[SheetItem]


def press_sheets(room: PostRoom, findings: Findings) -> list[Sheet]:
    proofs = (
        room.proof(game, turn) for game in room.games(findings) for turn in room.unprinted(game)
    )
    sheets = [
        Sheet(proof, sorted(_items(proof), key=lambda e: (bool(e.left_out), print_order(e.item))))
        for proof in proofs
        if proof
    ]
    return [sheet for sheet in sheets if sheet.items]


def _items(proof: Proof) -> Iterator[SheetItem]:
    game = proof.game
    for filed in press_on_file(proof):
        played = played_turn(game, proof.turn.id).played if filed.item.when else None
        try:
            why = "" if is_due(game, played, filed.item) else "Its condition is not met."
        except ValueError as fault:
            why = str(fault)
        yield SheetItem(*filed, why)
    for author, contents in letters_with_press(proof):
        for passage in contents.unclear(Kind.PRESS):
            item = PressItem.model_construct(
                author=author,
                colour=passage.colour or game.house["unmarked press"],
                when=passage.when,
                text=passage.words(contents.letter.text),
            )
            yield SheetItem(item, contents.letter, [passage], passage.why)
