"""The issue in hand, beside its pages: its dates, its running order, and each section."""

from collections.abc import Iterator
from datetime import date

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from zine.actions import sections
from zine.actions.contents import LOOSE, PARTS, Contents, ContentsRow
from zine.actions.issues import issue_in_hand, issue_in_preparation, start_issue
from zine.actions.outcome import Done
from zine.actions.section_files import kind_name, left_out
from zine.actions.variants import catalogue
from zine.desk.context import editable, findings, locked, previewer, zine
from zine.desk.forms import answer, confirm, needed, ticked, typed, unchanged, upload, whole_number
from zine.desk.screens.files import opened
from zine.edition.generated_sections import PAGE_NAMES
from zine.edition.issue import BACK_COVER, CONTENTS
from zine.edition.views import PAGE, SIDEWAYS, SPREAD
from zine.gamekit.registry import boardless_kinds
from zine.play.finished import unfinished_names
from zine.play.game import Game
from zine.records.catalogue import Record
from zine.records.files import record_paths
from zine.source.mistakes import Findings
from zine.source.schema import slug

screen = Blueprint("issue", __name__, url_prefix="/issue")

_YES_OR_NO = ("yes", "no")
_PLACES = (PAGE, SIDEWAYS, SPREAD)
# Each key that the form offers: its label, and its choices if it is not free text.
_OPTIONS: dict[str, tuple[str, tuple[str, ...]]] = {
    "title": ("Title, if not its own", ()),
    "by": ("By", ()),
    "subtitle": ("Subtitle", ()),
    "reprinted_from": ("Reprinted from", ()),
    "caption": ("Caption", ()),
    "editor": ("Its editor", ()),
    "number": ("Its number", ()),
    "address": ("Its address", ()),
    "prefix": ("Letters before its page numbers", ()),
    "turn": ("Last turn to print", ()),
    "language": ("Language", ()),
    "columns": ("Columns", ("1", "2", "3")),
    "finish": ("Finish", ("colour", "grey", "dithered")),
    "place": ("Place", _PLACES),
    "map": ("Place of the map", _PLACES),
    "new_page": ("Start a new page", _YES_OR_NO),
    "listed": ("List it in the contents", _YES_OR_NO),
    "standing": ("Repeat in every issue", _YES_OR_NO),
}


def _options(row: ContentsRow) -> dict[str, tuple[str, tuple[str, ...]]]:
    options = {key: option for key, option in _OPTIONS.items() if key in row.option_keys}
    if picture := row.typed.get("masthead"):
        options["masthead"] = ("Masthead picture", (str(picture),))
    return options


def _terms(contents: Contents) -> dict[str, object]:
    return {key: contents.document.get(key) or "" for key in sections.TERMS}


def _places(rows: list[ContentsRow]) -> list[tuple[str, str]]:
    parts = [(row.address, f"In {row.name}") for row in rows if row.takes_sections]
    return [(CONTENTS, "At the end"), *parts, (BACK_COVER, "On the back cover")]


def _kinds(*kinds: str) -> list[tuple[str, str]]:
    return [(kind, kind_name(kind)) for kind in kinds]


def _spare(contents: Contents, rows: list[ContentsRow]) -> list[tuple[str, str]]:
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


def _rulebooks(contents: Contents, rows: list[ContentsRow]) -> list[tuple[str, str]]:
    """A game's own come first, since they have its options."""
    folder, titles = contents.issue.folder, {}
    for name in unfinished_names(folder):
        with Findings().collect():
            if variant := (game := Game.of(folder, name)).diplomacy:
                titles[name] = f"{variant.title}, as {game.title} plays it"
    titles |= {each.name: each.billing for each in catalogue(folder.root, Findings())}
    titles |= {name: k.title for name, k in boardless_kinds(Findings()).items() if k.rulebook}
    listed = {slug(row.name) for row in rows if row.kind == "rules"}
    return [(f"rules:{name}", title) for name, title in titles.items() if slug(name) not in listed]


