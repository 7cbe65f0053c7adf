"""Finds a letter's press. It is plain only by its structure, and all else near it is unclear."""

import re

from zine.letters import cues
from zine.letters.courtesy import POSTSCRIPT, is_own_name, is_rule
from zine.letters.datelines import TO, dateline_of, is_dateline
from zine.letters.headings import (
    PressHeading,
    content,
    ends_press,
    is_contentless,
    is_orders,
    label_of,
    press_heading,
)
from zine.letters.passages import Kind
from zine.letters.pieces import Draft, Piece
from zine.letters.votes import may_be_a_vote, votes_in
from zine.letters.writer import Seat, Writer, words_of

_NOTHING = re.compile(
    r"\W*(none|no|nil|nothing|n/a|no press)( this \w+| today)?(, sorry)?\W*", re.I
)
_EXCUSE = re.compile(
    r"(?i)\W*(none|nothing|no press|not (this|today)|sorry|to follow|I (can|have))"
)
_BRACKETS = re.compile(r"\[|\(\(|\{|<[^>]{9}|\([^)]*(?:\bI\b|\b(?i:my|me|you|please|not)\b)")
# Common words alone may be press, as `You are next.` is: a sentence that announces no orders.
_TAUNT = re.compile(r"(?!.*\b(?:orders?|moves)\b)(?:.*[.!\"”]|.*\b(?:we|you)\b[^:]*)", re.I | re.S)
OF_THE_EDITOR = "It may be meant for you, and not for print."
_UNMARKED = PressHeading(0, "", "", True)


def mark_press(draft: Draft, writer: Writer, colour: str | None, when: str) -> None:
    """Marks the headings too, since they end press. With a `colour`, all is one closed block."""
    _Finder(draft, writer, colour, when).mark()


