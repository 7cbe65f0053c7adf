"""Turns a few words into the things that they name, each with a capital that says its kind."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zine.diplomacy.reader.spelling import near_misses
from zine.rulesets.parlement.tables import (
    ABSTAIN,
    BLOCS,
    DISTRICTS,
    HIGH,
    ITEMS,
    LOW,
    NO,
    PARTIES,
    POSTS,
    REGIONS,
    YES,
)

PARTY, REGION, DISTRICT, BLOC, NUMBER, LEVEL = "P", "R", "D", "B", "#", "V"
# A post, an item, or one of the names that are both.
POST, ITEM, EITHER = "O", "I", "X"


class Unclear(Exception):
    """Words with no meaning, or more than one."""


class Thing(NamedTuple):
    """Any other word is its own kind."""

    kind: str
    name: str = ""


def _forms(name: str, shortest: int) -> Iterator[str]:
    word = name.lower()
    yield from (word[:length] for length in range(shortest, len(word) + 1))
    yield f"{word}s"


_NAMES = {
    **{form: Thing(BLOC, name) for name in BLOCS for form in _forms(name, 5)},
    **{form: Thing(REGION, name) for name in REGIONS for form in _forms(name, 3) if form != "nor"},
    **{form: Thing(PARTY, name) for name in PARTIES for form in _forms(name, 3)},
    **{
        form: Thing(EITHER if name in ITEMS else POST, name)
        for name in POSTS
        for form in _forms(name, 3)
        if form not in ("for", "fore", "just", "well", "pre")
    },
    **dict.fromkeys(("pw", "works"), Thing(ITEM, ITEMS[-1])),
    **dict.fromkeys(("centre", "centrist", "centrists"), Thing(PARTY, "Center")),
    **dict.fromkeys(("pm", "premiership"), Thing(POST, POSTS[0])),
    "defence": Thing(EITHER, "Defense"),
    **dict.fromkeys(("guns", "arms"), Thing(ITEM, "Defense")),
    "schools": Thing(ITEM, "Education"),
    "roads": Thing(ITEM, ITEMS[-1]),
    "bourgeoisie": Thing(BLOC, "Bourgeois"),
    "peasantry": Thing(BLOC, "Peasant"),
    **{
        word: Thing(LEVEL, level)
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


def things_in(text: str, lenient: bool = False) -> list[Thing]:
    """Unless `lenient`, raises Unclear for a district that does not exist."""
    words, things, at = _words(text), list[Thing](), 0
    while at < len(words):
        word, lower = words[at], words[at].lower()
        slips = near_misses(lower, _LONG_NAMES) if len(lower) > 6 and lower not in _NAMES else ()
        thing = _NAMES.get(next(iter(slips), lower), Thing(lower))
        region = thing.name if thing.kind == REGION else _INITIALS.get(lower, "")
        at += 1
        if region and (numbers := _numbers(words, at)):
            at = numbers[1]
            things += [Thing(DISTRICT, f"{region} {number}") for number in numbers[0]]
        elif re.fullmatch("[HLA]{4}|[hl]{4}", word) or word == ABSTAIN:
            things += [Thing(LEVEL, letter) for letter in word.upper()]
        elif re.fullmatch(r"[\d,]{0,12}\d", word):
            things.append(Thing(NUMBER, word.replace(",", "")))
        else:
            things.append(thing)
    if not lenient and (unknown := unknown_districts(things)):
        raise Unclear(no_such_district(unknown[0]))
    return things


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


def unknown_districts(things: Sequence[Thing]) -> list[str]:
    return [each.name for each in things if each.kind == DISTRICT and each.name not in DISTRICTS]


def no_such_district(name: str) -> str:
    region = name.split()[0]
    count = sum(each.startswith(region) for each in DISTRICTS)
    return f"There is no district {name}. Those of {region} go from 1 to {count}."
