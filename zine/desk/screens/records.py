"""The hobby's records: each one's file beside what it would print."""

from datetime import date

from flask import Blueprint, render_template, url_for
from werkzeug import Response

from zine.actions.records import add_votes, start_record
from zine.desk.context import editable, findings, zine
from zine.desk.forms import answer, needed, typed, upload
from zine.desk.screens.files import opened
from zine.records.catalogue import KINDS, Record, record_named
from zine.records.files import record_paths
from zine.records.kind import Printout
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
        found=findings(),
    )


@screen.post("/<name>/votes")
def votes(name: str) -> Response:
    with upload("file") as path:
        return answer(add_votes(zine(), name, path, findings()))
