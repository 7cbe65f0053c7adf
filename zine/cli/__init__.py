"""The `zine` command. Each subcommand imports what it needs when it runs, to start quickly."""

import sys

import typer

from zine.cli import games, issues, players, readers, turns
from zine.source.mistakes import Refusal

app = typer.Typer(
    help="Run a postal games zine from a folder of YAML and Markdown.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for commands in (
    issues.commands,
    games.commands,
    turns.commands,
    players.commands,
    readers.commands,
):
    app.add_typer(commands)


def main() -> None:
    try:
        app()
    except Refusal as refusal:
        typer.echo(refusal, err=True)
        sys.exit(1)
    except OSError as error:
        # A full disk or a read-only folder is no bug of ours.
        where = f"{error.filename}: " if error.filename else ""
        typer.echo(f"{where}{error.strerror or error}. Put that right and try again.", err=True)
        sys.exit(1)
