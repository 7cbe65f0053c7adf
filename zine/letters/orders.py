"""Parts one seat's orders from the talk around them, and doubts whatever could be either."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from zine.letters import cues
from zine.letters.headings import content, is_contentless, is_orders
from zine.letters.passages import Kind, Span, find
from zine.letters.pieces import Draft, Piece
from zine.letters.revisions import is_about_separation, without_revision
from zine.letters.writer import Reading, Seat, Writer

_MAY_CORRECT = "The letter may change this order further on."
_MAY_BE_A_CORRECTION = "It may be meant to change an order above."
_SEASON = cues.any_of("spring|summer|fall|autumn|winter", r"[SFAW]['’]?\d\d+[MRA]?")
_CLAUSE_START = re.compile(r"[,;(]|\s[-–—]\s|\b(?:and|but|so)\b", re.I)
# Each costs a reading of the whole set.
_MOST_TRIALS = 40


@dataclass(eq=False)
class _Order:
    """The words of one order, or of one query."""

    pieces: list[Piece]
    words: str
    is_query: bool
    reading: Reading

    @property
    def start(self) -> int:
        return self.pieces[0].start


class SeatsOrders:
    def __init__(self, draft: Draft, writer: Writer, seat: Seat) -> None:
        self._draft, self._writer, self._seat = draft, writer, seat
        self._found: list[_Order] = []

    def _uncut(self) -> list[Piece]:
        return [p for p in self._draft.pieces if p.kind is None and p.seat is self._seat]

    def _read(self, pieces: Iterable[Piece]) -> Reading:
        return self._seat.read(self._draft.words(pieces))

    def mark(self) -> None:
        if self._seat.is_hand_run:
            for piece in self._uncut():
                is_talk = cues.BUSINESS.search(piece.words) or cues.PRIVATE.match(piece.words)
                piece.kind = Kind.TALK if is_talk else Kind.ORDERS
            return
        self._keep_for_later_turns()
        self._found = self._locate(self._read(self._uncut()))
        if not self._seat.has_special_orders:
            self._weigh_mentions()
        if not self._writer.given:
            self._doubt_slips()
        self._drop_talk()
        for piece in self._uncut():
            piece.kind = Kind.ORDERS

    def _keep_for_later_turns(self) -> None:
        """If the letter has nothing for a turn that is due, its heading is as likely a slip."""
        pieces, seat, turn = self._uncut(), self._seat, ""
        if not self._read(pieces).later:
            return
        turns = {}
        for piece in pieces:
            if _SEASON.search(piece.words[:60]) and (label := seat.read(piece.words[:200])):
                heads = piece.is_heading or label.orders or label.queries
                turn = label.later if heads else turn
            if turn:
                turns[piece] = turn
        if not self._read(turns).orders and not self._read(turns).queries:
            return
        if seat.is_due and not self._read(p for p in pieces if p not in turns).orders:
            return
        for piece, piece.turn in turns.items():
            has_orders = any(seat.read(piece.words)[:3]) or is_contentless(
                piece.words, self._writer
            )
            piece.kind = Kind.ORDERS if has_orders else Kind.TALK

    def _locate(self, reading: Reading) -> list[_Order]:
        """Splits the pieces round the words of each order."""
        draft, pieces = self._draft, self._uncut()
        if not pieces:
            return []
        spans: list[tuple[Span, str]] = []
        own = set(pieces)
        for words in sorted({*reading.texts, *reading.queries}, key=len, reverse=True)[:300]:
            at = pieces[0].start
            while span := find(draft.text, words, at, pieces[-1].end):
                at = span[1]
                is_free = all(end <= span[0] or start >= span[1] for (start, end), _ in spans)
                if is_free and own.issuperset(draft.within(*span)) and len(spans) < 600:
                    spans.append((span, words))
        orders = []
        for (start, end), words in sorted(spans):
            signs = re.compile(r"[^\w\s(\[\"“$£€]*").match(draft.text, end)
            end = signs.end() if signs else end
            draft.split(end)
            draft.split(start)
            is_query = words in reading.queries
            orders.append(_Order(draft.within(start, end), words, is_query, self._seat.read(words)))
        return orders

    def _beside(self, order: _Order) -> list[Piece]:
        """The words of its sentence that are no part of any order."""
        taken = {piece for each in self._found for piece in each.pieces}
        sentences = {piece.sentence for piece in order.pieces}
        near = self._draft.within(max(0, order.start - 400), order.pieces[-1].end + 400)
        return [p for p in near if p.sentence in sentences and p not in taken and p.kind is None]

    def _is_remark(self, order: _Order) -> bool:
        """Whether the words that lead up to it, or run on from it, make it a thing spoken of."""
        first, last = order.pieces[0], order.pieces[-1]
        for piece in self._beside(order):
            runs_on = piece.start == last.end and last.words[-1].isalnum() and not piece.opens_line
            if runs_on and cues.REMARK.match(piece.words):
                return True
            is_wrapped_lead = piece.end == first.start and first.opens_line
            if is_wrapped_lead and piece.words[-1].islower() and _is_hearsay(piece.words):
                return True
        above = self._draft.within(max(0, first.start - 600), first.start) if first.start else []
        opening = next((p for p in above if p.paragraph == first.paragraph), first)
        leads = [p for p in above if p.end >= opening.start and p.words.endswith(":")]
        lead = leads[-1] if leads and leads[-1].kind in (None, Kind.TALK) else None
        return bool(
            lead and not re.match(r"(?i)\W*(if|else)", lead.words) and _is_hearsay(lead.words)
        )

    def _weigh_mentions(self) -> None:
        """An order within a sentence counts only if it is plain, and displaces nothing."""
        writer, whole = self._writer, self._read(self._uncut())
        remarks = {order for order in self._found if self._is_remark(order)}
        wordy = {
            order
            for order in self._found
            if any(content(piece.words, writer) for piece in self._beside(order))
        }
        firm = [o for o in self._found if not (o.is_query or o in remarks or o in wordy)]
        doubtful = []
        for order in (each for each in self._found if each not in firm):
            clashes = any(order.reading.units & each.reading.units & whole.doubled for each in firm)
            if (
                order.is_query
                or order in remarks
                or clashes
                or (whole.misplaced and order.reading.misplaced)
            ):
                doubtful.append(order)
            else:
                firm.append(order)
        ordered = frozenset[str]().union(*(order.reading.units for order in firm))
        is_full = bool(ordered) and ordered.issuperset(self._seat.read("").unordered)
        for order in doubtful:
            self._weigh(order, firm, is_full)
        for piece in self._uncut():
            if not any(piece in order.pieces for order in self._found):
                self._weigh_talk(piece, firm)

    def _weigh(self, order: _Order, firm: Sequence[_Order], is_full: bool) -> None:
        pieces = sorted((*order.pieces, *self._beside(order)), key=lambda piece: piece.start)
        sentence = " ".join(self._draft.words(pieces).split())
        if order.is_query and cues.ADJUSTMENT.search(order.words):
            return
        about = [each for each in firm if self._units_in(order) & each.reading.units]
        said = self._said(order)
        rivals = [each for each in about if not said or not said <= set(each.reading.orders)]
        if rivals and self._may_correct(sentence, order.start > rivals[0].start):
            for each in rivals:
                self._doubt(each.pieces, _MAY_CORRECT)
            self._doubt(pieces, _MAY_BE_A_CORRECTION)
        elif about or (is_full and (not order.is_query or len(sentence.split()) > 6)):
            for piece in order.pieces:
                piece.kind = Kind.TALK
        elif not order.is_query and not (order.reading.misplaced and self._writer.given):
            self._doubt(pieces, "It may be a remark rather than an order.")

    def _said(self, order: _Order) -> set[str]:
        """The orders in it, if the words round them are left out."""
        for shape in cues.ORDER_SHAPE.finditer(order.words) if order.is_query else ():
            words = order.words[shape.start() :].split()
            for length in range(min(len(words), 6), 0, -1):
                if (reading := self._seat.read(" ".join(words[:length]))).units:
                    return set(reading.orders)
        return set(order.reading.orders)

    def _units_in(self, order: _Order) -> frozenset[str]:
        if not order.is_query:
            return order.reading.units
        said = self._seat.read(", ".join(self._said(order))).units
        return said or self._units_named(order.words)

    def _units_named(self, words: str) -> frozenset[str]:
        seat, places = self._seat, self._seat.places(words)
        return frozenset(unit for unit in seat.read("").unordered if seat.places(unit) & places)

    @staticmethod
    def _may_correct(sentence: str, is_below: bool) -> bool:
        if cues.CORRECTION.search(sentence) and not re.search(r"(?i)\b(nearly|almost)\b", sentence):
            return is_below
        return not cues.HEARSAY.search(sentence)

    def _weigh_talk(self, piece: Piece, firm: Sequence[_Order]) -> None:
        """Words with no order in them may still take one back: `Keep Brest at home after all`."""
        words, seat = piece.words[:400], self._seat
        above = [order for order in firm if order.start < piece.start]
        if not above or is_contentless(words, self._writer) or is_orders(words, self._writer):
            return
        corrects = cues.CORRECTION.search(without_revision(words))
        is_comment = above[-1].pieces[-1].line == piece.line
        acts = cues.ACTION.search(words) and not cues.HEARSAY.search(words) and not is_comment
        if not (corrects or acts) or self._is_read(piece):
            return
        units, places = self._units_named(words), seat.places(words)
        meant = [order for order in above if order.reading.units & units]
        if corrects and not meant and not cues.is_business(words):
            kind = re.search(r"(?i)\b(a)rmy|\b(f)leet", words)
            letter = (kind[1] or kind[2]).upper() if kind else ""
            meant = (
                [order for order in above if seat.places(order.words) & places]
                or [o for o in above if any(unit[0] == letter for unit in o.reading.units)]
                or (above if cues.RETRACTION.search(words) else [])
            )
        for order in meant:
            self._doubt(order.pieces, _MAY_CORRECT)
        if meant:
            self._doubt([piece], _MAY_BE_A_CORRECTION)

    def _is_read(self, piece: Piece) -> bool:
        """Whether the rules' reading depends on it."""
        pieces = self._uncut()
        return _gist(self._read(p for p in pieces if p is not piece)) != _gist(self._read(pieces))

    def _doubt(self, pieces: Iterable[Piece], why: str) -> None:
        for piece in pieces:
            piece.doubt(Kind.ORDERS, why)

    def _doubt_slips(self) -> None:
        """What the judge would only mark as wrong, the editor may yet put right."""
        whole = self._read(self._uncut())
        orders = [o for o in self._found if not o.is_query and o.pieces[0].kind is None]
        for order in orders:
            reading = order.reading
            twins = [o for o in orders if o.reading.units & reading.units & whole.doubled]
            if whole.misplaced and reading.misplaced and not reading.units:
                self._doubt(order.pieces, f"{self._seat.power} has no such unit.")
            elif len({twin.reading.orders for twin in twins}) > 1:
                self._doubt(order.pieces, "The letter gives this unit more than one order.")
            elif twins[1:] and order is not twins[0]:
                for piece in order.pieces:
                    piece.kind = Kind.TALK

    def _drop_talk(self) -> None:
        """Whatever can be left out with no change to the reading is a heading, or else talk."""
        writer, pieces = self._writer, self._uncut()
        taken = {piece for order in self._found for piece in order.pieces}
        lines = {piece.line for piece in taken}
        spare = [
            piece
            for piece in pieces
            if piece not in taken
            and not is_about_separation(piece.words[:400])
            and not (piece.line in lines and is_contentless(piece.words, writer))
            and not (cues.ORDER_SHAPE.search(piece.words, 0, 80) and is_orders(piece.words, writer))
        ]
        gist, dropped = _gist(self._read(pieces)), set(spare)
        if _gist(self._read(p for p in pieces if p not in dropped)) != gist:
            dropped = set()
            spare.sort(key=lambda piece: -len(piece.words))
            for piece in spare[:_MOST_TRIALS]:
                kept = (p for p in pieces if p is not piece and p not in dropped)
                if _gist(self._read(kept)) == gist:
                    dropped.add(piece)
        following = dict(pairwise(pieces))
        for piece in spare:
            if piece in dropped:
                is_heading = piece.is_heading or self._leads_in(
                    piece, following.get(piece) in taken
                )
                piece.kind = Kind.COURTESY if is_heading else Kind.TALK
            elif cues.is_business(piece.words):
                self._doubt_business(piece)

    def _doubt_business(self, piece: Piece) -> None:
        """Words that the orders depend on are still not to hide a payment from the editor."""
        if cues.MONEY.search(piece.words) and not self._seat.has_special_orders:
            self._doubt([piece], "It bears on the orders, and speaks of money too.")

    def _leads_in(self, piece: Piece, is_before_orders: bool) -> bool:
        words = piece.words
        is_short = len(content(words, self._writer)) < 4 and len(words.split()) < 11
        has_news = cues.is_business(words) or cues.PRIVATE.search(words) or "?" in words
        is_label = words.endswith(":") or (
            piece.opens_line and words[-1] not in ".!" and bool(self._writer.seats_named(words))
        )
        return is_before_orders and is_label and is_short and not has_news


