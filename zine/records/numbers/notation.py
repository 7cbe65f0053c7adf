"""A game's number: a year, capitals that count within it, and a variant's two small letters."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from string import ascii_uppercase
from typing import NamedTuple

from zine.source.schema import slug

# As of June 1975. The first name is for print; those with none were seen only in game numbers.
KNOWN: dict[str, tuple[str, ...]] = {
    "ac": ("Aberration I", "Aberration"),
    "bu": ("Youngstown II", "Youngstown IIA", "Youngstown IIB", "Youngstown IIC"),
    "ce": (),
    "cu": ("Youngstown III",),
    # Our `youngstown` is the board of 1991, which is nearest to version IV.
    "cv": ("Youngstown IV", "Youngstown"),
    "db": ("Youngstown V",),
    "du": (),
    "ei": ("Youngstown VIB",),
    "el": ("Youngstown VII",),
    "eq": (),
    "ex": ("Schizo",),
    "ey": ("Kriegsmarine",),
    "fc": ("Downfall", "Downfall II"),
    "fd": ("Algernon",),
    "fg": (),
    "gc": ("Active Neutrals",),
    "ge": ("Gigaton Bomb",),
    "gm": ("Napoleon's Europe",),
    "gn": ("Interplanetary Warfare",),
    "go": ("Utter Chaos",),
}


def is_regular(variant: str) -> bool:
    return slug(variant) in ("standard", "regular", "diplomacy", "regular-diplomacy")


def misspelt(variant: str) -> str:
    """The built-in variant that this is a slip for, if any. Another version is no slip."""

    def bare(name: str) -> str:
        return re.sub(r"(-([ivx]+[a-z]?|\d+))+$", "", slug(name))

    names = {bare(name): name for names in KNOWN.values() for name in reversed(names)}
    close = get_close_matches(bare(variant), names, n=1, cutoff=0.88)
    return names[close[0]] if close and bare(variant) not in names else ""


def following(issued: Iterable[str]) -> str:
    """The successor of the highest: gaps are not filled. Raises ValueError."""
    code = capitals_of(value_of(max(issued).upper()) + 1).lower()
    if len(code) > 2:
        raise ValueError(
            "The designators have run out at zz. Choose one for this variant to have or share, "
            "and list it under `designators`."
        )
    return code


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


class Slot(NamedTuple):
    """All variants share one sequence, so no two games may have the same."""

    series: str
    year: int
    value: int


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
    def slot(self) -> Slot:
        return Slot(self.series, self.year, self.value)

    def __str__(self) -> str:
        return f"{self.year:04}{capitals_of(self.value)}{self.designator}"
