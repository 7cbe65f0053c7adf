"""Words in boxes on otherwise empty pages: labels, envelopes, and what goes on a panel.

They shrink and wrap to fit, and are never cut.
"""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from zine.graphics.fonts import POINTS_PER_MM, has_character, width_in_ems
from zine.mailing.stock import Box
from zine.source.mistakes import Findings, Mistake

LEADING = 1.13
LEGIBLE_POINTS = 6

# Down to this size, smaller type is better than a broken line.
_UNBROKEN_POINTS = 8
_LEAST_POINTS = 2
# For a character that some other font will supply. Few are wider.
_UNKNOWN_EMS = 1.3


@dataclass(frozen=True)
class Words:
    lines: Sequence[str]
    # A bundled font's file name.
    font: str
    # The largest size wanted, or once fitted the size to set.
    points: float


@dataclass(frozen=True)
class TextBox:
    """Words that are ready to set, from the top of the box."""

    box: Box
    words: Sequence[Words]
    align: str = "left"


@dataclass(frozen=True)
class Typefaces:
    """The fonts for each kind of line on a label or a panel."""

    text: str
    bold: str
    tag: str
    note: str

    def address(self, name: str, lines: tuple[str, ...], points: float) -> list[Words]:
        return [Words([name], self.bold, points), Words(lines, self.text, points)]


TYPESET = Typefaces(
    "SourceSerif4-Regular", "SourceSerif4-Bold", "Oswald-Regular", "SourceSerif4-It"
)
TYPEWRITTEN = Typefaces(
    "CourierPrime-Regular", "CourierPrime-Bold", "CourierPrime-Regular", "CourierPrime-Regular"
)


@lru_cache(maxsize=4096)
def line_ems(text: str, font: str) -> float:
    known = "".join(c for c in text if c <= "ÿ" or has_character(font, c))
    return width_in_ems(known, font) + (len(text) - len(known)) * _UNKNOWN_EMS


def _pieces(word: str, font: str, ems: float) -> Iterator[str]:
    while len(word) > 1 and (excess := line_ems(word, font) / ems) > 1:
        cut = max(1, int(len(word) / excess))
        while cut > 1 and (line_ems(word[:cut], font) > ems or unicodedata.combining(word[cut])):
            cut -= 1
        yield word[:cut]
        word = word[cut:]
    yield word


def _wrapped(text: str, font: str, ems: float) -> Iterator[str]:
    if line_ems(text, font) <= ems:
        yield text
        return
    line = ""
    for word in text.split():
        if line and line_ems(f"{line} {word}", font) <= ems:
            line += f" {word}"
            continue
        if line:
            yield line
        *whole, line = _pieces(word, font, ems)
        yield from whole
    yield line


def _at(words: Sequence[Words], points: float, width: float) -> list[Words]:
    fitted = []
    for each in words:
        size = min(points, each.points)
        ems = width * POINTS_PER_MM / size
        lines = [part for line in each.lines for part in _wrapped(line, each.font, ems)]
        fitted.append(Words(lines, each.font, size))
    return fitted


def _height(words: Sequence[Words]) -> float:
    return sum(len(each.lines) * each.points * LEADING / POINTS_PER_MM for each in words)


def fit(
    words: Sequence[Words], box: Box, align: str = "left", *, prose: bool = False
) -> TextBox | None:
    """As large as will fit, halfway down the box. Prose starts at the top, and wraps freely."""
    words = [each for each in words if any(each.lines)]
    if not words:
        return TextBox(box, ())
    largest = max(each.points for each in words)
    sizes = [quarters / 4 for quarters in range(int(largest * 4), _LEAST_POINTS * 4 - 1, -1)]
    count = sum(len(each.lines) for each in words)

    def fits(points: float) -> bool:
        if box.width * POINTS_PER_MM < points:
            return False
        fitted = _at(words, points, box.width)
        broken = sum(len(each.lines) for each in fitted) > count
        return _height(fitted) <= box.height and (prose or not broken or points <= _UNBROKEN_POINTS)

    index = 0 if fits(sizes[0]) else bisect_left(sizes, True, key=fits)
    if index == len(sizes):
        return None
    fitted = _at(words, sizes[index], box.width)
    spare = 0 if prose else (box.height - _height(fitted)) / 2
    return TextBox(replace(box, top=box.top + spare), fitted, align)


def reported(block: TextBox | None, what: str, remedy: str, findings: Findings) -> list[TextBox]:
    """What cannot fit is a mistake, and what is too small to read a warning."""
    if block is None:
        findings.add(Mistake(f"{what} cannot fit. {remedy}"))
    elif any(each.points < LEGIBLE_POINTS for each in block.words):
        findings.warn(Mistake(f"{what} is too small to read. {remedy}"))
    return [block] if block and block.words else []


@dataclass(frozen=True)
class TextPage:
    blocks: Sequence[TextBox]
    outlines: Sequence[Box] = ()
