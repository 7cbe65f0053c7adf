"""Commands for a hand-run game's dice and shuffles."""

from pathlib import Path
from typing import Annotated

import typer

from zine.actions import dice
from zine.actions.dice import Occasion
from zine.actions.outcome import go_ahead
from zine.cli.arguments import Name
from zine.cli.console import findings, say, zine
from zine.cli.game_arguments import change_game
from zine.play.game import Game
from zine.source.mistakes import Refusal
from zine.source.text import read_text

commands = typer.Typer()
group = typer.Typer(help="Roll dice and shuffle, for a hand-run game.", no_args_is_help=True)
commands.add_typer(group, name="dice")

Purpose = Annotated[str, typer.Argument(metavar="PURPOSE", help="What it is for. It is printed.")]
Number = Annotated[int, typer.Argument(metavar="N", help="The roll's number.")]
Ahead = Annotated[
    bool, typer.Option("--next", help="Announce it in the coming report, for the turn after.")
]
Secret = Annotated[bool, typer.Option("--secret", help="Print no result until it is revealed.")]


@group.command()
def roll(
    name: Name,
    what: Annotated[
        str, typer.Argument(metavar="DICE", help='Like 2d6, d6+1, "3 x d6" or 2-3-3-4-4-5.')
    ],
    purpose: Purpose,
    ahead: Ahead = False,
    secret: Secret = False,
) -> None:
    """Roll dice, once and for all."""
    change_game(name, dice.roll_dice, what, Occasion(purpose, ahead, secret), findings())


@group.command()
def shuffle(
    name: Name,
    purpose: Purpose,
    items: Annotated[str, typer.Option("--of", metavar="LIST", help='Like "Red, Blue".')] = "",
    file: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="A list, one to a line.")
    ] = None,
    draw: Annotated[int | None, typer.Option(metavar="N", help="Draw only so many.")] = None,
    ahead: Ahead = False,
    secret: Secret = False,
) -> None:
    """Shuffle a list, or draw from it."""
    if bool(items) == bool(file):
        raise Refusal.of("Give the list with --of, or else its file with --from.")
    text, occasion = read_text(file) if file else items, Occasion(purpose, ahead, secret)
    change_game(name, dice.shuffle, text, draw, occasion, findings())


@group.command()
def strike(
    name: Name,
    number: Number,
    why: Annotated[str, typer.Argument(metavar="WHY", help="It is printed.")],
) -> None:
    """Strike out a roll made in error. The report says so."""
    change_game(name, dice.strike_roll, number, why, go_ahead)


@group.command()
def reveal(name: Name, number: Number) -> None:
    """Print a secret roll in the coming report."""
    change_game(name, dice.reveal_roll, number, go_ahead)


@group.command("list")
def list_(name: Name) -> None:
    """Show every roll, secret ones too."""
    say([line for _, line in dice.roll_lines(Game(zine(), name))] or ["No rolls yet."])
