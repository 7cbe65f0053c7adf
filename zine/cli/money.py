"""Commands for the money."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, TypeVarTuple

import typer

from zine.actions import money, money_reports
from zine.actions.money import EntryDetails, NewEntry
from zine.actions.outcome import Done, go_ahead
from zine.blocks.columns import aligned
from zine.cli.arguments import Json, Who, group
from zine.cli.console import findings, say, say_json, show, zine
from zine.source.mistakes import Refusal
from zine.source.money import show_amount

commands = typer.Typer()
ledger = group(commands, "ledger", "Book refunds, back issues, corrections and so on.")
accounts = group(commands, "accounts", "Report on renewals, costs and what is owed.")

Amount = Annotated[str, typer.Argument(metavar="AMOUNT", help="Such as 5.00.")]
Part = Annotated[str | None, typer.Argument(metavar="AMOUNT", help="The default is all of it.")]
Day = Annotated[str | None, typer.Option("--date", help="The default is today.")]
Note = Annotated[str, typer.Option(help="The reader sees it on their statement.")]
Currency = Annotated[str | None, typer.Option(metavar="CODE", help="If not the zine's.")]
Rate = Annotated[str | None, typer.Option(help="What one of that currency is worth.")]

# So that `-1.00` is an amount to be explained, not an unknown option.
_SIGNED = {"ignore_unknown_options": True}

Ts = TypeVarTuple("Ts")


def _book(details: EntryDetails, action: Callable[[NewEntry, *Ts], Done], *arguments: *Ts) -> None:
    with money.new_entry(zine(), details, findings(), go_ahead) as entry:
        done = action(entry, *arguments)
    show(done)


def _add_booking(
    parent: typer.Typer, name: str, action: Callable[[NewEntry, str, str], Done], summary: str
) -> None:
    @parent.command(name, help=summary, context_settings=_SIGNED)
    def book(
        who: Who,
        amount: Amount,
        day: Day = None,
        note: Note = "",
        currency: Currency = None,
        rate: Rate = None,
    ) -> None:
        _book(EntryDetails(day, note, currency, rate), action, who, amount)


_add_booking(commands, "pay", money.book_payment, "Book a payment.")
_add_booking(ledger, "charge", money.book_charge, "Take something from a reader's credit.")
_add_booking(
    ledger,
    "give",
    money.book_gift,
    "Add to a reader's credit without a payment, as to waive a fee.",
)


@ledger.command("back-issue")
def back_issue(
    who: Who,
    issue: Annotated[str, typer.Argument(metavar="N", help="The issue's number.")],
    price: Annotated[str | None, typer.Option(help="If not the usual price.")] = None,
    day: Day = None,
    note: Note = "",
) -> None:
    """Sell a back issue."""
    _book(EntryDetails(day, note), money.book_back_issue, who, issue, price)


@ledger.command()
def free(
    who: Who,
    count: Annotated[int, typer.Argument(metavar="ISSUES", min=1, max=999)] = 1,
    day: Day = None,
    note: Note = "",
) -> None:
    """Credit the issues that an article or a standby has earned."""
    _book(EntryDetails(day, note), money.book_free_issues, who, count)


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
    _book(EntryDetails(day, note, currency, rate), money.book_refund, who, amount)


@ledger.command(context_settings=_SIGNED)
def transfer(
    who: Who,
    to: Annotated[str, typer.Argument(metavar="TO", help="Who gains.")],
    amount: Part = None,
    day: Day = None,
    note: Note = "",
) -> None:
    """Move credit from one reader to another."""
    _book(EntryDetails(day, note), money.book_transfer, who, to, amount)


@ledger.command(context_settings=_SIGNED)
def spend(
    amount: Amount,
    issue: Annotated[str | None, typer.Option(metavar="N", help="The issue it was for.")] = None,
    day: Day = None,
    note: Note = "",
) -> None:
    """Book what the zine spent."""
    _book(EntryDetails(day, note), money.book_expense, amount, issue)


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
    if bool(who) == expense:
        raise Refusal.of("Name the reader, or else say --expense.")
    _book(EntryDetails(day, note), money.reverse_entry, who, line)


@commands.command()
def credit(
    who: Annotated[str | None, typer.Argument(metavar="WHO", help="For a statement.")] = None,
    as_json: Json = False,
    pdf: Annotated[bool, typer.Option("--pdf", help="Make the statement a PDF.")] = False,
) -> None:
    """Show balances and the issues that each will buy, or one reader's statement."""
    folder = zine()
    if pdf:
        if not who or as_json:
            raise Refusal.of("--pdf needs a reader's name, and cannot go with --json.")
        show(money_reports.make_statement(zine(), who, findings()))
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
                for each in money_reports.credits(folder, who)
            ]
        )
    elif who:
        account = money_reports.statement(folder, who)
        lines = [("Line", "Date", "Item", "Amount", "Balance"), *account.rows]
        say([account.name, *aligned(lines, right=(0, 3, 4)), *account.summary])
    else:
        rows = [("Name", "Status", "Credit", "Issues left")]
        everyone = money_reports.credits(folder)
        names = Counter(each.person.name for each in everyone)
        for each in everyone:
            left = "" if each.issues_left is None else str(each.issues_left)
            balance = show_amount(each.balance, folder.settings.currency)
            status = "suspended" if each.person.suspended else each.person.status
            name = each.person.name
            if names[name] > 1:
                name += f" ({each.person.id})"
            rows.append((name, status, balance, left))
        say(aligned(rows, right=(2, 3)))


def _say_report(report: money_reports.MoneyReport) -> None:
    if report.rows:
        say(aligned([report.head, *report.in_words(zine().settings.currency)], report.figures))
    typer.echo(report.closing)


@accounts.command("renew")
def must_renew() -> None:
    """Who gets the next issue but cannot pay for it."""
    _say_report(money_reports.renewals(zine(), findings()))


@accounts.command()
def lapsed() -> None:
    """Who has run out, and gets no copy."""
    _say_report(money_reports.lapses(zine(), findings()))


@accounts.command()
def owing() -> None:
    """Who is in debt to the zine."""
    _say_report(money_reports.debts(zine()))


@accounts.command()
def issues() -> None:
    """What each issue cost and brought in."""
    _say_report(money_reports.issue_results(zine()))


@accounts.command("expenses")
def spending() -> None:
    """What the zine has spent."""
    _say_report(money_reports.expenses(zine()))


@accounts.command()
def owed() -> None:
    """What the zine would owe if it folded today."""
    _say_report(money_reports.on_folding(zine()))
