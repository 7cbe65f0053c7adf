"""The zine's accounts, and every booking: on a reader's page, or of an expense.

A booking rests on nothing that is shown, so it is never stale. `NewEntry` asks about a repeat.
"""

from collections.abc import Callable
from typing import TypeVarTuple

from flask import Blueprint, abort, render_template
from werkzeug import Response

from zine.accounts.books import Books
from zine.actions import money, money_reports
from zine.actions.money import EntryDetails, NewEntry
from zine.actions.outcome import Done
from zine.desk.context import findings, locked, zine
from zine.desk.forms import answer, confirm, needed, typed, unchanged, whole_number
from zine.source.folder import Folder

Ts = TypeVarTuple("Ts")

screen = Blueprint("accounts", __name__, url_prefix="/accounts")

_OF_AN_AMOUNT = {
    "payment": money.book_payment,
    "gift": money.book_gift,
    "charge": money.book_charge,
}


def reversible(folder: Folder, reader: str) -> dict[int, object]:
    """By its number, each line that may be reversed, with what tells it from any other."""
    books = folder.while_unchanged(Books)
    standing = set(map(id, books.ledger.standing()))
    places = {id(entry): at for at, entry in enumerate(books.ledger.entries)}
    return {
        number: (places[id(line.entry)], line.date, line.words, line.amount)
        for number, line in enumerate(books.statement(reader), 1)
        if id(line.entry) in standing
    }


def _book(action: Callable[[NewEntry, *Ts], Done], *arguments: *Ts) -> Response:
    details = EntryDetails(typed("date"), typed("note"), typed("currency"), typed("rate"))
    with money.new_entry(locked(), details, findings(), confirm) as entry:
        return answer(action(entry, *arguments))


@screen.get("")
def show() -> str:
    folder = zine()
    return render_template(
        "accounts.html",
        results=money_reports.issue_results(folder),
        expenses=money_reports.expenses(folder),
        held=money_reports.on_folding(folder),
        reversible=reversible(folder, ""),
        issues=folder.issue_names()[::-1],
        currency=folder.settings.currency,
    )


@screen.post("/bookings")
def book() -> Response:
    if typed("kind") == "refund":
        return _book(money.book_refund, typed("who"), typed("amount"))
    return _book(_OF_AN_AMOUNT.get(typed("kind")) or abort(400), typed("who"), needed("amount"))


@screen.post("/back-issues")
def back_issue() -> Response:
    return _book(money.book_back_issue, typed("who"), needed("issue"), typed("amount"))


@screen.post("/free-issues")
def free_issues() -> Response:
    return _book(money.book_free_issues, typed("who"), whole_number("count") or 0)


@screen.post("/transfers")
def transfer() -> Response:
    return _book(money.book_transfer, typed("who"), needed("to"), typed("amount"))


@screen.post("/expenses")
def expense() -> Response:
    return _book(money.book_expense, needed("amount"), typed("issue"))


@screen.post("/reversals/<int:line>")
def reverse(line: int) -> Response:
    """With no reader, of an expense."""
    unchanged(reversible(locked(), typed("who")).get(line))
    return _book(money.reverse_entry, typed("who"), line)
