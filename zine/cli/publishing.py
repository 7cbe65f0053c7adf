"""Commands that get an issue to its readers: publishing, labels, copies, mail, flyers, site.

Each imports its work when it runs, since they have little of it in common.
"""

from contextlib import ExitStack
from typing import Annotated

import typer

from zine.actions.outcome import Question
from zine.cli.arguments import IssueName, Name, Yes
from zine.cli.console import asking, findings, progress, show, zine
from zine.cli.mailbox import Again, DryRun, Readers, send_mailshot
from zine.cli.proofs import address_copies
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal

commands = typer.Typer()

Regions = Annotated[
    list[str] | None,
    typer.Option("--region", metavar="WHERE", help="Only a country, a region, home or foreign."),
]


@commands.command("publish")
def publish_issue(issue: IssueName = None, yes: Yes = False) -> None:
    """Seal an issue and its turns, and charge for it, once."""
    from zine.actions import publish

    with ExitStack() as spinner:

        def ask(question: Question) -> None:
            spinner.close()
            asking(yes)(question)

        spinner.enter_context(progress())
        done = publish.publish(zine(), issue, ask, findings())
    show(done)


@commands.command("withdraw")
def withdraw_issue(
    issue: Annotated[
        str | None, typer.Argument(metavar="N", help="The default is the latest published.")
    ] = None,
    yes: Yes = False,
) -> None:
    """Take back the latest publication: its seals, charges and fees."""
    from zine.actions import withdraw

    show(withdraw.withdraw(zine(), issue, asking(yes), findings()))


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
        show(print_run.make_address_labels(zine(), issue, stock, skip, selection, findings()))
    elif selection:
        raise Refusal.of("--reader and --region do not go with --calibrate or --return.")
    if calibrate:
        show(print_run.make_calibration_page(zine(), stock, findings()))
    if returns:
        show(print_run.make_return_addresses(zine(), stock, skip, findings()))


@commands.command("stock")
def own_stock(
    label: Annotated[str, typer.Argument(metavar="SIZE", help='A label, like "70 x 37 mm".')],
    sheet: Annotated[str, typer.Option(help="letter, a4 or a size. None for a roll.")] = "",
    across: Annotated[str, typer.Option(metavar="N")] = "",
    down: Annotated[str, typer.Option(metavar="N")] = "",
    gap: Annotated[str, typer.Option(metavar="SIZE", help="Between labels.")] = "",
    corner: Annotated[str, typer.Option(metavar="SIZE", help="The first label's top left.")] = "",
    margin: Annotated[str, typer.Option(metavar="SIZE", help="That cannot be printed on.")] = "",
) -> None:
    """Describe your own label stock, and use it from now on."""
    from zine.actions.addressing import set_own_stock

    measures = {"label": label, "sheet": sheet, "across": across, "down": down}
    show(set_own_stock(zine(), measures | {"gap": gap, "corner": corner, "margin": margin}))


@commands.command()
def copies(
    issue: IssueName = None,
    booklet: Annotated[bool, typer.Option("--booklet", help="Two pages a side, to fold.")] = False,
    readers: Readers = None,
    regions: Regions = None,
) -> None:
    """Make the whole print run, with each copy addressed."""
    address_copies(issue, booklet, readers or (), regions or ())


@commands.command()
def mail(
    issue: Annotated[
        str | None,
        typer.Argument(metavar="N", help="The default is the latest published issue."),
    ] = None,
    flyer: Annotated[
        str | None, typer.Option(metavar="GAME", help="Send this game's flyer to its players.")
    ] = None,
    readers: Readers = None,
    again: Again = False,
    dry_run: DryRun = False,
) -> None:
    """E-mail a published issue, or a game's flyer. No reader is sent it twice."""
    from zine.actions.mail import flyer_mailshot, issue_mailshot
    from zine.mailing.mail.sending import Mailshot

    if flyer and issue:
        raise Refusal.of("Name an issue or a flyer, not both.")

    def make(folder: Folder, found: Findings) -> Mailshot:
        if flyer:
            return flyer_mailshot(folder, flyer, found)
        return issue_mailshot(folder, issue, found)

    send_mailshot(make, readers, again, dry_run)


@commands.command()
def flyer(name: Name) -> None:
    """Make a flyer of the last sealed turn, with labels for its players."""
    from zine.actions.flyer import make_flyer

    show(make_flyer(zine(), name, findings()))


@commands.command()
def site() -> None:
    """Make a web site of the published issues and their games, in build/site/."""
    from zine.actions.site import make_site

    show(make_site(zine(), findings()))