def _is_hearsay(lead: str) -> bool:
    """Only its last clause leads in: `Bob suggested more, but here they are:`."""
    clause = _CLAUSE_START.split(without_revision(lead[-300:]))[-1]
    return bool(cues.HEARSAY.search(re.sub(r"(?i)here they|next (issue|turn)\W*$", "", clause)))


def _gist(reading: Reading) -> object:
    return reading.orders, reading.queries, reading.doubt


def doubt_unread(draft: Draft, writer: Writer) -> None:
    """Talk that may be the order that a letter lacks, or a change to a set on file."""
    talk = [piece for piece in draft.pieces if piece.kind is Kind.TALK and not piece.turn]
    for seat in (each for each in writer.seats if not each.is_hand_run):
        own = [p for p in draft.pieces if p.kind is Kind.ORDERS and p.seat is seat and not p.turn]
        reading = seat.read(draft.words(own))
        if not (reading.unordered or (seat.has_set_on_file and not reading.orders)):
            continue
        paragraphs = (
            {p.paragraph for p in own} if reading.orders and not seat.has_set_on_file else ()
        )
        homes = frozenset[str]().union(*map(seat.places, reading.unordered))
        why = (
            "It may change the orders on file."
            if seat.has_set_on_file
            else "It may be meant for a unit that has no order."
        )
        for at, piece in enumerate(talk):
            words = piece.words[:600]
            is_near = piece.seat in (seat, None) or seat in writer.seats_named(words)
            places = seat.places(words) if at < 200 or at > len(talk) - 200 else frozenset()
            acts = cues.ACTION.search(words)
            if (places & homes and (is_near or acts)) or (
                is_near and _may_be_orders(words, seat, bool(places), piece.paragraph in paragraphs)
            ):
                if piece.kind is Kind.TALK:
                    piece.seat = seat
                piece.doubt(Kind.ORDERS, why)


def _may_be_orders(words: str, seat: Seat, names_a_place: bool, is_among_orders: bool) -> bool:
    if cues.UNIT.search(words) or cues.BLANKET.search(words) or cues.ADJUSTMENT.search(words):
        return True
    if seat.has_set_on_file and (
        cues.RETRACTION.search(words) or cues.EARLIER_LETTER.search(words)
    ):
        return not cues.THE_PRESS.search(words) or bool(re.search(r"(?i)letter|mail|orders", words))
    if cues.is_business(words):
        return False
    revises = seat.has_set_on_file and cues.CORRECTION.search(words)
    return is_among_orders or (names_a_place and bool(revises or cues.ACTION.search(words)))
