"""Commands for the money."""

from collections import Counter
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated

import typer

from zine.actions.outcome import go_ahead
from zine.cli.console import Json, Who, findings, perform, say, say_json, table, zine
from zine.source.mistakes import Refusal

if TYPE_CHECKING:
    from zine.actions.money_reports import MoneyReport

commands = typer.Typer()
ledger = typer.Typer(help="Book refunds, back issues, corrections and so on.", no_args_is_help=True)
accounts = typer.Typer(help="Report on renewals, costs and what is owed.", no_args_is_help=True)
commands.add_typer(ledger, name="ledger")
commands.add_typer(accounts, name="accounts")

Amount = Annotated[str, typer.Argument(metavar="AMOUNT", help="Such as 5.00.")]
Part = Annotated[str | None, typer.Argument(metavar="AMOUNT", help="The default is all of it.")]
Day = Annotated[str | None, typer.Option("--date", help="The default is today.")]
Note = Annotated[str, typer.Option(help="The reader sees it on their statement.")]
Currency = Annotated[str | None, typer.Option(metavar="CODE", help="If not the zine's.")]
Rate = Annotated[str | None, typer.Option(help="What one of that currency is worth.")]

# So that `-1.00` is an amount to be explained, not an unknown option.
_SIGNED = {"ignore_unknown_options": True}


@commands.command(context_settings=_SIGNED)
def pay(
    who: Who,
    amount: Amount,
    day: Day = None,
    note: Note = "",
    currency: Currency = None,
    rate: Rate = None,
) -> None:
    """Book a payment."""
    from zine.actions.money import EntryDetails, book_payment

    perform(book_payment, who, amount, EntryDetails(day, note, currency, rate))


@ledger.command(context_settings=_SIGNED)
def charge(
    who: Who,
    amount: Amount,
    day: Day = None,
    note: Note = "",
    currency: Currency = None,
    rate: Rate = None,
) -> None:
    """Take something from a reader's credit."""
    from zine.actions.money import EntryDetails, book_charge

    perform(book_charge, who, amount, EntryDetails(day, note, currency, rate))


@ledger.command(context_settings=_SIGNED)
def give(
    who: Who,
    amount: Amount,
    day: Day = None,
    note: Note = "",
    currency: Currency = None,
    rate: Rate = None,
) -> None:
    """Add to a reader's credit without a payment, as to waive a fee."""
    from zine.actions.money import EntryDetails, book_gift

    perform(book_gift, who, amount, EntryDetails(day, note, currency, rate))


@ledger.command("back-issue")
def back_issue(
    who: Who,
    issue: Annotated[str, typer.Argument(metavar="N", help="The issue's number.")],
    price: Annotated[str | None, typer.Option(help="If not the usual price.")] = None,
    day: Day = None,
    note: Note = "",
) -> None:
    """Sell a back issue."""
    from zine.actions.money import EntryDetails, book_back_issue

    perform(book_back_issue, who, issue, price, EntryDetails(day, note))


@ledger.command()
def free(
    who: Who,
    count: Annotated[int, typer.Argument(metavar="ISSUES", min=1, max=999)] = 1,
    day: Day = None,
    note: Note = "",
) -> None:
    """Credit the issues that an article or a standby has earned."""
    from zine.actions.money import EntryDetails, book_free_issues

    perform(book_free_issues, who, count, EntryDetails(day, note))


@ledger.command(context_settings=_SIGNED)
def refund(
    who: Who,
    amount: Part = None,
    day: Day = None,
    note: Note = "",
    currency: Currency = None,
    rate: Rate = None,
) -> None:
    """Book credit as paid back."""
    from zine.actions.money import EntryDetails, book_refund

    perform(book_refund, who, amount, EntryDetails(day, note, currency, rate))


@ledger.command(context_settings=_SIGNED)
def transfer(
    who: Who,
    to: Annotated[str, typer.Argument(metavar="TO", help="Who gains.")],
    amount: Part = None,
    day: Day = None,
    note: Note = "",
) -> None:
    """Move credit from one reader to another."""
    from zine.actions.money import EntryDetails, book_transfer

    perform(book_transfer, who, to, amount, EntryDetails(day, note))


