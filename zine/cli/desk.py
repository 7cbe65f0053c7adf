"""The command that opens the desk."""

from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The default is any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the desk in your browser.")] = True,
) -> None:
    """Open the desk, where a whole issue can be done in the browser."""
    from zine.desk.server import run_desk

    run_desk(port, browser, typer.echo)
