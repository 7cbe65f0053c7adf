"""Sets apart what a letter has for games in which its writer holds no seat.

That is an entry for an open game, which is found here, and the press that `remarks.py` marks.
The rest of the letter is then cut as if these were not there.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from zine.letters import keywords
from zine.letters.chunks import Draft
from zine.letters.entries import Entry, EntryLine, signs_off
from zine.letters.filed import Answering
from zine.letters.game_headings import (
    ANOTHERS,
    Heading,
    is_own_lead,
    named_in,
    names_another,
    print_marker,
)
from zine.letters.headings import is_contentless, is_dateline, press_heading
from zine.letters.lines import Line, gives_orders, is_chat
from zine.letters.passages import Kind
from zine.letters.quoting import OLD_SUBJECT, struck_spans
from zine.letters.remarks import Remarks
from zine.letters.routing import WHICH_OPEN_GAME
from zine.letters.section_lines import LONGEST_SECTION, MOST_LINES, SectionLines
from zine.letters.votes import votes_in
from zine.letters.writer import Seat, Writer, words_of

_NO_HEADING = "It reads as an entry, but no heading says that it is one."
_SECOND = "The letter has another entry for this game, so it may be someone else's."
_NAMES_A_UNIT = re.compile(rf"\b[AFaf][ (.]|(?i:{keywords.UNIT.pattern})")
_LONGEST_FOOT = 6
# Each costs many readings. What is not tried is left for the editor, as talk.
_MOST_TRIALS = 60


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
        self._letter = SectionLines(draft, writer)
        self._lines, self._answering = self._letter.lines, answering
        # A pasted letter may begin with its subject.
        self._typed_subject = (
            re.match(r"(?i)subject: (.*)", self._lines[0].words) if self._lines else None
        )
        self._subject = subject or (self._typed_subject[1] if self._typed_subject else "")
        self._remarks = Remarks(draft, writer, self._letter, self._subject)
        # With what each game's entries have answered.
        self.entered: dict[Seat, frozenset[str]] = {}
        self._trials_left = _MOST_TRIALS

    def set_apart(self) -> None:
        lines, at = self._lines, 0
        if typed := self._typed_subject:
            at = 1
            if named_in(typed[1], self._writer.open_games):
                self._letter.mark(lines[0].start, lines[0].end, Kind.COURTESY, None)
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
        below = [e for e in self._lines[:LONGEST_SECTION] if e.paragraph == line.paragraph]
        for seat in writer.open_games if below and below[0].opens_line else ():
            without, whole = (Entry(text, e, (), seat, writer) for e in (below, [line, *below]))
            if whole.is_whole and not without.is_whole:
                chunk.kind = None
                self._lines.insert(0, line)
                return

    def _headed(self, at: int) -> int:
        """Marks any section that this line heads. Like its helpers, it returns where that ends."""
        line, writer, lines = self._lines[at], self._writer, self._lines
        heading = self._letter.heading(line.words)
        above = press_heading(lines[at - 1].words, writer) if at and heading else None
        is_press = (
            above and above.length >= len(lines[at - 1].words) and self._letter.is_uncut(at - 1)
        )
        if not heading or is_press:
            return at
        seat = heading.seats[0]
        if heading.press:
            return self._remarks.mark_from(at, heading.seats, heading.press)
        rest = line.after(heading.length, self._draft.text)
        lines[at + 1 : at + 1] = rest
        if seat in writer.open_games:
            end = self._entry_under(at, heading, bool(rest))
        else:
            end = self._remarks.mark_from(at + 1, [seat]) if heading.is_plain else at + 1
        if end == at + 1:
            del lines[at + 1 : at + 1 + len(rest)]
        elif seat in writer.open_games and (heading.is_plain or heading.runs_on):
            stop = rest[0].start if rest else line.end
            self._letter.mark(line.start, stop, Kind.COURTESY, None if heading.seats[1:] else seat)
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
            return self._remarks.mark_from(at + 1, seats) if heading.is_plain else at + 1
        return self._take(at + 1, entry, seats, _other_round(heading.round, seats[0]) or why)

    def _unheaded(self, at: int) -> None:
        """What the subject, our own mail or the editor says the letter is about; else any game."""
        writer, lines = self._writer, self._lines
        about, why = self.about()
        is_in_press = is_signed = False
        while at < min(len(lines), MOST_LINES):
            line, end = lines[at], at
            above = lines[at - 1] if at else None
            if not self._letter.is_uncut(at):
                is_in_press = False
            elif about and not (self._letter.has_orders or is_signed):
                end = (
                    self._remarks.mark_from(at, about)
                    if self._remarks.opens_one(line, about[0])
                    else at
                )
            if end == at and self._letter.is_uncut(at):
                is_in_press |= self._is_press(line)
                is_led = above and above.words.endswith(":") and self._letter.is_uncut(at - 1)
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
        heading = self._letter.heading(titled)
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
        length = LONGEST_SECTION if self._trials_left > 0 else 0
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
        if self._letter.turns_away(at):
            return True
        is_vote = not line.is_item and "vot" in line.words.lower() and votes_in(line.words)
        return bool(is_vote) or (not line.is_item and is_dateline(line.words, writer))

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
        return (
            end if why in (_NO_HEADING, ANOTHERS, _SECOND) else self._remarks.mark_from(end, seats)
        )

    def _is_led_by_another(self, at: int) -> bool:
        """As by `Tom would like a go too:`, above the entry or its heading."""
        lines, writer = self._lines, self._writer
        heading = self._letter.heading(lines[at - 1].words) if at else None
        at -= bool(heading and heading.is_plain)
        if not (at and self._letter.is_uncut(at - 1)):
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
        for chunk in self._letter.mark(line.start, line.end, taken.kind, seat):
            if any(start <= chunk.start < end for start, end in spans):
                chunk.kind, chunk.is_struck = Kind.QUOTED, True
            elif taken.kind in (Kind.ORDERS, Kind.UNCLEAR) and (why or taken.why):
                chunk.kind, chunk.maybe, chunk.why = Kind.UNCLEAR, Kind.ORDERS, why or taken.why
                # As one passage, it is settled at one stroke.
                chunk.paragraph = -1 if why else chunk.paragraph

    def _has_begun(self, at: int) -> bool:
        return any(not is_contentless(each.words, self._writer) for each in self._lines[:at])

    def _is_press(self, line: Line) -> bool:
        writer = self._writer
        return bool(press_heading(line.words, writer) or is_dateline(line.words, writer))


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
