"""Commands for a turn's results: showing or sealing them, explaining them, and their map."""

from pathlib import Path
from typing import Annotated

import typer

from zine.actions import turns
from zine.actions.outcome import go_ahead
from zine.blocks.plain_text import text_lines
from zine.cli.arguments import Json, Name
from zine.cli.console import findings, say, say_json, show, zine
from zine.cli.game_arguments import (
    Audience,
    TurnName,
    audience_in,
    changing,
    say_notes,
)
from zine.play.adjudication import Proof, played_turn
from zine.play.game import Game
from zine.play.secrets import of_turn
from zine.play.turn_warnings import turn_warnings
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
    audience = audience_in(Game(zine(), name), whose) if whose else ""
    if seal:
        with changing(name) as game:
            proof = Proof.of_open_turn(game)
            state = turns.seal_turn(proof, go_ahead, findings()).said
    else:
        proof, state = Proof.of_open_turn(Game(zine(), name)), ("Not sealed.",)
        findings().warn(*turn_warnings(proof))
    game, turn = proof.game, proof.played
    private = of_turn(game, turn) if audience else []
    if as_json:
        shown_json: dict[str, object] = {"turns": proof.phases}
        for each in private:
            shown_json |= each.rules.known_to(each.after, audience)
            shown_json["note"] = each.note(audience)
        say_json(shown_json)
    else:
        view, news = turns.results(game, turn)
        say([f"{game.title}, {turn.title}", *text_lines(view)])
        say_notes(private, audience)
        say(["", *news, *state])


@commands.command()
def why(
    name: Name,
    subject: Annotated[
        str, typer.Argument(metavar="UNIT", help='"A Par", or a power. The default is all.')
    ] = "",
    turn: TurnName = None,
) -> None:
    """Say why an order failed. The default turn is the open one if it has orders, else the last."""
    game = Game(zine(), name)
    current = game.open_turn
    with refusing():
        has_orders = current and game.turn_files.read(current.id).orders
        turn_id = game.known_turn(turn) if turn else None if has_orders else game.now.after
        played = played_turn(game, turn_id)
        lines = ["A vote ended the game."]
        if played.played:
            lines = game.rules.explain(played.played, subject)
    say([f"{game.title}, {played.title}", *lines])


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
    game = Game(zine(), name)
    show(turns.draw_map(game, turn, arrows, colour, output, audience_in(game, whose)))
