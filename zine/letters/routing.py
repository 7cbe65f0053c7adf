"""Finds which of the writer's games each part of a letter is for."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum

from zine.letters.chunks import Chunk, Draft
from zine.letters.filed import Answering
from zine.letters.headings import content, dateline_of, is_contentless, label_of
from zine.letters.passages import Kind
from zine.letters.replies import MAY_ANSWER, TYPED_IN, under_quoted_headings
from zine.letters.writer import Seat, Writer, names_one

WHICH_GAME = "It does not say which game it is for."
WHICH_OPEN_GAME = "It would suit more than one open game."
LACKS_A_GAME = (WHICH_GAME, WHICH_OPEN_GAME)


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
    """By a heading, else by the units ordered, else by what it replies to or its subject."""

    def __init__(self, draft: Draft, writer: Writer, subject: str, answering: Answering) -> None:
        self._draft, self._writer, seats = draft, writer, writer.seats
        about = writer.seats_named(subject)
        lone = about if len(about) == 1 else seats if len(seats) == 1 else [None]
        self.usual = writer.given or answering.only_seat(writer, subject) or lone[0]
        self._asked = answering.asked
        self._sections = under_quoted_headings(draft, writer) if seats[1:] else {}
        # That of the quoted heading which was last passed.
        self._section: Seat | None = None
        self._is_below_a_quotation = False
        self._current: Seat | None = None
        # What the last heading named, until orders have come under it.
        self._headed: Seat | None = None
        self._other_game = ""
        self._by_heading: dict[Chunk, Seat] = {}

    def route_orders(self) -> None:
        unplaced: list[Chunk] = []
        for run in list(self._runs()):
            self._note_section(run[0])
            self._note_heading(run[0])
            if run[0].kind is None:
                self._route(run)
            for chunk in run:
                chunk.seat = chunk.seat or self._current
            if self._current:
                for chunk in unplaced:
                    chunk.seat = chunk.seat or (self._current if chunk.kind is None else None)
                unplaced.clear()
            else:
                unplaced += run
        for chunk in unplaced:
            chunk.seat = chunk.seat or (self.usual if chunk.kind is None else None)

    def _runs(self) -> Iterator[list[Chunk]]:
        """Uncut chunks of one paragraph, under one heading. Any other chunk is a run alone."""
        run: list[Chunk] = []
        for chunk in self._draft.chunks:
            goes_on = run and run[-1].kind is None and run[-1].paragraph == chunk.paragraph
            if run and not (goes_on and chunk.kind is None and not self._names_a_game(chunk)):
                yield run
                run = []
            run.append(chunk)
        if run:
            yield run

    def _names_a_game(self, chunk: Chunk) -> bool:
        words = chunk.words[:200]
        return bool(self._writer.seats_named(words) or self._unknown_game(words))

    def _unknown_game(self, words: str) -> str:
        if self._writer.seats_named(words):
            return ""
        said = re.match(r"(?i)\W*game *: *([^\W\d].*)", words)
        said = said or re.search(r"\b[Gg]ame ([A-Z]\w+).*:", words)
        unknown = said[1] if said and content(said[1], self._writer) else ""
        return names_one(words, self._writer.other_games) or unknown

    def _note_section(self, chunk: Chunk) -> None:
        """A quoted heading is weaker than the writer's own: the units may overrule it."""
        if chunk.kind is Kind.QUOTED and not chunk.is_struck:
            self._is_below_a_quotation = True
        if chunk not in self._sections or chunk.kind is Kind.COURTESY:
            return
        seat, is_first = self._sections[chunk], self._is_below_a_quotation
        self._is_below_a_quotation = False
        if is_first and (seat or self._section):
            self._current = self._section = seat
            self._headed, self._other_game = None, ""
            if seat:
                self._by_heading[chunk] = seat

    def _note_heading(self, chunk: Chunk) -> None:
        if not (chunk.kind is None or chunk.is_heading):
            return
        words, writer = chunk.words[:200], self._writer
        label = label_of(words) or re.split(r" [-–—] |, ", words)[0]
        is_heading = chunk.is_heading or words.endswith(":") or is_contentless(label, writer)
        is_whole = chunk.is_heading or words.endswith(":") or label.lower() == "game"
        words = label if is_heading and not is_whole else words
        if len(named := writer.seats_named(words)) == 1:
            # A game called Paris is not named by an order for the army there.
            if named[0].places(named[0].names[0]) and not is_heading:
                return
            if is_heading or not self._current or _fit(named[0], chunk.words[:600]):
                self._current, self._other_game = named[0], ""
                self._headed = named[0] if is_heading else None
            if is_heading:
                self._by_heading[chunk] = named[0]
        elif other := self._unknown_game(words if is_heading else label_of(words) + ":"):
            is_order = any(seat.places(other) and seat.read(words).orders for seat in writer.seats)
            if not is_order:
                self._other_game, self._headed = other, None

    def _route(self, run: list[Chunk]) -> None:
        words, seats = self._draft.words(run), self._writer.seats
        if len(seats) == 1 and not self._other_game:
            self._current = seats[0]
            return
        fits = {seat: _fit(seat, words) for seat in seats}
        best = max(fits.values(), default=_Fit.NONE)
        leaders = [seat for seat in seats if fits[seat] == best]
        likely = self._current or self.usual
        has_orders = any(each.orders for each in self._writer.readings(words))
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
        if why:
            for chunk in run:
                chunk.seat = self._current
                if not chunk.is_heading:
                    chunk.doubt(Kind.ORDERS, why)
            self._current = None if why == WHICH_GAME else self._current
        elif (seat := self._current) and (seat.read(words).queries or fits[seat] < _Fit.WHOLLY):
            self._part(run, seat)

    def _is_mixed(self, run: list[Chunk], seats: Sequence[Seat]) -> bool:
        """Whether no order in it could be for more than one of these."""
        clauses = re.split(r"[,;\n]", self._draft.words(run))
        return all(sum(bool(seat.read(each).units) for seat in seats) < 2 for each in clauses)

    def _part(self, run: list[Chunk], seat: Seat) -> None:
        """Where one paragraph has the orders of several games, each clause goes to its own."""
        draft = self._draft
        for chunk in list(run):
            for found in re.finditer(r"[,;] ", draft.text[chunk.start : chunk.end]):
                run.append(draft.split(chunk.start + found.end()) or chunk)
        for chunk in set(run):
            chunk.seat = seat
            others = [s for s in self._writer.seats if _fit(s, chunk.words) is _Fit.WHOLLY]
            if len(others) == 1 and not seat.read(chunk.words).units and not seat.is_hand_run:
                chunk.seat = others[0]

    def route_answers(self) -> None:
        """What is in doubt in a reply is for the game that it stands under, or that asked."""
        seats, asked = self._writer.seats, self._asked[0] if len(self._asked) == 1 else None
        for line in self._draft.lines():
            doubted = [each for each in line if each.maybe is Kind.ORDERS]
            typed = [each for each in doubted if each.why == TYPED_IN]
            unplaced = [each for each in doubted if asked and each.why == WHICH_GAME]
            if not (typed or unplaced):
                continue
            words = self._draft.words(typed or unplaced)[:600]
            fitting = [seat for seat in seats if _fit(seat, words) >= _Fit.MOSTLY]
            for chunk in typed:
                likely = (self._sections.get(typed[0]), self.usual, asked)
                suited = (each for each in likely if each and (each in fitting or not fitting))
                chunk.seat = next(suited, fitting[0] if len(fitting) == 1 else None)
            for chunk in () if fitting else unplaced:
                chunk.seat, chunk.why = asked, MAY_ANSWER

    def route_press_and_votes(self) -> None:
        chunks = self._draft.chunks
        ordered = list(dict.fromkeys(p.seat for p in chunks if p.matter is Kind.ORDERS and p.seat))
        last_orders = max((p.start for p in chunks if p.matter is Kind.ORDERS), default=0)
        has_press_between = any(p.kind is Kind.PRESS and p.start < last_orders for p in chunks)
        headed: Seat | None = None
        items: dict[int, tuple[Seat | None, str]] = {}
        for at, chunk in enumerate(chunks):
            if chunk.matter is Kind.ORDERS:
                headed = None
            headed = self._by_heading.get(chunk, headed)
            if chunk.matter is Kind.PRESS:
                if chunk.item not in items:
                    before = chunks[at - 1 - chunks[at - 1].is_heading] if at > 1 else chunk
                    is_in_section = (
                        chunk.start < last_orders
                        or has_press_between
                        or (before.kind is Kind.ORDERS and before.paragraph == chunk.paragraph)
                    )
                    items[chunk.item] = self._for_press(chunk, headed, ordered, is_in_section)
                chunk.seat, why = items[chunk.item]
                if why:
                    chunk.doubt(Kind.PRESS, why)
            elif chunk.matter is Kind.VOTE:
                self._for_vote(chunk, headed)

    def _for_press(
        self, chunk: Chunk, headed: Seat | None, ordered: Sequence[Seat], is_in_section: bool
    ) -> tuple[Seat | None, str]:
        seats, place = self._writer.seats, dateline_of(chunk.words)[0]
        if headed or len(seats) == 1:
            return headed or seats[0], ""
        homes = [seat for seat in seats if place and seat.is_home(place)]
        if ordered[1:]:
            homes = [seat for seat in homes if seat in ordered]
            if is_in_section and chunk.seat:
                return chunk.seat, "" if chunk.seat in homes or not homes else WHICH_GAME
            return (homes[0], "") if len(homes) == 1 else (chunk.seat, WHICH_GAME)
        likely = ordered[0] if ordered else self._writer.given or chunk.seat or self.usual
        if likely:
            is_elsewhere = homes and likely not in homes and not self._writer.given
            return likely, WHICH_GAME if is_elsewhere else ""
        return (homes[0], "") if len(homes) == 1 else (None, WHICH_GAME)

    def _for_vote(self, chunk: Chunk, headed: Seat | None) -> None:
        voting = [seat for seat in self._writer.seats if seat.has_proposal]
        named = self._writer.seats_named(chunk.words)
        seat = named[0] if len(named) == 1 else headed or chunk.seat or self.usual
        if not voting or (seat not in voting and (named or headed)):
            chunk.kind, chunk.maybe, chunk.why, chunk.seat = Kind.TALK, None, "", seat
        elif seat in voting and (named or headed or self._is_one_game(voting)):
            chunk.seat = seat
        elif seat is None and not voting[1:]:
            chunk.seat = voting[0]
        else:
            chunk.seat = seat if seat in voting else voting[0]
            chunk.doubt(Kind.VOTE, WHICH_GAME)

    def _is_one_game(self, voting: Sequence[Seat]) -> bool:
        """Whether a vote at the foot of the letter can be for only one."""
        ordered = {chunk.seat for chunk in self._draft.chunks if chunk.matter is Kind.ORDERS}
        return len(ordered.intersection(voting)) < 2
