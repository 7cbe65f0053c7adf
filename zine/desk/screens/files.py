"""One of the zine's text files, as it is typed."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path

from flask import Blueprint, abort, render_template, request
from werkzeug import Response

from zine.actions.files import save_text
from zine.actions.outcome import Question
from zine.desk.context import check_folder, editable, findings, locked, previewer
from zine.desk.forms import answer, confirm, stamp, typed
from zine.source.text import LIMIT_MB, read_text, tidy_text

screen = Blueprint("files", __name__, url_prefix="/files/<path:name>")


@dataclass(frozen=True)
class Opened:
    name: str
    text: str


@dataclass(frozen=True)
class _Conflict(Question):
    # The lines of a diff.
    changes: Sequence[str] = ()


def _path(name: str) -> Path:
    try:
        return previewer().root / (editable(previewer().root / name) or abort(404))
    except (ValueError, RuntimeError):  # A name that no file can have, or a link to itself.
        abort(404)


def opened(name: str) -> Opened:
    """A file that the contents name may be still unwritten."""
    path = _path(name)
    return Opened(editable(path), read_text(path) if path.exists() else "")


@screen.get("")
def show(name: str) -> str:
    if not _path(name).is_file():
        abort(404)
    check_folder()
    return render_template("file.html", text=opened(name), found=findings())


@screen.post("")
def save(name: str) -> Response:
    path, text = _path(name), tidy_text(request.form["text"])
    if len(text.encode()) > LIMIT_MB * 2**20:
        abort(413)
    folder = locked()
    there = opened(name).text
    if differs := typed("seen") != stamp(there) and there != text:
        changes = list(unified_diff(there.splitlines(), text.splitlines(), lineterm="", n=1))
        lines = [
            f"{path.name} was changed elsewhere while you were typing, so nothing was saved.",
            "You can go back and work those changes in. Or save yours, and the other version "
            "is kept among the backups.",
        ]
        button = "Save mine, and keep the other"
        confirm(_Conflict("Two versions", button, lines, basis=there, changes=changes[2:]))
    saved = save_text(folder, editable(path), text, keep_old=differs)
    return answer(saved, seen=stamp(text), quiet=not differs)
