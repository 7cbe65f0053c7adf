"""What the GM files or rules under one game: a seat's orders, press, and the GM's decisions.

Orders and decisions are also read back here, as plain text.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from zine.actions.outcome import Done, argument
from zine.letters.message import Message
from zine.letters.revisions import Revision
from zine.play import gm_decisions
from zine.play.adjudication import Proof, proof_for
from zine.play.files import COLOURS, PressItem
from zine.play.game import Game
from zine.play.turn_warnings import not_yet_counted
from zine.postroom import rulings
from zine.postroom.filing import Filing, Given
from zine.postroom.post_room import PostRoom
from zine.postroom.receipts import Acknowledgement, acknowledge, for_the_editor
from zine.source.dates import parse_moment
from zine.source.english import possessive
from zine.source.mistakes import Findings
from zine.source.schema import choose

_REVISIONS = {"amends": Revision.AMENDS, "replaces": Revision.REPLACES}


class SetRuling(StrEnum):
    ACCEPT = "accept"
    REFUSE = "refuse"
    AMENDS = "amends"
    REPLACES = "replaces"


class Whose(NamedTuple):
    """Whose orders are meant. The turn is as the editor typed it, and with none is the open one."""

    game: Game
    seat: str
    standby: bool
    turn: str | None


@dataclass(frozen=True)
class GivenLetter:
    """A letter, with what the editor typed about it."""

    message: Message
    sender: str = ""
    received: str | None = None
    # `amends` or `replaces`, to overrule what the letter seems to say.
    revision: str = ""


def _given(whose: Whose, letter: GivenLetter) -> Given:
    with argument("received"):
        received = parse_moment(letter.received) if letter.received else None
    with argument("turn"):
        turn = whose.game.known_turn(whose.turn) if whose.turn else ""
    revision = _REVISIONS.get(letter.revision, Revision.UNSAID)
    return Given(letter.sender, received, whose.standby, turn=turn, revision=revision)


def _filing(game: Game, findings: Findings) -> Filing:
    return Filing(PostRoom(game.folder, game), datetime.now(), findings)


def _warn_if_sealed(game: Game, turn: str | None, findings: Findings) -> None:
    """After a change to the turn's file, which does nothing by itself once the turn is sealed."""
    if sealed := game.sealed_turn(proof_for(game, turn).turn.id):
        findings.warn(not_yet_counted(game, sealed.id))


def file_orders(whose: Whose, letter: GivenLetter, findings: Findings) -> Acknowledgement:
    game, seat, given = whose.game, whose.seat, _given(whose, letter)
    with argument("text"):
        standby = _filing(game, findings).add_under(game, seat, letter.message, given)
        _warn_if_sealed(game, whose.turn, findings)
        return acknowledge(proof_for(game, whose.turn), seat, standby, findings)


def preview_orders(whose: Whose, letter: GivenLetter, findings: Findings) -> tuple[Proof, bool]:
    """The open turn as `file_orders` would leave it, and whether they are the standby's."""
    game, given = whose.game, _given(whose, letter)
    with argument("text"):
        return _filing(game, findings).preview(game, whose.seat, letter.message, given)


def rule_on_orders(
    whose: Whose, on_set: Collection[str], line: str, means: str, findings: Findings
) -> Done:
    """On the set, on a line, or on both. `line` is a query's number or the player's words."""
    game, seat, standby, turn = whose
    said = "Your ruling is recorded."
    for ruling in map(SetRuling, on_set):
        proof = proof_for(game, turn)
        if ruling in (SetRuling.ACCEPT, SetRuling.REFUSE):
            rulings.rule_on_set(proof, seat, standby, ruling is SetRuling.ACCEPT)
        else:
            rulings.rule_on_amending(proof, seat, standby, ruling is SetRuling.AMENDS)
    if line:
        meaning = "" if means.lower() == "nothing" else means
        with argument("means"):
            text = rulings.rule_on_line(proof_for(game, turn), seat, standby, line, meaning)
        said = f'"{text}" means {means}.'
    _warn_if_sealed(game, turn, findings)
    return Done(said)


def file_press(
    game: Game, author: str, message: Message, colour: str, condition: str, findings: Findings
) -> Done:
    with argument("author"):
        author = game.seat_names.press_author(author)
    with argument("text"):
        colour = choose(colour, COLOURS[1:], "a colour of press")
        item = PressItem.model_construct(author=author, colour=colour, when=condition)
        findings.warn(*for_the_editor(_filing(game, findings).add_press(game, item, message), ()))
    return Done(f"Filed {colour} press for {game.needs_open_turn().title}.")


def withdraw_all_press(game: Game, author: str) -> Done:
    rulings.withdraw_press(Proof.of_open_turn(game), author)
    return Done(f"{possessive(author)} press is withdrawn.")


def record_decision(game: Game, turn: str | None, text: str, findings: Findings) -> Done:
    """On something that the rules leave to the GM."""
    with argument("text"):
        gm_decisions.file_decision(proof_for(game, turn), text)
    _warn_if_sealed(game, turn, findings)
    return Done("Your decision is recorded.")


def withdraw_decision(game: Game, turn: str | None, number: int, findings: Findings) -> Done:
    text = gm_decisions.take_back(proof_for(game, turn), number)
    _warn_if_sealed(game, turn, findings)
    return Done(f"Taken back: {text}")


def _under(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield from ("", f"{heading}:", *(f"  {line}" for line in lines))


def decision_lines(proof: Proof) -> Iterator[str]:
    receipt = gm_decisions.decided(proof)
    filed = [f"{n}. {' '.join(text.split())}" for n, text in enumerate(proof.file.decisions, 1)]
    yield f"{proof.game.title}, {proof.turn.title}: the GM's decisions"
    yield from _under("On file", filed or ["none"])
    yield from _under("Understood", receipt.understood)
    yield from _under("Will fail as written", [f"{text}: {why}" for text, why in receipt.failing])
    yield from _under("Not understood", [f'"{text}": {why}' for text, why in receipt.queried])
    yield from _under("Left to you", receipt.unordered)
    yield from _under("To answer before the turn is sealed", gm_decisions.questions(proof))


def receipt_lines(acknowledgement: Acknowledgement) -> Iterator[str]:
    receipt = acknowledgement.receipt
    yield from (acknowledgement.heading, *acknowledgement.remarks)
    queries = [f'{n}. "{text}": {why}' for n, (text, why) in enumerate(receipt.queried, 1)]
    yield from _under("Understood", receipt.understood)
    yield from _under("Will fail as written", [f"{text}: {why}" for text, why in receipt.failing])
    yield from _under("Not understood", queries)
    if receipt.unordered:
        yield from ("", f"Unordered: {', '.join(receipt.unordered)}")
    for item in acknowledgement.press:
        condition = f" if {item.when}" if item.when else ""
        yield from _under(f"To be printed as {item.colour} press{condition}", item.text.split("\n"))
    yield from _under("Not printed unless the GM decides so", acknowledgement.withheld)
