"""All the commands as one Typer application, with its help on one screen."""

from typing import Annotated

import typer

from zine.cli import (
    games,
    issues,
    money,
    players,
    postroom,
    publishing,
    records,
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


for subject in (
    issues,
    publishing,
    games,
    postroom,
    turns,
    variants,
    players,
    subs,
    money,
    records,
):
    app.add_typer(subject.commands)
