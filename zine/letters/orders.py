"""Parts one seat's orders from the talk around them."""

import re
from itertools import pairwise

from zine.letters import cues
from zine.letters.headings import content, is_contentless, is_orders
from zine.letters.mentions import Mentions
from zine.letters.passages import Kind
from zine.letters.pieces import Piece
from zine.letters.revisions import is_plainly_about_separation
from zine.letters.seat_text import SeatText, doubt, mark
from zine.letters.writer import words_of

_SEASON = re.compile(
    r"\b(?:(?i:spring|summer|fall|autumn|winter)(?: ['’]?\d{2,4})?|[SFAW]['’]?\d{2,4}[MRA]?)\b"
)
# A reason set off after an order, unless it may be a condition or a second thought.
_COMMENT = re.compile(
    r" +(?:\(|[-–—]+ |// ?|# )(?!(?:if|or|unless|else|but|only|provided|not?|via|retreat\w*|ret"
    r"|otherwise|then|and|with|support\w*|convoy\w*|I mean|sorry|maybe|perhaps)\b)(?=\S+ \S+ \S)",
    re.I,
)
# Each costs a reading of the whole set.
_MOST_TRIALS = 40


def mark_orders(text: SeatText) -> None:
    if text.seat.is_hand_run:
        _mark_unjudged(text.uncut())
        return
    _keep_for_later_turns(text)
    if text.read().queries:
        _set_off_questions(text)
        _set_off_names_and_comments(text)
    text.locate()
    if not text.seat.has_special_orders:
        Mentions(text).weigh()
    _doubt_slips(text)
    _drop_talk(text)
    if text.seat.has_set_on_file and not (text.writer.given or text.read().orders):
        for order in text.orders:
            doubt(
                (each for each in order.pieces if not each.kind),
                "It may change the orders on file.",
            )
    mark(text.uncut(), Kind.ORDERS)


def _mark_unjudged(pieces: list[Piece]) -> None:
    """With no rules to ask, all is orders. Money may be a game's own, unless it stands apart."""
    for piece in pieces:
        words = piece.words
        is_apart = piece.paragraph != pieces[0].paragraph or cues.FIRST_PERSON.search(words)
        if cues.BUSINESS.search(words) or cues.PRIVATE.match(words):
            piece.kind = Kind.TALK
        elif is_apart and (cues.is_business(words) or words.endswith("?")):
            doubt([piece], "It is among the orders, but may be meant for you.")
        else:
            piece.kind = Kind.ORDERS


def _keep_for_later_turns(text: SeatText) -> None:
    """If the letter has nothing for a turn that is due, its heading is as likely a slip."""
    seat, pieces, turn, turns = text.seat, text.uncut(), "", dict[Piece, str]()
    for piece in pieces:
        season = _SEASON.search(piece.words, 0, 60)
        if season and is_contentless(piece.words[: season.start()], text.writer):
            is_label = re.match(r"[^.,]{0,40}:|\W*$", piece.words[season.end() :])
            if is_label or piece.is_heading:
                labels = " ".join(_SEASON.findall(piece.words.partition(":")[0][:80]))
                turn = seat.read(f"{labels}:").later
        if turn:
            turns[piece] = turn
    has_now = not seat.is_due or text.read(p for p in pieces if p not in turns).orders
    if not turns or not has_now or not any(_is_read(text, piece) for piece in turns):
        return
    for piece, turn in turns.items():
        is_orders = _is_read(text, piece) or is_contentless(piece.words, text.writer)
        piece.turn, piece.kind = turn, Kind.ORDERS if is_orders else Kind.TALK


def _is_read(text: SeatText, piece: Piece) -> bool:
    reading = text.seat.read(piece.words)
    return bool(reading.orders or reading.queries)


def _set_off_questions(text: SeatText) -> None:
    """The rules would take the `if` of a question for a condition on the orders below it."""
    for piece in text.uncut()[:_MOST_TRIALS]:
        is_question = piece.words.endswith("?") and piece.words.lower().startswith("if ")
        if is_question and not text.seat.places(piece.words):
            piece.kind = Kind.TALK


