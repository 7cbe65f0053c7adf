"""What a reply to our own mail says by where its words stand, and by what we had asked."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from zine.letters.chunks import Chunk, Draft, mark
from zine.letters.courtesy import is_closing, is_footer
from zine.letters.headings import content
from zine.letters.keywords import is_business
from zine.letters.own_mail import Echo
from zine.letters.passages import Kind, Span
from zine.letters.quoting import ONLY_QUOTED, after_marks
from zine.letters.writer import Seat, Writer, names_one

TYPED_IN = "It was typed inside the quotation of our message."
MAY_ANSWER = "It may answer a question, but is not an order written out in full."
NOT_COMPARED = "Our copy of what it quotes was damaged, so an answer typed in it could be missed."
_NUMBERED = re.compile(r"\(?\d\d?[.):](?!\d)")
_LONGEST_HEADING = 100
_MOST_READ = 600
_MOST_ANSWERS = 50


def mark_echo(draft: Draft, writer: Writer, echo: Echo) -> None:
    """Our words are quoted, even with no marks. The writer's among them wait."""
    for start, end in echo.ours:
        mark(draft.within(start, end), Kind.QUOTED)

    def words(span: Span) -> str:
        return draft.text[slice(*span)][:_MOST_READ]

    below = takewhile(lambda span: not is_footer(words(span), writer), echo.below)
    beside = [*echo.above[:_MOST_ANSWERS], *echo.below[:_MOST_ANSWERS]]
    orders = (span for span in beside if writer.orders_own_units(words(span)))
    for start, end in {*echo.typed, *below, *orders}:
        first = draft.split(start)
        for chunk in draft.within(first.start, end) if first else ():
            if writer.seats:
                chunk.doubt(Kind.ORDERS, TYPED_IN)
            else:
                chunk.kind = Kind.TALK


def doubt_quotations(draft: Draft) -> None:
    """With nothing to compare them with, only the editor can tell whose words they are."""
    for chunk in draft.chunks:
        if (chunk.kind is Kind.QUOTED and not chunk.is_struck) or chunk.why == ONLY_QUOTED:
            # As one paragraph, each quotation makes one passage.
            chunk.kind, chunk.seat, chunk.paragraph = Kind.QUOTED, None, -1
            chunk.doubt(Kind.TALK, NOT_COMPARED)


def clear_our_orders(draft: Draft, echo: Echo) -> None:
    """The orders and units that we listed are not ones that the writer may have meant to send."""
    for start, end in echo.ours:
        for chunk in (each for each in draft.within(start, end) if each.why == ONLY_QUOTED):
            chunk.kind, chunk.maybe, chunk.why = Kind.QUOTED, None, ""


def under_quoted_headings(draft: Draft, writer: Writer) -> dict[Chunk, Seat | None]:
    """For the writer's words below a quoted heading: its game, if they stand in its section."""
    groups = [
        (is_quoted, list(chunks))
        for is_quoted, chunks in groupby(
            draft.chunks, key=lambda chunk: chunk.kind is Kind.QUOTED and not chunk.is_struck
        )
    ]
    quotations = [
        [after_marks(line) for line in draft.text[each[0].start : each[-1].end].split("\n")]
        if is_quoted
        else []
        for is_quoted, each in groups
    ]
    headings = [list(_headings(lines, writer)) for lines in quotations]
    last = max((at for at, each in enumerate(headings) if each), default=0)
    sections: dict[Chunk, Seat | None] = {}
    above: list[Seat | None] = []
    for at, (is_quoted, chunks) in enumerate(groups):
        above = headings[at] or above
        if above and not is_quoted:
            seat = above[-1]
            is_within = seat and (at < last or _ends_in_section(quotations[at - 1], seat))
            sections |= dict.fromkeys(chunks, seat if is_within else None)
    return sections


def _headings(lines: list[str], writer: Writer) -> Iterator[Seat | None]:
    """None is for a game that is not the writer's."""
    for line in lines:
        if len(line) < _LONGEST_HEADING and not line.lower().startswith("subject"):
            named = writer.seats_named(line)
            if (named or names_one(line, writer.other_games)) and len(content(line, writer)) < 2:
                yield named[0] if len(named) == 1 else None


def _ends_in_section(lines: list[str], seat: Seat) -> bool:
    """Words at the foot of a whole message are not for the game that happened to come last."""
    paragraph = "\n".join(lines).strip().rpartition("\n\n")[2][-_MOST_READ:]
    has_orders = seat.places(paragraph) and seat.read(paragraph).may_be_orders
    return bool(names_one(paragraph, seat.names) or has_orders or '"?' in paragraph)


def doubt_answers(draft: Draft, writer: Writer, asked: tuple[Seat, ...]) -> None:
    """Talk may answer an open query. Beside orders, which may do so, only if it is numbered."""
    has_orders = any(chunk.kind is Kind.ORDERS for chunk in draft.chunks)
    for line in draft.lines() if asked else ():
        talk = [chunk for chunk in line if chunk.kind is Kind.TALK]
        words = draft.words(talk).strip()[:_MOST_READ]
        if not talk or is_closing(words) or is_business(words):
            continue
        if has_orders and not _NUMBERED.match(draft.words(line).lstrip()):
            continue
        named = writer.seats_named(words)
        if seats := [seat for seat in asked if seat in named or not named]:
            seat = talk[0].seat if talk[0].seat in seats else None if seats[1:] else seats[0]
            for chunk in talk:
                chunk.seat = seat
                chunk.doubt(Kind.ORDERS, MAY_ANSWER)
