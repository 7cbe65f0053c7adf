"""Sets apart what a letter has for games in which its writer holds no seat.

That is an entry for an open game, a remark on one, or a non-player's press. The rest of the letter
is then cut as if these were not there.
"""

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import islice, takewhile

from zine.letters import keywords
from zine.letters.chunks import Chunk, Draft
from zine.letters.courtesy import POSTSCRIPT
from zine.letters.entries import Entry, EntryLine, signs_off
from zine.letters.filed import Answering
from zine.letters.game_headings import (
    ANOTHERS,
    Heading,
    game_heading,
    heading_within,
    is_own_lead,
    named_in,
    names_another,
    print_marker,
)
from zine.letters.headings import (
    TO,
    PressHeading,
    dateline_of,
    ends_press,
    is_contentless,
    is_dateline,
    label_of,
    press_heading,
)
from zine.letters.lines import Line, gives_orders, is_chat, own_lines
from zine.letters.passages import Kind
from zine.letters.press import PressFinder
from zine.letters.press_doubts import doubt_sequels
from zine.letters.quoting import OLD_SUBJECT, struck_spans
from zine.letters.routing import WHICH_GAME, WHICH_OPEN_GAME
from zine.letters.votes import votes_in
from zine.letters.writer import Seat, Writer, names_one, words_of

_NO_HEADING = "It reads as an entry, but no heading says that it is one."
_SECOND = "The letter has another entry for this game, so it may be someone else's."
_MAY_BE_FOR_PRINT = "Its heading does not plainly say to print it."
_NAMES_A_UNIT = re.compile(rf"\b[AFaf][ (.]|(?i:{keywords.UNIT.pattern})")
_MOST_LINES = 400
_LONGEST_SECTION = 80
_LONGEST_FOOT = 6
# Each costs many readings. What is not tried is left for the editor, as talk.
_MOST_TRIALS = 60
_UNMARKED = PressHeading(0, "", "", True)


def set_apart_sections(
    draft: Draft, writer: Writer, subject: str, answering: Answering
) -> tuple[list[Seat], Sequence[Seat]]:
    """Returns the open games for which it has an entry, and any game that it is all about."""
    sections = _Sections(draft, writer, subject, answering)
    sections.set_apart()
    return list(sections.entered), sections.about()[0]


