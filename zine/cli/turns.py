"""Commands for a turn: its orders and press, rulings on them, and a hand-run game's report."""

from pathlib import Path
from typing import Annotated

import typer

from zine.actions import orders
from zine.actions.orders import GivenLetter, Whose
from zine.actions.turns import seat_named
from zine.cli.arguments import File, Name
from zine.cli.console import findings, say, warn, zine
from zine.cli.game_arguments import (
    Power,
    TurnName,
    change_game,
    changing,
)
from zine.cli.letter_files import letter, pasted_or_read
from zine.play.adjudication import Proof, proof_for
from zine.play.game import Game
from zine.play.gm_decisions import is_the_gms
from zine.play.turn_warnings import seat_doubts
from zine.postroom.receipts import acknowledge
from zine.postroom.rulings import reading
from zine.source.english import possessive
from zine.source.mistakes import Refusal, refusing
from zine.source.text import as_text

commands = typer.Typer()

Amends = Annotated[
    bool | None, typer.Option("--amends/--replaces", help="Overrule what the letter seems to say.")
]
Standby = Annotated[bool, typer.Option("--standby", help="The called standby's, not the player's.")]


def _chosen(flag: bool | None, if_on: str, if_off: str) -> str:
    """Typer gives a pair of flags as one value, which is None if neither was typed."""
    return {True: if_on, False: if_off, None: ""}[flag]


def _decide(name: str, file: Path | None, turn: str | None, take_back: int | None) -> None:
    if take_back is None:
        change_game(name, orders.record_decision, turn, letter(file).text, findings())
    else:
        change_game(name, orders.withdraw_decision, turn, take_back, findings())
    say(orders.decision_lines(proof_for(Game(zine(), name), turn)))


@commands.command("orders")
def file_orders(
    name: Name,
    power: Power,
    file: File = None,
    sender: Annotated[str, typer.Option("--from", metavar="WHO", help="If not the player.")] = "",
    received: Annotated[str | None, typer.Option(metavar="WHEN", help="When it arrived.")] = None,
    standby: Standby = False,
    amends: Amends = None,
    turn: Annotated[str | None, typer.Option(help="A sealed turn, to correct it.")] = None,
    take_back: Annotated[
        int | None, typer.Option("--withdraw", metavar="N", help="Take back the GM's decision N.")
    ] = None,
) -> None:
    """File one letter under a game and power, and read it back.

    In a game with secrets, POWER may be GM, for what the rules leave you to decide.
    """
    if is_the_gms(game := Game(zine(), name), power):
        if sender or received or standby or amends is not None:
            raise Refusal.of("A decision is your own. Its only options are --turn and --withdraw.")
        _decide(name, file, turn, take_back)
        return
    # A wrong name is refused before the letter is pasted.
    seat = power if power in game.seats_at(game.now) else seat_named(game, power)
    if take_back is not None:
        raise Refusal.of("--withdraw is for the GM's decisions. See `zine rule`.")
    given = GivenLetter(letter(file), sender, received, _chosen(amends, "amends", "replaces"))
    with changing(name) as game:
        whose = Whose(game, seat_named(game, seat), standby, turn)
        acknowledgement = orders.file_orders(whose, given, findings())
    say(orders.receipt_lines(acknowledgement))


@commands.command()
def receipt(name: Name, power: Power, standby: Standby = False) -> None:
    """Read back a power's orders on file again, or the GM's decisions."""
    game = Game(zine(), name)
    if is_the_gms(game, power):
        say(orders.decision_lines(Proof.of_open_turn(game)))
        return
    seat = seat_named(game, power)
    say(orders.receipt_lines(acknowledge(Proof.of_open_turn(game), seat, standby, findings())))


@commands.command()
def rule(
    name: Name,
    power: Power,
    line: Annotated[
        str | None,
        typer.Argument(metavar="LINE", help="A query's number, or the player's words."),
    ] = None,
    means: Annotated[
        str | None, typer.Argument(metavar="MEANING", help="The order, or `nothing`.")
    ] = None,
    accept: Annotated[
        bool | None, typer.Option("--accept/--refuse", help="A held set, or else the latest.")
    ] = None,
    amends: Amends = None,
    standby: Standby = False,
    turn: TurnName = None,
) -> None:
    """Rule on a queried line or a held set, without altering the player's words."""
    flags = _chosen(accept, "accept", "refuse"), _chosen(amends, "amends", "replaces")
    if bool(line) != bool(means) or not (line or any(flags)):
        raise Refusal.of(f'Say what you rule, like: zine rule {name} {power} 1 "A Mun-Bur"')
    with changing(name) as game:
        seat, on_set = seat_named(game, power), list(filter(None, flags))
        whose = Whose(game, seat, standby, turn)
        done = orders.rule_on_orders(whose, on_set, line or "", means or "", findings())
        proof, kind = proof_for(game, turn), "standby orders" if standby else "orders"
    say([*done.said, f"{possessive(seat)} {kind} for {proof.turn.title} are now:"])
    say(f"  {each}" for each in reading(proof, seat, standby).understood or ["none"])
    warn(doubt for _, doubt in seat_doubts(proof, seat))


@commands.command()
def press(
    name: Name,
    power: Power,
    file: File = None,
    grey: Annotated[bool, typer.Option("--grey", "--gray", help="Print it unsigned.")] = False,
    black: Annotated[
        bool, typer.Option("--black", help="Unsigned, under any power's dateline.")
    ] = False,
    when: Annotated[
        str, typer.Option("--if", metavar="CONDITION", help='Print it only if, say, "I take Bel".')
    ] = "",
    withdraw: Annotated[
        bool, typer.Option("--withdraw", help="Print none of what this power has on file.")
    ] = False,
) -> None:
    """File press. POWER may be GM, or a reader's name."""
    # A wrong name is refused before the press is pasted.
    with refusing():
        author = Game(zine(), name).seat_names.press_author(power)
    if withdraw:
        change_game(name, orders.withdraw_all_press, author)
    else:
        colour = "black" if black else "grey" if grey else "white"
        change_game(name, orders.file_press, author, letter(file), colour, when, findings())


@commands.command()
def report(
    name: Name,
    file: File = None,
    scores: Annotated[str, typer.Option(help='This turn\'s, like "Red 12, Blue 7".')] = "",
    scores_file: Annotated[
        Path | None,
        typer.Option("--scores-from", metavar="FILE", help="Two columns. Use - to paste them."),
    ] = None,
    turn: Annotated[str | None, typer.Option(help="A sealed turn, to correct it.")] = None,
) -> None:
    """File the GM's report of a hand-run game, in Markdown or Word, or its scores, or both."""
    from zine.actions.reports import file_report, report_in

    given = report_in(*pasted_or_read(file)) if file or not (scores or scores_file) else None
    if scores_file:
        scores += "\n" + as_text(*pasted_or_read(scores_file))
    change_game(name, file_report, turn, given, scores, findings())
