"""Marks press from a writer with no seat: an entrant's remark, or a non-player's press."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from zine.letters.chunks import Draft
from zine.letters.entries import signs_off
from zine.letters.game_headings import named_in, print_marker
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
from zine.letters.lines import Line
from zine.letters.passages import Kind
from zine.letters.press import PressFinder
from zine.letters.press_doubts import doubt_sequels
from zine.letters.routing import WHICH_GAME, WHICH_OPEN_GAME
from zine.letters.section_lines import LONGEST_SECTION, SectionLines
from zine.letters.writer import Seat, Writer, words_of

_MAY_BE_FOR_PRINT = "Its heading does not plainly say to print it."
_UNMARKED = PressHeading(0, "", "", True)


class Remarks:
    def __init__(self, draft: Draft, writer: Writer, letter: SectionLines, subject: str) -> None:
        self._draft, self._writer = draft, writer
        self._letter, self._subject = letter, subject

    def opens_one(self, line: Line, seat: Seat) -> bool:
        writer = self._writer
        if seat in writer.watched_games:
            is_shouted = TO.sub(" ", label_of(line.words)).isupper() and not line.words.isupper()
            return is_shouted or self._is_press_in(line, seat)
        return bool(print_marker(line.words, writer))

    def mark_from(self, at: int, seats: Sequence[Seat], named: PressHeading | None = None) -> int:
        """Each item of press from this line on. Returns where they end.

        `named` is a heading that has the game's name in it.
        """
        lines, writer, seat = self._letter.lines, self._writer, seats[0]
        while at < len(lines) and self._letter.is_uncut(at):
            line = lines[at]
            if not named and (not self.opens_one(line, seat) or self._names_a_game(line)):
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
                self._letter.mark(line.start, body[0].start, kind, None)
            why = why or ("" if marker.is_plain else _MAY_BE_FOR_PRINT)
            self._mark_press(body, marker, seats, why)
            at, named = end, None
        return at

    def _doubt_of_game(self, at: int, first: Line, seat: Seat) -> str | None:
        """None if it is for a game that the writer plays. Press is often left to the end."""
        writer, line = self._writer, self._letter.lines[at]
        is_apart = not at or self._letter.lines[at - 1].paragraph != line.paragraph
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
        return (
            WHICH_GAME
            if says_press and (is_masked or (is_apart and self._letter.has_orders))
            else ""
        )

    def _end_of_item(self, at: int, first: Line | None) -> int:
        """That of its paragraph, unless `End press` comes further down."""
        lines, writer, end = self._letter.lines, self._writer, None
        for each in range(at, min(len(lines), at + LONGEST_SECTION)):
            line = lines[each]
            if ends_press(line.words):
                return each + 1
            if self._letter.turns_away(each) or print_marker(line.words, writer):
                return end or each
            first = first or line
            if not end and (line.paragraph != first.paragraph or signs_off(line, writer)):
                end = each
        return end or min(len(lines), at + LONGEST_SECTION)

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

    def _is_press_in(self, line: Line, seat: Seat) -> bool:
        player = replace(self._writer, seats=[seat])
        return bool(press_heading(line.words, self._writer) or is_dateline(line.words, player))

    def _names_a_game(self, line: Line) -> bool:
        label, writer = label_of(line.words) or line.words, self._writer
        return bool(writer.seats_named(label) or named_in(label, self._letter.seats))
