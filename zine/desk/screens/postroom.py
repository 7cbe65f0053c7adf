"""The Post screen: filing letters, deciding about those that wait, and the press sheet."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVarTuple

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from werkzeug import Response
from werkzeug.datastructures import FileStorage

from zine.actions import post
from zine.actions.issues import issue_in_hand
from zine.actions.outcome import Done, argument
from zine.desk import letter_view
from zine.desk.context import findings, locked, zine
from zine.desk.forms import answer, at_fault, needed, passage, stale, stamp, ticked, typed
from zine.desk.letter_view import LetterView, enclosures, letter_url
from zine.desk.screens.games import reader_choices
from zine.letters.message import Message, messages_in
from zine.letters.passages import Kind
from zine.play.letters import Letter
from zine.postroom.decisions import Destination
from zine.postroom.inbox import LetterState, inbox, shown
from zine.postroom.offers import OfferKind, offers
from zine.postroom.post_room import PostRoom
from zine.postroom.press_sheet import SheetItem, press_sheets
from zine.postroom.senders import Senders
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal

screen = Blueprint("postroom", __name__, url_prefix="/postroom")

_LATEST = 30

Ts = TypeVarTuple("Ts")


def _page(template: str, room: PostRoom, letters: list[LetterState], **more: Any) -> str:
    return render_template(
        template,
        post=room,
        waiting=[each for each in letters if each.waiting],
        readers=reader_choices(room.folder),
        issue=issue_in_hand(room.folder),
        mistakes=findings().mistakes,
        **more,
    )


@screen.get("")
def show() -> Response | str:
    room = PostRoom(zine())
    letters = inbox(room, findings())
    if not typed("letter"):
        if waiting := [each for each in letters if each.waiting]:
            return redirect(letter_url(waiting[0].letter))
        return _page("postroom_empty.html", room, letters, latest=letters[::-1][:_LATEST])
    letter = room.letter(typed("letter"))
    view = LetterView(room, shown(room, letter), request.args.get("at", type=int), ticked("whole"))
    return _page(
        "postroom_letter.html",
        room,
        letters,
        view=view,
        letter=letter,
        games=room.games(findings()),
        readings=view.readings(findings()),
        enclosures=enclosures(room, letter),
        suggestions=Senders(room).suggestions(letter) if view.is_unsigned else [],
        seen=letter_view.letter_stamp(view.shown),
        undoable=letter_view.last_undoable(room, letter),
        decisions_seen=letter_view.decisions_stamp(letter),
    )


@screen.get("/all")
def everything() -> str:
    room = PostRoom(zine())
    letters = inbox(room, findings())
    return _page("postroom_all.html", room, letters, latest=letters[::-1])


@screen.get("/press")
def press_sheet() -> str:
    room = PostRoom(zine())
    sheets, letters = press_sheets(room, findings()), inbox(room, findings())
    return _page("press_sheet.html", room, letters, sheets=sheets, item_stamp=_item_stamp)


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
        named = (Mistake(f"{name}: {m.message}", remedies=m.remedies) for m in refusal.mistakes)
        raise Refusal(*named) from None


def _file(messages: Sequence[Message], sender: str) -> Response:
    done = post.file_letters(zine(), messages, sender, None, findings())
    room, arrivals = done.result
    waiting = [each.letter for each in inbox(room, Findings()) if each.waiting]
    news = f"Waiting for you: {len(waiting)}." if waiting else "Nothing waits."
    wanted = [arrivals[0].letter] if len(arrivals) == 1 else waiting
    go = letter_url(wanted[0]) if wanted else url_for(".show")
    return answer(Done(" ".join((*done.said, news))), go=go)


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
    return _file(messages, "")


@screen.post("/paste")
def add_paste() -> Response:
    needed("text")
    with argument("text"):
        messages = _messages(passage("text").encode(), None)
    return _file(messages, typed("sender"))


def _letter_now(folder: Folder) -> tuple[PostRoom, LetterState]:
    room = PostRoom(folder)
    return room, shown(room, room.letter(needed("letter")))


def _passage_index(letter: LetterState) -> int:
    for index, each in enumerate(letter.passages):
        if str(each.start) == typed("start"):
            return index
    raise stale()


def _needs_seen(digest: str) -> None:
    if typed("seen") != digest:
        raise stale()


def _decide(
    action: Callable[[Folder, post.Place, *Ts, Findings], post.Decided], *arguments: *Ts
) -> Response:
    """On the form's passage, or else its whole letter, if that is still as it was shown."""
    with locked() as folder:
        _, before = _letter_now(folder)
        place = post.Place(before.letter.id)
        if "start" in request.form:
            _needs_seen(letter_view.passage_stamp(before, index := _passage_index(before)))
            selected = re.fullmatch(r"(\d{1,9})-(\d{1,9})", typed("span"))
            span = (int(selected[1]), int(selected[2])) if selected else None
            place = post.Place(before.letter.id, str(index + 1), typed("words"), span)
        else:
            _needs_seen(letter_view.letter_stamp(before))
        return _decided(before, action(folder, place, *arguments, findings()))


