"""A letter's lines, as entries and remarks are sought in them: where a section ends."""

from functools import cached_property
from itertools import islice

from zine.letters import keywords
from zine.letters.chunks import Chunk, Draft
from zine.letters.courtesy import POSTSCRIPT
from zine.letters.game_headings import Heading, game_heading, heading_within
from zine.letters.headings import is_contentless, label_of
from zine.letters.lines import Line, gives_orders, own_lines
from zine.letters.passages import Kind
from zine.letters.writer import Seat, Writer, names_one, words_of

MOST_LINES = 400
LONGEST_SECTION = 80


class SectionLines:
    def __init__(self, draft: Draft, writer: Writer) -> None:
        self._draft, self._writer = draft, writer
        # Of the games in which the writer holds no seat.
        self.seats = [*writer.open_games, *writer.watched_games]
        self.lines: list[Line] = []
        for line in own_lines(draft) if self.seats else ():
            while length := heading_within(line.words, self.seats, writer):
                first, line = line.cut_at(length, draft.text)
                self.lines.append(first)
            self.lines.append(line)

    def heading(self, words: str) -> Heading | None:
        return game_heading(words, self.seats, self._writer)

    def turns_away(self, at: int) -> bool:
        """Whether this line is for the editor, or begins what is for another game."""
        line, writer = self.lines[at], self._writer
        words, label = line.words, label_of(line.words)
        if not self.is_uncut(at) or gives_orders(line, writer):
            return True
        if POSTSCRIPT.match(words) or keywords.PRIVATE.search(f"{label}:"):
            return True
        # `2. Kendo` is an answer.
        if line.is_item and ":" not in words:
            return False
        if (heading := self.heading(words)) and (heading.is_plain or words.endswith(":")):
            return True
        title = label or words
        if is_contentless(title, writer):
            if writer.seats_named(title) or names_one(title, writer.other_games):
                return True
            # `France` heads the orders below it, and is otherwise an answer.
            below = islice(self.lines, at + 1, at + 2)
            is_first = not at or self.lines[at - 1].paragraph != line.paragraph
            heads = (is_first or words.endswith(":")) and words_of(title)
            return bool(heads) and any(gives_orders(each, writer) for each in below)
        return bool(writer.seats_named(label))

    def mark(self, start: int, end: int, kind: Kind, seat: Seat | None) -> list[Chunk]:
        draft = self._draft
        draft.split(end)
        first = draft.split(start)
        chunks = draft.within(first.start, end) if first else []
        for chunk in chunks:
            chunk.kind, chunk.seat, chunk.is_apart = kind, seat, True
        return chunks

    def is_uncut(self, at: int) -> bool:
        line = self.lines[at]
        return self._draft.within(line.start, line.end)[-1].kind is None

    @cached_property
    def has_orders(self) -> bool:
        writer = self._writer
        return any(gives_orders(each, writer) for each in self.lines[:MOST_LINES] if writer.seats)
