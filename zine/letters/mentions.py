"""An order within a sentence displaces nothing: it is talk, or it and its rival are unclear."""

import re
from collections.abc import Sequence
from itertools import pairwise

from zine.letters import cues
from zine.letters.headings import content, is_contentless, is_orders
from zine.letters.passages import Kind
from zine.letters.pieces import Piece
from zine.letters.revisions import without_revision
from zine.letters.seat_text import Order, SeatText, doubt, mark

_MAY_BE_CORRECTED = "Other words in the letter may change this order."
_MAY_CORRECT = "It may be meant to change another order in the letter."
_CLAUSE_START = re.compile(r"[,;(]|\s[-–—]\s|\b(?:and|but|so)\b", re.I)
_CLAUSE_END = re.compile(rf"{_CLAUSE_START.pattern}|\b(?:not|as|because|since|like)\b", re.I)
_DENIAL = re.compile(
    r"(?:\bnot|n['’]t)(?: mean)?(?: (?:in)?to)?(?: the)? (?=(?P<place>[A-Z]\w+(?: [A-Z]\w+)?))"
    r"|(?i:^\W*(?:please )?(?:don['’]?t|do not) (?:move|send|order|go)\b)(?P<command>.*)"
)
_KIND = re.compile(r"\b(?:(army|troops)|fleet|navy|boat|ship)\b", re.I)