@screen.get("")
def show() -> str:
    name = issue_in_hand(folder := zine())
    if request.headers.get("Sec-Fetch-Mode") == "navigate":
        previewer().look_again()
    if not name or folder.is_published(name):
        return render_template("issue.html", issue=name, contents=None)
    contents = Contents(folder, name)
    rows = contents.rows()
    return render_template(
        "issue.html",
        issue=name,
        contents=contents,
        rows=rows,
        written=_kinds(*sections.WRITTEN),
        uses=_kinds("letters", "box", "plug", "clipping", *PARTS, *LOOSE),
        terms=_terms(contents),
        places=_places(rows),
        spare=_spare(contents, rows),
        records=list(_records(contents)),
        rulebooks=_rulebooks(contents, rows),
    )


@screen.get("/sections/<address>")
def section(address: str) -> Response | str:
    name = issue_in_preparation(folder := zine())
    if not name:
        return redirect(url_for(".show"))
    contents = Contents(folder, name)
    row = contents.at(address)
    file = editable(row.file)
    text = findings().attempt(lambda: opened(file)) if file else None
    findings().add(*previewer().news.mistakes)
    return render_template(
        "section.html",
        issue=name,
        contents=contents,
        row=row,
        kinds=_kinds(*sections.other_kinds(row)),
        places=[] if row.kind in LOOSE else _places(contents.rows()),
        options=_options(row),
        text=text,
        parts=PARTS,
        mistakes=findings().mistakes,
    )


def _locked_contents() -> Contents:
    """Of the issue that the form was drawn from."""
    return Contents(locked(), locked().issue_named(needed("issue")))


@screen.post("/new")
def new() -> Response:
    return answer(start_issue(zine(), ticked("double"), findings()), go=url_for(".show"))


@screen.post("/terms")
def terms() -> Response:
    contents = _locked_contents()
    unchanged(_terms(contents))
    return answer(sections.set_terms(contents, {key: typed(key) for key in sections.TERMS}))


@screen.post("/order")
def move() -> Response:
    contents = _locked_contents()
    unchanged(contents.document.data)
    moved = sections.move_section(contents, typed("row"), whole_number("to") or 0)
    return answer(moved, quiet=True)


@screen.post("/remove")
def remove() -> Response:
    return answer(sections.remove_section(_locked_contents(), typed("row"), confirm))


def _following(address: str, done: Done) -> Response:
    """A section's page goes with it, if it has become something else."""
    return answer(done, go=done.name != address and url_for(".section", address=done.name))


@screen.post("/sections/<address>")
def change(address: str) -> Response:
    contents = _locked_contents()
    unchanged((row := contents.at(address)).typed)
    values = {key: typed(key) for key in (row.kind, *row.option_keys) if key in request.form}
    return _following(address, sections.change_section(contents, address, values))


@screen.post("/sections/<address>/kind")
def change_kind(address: str) -> Response:
    return _following(address, sections.change_kind(_locked_contents(), address, needed("kind")))


@screen.post("/sections/<address>/place")
def place(address: str) -> Response:
    return _following(address, sections.place_section(_locked_contents(), address, needed("place")))


@screen.post("/sections/<address>/file")
def replace(address: str) -> Response:
    with upload("file") as path:
        return _following(address, sections.replace_file(_locked_contents(), address, path))


@screen.post("/writing")
def write() -> Response:
    place, kind, title = typed("place"), typed("kind"), needed("title")
    started = sections.start_section(_locked_contents(), place, kind, title)
    return answer(started, go=url_for(".section", address=started.name))


@screen.post("/uploads")
def take_in() -> Response:
    place, kind = typed("place"), typed("kind")
    with upload("file") as path:
        called = request.files["file"].filename or ""
        return answer(sections.upload_section(_locked_contents(), place, kind, path, called))


@screen.post("/entries")
def add() -> Response:
    return answer(sections.add_section(_locked_contents(), typed("place"), needed("entry")))


@screen.post("/pictures")
def picture() -> Response:
    with upload("file") as path:
        kept = sections.keep_picture(_locked_contents(), path)
    return answer(kept, insert=f"\n\n![{' '.join(typed('caption').split())}]({kept.name})\n\n")
