"""All the press of the turns that are still to be printed, item by item."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zine.letters.passages import Kind, Passage
from zine.play.adjudication import Proof
from zine.play.files import PressItem
from zine.play.letters import Letter
from zine.play.press import Press, as_item, as_printed, letters_with_press, print_order, sifted
from zine.postroom.post_room import PostRoom
from zine.source.mistakes import Findings

_NOT_COUNTED = "Its letter does not count: the set is held or refused, or is a standby's."


class SheetItem(NamedTuple):
    item: PressItem
    letter: Letter
    passages: Sequence[Passage]
    # Why it will not be printed, or "".
    left_out: str

    @property
    def lacks_only_a_decision(self) -> bool:
        """Whether it is left out just because it is not marked as press."""
        return self.passages[0].kind is not Kind.PRESS and self.left_out != _NOT_COUNTED


class PressSheet(NamedTuple):
    proof: Proof
    # In the order of print, and then what is left out.
    items: Sequence[SheetItem]

    def in_print(self) -> list[tuple[SheetItem, Press]]:
        """Each item that is not left out, with what the issue makes of it."""
        return [(each, as_printed(each.item)) for each in self.items if not each.left_out]


def press_sheets(room: PostRoom, findings: Findings) -> list[PressSheet]:
    letters, sheets = room.letters(findings), []
    for game in room.games(findings):
        for proof in filter(None, (room.proof(game, turn) for turn in game.unprinted_stages)):
            played = game.sealed_turn(proof.turn.id) or proof.played
            items = [SheetItem(*filed, why) for filed, why in sifted(proof, played)]
            items += [*_unclear(proof), *_set_aside(proof, letters)]
            items.sort(key=lambda each: (bool(each.left_out), print_order(each.item)))
            sheets.append(PressSheet(proof, items))
    return [sheet for sheet in sheets if sheet.items]


def _unclear(proof: Proof) -> Iterator[SheetItem]:
    for _, contents in letters_with_press(proof):
        for passage in contents.unclear(Kind.PRESS):
            yield _left_out(proof, contents.letter, passage, passage.why)


def _set_aside(proof: Proof, letters: Sequence[Letter]) -> Iterator[SheetItem]:
    """What the editor withdrew, and what came in a letter that does not count."""
    counting = {contents.letter.id for _, contents in letters_with_press(proof)}
    for letter in letters:
        for passage in letter.passages:
            if (passage.game, passage.turn) != (proof.game.name, proof.turn.id):
                continue
            if passage.matter is Kind.PRESS and letter.id not in counting:
                yield _left_out(proof, letter, passage, _NOT_COUNTED)
            elif passage.kind is Kind.TALK and passage.decided and _was_press(letter, passage):
                yield _left_out(proof, letter, passage, "You withdrew it.")


def _was_press(letter: Letter, passage: Passage) -> bool:
    """Those very words, so not what was trimmed from an item."""
    earlier = [*letter.cut, *(each for decision in letter.decisions for each in decision.passages)]
    span = passage.start, passage.end
    return any(each.kind is Kind.PRESS and (each.start, each.end) == span for each in earlier)


def _left_out(proof: Proof, letter: Letter, passage: Passage, why: str) -> SheetItem:
    return SheetItem(*as_item(proof.game, passage.seat, letter, [passage]), why)
