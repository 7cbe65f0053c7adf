"""Commands for what comes in the post: orders, press, rulings on them, and reports."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from zine.cli.console import (
    File,
    Name,
    Power,
    TurnName,
    changing,
    findings,
    game_called,
    letter,
    say,
    seat_in,
    warn,
)
from zine.source.english import possessive
from zine.source.mistakes import Refusal, refusing

commands = typer.Typer()

_SEALED = "That turn is sealed. This counts only after `zine game correct` or `reopen`."

Amends = Annotated[
    bool | None, typer.Option("--amends/--replaces", help="Overrule what the letter seems to say.")
]
Standby = Annotated[bool, typer.Option("--standby", help="The called standby's, not the player's.")]


def _decide(name: str, file: Path | None, turn: str | None, take_back: int | None) -> None:
    from zine.play import decisions
    from zine.play.adjudication import proof_for
    from zine.typeset.plain import decision_lines

    text = letter(file).text if take_back is None else ""
    with changing(name) as game:
        if take_back is None:
            decisions.file_decision(proof_for(game, turn), text)
        else:
            typer.echo(f"Taken back: {decisions.take_back(proof_for(game, turn), take_back)}")
    say(decision_lines(proof := proof_for(game, turn)))
    if proof.stage is not game.now:
        warn([_SEALED])


@commands.command()
def orders(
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
    from zine.play.adjudication import proof_for
    from zine.play.decisions import is_the_gms
    from zine.postroom.filing import Filing, Given
    from zine.postroom.post_room import PostRoom
    from zine.postroom.receipts import acknowledge
    from zine.source.dates import parse_moment
    from zine.typeset.plain import receipt_lines

    if is_the_gms(game := game_called(name), power):
        if sender or received or standby or amends is not None:
            raise Refusal.of("A decision is your own. Its only options are --turn and --withdraw.")
        _decide(name, file, turn, take_back)
        return
    seat = seat_in(game, power)
    if take_back is not None:
        raise Refusal.of("--withdraw is for the GM's decisions. See `zine rule`.")
    with refusing():
        arrived = parse_moment(received) if received else None
        given = Given(sender, arrived, standby, amends, game.known_turn(turn) if turn else "")
    message = letter(file)
    with changing(name) as game, findings() as found:
        filing = Filing(PostRoom(game.folder, game), datetime.now(), found)
        standby = filing.add_under(game, seat, message, given)
        say(receipt_lines(acknowledge(proof := proof_for(game, turn), seat, standby, found)))
    if proof.stage is not game.now:
        warn([_SEALED])


@commands.command()
def receipt(name: Name, power: Power, standby: Standby = False) -> None:
    """Read back a power's orders on file again, or the GM's decisions."""
    from zine.play.adjudication import Proof
    from zine.play.decisions import is_the_gms
    from zine.postroom.receipts import acknowledge
    from zine.typeset.plain import decision_lines, receipt_lines

    game = game_called(name)
    if is_the_gms(game, power):
        say(decision_lines(Proof.of_open_turn(game)))
        return
    with findings() as found:
        seat = seat_in(game, power)
        say(receipt_lines(acknowledge(Proof.of_open_turn(game), seat, standby, found)))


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
    from zine.play.adjudication import proof_for
    from zine.play.doubts import seat_doubts
    from zine.postroom import rulings

    with changing(name) as game:
        seat = seat_in(game, power)
        if bool(line) != bool(means) or (not line and accept is None and amends is None):
            raise Refusal.of(f'Say what you rule, like: zine rule {name} {power} 1 "A Mun-Bur"')
        if accept is not None:
            rulings.rule_on_set(proof_for(game, turn), seat, standby, accept)
        if amends is not None:
            rulings.rule_on_amending(proof_for(game, turn), seat, standby, amends)
        if line and means:
            meaning = "" if means.lower() == "nothing" else means
            text = rulings.rule_on_line(proof_for(game, turn), seat, standby, line, meaning)
            typer.echo(f'"{text}" means {means}.')
    proof = proof_for(game, turn)
    typer.echo(f"{possessive(seat)} {'standby ' * standby}orders for {proof.turn.title} are now:")
    say(f"  {each}" for each in rulings.reading(proof, seat, standby).understood or ["none"])
    warn(doubt for _, doubt in seat_doubts(proof, seat))
    if proof.stage is not game.now:
        warn([_SEALED])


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
    """File press. POWER may be GM."""
    from zine.play.adjudication import Proof
    from zine.play.files import BLACK, GREY, WHITE, PressItem
    from zine.postroom.filing import Filing
    from zine.postroom.post_room import PostRoom
    from zine.postroom.receipts import for_the_editor
    from zine.postroom.rulings import withdraw_press

    with refusing():
        author = game_called(name).audience(power)
    if withdraw:
        with changing(name) as game:
            withdraw_press(Proof.of_open_turn(game), author)
        typer.echo(f"{possessive(author)} press is withdrawn.")
        return
    colour = BLACK if black else GREY if grey else WHITE
    item, message = PressItem.model_construct(author=author, colour=colour, when=when), letter(file)
    with changing(name) as game, findings() as found:
        filed = Filing(PostRoom(game.folder, game), datetime.now(), found).add_press(
            game, item, message
        )
    warn(for_the_editor(filed, ()))
    typer.echo(f"Filed {colour} press for {game.needs_open_turn().title}.")


@commands.command()
def report(
    name: Name,
    file: File = None,
    scores: Annotated[str, typer.Option(help='This turn\'s, like "Red 12, Blue 7".')] = "",
) -> None:
    """File the GM's Markdown report of a hand-run game, or its scores, or both."""
    from zine.play.reports import file_report

    text = letter(file).text if file or not scores else None
    with changing(name) as game:
        file_report(game, text, scores)
    typer.echo(f"Filed for {game.needs_open_turn().title}.")
