"""Rolling dice and shuffling lists for a hand-run game."""

from typing import Any, NamedTuple

from zine.actions.outcome import Confirm, Done, Question, argument
from zine.edition.rolls import lead, outcome
from zine.gamekit.protocol import Turn
from zine.play.adjudication import Proof
from zine.play.dice import MOST_FACES, Dice, in_order
from zine.play.files import START, Roll
from zine.play.game import Game
from zine.play.rolls import rolls_of, save_roll
from zine.play.unprinted import unprinted
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.text import tidy_text


class Occasion(NamedTuple):
    purpose: str
    # For the turn that the coming report asks orders for, and announced in that report.
    is_ahead: bool = False
    is_secret: bool = False


def _line(text: str) -> str:
    return " ".join(tidy_text(text).split())


def _coming_report(game: Game) -> str:
    """The id of the last turn that the next issue would report, or else the start."""
    if waiting := unprinted(game):
        return waiting[-1].id
    turn = game.needs_open_turn()
    is_new = not game.sealed and START not in game.printed_notices
    return START if is_new and not game.turn_files.read(turn.id).has_play else turn.id


def turn_ahead(game: Game) -> Turn | None:
    """The one that the coming report asks orders for."""
    turn = game.needs_open_turn()
    if _coming_report(game) != turn.id:
        return turn
    return game.turn_from(game.stage_after(Proof.of_open_turn(game).played))


def _make(game: Game, occasion: Occasion, findings: Findings, **asked: Any) -> Done:
    if not game.kind.is_hand_run:
        raise Refusal.of(f"Dice are for hand-run games. The rules of {game.title} draw its lots.")
    if game.seed == game.name:
        message = "With no secret `seed`, anyone could foretell the dice. Write a long one."
        raise Refusal(game.document.mistake(("seed",), message))
    with argument("purpose"):
        if not (purpose := _line(occasion.purpose).rstrip(":")):
            raise ValueError("Say what it is for, before you know how it falls.")
    turn = turn_ahead(game) if occasion.is_ahead else game.needs_open_turn()
    if turn is None:
        raise Refusal.of(f"No turn follows {game.needs_open_turn().title}.")
    earlier = rolls_of(game)
    for each in earlier:
        if (each.turn, each.purpose.casefold()) == (turn.id, purpose.casefold()):
            message = f"Roll {each.number} was for the same thing. Both are printed."
            findings.warn(*([] if each.struck else [Mistake(message)]))
    report = _coming_report(game) if occasion.is_ahead else ""
    roll = Roll.model_construct(
        number=earlier[-1].number + 1 if earlier else 1,
        turn=turn.id,
        purpose=purpose,
        announced_with=report,
        secret=occasion.is_secret,
        **asked,
    )
    roll = save_roll(game, roll)
    where = "the game's start" if report == START else "the report before it"
    said = f"It is for {turn.title}, and is printed with {where if report else 'its report'}."
    secret = (
        ["Its result is left out until you reveal it, or the game ends."] if roll.secret else []
    )
    return Done(f"{lead(roll)} {outcome(roll)}", said, *secret)


def roll_dice(game: Game, dice: str, occasion: Occasion, findings: Findings) -> Done:
    with argument("dice"):
        asked = str(Dice.parse(tidy_text(dice)))
    return _make(game, occasion, findings, dice=asked)


def shuffle(
    game: Game, items: str, draw: int | None, occasion: Occasion, findings: Findings
) -> Done:
    """The items are one to a line, or else on one line with tabs, semicolons or commas between."""
    items = tidy_text(items).strip()
    separator = next((each for each in "\n\t;" if each in items), ",")
    among = in_order(filter(None, map(_line, items.split(separator))))
    with argument("items"):
        if not 2 <= len(among) <= MOST_FACES:
            raise ValueError(f"List from 2 to {MOST_FACES} things, one to a line or with commas.")
    with argument("draw"):
        if draw is not None and not 1 <= draw <= len(among):
            raise ValueError(f"The list has {len(among)}. Draw from 1 to that many.")
    return _make(game, occasion, findings, among=among, draw=draw or 0)


def _numbered(game: Game, number: int) -> Roll:
    for roll in rolls_of(game):
        if roll.number == number:
            return roll
    raise Refusal.of(f"{game.title} has no roll {number}.")


def strike_roll(game: Game, number: int, why: str, confirm: Confirm) -> Done:
    roll = _numbered(game, number)
    if roll.struck:
        raise Refusal.of(f"Roll {number} is struck out already.")
    with argument("why"):
        if not _line(why):
            raise ValueError("Say why. Readers will be told.")
    struck = roll.model_copy(update={"struck": _line(why), "struck_with": _coming_report(game)})
    confirm(Question(f"Strike out roll {number}?", "Strike it out", ["This cannot be undone."]))
    save_roll(game, struck)
    return Done(f"Roll {number} is struck out. The next report says so, and why.")


def reveal_roll(game: Game, number: int, confirm: Confirm) -> Done:
    roll = _numbered(game, number)
    if not roll.secret or roll.revealed_with:
        raise Refusal.of(f"Roll {number} is no secret.")
    revealed = roll.model_copy(update={"revealed_with": _coming_report(game)})
    confirm(Question(f"Reveal roll {number}?", "Reveal it", ["This cannot be undone."]))
    save_roll(game, revealed)
    return Done(f"The next report gives roll {number} in full.")


def roll_lines(game: Game) -> list[tuple[Roll, str]]:
    """For the GM's eyes: each with its result, secret or not."""
    lines = []
    for roll in rolls_of(game):
        secret = ", secret" if roll.secret and not roll.revealed_with else ""
        lines.append((roll, f"{lead(roll)} {outcome(roll)} (Turn {roll.turn}{secret})"))
    return lines
