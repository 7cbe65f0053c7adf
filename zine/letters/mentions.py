"""Where each order stands in a letter, and whether it is given there or only mentioned."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from zine.letters import keywords
from zine.letters.chunks import Chunk, Draft, mark
from zine.letters.framing import Framing
from zine.letters.headings import content, is_contentless, is_orders
from zine.letters.keywords import ORDER_SHAPE, is_business
from zine.letters.passages import Kind, Span, find
from zine.letters.revisions import without_revision
from zine.letters.writer import Reading, Seat, Writer

MAY_BE_A_REMARK = "It may be a remark rather than an order."

_SIGNS = re.compile(r"[^\w\s(\[\"“$£€~]*")
_MOST_ORDERS = 300
_CLAUSE_START = re.compile(r"[,;(]|\s[-–—]\s|\b(?:and|but|so)\b", re.I)
_CLAUSE_END = re.compile(rf"{_CLAUSE_START.pattern}|\b(?:not|as|because|since|like)\b", re.I)
_DENIAL = re.compile(
    r"(?:\bnot|n['’]t)(?: mean)?(?: (?:in)?to)?(?: the)? (?=(?P<place>[A-Z]\w+(?: [A-Z]\w+)?))"
    r"|(?i:^\W*(?:please )?(?:don['’]?t|do not) (?:move|send|order|go)\b)(?P<command>.*)"
)
_CHOICE = re.compile(rf"(?:and )?(?:{ORDER_SHAPE.pattern})[^,.?]{{0,40}} or [^,.?]{{1,30}}")
_KIND = re.compile(r"\b(?:(army|troops)|fleet|navy|boat|ship)\b", re.I)


@dataclass(eq=False)
class WrittenOrder:
    """The words of one order, or of one query, and how they read alone."""

    chunks: list[Chunk]
    words: str
    is_query: bool
    reading: Reading

    @property
    def start(self) -> int:
        return self.chunks[0].start

    @property
    def is_choice(self) -> bool:
        """As in `A War-Gal or Sil`."""
        return self.is_query and bool(_CHOICE.fullmatch(self.words))


class SeatText:
    """The uncut part of a letter that is for one seat."""

    def __init__(self, draft: Draft, writer: Writer, seat: Seat) -> None:
        self.draft, self.writer, self.seat = draft, writer, seat
        self.orders: list[WrittenOrder] = []
        self.ordering: set[Chunk] = set()

    def uncut(self) -> list[Chunk]:
        return [each for each in self.draft.chunks if each.kind is None and each.seat is self.seat]

    def read(self, chunks: Iterable[Chunk] | None = None) -> Reading:
        return self.seat.read(self.draft.words(self.uncut() if chunks is None else chunks))

    def reads_the_same_without(self, left_out: set[Chunk]) -> bool:
        whole, rest = self.read(), self.read(p for p in self.uncut() if p not in left_out)
        return (whole.orders, whole.queries, whole.doubt) == (rest.orders, rest.queries, rest.doubt)

    def locate(self) -> None:
        """Splits the chunks round the words of each order, the longest first."""
        draft, chunks, reading = self.draft, self.uncut(), self.read()
        own, spans = set(chunks), list[tuple[Span, str]]()
        texts = sorted({*reading.texts, *reading.queries}, key=lambda each: (-len(each), each))
        for words in texts[:_MOST_ORDERS] if chunks else ():
            at = chunks[0].start
            while len(spans) < _MOST_ORDERS and (
                span := find(draft.text, words, at, chunks[-1].end)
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
        for start, end, words in edges:
            is_query, alone = words in reading.queries, self.seat.read(words)
            self.orders.append(WrittenOrder(draft.within(start, end), words, is_query, alone))
        self.ordering = {chunk for order in self.orders for chunk in order.chunks}

    def not_given(self) -> list[WrittenOrder]:
        """The orders that stand in a question, or among words that we do not understand."""
        is_a_change = self.seat.has_set_on_file and (
            bool(self.read().unordered) or len(self.orders) == 1
        )
        queries = {chunk for order in self.orders if order.is_query for chunk in order.chunks}
        framing = Framing(self.writer, self.seat, self.ordering, queries, is_a_change)
        doubted = set(framing.not_given(self.draft.chunks))
        return [each for each in self.orders if not each.is_query and doubted & {*each.chunks}]

    def beside(self, order: WrittenOrder) -> list[Chunk]:
        """The words of its sentence that are no part of any order."""
        sentences = {chunk.sentence for chunk in order.chunks}
        near = self.draft.within(max(0, order.start - 400), order.chunks[-1].end + 400)
        uncut = (each for each in near if not each.kind and each not in self.ordering)
        return [each for each in uncut if each.sentence in sentences]


def doubt(chunks: Iterable[Chunk], why: str) -> None:
    for chunk in chunks:
        chunk.doubt(Kind.ORDERS, why)


class Mentions:
    """An order within a sentence displaces nothing: it is talk, or it and its rival are unclear."""

    def __init__(self, text: SeatText) -> None:
        self._text, self._seat, self._writer = text, text.seat, text.writer
        self._firm: list[WrittenOrder] = []

    def mark(self) -> None:
        text, whole = self._text, self._text.read()
        remarks = {order for order in text.orders if self._is_remark(order)}
        # A list that is begun as a remark goes on as one.
        for before, order in pairwise(text.orders):
            is_one_sentence = before.chunks[-1].sentence == order.chunks[0].sentence
            if is_one_sentence and (before in remarks or self._is_told_of(before)):
                remarks.add(order)
        not_given = text.not_given()
        firm = self._firm = [
            order
            for order in text.orders
            if not (order.is_query or order in remarks or order in not_given)
            and not any(content(chunk.words, self._writer) for chunk in text.beside(order))
        ]
        doubtful: list[WrittenOrder] = []
        for order in [each for each in text.orders if each not in firm]:
            clashes = any(order.reading.units & each.reading.units & whole.doubled for each in firm)
            is_anothers = whole.misplaced and order.reading.misplaced
            is_doubtful = order.is_query or order in remarks or clashes or is_anothers
            (doubtful if is_doubtful or order in not_given else firm).append(order)
        firm.sort(key=lambda order: order.start)
        ordered = frozenset[str]().union(*(order.reading.units for order in firm))
        is_full = bool(ordered) and ordered.issuperset(self._seat.read("").unordered)
        for chunk in text.uncut():
            self._check_denial(chunk)
        for order in doubtful:
            self._check_order(order, order in remarks, is_full)
        for chunk in text.uncut():
            if chunk not in text.ordering:
                self._check_talk(chunk)

    def _is_remark(self, order: WrittenOrder) -> bool:
        """Whether the words that lead up to it, or run on from it, make it a thing spoken of."""
        text, first, last = self._text, order.chunks[0], order.chunks[-1]
        for chunk in text.beside(order):
            runs_on = chunk.start == last.end and last.words[-1].isalnum() and not chunk.opens_line
            if (runs_on and keywords.REMARK.match(chunk.words)) or "respectively" in chunk.words:
                return True
        above = text.draft.within(max(0, first.start - 600), first.start) if first.start else []
        for at, chunk in reversed(list(enumerate(above))):
            if chunk not in text.ordering and content(chunk.words, self._writer):
                leads_in = chunk.words.endswith(":") or self._ends_open(above, at)
                is_condition = re.match(r"(?i)\W*(if|else|unless|otherwise)", chunk.words)
                is_ours = chunk.kind in (None, Kind.TALK) and not is_condition
                return bool(leads_in and is_ours and _is_hearsay(chunk.words))
            if chunk.paragraph < first.paragraph:
                break
        return False

    def _is_told_of(self, order: WrittenOrder) -> bool:
        """For a query that is a plain order, with hearsay before it."""
        shape = ORDER_SHAPE.search(order.words) if order.is_query else None
        return bool(shape and _is_hearsay(order.words[: shape.start()]) and self._said(order))

    def _ends_open(self, above: Sequence[Chunk], at: int) -> bool:
        """For the last sentence of a line of talk, which has no stop."""
        chunk, rest = above[at], above[at + 1 :]
        is_talk = not any(p in self._text.ordering and p.line == chunk.line for p in above[:at])
        return is_talk and chunk.words[-1].islower() and (not rest or rest[0].opens_line)

    def _check_order(self, order: WrittenOrder, is_remark: bool, is_full: bool) -> None:
        text = self._text
        chunks = sorted((*order.chunks, *text.beside(order)), key=lambda chunk: chunk.start)
        sentence = " ".join(text.draft.words(chunks).split())
        if order.is_query and keywords.ADJUSTMENT.search(order.words):
            return
        said = self._said(order)
        units = self._seat.read(", ".join(said)).units if order.is_query else order.reading.units
        about = [each for each in self._firm if units & each.reading.units]
        if order.is_choice and not any(self._seat.places(each.words) for each in about):
            # It is a query of its own, and no second thought about `all others hold`.
            apart = (e for e in about if e.chunks[0].paragraph != order.chunks[0].paragraph)
            _doubt_both(list(apart), ())
            return
        if order.is_query and not said:
            about = self._orders_meant(order.words, order.start)
        rivals = [each for each in about if not (said and said <= set(each.reading.orders))]
        if rivals and self._may_correct(sentence, order.start > rivals[0].start, is_remark):
            _doubt_both(rivals, chunks)
        elif about or (is_full and (not order.is_query or len(sentence.split()) > 6)):
            mark(order.chunks, Kind.TALK)
        elif not order.is_query and not (order.reading.misplaced and self._writer.given):
            doubt(chunks, MAY_BE_A_REMARK)

    def _said(self, order: WrittenOrder) -> set[str]:
        """The orders in it, if the words round them are left out."""
        if not order.is_query:
            return set(order.reading.orders)
        for shape in ORDER_SHAPE.finditer(order.words[:300]):
            words = order.words[shape.start() :].split()
            for length in range(min(len(words), 6), 0, -1):
                if (reading := self._seat.read(" ".join(words[:length]))).units:
                    return set(reading.orders)
        return set()

    def _orders_meant(self, words: str, at: int) -> list[WrittenOrder]:
        """Those that some words may be about: by their units, their places or their kind."""
        seat, firm, corrects = self._seat, self._firm, keywords.CORRECTION.search(words)
        # An order that cannot be read is still for the unit that it begins with.
        is_terse = bool(ORDER_SHAPE.match(words))
        places = seat.places(re.split(r"(?<=\w{3})\W", words)[0] if is_terse else words)
        if not (is_terse or corrects or keywords.ACTION.search(words) or len(places) > 1):
            return []
        meant = [o for o in firm if any(seat.places(unit) & places for unit in o.reading.units)]
        above = [order for order in firm if order.start < at]
        if meant or is_terse or is_business(words):
            return meant
        kind = _KIND.search(words)
        letter = "A" if kind and kind[1] else "F"
        of_kind = [o for o in above if kind and any(u[0] == letter for u in o.reading.units)]
        if not corrects:
            return of_kind if places else []
        going = [order for order in above if seat.places(order.words) & places]
        if going or of_kind:
            return going or of_kind
        is_general = keywords.RETRACTION.search(words) or (places and keywords.ACTION.search(words))
        return above if is_general else []

    def _check_talk(self, chunk: Chunk) -> None:
        """Words with no order in them may still take one back: `Keep Brest at home after all`."""
        words, writer = chunk.words[:400], self._writer
        above = [order for order in self._firm if order.start < chunk.start]
        if not above or is_contentless(words, writer) or is_orders(words, writer):
            return
        corrects = keywords.CORRECTION.search(without_revision(words))
        is_comment = above[-1].chunks[-1].line == chunk.line
        acts = keywords.ACTION.search(words) or self._names_another_move(words)
        acts = acts and not is_comment and not self._is_reported(words)
        meant = self._orders_meant(words, chunk.start) if corrects or acts else []
        if meant and self._text.reads_the_same_without({chunk}):
            _doubt_both(meant, [chunk])

    def _names_another_move(self, words: str) -> bool:
        """A unit's place, and one that no order has: `I want Paris in Picardy`."""
        seat, places = self._seat, self._seat.places(words)
        homes = (seat.places(unit) for order in self._firm for unit in order.reading.units)
        named = (seat.places(order.words) for order in self._firm)
        return any(places & each for each in homes) and bool(places.difference(*named))

    def _may_correct(self, sentence: str, is_below: bool, is_remark: bool) -> bool:
        was_not_done = re.search(r"(?i)\b(nearly|almost)\b", sentence)
        if keywords.CORRECTION.search(sentence) and not was_not_done:
            return is_below
        is_a_question = sentence.endswith("?") and len(sentence.split()) > 8
        is_supposed = sentence.lower().startswith("if ") and not is_below
        return not (is_remark or is_a_question or is_supposed or self._is_reported(sentence))

    def _is_reported(self, sentence: str) -> bool:
        """Only by the clause that completes the order: not `He rang, so Paris goes to Picardy`."""
        sentence = sentence[:400]
        edges = (0, *(each.start() for each in _CLAUSE_END.finditer(sentence)), len(sentence))
        for start, end in pairwise(edges):
            needed = 1 if keywords.ACTION.search(sentence[:end]) else 2
            if len(self._seat.places(sentence[:end])) >= needed:
                return bool(keywords.HEARSAY.search(sentence[start:end]))
        return bool(keywords.HEARSAY.search(sentence))

    def _check_denial(self, chunk: Chunk) -> None:
        """`Not Burgundy` and `Don't move Paris` take an order back, though they give no other."""
        for denial in _DENIAL.finditer(chunk.words, 0, 400):
            places = self._seat.places(denial["place"] or denial["command"])
            above = (order for order in self._firm if order.chunks[-1].end <= chunk.start)
            if meant := [order for order in above if self._seat.places(order.words) & places]:
                _doubt_both(meant, [chunk])


def _doubt_both(orders: Sequence[WrittenOrder], correction: Sequence[Chunk]) -> None:
    for order in orders:
        doubt(order.chunks, "Other words in the letter may change this order.")
    doubt(correction, "It may be meant to change another order in the letter.")


def _is_hearsay(lead: str) -> bool:
    """Only its last clause leads in: `Bob suggested more, but here they are:`."""
    clause = _CLAUSE_START.split(without_revision(lead[-300:]))[-1]
    return bool(keywords.HEARSAY.search(re.sub(r"(?i)here they|next (issue|turn)\W*$", "", clause)))