class _Sections:
    def __init__(self, draft: Draft, writer: Writer, subject: str, answering: Answering) -> None:
        self._draft, self._writer = draft, writer
        self._subject, self._answering = subject, answering
        self._seats = [*writer.open_games, *writer.watched_games]
        self._lines: list[Line] = []
        for line in own_lines(draft) if self._seats else ():
            while length := heading_within(line.words, self._seats, writer):
                first, line = line.cut_at(length, draft.text)
                self._lines.append(first)
            self._lines.append(line)
        # With what each game's entries have answered.
        self.entered: dict[Seat, frozenset[str]] = {}
        self._trials_left = _MOST_TRIALS

    def set_apart(self) -> None:
        lines, at = self._lines, 0
        if lines and (typed := re.match(r"(?i)subject: (.*)", lines[0].words)):
            self._subject, at = self._subject or typed[1], 1
            if named_in(typed[1], self._writer.open_games):
                self._mark(lines[0].start, lines[0].end, Kind.COURTESY, None)
        first = at
        if lines:
            self._take_back_greeting()
        while at < len(lines):
            at = max(at + 1, self._headed(at))
        self._unheaded(first)

    def _take_back_greeting(self) -> None:
        """`Hey Jude` is an answer if the list below it is one short."""
        chunk, writer, text = self._draft.chunks[0], self._writer, self._draft.text
        is_named = (writer.editor_words | writer.reader_words) & {*words_of(chunk.words)}
        if chunk.kind is not Kind.COURTESY or is_named or chunk.words.endswith((",", ":")):
            return
        line = Line(chunk.start, chunk.end, chunk.words, chunk.paragraph, True)
        below = [e for e in self._lines[:_LONGEST_SECTION] if e.paragraph == line.paragraph]
        for seat in writer.open_games if below and below[0].opens_line else ():
            without, whole = (Entry(text, e, (), seat, writer) for e in (below, [line, *below]))
            if whole.is_whole and not without.is_whole:
                chunk.kind = None
                self._lines.insert(0, line)
                return

    def _heading(self, words: str) -> Heading | None:
        return game_heading(words, self._seats, self._writer)

    def _headed(self, at: int) -> int:
        """Marks any section that this line heads. Like its helpers, it returns where that ends."""
        line, writer, lines = self._lines[at], self._writer, self._lines
        heading = self._heading(line.words)
        above = press_heading(lines[at - 1].words, writer) if at and heading else None
        is_press = above and above.length >= len(lines[at - 1].words) and self._is_uncut(at - 1)
        if not heading or is_press:
            return at
        seat = heading.seats[0]
        if heading.press:
            return self._remarks(at, heading.seats, heading.press)
        rest = line.after(heading.length, self._draft.text)
        lines[at + 1 : at + 1] = rest
        if seat in writer.open_games:
            end = self._entry_under(at, heading, bool(rest))
        else:
            end = self._remarks(at + 1, [seat]) if heading.is_plain else at + 1
        if end == at + 1:
            del lines[at + 1 : at + 1 + len(rest)]
        elif seat in writer.open_games and (heading.is_plain or heading.runs_on):
            stop = rest[0].start if rest else line.end
            self._mark(line.start, stop, Kind.COURTESY, None if heading.seats[1:] else seat)
        return end

    def _entry_under(self, at: int, heading: Heading, is_inline: bool) -> int:
        seats, writer = heading.seats, self._writer
        entry, why = self._entry(at + 1, seats[0], is_headed=True), ""
        if not heading.is_plain:
            lead = self._lines[at].words[: heading.length]
            is_own = is_own_lead(lead, writer)
            is_sure = is_own and not is_inline and lead.endswith(":")
            entries = (self._entry(at + 1, each, is_headed=True) for each in seats)
            reading = entry.reading
            # As in `Kendo is Elvis in Newcastle`, of which the receipt will ask.
            is_queried = heading.runs_on and reading.queries and named_in(self._subject, seats)
            is_read = is_queried or (is_sure and reading.orders)
            if not (is_read or any(map(_is_surely_one, entries))):
                return at + 1
            is_sure = is_sure and (entry.is_whole or entry.is_listed)
            why = "" if is_sure or (is_queried and not reading.orders) else _NO_HEADING
            why = why if is_own else ANOTHERS
        if heading.runs_on and not entry.reading.may_be_orders:
            return at + 1
        if all(each.kind is Kind.TALK for each in entry.lines):
            return self._remarks(at + 1, seats) if heading.is_plain else at + 1
        return self._take(at + 1, entry, seats, _other_round(heading.round, seats[0]) or why)

    def _unheaded(self, at: int) -> None:
        """What the subject, our own mail or the editor says the letter is about; else any game."""
        writer, lines = self._writer, self._lines
        about, why = self.about()
        is_in_press = is_signed = False
        while at < min(len(lines), _MOST_LINES):
            line, end = lines[at], at
            above = lines[at - 1] if at else None
            if not self._is_uncut(at):
                is_in_press = False
            elif about and not (self._has_orders or is_signed):
                end = self._remarks(at, about) if self._is_remark(line, about[0]) else at
            if end == at and self._is_uncut(at):
                is_in_press |= self._is_press(line)
                is_led = above and above.words.endswith(":") and self._is_uncut(at - 1)
                is_led = is_led and above and not is_contentless(above.words, writer)
                is_apart = not above or above.paragraph != line.paragraph
                opens = line.is_first_item or (is_apart and not is_led)
                # Below the name, an address would pass for a list.
                may_open = line.is_first_item or bool(self.entered) or not is_signed
                if not is_in_press and may_open and (opens or (about and not is_signed)):
                    end = self._unheaded_entry(at, about, why or _NO_HEADING * is_signed)
            is_signed |= end == at and signs_off(line, writer) and self._has_begun(at)
            at = max(at + 1, end)

    def about(self) -> tuple[Sequence[Seat], str]:
        """The game, or those of one name; and any doubt of the round."""
        writer, subject, answering = self._writer, self._subject, self._answering
        if writer.given and writer.given in writer.open_games:
            return [writer.given], ""
        is_reply = OLD_SUBJECT.match(subject)
        titled = re.sub(r"(?i)^(?:(?:re|aw|sv|fwd?): *)+", "", subject)
        heading = self._heading(titled)
        if heading and heading.is_plain and not writer.given:
            seat = heading.seats[0]
            if seat in writer.open_games:
                return heading.seats, _other_round(heading.round, seat)
            if not is_reply and (heading.press or not writer.seats):
                return [seat], ""
        echo = answering.echo
        only = [each for each in writer.open_games if echo and echo.message.is_only_about(each)]
        is_alone = len(answering.entered) == 1 and not writer.seats
        return only or (answering.entered if is_alone else ()), ""

    def _unheaded_entry(self, at: int, about: Sequence[Seat], why: str) -> int:
        writer, line = self._writer, self._lines[at]
        if not line.is_item and writer.orders_own_units(line.words):
            return at
        if about and about[0] in writer.open_games:
            entry = self._entry(at, about[0], is_headed=False)
            if (is_sure := self._is_meant(at, entry, about[0])) is not None:
                return self._take(at, entry, about, why or ("" if is_sure else _NO_HEADING))
        if is_chat(line, writer) or signs_off(line, writer):
            return at
        others = (each for each in writer.open_games if not each.is_hand_run)
        entries = {each: self._entry(at, each, is_headed=False) for each in others}
        fitting = [
            each
            for each, entry in entries.items()
            if entry.given[:1] == [line]
            if _is_surely_one(entry)
            or (each in self._answering.entered and line.is_item and entry.reading.orders)
        ]
        if not fitting:
            return at
        # As in `Swift orders and BPD`.
        subject = self._subject
        lists_games = writer.seats_named(subject) or named_in(subject, writer.open_games)[1:]
        named = named_in(subject, fitting) if lists_games else []
        seats = named or [each for each in fitting if each not in self.entered] or fitting
        return self._take(at, entries[seats[0]], seats, why if named else _NO_HEADING)

    def _is_meant(self, at: int, entry: Entry, seat: Seat) -> bool | None:
        """In a letter about its game: whether it is plainly an entry. None if it is plainly not."""
        writer, line = self._writer, self._lines[at]
        is_given, is_heading = writer.given is seat, line.words.endswith(":") and not line.is_listed
        if is_heading or entry.given[:1] != [line] or not entry.reading.may_be_orders:
            return None
        if seat.is_hand_run:
            is_prose = is_chat(line, writer) or (line.words[-1] in ".!" and not line.is_listed)
            return True if is_given or not is_prose else None
        if line.is_item or (entry.is_listed and entry.reading.orders):
            return True
        if entry.is_whole:
            near = (each for each in self._lines if each.paragraph == line.paragraph)
            return is_given or not any(is_chat(e, writer) for e in near if e not in entry.given)
        # What the rules only query is asked about in the receipt.
        return None if seat in self.entered and not entry.reading.orders else True

    def _entry(self, at: int, seat: Seat, is_headed: bool) -> Entry:
        self._trials_left -= 1
        length = _LONGEST_SECTION if self._trials_left > 0 else 0
        places = range(at, min(len(self._lines), at + length))
        own = takewhile(lambda each: not self._ends_an_entry(each, at, is_headed), places)
        lines = [self._lines[each] for each in own]
        return Entry(self._draft.text, lines, self._lines[-_LONGEST_FOOT:], seat, self._writer)

    def _ends_an_entry(self, at: int, first: int, is_headed: bool) -> bool:
        line, writer = self._lines[at], self._writer
        if print_marker(line.words, writer):
            return True
        is_within = is_headed and line.paragraph == self._lines[first].paragraph
        # Under its heading, `Paris - Brest` may as well be part of the entry.
        if is_within and gives_orders(line, writer):
            return bool(_NAMES_A_UNIT.search(line.words))
        if is_headed and at == first and not line.opens_line:
            return False
        if self._turns_away(at):
            return True
        is_vote = not line.is_item and "vot" in line.words.lower() and votes_in(line.words)
        return bool(is_vote) or (not line.is_item and is_dateline(line.words, writer))

    def _turns_away(self, at: int) -> bool:
        """Whether this line is for the editor, or begins what is for another game."""
        line, writer = self._lines[at], self._writer
        words, label = line.words, label_of(line.words)
        if not self._is_uncut(at) or gives_orders(line, writer):
            return True
        if POSTSCRIPT.match(words) or keywords.PRIVATE.search(f"{label}:"):
            return True
        # `2. Kendo` is an answer.
        if line.is_item and ":" not in words:
            return False
        if (heading := self._heading(words)) and (heading.is_plain or words.endswith(":")):
            return True
        title = label or words
        if is_contentless(title, writer):
            if writer.seats_named(title) or names_one(title, writer.other_games):
                return True
            # `France` heads the orders below it, and is otherwise an answer.
            below = islice(self._lines, at + 1, at + 2)
            is_first = not at or self._lines[at - 1].paragraph != line.paragraph
            heads = (is_first or words.endswith(":")) and words_of(title)
            return bool(heads) and any(gives_orders(each, writer) for each in below)
        return bool(writer.seats_named(label))

    def _take(self, at: int, entry: Entry, seats: Sequence[Seat], why: str) -> int:
        seat = None if seats[1:] else seats[0]
        if entry.may_be_anothers or self._is_led_by_another(at):
            why = ANOTHERS
        elif entry.is_whole and entry.reading.units <= self.entered.get(seats[0], frozenset()):
            why = why if why == ANOTHERS else _SECOND
        for each_seat in seats:
            units = frozenset() if why == ANOTHERS else entry.reading.units
            self.entered[each_seat] = units.union(self.entered.get(each_seat, ()))
        for each in entry.parts():
            self._mark_entry_line(each, seat, why if seat else WHICH_OPEN_GAME)
        end = at + len(entry.lines)
        return end if why in (_NO_HEADING, ANOTHERS, _SECOND) else self._remarks(end, seats)

    def _is_led_by_another(self, at: int) -> bool:
        """As by `Tom would like a go too:`, above the entry or its heading."""
        lines, writer = self._lines, self._writer
        heading = self._heading(lines[at - 1].words) if at else None
        at -= bool(heading and heading.is_plain)
        if not (at and self._is_uncut(at - 1)):
            return False
        above = lines[at - 1]
        is_lead = above.words.endswith(":") or above.paragraph == lines[at].paragraph
        if is_lead and names_another(above.words, writer):
            return True
        return above.words.endswith(":") and not is_own_lead(above.words, writer)

    def _mark_entry_line(self, taken: EntryLine, seat: Seat | None, why: str) -> None:
        line, draft = taken.line, self._draft
        struck = struck_spans(draft.text[line.start : line.end])
        spans = [(line.start + start, line.start + end) for start, end in struck]
        for edge in (edge for span in spans for edge in span):
            draft.split(edge)
        for chunk in self._mark(line.start, line.end, taken.kind, seat):
            if any(start <= chunk.start < end for start, end in spans):
                chunk.kind, chunk.is_struck = Kind.QUOTED, True
            elif taken.kind in (Kind.ORDERS, Kind.UNCLEAR) and (why or taken.why):
                chunk.kind, chunk.maybe, chunk.why = Kind.UNCLEAR, Kind.ORDERS, why or taken.why
                # As one passage, it is settled at one stroke.
                chunk.paragraph = -1 if why else chunk.paragraph

    def _is_remark(self, line: Line, seat: Seat) -> bool:
        writer = self._writer
        if seat in writer.watched_games:
            is_shouted = TO.sub(" ", label_of(line.words)).isupper() and not line.words.isupper()
            return is_shouted or self._is_press_in(line, seat)
        return bool(print_marker(line.words, writer))

    def _remarks(self, at: int, seats: Sequence[Seat], named: PressHeading | None = None) -> int:
        """Each item of press from here on. `named` is a heading that has the game's name in it."""
        lines, writer, seat = self._lines, self._writer, seats[0]
        while at < len(lines) and self._is_uncut(at):
            line = lines[at]
            if not named and (not self._is_remark(line, seat) or self._names_a_game(line)):
                break
            marker = named or print_marker(line.words, writer) or _UNMARKED
            rest = line.after(marker.length, self._draft.text)
            end = self._end_of_item(at + 1, rest[0] if rest else None)
            body = [*rest, *lines[at + 1 : end]]
            why = "" if named or not body else self._doubt_of_game(at, body[0], seat)
            if not body or why is None or (is_contentless(body[0].words, writer) and not body[1:]):
                break
            if body[0].start > line.start:
                kind = Kind.COURTESY if marker.is_plain else Kind.TALK
                self._mark(line.start, body[0].start, kind, None)
            why = why or ("" if marker.is_plain else _MAY_BE_FOR_PRINT)
            self._mark_press(body, marker, seats, why)
            at, named = end, None
        return at

    def _doubt_of_game(self, at: int, first: Line, seat: Seat) -> str | None:
        """None if it is for a game that the writer plays. Press is often left to the end."""
        writer, line = self._writer, self._lines[at]
        is_apart = not at or self._lines[at - 1].paragraph != line.paragraph
        if seat in writer.watched_games:
            is_home = any(each.is_home(dateline_of(first.words)[0]) for each in writer.seats)
            if is_apart and is_home:
                return WHICH_GAME
            is_plain = self._is_press_in(line, seat) or "press" in words_of(self._subject)
            return "" if is_plain else "It may be press, but its dateline names no place or power."
        if is_dateline(first.words, writer):
            return None
        says_press = "press" in words_of(label_of(line.words) or line.words)
        # Signed with its writer's name, an anonymous player's press would give them away.
        is_masked = any(each.hides_players for each in writer.seats)
        return WHICH_GAME if says_press and (is_masked or (is_apart and self._has_orders)) else ""

    def _end_of_item(self, at: int, first: Line | None) -> int:
        """That of its paragraph, unless `End press` comes further down."""
        lines, writer, end = self._lines, self._writer, None
        for each in range(at, min(len(lines), at + _LONGEST_SECTION)):
            line = lines[each]
            if ends_press(line.words):
                return each + 1
            if self._turns_away(each) or print_marker(line.words, writer):
                return end or each
            first = first or line
            if not end and (line.paragraph != first.paragraph or signs_off(line, writer)):
                end = each
        return end or min(len(lines), at + _LONGEST_SECTION)

    def _mark_press(
        self, body: Sequence[Line], marker: PressHeading, seats: Sequence[Seat], why: str
    ) -> None:
        draft, writer, seat = self._draft, self._writer, seats[0]
        draft.split(body[0].start)
        part = copy(draft)
        part.chunks = draft.within(body[0].start, body[-1].end)
        at, count = draft.chunks.index(part.chunks[0]), len(part.chunks)
        PressFinder(part, writer, marker.colour, marker.when).mark()
        draft.chunks[at : at + count] = part.chunks
        if not ends_press(body[-1].words):
            doubt_sequels(part, writer)
        names = writer.reader_words.intersection(words_of(draft.words(part.chunks)))
        if seat.hides_players and names:
            why = why or "It names a reader, and who plays in this game is a secret."
        for chunk in part.chunks:
            chunk.is_apart, chunk.seat = True, None if seats[1:] else seat
            chunk.item = -chunk.item - body[0].start
            if chunk.kind is Kind.PRESS and (why or seats[1:]):
                chunk.doubt(Kind.PRESS, WHICH_OPEN_GAME if seats[1:] else why)

    def _mark(self, start: int, end: int, kind: Kind, seat: Seat | None) -> list[Chunk]:
        draft = self._draft
        draft.split(end)
        first = draft.split(start)
        chunks = draft.within(first.start, end) if first else []
        for chunk in chunks:
            chunk.kind, chunk.seat, chunk.is_apart = kind, seat, True
        return chunks

    def _is_uncut(self, at: int) -> bool:
        line = self._lines[at]
        return self._draft.within(line.start, line.end)[-1].kind is None

    def _has_begun(self, at: int) -> bool:
        return any(not is_contentless(each.words, self._writer) for each in self._lines[:at])

    def _is_press(self, line: Line) -> bool:
        writer = self._writer
        return bool(press_heading(line.words, writer) or is_dateline(line.words, writer))

    def _is_press_in(self, line: Line, seat: Seat) -> bool:
        player = replace(self._writer, seats=[seat])
        return bool(press_heading(line.words, self._writer) or is_dateline(line.words, player))

    def _names_a_game(self, line: Line) -> bool:
        label, writer = label_of(line.words) or line.words, self._writer
        return bool(writer.seats_named(label) or named_in(label, self._seats))

    @cached_property
    def _has_orders(self) -> bool:
        writer = self._writer
        return any(gives_orders(each, writer) for each in self._lines[:_MOST_LINES] if writer.seats)


def _is_surely_one(entry: Entry) -> bool:
    """With nothing else to go by: whole, all read, and not laid out as a sentence."""
    given = entry.given
    is_prose = any(
        each.words[-1] in ".!?" or each.paragraph != given[0].paragraph for each in given
    )
    is_list = entry.is_listed and (given[0].is_item or len(given) > 1)
    return entry.is_whole and not entry.reading.queries and (is_list or not is_prose)


def _other_round(number: str, seat: Seat) -> str:
    if number in ("", seat.turn) or number in re.findall(r"\d+", seat.turn_title):
        return ""
    return f"It is headed round {number}, but entries are due for {seat.turn_title}."
