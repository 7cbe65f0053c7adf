"""What the editor decides of a letter, on the Post screen."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from flask import Blueprint, url_for
from werkzeug import Response

from zine.actions.offers import take_offer
from zine.desk.context import findings, locked
from zine.desk.forms import at_fault, done, field, needed, stale, ticked, typed
from zine.desk.forms import passage as typed_text
from zine.desk.letter_view import (
    correcting_url,
    decisions_stamp,
    last_undoable,
    letter_stamp,
    letter_url,
    passage_stamp,
)
from zine.letters.passages import Kind, Passage
from zine.play.files import COLOURS
from zine.play.letters import Letter
from zine.postroom.decisions import Deciding, Destination
from zine.postroom.filing import Filing
from zine.postroom.inbox import inbox
from zine.postroom.offers import Act, offers
from zine.postroom.post_room import PostRoom
from zine.source.mistakes import Findings
from zine.source.schema import choose

screen = Blueprint("decisions", __name__, url_prefix="/postroom")


def _needs_seen(digest: str) -> None:
    if typed("seen") != digest:
        raise stale()


class _Form:
    """A form about one letter, checked against the letter as it now stands."""

    def __init__(self, room: PostRoom) -> None:
        self.room = room
        self.deciding = Deciding(room, room.letter(needed("letter")), findings())
        self.before = self.deciding.shown

    def index(self) -> int:
        for index, each in enumerate(self.before.passages):
            if str(each.start) == typed("start"):
                return index
        raise stale()

    def passage(self) -> Passage:
        _needs_seen(passage_stamp(self.before, index := self.index()))
        return self.before.passages[index]

    def words(self) -> Passage:
        """Those that were selected or typed, or else the whole passage."""
        passage = self.passage()
        with field("words"):
            if span := re.fullmatch(r"(\d{1,9})-(\d{1,9})", typed("span")):
                return self.deciding.part((int(span[1]), int(span[2])))
            return self.deciding.words_in(passage, typed("words")) if typed("words") else passage

    def answer(self, said: str, links: list[tuple[str, str]] | None = None) -> Response:
        """Goes on to the next letter once nothing in this one waits."""
        letter, more = self.deciding.letter, dict[str, Any]()
        corrections = list(self._corrections())
        if self.before.waiting and not (self.deciding.shown.waiting or corrections):
            more["go"] = self._next_url()
            said = f"{self.room.writer_name(letter)}: {said}"
        elif letter.id != self.before.letter.id:
            more["go"] = letter_url(letter)
        # To name the writer is no decision, and an earlier one is not what was just done.
        is_decided = len(letter.decisions) > len(self.before.letter.decisions)
        undo = undo_form(self.room, letter) if is_decided else None
        links = [*(links or ()), *corrections]
        if "go" in more and not undo:
            links.append(("Back to the letter", letter_url(letter)))
        return done(said, undo=undo, links=links, **more)

    def _next_url(self) -> str:
        letters = inbox(self.room, Findings())
        here = [each.letter.id for each in letters].index(self.deciding.letter.id)
        waiting = [each for each in (*letters[here:], *letters[:here]) if each.waiting]
        return letter_url(waiting[0].letter) if waiting else url_for("postroom.show")

    def _corrections(self) -> Iterator[tuple[str, str]]:
        """Links to the sealed turns whose orders or votes are no longer as they were."""
        changed = set(self.before.letter.passages) ^ set(self.deciding.letter.passages)
        turns = {(p.game, p.turn) for p in changed if p.kind in (Kind.ORDERS, Kind.VOTE)}
        for name, turn in sorted(each for each in turns if each[0] in self.room.game_names):
            game = self.room.game(name)
            if url := correcting_url(game, turn):
                yield f"Correct the turn in {game.title}", url


def undo_form(room: PostRoom, letter: Letter, **fields: str) -> dict[str, Any] | None:
    """For the message that tells of a decision."""
    if not last_undoable(room, letter):
        return None
    fields |= {"letter": letter.id, "seen": decisions_stamp(letter)}
    return {"action": url_for("decisions.undo"), "fields": fields}


@contextmanager
def _form() -> Iterator[_Form]:
    with locked() as folder:
        yield _Form(PostRoom(folder))


@contextmanager
def _whole_letter() -> Iterator[_Form]:
    with _form() as form:
        _needs_seen(letter_stamp(form.before))
        yield form


def _destination() -> Destination:
    return Destination(typed("game"), typed("seat"), typed("later") or typed("turn"))


def _needs_words() -> None:
    if not (typed("span") or typed("words")):
        raise at_fault("words", "Select some of its words first, or type them here.")


@screen.post("/offer")
def offer() -> Response:
    with _form() as form:
        passage = form.before.passages[index := form.index()]
        offered = offers(form.room, form.before, passage).values()
        # Once taken it is offered no more, so a form that is sent twice books once.
        chosen = {passage_stamp(form.before, index, each): each for each in offered}.get(
            typed("seen")
        )
        if chosen is None:
            raise stale()
        if chosen.asks:
            chosen = chosen._replace(value=typed_text("value"))
        with field("value"):
            said = take_offer(form.deciding, passage, chosen)
        reader = url_for("readers.one", who=form.before.letter.envelope.sender)
        is_for_reader = chosen.act in (Act.PAY, Act.ADDRESS)
        return form.answer(said, [("The reader’s page", reader)] if is_for_reader else None)


@screen.post("/mark")
def mark() -> Response:
    with field("kind"):
        kind = Kind(choose(needed("kind"), list(Kind), "a kind of passage"))
    with field("colour"):
        colour = typed("colour") and choose(typed("colour"), COLOURS[1:], "a colour of press")
    with _form() as form:
        said = form.deciding.mark(form.words(), kind, _destination(), colour, typed("when"))
        return form.answer(said)


@screen.post("/rule")
def rule() -> Response:
    with _form() as form:
        words = form.words()
        with field("means"):
            return form.answer(form.deciding.rule(words, needed("means"), _destination()))


@screen.post("/dismiss")
def dismiss() -> Response:
    with _form() as form:
        return form.answer(form.deciding.dismiss([form.words()]))


@screen.post("/split")
def split() -> Response:
    _needs_words()
    with _form() as form, field("words"):
        return form.answer(form.deciding.split(form.passage(), form.words().start))


@screen.post("/join")
def join() -> Response:
    with _form() as form:
        return form.answer(form.deciding.join(form.passage()))


@screen.post("/trim")
def trim() -> Response:
    _needs_words()
    with _form() as form, field("words"):
        return form.answer(form.deciding.trim(form.passage(), form.words()))


@screen.post("/move")
def move() -> Response:
    with _form() as form:
        return form.answer(form.deciding.move([form.words()], _destination()))


@screen.post("/move-letter")
def move_letter() -> Response:
    with _whole_letter() as form:
        return form.answer(form.deciding.move(form.deciding.for_turns(), _destination()))


@screen.post("/dismiss-letter")
def dismiss_letter() -> Response:
    with _whole_letter() as form:
        return form.answer(form.deciding.dismiss(form.before.waiting))


@screen.post("/seen")
def see_talk() -> Response:
    with _whole_letter() as form:
        form.deciding.see_talk()
        return form.answer("The talk is marked as seen.")


@screen.post("/sender")
def name_sender() -> Response:
    with _whole_letter() as form, field("sender"):
        filing = Filing(form.room, datetime.now(), findings())
        form.deciding.letter = letter = filing.name_sender(form.before.letter, needed("sender"))
        return form.answer(
            f"The writer is named. The letter has {form.room.summary(letter.passages)}."
        )


@screen.post("/undo")
def undo() -> Response:
    with _form() as form:
        _needs_seen(decisions_stamp(form.before.letter))
        said = form.deciding.undo()
    return done(said) if ticked("stay") else done(said, go=letter_url(form.deciding.letter))
