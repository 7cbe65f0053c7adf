"""Commands that get an issue to its readers: publishing, labels, copies and e-mail."""

from contextlib import ExitStack
from typing import Annotated

import typer

from zine.actions.outcome import Question
from zine.cli.console import IssueName, Yes, asking, findings, perform, progress, show, zine
from zine.source.mistakes import Refusal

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
def publish(issue: IssueName = None, yes: Yes = False) -> None:
    """Seal an issue and its turns, and charge for it, once."""
    from zine.actions.publish import publish

    with findings() as found, ExitStack() as spinner:

        def ask(question: Question) -> None:
            spinner.close()
            asking(yes, found)(question)

        spinner.enter_context(progress())
        done = publish(zine(), issue, ask, found)
    show(done)


@commands.command()
def withdraw(
    issue: Annotated[
        str | None, typer.Argument(metavar="N", help="The default is the latest published.")
    ] = None,
    yes: Yes = False,
) -> None:
    """Take back the latest publication: its seals, charges and fees."""
    from zine.actions.withdraw import withdraw

    with findings() as found:
        show(withdraw(zine(), issue, asking(yes, found), found))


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
    from zine.actions import print_run
    from zine.mailing.sorting import Selection

    selection = Selection(readers or (), regions or ())
    if not (calibrate or returns):
        perform(print_run.make_address_labels, issue, stock, skip, selection)
    elif selection:
        raise Refusal.of("--reader and --region do not go with --calibrate or --return.")
    if calibrate:
        perform(print_run.make_calibration_page, stock)
    if returns:
        perform(print_run.make_return_addresses, stock, skip)


@commands.command()
def copies(
    issue: IssueName = None,
    booklet: Annotated[bool, typer.Option("--booklet", help="Two pages a side, to fold.")] = False,
    readers: Readers = None,
    regions: Regions = None,
) -> None:
    """Make the whole print run, with each copy addressed."""
    from zine.actions.print_run import make_addressed_copies
    from zine.mailing.sorting import Selection

    perform(make_addressed_copies, issue, booklet, Selection(readers or (), regions or ()))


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
    from zine.actions.mail import MailRequest, preview_mail, send_mail

    request = MailRequest(issue, flyer, reader or (), again)
    with findings() as found, progress():
        done = (preview_mail if dry_run else send_mail)(zine(), request, found)
    show(done)
