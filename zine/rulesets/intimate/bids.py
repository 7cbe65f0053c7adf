"""Reads a player's bids: `France 8, R 5`, or `I bid 8 on France`."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from zine.diplomacy.reader.quoting import own_words
from zine.diplomacy.reader.words import DOUBTS, HEARSAY, words
from zine.diplomacy.variant import Variant

_FIGURES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {word: str(number) for number, word in enumerate(_FIGURES)}
_NUMBERS |= dict.fromkeys(("nothing", "none", "nil"), "0")
_IDLE = words(
    "bid bids bidding for on credit credits cr my the a of is are will ill offer please and then"
    " at to put make it change amend"
)
_NO_BIDS = re.compile(
    r"\bno bids?\b|\bbid nothing\W*$|^\W*(i )?pass\W*$|\bnot bid(ding)?\W*$", re.I
)
_PHRASE = re.compile(r"(?:[^,;\n.]|(?<=\d)[.,](?=\d))+")


class Bids(NamedTuple):
    amounts: dict[str, int]
    queries: list[tuple[str, str]]
    # Whether any bid was made, or bidding was declined in so many words.
    spoken: bool


def _power(variant: Variant, word: str, following: str) -> list[str]:
    """By its letter on the map, which must be typed in capitals, or by its name."""
    powers, lower = variant.powers.items(), word.lower()
    if len(word) < 3:
        is_pronoun = word == "I" and following[:1].isalpha()
        return [name for name, power in powers if power.letter == word and not is_pronoun]
    return [
        name
        for name, power in powers
        if name.lower().startswith(lower) or power.adjective.lower().startswith(lower)
    ]


def _pairs(variant: Variant, phrase: str) -> Iterator[tuple[str, str]]:
    """Each power and its amount as typed. A phrase that is not plainly bids raises ValueError."""
    tokens = re.findall(r"(?:(?<= )-)?\d+(?:[.,]\d+)?|½|[^\W\d_]+|\?", phrase)
    # A year heads the letter.
    tokens = [token for token in tokens if not re.fullmatch(r"\d{4}", token)]
    powers, amounts, others, order = [], [], [], ""
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        lower = token.lower()
        typed = token.upper() if len(token) == 1 and following.isdigit() else token
        if token[-1].isdigit() or token == "½" or lower in _NUMBERS:
            amounts.append(_NUMBERS.get(lower, token))
            order += "n"
        elif lower not in _IDLE - {"a"} and len(named := _power(variant, typed, following)) == 1:
            powers += named
            order += "p"
        elif lower not in _IDLE and lower != "i":
            others.append(lower)
    figures = any(token[-1].isdigit() for token in tokens)
    is_talk = len(others) > 2 and not any(token.lower().startswith("bid") for token in tokens)
    if not amounts or (not figures and others) or (is_talk and not powers):
        return
    if (DOUBTS | HEARSAY) & set(others) or is_talk or not re.fullmatch("(pn)+|(np)+", order):
        raise ValueError("It is not plainly a bid. Write a country and a number, like France 8.")
    yield from zip(powers, amounts, strict=True)


def read_bids(
    variant: Variant, texts: Sequence[str], rulings: Mapping[str, str], for_hire: Collection[str]
) -> Bids:
    """`texts` is a set and then its amendments."""
    amounts: dict[str, int] = {}
    queries, spoken = [], False
    for text in texts:
        named: set[str] = set()
        phrases = (" ".join(found.split()) for found in _PHRASE.findall(own_words(text)[0]))
        for typed in filter(None, phrases):
            for phrase in _PHRASE.findall(rulings.get(typed, typed)):
                spoken |= bool(_NO_BIDS.search(phrase))
                try:
                    for power, amount in () if _NO_BIDS.search(phrase) else _pairs(variant, phrase):
                        if power not in for_hire:
                            raise ValueError(f"{power} is not for hire.")
                        if not amount.isdecimal():
                            raise ValueError("A bid is a whole number of credits.")
                        if power in named and amounts[power] != int(amount):
                            raise ValueError(f"{power} is bid for twice, and the first counts.")
                        amounts[power], spoken = int(amount[:9]), True
                        named.add(power)
                except ValueError as fault:
                    queries.append((typed, str(fault)))
    return Bids(amounts, queries, spoken)
