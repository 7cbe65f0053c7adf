"""The Post screen: filing letters, deciding about those that wait, and the press sheet."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from werkzeug import Response
from werkzeug.datastructures import FileStorage

from zine.actions import post
from zine.actions.filing import file_letters
from zine.actions.issues import issue_in_hand
from zine.actions.outcome import Done, argument
from zine.desk import letter_view
from zine.desk.context import findings, locked, zine
from zine.desk.forms import answer, at_fault, needed, passage, stale, stamp, ticked, typed
from zine.desk.letter_view import LetterView, enclosures, letter_url
from zine.desk.screens.games import reader_choices
from zine.letters.message import Message, messages_in
from zine.letters.passages import Kind
from zine.play.game import Game
from zine.play.letters import Letter
from zine.postroom.decisions import Deciding, Destination
from zine.postroom.finding import letter_page
from zine.postroom.inbox import LetterState, inbox, shown
from zine.postroom.offers import OfferKind, offers
from zine.postroom.post_room import PostRoom
from zine.postroom.press_sheet import SheetItem, press_sheets
from zine.postroom.senders import Senders
from zine.source.english import plural
from zine.source.mistakes import Findings, Mistake, Refusal

screen = Blueprint("postroom", __name__, url_prefix="/postroom")

_LATEST = 30
WITHDRAWN = "Withdrawn. It stays on file, but will not be printed."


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


def _destinations(room: PostRoom, letter: Letter) -> list[Game]:
    """Of the finished games, only its own and those that the last issue ended."""
    folder, own = room.folder, {each.game for each in letter.passages}
    last = folder.published_names()[-1:]
    ended = (e for e in room.finished if e in own or folder.printed_games.get(e) in last)
    return sorted([*room.games(findings()), *map(room.game, ended)], key=lambda game: game.name)


@screen.get("")
def show() -> Response | str:
    room = PostRoom(zine())
    letters = inbox(room, findings(), _LATEST)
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
        games=_destinations(room, letter),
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
    letters, wanted = inbox(room, findings()), typed("q")
    page = letter_page(room, wanted, request.args.get("page", 1, type=int))
    return _page("postroom_all.html", room, letters, page=page, wanted=wanted)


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
    room = PostRoom(locked())
    arrivals = file_letters(room, messages, sender, None, findings())
    new = sum(each.is_new for each in arrivals)
    said = [f"Filed {plural(new, 'letter')}."] if new else []
    if old := len(arrivals) - new:
        said.append(f"On file already: {plural(old, 'letter')}.")
    waiting = [each.letter for each in inbox(room, Findings()) if each.waiting]
    said.append(f"Waiting for you: {len(waiting)}." if waiting else "Nothing waits.")
    wanted = [arrivals[0].letter] if len(arrivals) == 1 else waiting
    return answer(Done(" ".join(said)), go=letter_url(wanted[0]) if wanted else url_for(".show"))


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


def _locked_letter() -> Deciding:
    return post.open_letter(locked(), needed("letter"), findings())


def _passage_index(letter: LetterState) -> int:
    for index, each in enumerate(letter.passages):
        if str(each.start) == typed("start"):
            return index
    raise stale()


def _needs_seen(digest: str) -> None:
    if typed("seen") != digest:
        raise stale()


def _decided(
    before: LetterState, deciding: Deciding, said: str, *links: tuple[str, str]
) -> Response:
    """Goes on to the next letter once nothing in this one waits."""
    room, letter, go = deciding.room, deciding.letter, None
    corrections = list(_corrections(room, before.letter, letter))
    if before.waiting and not (deciding.shown.waiting or corrections):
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
    ids = [each.letter.id for each in letters]
    # Once it is settled, it is no longer among them.
    later = (at for at, each in enumerate(ids) if each.isdecimal() and int(each) > int(letter.id))
    here = ids.index(letter.id) if letter.id in ids else next(later, 0)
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
    """For the message that tells of a decision. Its key goes on back through the earlier ones."""
    if not letter_view.last_undoable(room, letter):
        return None
    fields |= {"letter": letter.id, "seen": letter_view.decisions_stamp(letter)}
    return {"action": url_for(".undo"), "fields": fields, "key": "u"}


def _destination() -> Destination:
    return Destination(typed("game"), typed("seat"), typed("later") or typed("turn"))


def _with_words(place: post.Place) -> post.Place:
    if not (typed("span") or typed("words")):
        raise at_fault("words", "Select some of its words first, or type them here.")
    return place


_DECISIONS: dict[str, Callable[[post.Place], str]] = {
    "mark": lambda place: post.mark_passage(
        place, needed("kind"), _destination(), typed("colour"), typed("when")
    ),
    "rule": lambda place: post.rule_on_passage(place, needed("means"), _destination()),
    "dismiss": lambda place: post.dismiss_passages(place.deciding, [place.part()]),
    "split": lambda place: post.split_passage(_with_words(place)),
    "join": post.join_passage,
    "trim": lambda place: post.trim_press(_with_words(place)),
    "move": lambda place: post.move_passages(place, _destination()),
    "dismiss-letter": lambda at: post.dismiss_passages(at.deciding, at.deciding.shown.waiting),
    "seen": post.dismiss_talk,
    "sender": lambda place: post.name_writer(place.deciding, needed("sender")),
}


@screen.post(f"/<any{tuple(_DECISIONS)}:act>")
def decide(act: str) -> Response:
    """On the form's passage, or else its whole letter, if that is still as it was shown."""
    deciding = _locked_letter()
    before, place = deciding.shown, post.Place(deciding)
    if "start" in request.form:
        _needs_seen(letter_view.passage_stamp(before, index := _passage_index(before)))
        selected = re.fullmatch(r"(\d{1,9})-(\d{1,9})", typed("span"))
        span = (int(selected[1]), int(selected[2])) if selected else None
        place = post.Place(deciding, str(index + 1), typed("words"), span)
    else:
        _needs_seen(letter_view.letter_stamp(before))
    return _decided(before, deciding, _DECISIONS[act](place))


