"""Doubts the words in which no order was read, where they may stand for one."""

import re
from itertools import pairwise

from zine.letters import cues
from zine.letters.passages import Kind
from zine.letters.pieces import Draft, Piece
from zine.letters.quoting import ONLY_QUOTED, after_marks
from zine.letters.revisions import may_be_about_separation
from zine.letters.writer import Seat, Writer

# In a very long letter, places are looked for only in so many sentences at each end.
_MOST_SENTENCES = 200


def doubt_unread(draft: Draft, writer: Writer) -> None:
    """Talk that may be the order that a letter lacks, or a change to a set on file."""
    talk = [piece for piece in draft.pieces if piece.kind is Kind.TALK and not piece.turn]
    talk = talk[:_MOST_SENTENCES] + talk[_MOST_SENTENCES:][-_MOST_SENTENCES:]
    for piece in talk:
        if piece.seat and may_be_about_separation(piece.words) and "?" not in piece.words:
            piece.doubt(Kind.ORDERS, "It may ask for the seasons to be separated.")
    for seat in (each for each in writer.seats if not each.is_hand_run):
        own = [p for p in draft.pieces if p.kind is Kind.ORDERS and p.seat is seat and not p.turn]
        reading = seat.read(draft.words(own))
        if not (reading.unordered or (seat.has_set_on_file and not reading.orders)):
            continue
        # A unit whose order is in doubt already accounts for the gap.
        is_explained = reading.queries or any(
            piece.maybe is Kind.ORDERS and piece.seat is seat for piece in draft.pieces
        )
        is_short = reading.orders and not (seat.has_set_on_file or is_explained)
        paragraphs = {piece.paragraph for piece in own} if is_short else set()
        homes = frozenset[str]().union(*map(seat.places, reading.unordered))
        why = "It may be meant for a unit that has no order."
        for piece in (each for each in talk if each.kind is Kind.TALK):
            words = piece.words[:600]
            is_near = piece.seat in (seat, None) or seat in writer.seats_named(words)
            places = seat.places(words)
            if (places & homes and (is_near or cues.ACTION.search(words))) or (
                is_near and _may_be_orders(words, seat, bool(places), piece.paragraph in paragraphs)
            ):
                piece.seat = seat
                changes = "It may change the orders on file."
                piece.doubt(Kind.ORDERS, changes if seat.has_set_on_file else why)
    for first, rest in pairwise(draft.pieces):
        is_broken = first.words[-1:].islower() and rest.words[:1].islower() and rest.opens_line
        is_broken = is_broken and rest.kind is Kind.TALK and rest.paragraph == first.paragraph
        if is_broken and first.maybe is Kind.ORDERS and first in talk:
            rest.seat = first.seat
            rest.doubt(Kind.ORDERS, first.why)


def _may_be_orders(words: str, seat: Seat, names_a_place: bool, is_among_orders: bool) -> bool:
    if cues.UNIT.search(words) or cues.BLANKET.search(words) or cues.ADJUSTMENT.search(words):
        return True
    if seat.has_set_on_file and (cues.RETRACTION.search(words) or cues.WITHDRAWAL.search(words)):
        return not cues.THE_PRESS.search(words) or bool(re.search(r"(?i)letter|mail|orders", words))
    if cues.is_business(words):
        return False
    return is_among_orders or (
        names_a_place and bool(seat.has_set_on_file or cues.ACTION.search(words))
    )


def doubt_unopened(draft: Draft, writer: Writer, usual: Seat | None, subject: str) -> None:
    """A letter with no orders of its own may have them in a picture, its subject or a quotation."""
    if not writer.seats or any(piece.matter is Kind.ORDERS for piece in draft.pieces):
        return
    for piece in draft.pieces:
        if piece.kind is Kind.TALK and piece.words.startswith("[Attachment"):
            piece.seat = usual
            piece.doubt(Kind.ORDERS, "It cannot be read here, and may hold orders. Open it.")
    for seat in writer.seats:
        if not seat.is_hand_run and seat.read(subject).units:
            own = (each for each in draft.pieces if each.kind is not Kind.PRESS)
            _doubt(next(own, draft.pieces[0]), seat, f'Its subject reads as orders: "{subject}".')
    waiting = [seat for seat in writer.seats if seat.is_due and not seat.has_set_on_file]
    for piece in [each for each in draft.pieces if each.kind is Kind.QUOTED][:_MOST_SENTENCES]:
        words = after_marks(piece.words)
        for seat in waiting if len(words) < 600 else ():
            if seat.read(words).units and not seat.read(words).misplaced:
                _doubt(piece, seat, ONLY_QUOTED)


def _doubt(piece: Piece, seat: Seat, why: str) -> None:
    if piece.kind is not Kind.UNCLEAR:
        piece.seat = seat
        piece.doubt(Kind.ORDERS, why)
