"""Finds a letter's press. It is plain only by its structure, and all else near it is unclear."""

import re

from zine.letters import keywords
from zine.letters.chunks import Chunk, Draft
from zine.letters.courtesy import POSTSCRIPT, is_own_name
from zine.letters.headings import (
    TO,
    PressHeading,
    content,
    dateline_of,
    ends_press,
    is_contentless,
    is_dateline,
    is_orders,
    label_of,
    press_heading,
)
from zine.letters.keywords import ORDER_SHAPE, any_in, is_business
from zine.letters.passages import Kind
from zine.letters.press_doubts import PressBlock, doubt_of_opening, doubt_of_sequel
from zine.letters.votes import votes_in
from zine.letters.writer import Writer, words_of

_NOTHING = re.compile(r"(?i)\W*(none|no|nil|nothing|n/a|no press)( this \w+| today)?(, sorry)?\W*")
# Common words alone may be press, as `You are next.` is: a sentence that announces no orders.
_TAUNT = re.compile(r"(?!.*\b(?:orders?|moves)\b)(?:.*[.!\"”]|.*\b(?:we|you)\b[^:]*)", re.I | re.S)
# A line of dashes or stars.
_RULE = re.compile(r"[\W_]*")
_UNMARKED = PressHeading(0, "", "", True)