@ledger.command(context_settings=_SIGNED)
def spend(
    amount: Amount,
    issue: Annotated[str | None, typer.Option(metavar="N", help="The issue it was for.")] = None,
    day: Day = None,
    note: Note = "",
) -> None:
    """Book what the zine spent."""
    from zine.actions.money import EntryDetails, book_expense

    perform(book_expense, amount, issue, EntryDetails(day, note))


@ledger.command()
def reverse(
    who: Annotated[str | None, typer.Argument(metavar="WHO", help="Whose entry.")] = None,
    line: Annotated[
        int | None, typer.Option(metavar="K", help="On the statement. The default is the last.")
    ] = None,
    expense: Annotated[bool, typer.Option("--expense", help="In place of WHO.")] = False,
    day: Day = None,
    note: Note = "",
) -> None:
    """Cancel an entry with its opposite."""
    from zine.actions.money import EntryDetails, reverse_entry

    if bool(who) == expense:
        raise Refusal.of("Name the reader, or else say --expense.")
    perform(reverse_entry, who, line, EntryDetails(day, note), go_ahead)


@commands.command()
def credit(
    who: Annotated[str | None, typer.Argument(metavar="WHO", help="For a statement.")] = None,
    as_json: Json = False,
    pdf: Annotated[bool, typer.Option("--pdf", help="Make the statement a PDF.")] = False,
) -> None:
    """Show balances and the issues that each will buy, or one reader's statement."""
    from zine.actions.money_reports import credits, make_statement, statement
    from zine.source.money import show_amount

    folder = zine()
    if pdf:
        if not who or as_json:
            raise Refusal.of("--pdf needs a reader's name, and cannot go with --json.")
        perform(make_statement, who)
    elif as_json:
        say_json(
            [
                {
                    "id": each.person.id,
                    "name": each.person.name,
                    "status": each.person.status,
                    "balance": f"{each.balance:.2f}",
                    "issues_left": each.issues_left,
                }
                for each in credits(folder, who)
            ]
        )
    elif who:
        account = statement(folder, who)
        lines = [("Line", "Date", "Item", "Amount", "Balance"), *account.rows]
        say([account.name, *table(lines, right=(0, 3, 4)), *account.summary])
    else:
        rows = [("Name", "Status", "Credit", "Issues left")]
        everyone = credits(folder)
        names = Counter(each.person.name for each in everyone)
        for each in everyone:
            left = "" if each.issues_left is None else str(each.issues_left)
            balance = show_amount(each.balance, folder.settings.currency)
            status = "suspended" if each.person.suspended else each.person.status
            name = each.person.name
            if names[name] > 1:
                name += f" ({each.person.id})"
            rows.append((name, status, balance, left))
        say(table(rows, right=(2, 3)))


def _say_report(report: "MoneyReport") -> None:
    from zine.source.money import show_amount

    currency = zine().settings.currency
    rows = [
        tuple(show_amount(c, currency) if isinstance(c, Decimal) else str(c) for c in row)
        for row in report.rows
    ]
    if rows:
        right = tuple(at for at, cell in enumerate(report.rows[0]) if not isinstance(cell, str))
        say(table([report.head, *rows], right))
    typer.echo(report.closing)


@accounts.command("renew")
def must_renew() -> None:
    """Who gets the next issue but cannot pay for it."""
    from zine.actions.money_reports import renewals

    with findings() as found:
        _say_report(renewals(zine(), found))


@accounts.command()
def lapsed() -> None:
    """Who has run out, and gets no copy."""
    from zine.actions.money_reports import lapses

    with findings() as found:
        _say_report(lapses(zine(), found))


@accounts.command()
def issues() -> None:
    """What each issue cost and brought in."""
    from zine.actions.money_reports import issue_results

    _say_report(issue_results(zine()))


@accounts.command("expenses")
def spending() -> None:
    """What the zine has spent."""
    from zine.actions.money_reports import expenses

    _say_report(expenses(zine()))


@accounts.command()
def owed() -> None:
    """What the zine would owe if it folded today."""
    from zine.actions.money_reports import on_folding

    _say_report(on_folding(zine()))
