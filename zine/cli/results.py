"""Commands for a turn's results."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from zine.cli.console import (
    Audience,
    File,
    Json,
    Name,
    TurnName,
    audience_in,
    changing,
    findings,
    game_called,
    say,
    say_json,
    say_outputs,
    shown,
    warn,
)
from zine.source.mistakes import refusing

commands = typer.Typer()


@commands.command()
def adjudicate(
    name: Name,
    seal: Annotated[bool, typer.Option("--seal", help="Fix the results, and move on.")] = False,
    as_json: Json = False,
    whose: Audience = None,
) -> None:
    """Show the open deadline's results. Nothing is written without --seal."""
    from contextlib import nullcontext

    from zine.actions.results import results
    from zine.play.adjudication import Proof
    from zine.play.doubts import turn_warnings
    from zine.play.seal_checks import needs_sealable
    from zine.play.seals import write_seal
    from zine.play.secrets import of_turn
    from zine.typeset.plain import note_lines, report_lines

    with changing(name) if seal else nullcontext(game_called(name)) as game:
        proof, audience = Proof.of_open_turn(game), audience_in(game, whose)
        turn, warnings = proof.played, turn_warnings(proof)
        if seal:
            needs_sealable(proof)
            write_seal(game, turn)
    private = of_turn(game, turn) if audience else []
    if as_json:
        shown_json: dict[str, object] = {"turns": proof.phases}
        for each in private:
            shown_json |= each.rules.known_to(each.after, audience) | {"note": each.note(audience)}
        say_json(shown_json)
    else:
        view, news = results(game, turn)
        state = "Sealed. The next issue will print it." if seal else "Not sealed."
        say([f"{game.title}, {turn.title}", *report_lines(view)])
        say([*note_lines(private, audience), "", *news, state])
    warn(warnings)


@commands.command()
def why(
    name: Name,
    subject: Annotated[
        str, typer.Argument(metavar="UNIT", help='"A Par", or a power. The default is all.')
    ] = "",
    turn: TurnName = None,
) -> None:
    """Say why an order failed. The default turn is the open one if it has orders, else the last."""
    from zine.play.adjudication import played_turn

    game = game_called(name)
    current = game.open_turn
    with refusing():
        has_orders = current and game.turn_file(current.id).orders
        turn_id = game.known_turn(turn) if turn else None if has_orders else game.now.after
        played = played_turn(game, turn_id)
        lines = (
            game.rules.explain(played.played, subject)
            if played.played
            else ["A vote ended the game."]
        )
    say([f"{game.title}, {played.title}", *lines])


@commands.command()
def flyer(name: Name) -> None:
    """Make a flyer of the last sealed turn, with labels for its players."""
    from zine.actions import flyer as job

    with findings() as found:
        say_outputs(job.flyer(game_called(name), date.today(), found))


@commands.command("map")
def map_(
    name: Name,
    output: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="Ending in .svg or .png.")
    ] = None,
    turn: TurnName = None,
    arrows: Annotated[bool, typer.Option("--arrows", help="Show the turn's orders.")] = False,
    colour: Annotated[
        bool, typer.Option("--colour", "--color", help="The default is black and white.")
    ] = False,
    whose: Audience = None,
) -> None:
    """Draw the last sealed position, or the one after --turn."""
    from zine.actions.map import draw_map

    game = game_called(name)
    typer.echo(shown(draw_map(game, turn, arrows, colour, output, audience_in(game, whose))))


@commands.command()
def judge(file: File = None) -> None:
    """Adjudicate scenarios, one line of JSON each. It needs no zine."""
    from zine.cli.scenarios import judge_file

    judge_file(None if file == Path("-") else file)
