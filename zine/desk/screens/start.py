"""Starting a zine, in the current folder or in a place that the editor chooses."""

from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from zine.actions.outcome import Done
from zine.actions.settings import start_zine
from zine.desk.context import desks, previewer
from zine.desk.folder_chooser import pasted_path
from zine.desk.forms import answer, at_fault, needed, ticked, typed, whole_number
from zine.desk.launcher import write_launcher
from zine.source.document import Keys
from zine.source.filenames import portable
from zine.source.schema import slug
from zine.source.settings import ELSEWHERE, PAPERS
from zine.source.zine_folders import holds_zine, zine_around

screen = Blueprint("start", __name__)

_ASKED = ("title", "country", "currency", "paper")


def _is_empty() -> bool:
    return not any(previewer().root.glob("[!.]*"))


def _zines_within() -> list[str]:
    return [each.name for each in sorted(previewer().root.glob("[!.]*/")) if holds_zine(each)]


def _new_root(name: str) -> Path:
    if "place" not in request.form:
        # A folder that has other things in it, such as the editor's home, is not to be littered.
        return previewer().root if _is_empty() else previewer().root / name
    place = pasted_path(request.form["place"])
    if around := zine_around(place):
        raise at_fault("place", f"{around} holds a zine already. Choose a place outside it.")
    return place / name


@screen.get("/start")
def show() -> Response | str:
    if place := request.args.get("place"):
        return render_template("start.html", place=place, zines=[], papers=list(PAPERS))
    if previewer().is_open:
        return redirect(url_for("deadline.show"))
    return render_template(
        "start.html", place="", is_empty=_is_empty(), zines=_zines_within(), papers=list(PAPERS)
    )


@screen.post("/start/again")
def reopen() -> Response:
    if previewer().is_open:
        return answer(Done(), go=url_for("deadline.show"))
    name = request.form["zine"]
    root = previewer().root / (name if name in _zines_within() else abort(404))
    return answer(Done(), go=desks().open(root))


@screen.post("/start")
def begin() -> Response:
    if previewer().is_open and "place" not in request.form:
        return answer(Done(), go=url_for("deadline.show"))
    sample, settings = ticked("sample"), dict[Keys, object]()
    if not sample:
        settings = {(key,): needed(key) for key in _ASKED}
        email = typed("email")
        settings |= {
            ("email",): email,
            ("address",): typed("address") if email else needed("address"),
        }
        settings |= {("editors",): [needed("editors")], ("prices",): {ELSEWHERE: needed("prices")}}
    number = whole_number("number")
    root = _new_root("sample-zine" if sample else portable(slug(typed("title"))[:50]) or "my-zine")
    if holds_zine(root):
        found = Done(f"There was already a zine in {root}. Here it is.")
        return answer(found, go=desks().open(root))
    said = list(start_zine(root, sample, 1 if number is None else number, settings).said)
    if ticked("launcher"):
        said.append(f"Next time, double-click “{write_launcher(root).stem}” there.")
    return answer(Done(*said), go=desks().open(root))
