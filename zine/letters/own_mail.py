"""Finds our own message in a reply, and so the words that the writer has typed into it.

Only words are compared, so that wrapping, indents, quotation marks and HTML make no difference.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, takewhile
from typing import NamedTuple

from zine.letters.header_lines import ADDRESS, LABELS, header_at
from zine.letters.passages import Span
from zine.letters.quoting import after_marks, depth_of, quoted_spans
from zine.letters.writer import Seat

# A link that a mail program has spelt out is no word, but a strike through ours is.
_WORD = re.compile(r"<(?:mailto|https?|tel):[^<>\s]*>|([^\W_]+|~~)")
# So many words in a row are not the same as ours by chance.
_TELLING = 6
_OPENING = 8
_MOST_LINES = 3000


@dataclass(frozen=True)
class SentMessage:
    # As in its Message-ID.
    tag: str
    # What it told its reader, in the words of the log.
    of: Sequence[str]
    subject: str
    text: str

    def is_only_about(self, seat: Seat) -> bool:
        key = f"{seat.game} {seat.turn} {seat.power} "
        return all(f"{each} ".partition(" ")[2].startswith(key) for each in self.of)


class _Line(NamedTuple):
    start: int
    text: str
    words: tuple[str, ...]
    is_quoted: bool

    def span(self, after_words: int = 0) -> Span:
        at = len(self.text) - len(self.text.lstrip(" \t\xa0>|"))
        if after_words:
            at = [each for each in _WORD.finditer(self.text) if each[1]][after_words - 1].end()
            at += len(self.text[at:]) - len(self.text[at:].lstrip('.?!:")'))
        return self.start + at, self.start + len(self.text.rstrip())


@dataclass
class Echo:
    """What a letter repeats of one message of ours."""

    message: SentMessage
    ours: list[Span] = field(default_factory=list)
    # The writer's: among our lines, and in the same quotation but above or below them.
    typed: list[Span] = field(default_factory=list)
    above: list[Span] = field(default_factory=list)
    below: list[Span] = field(default_factory=list)


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.casefold() for word in _WORD.findall(text) if word)


def echo_in(text: str, sent: Sequence[SentMessage], tag: str) -> Echo | None:
    """Of the message that it answers: by its tag, which a paste lacks, or else by its opening."""
    if not sent:
        return None
    lines = list(_lines(text))
    tagged = [each for each in sent if each.tag == tag]
    echoes = []
    for message in reversed(tagged or sent):
        opens = _opening_in(lines, _words(message.text)[:_OPENING])
        if opens is not None and not lines[opens].is_quoted:
            echoes.append(_echo(message, lines[opens:]))
        elif opens is not None or tagged:
            echoes.append(_echo(message, [each for each in lines if each.is_quoted]))
    return max(echoes, key=lambda each: len(each.ours) - len(each.typed), default=None)


def _lines(text: str) -> Iterator[_Line]:
    quoted, lines = quoted_spans(text), text.split("\n")[:_MOST_LINES]
    starts = accumulate((len(line) + 1 for line in lines), initial=0)
    for start, line in zip(starts, lines, strict=False):
        if words := _words(line):
            yield _Line(start, line, words, any(a <= start < b for a, b in quoted))


def _opening_in(lines: Sequence[_Line], opening: tuple[str, ...]) -> int | None:
    for at in range(len(lines)):
        following = (word for line in lines[at : at + _OPENING] for word in line.words[:_OPENING])
        if tuple(following)[:_OPENING] == opening:
            return at
    return None


class _Original:
    """Our message, read in step with the lines that may repeat it."""

    def __init__(self, text: str) -> None:
        self._words, self._at = _words(text), 0
        self._breaks = set(accumulate((len(_words(e)) for e in text.split("\n")), initial=0))
        self._places: dict[str, list[int]] = {}
        for at, word in enumerate(self._words):
            self._places.setdefault(word, []).append(at)
        self._is_in_step = True

    def _has(self, words: tuple[str, ...], at: int) -> bool:
        return bool(words) and self._words[at : at + len(words)] == words

    def take(self, words: tuple[str, ...], following: tuple[str, ...]) -> int:
        """How many of a line's words, from its first, are ours."""
        at = self._at if self._has(words, self._at) else self._after_a_cut(words, following)
        self._is_in_step = at is not None
        if at is not None:
            self._at = at + len(words)
            return len(words)
        ends = (end - self._at for end in self._breaks if 0 < end - self._at < len(words))
        whole = max((size for size in ends if self._has(words[:size], self._at)), default=0)
        self._at += whole
        # What is added to a few words, as `-Eng` is to `F Bre`, means nothing without them.
        return whole if whole >= _TELLING else 0

    def _after_a_cut(self, words: tuple[str, ...], following: tuple[str, ...]) -> int | None:
        """An answer often repeats some words of the question, so a short line must fit well."""
        if self._has(following, self._at):
            return None
        for at in self._places.get(words[0], ()):
            is_whole = at + len(words) in self._breaks
            is_whole &= at in self._breaks or not self._is_in_step
            if at > self._at and (is_whole or len(words) >= _TELLING) and self._has(words, at):
                return at
        return None


def _echo(message: SentMessage, lines: Sequence[_Line]) -> Echo:
    original, echo = _Original(message.text), Echo(message)
    following = [*(each.words for each in lines[1:]), ()]
    taken = [original.take(e.words, after) for e, after in zip(lines, following, strict=False)]
    found = [at for at, count in enumerate(taken) if count]
    if not found:
        return echo
    first, last = found[0], found[-1]
    for line, count in zip(lines[first : last + 1], taken[first:], strict=False):
        if count:
            echo.ours.append(line.span())
        # With no marks, a line of the writer's is no part of a quotation.
        if count < len(line.words) and (count or line.is_quoted):
            echo.typed.append(line.span(count))
    echo.above = _beside(lines[first], lines[:first][::-1])
    echo.below = _beside(lines[last], lines[last + 1 :])
    return echo


def _beside(ours: _Line, outward: Sequence[_Line]) -> list[Span]:
    """As far as the headers or the attribution of any older mail."""

    def goes_on(line: _Line) -> bool:
        header = header_at(after_marks(line.text))
        is_heading = (header and header.label in LABELS) or ADDRESS.search(line.text)
        return line.is_quoted and depth_of(line.text) == depth_of(ours.text) and not is_heading

    return [line.span() for line in takewhile(goes_on, outward)]
