"""Commands for the mailing list and the money."""

from datetime import date
from typing import Annotated

import typer

from zine.cli.console import Json, findings, say, say_json, table, zine
from zine.source.mistakes import refusing

commands = typer.Typer()


# So that `-1.00` is an amount to be explained, not an unknown option.
@commands.command(context_settings={"ignore_unknown_options": True})
def pay(
    who: Annotated[str, typer.Argument(metavar="WHO", help="A reader's id or name.")],
    amount: Annotated[str, typer.Argument(metavar="AMOUNT", help="Such as 5.00.")],
    day: Annotated[str | None, typer.Option("--date", help="The default is today.")] = None,
    note: Annotated[str, typer.Option(help="Kept in the ledger.")] = "",
) -> None:
    """Book a payment."""
    from zine.jobs import credit as job
    from zine.source.dates import parse_date
    from zine.source.money import show_amount

    with refusing():
        when = parse_date(day) if day else date.today()
    folder = zine()
    with folder.locked(), findings() as found:
        paid, now = job.pay(folder, who, amount, when, note, found)
    paid_text, balance = (
        show_amount(each, folder.settings.currency) for each in (paid, now.balance)
    )
    typer.echo(f"{now.person.name} paid {paid_text}, and now has {balance}.")


@commands.command()
def credit(
    who: Annotated[str | None, typer.Argument(metavar="[WHO]", help="One reader.")] = None,
    as_json: Json = False,
) -> None:
    """Show balances, and the issues that each will buy."""
    from zine.jobs.credit import credits
    from zine.source.money import show_amount

    folder = zine()
    found = credits(folder, who)
    if as_json:
        say_json(
            [
                {
                    "id": each.person.id,
                    "name": each.person.name,
                    "status": each.person.status,
                    "balance": f"{each.balance:.2f}",
                    "issues_left": each.issues_left,
                }
                for each in found
            ]
        )
        return
    rows: list[tuple[str, ...]] = [("Name", "Status", "Credit", "Issues left")]
    for each in found:
        left = "" if each.issues_left is None else str(each.issues_left)
        balance = show_amount(each.balance, folder.settings.currency)
        rows.append((each.person.name, each.person.status, balance, left))
    say(table(rows, right=(2, 3)))
