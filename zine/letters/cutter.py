"""Cuts a letter into passages. Whatever its structure leaves open is `unclear`."""

from typing import NamedTuple

from zine.letters import cues
from zine.letters.courtesy import greeted_reader, is_to_an_ally, mark_courtesy
from zine.letters.headings import label_of
from zine.letters.orders import mark_orders
from zine.letters.passages import Kind, Passage
from zine.letters.pieces import Draft, Piece
from zine.letters.press import mark_press
from zine.letters.press_doubts import doubt_anonymity, doubt_lone_datelines
from zine.letters.quoting import ATTACHMENT_LINE, quoted_spans, struck_spans
from zine.letters.routing import WHICH_GAME, Router
from zine.letters.seat_text import SeatText
from zine.letters.unread import doubt_unopened, doubt_unread
from zine.letters.votes import mark_votes
from zine.letters.writer import Seat, Writer

# The rules read so many characters of a letter: its orders first, and then its two ends.
_MOST_READ = 12_000
_MOST_STRUCK = 500
# As in `That is it for this turn.`
_MOST_IDLE_WORDS = 6


class Filed(NamedTuple):
    """What is known of a letter besides its text."""

    subject: str = ""
    # Another reader, to whom it was sent.
    addressee: str = ""
    # If it was filed as press: its colour, and any condition.
    colour: str | None = None
    when: str = ""


def cut(text: str, writer: Writer, filed: Filed) -> list[Passage]:
    draft = _structured(text, writer, filed)
    _set_aside_for_the_column(draft)
    _set_aside_excess(draft)
    router = Router(draft, writer, filed.subject)
    router.route_orders()
    for seat in writer.seats:
        mark_orders(SeatText(draft, writer, seat))
    _mark_the_rest(draft, writer)
    doubt_lone_datelines(draft, filed.subject)
    router.route_press_and_votes()
    doubt_unread(draft, writer)
    doubt_unopened(draft, writer, router.usual, filed.subject)
    return _finished(draft, writer, filed)


def cut_typed(text: str, writer: Writer, filed: Filed) -> list[Passage]:
    """For text typed under a seat in a turn's file: all is its orders that is nothing else."""
    draft = _structured(text, writer, filed)
    for piece in draft.pieces:
        piece.kind, piece.seat = piece.kind or Kind.ORDERS, writer.given
        if piece.matter is Kind.VOTE and not (writer.given and writer.given.has_proposal):
            piece.kind, piece.maybe, piece.why = Kind.TALK, None, ""
    return _finished(draft, writer, filed)


def _structured(text: str, writer: Writer, filed: Filed) -> Draft:
    draft = Draft(text)
    for start, end in quoted_spans(text):
        for piece in draft.within(start, end):
            if start < piece.start + len(piece.words):
                piece.kind = Kind.QUOTED
    for line in draft.lines():
        if line[0].words.startswith("[Attachment") and line[0].kind is None:
            found = ATTACHMENT_LINE.fullmatch(draft.words(line).strip())
            for piece in line if found else ():
                piece.kind = Kind.TALK if found and found["unread"] else Kind.COURTESY
    mark_courtesy(draft, writer, is_press=filed.colour is not None)
    for start, end in struck_spans(text)[:_MOST_STRUCK]:
        if all(piece.kind is None for piece in draft.within(start, end)):
            draft.split(end)
            draft.split(start)
            for piece in draft.within(start, end):
                piece.kind, piece.is_struck = Kind.QUOTED, True
    mark_press(draft, writer, filed.colour, filed.when)
    mark_votes(draft, writer)
    return draft


def _finished(draft: Draft, writer: Writer, filed: Filed) -> list[Passage]:
    doubt_anonymity(draft, writer, filed.subject)
    start, name = greeted_reader(draft, writer) or (0, "")
    start, name = (0, filed.addressee) if filed.addressee else (start, name)
    if not name and writer.other_readers and is_to_an_ally(draft, writer):
        name = "another player"
    for piece in draft.pieces if name else ():
        if piece.start >= start and piece.kind in (Kind.ORDERS, Kind.PRESS, Kind.VOTE):
            piece.doubt(piece.kind, f"It seems to be written to {name}, and not to you.")
    return draft.passages()


def _set_aside_for_the_column(draft: Draft) -> None:
    """A letter for the column may quote any order at all."""
    paragraphs = {
        piece.paragraph: piece.start
        for piece in draft.pieces
        if piece.kind is None and cues.LETTER_COLUMN.search(label_of(piece.words))
    }
    for piece in draft.pieces:
        if piece.kind is None and piece.start >= paragraphs.get(piece.paragraph, piece.end):
            piece.kind = Kind.TALK


def _set_aside_excess(draft: Draft) -> None:
    uncut, size = [piece for piece in draft.pieces if piece.kind is None], len(draft.text)
    if sum(len(piece.words) for piece in uncut) <= _MOST_READ:
        return
    shaped = {piece for piece in uncut if cues.ORDER_SHAPE.search(piece.words, 0, 40)}
    uncut.sort(key=lambda piece: (piece not in shaped, min(piece.start, size - piece.end)))
    left = _MOST_READ
    for piece in uncut:
        left -= len(piece.words)
        if left < 0 and piece in shaped:
            piece.doubt(Kind.ORDERS, "The letter is too long to read in full.")
        elif left < 0:
            # As one paragraph, it makes one passage and not thousands.
            piece.kind, piece.paragraph = Kind.TALK, -1


def _mark_the_rest(draft: Draft, writer: Writer) -> None:
    """What no game has claimed; and headings over nothing, which may say more than they seem to."""
    for piece in draft.pieces:
        if piece.kind is None:
            seat = next((s for s in writer.seats if _may_order(s, piece)), None)
            piece.kind = Kind.COURTESY if piece.is_heading else Kind.TALK
            if seat:
                piece.seat = seat
                piece.doubt(Kind.ORDERS, WHICH_GAME)
    matters = (Kind.ORDERS, Kind.PRESS, Kind.VOTE)
    end = max((piece.end for piece in draft.pieces if piece.matter in matters), default=0)
    for piece in draft.pieces:
        is_sentence = len(piece.words.split()) > _MOST_IDLE_WORDS and ":" not in piece.words
        if piece.is_heading and piece.start >= end and (is_sentence or not end):
            piece.kind = Kind.TALK


def _may_order(seat: Seat, piece: Piece) -> bool:
    reading = seat.read(piece.words)
    return not seat.is_hand_run and bool(reading.orders or reading.queries)
