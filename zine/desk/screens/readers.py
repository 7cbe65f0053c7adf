"""The list of readers, and one reader's page."""

from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from zine.accounts import readers
from zine.accounts.addresses import postal_address
from zine.accounts.books import Books
from zine.accounts.entries import entry_for
from zine.accounts.exporting import export_readers
from zine.actions.credit import credits, statement
from zine.desk.context import locked, zine
from zine.desk.forms import (
    agree,
    done,
    field,
    handed_over,
    ticked,
    typed,
    unchanged,
)
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.money import show_amount
from zine.source.people import CONTACTS, DELIVERIES, STATUSES
from zine.source.schema import slug

screen = Blueprint("readers", __name__, url_prefix="/readers")

_DETAILS = ("name", "email", "phone", "status", "delivery", "copies", "price", "note")
_ADDRESS = ("address", "country", "verbatim")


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
    with locked() as folder, field("name"):
        said = readers.add_reader(folder, details, ticked("namesake"))
    return done(*said)


@screen.post("/details")
def change() -> Response:
    with locked() as folder, field("name"):
        unchanged(shown := _shown(folder, typed("who"), (*_DETAILS, "print")))
        details = {key: typed(key) for key in _DETAILS}
        details["print"] = ", ".join(request.form.getlist("print"))
        changes = {key: text for key, text in details.items() if text != shown[key].strip()}
        if not changes:
            return done("Nothing was changed.")
        return done(*readers.change_reader(folder, typed("who"), changes, ticked("namesake")))


@screen.post("/address")
def move() -> Response:
    with locked() as folder, field("address"):
        unchanged(_shown(folder, typed("who"), _ADDRESS))
        return done(*readers.move_reader(folder, typed("who"), {k: typed(k) for k in _ADDRESS}))


@screen.post("/suspend")
def suspend() -> Response:
    with locked() as folder:
        return done(*readers.suspend_reader(folder, typed("who"), ticked("suspended")))


@screen.post("/remove")
def remove() -> Response:
    with locked() as folder:
        person = folder.reader_named(typed("who"))
        lines = ["If money, a game or an issue refers to them, they are kept as a former reader."]
        agree(f"Remove {person.name}?", "Remove", lines)
        return done(*readers.remove_reader(folder, person.id), go=url_for(".show"))


@screen.post("/export")
def export() -> Response:
    with locked() as folder, TemporaryDirectory() as scratch:
        count = export_readers(folder, path := Path(scratch, "readers.xlsx"), False)
        return handed_over([(path.name, plural(count, "reader"), path.read_bytes())])
