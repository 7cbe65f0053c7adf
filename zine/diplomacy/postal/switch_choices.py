"""Finds a player's choice of the space to switch: `Switch Bur`, `I want to flood Burgundy`."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.statements import read_letter
from zine.diplomacy.reader.tokens import fold
from zine.diplomacy.reader.words import DOUBTS, HEARSAY, words
from zine.diplomacy.variant import TERRAIN, Variant
from zine.letters.quoting import own_words

_SWITCHES = words("switch switched switches switching flip toggle choose choice pick nominate")
_FLOODS = words("flood flooded floods sink sinks sunk drown drowned submerge inundate")
_DRIES = words("dry dries dried drain drained reclaim")
_CENTRE = words("centre center sc")
_IDLE = words(
    "i id ill we will shall would should like want wish to be is it its my our the for this that "
    "as please kindly let lets have make a up out turn season time space province also so then "
    "now instead ps supply become becomes spring fall autumn thanks ok"
)
_SENTENCE = re.compile(r"(?:\bSt\.|:\s*\n|[^.;!\n])+", re.I)
_BETWEEN_PHRASES = re.compile(r"\band\b|[,()]", re.I)
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?|\?")
_LONGEST = 30


class Choice(NamedTuple):
    text: str
    # It is "" if the words are about the switch, but do not plainly choose one space.
    province: str
    # What the words would make of it, if they say.
    becomes: Literal["land", "sea", ""] = ""


def without_choices(variant: Variant, texts: Sequence[str]) -> tuple[list[str], list[Choice]]:
    """The texts without each plain choice; and every choice, earliest first."""
    if not variant.switching:
        return list(texts), []
    cues = _SWITCHES | (_FLOODS | _DRIES if variant.switching.what == TERRAIN else _CENTRE)
    left, choices = [], []
    for text in texts:
        for sentence in _SENTENCE.findall(own_words(text)[0]):
            doubtful = not (DOUBTS | HEARSAY).isdisjoint(_words(sentence))
            for phrase in _BETWEEN_PHRASES.split(sentence):
                if choice := _choice(Names.of(variant), cues, phrase.strip(), doubtful):
                    choices.append(choice._replace(text=" ".join(choice.text.split())))
                    text = text.replace(choice.text, "", 1) if choice.province else text
        left.append(text)
    return left, choices


def _words(text: str) -> list[str]:
    return [fold(word) or word for word in _WORD.findall(text)]


def _choice(names: Names, cues: frozenset[str], phrase: str, doubtful: bool) -> Choice | None:
    found = list(_WORD.finditer(phrase))
    first = next((each for each in found if fold(each[0]) in cues), None)
    if first is None or len(found) > _LONGEST:
        return None
    # It may follow an order with nothing between them.
    if _has_order(names, phrase[: first.start()]):
        phrase = phrase[first.start() :]
    said = set(_words(phrase))
    if said & cues <= _CENTRE and said.isdisjoint(("make", "be", "become", "becomes")):
        return None
    rest = [each for each in _WORD.findall(phrase) if each == "A" or fold(each) not in cues | _IDLE]
    if not doubtful and (code := names.only_province(" ".join(rest))):
        return Choice(phrase, code, "sea" if said & _FLOODS else "land" if said & _DRIES else "")
    # `Switch A Mun to Bur` is an amendment.
    if _has_order(names, phrase):
        return None
    is_terse = len(rest) < 3 and bool(said & (cues - {"choose", "choice", "pick"}))
    return Choice(phrase, "") if is_terse or any(map(names.only_province, rest)) else None


def _has_order(names: Names, text: str) -> bool:
    items = (each.item for each in read_letter(text, names).statements)
    return any(isinstance(item, Clause) and item.verb for item in items)
