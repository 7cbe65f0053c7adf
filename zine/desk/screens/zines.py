"""The editor's zines: the list, opening one, and choosing a folder."""

import os
from pathlib import Path

from flask import Blueprint, render_template, request
from werkzeug import Response

from zine.actions.outcome import Done
from zine.desk import folder_chooser, zine_list
from zine.desk.context import desks
from zine.desk.forms import answer, at_fault, ticked
from zine.desk.user_folders import usual_place
from zine.source.filenames import yaml_file
from zine.source.mistakes import Findings, Mistake
from zine.source.zine_folders import holds_zine, zine_around

screen = Blueprint("zines", __name__)

LIST_PATH, TICKET_PATH = "zines", "zines/ticket"


@screen.get(f"/{LIST_PATH}")
def show() -> str:
    return render_template(
        "zines.html", zines=zine_list.listed_zines(), is_open=desks().is_open, place=usual_place()
    )


@screen.post(f"/{TICKET_PATH}")
def ticket() -> Response:
    """For a second run of the desk, which shows this one's list instead of its own."""
    path = desks().guard.ticket(f"{request.script_root}/{LIST_PATH}")
    return Response(path, mimetype="text/plain")


@screen.post("/zines/open")
def open_zine() -> Response:
    """A file or a folder within a zine stands for the zine."""
    place = folder_chooser.pasted_path(request.form["place"])
    if not os.access(place, os.F_OK):
        raise at_fault("place", f"There is no folder {place}. Is its drive plugged in?")
    if root := zine_around(place):
        return answer(Done(), go=desks().open(root))
    # A file with nearly that name gets a message of its own.
    yaml_file(place / "zine.yaml")
    raise at_fault("place", f"There is no zine in {place}: it has no file called zine.yaml.")


@screen.post("/zines/forget")
def forget() -> Response:
    zine_list.forget(root := Path(request.form["place"]))
    return answer(Done(f"{root} is off the list. Nothing was deleted."))


@screen.get("/zines/folders")
def folders() -> str:
    """With `new`, the folder is for a zine that is yet to be started."""
    findings, asked = Findings(), request.args.get("at")
    wanted = findings.attempt(lambda: folder_chooser.pasted_path(asked)) if asked else None
    here = folder_chooser.nearest_folder(wanted or usual_place())
    try:
        within, more = folder_chooser.subfolders(here)
    except OSError:
        within, more = [], 0
        findings.add(Mistake("This folder cannot be read. Choose another."))
    return render_template(
        "folders.html",
        here=here,
        is_zine=holds_zine(here),
        within=within,
        more=more,
        starts=folder_chooser.starting_points(),
        new="yes" if ticked("new") else None,
        mistakes=findings.mistakes,
    )
