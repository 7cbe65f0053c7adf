"""The two small letters that stand for a variant in a Miller number."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from string import ascii_lowercase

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


def parse_code(text: str) -> str:
    if not re.fullmatch("[a-z]{2}", text):
        raise ValueError(f"'{text}' is not a designator. Write two small letters, like gm.")
    return text


def following(issued: Iterable[str]) -> str:
    """The successor of the highest: gaps are not filled. Raises ValueError."""
    first, second = map(ascii_lowercase.index, max(issued))
    first, second = divmod(first * 26 + second + 1, 26)
    if first == 26:
        raise ValueError(
            "The designators have run out at zz. Choose one for this variant to have or share, "
            "and list it under `designators`."
        )
    return ascii_lowercase[first] + ascii_lowercase[second]
