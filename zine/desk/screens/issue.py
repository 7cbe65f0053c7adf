"""The issue in hand: its dates and running order, beside its pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug import Response

from zine.actions.contents import LOOSE, PARTS, Contents, Row
from zine.actions.contributions import left_out
from zine.actions.next_issue import new_issue
from zine.actions.variants import catalogue
from zine.desk.context import findings, locked, room, zine
from zine.desk.forms import agree, done, needed, ticked, typed, unchanged, whole_number
from zine.desk.previews import issue_in_hand
from zine.edition.generated_sections import PAGE_NAMES
from zine.edition.issue import BACK_COVER, CONTENTS
from zine.play.game import Game
from zine.records.catalogue import Record
from zine.records.lookup import record_paths
from zine.rulesets.catalogue import PARLEMENT
from zine.source.mistakes import Findings
from zine.source.schema import slug

screen = Blueprint("issue", __name__, url_prefix="/issue")

TERMS = ("number", "date", "deadline", "counts_as")


def address_of(row: Row) -> str:
    return ".".join(map(str, row.keys))


def row_at(contents: Contents, address: str) -> Row:
    return next((row for row in contents.rows() if address_of(row) == address), None) or abort(404)


@contextmanager
def arranging() -> Iterator[Contents]:
    """The issue that the form was drawn from, which may since have been published."""
    with locked() as folder:
        yield Contents(folder, folder.issue_named(needed("issue")))


@screen.context_processor
def _addresses() -> dict[str, object]:
    return {"address_of": address_of}


def _spare(contents: Contents, rows: list[Row]) -> list[tuple[str, str]]:
    """What could be added as it stands."""
    listed = {(row.kind, slug(row.name)) for row in rows}
    names = {
        "game": contents.issue.folder.game_names(),
        "page": PAGE_NAMES,
        "file": left_out(contents),
    }
    return [
        (f"{kind}:{name}", f"{kind.capitalize()}: {name}")
        for kind, each in names.items()
        for name in each
        if (kind, slug(name)) not in listed
    ]


def _records(contents: Contents) -> Iterator[tuple[str, str]]:
    folder = contents.issue.folder
    for name in record_paths(folder):
        yield f"record:{name}", (title := name.replace("-", " ").capitalize())
        with Findings().collect():
            shows = Record.load(folder, name, date.today(), Findings()).shows()
            yield from ((f"record:{name}/{show}", f"{title}: {shows[show]}") for show in shows)


def _rulebooks(contents: Contents, rows: list[Row]) -> list[tuple[str, str]]:
    """A game's own come first, since they have its options."""
    folder, titles = contents.issue.folder, {}
    for name in folder.game_names():
        with Findings().collect():
            if variant := (game := Game(folder, name)).diplomacy:
                titles[name] = f"{variant.title}, as {game.title} plays it"
    titles |= {each.name: each.billing for each in catalogue(folder.root, Findings())}
    titles[PARLEMENT] = "Parlement"
    listed = {slug(row.name) for row in rows if row.kind == "rules"}
    return [(f"rules:{name}", title) for name, title in titles.items() if slug(name) not in listed]


@screen.get("")
def show() -> str:
    name = issue_in_hand(folder := zine())
    if request.headers.get("Sec-Fetch-Mode") == "navigate":
        room().look_again()
    if not name or folder.is_published(name):
        return render_template("issue.html", issue=name, contents=None)
    contents = Contents(folder, name)
    rows = contents.rows()
    parts = [
        (address_of(row), f"In {row.name}")
        for row in rows
        if row.kind in PARTS and "pdf" not in row.typed
    ]
    return render_template(
        "issue.html",
        issue=name,
        contents=contents,
        rows=rows,
        loose=contents.loose(),
        terms={key: contents.document.get(key) or "" for key in TERMS},
        places=[(CONTENTS, "At the end"), *parts, (BACK_COVER, "On the back cover")],
        spare=_spare(contents, rows),
        records=list(_records(contents)),
        rulebooks=_rulebooks(contents, rows),
    )


@screen.post("/new")
def new() -> Response:
    with locked() as folder:
        name = new_issue(folder, date.today(), ticked("double"), findings())
    return done(f"Started issue {name}. Check its dates.", go=url_for(".show"))


@screen.post("/terms")
def terms() -> Response:
    with arranging() as contents:
        unchanged({key: contents.document.get(key) or "" for key in TERMS})
        contents.change({(key.replace("_", " "),): typed(key) for key in TERMS})
    return done("Saved.")


@screen.post("/order")
def move() -> Response:
    with arranging() as contents:
        unchanged(contents.document.data)
        row, to = row_at(contents, typed("row")), whole_number("to") or 0
        contents.move(row.keys, to)
    return done(f"{row.title} is now number {to + 1}.", quiet=True)


@screen.post("/remove")
def remove() -> Response:
    with arranging() as contents:
        unchanged(contents.document.data)
        if typed("loose") in LOOSE:
            contents.remove_loose(typed("loose"), whole_number("index") or 0)
            return done("Taken out. Its file stays in the issue's folder.")
        row = row_at(contents, typed("row"))
        kept = "Any file of its own stays in the issue's folder, and can be put back."
        agree(f"Take out {row.title}?", "Take it out", [row.name if row.kind == "notice" else kept])
        contents.remove(row.keys)
    return done(f"Took out {row.title}.", go=url_for(".show"))
