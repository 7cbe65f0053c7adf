"""Cuts a letter into passages. Whatever its structure leaves open is `unclear`."""

from dataclasses import replace

from zine.letters import keywords
from zine.letters.chunks import Draft, mark
from zine.letters.courtesy import doubt_addressee, mark_greeting, mark_sign_offs
from zine.letters.filed import Filed
from zine.letters.headings import label_of
from zine.letters.keywords import ORDER_SHAPE
from zine.letters.mentions import SeatText
from zine.letters.orders import doubt_hidden_orders, doubt_unread, mark_orders
from zine.letters.passages import MATTERS, Kind, Passage
from zine.letters.press import PressFinder
from zine.letters.press_doubts import doubt_anonymity, doubt_lone_datelines
from zine.letters.quoting import ATTACHMENT_LINE, quoted_spans, struck_spans
from zine.letters.replies import (
    clear_our_orders,
    doubt_answers,
    doubt_quotations,
    mark_echo,
)
from zine.letters.routing import WHICH_GAME, Router
from zine.letters.sections import set_apart_sections
from zine.letters.stray_entries import doubt_strays, mark_quoted_answers
from zine.letters.votes import mark_votes
from zine.letters.writer import Writer

# The rules read so many characters of a letter: its orders first, and then its two ends.
_MOST_READ = 12_000
_MOST_STRUCK = 500
# As in `That is it for this turn.`
_MOST_IDLE_WORDS = 6


def cut(text: str, writer: Writer, filed: Filed) -> list[Passage]:
    draft = _opened(text, writer, filed)
    in_quotation = list(mark_quoted_answers(draft, writer, filed.answering.echo))
    entered, about = set_apart_sections(draft, writer, filed.subject, filed.answering)
    entered += in_quotation
    asked = tuple(seat for seat in filed.answering.asked if seat not in entered)
    filed = filed._replace(answering=filed.answering._replace(asked=asked))
    if writer.given in writer.open_games:
        writer = replace(writer, given=None)
    with draft.without_those_apart():
        _mark_structure(draft, writer, filed)
        _mark_for_seats(draft, writer, filed)
    doubt_strays(draft, writer, entered, about)
    return _finished(draft, writer, filed)


def _mark_for_seats(draft: Draft, writer: Writer, filed: Filed) -> None:
    _set_aside_for_the_column(draft)
    _set_aside_excess(draft)
    router = Router(draft, writer, filed.subject, filed.answering)
    router.route_orders()
    for seat in writer.seats:
        mark_orders(SeatText(draft, writer, seat))
    _mark_the_rest(draft, writer)
    doubt_lone_datelines(draft, filed.subject)
    router.route_press_and_votes()
    router.route_answers()
    doubt_answers(draft, writer, filed.answering.asked)
    doubt_unread(draft, writer)
    doubt_hidden_orders(draft, writer, router.usual, filed.subject)
    if echo := filed.answering.echo:
        clear_our_orders(draft, echo)
    if filed.answering.is_lost:
        doubt_quotations(draft)


def cut_typed(text: str, writer: Writer, filed: Filed) -> list[Passage]:
    """For text typed under a seat in a turn's file: all is its orders that is nothing else."""
    draft = _opened(text, writer, filed)
    set_apart_sections(draft, writer, filed.subject, filed.answering)
    with draft.without_those_apart():
        _mark_structure(draft, writer, filed)
    for chunk in draft.chunks:
        chunk.kind, chunk.seat = chunk.kind or Kind.ORDERS, writer.given
        if chunk.matter is Kind.VOTE and not (writer.given and writer.given.has_proposal):
            chunk.kind, chunk.maybe, chunk.why = Kind.TALK, None, ""
    return _finished(draft, writer, filed)


def _opened(text: str, writer: Writer, filed: Filed) -> Draft:
    """With what is quoted or attached marked, and the greeting."""
    draft = Draft(text)
    for start, end in quoted_spans(text):
        for chunk in draft.within(start, end):
            if start < chunk.start + len(chunk.words):
                chunk.kind = Kind.QUOTED
    if echo := filed.answering.echo:
        mark_echo(draft, writer, echo)
    for line in draft.lines():
        may_be_one = line[0].words.startswith("[Attachment") and line[0].kind is None
        if may_be_one and (attached := ATTACHMENT_LINE.fullmatch(draft.words(line).strip())):
            mark(line, Kind.TALK if attached["unread"] else Kind.COURTESY)
    mark_greeting(draft, writer, is_press=filed.colour is not None)
    return draft


def _mark_structure(draft: Draft, writer: Writer, filed: Filed) -> None:
    mark_sign_offs(draft, writer, is_press=filed.colour is not None)
    for start, end in struck_spans(draft.text)[:_MOST_STRUCK]:
        if all(chunk.kind is None for chunk in draft.within(start, end)):
            draft.split(end)
            draft.split(start)
            for chunk in draft.within(start, end):
                chunk.kind, chunk.is_struck = Kind.QUOTED, True
    PressFinder(draft, writer, filed.colour, filed.when).mark()
    mark_votes(draft, writer)


def _finished(draft: Draft, writer: Writer, filed: Filed) -> list[Passage]:
    doubt_anonymity(draft, writer, filed.subject)
    doubt_addressee(draft, writer, filed.addressee)
    return draft.passages()


def _set_aside_for_the_column(draft: Draft) -> None:
    """A letter for the column may quote any order at all."""
    paragraphs = {
        chunk.paragraph: chunk.start
        for chunk in draft.chunks
        if chunk.kind is None and keywords.LETTER_COLUMN.search(label_of(chunk.words))
    }
    for chunk in draft.chunks:
        if chunk.kind is None and chunk.start >= paragraphs.get(chunk.paragraph, chunk.end):
            chunk.kind = Kind.TALK


def _set_aside_excess(draft: Draft) -> None:
    uncut, size = [chunk for chunk in draft.chunks if chunk.kind is None], len(draft.text)
    if sum(len(chunk.words) for chunk in uncut) <= _MOST_READ:
        return
    shaped = {chunk for chunk in uncut if ORDER_SHAPE.search(chunk.words, 0, 40)}
    uncut.sort(key=lambda chunk: (chunk not in shaped, min(chunk.start, size - chunk.end)))
    left = _MOST_READ
    for chunk in uncut:
        left -= len(chunk.words)
        if left < 0 and chunk in shaped:
            chunk.doubt(Kind.ORDERS, "The letter is too long to read in full.")
        elif left < 0:
            # As one paragraph, it makes one passage and not thousands.
            chunk.kind, chunk.paragraph = Kind.TALK, -1


def _mark_the_rest(draft: Draft, writer: Writer) -> None:
    """What no game has claimed; and headings over nothing, which may say more than they seem to."""
    for chunk in draft.chunks:
        if chunk.kind is None:
            judged = (seat for seat in writer.seats if not seat.is_hand_run)
            seat = next((each for each in judged if each.read(chunk.words).may_be_orders), None)
            chunk.kind = Kind.COURTESY if chunk.is_heading else Kind.TALK
            if seat:
                chunk.seat = seat
                chunk.doubt(Kind.ORDERS, WHICH_GAME)
    end = max((p.end for p in draft.chunks if p.matter in MATTERS or p.is_apart), default=0)
    for chunk in draft.chunks:
        is_sentence = len(chunk.words.split()) > _MOST_IDLE_WORDS and ":" not in chunk.words
        if chunk.is_heading and chunk.start >= end and (is_sentence or not end):
            chunk.kind = Kind.TALK
