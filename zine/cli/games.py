"""Commands for running games."""

import gc
import json
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zine.cli.console import Json, pasted, say, say_json, shown, table, warn, zine
from zine.source.mistakes import Refusal, refusing

if TYPE_CHECKING:
    from zine.play.game import Game

commands = typer.Typer()
game_commands = typer.Typer(
    help="Start a game, show its position or reopen a turn.", no_args_is_help=True
)
commands.add_typer(game_commands, name="game")

Name = Annotated[str, typer.Argument(metavar="NAME", help="The game.")]
Power = Annotated[str, typer.Argument(metavar="POWER", help="Such as England.")]
File = Annotated[
    Path | None, typer.Argument(metavar="[FILE]", help="The default is standard input.")
]


def _game(name: str) -> "Game":
    from zine.play.game import Game

    return Game(zine(), name)


@game_commands.command()
def new(
    name: Name,
    variant: Annotated[str, typer.Option(metavar="V")] = "standard",
    seasons: Annotated[str | None, typer.Option(metavar="S", help="The season scheme.")] = None,
    given: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="YAML: phase, units, centres.")
    ] = None,
    seed: Annotated[str | None, typer.Option(metavar="K", help="Fixes any random draws.")] = None,
) -> None:
    """Start a game, from the opening or from a given position."""
    from zine.play.starting import new_game

    folder = zine()
    with folder.locked():
        path = new_game(folder, name, variant, seasons, given, seed)
    typer.echo(
        f"Name the players in {shown(path)}, and add `- game: {path.parent.name}` "
        "to an issue's contents."
    )


@game_commands.command()
def show(
    name: Name,
    as_json: Json = False,
    audience: Annotated[
        str | None, typer.Option("--as", metavar="POWER|gm", help="Add what this audience knows.")
    ] = None,
) -> None:
    """Show the last sealed position."""
    game = _game(name)
    if audience:
        # Standard Diplomacy hides nothing, so every audience sees the same.
        with refusing():
            game.author(audience)
    state = game.rules.show(game.state)
    if as_json:
        say_json(state)
        return
    typer.echo(f"{game.title}: {game.open_turn.title + ' is next' if game.open_turn else 'over'}")
    say(
        table(
            [
                (seat, key, ", ".join(state[key][seat]))
                for seat in game.rules.seats
                for key in ("units", "dislodged", "centres")
                if seat in state[key]
            ]
        )
    )


@game_commands.command()
def reopen(name: Name) -> None:
    """Unseal the last turn, if no issue has printed it."""
    from zine.play import seals

    with zine().locked():
        turn = seals.reopen(_game(name))
    typer.echo(f"{turn.turn.title} is open again, with its orders and press as they were.")


@commands.command()
def orders(name: Name, power: Power, file: File = None) -> None:
    """File a set of orders as written, and read it back."""
    from zine.play.filing import file_orders
    from zine.typeset.plain import receipt_lines

    with refusing():
        seat = _game(name).seat(power)
    text = pasted(file)
    with zine().locked():
        game = _game(name)
        receipt = file_orders(game, seat, text, date.today())
    say([f"{game.title}, {game.needs_open_turn().title}: {seat}", *receipt_lines(receipt)])
    if receipt.queried:
        warn([f"The set is filed, but {len(receipt.queried)} of its lines could not be read."])
    if seat not in game.rules.due(game.state):
        warn([f"{seat} has nothing to order in this turn, and this set will not carry over."])


@commands.command()
def press(
    name: Name,
    power: Power,
    file: File = None,
    grey: Annotated[bool, typer.Option("--grey", "--gray", help="Print it unsigned.")] = False,
) -> None:
    """File press. POWER may be GM."""
    from zine.play.filing import file_press

    with refusing():
        author = _game(name).author(power)
    text = pasted(file)
    with zine().locked():
        game = _game(name)
        file_press(game, author, text, grey)
    typer.echo(f"Filed {'grey' if grey else 'white'} press for {game.needs_open_turn().title}.")


@commands.command()
def adjudicate(
    name: Name,
    seal: Annotated[bool, typer.Option("--seal", help="Fix the results, and move on.")] = False,
    as_json: Json = False,
) -> None:
    """Show the open deadline's results. Nothing is written without --seal."""
    from contextlib import nullcontext

    from zine.play.adjudication import adjudicate_open
    from zine.play.seals import write_seal
    from zine.typeset.plain import report_lines

    with zine().locked() if seal else nullcontext():
        game = _game(name)
        proof = adjudicate_open(game)
        if seal:
            write_seal(game, proof.turn)
    if as_json:
        say_json({"turns": proof.adjudication.phases})
    else:
        report = game.rules.report(
            proof.turn.played, game.player_names(proof.turn), proof.turn.missed
        )
        state = "Sealed. The next issue will print it." if seal else "Not sealed."
        say([game.title, *report_lines(report), "", state])
    warn(proof.warnings)


@commands.command()
def judge(file: File = None) -> None:
    """Adjudicate scenarios, one line of JSON each. It needs no zine."""
    from zine.rulesets.scenario import judge_lines
    from zine.source.text import read_text

    # Judging makes no cycles, so the collector would only spend time looking for them.
    gc.disable()
    errors = []
    for result in judge_lines(read_text(None if file == Path("-") else file, limit_mb=256)):
        print(json.dumps(result))
        if "error" in result:
            errors.append(f"{file or 'Standard input'}, {result['error']}")
    if errors:
        raise Refusal.of("\n".join(errors))
