"""Commands that need no zine: opening the desk, and reporting on the computer."""

from typing import Annotated

import typer

from zine.source.mistakes import Refusal

commands = typer.Typer()


@commands.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The default is any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the desk in your browser.")] = True,
    choose: Annotated[bool, typer.Option("--choose", help="Start at the list of zines.")] = False,
) -> None:
    """Open the desk, where a whole issue can be done in the browser."""
    from zine.desk.server import listen, run_desk

    try:
        listener = listen(port)
    except OSError:
        raise Refusal.of(f"Port {port} is in use, or is reserved. Leave out --port.") from None
    run_desk(listener, browser, choose, typer.echo)


@commands.command()
def doctor() -> None:
    """Set a trial page, and report on this computer and zine, with nothing private."""
    from zine.actions.doctor.report import examine, zine_in_reach

    report = examine(zine_in_reach())
    typer.echo(report.text)
    if not report.sets_pages:
        raise Refusal.of("The trial page could not be set. The report says what to do.")