class Mentions:
    def __init__(self, text: SeatText) -> None:
        self._text, self._seat, self._writer = text, text.seat, text.writer
        self._firm: list[Order] = []

    def weigh(self) -> None:
        text, whole = self._text, self._text.read()
        remarks = {order for order in text.orders if self._is_remark(order)}
        # A list that is begun as a remark goes on as one.
        for before, order in pairwise(text.orders):
            is_one_sentence = before.pieces[-1].sentence == order.pieces[0].sentence
            if is_one_sentence and (before in remarks or self._is_told_of(before)):
                remarks.add(order)
        firm = self._firm = [
            order
            for order in text.orders
            if not (order.is_query or order in remarks)
            and not any(content(piece.words, self._writer) for piece in text.beside(order))
        ]
        doubtful: list[Order] = []
        for order in [each for each in text.orders if each not in firm]:
            clashes = any(order.reading.units & each.reading.units & whole.doubled for each in firm)
            is_anothers = whole.misplaced and order.reading.misplaced
            is_doubtful = order.is_query or order in remarks or clashes or is_anothers
            (doubtful if is_doubtful else firm).append(order)
        firm.sort(key=lambda order: order.start)
        ordered = frozenset[str]().union(*(order.reading.units for order in firm))
        is_full = bool(ordered) and ordered.issuperset(self._seat.read("").unordered)
        for piece in text.uncut():
            self._weigh_denial(piece)
        for order in doubtful:
            self._weigh_order(order, order in remarks, is_full)
        for piece in text.uncut():
            if piece not in text.ordering:
                self._weigh_talk(piece)

    def _is_remark(self, order: Order) -> bool:
        """Whether the words that lead up to it, or run on from it, make it a thing spoken of."""
        text, first, last = self._text, order.pieces[0], order.pieces[-1]
        for piece in text.beside(order):
            runs_on = piece.start == last.end and last.words[-1].isalnum() and not piece.opens_line
            if (runs_on and cues.REMARK.match(piece.words)) or "respectively" in piece.words:
                return True
        above = text.draft.within(max(0, first.start - 600), first.start) if first.start else []
        for at, piece in reversed(list(enumerate(above))):
            if piece not in text.ordering and content(piece.words, self._writer):
                ends_line = at + 1 == len(above) and first.opens_line
                ends_line |= at + 1 < len(above) and above[at + 1].opens_line
                is_open = piece.words[-1].islower() and ends_line and piece.opens_line
                leads_in = piece.words.endswith(":") or is_open or self._ends_open(above, at)
                is_condition = re.match(r"(?i)\W*(if|else|unless|otherwise)", piece.words)
                is_ours = piece.kind in (None, Kind.TALK) and not is_condition
                return bool(leads_in and is_ours and _is_hearsay(piece.words))
            if piece.paragraph < first.paragraph:
                break
        return False

    def _is_told_of(self, order: Order) -> bool:
        """For a query that is a plain order, with hearsay before it."""
        shape = cues.ORDER_SHAPE.search(order.words) if order.is_query else None
        return bool(shape and _is_hearsay(order.words[: shape.start()]) and self._said(order))

    def _ends_open(self, above: Sequence[Piece], at: int) -> bool:
        """For the last sentence of a line of talk, which has no stop."""
        piece, rest = above[at], above[at + 1 :]
        is_talk = not any(p in self._text.ordering and p.line == piece.line for p in above[:at])
        return is_talk and piece.words[-1].islower() and (not rest or rest[0].opens_line)

    def _weigh_order(self, order: Order, is_remark: bool, is_full: bool) -> None:
        text = self._text
        pieces = sorted((*order.pieces, *text.beside(order)), key=lambda piece: piece.start)
        sentence = " ".join(text.draft.words(pieces).split())
        if order.is_query and cues.ADJUSTMENT.search(order.words):
            return
        said = self._said(order)
        units = self._seat.read(", ".join(said)).units if order.is_query else order.reading.units
        about = [each for each in self._firm if units & each.reading.units]
        if order.is_query and not said:
            about = self._orders_meant(order.words, order.start)
        rivals = [each for each in about if not (said and said <= set(each.reading.orders))]
        if rivals and self._may_correct(sentence, order.start > rivals[0].start, is_remark):
            doubt((piece for each in rivals for piece in each.pieces), _MAY_BE_CORRECTED)
            doubt(pieces, _MAY_CORRECT)
        elif about or (is_full and (not order.is_query or len(sentence.split()) > 6)):
            mark(order.pieces, Kind.TALK)
        elif not order.is_query and not (order.reading.misplaced and self._writer.given):
            doubt(pieces, "It may be a remark rather than an order.")

    def _said(self, order: Order) -> set[str]:
        """The orders in it, if the words round them are left out."""
        if not order.is_query:
            return set(order.reading.orders)
        for shape in cues.ORDER_SHAPE.finditer(order.words[:300]):
            words = order.words[shape.start() :].split()
            for length in range(min(len(words), 6), 0, -1):
                if (reading := self._seat.read(" ".join(words[:length]))).units:
                    return set(reading.orders)
        return set()

    def _orders_meant(self, words: str, at: int) -> list[Order]:
        """Those that some words may be about: by their units, their places or their kind."""
        seat, firm, corrects = self._seat, self._firm, cues.CORRECTION.search(words)
        # An order that cannot be read is still for the unit that it begins with.
        is_terse = bool(cues.ORDER_SHAPE.match(words))
        places = seat.places(re.split(r"(?<=\w{3})\W", words)[0] if is_terse else words)
        if not (is_terse or corrects or cues.ACTION.search(words) or len(places) > 1):
            return []
        meant = [o for o in firm if any(seat.places(unit) & places for unit in o.reading.units)]
        above = [order for order in firm if order.start < at]
        if meant or is_terse or cues.is_business(words):
            return meant
        kind = _KIND.search(words)
        letter = "A" if kind and kind[1] else "F"
        of_kind = [o for o in above if kind and any(u[0] == letter for u in o.reading.units)]
        if not corrects:
            return of_kind if places else []
        going = [order for order in above if seat.places(order.words) & places]
        if going or of_kind:
            return going or of_kind
        is_general = cues.RETRACTION.search(words) or (places and cues.ACTION.search(words))
        return above if is_general else []

    def _weigh_talk(self, piece: Piece) -> None:
        """Words with no order in them may still take one back: `Keep Brest at home after all`."""
        words, writer = piece.words[:400], self._writer
        above = [order for order in self._firm if order.start < piece.start]
        if not above or is_contentless(words, writer) or is_orders(words, writer):
            return
        corrects = cues.CORRECTION.search(without_revision(words))
        is_comment = above[-1].pieces[-1].line == piece.line
        acts = cues.ACTION.search(words) or self._names_another_move(words)
        acts = acts and not is_comment and not self._is_reported(words)
        meant = self._orders_meant(words, piece.start) if corrects or acts else []
        if meant and self._text.reads_the_same_without({piece}):
            doubt((each for order in meant for each in order.pieces), _MAY_BE_CORRECTED)
            doubt([piece], _MAY_CORRECT)

    def _names_another_move(self, words: str) -> bool:
        """A unit's place, and one that no order has: `I want Paris in Picardy`."""
        seat, places = self._seat, self._seat.places(words)
        homes = (seat.places(unit) for order in self._firm for unit in order.reading.units)
        named = (seat.places(order.words) for order in self._firm)
        return any(places & each for each in homes) and bool(places.difference(*named))

    def _may_correct(self, sentence: str, is_below: bool, is_remark: bool) -> bool:
        if cues.CORRECTION.search(sentence) and not re.search(r"(?i)\b(nearly|almost)\b", sentence):
            return is_below
        is_a_question = sentence.endswith("?") and len(sentence.split()) > 8
        is_supposed = sentence.lower().startswith("if ") and not is_below
        return not (is_remark or is_a_question or is_supposed or self._is_reported(sentence))

    def _is_reported(self, sentence: str) -> bool:
        """Only by the clause that completes the order: not `He rang, so Paris goes to Picardy`."""
        sentence = sentence[:400]
        edges = (0, *(each.start() for each in _CLAUSE_END.finditer(sentence)), len(sentence))
        for start, end in pairwise(edges):
            if len(self._seat.places(sentence[:end])) > (not cues.ACTION.search(sentence[:end])):
                return bool(cues.HEARSAY.search(sentence[start:end]))
        return bool(cues.HEARSAY.search(sentence))

    def _weigh_denial(self, piece: Piece) -> None:
        """`Not Burgundy` and `Don't move Paris` take an order back, though they give no other."""
        for denial in _DENIAL.finditer(piece.words, 0, 400):
            places = self._seat.places(denial["place"] or denial["command"])
            above = (order for order in self._firm if order.pieces[-1].end <= piece.start)
            if meant := [order for order in above if self._seat.places(order.words) & places]:
                doubt((each for order in meant for each in order.pieces), _MAY_BE_CORRECTED)
                doubt([piece], _MAY_CORRECT)


def _is_hearsay(lead: str) -> bool:
    """Only its last clause leads in: `Bob suggested more, but here they are:`."""
    clause = _CLAUSE_START.split(without_revision(lead[-300:]))[-1]
    return bool(cues.HEARSAY.search(re.sub(r"(?i)here they|next (issue|turn)\W*$", "", clause)))
