"""A game's number: a year, capitals that count within it, and for a variant its designator."""

import re
from string import ascii_uppercase
from typing import NamedTuple

BOARDMAN, MILLER = "boardman", "miller"


def value_of(capitals: str) -> int:
    """A is 1, Z is 26 and AA is 27. Raises ValueError."""
    if not re.fullmatch("[A-Z]{1,6}", capitals):
        raise ValueError(f"'{capitals}' is not a count of games. Write capitals, like B or AJ.")
    return sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reversed(capitals)))


def capitals_of(value: int) -> str:
    capitals = ""
    while value:
        value, last = divmod(value - 1, 26)
        capitals = ascii_uppercase[last] + capitals
    return capitals


class Number(NamedTuple):
    """They sort by year and count, so that Z comes before AA."""

    year: int
    value: int
    designator: str = ""

    @classmethod
    def read(cls, text: str) -> "Number | None":
        found = re.fullmatch("([0-9]{4}) ?([A-Z]{1,6})([a-z]{2})?", text)
        return cls(int(found[1]), value_of(found[2]), found[3] or "") if found else None

    @classmethod
    def parse(cls, text: str) -> "Number":
        if number := cls.read(text):
            return number
        raise ValueError(
            f"'{text}' is not a game number. Write one like 1974CN or 1974AEgc: case matters."
        )

    @property
    def series(self) -> str:
        return MILLER if self.designator else BOARDMAN

    @property
    def slot(self) -> tuple[str, int, int]:
        """All variants share one sequence, so no two games may have the same."""
        return self.series, self.year, self.value

    def __str__(self) -> str:
        return f"{self.year:04}{capitals_of(self.value)}{self.designator}"
