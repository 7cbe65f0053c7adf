"""All the commands, as one Typer application."""

import typer

from zine.cli import (
    desk,
    games,
    issues,
    mail,
    money,
    numbers,
    players,
    post,
    ratings,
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
records.records.add_typer(ratings.commands)
for commands in (
    desk.commands,
    issues.commands,
    games.commands,
    turns.commands,
    variants.commands,
    players.commands,
    subs.commands,
    money.commands,
    post.commands,
    numbers.commands,
    records.commands,
    mail.commands,
):
    app.add_typer(commands)
