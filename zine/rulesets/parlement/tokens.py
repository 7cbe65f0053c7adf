"""Turns a few words into tokens, each with a capital for its kind, and matches their shape."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from zine.diplomacy.reader.words import near_misses
from zine.rulesets.parlement.orders import ABSTAIN, HIGH, LOW, NO, YES
from zine.rulesets.parlement.tables import BLOCS, DISTRICTS, ITEMS, PARTIES, POSTS, REGIONS

PARTY, REGION, DISTRICT, BLOC, NUMBER, LEVEL = "P", "R", "D", "B", "#", "V"
# A post, an item, or one of the names that are both.
POST, ITEM, EITHER = "O", "I", "X"
_IDLE = (
    "the a an my our i we will shall please to of in on for and , - as is are with by at from both"
    " faction factions party member members district districts region regions seat seats minister"
    " ministers ministry post posts also then this its it be s"
)


class Unclear(Exception):
    """Words with no meaning, or more than one."""


class Token(NamedTuple):
    """Any other word is its own kind."""

    kind: str
    name: str = ""


def _forms(name: str, shortest: int) -> Iterator[str]:
    word = name.lower()
    yield from (word[:length] for length in range(shortest, len(word) + 1))
    yield f"{word}s"


_NAMES = {
    **{form: Token(BLOC, name) for name in BLOCS for form in _forms(name, 5)},
    **{form: Token(REGION, name) for name in REGIONS for form in _forms(name, 3) if form != "nor"},
    **{form: Token(PARTY, name) for name in PARTIES for form in _forms(name, 3)},
    **{
        form: Token(EITHER if name in ITEMS else POST, name)
        for name in POSTS
        for form in _forms(name, 3)
        if form not in ("for", "fore", "just", "well", "pre")
    },
    **dict.fromkeys(("pw", "works"), Token(ITEM, ITEMS[-1])),
    **dict.fromkeys(("centre", "centrist", "centrists"), Token(PARTY, "Center")),
    **dict.fromkeys(("pm", "premiership"), Token(POST, POSTS[0])),
    "defence": Token(EITHER, "Defense"),
    **dict.fromkeys(("guns", "arms"), Token(ITEM, "Defense")),
    "schools": Token(ITEM, "Education"),
    "roads": Token(ITEM, ITEMS[-1]),
    "bourgeoisie": Token(BLOC, "Bourgeois"),
    "peasantry": Token(BLOC, "Peasant"),
    **{
        word: Token(LEVEL, level)
        for level, said in {
            HIGH: "h hi high",
            LOW: "l lo low",
            YES: "y yes aye ayes yea",
            NO: "n no nay against",
            ABSTAIN: "abs abstain abstains abstention abstaining",
        }.items()
        for word in said.split()
    },
}
_LONG_NAMES = [name.lower() for name in (*PARTIES, *REGIONS, *POSTS, *BLOCS) if len(name) > 6]
_INITIALS = {name[0].lower(): name for name in REGIONS}
_WORD = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?|[^\W\d_]+|[-–—,&?½]")


def _words(text: str) -> list[str]:
    text = re.sub(
        r"['’]s?\b|\bpublic +(?=works)|\baffairs\b|(?<=\d)(st|nd|rd|th)\b", "", text, flags=re.I
    )
    text = re.sub(r"\bprime minister\b", "PM", text, flags=re.I)
    return ["-" if word in "–—" else "and" if word == "&" else word for word in _WORD.findall(text)]


# The same words are read several times over: for each verb, for the receipt and for the period.
@lru_cache(maxsize=4096)
def tokens_in(text: str) -> tuple[Token, ...]:
    """A district need not exist: see `unknown_districts`."""
    words, tokens, at = _words(text), list[Token](), 0
    while at < len(words):
        word, lower = words[at], words[at].lower()
        slips = near_misses(lower, _LONG_NAMES) if len(lower) > 6 and lower not in _NAMES else ()
        token = _NAMES.get(next(iter(slips), lower), Token(lower))
        region = token.name if token.kind == REGION else _INITIALS.get(lower, "")
        at += 1
        if region and (found := _numbers(words, at)):
            numbers, at = found
            tokens += [Token(DISTRICT, f"{region} {number}") for number in numbers]
        elif re.fullmatch("[HLA]{4}|[hl]{4}", word) or word == ABSTAIN:
            tokens += [Token(LEVEL, letter) for letter in word.upper()]
        elif re.fullmatch(r"[\d,]{0,12}\d", word):
            tokens.append(Token(NUMBER, word.replace(",", "")))
        else:
            tokens.append(token)
    return tuple(tokens)


def _numbers(words: Sequence[str], at: int) -> tuple[list[int], int] | None:
    """From `1-6, 8 and 9`. A figure of three digits is a sum, and no district."""

    def is_number(index: int) -> bool:
        return index < len(words) and bool(re.fullmatch(r"\d\d?", words[index]))

    numbers: list[int] = []
    while is_number(at):
        first = last = int(words[at])
        if words[at + 1 : at + 2] in (["-"], ["to"], ["through"]) and is_number(at + 2):
            last, at = int(words[at + 2]), at + 2
        numbers += range(first, last + 1) if first <= last else (first, last)
        at += 1
        skipped = 0
        while words[at + skipped : at + skipped + 1] in ([","], ["and"]):
            skipped += 1
        if is_number(at + skipped):
            at += skipped
    return (numbers, at) if numbers else None


def unknown_districts(tokens: Sequence[Token]) -> list[str]:
    return [each.name for each in tokens if each.kind == DISTRICT and each.name not in DISTRICTS]


def no_such_district(tokens: Sequence[Token]) -> str:
    """Of the first that is unknown, or ""."""
    if not (unknown := unknown_districts(tokens)):
        return ""
    name, region = unknown[0], unknown[0].split()[0]
    return f"There is no district {name}. Those of {region} go from 1 to {len(REGIONS[region])}."


class Clause:
    """The tokens of a clause that matter, with their kinds as a string to be matched."""

    def __init__(self, tokens: Sequence[Token], also_idle: str = "", kept: str = "") -> None:
        idle = {*_IDLE.split(), *also_idle.split()} - {*kept.split()}
        self.tokens = [token for token in tokens if token.kind not in idle]
        self.shape = " ".join(token.kind for token in self.tokens)

    def fits(self, pattern: str) -> bool:
        """Each kind in the pattern has a space after it."""
        return bool(re.fullmatch(pattern, f"{self.shape} " if self.shape else ""))

    def needs(self, pattern: str) -> "Clause":
        if not self.fits(pattern):
            raise Unclear("")
        return self

    def names(self, *kinds: str) -> tuple[str, ...]:
        return tuple(token.name for token in self.tokens if token.kind in kinds)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(map(int, self.names(NUMBER)))

    @property
    def places(self) -> tuple[str, ...]:
        """The districts named, with all those of any region that is named whole."""
        whole = (at for region in REGIONS if region in self.names(REGION) for at in REGIONS[region])
        return (*self.names(DISTRICT), *whole)
