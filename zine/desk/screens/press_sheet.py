"""The press sheet: all that the issue will print of the players' words, and what it will not."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, render_template
from werkzeug import Response

from zine.desk.context import findings, locked, zine
from zine.desk.forms import done, stale, stamp, typed
from zine.desk.previews import issue_in_hand
from zine.desk.screens.decisions import undo_form
from zine.desk.screens.games import reader_choices
from zine.letters.passages import Kind
from zine.postroom.decisions import Deciding
from zine.postroom.inbox import inbox
from zine.postroom.post_room import PostRoom
from zine.postroom.press_sheet import SheetItem, press_sheets
from zine.source.mistakes import Findings

screen = Blueprint("press_sheet", __name__, url_prefix="/postroom/press")


def _stamp(item: SheetItem) -> str:
    return stamp(item.letter.id, item.passages, item.item.text)


@screen.get("")
def show() -> str:
    room = PostRoom(zine())
    return render_template(
        "press_sheet.html",
        post=room,
        sheets=press_sheets(room, findings()),
        item_stamp=_stamp,
        waiting=[each for each in inbox(room, findings()) if each.waiting],
        readers=reader_choices(room.folder),
        issue=issue_in_hand(room.folder),
        mistakes=findings().mistakes,
    )


@contextmanager
def _deciding() -> Iterator[tuple[Deciding, SheetItem]]:
    with locked() as folder:
        room = PostRoom(folder)
        items = (each for sheet in press_sheets(room, Findings()) for each in sheet.items)
        item = next((each for each in items if _stamp(each) == typed("seen")), None)
        if item is None:
            raise stale()
        yield Deciding(room, item.letter, findings()), item


def _done(deciding: Deciding, said: str) -> Response:
    return done(said, undo=undo_form(deciding.room, deciding.letter, stay="yes"))


@screen.post("/withdraw")
def withdraw() -> Response:
    with _deciding() as (deciding, item):
        deciding.dismiss(item.passages)
        return _done(deciding, "Withdrawn. It stays on file, but will not be printed.")


@screen.post("/print")
def print_item() -> Response:
    with _deciding() as (deciding, item):
        return _done(deciding, deciding.mark(item.passages[0], Kind.PRESS))
