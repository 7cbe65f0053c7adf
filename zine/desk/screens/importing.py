"""Importing a list. The browser keeps the file, and sends it again with each change of mind."""

from typing import NamedTuple

from flask import Blueprint, jsonify, render_template, request, url_for
from werkzeug import Response

from zine.accounts.importing.history import History
from zine.accounts.importing.plan import Import
from zine.accounts.importing.review import KINDS, SKIP, Choices, Topic, row_topic
from zine.accounts.importing.table import ENCODINGS
from zine.accounts.importing.vocabulary import FIELDS
from zine.actions.readers import import_readers, undo_import
from zine.desk.context import zine
from zine.desk.forms import answer, confirm, stamp, ticked, typed, upload
from zine.source.mistakes import Refusal

screen = Blueprint("importing", __name__, url_prefix="/readers/import")

_MOST_SHOWN = 500


def _choices() -> Choices:
    """A field named `row:12` answers for that topic."""
    topics = {name: Topic(*name.split(":", 1)) for name in request.form}
    answers = {each: typed(name) for name, each in topics.items() if each.kind in KINDS}
    given = {topic: answer for topic, answer in answers.items() if answer}
    return Choices(given, ticked("verbatim"), ticked("update"))


def _seen(plan: Import) -> str:
    return stamp(plan.added, plan.updated)


class _FaultyRow(NamedTuple):
    line: int
    words: str
    is_left_out: bool


def _rows_to_leave_out(plan: Import) -> list[_FaultyRow]:
    """Those with a mistake, and those left out for one."""
    review, faulty = plan.review, {each.line for each in plan.review.mistakes}
    return [
        _FaultyRow(
            line, ", ".join(filter(None, cells))[:60], review.answer(row_topic(line)) == SKIP
        )
        for line, cells in (plan.table.records if plan.table else ())
        if row_topic(line) not in review.questions
        and (line in faulty or review.answer(row_topic(line)) == SKIP)
    ]


@screen.get("")
def show() -> str:
    return render_template("import.html", imports=History(zine()).imports)


@screen.post("/preview")
def preview() -> Response:
    with upload("file") as path:
        plan = Import(zine(), path, _choices())
    html = render_template(
        "import_preview.html",
        plan=plan,
        review=plan.review,
        seen=_seen(plan),
        fields=FIELDS,
        encodings=ENCODINGS,
        rows=_rows_to_leave_out(plan),
        most=_MOST_SHOWN,
    )
    return jsonify(html=html)


def _as_previewed(plan: Import) -> None:
    if not plan.review.mistakes and typed("seen") != _seen(plan):
        raise Refusal.of("This preview is out of date. Choose the file again.")


@screen.post("")
def commit() -> Response:
    with upload("file") as path:
        imported = import_readers(zine(), path, _choices(), _as_previewed)
    return answer(imported, go=url_for("readers.show"))


@screen.post("/undo")
def undo() -> Response:
    return answer(undo_import(zine(), confirm))
