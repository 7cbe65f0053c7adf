"""Commands that get an issue to its readers on paper."""

from typing import Annotated

import typer

from zine.cli.console import IssueName, findings, say_outputs, zine

commands = typer.Typer()


@commands.command()
def labels(
    issue: IssueName = None,
    stock: Annotated[str | None, typer.Option(metavar="ID", help="Such as avery-5160.")] = None,
    skip: Annotated[int, typer.Option(metavar="K", help="Labels gone from the first sheet.")] = 0,
) -> None:
    """Make an issue's address labels."""
    from zine.jobs import labels as job

    with findings() as found:
        output = job.labels(zine(), issue, stock, skip, found)
    say_outputs([output])
