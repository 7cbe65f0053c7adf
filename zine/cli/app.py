"""All the commands, as one Typer application."""

from typing import Annotated

import typer

from zine.cli import (
    desk,
    games,
    issues,
    mail,
    money,
    numbers,
    players,
    postroom,
    print_run,
    ratings,
    records,
    repair,
    subs,
    turns,
    variants,
)
from zine.cli.overview import Overview

app = typer.Typer(
    cls=Overview,
    help="Runs a postal games zine from a folder of text.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _say_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"zine {version('postal-zine')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_say_version, is_eager=True)
    ] = False,
) -> None:
    pass


records.records.add_typer(ratings.commands)
for commands in (
    desk.commands,
    issues.commands,
    repair.commands,
    games.commands,
    postroom.commands,
    turns.commands,
    variants.commands,
    players.commands,
    subs.commands,
    money.commands,
    print_run.commands,
    numbers.commands,
    records.commands,
    mail.commands,
):
    app.add_typer(commands)
