"""Breaks plain lines by adding up the widths of words, each measured once.

WeasyPrint has Pango shape every line five or six times. Where a sum cannot be sure of giving its
answer, there is none here.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

# Latin letters and punctuation, with no soft hyphen and nothing that ends a line.
PLAIN_TEXT = re.compile(r"[ -~\xa0-\xac\xae-\u024f\u2010-\u2026]*")
# A line may end before this, and only by hyphenation within it.
_PLAIN_WORD = re.compile(r"([A-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u024f]+)[.,;:!?]?")
# A line may end after this, since it opens no bracket.
_ENDS_A_WORD = re.compile(r"[\w.,;:!?)’”]$")


class Line(NamedTuple):
    # With its hyphen, if one was added.
    text: str
    width: int
    # In characters of the given text: how many are set, and where the next line starts.
    length: int
    resume: int | None


class UnmeasurableError(Exception):
    """A word would be shaped otherwise in its line, or may change that line's height."""


class WordWidths:
    """For one style of text. Widths are whole numbers, so their sums are exact."""

    def __init__(
        self,
        width_of: Callable[[str], int],
        hyphen: str,
        beginnings: Callable[[str], Iterable[str]],
    ) -> None:
        """`beginnings` gives the parts of a word that may end a line, longest first."""
        # A word is measured with its spaces, against which it may be kerned.
        self._width_of, self._hyphen, self._beginnings = cache(width_of), hyphen, beginnings

    def first_line(self, text: str, room: float) -> Line | None:
        try:
            return self._first_line(text, room) if PLAIN_TEXT.fullmatch(text) else None
        except UnmeasurableError:
            return None

    def _first_line(self, text: str, room: float) -> Line | None:
        width_of, space = self._width_of, self._width_of(" ")
        words = text.split(" ", 60)
        # Each word's end, with the space after it.
        ends, count = [0], len(words) - 1
        for at, word in enumerate(words[:count]):
            end = ends[at] + width_of(f" {word} ") - space if at else width_of(f"{word} ")
            if end - space > room:
                count = at
                break
            ends.append(end)
        if " " in words[count]:
            return None

        def with_last(before: int, word: str) -> int:
            return ends[before] + width_of(f" {word}") - space if before else width_of(word)

        if (width := with_last(count, words[count])) <= room:
            return Line(text, width, len(text), None) if count == len(words) - 1 else None
        plain = _PLAIN_WORD.fullmatch(words[count])
        if not (count and plain and _ENDS_A_WORD.search(words[count - 1])):
            return None
        line, width = " ".join(words[:count]), with_last(count - 1, words[count - 1])
        if width > room:
            return None
        for part in self._beginnings(plain[1]):
            if (hyphenated := with_last(count, part + self._hyphen)) <= room:
                length = len(line) + 1 + len(part)
                return Line(f"{line} {part}{self._hyphen}", hyphenated, length, length)
        return Line(line, width, len(line), len(line) + 1)
