"""Backups, and accepting a loss. Nothing here needs the folder to be sound."""

from flask import Blueprint, abort, render_template
from werkzeug import Response

from zine.actions import repair
from zine.actions.backup import make_backup
from zine.actions.backup_choice import save_whole
from zine.desk.context import findings, zine
from zine.desk.forms import answer, confirm, has_upload, typed, upload
from zine.source.backup_health import health_of_backups
from zine.source.backups import every_backup, restorable_parts

screen = Blueprint("backups", __name__, url_prefix="/backups")


@screen.get("")
def show() -> str:
    kept = every_backup(zine().root)
    return render_template(
        "backups.html",
        kept=kept,
        health=health_of_backups(zine().root),
        parts=restorable_parts(zine().root, kept),
        part=typed("part"),
    )


@screen.post("")
def make() -> Response:
    return answer(make_backup(zine(), findings()))


def _picked() -> str | None:
    kept = {each.name: str(each) for each in every_backup(zine().root)}
    return (kept.get(typed("backup")) or abort(404)) if typed("backup") else None


@screen.post("/whole")
def save() -> Response:
    return answer(save_whole(zine(), _picked() or abort(404), None))


@screen.post("/restore")
def restore() -> Response:
    part = typed("part") or None
    if has_upload("file"):
        with upload("file") as path:
            return answer(repair.restore(zine(), part, str(path), confirm))
    return answer(repair.restore(zine(), part, _picked(), confirm))


@screen.post("/accept")
def accept() -> Response:
    return answer(repair.accept_differences(zine(), confirm))
