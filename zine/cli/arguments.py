"""The arguments and options that many commands take, and their groups."""

from pathlib import Path
from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Yes = Annotated[bool, typer.Option("--yes", help="Go ahead, accepting any warnings.")]
IssueName = Annotated[
    str | None,
    typer.Argument(metavar="N", help="The issue's folder. The default is the highest."),
]
Who = Annotated[str, typer.Argument(metavar="WHO", help="A reader's id or name.")]
Name = Annotated[str, typer.Argument(metavar="GAME", help="The game's folder under games/.")]
File = Annotated[Path | None, typer.Argument(metavar="FILE", help="The default is standard input.")]


def group(parent: typer.Typer, name: str, summary: str) -> typer.Typer:
    commands = typer.Typer(help=summary, no_args_is_help=True)
    parent.add_typer(commands, name=name)
    return commands
