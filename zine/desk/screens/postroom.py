"""The Post screen: filing letters, and reading those that wait."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from werkzeug import Response
from werkzeug.datastructures import FileStorage

from zine.desk import letter_view
from zine.desk.context import findings, locked, zine
from zine.desk.enclosures import enclosures
from zine.desk.forms import at_fault, done, field, needed, passage, ticked, typed
from zine.desk.letter_view import LetterView, letter_url
from zine.desk.previews import issue_in_hand
from zine.desk.screens.games import reader_choices
from zine.letters.message import Message, messages_in
from zine.postroom.filing import Filing, Given
from zine.postroom.inbox import inbox, shown
from zine.postroom.post_room import PostRoom
from zine.postroom.senders import Senders
from zine.source.english import plural
from zine.source.mistakes import Findings, Mistake, Refusal

screen = Blueprint("postroom", __name__, url_prefix="/postroom")

_LATEST = 30


@screen.get("")
def show() -> Response | str:
    room = PostRoom(zine())
    letters = inbox(room, findings())
    waiting = [each for each in letters if each.waiting]
    if waiting and not typed("letter"):
        return redirect(letter_url(waiting[0].letter))
    common = {"post": room, "waiting": waiting, "readers": reader_choices(room.folder)}
    if not typed("letter"):
        return render_template(
            "postroom_empty.html",
            letters=letters[::-1][:_LATEST],
            issue=issue_in_hand(room.folder),
            mistakes=findings().mistakes,
            **common,
        )
    letter = room.letter(typed("letter"))
    at = request.args.get("at", type=int)
    view = LetterView(room, shown(room, letter), at, ticked("whole"))
    return render_template(
        "postroom_letter.html",
        view=view,
        letter=letter,
        games=room.games(findings()),
        readings=view.readings(findings()),
        enclosures=enclosures(room, letter),
        suggestions=Senders(room).suggestions(letter) if view.is_unsigned else [],
        seen=letter_view.letter_stamp(view.shown),
        undoable=letter_view.last_undoable(room, letter),
        decisions_seen=letter_view.decisions_stamp(letter),
        mistakes=findings().mistakes,
        **common,
    )


@screen.get("/all")
def everything() -> str:
    room = PostRoom(zine())
    letters = inbox(room, findings())
    return render_template(
        "postroom_all.html",
        post=room,
        letters=letters[::-1],
        waiting=[each for each in letters if each.waiting],
        readers=reader_choices(room.folder),
        mistakes=findings().mistakes,
    )


@screen.get("/enclosure")
def enclosure() -> Response:
    room = PostRoom(zine())
    by_name = {each.name: each for each in enclosures(room, room.letter(needed("letter")))}
    file = by_name.get(request.args.get("name", "")) or abort(404)
    kind = file.picture_type if ticked("inline") else ""
    return send_file(file.path, kind or "application/octet-stream", as_attachment=not kind)


def _messages(data: bytes, path: Path | None) -> list[Message]:
    found = [each for each in messages_in(data, path) if each.text or each.address]
    if not found:
        raise Refusal.of("There is no text in it.")
    return found


def _uploaded(file: FileStorage) -> list[Message]:
    """The file's name is only ever shown."""
    name = (file.filename or "").replace("\\", "/").rpartition("/")[2]
    try:
        return _messages(file.read(), Path(name))
    except Refusal as refusal:
        raise Refusal(*(Mistake(f"{name}: {each.message}") for each in refusal.mistakes)) from None


def _file(messages: Sequence[Message], given: Given) -> Response:
    with locked() as folder:
        room = PostRoom(folder)
        arrivals = Filing(room, datetime.now(), findings()).add(messages, given)
        waiting = [each.letter for each in inbox(room, Findings()) if each.waiting]
    new = {each.letter.id for each in arrivals if each.is_new}
    said = [f"Filed {plural(len(new), 'letter')}."] if new else []
    if old := len(arrivals) - len(new):
        said.append(f"On file already: {plural(old, 'letter')}.")
    said.append(f"Waiting for you: {len(waiting)}." if waiting else "Nothing waits.")
    if len(arrivals) == 1:
        return done(" ".join(said), go=letter_url(arrivals[0].letter))
    return done(" ".join(said), go=letter_url(waiting[0]) if waiting else url_for(".show"))


@screen.post("/files")
def add_files() -> Response:
    files = [each for each in request.files.getlist("files") if each]
    if not files:
        raise at_fault("files", "Choose some files.")
    unread, messages = Findings(), list[Message]()
    for file in files:
        with unread.collect():
            messages += _uploaded(file)
    if not messages:
        raise Refusal(*(replace(each, key="files") for each in unread.mistakes))
    findings().warn(*unread.mistakes)
    return _file(messages, Given())


@screen.post("/paste")
def add_paste() -> Response:
    needed("text")
    with field("text"):
        messages = _messages(passage("text").encode(), None)
    return _file(messages, Given(typed("sender")))