class _Finder:
    def __init__(self, draft: Draft, writer: Writer, colour: str | None, when: str) -> None:
        self._draft, self._writer = draft, writer
        self._is_given = colour is not None
        self._heading = PressHeading(0, colour or "", when, True)
        self._is_closed = self._awaits_text = self._is_given
        self._items = 0
        # The last piece of press, or of what may be press, while nothing else has come between.
        self._last: Piece | None = None
        self._speaks_as_i = False
        self._at = 0

    def mark(self) -> None:
        pieces = self._draft.pieces
        while self._at < len(pieces):
            self._read(pieces[self._at])
            self._at += 1

    def _end(self) -> None:
        self._last, self._awaits_text = None, self._is_given
        if not self._is_given:
            self._heading, self._is_closed = _UNMARKED, False

    def _read(self, piece: Piece) -> None:
        words, writer = piece.words, self._writer
        if piece.is_struck:
            return
        if piece.kind is not None:
            if self._is_taken_for_a_name(piece):
                self._new_item(piece, "It is under a press heading, but may be a signature.")
            self._end()
        elif ends_press(words) and (self._last or "press" in words.lower()):
            piece.kind = Kind.COURTESY
            self._is_given = False
            self._end()
        elif (heading := press_heading(words, writer)) and self._heads(piece, heading):
            self._begin(piece, heading)
        elif is_rule(words):
            if self._is_closed and self._last:
                self._add(piece, self._last.why)
            else:
                piece.kind = Kind.COURTESY
        elif self._awaits_text:
            self._first(piece)
        elif self._is_closed and self._last:
            self._within_block(piece, self._last)
        else:
            self._in_the_open(piece)

    def _is_taken_for_a_name(self, piece: Piece) -> bool:
        """As `Beware, says Ann!` is."""
        is_first = self._awaits_text and not self._is_given and piece.kind is Kind.COURTESY
        heading = self._draft.pieces[self._at - 1]
        return bool(
            is_first and heading.paragraph == piece.paragraph and content(piece.words, self._writer)
        )

    def _heads(self, piece: Piece, heading: PressHeading) -> bool:
        """`ASSOCIATED PRESS:` under a heading is a dateline."""
        if self._is_given and heading.colour != self._heading.colour and heading.colour:
            return True
        in_press = self._awaits_text or (self._is_closed and self._last)
        return heading.is_plain or not (in_press or is_dateline(piece.words, self._writer))

    def _begin(self, piece: Piece, heading: PressHeading) -> None:
        self._draft.split_after(piece, heading.length)
        if self._is_given:
            given = self._heading
            colour = given.colour if given.colour != "white" else heading.colour
            heading = heading._replace(
                colour=colour or given.colour, when=heading.when or given.when
            )
        piece.kind, piece.is_heading = Kind.COURTESY if heading.is_plain else Kind.TALK, True
        self._heading, self._awaits_text, self._last = heading, True, None
        self._is_closed = self._is_given or self._is_closed_below()

    def _is_closed_below(self) -> bool:
        for piece in self._draft.pieces[self._at + 1 : self._at + 500]:
            if ends_press(piece.words):
                return True
            heading = press_heading(piece.words, self._writer)
            if (piece.kind and not piece.is_struck) or (heading and heading.is_plain):
                break
        return False

    def _line(self, piece: Piece) -> str:
        """From this piece to the end of its line."""
        rest = self._draft.pieces[self._at : self._at + 20]
        return self._draft.words(p for p in rest if p.line == piece.line and p.kind is None).strip()

    def _first(self, piece: Piece) -> None:
        """The first words under a heading."""
        words, writer = piece.words, self._writer
        if not self._is_given:
            if _NOTHING.fullmatch(words) and not words.lower().startswith("no."):
                piece.kind = Kind.COURTESY
                self._end()
                return
            if writer.seats_named(words) and is_contentless(words, writer):
                piece.kind, piece.is_heading = Kind.COURTESY, True
                return
            if piece.opens_line and is_orders(self._line(piece), writer):
                self._end()
                return
        self._awaits_text = False
        self._new_item(piece, self._aside(piece, is_first=True))

    def _new_item(self, piece: Piece, why: str) -> None:
        self._items += 1
        self._speaks_as_i = False
        self._add(piece, why)
        piece.continues = False

    def _add(self, piece: Piece, why: str) -> None:
        heading = self._heading
        if not heading.is_plain:
            why = why or "Its heading has words that may say whether, or how, to print it."
        piece.item, piece.colour, piece.when = self._items, heading.colour, heading.when
        piece.continues, piece.has_press_heading = True, heading is not _UNMARKED
        if why:
            piece.doubt(Kind.PRESS, why)
        else:
            piece.kind = Kind.PRESS
        self._speaks_as_i |= bool(cues.FIRST_PERSON.search(piece.words))
        self._last = piece

    def _within_block(self, piece: Piece, last: Piece) -> None:
        # What begins as an aside may go on to the end of its paragraph.
        goes_on = piece.paragraph == last.paragraph and not (
            piece.opens_line and (last.words[-1] in ")]" or is_dateline(piece.words, self._writer))
        )
        why = last.why if goes_on else ""
        if self._is_given and piece.opens_line and is_orders(self._line(piece), self._writer):
            why = why or "It reads as orders, but is within the press."
        self._add(piece, why or self._aside(piece, is_first=False))

    def _in_the_open(self, piece: Piece) -> None:
        words, writer, last = piece.words, self._writer, self._last
        in_item = last is not None and piece.paragraph == last.paragraph
        is_afresh = piece.opens_line and not (last and last.sentence == piece.sentence)
        if last and is_afresh and self._turns_from_press(piece, in_item):
            self._end()
            last, in_item = None, False
        may_open = piece.opens_line or not in_item
        if may_open and is_dateline(words, writer) and not self._reads_as_orders(piece):
            why = self._introduced() or self._aside(piece, is_first=True)
            if self._heading is _UNMARKED and self._begins_with_an_order(piece):
                why = "It has a dateline, but may be orders."
            self._new_item(piece, why)
        elif last and in_item:
            self._add(piece, last.why or self._aside(piece, is_first=False))
        elif last:
            self._add(piece, "It follows press, and nothing shows that it is press too.")
        elif is_contentless(words, writer) and not self._runs_on_as_talk(piece):
            piece.is_heading = True
        elif piece.opens_line and self._has_a_label_like_a_dateline(piece):
            self._new_item(piece, "It may be press, but its dateline names no place or power.")

    def _runs_on_as_talk(self, piece: Piece) -> bool:
        """As the `I` does that a mail program has left at the end of a line."""
        below = self._draft.pieces[self._at + 1 : self._at + 2]
        return any(
            each.sentence == piece.sentence and not is_orders(each.words, self._writer)
            for each in below
            if each.opens_line and each.words[0].islower()
        )

    def _reads_as_orders(self, piece: Piece) -> bool:
        """As in `ENGLAND: F Lon-Nth`, `Vienna: hold` and `ENGLAND:` above its orders."""
        line, writer = self._line(piece), self._writer
        if line.endswith(":"):
            below = self._draft.pieces[self._at + 1 : self._at + 2]
            is_power = is_contentless(line, writer) and not TO.search(line)
            return is_power or not below or is_orders(f"{line} {below[0].words}", writer)
        after = line.partition(":")[2].strip()
        if is_orders(line, writer) or is_orders(after, writer) or is_contentless(line, writer):
            return True
        readings = [seat.read(line) for seat in writer.seats if not seat.is_hand_run]
        is_label = is_contentless(label_of(line), writer) and not TO.search(label_of(line))
        if is_label and any(each.units for each in readings):
            return True
        is_terse = len(after.split()) < 4 and not TO.search(label_of(line))
        is_terse = is_terse and not self._is_a_remark(after)
        if re.match(r"[AF][ (]", after) and cues.ORDER_SHAPE.match(after):
            return not re.match(r"A \w+ [a-z]{3}", after) or self._has_own_orders(after)
        return is_terse and any(each.queries for each in readings)

    def _is_a_remark(self, words: str) -> bool:
        """A sentence with nothing of an order about it, such as `Cold here.`"""
        if not re.fullmatch(r"[A-Z]\w+(?: \w+)+[.!]", words):
            return False
        hints = (cues.UNIT, cues.ACTION, cues.ADJUSTMENT, cues.BLANKET)
        return not any(hint.search(words) for hint in hints) and not any(
            seat.places(words) for seat in self._writer.seats
        )

    def _begins_with_an_order(self, piece: Piece) -> bool:
        after = " ".join(piece.words.partition(":")[2].split())
        readings = (
            seat.read(after) for seat in self._writer.seats if after and not seat.is_hand_run
        )
        return any(each.units and after.startswith(each.texts) for each in readings)

    def _has_own_orders(self, words: str) -> bool:
        return any(_orders_its_own(seat, words) for seat in self._writer.seats)

    def _turns_from_press(self, piece: Piece, in_item: bool) -> bool:
        line, writer = self._line(piece), self._writer
        if POSTSCRIPT.match(line) or is_orders(line, writer):
            return True
        if is_dateline(line, writer):
            return self._reads_as_orders(piece)
        if votes_in(piece.words) and re.match(r"(?i)\W*(\w+ ){0,3}(I vote|vote:|draw vote)", line):
            return True
        label = label_of(line)
        if label and is_contentless(label, writer) and words_of(label):
            return not in_item or line.endswith(":") or bool(writer.seats_named(label))
        if is_contentless(line, writer) and (not in_item or writer.seats_named(line)):
            return bool(writer.seats_named(line)) or not _TAUNT.fullmatch(line)
        return bool(not in_item and re.match(r"\W*[AF][ (]", line) and self._has_own_orders(line))

    def _has_a_label_like_a_dateline(self, piece: Piece) -> bool:
        label, writer = label_of(piece.words), self._writer
        if len(label) < 4 or is_contentless(label, writer) or self._reads_as_orders(piece):
            return False
        if cues.PRIVATE.search(f"{label}:") or cues.ASIDE.search(label) or cues.is_business(label):
            return False
        if set(words_of(label)) & (writer.editor_words | {"note", "question", "if", "else"}):
            return False
        is_place = any(seat.is_dateline(dateline_of(piece.words)[0]) for seat in writer.seats)
        is_shouted = TO.sub(" ", label).isupper() and not piece.words.isupper()
        return (is_place or is_shouted) and not self._has_own_orders(self._line(piece))

    def _introduced(self) -> str:
        """A dateline in the midst of talk may be something that the writer is only repeating."""
        piece = self._draft.pieces[self._at]
        before = self._draft.pieces[self._at - 1] if self._at else None
        if before is None or (before.kind is Kind.COURTESY and before.is_heading):
            return ""
        if before.kind is Kind.COURTESY and before.start and self._is_after_signature():
            return "It comes after the signature."
        if before.kind is Kind.UNCLEAR and before.words.endswith(":"):
            return before.why
        if before.kind is not None or before.is_heading:
            return ""
        leads_in = before.words.endswith(":") or cues.PRIVATE.search(before.words)
        leads_in = leads_in or re.search(r"(?i)\b(following|below|next (bit|one))\b", before.words)
        in_talk = before.paragraph == piece.paragraph and not self._has_own_orders(before.words)
        if leads_in or (in_talk and not cues.ORDER_SHAPE.search(before.words)):
            return "The words before it may say whose it is, or whether to print it."
        return ""

    def _is_after_signature(self) -> bool:
        before = self._draft.pieces[self._at - 1]
        return any(is_own_name(word, self._writer) for word in words_of(before.words)) and any(
            piece.kind is None and not piece.is_heading for piece in self._draft.pieces[: self._at]
        )

    def _aside(self, piece: Piece, is_first: bool) -> str:
        """Why words within an item may be no part of it."""
        words, writer, last = piece.words, self._writer, self._last
        label = label_of(words)
        body = words[len(label) :] if is_first else words
        if words[0] in "([{" and not (label or re.match(r"\(\w+\) ", words)):
            return "It is in brackets."
        if _BRACKETS.search(body):
            return "It has words in brackets, which may be meant for you."
        named = (word for word in re.findall(r"\w+", words) if word[0].isupper() or word == "gm")
        is_own_postscript = self._is_closed and not self._is_given and POSTSCRIPT.match(words)
        is_private = cues.PRIVATE.search(words[4:] if is_own_postscript else words)
        if is_private or any(w.casefold() in writer.editor_words for w in named):
            return OF_THE_EDITOR
        if self._holds_secret_orders(piece, is_first):
            return "It may be an order."
        if self._is_closed:
            casts = not is_first and re.search(r"\bI vote\b", words) and votes_in(words)
            return "It may be a vote." if casts else ""
        if cues.CONTACT.search(words) or re.match(r"(?i)\W*(note|aside|ed)\b.{0,12}:", words):
            return OF_THE_EDITOR
        if is_first:
            to_a_reader = set(words_of(label)) & (writer.reader_words - writer.own_words)
            doubtful = cues.ASIDE.search(label) or cues.is_business(label) or to_a_reader
            is_excuse = _EXCUSE.match(words) or cues.ASIDE.search(words) or cues.is_business(words)
            if doubtful or (not label and is_excuse):
                return OF_THE_EDITOR
            return ""
        if may_be_a_vote(words):
            return "It may be a vote."
        is_afresh = last is not None and piece.opens_line and last.sentence != piece.sentence
        is_personal = is_afresh or cues.FIRST_PERSON.search(words) or cues.MONEY.search(words)
        people = (word.casefold() for word in re.findall(r"\b[A-Z][a-z]+", words))
        if is_personal and (writer.reader_words - writer.heading_words).intersection(people):
            return "It speaks of another reader, and may be meant for you."
        if any(cue.search(words) for cue in (cues.ASIDE, cues.ACCOUNTS, cues.ANONYMITY)) or (
            is_personal and cues.is_business(words)
        ):
            return OF_THE_EDITOR
        if last and is_afresh:
            if (
                label
                and len(label.split()) < 6
                and not (label.isupper() or is_contentless(label, writer))
            ):
                return "It has a label of its own, which is no dateline."
            changes_voice = cues.FIRST_PERSON.search(self._line(piece)) and not self._speaks_as_i
            if changes_voice and last.words[-1] in '.!?"”':
                return "It begins a new line in the writer's own voice."
        return ""

    def _holds_secret_orders(self, piece: Piece, is_first: bool) -> bool:
        words = piece.words
        if is_first or len(words) > 300:
            return False
        if not self._is_closed and is_orders(words, self._writer):
            return True
        if (
            re.match(r"\W*(?:[AF][ (]|(?i:build|remove|retreat|if) )", words)
            and not self._is_closed
        ):
            return bool(cues.ORDER_SHAPE.search(words)) and (
                self._has_own_orders(words)
                or any(seat.read(words).queries for seat in self._writer.seats)
            )
        special = [seat for seat in self._writer.seats if seat.has_special_orders]
        if self._is_closed and not piece.opens_line:
            return False
        return any(
            seat.read(words).orders
            or (piece.opens_line and not self._is_closed and seat.read(words).queries)
            for seat in special
        )


def _orders_its_own(seat: Seat, words: str) -> bool:
    reading = seat.read(words[:600])
    return not seat.is_hand_run and len(reading.orders) > reading.misplaced
