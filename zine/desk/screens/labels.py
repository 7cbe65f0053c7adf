"""Labels and copies beyond the plain run: for some readers, with notes, on the editor's stock."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from zine.actions import print_run
from zine.actions.addressing import personal_notes, set_own_stock, set_personal_note
from zine.actions.issues import issue_in_hand
from zine.actions.settings import setting_text
from zine.desk.context import locked, zine
from zine.desk.forms import (
    answer,
    at_fault,
    download,
    needed,
    passage,
    ticked,
    typed,
    unchanged,
    whole_number,
)
from zine.desk.screens.games import reader_choices
from zine.desk.screens.print_run import chosen_issue, file_prefix
from zine.mailing.label_settings import MEASURES, label_settings, stock_ids
from zine.mailing.sorting import FOREIGN, HOME, Selection
from zine.source.countries import country_name, regions
from zine.source.folder import Folder
from zine.source.people import FORMER

screen = Blueprint("labels", __name__, url_prefix="/labels")


def _measures(folder: Folder) -> dict[str, str]:
    return {key: setting_text(folder.settings_file, f"labels.own_stock.{key}") for key in MEASURES}


def _posted_to(folder: Folder, issue: str) -> set[str]:
    if issue in folder.records:
        return {copy.reader for copy in folder.history.copies(issue) if copy.address}
    people = folder.people.values()
    return {e.id for e in people if e.by_post and not e.suspended and e.status != FORMER}


def _places(folder: Folder) -> list[tuple[str, str]]:
    codes = {each.country for each in folder.people.values()} - {"", folder.settings.country}
    countries = sorted(((code, country_name(code)) for code in codes), key=lambda each: each[1])
    wider = [(name, name.title()) for name, within in regions().items() if codes & set(within)]
    return [(HOME, "Your own country"), (FOREIGN, "Abroad"), *wider, *countries]


@screen.get("")
def show() -> str:
    folder = zine()
    issue = folder.issue_named(typed("issue")) if typed("issue") else issue_in_hand(folder)
    readers, posted = reader_choices(folder), _posted_to(folder, issue)
    return render_template(
        "labels.html",
        issue=issue,
        is_published=issue in folder.records,
        readers=readers,
        posted=[each for each in readers if each[0] in posted],
        places=_places(folder),
        personal=personal_notes(folder, issue) if issue else {},
        stock=label_settings(folder).stock.name,
        stocks=stock_ids(folder.settings_file),
        measures=_measures(folder),
    )


def _selection() -> Selection:
    if chosen := Selection(request.form.getlist("reader"), request.form.getlist("region")):
        return chosen
    raise at_fault("reader", "Tick a reader or a place.")


@screen.post("/some-labels")
def some_labels() -> Response:
    how = typed("stock"), whole_number("skip") or 0, _selection()
    return download(print_run.make_address_labels, chosen_issue(), *how, prefix=file_prefix())


@screen.post("/some-copies")
def some_copies() -> Response:
    how = ticked("booklet"), _selection()
    return download(print_run.make_addressed_copies, chosen_issue(), *how, prefix=file_prefix())


@screen.post("/notes")
def note() -> Response:
    issue, who = chosen_issue(), needed("reader")
    unchanged(personal_notes(locked(), issue).get(who, ""))
    return answer(set_personal_note(locked(), issue, who, passage("words")))


@screen.post("/stock")
def own_stock() -> Response:
    unchanged(_measures(locked()))
    return answer(set_own_stock(locked(), {key: typed(key) for key in MEASURES}))


@screen.post("/test-sheet")
def test_sheet() -> Response:
    return download(print_run.make_calibration_page, typed("stock"))


@screen.post("/return-addresses")
def return_addresses() -> Response:
    return download(print_run.make_return_addresses, typed("stock"), whole_number("skip") or 0)