def _set_off_names_and_comments(text: SeatText) -> None:
    """The rules would take a game's name before an order, or a reason after it, for doubt."""
    draft, seat = text.draft, text.seat
    names = "|".join(map(re.escape, (*seat.names, *text.writer.editor_words)))
    for piece in text.uncut()[:_MOST_TRIALS]:
        words = piece.words
        if not seat.read(words).queries:
            continue
        named = [found.end() for found in re.finditer(rf"(?i)\b(?:{names})\b\W*", words[:80])]
        comment = _COMMENT.search(words)
        if named and is_contentless(words[: named[-1]], text.writer):
            if seat.read(words[named[-1] :]).units and draft.split_after(piece, named[-1]):
                piece.kind = Kind.COURTESY
        elif comment and not cues.CORRECTION.search(words[comment.start() :]):
            is_last = ")" not in words[comment.end() : -2]
            if is_last and is_orders(words[: comment.start()], text.writer):
                mark(filter(None, [draft.split_after(piece, comment.start())]), Kind.TALK)


def _doubt_slips(text: SeatText) -> None:
    """What the judge would only mark as wrong, the editor may yet put right.

    In a list that the editor filed under this seat, slips are left for the judge to mark.
    """
    whole, is_given = text.read(), text.writer.given is text.seat
    orders = [each for each in text.orders if not each.is_query and each.pieces[0].kind is None]
    for order in orders:
        reading = order.reading
        twins = [each for each in orders if each.reading.units & reading.units & whole.doubled]
        if is_given and len({twin.pieces[0].paragraph for twin in twins}) < 2:
            continue
        if whole.misplaced and reading.misplaced and not reading.units:
            doubt(order.pieces, f"{text.seat.power} has no such unit.")
        elif len({twin.reading.orders for twin in twins}) > 1:
            doubt(order.pieces, "The letter gives this unit more than one order.")
        elif twins[1:] and order is not twins[0]:
            mark(order.pieces, Kind.TALK)


def _drop_talk(text: SeatText) -> None:
    """Whatever can be left out with no change to the reading is a heading, or else talk."""
    writer, pieces = text.writer, text.uncut()
    lines = {piece.line for piece in text.ordering}
    spare = [
        piece
        for piece in pieces
        if piece not in text.ordering
        and not is_plainly_about_separation(piece.words)
        and not (piece.line in lines and is_contentless(piece.words, writer))
        and not (cues.ORDER_SHAPE.search(piece.words, 0, 80) and is_orders(piece.words, writer))
    ]
    dropped = set(spare)
    if not text.reads_the_same_without(dropped):
        dropped = set()
        for piece in sorted(spare, key=lambda piece: -len(piece.words))[:_MOST_TRIALS]:
            if text.reads_the_same_without({piece, *dropped}):
                dropped.add(piece)
    leading = {piece for piece, following in pairwise(pieces) if following in text.ordering}
    for piece in spare:
        if piece in dropped:
            is_heading = piece.is_heading or (piece in leading and _is_label(text, piece))
            piece.kind = Kind.COURTESY if is_heading else Kind.TALK
        elif cues.MONEY.search(piece.words) and not text.seat.has_special_orders:
            doubt([piece], "It bears on the orders, and speaks of money too.")


def _is_label(text: SeatText, piece: Piece) -> bool:
    words, writer = piece.words, text.writer
    is_short = len(content(words, writer)) < 4 and len(words.split()) < 11
    has_news = cues.is_business(words) or cues.PRIVATE.search(words) or "?" in words
    names = writer.heading_words - writer.editor_words - {"the", "of"}
    is_named = not names.isdisjoint(words_of(words)) and len(content(words, writer)) < 2
    is_title = (
        piece.opens_line and words[-1] not in ".!" and (is_named or writer.seats_named(words))
    )
    return bool(words.endswith(":") or is_title) and is_short and not has_news
