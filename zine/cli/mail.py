"""The command that e-mails an issue."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Annotated

import typer

from zine.cli.console import findings, say, zine

commands = typer.Typer()


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Sending", total=total)
        yield lambda: bar.advance(task)


@commands.command()
def mail(
    issue: Annotated[
        str | None,
        typer.Argument(metavar="N", help="The default is the latest published issue."),
    ] = None,
    flyer: Annotated[
        str | None, typer.Option(metavar="GAME", help="Send this game's flyer to its players.")
    ] = None,
    reader: Annotated[
        list[str] | None, typer.Option(metavar="WHO", help="Only this reader. May be repeated.")
    ] = None,
    again: Annotated[
        bool, typer.Option("--again", help="Send even what has been sent or refused.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List the readers, show one message, send nothing.")
    ] = False,
) -> None:
    """E-mail a published issue, or a game's flyer. No reader is sent it twice."""
    from zine.actions import mail as job

    request = job.Request(issue, flyer, tuple(reader or ()), again, date.today())
    with findings() as found:
        if dry_run:
            say(job.rehearse(zine(), request, found))
        else:
            say(job.send(zine(), request, found, _progress))
