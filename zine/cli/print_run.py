"""Commands that get an issue to its readers on paper."""

from typing import Annotated

import typer

from zine.cli.console import IssueName, findings, say_outputs, zine

commands = typer.Typer()

Readers = Annotated[
    list[str] | None,
    typer.Option("--reader", metavar="WHO", help="Only this reader. It may be repeated."),
]
Regions = Annotated[
    list[str] | None,
    typer.Option("--region", metavar="WHERE", help="Only a country, a region, home or foreign."),
]


@commands.command()
def labels(
    issue: IssueName = None,
    stock: Annotated[str | None, typer.Option(metavar="ID", help="Such as avery-5160.")] = None,
    skip: Annotated[int, typer.Option(metavar="K", help="Labels gone from the first sheet.")] = 0,
    readers: Readers = None,
    regions: Regions = None,
    calibrate: Annotated[
        bool, typer.Option("--calibrate", help="Make a page for lining up the printer instead.")
    ] = False,
    returns: Annotated[
        bool, typer.Option("--return", help="Make a sheet of your own address instead.")
    ] = False,
) -> None:
    """Make an issue's address labels or envelopes."""
    from zine.actions import labels as job
    from zine.mailing.sorting import Selection

    selection = Selection(readers or (), regions or ())
    with findings() as found:
        if calibrate or returns:
            outputs = job.other_sheets(
                zine(), stock, skip, selection, found, calibrate=calibrate, returns=returns
            )
        else:
            outputs = [job.labels(zine(), issue, stock, skip, selection, found)]
    say_outputs(outputs)


@commands.command()
def copies(
    issue: IssueName = None,
    booklet: Annotated[bool, typer.Option("--booklet", help="Two pages a side, to fold.")] = False,
    readers: Readers = None,
    regions: Regions = None,
) -> None:
    """Make the whole print run, with each copy addressed."""
    from zine.actions import print_run as job
    from zine.mailing.sorting import Selection

    with findings() as found:
        output = job.copies(zine(), issue, booklet, Selection(readers or (), regions or ()), found)
    say_outputs([output])
