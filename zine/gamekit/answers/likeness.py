"""When two answers are the same, when they may be, and what one looks like."""

import re
import unicodedata
from functools import lru_cache

from rapidfuzz.distance import OSA, Indel

_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "&": " and "})
_INITIAL = re.compile(r"\b(?:begin|start)\w* with (?:(?:the letter|an?) )?\W?(\w)\W*$", re.I)
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(_UNITS.split())} | {
    f"{tens}{unit if n else ''}": 10 * ten + n
    for ten, tens in enumerate(_TENS.split(), 2)
    for n, unit in enumerate(_UNITS.split()[:10])
}
# The words that no name has in its midst: English's closed classes.
_GRAMMAR = (
    "i im ive ill id we you he she it its they me us him her them my our your his their this that "
    "these those there here a an some any all no not is am are was were be been has have had do "
    "does did dont cant wont if but so or as to for from with by when what why how now still back "
    "just also"
)
GRAMMAR_WORDS = frozenset(_GRAMMAR.split())


def words_in(text: str) -> list[str]:
    """Without case, accents, punctuation or articles."""
    return list(_words_in(text))


# An entry is read again with each line that may belong to it, and its categories with it.
@lru_cache(maxsize=4096)
def _words_in(text: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", re.sub("['’‘`´]", "", text).casefold())
    plain = re.sub(r"^\W*an?\s+(?=\W*\w)|,\s*an?\W*$|[\u0300-\u036f]", "", plain)
    # 3.14 is not 314, and C++ is not C.
    plain = re.sub(r"(?<=\d)\.(?=\d)", "point", plain).translate(_UNACCENTED)
    words = "".join(
        each if each == "+" or unicodedata.category(each)[0] in "LMN" else " " for each in plain
    ).split()
    return tuple([word for word in words if word != "the"] or words)


def folded(text: str) -> str:
    return "".join(words_in(text)) or text.strip()


def are_near(one: str, other: str) -> bool:
    """By a slip, a word more or less, initials, or a number in words."""
    fewer, more = sorted((words_in(one), words_in(other)), key=len)
    short, long = sorted(("".join(fewer), "".join(more)), key=len)
    figures = [str(_NUMBERS.get(each, each)) for each in (short, long)]
    if not short or "".join(figures).isdecimal():
        return bool(short) and figures[0] == figures[1]
    initials = "".join(word[0] for word in more if word not in ("of", "and"))
    if set(fewer) <= set(more) or (short == initials and len(short) > 1):
        return True
    is_slip = OSA.distance(short, long) <= (1 if len(long) < 8 else 2)
    return len(long) > 3 and (is_slip or Indel.normalized_similarity(short, long) > 0.75)


def may_be_a_remark(text: str) -> bool:
    """It has a sentence's grammar or length, and not a title's capitals."""
    words = words_in(text)
    small = {word for each in text.split() if each.islower() for word in words_in(each)}
    links = GRAMMAR_WORDS | {"the", "of", "and", "in", "on", "at"}
    # A title has small letters only on the words that link it, and none on its last.
    if small <= links and small.isdisjoint(words[-1:]):
        return False
    return len(words) > 2 or (len(words) > 1 and not GRAMMAR_WORDS.isdisjoint(words))


def initial_for(category: str, usual: str) -> str:
    own = _INITIAL.search(category)
    return own[1].upper() if own else usual


def initial_fault(answer: str, initial: str) -> str:
    starts = [word.startswith(folded(initial)) for word in words_in(answer)] or [False]
    if starts[0] or not initial:
        return ""
    if starts[-1]:
        return f"has {initial} only at the start of its last word, which may be a surname"
    return f"does not begin with {initial}"
