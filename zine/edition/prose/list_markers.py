"""The bullets and numbers with which an item may begin, and which of them follow which."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from zine.source.word_numbers import ROMAN

BULLET = "•"

_LETTERS = r"(?:[a-zA-Z]|[ivx]{2,7}|[IVX]{2,7})"
_MARKER = re.compile(
    rf"""(?: [-+*]
           | \( (?:[0-9]{{1,2}}[a-z]?|{_LETTERS}) \)
           | [0-9]{{1,9}} (?:[.)]|[°º][/).]) | [0-9]{{1,3}}[a-z][.)] | {_LETTERS}[.)]
           | [0-9]{{1,3}} (?:\.[0-9]{{1,2}}){{1,4}} [.)]?
         ) (?=[ \t\xa0]+\S)""",
    re.X,
)
# An initial or a decimal is believed to be a number only this near, in lines, to the next one.
_NEAR = 80


@dataclass(frozen=True)
class Count:
    """One way to read a marker: `i)` is the ninth letter or the first numeral."""

    series: str
    value: tuple[int, ...]

    @property
    def is_first(self) -> bool:
        return self.value[-1] <= 1

    def follows(self, other: "Count") -> bool:
        if self.series != other.series:
            return False
        *stem, last = other.value
        if self.value == (*stem, last + 1):
            return True
        return bool(stem) and self.is_first and self.value[:-1] > tuple(stem)


@dataclass(frozen=True)
class Marker:
    text: str
    counts: tuple[Count, ...]

    @property
    def shape(self) -> str:
        return re.sub(r"\w[\w.]*\w|\w", "1", self.text)

    @property
    def is_bullet(self) -> bool:
        return self.counts[0].series == BULLET

    @property
    def is_year(self) -> bool:
        return self.counts[0].value[0] > 999

    @property
    def is_doubtful(self) -> bool:
        """`A. Editor` and `2.5 million` begin as rules do."""
        return not (self.is_bullet or self.text[-1] in ")/" or self.counts[0].series == "1")


def marker_at(line: str, position: int = 0) -> Marker | None:
    found = _MARKER.match(line, position)
    counts = _counts(found[0].strip("().°º/")) if found else ()
    return Marker(found[0], counts) if found and counts else None


def _counts(label: str) -> tuple[Count, ...]:
    if label in "-+*":
        return (Count(BULLET, (1,)),)
    if label[0].isdigit():
        parts = re.findall(r"\d+|[a-z]", label)
        value = tuple(int(part) if part.isdigit() else ord(part) - ord("a") + 1 for part in parts)
        return (Count(".".join("1" if part.isdigit() else "a" for part in parts), value),)
    small, cased = label.lower(), str.upper if label.isupper() else str.lower
    letter = [Count(cased("a"), (ord(small) - ord("a") + 1,))] if len(small) == 1 else []
    numeral = [Count(cased("i"), (ROMAN.index(small),))] if small in ROMAN else []
    return (*numeral, *letter)


def vouched_lines(lines: Iterable[str]) -> set[int]:
    """Those whose doubtful marker is one of a run that counts up from the start."""
    vouched: set[int] = set()
    latest: dict[str, tuple[int, Count]] = {}
    for index, line in enumerate(lines):
        line = re.sub(r"^[\s>]*([-+*]\s+)?", "", line)
        if not (marker := marker_at(line)) or marker.is_bullet:
            continue
        if marker.is_doubtful and re.match(r"[\d.]+\s+[a-z\d]", line):
            continue
        for count in marker.counts:
            earlier, before = latest.get(count.series, (0, None))
            parent = latest.get(count.series[:-2])
            if before and count.follows(before) and (earlier in vouched or index < earlier + _NEAR):
                vouched |= {earlier, index}
            elif parent and count.is_first and parent[1].value == count.value[:-1]:
                vouched |= {parent[0], index}
            elif marker.is_doubtful and not count.is_first:
                continue
            latest[count.series] = index, count
    return vouched