def _decided(before: LetterState, done: post.Decided, *links: tuple[str, str]) -> Response:
    """Goes on to the next letter once nothing in this one waits."""
    room, letter, said, go = done.result.room, done.result.letter, done.said[0], None
    corrections = list(_corrections(room, before.letter, letter))
    if before.waiting and not (done.result.shown.waiting or corrections):
        said, go = f"{room.writer_name(letter)}: {said}", _next_url(room, letter)
    elif letter.id != before.letter.id:
        go = letter_url(letter)
    # To name the writer is no decision, and an earlier one is not what was just done.
    is_decided = len(letter.decisions) > len(before.letter.decisions)
    undo = _undo_form(room, letter) if is_decided else None
    back = [("Back to the letter", letter_url(letter))] if go and not undo else []
    return answer(Done(said), go=go, undo=undo, links=[*links, *corrections, *back])


def _next_url(room: PostRoom, letter: Letter) -> str:
    letters = inbox(room, Findings())
    here = [each.letter.id for each in letters].index(letter.id)
    waiting = [each for each in (*letters[here:], *letters[:here]) if each.waiting]
    return letter_url(waiting[0].letter) if waiting else url_for(".show")


def _corrections(room: PostRoom, before: Letter, after: Letter) -> Iterator[tuple[str, str]]:
    """Links to the sealed turns whose orders or votes are no longer as they were."""
    changed = set(before.passages) ^ set(after.passages)
    turns = {(p.game, p.turn) for p in changed if p.kind in (Kind.ORDERS, Kind.VOTE)}
    for name, turn in sorted(each for each in turns if each[0] in room.game_names):
        game = room.game(name)
        if url := letter_view.correcting_url(game, turn):
            yield f"Correct the turn in {game.title}", url


def _undo_form(room: PostRoom, letter: Letter, **fields: str) -> dict[str, Any] | None:
    """For the message that tells of a decision."""
    if not letter_view.last_undoable(room, letter):
        return None
    fields |= {"letter": letter.id, "seen": letter_view.decisions_stamp(letter)}
    return {"action": url_for(".undo"), "fields": fields}


def _destination() -> Destination:
    return Destination(typed("game"), typed("seat"), typed("later") or typed("turn"))


def _needs_words() -> None:
    if not (typed("span") or typed("words")):
        raise at_fault("words", "Select some of its words first, or type them here.")


@screen.post("/offer")
def offer() -> Response:
    with locked() as folder:
        room, before = _letter_now(folder)
        index = _passage_index(before)
        # Once taken it is offered no more, so a form that is sent twice books once.
        offered = offers(room, before, before.passages[index])
        keys = {letter_view.passage_stamp(before, index, offered[key]): key for key in offered}
        if not (key := keys.get(typed("seen"))):
            raise stale()
        place = post.Place(before.letter.id, str(index + 1))
        value = passage("value") if offered[key].asks else None
        done = post.take_offer(folder, place, key, value, findings())
        if offered[key].act not in (OfferKind.PAY, OfferKind.ADDRESS):
            return _decided(before, done)
        reader = url_for("readers.one", who=before.letter.envelope.sender)
        return _decided(before, done, ("The reader’s page", reader))


@screen.post("/mark")
def mark() -> Response:
    kind, colour, when = needed("kind"), typed("colour"), typed("when")
    return _decide(post.mark_passage, kind, _destination(), colour, when)


@screen.post("/rule")
def rule() -> Response:
    return _decide(post.rule_on_passage, needed("means"), _destination())


@screen.post("/dismiss")
def dismiss() -> Response:
    return _decide(post.dismiss_passage)


@screen.post("/split")
def split() -> Response:
    _needs_words()
    return _decide(post.split_passage)


@screen.post("/join")
def join() -> Response:
    return _decide(post.join_passages)


@screen.post("/trim")
def trim() -> Response:
    _needs_words()
    return _decide(post.trim_press, "", "")


@screen.post("/move")
def move() -> Response:
    return _decide(post.move_passages, _destination())


@screen.post("/dismiss-letter")
def dismiss_letter() -> Response:
    return _decide(post.dismiss_letter)


@screen.post("/seen")
def see_talk() -> Response:
    return _decide(post.dismiss_talk)


@screen.post("/sender")
def name_sender() -> Response:
    return _decide(post.name_writer, needed("sender"))


@screen.post("/undo")
def undo() -> Response:
    with locked() as folder:
        letter = PostRoom(folder).letter(needed("letter"))
        _needs_seen(letter_view.decisions_stamp(letter))
        done = post.undo_decision(folder, post.Place(letter.id), findings())
    return answer(done) if ticked("stay") else answer(done, go=letter_url(letter))


def _item_stamp(item: SheetItem) -> str:
    return stamp(item.letter.id, item.passages, item.item.text)


@screen.post("/press/<any(print, withdraw):act>")
def decide_on_press(act: str) -> Response:
    with locked() as folder:
        sheets = press_sheets(PostRoom(folder), Findings())
        items = {_item_stamp(each): each for sheet in sheets for each in sheet.items}
        if not (item := items.get(typed("seen"))):
            raise stale()
        action = post.print_press if act == "print" else post.withdraw_press
        done = action(folder, item.letter.id, item.passages, findings())
        return answer(done, undo=_undo_form(done.result.room, done.result.letter, stay="yes"))
