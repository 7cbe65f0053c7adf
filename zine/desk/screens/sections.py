"""One section of the issue: adding it, and its text and particulars."""

from typing import Any

from flask import Blueprint, redirect, render_template, url_for
from werkzeug import Response

from zine.actions.contents import PARTS, Contents, Row
from zine.actions.contributions import add_file, add_upload, add_writing, keep_picture, replace_file
from zine.desk.context import editable, findings, room, zine
from zine.desk.forms import done, field, needed, typed, unchanged, upload
from zine.desk.previews import issue_in_hand
from zine.desk.screens.files import opened
from zine.desk.screens.issue import arranging, row_at
from zine.edition.entries import KINDS
from zine.edition.issue import BACK_COVER, CONTENTS
from zine.edition.views import PAGE, SIDEWAYS, SPREAD
from zine.source.document import Keys

screen = Blueprint("sections", __name__, url_prefix="/issue")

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


def _options(row: Row) -> dict[str, tuple[str, tuple[str, ...]]]:
    return {key: option for key, option in _OPTIONS.items() if key in KINDS.get(row.kind, ())}


def _list_keys(contents: Contents) -> Keys:
    place = typed("place") or CONTENTS
    return (
        (place,) if place in (CONTENTS, BACK_COVER) else (*row_at(contents, place).keys, CONTENTS)
    )


@screen.get("/sections/<address>")
def show(address: str) -> Response | str:
    name = issue_in_hand(folder := zine())
    if not name or folder.is_published(name):
        return redirect(url_for("issue.show"))
    row = row_at(contents := Contents(folder, name), address)
    file = editable(row.file)
    text = findings().attempt(lambda: opened(file)) if file else None
    findings().add(*room().news.mistakes)
    return render_template(
        "section.html",
        issue=name,
        contents=contents,
        row=row,
        address=address,
        options=_options(row),
        text=text,
        parts=PARTS,
        mistakes=findings().mistakes,
    )


@screen.post("/sections/<address>")
def change(address: str) -> Response:
    with arranging() as contents:
        row = row_at(contents, address)
        unchanged(row.typed)
        values: dict[str, Any] = {key: typed(key) for key in _options(row)}
        if row.kind in ("notice", *PARTS):
            values[row.kind] = needed(row.kind)
        contents.change({(*row.keys, key.replace("_", " ")): text for key, text in values.items()})
    return done("Saved.")


@screen.post("/sections/<address>/file")
def replace(address: str) -> Response:
    with arranging() as contents, upload("file") as path, field("file"):
        row = row_at(contents, address)
        unchanged(row.typed)
        replace_file(contents, row, path)
    return done(f"Replaced. {row.name} stays in the issue's folder.")


@screen.post("/writing")
def write() -> Response:
    with arranging() as contents, field("title"):
        keys = add_writing(contents, _list_keys(contents), typed("kind"), needed("title"))
    return done(go=url_for(".show", address=".".join(map(str, keys))))


@screen.post("/uploads")
def take_in() -> Response:
    with arranging() as contents, upload("file") as path, field("file"):
        name = add_upload(contents, _list_keys(contents), typed("kind"), path)
    return done(f"Added {name}.")


@screen.post("/entries")
def add() -> Response:
    kind, _, name = needed("entry").partition(":")
    with arranging() as contents, field("entry"):
        if kind == "file":
            add_file(contents, _list_keys(contents), "", name)
        elif kind == "record":
            name, _, show = name.partition("/")
            contents.add(_list_keys(contents), {kind: name, "show": show})
        else:
            contents.add(_list_keys(contents), {kind: name})
    return done("Added the rules." if kind == "rules" else f"Added {name}.")


@screen.post("/pictures")
def picture() -> Response:
    with arranging() as contents, upload("file") as path, field("file"):
        name = keep_picture(contents, path)
    return done(insert=f"\n\n![{' '.join(typed('caption').split())}]({name})\n\n")
