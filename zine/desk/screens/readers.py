"""The list of readers, and one reader's page, with the bookings on their account."""

from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug import Response

from zine.accounts.addresses import postal_address
from zine.accounts.books import Books
from zine.accounts.reader_list import entry_for
from zine.actions import money, readers
from zine.actions.money_reports import credits, make_statement, statement
from zine.actions.outcome import Done, Question
from zine.desk.context import findings, locked, zine
from zine.desk.forms import (
    answer,
    answer_with_files,
    confirm,
    download,
    needed,
    ticked,
    typed,
    unchanged,
)
from zine.desk.worker_tasks import with_downloads
from zine.mailing.mail.fetched import load_fetched
from zine.source.folder import Folder
from zine.source.money import show_amount
from zine.source.people import CONTACTS, DELIVERIES, STATUSES
from zine.source.schema import slug

screen = Blueprint("readers", __name__, url_prefix="/readers")

_DETAILS = ("name", "email", "phone", "status", "delivery", "copies", "price", "note")
_ADDRESS = ("address", "country", "verbatim")
_BOOKINGS = {
    "payment": money.book_payment,
    "gift": money.book_gift,
    "charge": money.book_charge,
    "refund": money.book_refund,
}


def _shown(folder: Folder, who: str, keys: tuple[str, ...]) -> dict[str, str]:
    entry = entry_for(folder, folder.reader_named(who))
    return {key: entry[key] for key in keys}


@screen.get("")
def show() -> str:
    folder, words = zine(), slug(typed("q")).split("-")
    everyone, rows = credits(folder), []
    for each in sorted(everyone, key=lambda each: slug(each.person.name).split("-")[::-1]):
        person, address = each.person, ", ".join(postal_address(folder, each.person))
        known = slug(f"{person.name} {person.id} {address} {person.email} {person.status}")
        if all(word in known for word in words):
            rows.append((each, address, show_amount(each.balance, folder.settings.currency)))
    return render_template("readers.html", rows=rows, total=len(everyone), statuses=STATUSES)


@screen.get("/one")
def one() -> str:
    folder = zine()
    person = folder.reader_named(typed("who"))
    return render_template(
        "reader.html",
        person=person,
        details=_shown(folder, person.id, (*_DETAILS, "print")),
        address=_shown(folder, person.id, _ADDRESS),
        account=statement(folder, person.id),
        reversible=_reversible(Books(folder), person.id),
        bounces=[each for each in load_fetched(folder).bounces if each.reader == person.id],
        statuses=STATUSES,
        deliveries=DELIVERIES,
        contacts=CONTACTS,
        currency=folder.settings.currency,
    )


def _reversible(books: Books, reader: str) -> list[bool]:
    standing = set(map(id, books.ledger.standing()))
    return [id(line.entry) in standing for line in books.statement(reader)]


@screen.post("")
def add() -> Response:
    details = {key: typed(key) for key in (*_DETAILS, *_ADDRESS)}
    return answer(readers.add_reader(zine(), details, ticked("namesake")))


@screen.post("/details")
def change() -> Response:
    unchanged(shown := _shown(locked(), typed("who"), (*_DETAILS, "print")))
    details = {key: typed(key) for key in _DETAILS}
    details["print"] = ", ".join(request.form.getlist("print"))
    changes = {key: text for key, text in details.items() if text != shown[key].strip()}
    if not changes:
        return answer(Done("Nothing was changed."))
    return answer(readers.change_reader(locked(), typed("who"), changes, ticked("namesake")))


@screen.post("/address")
def move() -> Response:
    unchanged(_shown(locked(), typed("who"), _ADDRESS))
    return answer(readers.move_reader(locked(), typed("who"), {k: typed(k) for k in _ADDRESS}))


@screen.post("/suspend")
def suspend() -> Response:
    return answer(readers.suspend_reader(zine(), typed("who"), ticked("suspended")))


@screen.post("/remove")
def remove() -> Response:
    person = zine().reader_named(typed("who"))
    lines = ["If money, a game or an issue refers to them, they are kept as a former reader."]
    confirm(Question(f"Remove {person.name}?", "Remove", lines))
    return answer(readers.remove_reader(zine(), person.id), go=url_for(".show"))


@screen.post("/export")
def export() -> Response:
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "readers.xlsx")
        return answer_with_files(*with_downloads(readers.export_readers, zine(), path, False))


@screen.post("/bookings")
def book() -> Response:
    action, amount = _BOOKINGS.get(typed("kind")) or abort(400), needed("amount")
    details = money.EntryDetails(typed("date"), typed("note"), typed("currency"), typed("rate"))
    # So a form that is sent twice, or from a second window, books once.
    unchanged(statement(locked(), typed("who")).rows)
    with money.new_entry(locked(), details, findings()) as entry:
        return answer(action(entry, typed("who"), amount))


@screen.post("/reversals/<int:line>")
def reverse(line: int) -> Response:
    unchanged(statement(locked(), needed("who")).rows)
    with money.new_entry(locked(), money.EntryDetails(), findings()) as entry:
        return answer(money.reverse_entry(entry, typed("who"), line, confirm))


@screen.post("/statement")
def print_statement() -> Response:
    return download(make_statement, typed("who"), prefix="statement-")
