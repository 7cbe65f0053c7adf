"""Backups, and accepting a loss. Nothing here needs the folder to be sound."""

from flask import Blueprint, abort, render_template
from werkzeug import Response

from zine.actions import repair
from zine.actions.backup import make_backup
from zine.desk.context import zine
from zine.desk.forms import answer, confirm, has_upload, typed, upload
from zine.source.backups import every_backup, restorable_parts

screen = Blueprint("backups", __name__, url_prefix="/backups")


@screen.get("")
def show() -> str:
    kept = every_backup(zine().root)
    return render_template(
        "backups.html", kept=kept, parts=restorable_parts(zine().root, kept), part=typed("part")
    )


@screen.post("")
def make() -> Response:
    return answer(make_backup(zine()))


@screen.post("/restore")
def restore() -> Response:
    part, kept = typed("part") or None, {each.name: str(each) for each in every_backup(zine().root)}
    if has_upload("file"):
        with upload("file") as path:
            return answer(repair.restore(zine(), part, str(path), confirm))
    backup = (kept.get(typed("backup")) or abort(404)) if typed("backup") else None
    return answer(repair.restore(zine(), part, backup, confirm))


@screen.post("/accept")
def accept() -> Response:
    return answer(repair.accept_differences(zine(), confirm))
