"""What the GM files or rules under one game: a seat's orders, press, and the GM's decisions.

Orders and decisions are also read back here, as plain text.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from zine.actions.games import changing, seat_named
from zine.actions.outcome import Done, DoneWith, argument
from zine.letters.message import Message
from zine.letters.revisions import Revision
from zine.play import decisions
from zine.play.adjudication import Proof, proof_for
from zine.play.files import COLOURS, PressItem
from zine.play.game import Game
from zine.postroom import rulings
from zine.postroom.filing import Filing, Given
from zine.postroom.post_room import PostRoom
from zine.postroom.receipts import Acknowledgement, acknowledge, for_the_editor
from zine.source.dates import parse_moment
from zine.source.english import possessive
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.remedies import Act, Remedy
from zine.source.schema import choose

_REVISIONS = {"amends": Revision.AMENDS, "replaces": Revision.REPLACES}


class SetRuling(StrEnum):
    ACCEPT = "accept"
    REFUSE = "refuse"
    AMENDS = "amends"
    REPLACES = "replaces"


@dataclass(frozen=True)
class Whose:
    """Whose orders are meant, as the editor typed it. With no turn, they are for the open one."""

    game: str
    seat: str
    standby: bool = False
    turn: str | None = None


@dataclass(frozen=True)
class GivenLetter:
    """A letter, with what the editor typed about it."""

    message: Message
    sender: str = ""
    received: str | None = None
    # `amends` or `replaces`, to overrule what the letter seems to say.
    revision: str = ""


def _given(game: Game, whose: Whose, letter: GivenLetter) -> Given:
    with argument("received"):
        received = parse_moment(letter.received) if letter.received else None
    with argument("turn"):
        turn = game.known_turn(whose.turn) if whose.turn else ""
    revision = _REVISIONS.get(letter.revision, Revision.UNSAID)
    return Given(letter.sender, received, whose.standby, turn=turn, revision=revision)


def _filing(game: Game, findings: Findings) -> Filing:
    return Filing(PostRoom(game.folder, game), datetime.now(), findings)


def _as_it_stands(game: Game, turn: str | None, findings: Findings) -> Proof:
    """After a change to the turn's file, which does nothing by itself once the turn is sealed."""
    proof = proof_for(game, turn)
    if proof.stage is not game.now:
        remedies = [
            Remedy(Act.CORRECT_TURN, game.name, to="adjudicate it again"),
            Remedy(Act.REOPEN_TURN, game.name, to="unseal it"),
        ]
        message = "That turn is sealed, so this does not count yet."
        findings.warn(Mistake(message, remedies=remedies))
    return proof


def file_orders(
    folder: Folder, whose: Whose, letter: GivenLetter, findings: Findings
) -> DoneWith[Acknowledgement]:
    with changing(folder, whose.game) as game, argument("text"):
        seat, given = seat_named(game, whose.seat), _given(game, whose, letter)
        standby = _filing(game, findings).add_under(game, seat, letter.message, given)
        receipt = acknowledge(_as_it_stands(game, whose.turn, findings), seat, standby, findings)
    return DoneWith(receipt, f"Filed. {receipt.heading}.")


def preview_orders(
    folder: Folder, whose: Whose, letter: GivenLetter, findings: Findings
) -> tuple[Proof, bool]:
    """The open turn as `file_orders` would leave it, and whether they are the standby's."""
    game = Game(folder, whose.game)
    with argument("text"):
        seat, given = seat_named(game, whose.seat), _given(game, whose, letter)
        return _filing(game, findings).preview(game, seat, letter.message, given)


def rule_on_orders(
    folder: Folder, whose: Whose, on_set: Collection[str], line: str, means: str, findings: Findings
) -> DoneWith[Proof]:
    """On the set, on a line, or on both. `line` is a query's number or the player's words."""
    with changing(folder, whose.game) as game:
        seat, turn, standby = seat_named(game, whose.seat), whose.turn, whose.standby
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
        return DoneWith(_as_it_stands(game, turn, findings), said, name=seat)


def file_press(
    folder: Folder,
    name: str,
    author: str,
    message: Message,
    colour: str,
    condition: str,
    findings: Findings,
) -> Done:
    with changing(folder, name) as game, argument("text"):
        with argument("author"):
            author = game.audience(author)
        colour = choose(colour, COLOURS[1:], "a colour of press")
        item = PressItem.model_construct(author=author, colour=colour, when=condition)
        findings.warn(*for_the_editor(_filing(game, findings).add_press(game, item, message), ()))
    return Done(f"Filed {colour} press for {game.needs_open_turn().title}.")


def withdraw_all_press(folder: Folder, name: str, author: str) -> Done:
    with changing(folder, name) as game:
        with argument("author"):
            author = game.audience(author)
        rulings.withdraw_press(Proof.of_open_turn(game), author)
    return Done(f"{possessive(author)} press is withdrawn.")


def record_decision(
    folder: Folder, name: str, turn: str | None, text: str, findings: Findings
) -> DoneWith[Proof]:
    """On something that the rules leave to the GM."""
    with changing(folder, name) as game, argument("text"):
        decisions.file_decision(proof_for(game, turn), text)
        return DoneWith(_as_it_stands(game, turn, findings), "Your decision is recorded.")


def withdraw_decision(
    folder: Folder, name: str, turn: str | None, number: int, findings: Findings
) -> DoneWith[Proof]:
    with changing(folder, name) as game:
        text = decisions.take_back(proof_for(game, turn), number)
        return DoneWith(_as_it_stands(game, turn, findings), f"Taken back: {text}")


def _under(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield from ("", f"{heading}:", *(f"  {line}" for line in lines))


def decision_lines(proof: Proof) -> Iterator[str]:
    receipt = decisions.decided(proof)
    filed = [f"{n}. {' '.join(text.split())}" for n, text in enumerate(proof.file.decisions, 1)]
    yield f"{proof.game.title}, {proof.turn.title}: the GM's decisions"
    yield from _under("On file", filed or ["none"])
    yield from _under("Understood", receipt.understood)
    yield from _under("Will fail as written", [f"{text}: {why}" for text, why in receipt.failing])
    yield from _under("Not understood", [f'"{text}": {why}' for text, why in receipt.queried])
    yield from _under("Left to you", receipt.unordered)
    yield from _under("To answer before the turn is sealed", decisions.questions(proof))


def receipt_lines(acknowledgement: Acknowledgement) -> Iterator[str]:
    receipt = acknowledgement.receipt
    yield from (acknowledgement.heading, *acknowledgement.remarks)
    queries = [f'{n}. "{text}": {why}' for n, (text, why) in enumerate(receipt.queried, 1)]
    for heading, lines in (
        ("Understood", receipt.understood),
        ("Will fail as written", [f"{order}: {why}" for order, why in receipt.failing]),
        ("Not understood", queries),
    ):
        yield from _under(heading, lines)
    if receipt.unordered:
        yield from ("", f"Unordered: {', '.join(receipt.unordered)}")
    for item in acknowledgement.press:
        condition = f" if {item.when}" if item.when else ""
        yield from _under(f"To be printed as {item.colour} press{condition}", item.text.split("\n"))
    yield from _under("Not printed unless the GM decides so", acknowledgement.withheld)
