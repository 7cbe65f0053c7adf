"""The hobby's records: each one's file beside what it would print."""

from datetime import date

from flask import Blueprint, render_template, url_for
from werkzeug import Response

from zine.actions.outcome import Done, argument
from zine.actions.records import (
    Sum,
    add_votes,
    assign_number,
    book_exchange_order,
    mark_exchange_order,
    settle_exchange,
    start_record,
)
from zine.desk.context import editable, findings, zine
from zine.desk.forms import answer, needed, ticked, typed, upload
from zine.desk.screens.files import opened
from zine.records.catalogue import KINDS, Record
from zine.records.files import record_named, record_paths
from zine.records.kind import Printout
from zine.records.numbers.assigning import Application
from zine.records.numbers.register import parse_year
from zine.records.ratings.printing import explanation
from zine.records.subscription_exchange import STATES
from zine.source.english import unlisted
from zine.source.mistakes import refusing

screen = Blueprint("records", __name__, url_prefix="/records")


@screen.get("")
def show() -> str:
    kinds = [(name, kind.about) for name, kind in KINDS.items()]
    return render_template("records.html", names=list(record_paths(zine())), kinds=kinds)


@screen.post("")
def new() -> Response:
    started = start_record(zine(), needed("kind"), typed("name"))
    return answer(started, go=url_for(".one", name=started.name))


def _page(record: Record) -> Printout:
    with refusing():
        return record.page(typed("show"))


@screen.get("/<name>")
def one(name: str) -> str:
    folder, attempt = zine(), findings().attempt
    with refusing():
        path = record_paths(folder)[record_named(folder, name)]
    record = attempt(lambda: Record.load(folder, name, date.today(), findings()))
    page = record and attempt(lambda: _page(record))
    return render_template(
        "record.html",
        name=path.stem,
        text=attempt(lambda: opened(editable(path))),
        page=page,
        shows=record.shows() if record and page else {},
        takes_votes=record and record.kind.take_votes,
        kind=next((key for key, each in KINDS.items() if record and each is record.kind), ""),
        states=STATES,
        found=findings(),
    )


@screen.post("/<name>/votes")
def votes(name: str) -> Response:
    with upload("file") as path:
        return answer(add_votes(zine(), name, path, findings()))


@screen.post("/<name>/explanation")
def explain(name: str) -> Response:
    with argument("player"):
        return answer(Done(*explanation(zine(), name, needed("player"), date.today(), findings())))


@screen.post("/numbers/assign")
def assign() -> Response:
    with argument("year"):
        year = parse_year(needed("year"))
    application = Application(
        needed("game"),
        year,
        typed("variant"),
        gms=unlisted(typed("gm")),
        zines=unlisted(typed("zine")),
        players=tuple(filter(str.strip, typed("players").splitlines())),
        designer=typed("designer"),
        published=typed("published"),
        block=typed("block"),
        unrated=ticked("unrated"),
    )
    return answer(assign_number(zine(), application, findings()))


def _sum() -> Sum:
    return Sum(needed("amount"), typed("rate"), typed("date"))


@screen.post("/<name>/orders")
def order(name: str) -> Response:
    wish = needed("reader"), needed("wanted")
    return answer(book_exchange_order(zine(), name, *wish, _sum(), findings()))


@screen.post("/<name>/orders/mark")
def mark(name: str) -> Response:
    return answer(mark_exchange_order(zine(), name, needed("number"), needed("state"), findings()))


@screen.post("/<name>/settlements")
def settle(name: str) -> Response:
    return answer(settle_exchange(zine(), name, _sum(), findings()))
