"""Finds which of the writer's games each part of a letter is for."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum

from zine.letters.datelines import dateline_of
from zine.letters.headings import content, is_contentless, label_of
from zine.letters.passages import Kind
from zine.letters.pieces import Draft, Piece
from zine.letters.writer import Seat, Writer, names_one

WHICH_GAME = "It does not say which game it is for."


class _Fit(IntEnum):
    NONE = 0
    # Orders that name no unit which awaits one, such as a list of retreats.
    POSSIBLE = 1
    MOSTLY = 2
    WHOLLY = 3


def _fit(seat: Seat, words: str) -> _Fit:
    reading = seat.read(words)
    if seat.is_hand_run or not reading.orders:
        return _Fit.NONE
    if not reading.misplaced:
        return _Fit.WHOLLY if reading.units else _Fit.POSSIBLE
    return _Fit.MOSTLY if len(reading.units) >= reading.misplaced else _Fit.NONE


class Router:
    """By a heading, else by the units that are ordered, else by the subject."""

    def __init__(self, draft: Draft, writer: Writer, subject: str) -> None:
        self._draft, self._writer, seats = draft, writer, writer.seats
        about = writer.seats_named(subject)
        lone = about if len(about) == 1 else seats if len(seats) == 1 else [None]
        self.usual = writer.given or lone[0]
        self._current: Seat | None = None
        # What the last heading named, until orders have come under it.
        self._headed: Seat | None = None
        self._other_game = ""
        self._by_heading: dict[Piece, Seat] = {}

    def route_orders(self) -> None:
        unplaced: list[Piece] = []
        for run in list(self._runs()):
            self._heed(run[0])
            if run[0].kind is None:
                self._route(run)
            for piece in run:
                piece.seat = piece.seat or self._current
            if self._current:
                for piece in unplaced:
                    piece.seat = piece.seat or (self._current if piece.kind is None else None)
                unplaced.clear()
            else:
                unplaced += run
        for piece in unplaced:
            piece.seat = piece.seat or (self.usual if piece.kind is None else None)

    def _runs(self) -> Iterator[list[Piece]]:
        """Uncut pieces of one paragraph, under one heading. Any other piece is a run alone."""
        run: list[Piece] = []
        for piece in self._draft.pieces:
            goes_on = run and run[-1].kind is None and run[-1].paragraph == piece.paragraph
            if run and not (goes_on and piece.kind is None and not self._names_a_game(piece)):
                yield run
                run = []
            run.append(piece)
        if run:
            yield run

    def _names_a_game(self, piece: Piece) -> bool:
        words = piece.words[:200]
        return bool(self._writer.seats_named(words) or self._stranger(words))

    def _stranger(self, words: str) -> str:
        if self._writer.seats_named(words):
            return ""
        said = re.match(r"(?i)\W*game *: *([^\W\d].*)", words)
        said = said or re.search(r"\b[Gg]ame ([A-Z]\w+).*:", words)
        unknown = said[1] if said and content(said[1], self._writer) else ""
        return names_one(words, self._writer.other_games) or unknown

    def _heed(self, piece: Piece) -> None:
        if not (piece.kind is None or piece.is_heading):
            return
        words, writer = piece.words[:200], self._writer
        label = label_of(words) or re.split(r" [-–—] |, ", words)[0]
        is_heading = piece.is_heading or words.endswith(":") or is_contentless(label, writer)
        is_whole = piece.is_heading or words.endswith(":") or label.lower() == "game"
        words = label if is_heading and not is_whole else words
        if len(named := writer.seats_named(words)) == 1:
            # A game called Paris is not named by an order for the army there.
            if named[0].places(named[0].names[0]) and not is_heading:
                return
            if is_heading or not self._current or _fit(named[0], piece.words[:600]):
                self._current, self._other_game = named[0], ""
                self._headed = named[0] if is_heading else None
            if is_heading:
                self._by_heading[piece] = named[0]
        elif other := self._stranger(words if is_heading else label_of(words) + ":"):
            is_order = any(seat.places(other) and seat.read(words).orders for seat in writer.seats)
            if not is_order:
                self._other_game, self._headed = other, None

    def _route(self, run: list[Piece]) -> None:
        words, seats = self._draft.words(run), self._writer.seats
        if len(seats) == 1 and not self._other_game:
            self._current = seats[0]
            return
        fits = {seat: _fit(seat, words) for seat in seats}
        best = max(fits.values(), default=_Fit.NONE)
        leaders = [seat for seat in seats if fits[seat] == best]
        likely = self._current or self.usual
        has_orders = any(seat.read(words).orders for seat in seats if not seat.is_hand_run)
        why = ""
        if self._headed:
            if best >= _Fit.MOSTLY and not fits[self._headed] and not self._headed.is_hand_run:
                why = f"It is headed {self._headed.names[0]}, but orders units in another game."
                self._current = leaders[0]
        elif likely and (best < _Fit.MOSTLY or fits[likely] >= _Fit.MOSTLY):
            self._current = likely if has_orders else self._current
        elif best:
            self._current = self.usual if self.usual in leaders else leaders[0]
            is_tied = leaders[1:] and self.usual not in leaders
            why = WHICH_GAME if is_tied and not self._is_mixed(run, leaders) else ""
        elif has_orders:
            self._current = max(seats, key=lambda seat: len(seat.read(words).units))
        if not has_orders:
            return
        if self._other_game:
            why = f"It names another game, {self._other_game}."
        self._headed = None
        for piece in run if why else ():
            if not piece.is_heading:
                piece.doubt(Kind.ORDERS, why)
        if why:
            for piece in run:
                piece.seat = self._current
            self._current = None if why == WHICH_GAME else self._current
        elif (seat := self._current) and (seat.read(words).queries or fits[seat] < _Fit.WHOLLY):
            self._part(run, seat)

    def _is_mixed(self, run: list[Piece], seats: Sequence[Seat]) -> bool:
        """Whether no order in it could be for more than one of these."""
        clauses = re.split(r"[,;\n]", self._draft.words(run))
        return all(sum(bool(seat.read(each).units) for seat in seats) < 2 for each in clauses)

    def _part(self, run: list[Piece], seat: Seat) -> None:
        """Where one paragraph has the orders of several games, each clause goes to its own."""
        draft = self._draft
        for piece in list(run):
            for found in re.finditer(r"[,;] ", draft.text[piece.start : piece.end]):
                run.append(draft.split(piece.start + found.end()) or piece)
        for piece in set(run):
            piece.seat = seat
            others = [s for s in self._writer.seats if _fit(s, piece.words) is _Fit.WHOLLY]
            if len(others) == 1 and not seat.read(piece.words).units and not seat.is_hand_run:
                piece.seat = others[0]

    def route_press_and_votes(self) -> None:
        pieces = self._draft.pieces
        ordered = list(dict.fromkeys(p.seat for p in pieces if p.matter is Kind.ORDERS and p.seat))
        last_orders = max((p.start for p in pieces if p.matter is Kind.ORDERS), default=0)
        has_press_between = any(p.kind is Kind.PRESS and p.start < last_orders for p in pieces)
        headed: Seat | None = None
        items: dict[int, tuple[Seat | None, str]] = {}
        for at, piece in enumerate(pieces):
            if piece.matter is Kind.ORDERS:
                headed = None
            headed = self._by_heading.get(piece, headed)
            if piece.matter is Kind.PRESS:
                if piece.item not in items:
                    before = pieces[at - 1 - pieces[at - 1].is_heading] if at > 1 else piece
                    is_in_section = (
                        piece.start < last_orders
                        or has_press_between
                        or (before.kind is Kind.ORDERS and before.paragraph == piece.paragraph)
                    )
                    items[piece.item] = self._for_press(piece, headed, ordered, is_in_section)
                piece.seat, why = items[piece.item]
                if why:
                    piece.doubt(Kind.PRESS, why)
            elif piece.matter is Kind.VOTE:
                self._for_vote(piece, headed)

    def _for_press(
        self, piece: Piece, headed: Seat | None, ordered: Sequence[Seat], is_in_section: bool
    ) -> tuple[Seat | None, str]:
        seats, place = self._writer.seats, dateline_of(piece.words)[0]
        if headed or len(seats) == 1:
            return headed or seats[0], ""
        homes = [seat for seat in seats if place and seat.is_home(place)]
        if ordered[1:]:
            homes = [seat for seat in homes if seat in ordered]
            if is_in_section and piece.seat:
                return piece.seat, "" if piece.seat in homes or not homes else WHICH_GAME
            return (homes[0], "") if len(homes) == 1 else (piece.seat, WHICH_GAME)
        likely = ordered[0] if ordered else self._writer.given or piece.seat or self.usual
        if likely:
            is_elsewhere = homes and likely not in homes and not self._writer.given
            return likely, WHICH_GAME if is_elsewhere else ""
        return (homes[0], "") if len(homes) == 1 else (None, WHICH_GAME)

    def _for_vote(self, piece: Piece, headed: Seat | None) -> None:
        voting = [seat for seat in self._writer.seats if seat.has_proposal]
        named = self._writer.seats_named(piece.words)
        seat = named[0] if len(named) == 1 else headed or piece.seat or self.usual
        if not voting or (seat not in voting and (named or headed)):
            piece.kind, piece.maybe, piece.why, piece.seat = Kind.TALK, None, "", seat
        elif seat in voting and (named or headed or self._is_one_game(voting)):
            piece.seat = seat
        elif seat is None and not voting[1:]:
            piece.seat = voting[0]
        else:
            piece.seat = seat if seat in voting else voting[0]
            piece.doubt(Kind.VOTE, WHICH_GAME)

    def _is_one_game(self, voting: Sequence[Seat]) -> bool:
        """Whether a vote at the foot of the letter can be for only one."""
        ordered = {piece.seat for piece in self._draft.pieces if piece.matter is Kind.ORDERS}
        return len(ordered.intersection(voting)) < 2
