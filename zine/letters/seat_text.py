"""The uncut part of a letter that is for one seat, and where each order stands in it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from zine.letters.passages import Kind, Span, find
from zine.letters.pieces import Draft, Piece
from zine.letters.writer import Reading, Seat, Writer

_SIGNS = re.compile(r"[^\w\s(\[\"“$£€~]*")
_MOST_ORDERS = 300


@dataclass(eq=False)
class Order:
    """The words of one order, or of one query, and how they read alone."""

    pieces: list[Piece]
    words: str
    is_query: bool
    reading: Reading

    @property
    def start(self) -> int:
        return self.pieces[0].start


class SeatText:
    def __init__(self, draft: Draft, writer: Writer, seat: Seat) -> None:
        self.draft, self.writer, self.seat = draft, writer, seat
        self.orders: list[Order] = []
        self.ordering: set[Piece] = set()

    def uncut(self) -> list[Piece]:
        return [each for each in self.draft.pieces if each.kind is None and each.seat is self.seat]

    def read(self, pieces: Iterable[Piece] | None = None) -> Reading:
        return self.seat.read(self.draft.words(self.uncut() if pieces is None else pieces))

    def reads_the_same_without(self, left_out: set[Piece]) -> bool:
        whole, rest = self.read(), self.read(p for p in self.uncut() if p not in left_out)
        return (whole.orders, whole.queries, whole.doubt) == (rest.orders, rest.queries, rest.doubt)

    def locate(self) -> None:
        """Splits the pieces round the words of each order, the longest first."""
        draft, pieces, reading = self.draft, self.uncut(), self.read()
        own, spans = set(pieces), list[tuple[Span, str]]()
        texts = sorted({*reading.texts, *reading.queries}, key=lambda each: (-len(each), each))
        for words in texts[:_MOST_ORDERS] if pieces else ():
            at = pieces[0].start
            while len(spans) < _MOST_ORDERS and (
                span := find(draft.text, words, at, pieces[-1].end)
            ):
                at = span[1]
                is_free = all(end <= span[0] or start >= span[1] for (start, end), _ in spans)
                if is_free and own.issuperset(draft.within(*span)):
                    spans.append((span, words))
        edges = []
        for (start, end), words in sorted(spans):
            signs = _SIGNS.match(draft.text, end)
            edges.append((start, signs.end() if signs else end, words))
            draft.split(edges[-1][1])
            draft.split(start)
        self.orders = [
            Order(draft.within(start, end), words, words in reading.queries, self.seat.read(words))
            for start, end, words in edges
        ]
        self.ordering = {piece for order in self.orders for piece in order.pieces}

    def beside(self, order: Order) -> list[Piece]:
        """The words of its sentence that are no part of any order."""
        sentences = {piece.sentence for piece in order.pieces}
        near = self.draft.within(max(0, order.start - 400), order.pieces[-1].end + 400)
        return [
            p for p in near if p.sentence in sentences and p not in self.ordering and not p.kind
        ]


def doubt(pieces: Iterable[Piece], why: str) -> None:
    for piece in pieces:
        piece.doubt(Kind.ORDERS, why)


def mark(pieces: Iterable[Piece], kind: Kind) -> None:
    for piece in pieces:
        piece.kind = kind