class PressFinder:
    """Marks the headings too, since they end press. With a `colour`, all is one closed block."""

    def __init__(self, draft: Draft, writer: Writer, colour: str | None, when: str) -> None:
        self._draft, self._writer = draft, writer
        self._heading = PressHeading(0, colour or "", when, True)
        self._awaits_text = is_given = colour is not None
        self._block = PressBlock(is_given, is_closed=is_given)
        self._items = self._at = 0

    def mark(self) -> None:
        chunks = self._draft.chunks
        while self._at < len(chunks):
            self._read(chunks[self._at])
            self._at += 1

    def _end(self) -> None:
        self._block.last, self._awaits_text = None, self._block.is_given
        if not self._block.is_given:
            self._heading, self._block.is_closed = _UNMARKED, False

    def _read(self, chunk: Chunk) -> None:
        words, writer, block = chunk.words, self._writer, self._block
        if chunk.is_struck:
            return
        if chunk.kind is not None:
            if self._is_taken_for_a_name(chunk):
                self._new_item(chunk, "It is under a press heading, but may be a signature.")
            self._end()
        elif ends_press(words) and (block.last or "press" in words.lower()):
            chunk.kind = Kind.COURTESY
            block.is_given = False
            self._end()
        elif (heading := press_heading(words, writer)) and self._heads(chunk, heading):
            self._begin(chunk, heading)
        elif _RULE.fullmatch(words):
            if block.is_closed and block.last:
                self._add(chunk, block.last.why)
            else:
                chunk.kind = Kind.COURTESY
        elif self._awaits_text:
            self._first(chunk)
        elif block.is_closed and block.last:
            self._within_block(chunk, block.last)
        else:
            self._in_the_open(chunk)

    def _is_taken_for_a_name(self, chunk: Chunk) -> bool:
        """As `Beware, says Ann!` is."""
        is_first = self._awaits_text and not self._block.is_given and chunk.kind is Kind.COURTESY
        is_attached = self._draft.chunks[self._at - 1].paragraph == chunk.paragraph
        return bool(is_first and is_attached and content(chunk.words, self._writer))

    def _heads(self, chunk: Chunk, heading: PressHeading) -> bool:
        """`ASSOCIATED PRESS:` under a heading is a dateline."""
        if self._block.is_given and heading.colour != self._heading.colour and heading.colour:
            return True
        in_press = self._awaits_text or (self._block.is_closed and self._block.last)
        return heading.is_plain or not (in_press or is_dateline(chunk.words, self._writer))

    def _begin(self, chunk: Chunk, heading: PressHeading) -> None:
        self._draft.split_after(chunk, heading.length)
        if self._block.is_given:
            given = self._heading
            colour = (heading.colour if given.colour == "white" else "") or given.colour
            heading = heading._replace(colour=colour, when=heading.when or given.when)
        chunk.kind, chunk.is_heading = Kind.COURTESY if heading.is_plain else Kind.TALK, True
        self._heading, self._awaits_text, self._block.last = heading, True, None
        self._block.is_closed = self._block.is_given or self._is_closed_below()

    def _is_closed_below(self) -> bool:
        for chunk in self._draft.chunks[self._at + 1 : self._at + 500]:
            if ends_press(chunk.words):
                return True
            heading = press_heading(chunk.words, self._writer)
            if (chunk.kind and not chunk.is_struck) or (heading and heading.is_plain):
                break
        return False

    def _line(self, chunk: Chunk) -> str:
        """From this chunk to the end of its line."""
        rest = self._draft.chunks[self._at : self._at + 20]
        return self._draft.words(p for p in rest if p.line == chunk.line and p.kind is None).strip()

    def _first(self, chunk: Chunk) -> None:
        """The first words under a heading."""
        words, writer, block = chunk.words, self._writer, self._block
        if not block.is_given:
            if _NOTHING.fullmatch(words) and not words.lower().startswith("no."):
                chunk.kind = Kind.COURTESY
                self._end()
                return
            if writer.seats_named(words) and is_contentless(words, writer):
                chunk.kind, chunk.is_heading = Kind.COURTESY, True
                return
            if chunk.opens_line and is_orders(self._line(chunk), writer):
                self._end()
                return
        self._awaits_text = False
        self._new_item(chunk, doubt_of_opening(words, block, writer))

    def _new_item(self, chunk: Chunk, why: str) -> None:
        self._items += 1
        self._block.speaks_as_i = False
        self._add(chunk, why)
        chunk.continues = False

    def _add(self, chunk: Chunk, why: str) -> None:
        heading = self._heading
        if not heading.is_plain:
            why = why or "Its heading has words that may say whether, or how, to print it."
        chunk.item, chunk.colour, chunk.when = self._items, heading.colour, heading.when
        chunk.continues, chunk.has_press_heading = True, heading is not _UNMARKED
        if why:
            chunk.doubt(Kind.PRESS, why)
        else:
            chunk.kind = Kind.PRESS
        self._block.speaks_as_i |= bool(keywords.FIRST_PERSON.search(chunk.words))
        self._block.last = chunk

    def _within_block(self, chunk: Chunk, last: Chunk) -> None:
        line, writer = self._line(chunk), self._writer
        # What begins as an aside may go on to the end of its paragraph.
        ends = chunk.opens_line and (last.words[-1] in ")]" or is_dateline(chunk.words, writer))
        why = last.why if chunk.paragraph == last.paragraph and not ends else ""
        if self._block.is_given and chunk.opens_line and is_orders(line, writer):
            why = why or "It reads as orders, but is within the press."
        self._add(chunk, why or doubt_of_sequel(chunk, line, self._block, writer))

    def _in_the_open(self, chunk: Chunk) -> None:
        words, writer, block, last = chunk.words, self._writer, self._block, self._block.last
        in_item = last is not None and chunk.paragraph == last.paragraph
        is_afresh = chunk.opens_line and not (last and last.sentence == chunk.sentence)
        if last and is_afresh and self._turns_from_press(chunk, in_item):
            self._end()
            last, in_item = None, False
        may_open = chunk.opens_line or not in_item
        if may_open and is_dateline(words, writer) and not self._reads_as_orders(chunk):
            why = self._introduced() or doubt_of_opening(words, block, writer)
            if self._heading is _UNMARKED and _begins_with_an_order(words, writer):
                why = "It has a dateline, but may be orders."
            self._new_item(chunk, why)
        elif last and in_item:
            self._add(chunk, last.why or doubt_of_sequel(chunk, self._line(chunk), block, writer))
        elif last:
            self._add(chunk, "It follows press, and nothing shows that it is press too.")
        elif is_contentless(words, writer) and not self._runs_on_as_talk(chunk):
            chunk.is_heading = True
        elif chunk.opens_line and self._has_a_label_like_a_dateline(chunk):
            self._new_item(chunk, "It may be press, but its dateline names no place or power.")

    def _runs_on_as_talk(self, chunk: Chunk) -> bool:
        """As the `I` does that a mail program has left at the end of a line."""
        below = self._draft.chunks[self._at + 1 : self._at + 2]
        return any(
            each.sentence == chunk.sentence and not is_orders(each.words, self._writer)
            for each in below
            if each.opens_line and each.words[0].islower()
        )

    def _reads_as_orders(self, chunk: Chunk) -> bool:
        """As in `ENGLAND: F Lon-Nth`, `Vienna: hold` and `ENGLAND:` above its orders."""
        line, writer = self._line(chunk), self._writer
        if line.endswith(":"):
            below = self._draft.chunks[self._at + 1 : self._at + 2]
            is_power = is_contentless(line, writer) and not TO.search(line)
            return is_power or not below or is_orders(f"{line} {below[0].words}", writer)
        after = line.partition(":")[2].strip()
        if is_orders(line, writer) or is_orders(after, writer) or is_contentless(line, writer):
            return True
        readings, is_to = list(writer.readings(line)), TO.search(label_of(line))
        has_units = any(each.units for each in readings)
        if has_units and not is_to and is_contentless(label_of(line), writer):
            return True
        if re.match(r"[AF][ (]", after) and ORDER_SHAPE.match(after):
            return not re.match(r"A \w+ [a-z]{3}", after) or writer.orders_own_units(after)
        is_terse = len(after.split()) < 4 and not (is_to or _is_a_remark(after, writer))
        return is_terse and any(each.queries for each in readings)

    def _turns_from_press(self, chunk: Chunk, in_item: bool) -> bool:
        line, writer = self._line(chunk), self._writer
        if POSTSCRIPT.match(line) or is_orders(line, writer):
            return True
        if is_dateline(line, writer):
            return self._reads_as_orders(chunk)
        if votes_in(chunk.words) and re.match(r"(?i)\W*(\w+ ){0,3}(I vote|vote:|draw vote)", line):
            return True
        label = label_of(line)
        if label and is_contentless(label, writer) and words_of(label):
            return not in_item or line.endswith(":") or bool(writer.seats_named(label))
        if is_contentless(line, writer) and (not in_item or writer.seats_named(line)):
            return bool(writer.seats_named(line)) or not _TAUNT.fullmatch(line)
        has_letter = re.match(r"\W*[AF][ (]", line)
        return bool(has_letter and not in_item and writer.orders_own_units(line))

    def _has_a_label_like_a_dateline(self, chunk: Chunk) -> bool:
        label, writer = label_of(chunk.words), self._writer
        if len(label) < 4 or is_contentless(label, writer) or self._reads_as_orders(chunk):
            return False
        if (
            keywords.PRIVATE.search(f"{label}:")
            or keywords.ASIDE.search(label)
            or is_business(label)
        ):
            return False
        if set(words_of(label)) & (writer.editor_words | {"note", "question", "if", "else"}):
            return False
        is_place = writer.is_dateline(dateline_of(chunk.words)[0])
        is_shouted = TO.sub(" ", label).isupper() and not chunk.words.isupper()
        return (is_place or is_shouted) and not writer.orders_own_units(self._line(chunk))

    def _introduced(self) -> str:
        """A dateline in the midst of talk may be something that the writer is only repeating."""
        chunk, writer = self._draft.chunks[self._at], self._writer
        before = self._draft.chunks[self._at - 1] if self._at else None
        if before is None or (before.kind is Kind.COURTESY and before.is_heading):
            return ""
        if before.kind is Kind.COURTESY and before.start and self._is_after_signature():
            return "It comes after the signature."
        if before.kind is Kind.UNCLEAR and before.words.endswith(":"):
            return before.why
        if before.kind is not None or before.is_heading:
            return ""
        leads_in = before.words.endswith(":") or keywords.PRIVATE.search(before.words)
        leads_in = leads_in or re.search(r"(?i)\b(following|below|next (bit|one))\b", before.words)
        in_talk = before.paragraph == chunk.paragraph and not writer.orders_own_units(before.words)
        if leads_in or (in_talk and not ORDER_SHAPE.search(before.words)):
            return "The words before it may say whose it is, or whether to print it."
        return ""

    def _is_after_signature(self) -> bool:
        before = self._draft.chunks[self._at - 1]
        return any(is_own_name(word, self._writer) for word in words_of(before.words)) and any(
            chunk.kind is None and not chunk.is_heading for chunk in self._draft.chunks[: self._at]
        )


def _is_a_remark(words: str, writer: Writer) -> bool:
    """A sentence with nothing of an order about it, such as `Cold here.`"""
    hints = (keywords.UNIT, keywords.ACTION, keywords.ADJUSTMENT, keywords.BLANKET)
    is_sentence = re.fullmatch(r"[A-Z]\w+(?: \w+)+[.!]", words)
    is_plain = is_sentence and not any_in(words, *hints)
    return bool(is_plain) and not writer.names_a_place(words)


def _begins_with_an_order(words: str, writer: Writer) -> bool:
    after = " ".join(words.partition(":")[2].split())
    return any(each.units and after.startswith(each.texts) for each in writer.readings(after))