@screen.post("/offer")
def offer() -> Response:
    deciding = _locked_letter()
    before = deciding.shown
    index = _passage_index(before)
    # Once taken it is offered no more, so a form that is sent twice books once.
    offered = offers(deciding.room, before, before.passages[index])
    keys = {letter_view.passage_stamp(before, index, offered[key]): key for key in offered}
    if not (key := keys.get(typed("seen"))):
        raise stale()
    value = passage("value") if offered[key].asks else None
    said = post.take_offer(post.Place(deciding, str(index + 1)), key, value)
    if offered[key].act not in (OfferKind.PAY, OfferKind.ADDRESS):
        return _decided(before, deciding, said)
    reader = url_for("readers.one", who=before.letter.envelope.sender)
    return _decided(before, deciding, said, ("The reader’s page", reader))


@screen.post("/undo")
def undo() -> Response:
    deciding = _locked_letter()
    letter = deciding.letter
    _needs_seen(letter_view.decisions_stamp(letter))
    done = Done(post.undo_decision(deciding))
    return answer(done) if ticked("stay") else answer(done, go=letter_url(letter))


def _item_stamp(item: SheetItem) -> str:
    return stamp(item.letter.id, item.passages, item.item.text)


@screen.post("/press/<any(print, withdraw):act>")
def decide_on_press(act: str) -> Response:
    sheets = press_sheets(PostRoom(locked()), Findings())
    items = {_item_stamp(each): each for sheet in sheets for each in sheet.items}
    if not (item := items.get(typed("seen"))):
        raise stale()
    deciding = post.open_letter(locked(), item.letter.id, findings())
    if act == "print":
        place = post.Place(deciding, str(deciding.shown.passages.index(item.passages[0]) + 1))
        said = post.mark_passage(place, Kind.PRESS, Destination(), None, None)
    else:
        post.dismiss_passages(deciding, item.passages)
        said = WITHDRAWN
    return answer(Done(said), undo=_undo_form(deciding.room, deciding.letter, stay="yes"))
