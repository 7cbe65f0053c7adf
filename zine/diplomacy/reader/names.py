"""Every way of naming a province or a power, derived from the variant."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from zine.diplomacy.board import Board
from zine.diplomacy.reader.tokens import DASH, Gap, Token, fold, spelling, tokenise
from zine.diplomacy.reader.variant_words import VariantWords
from zine.diplomacy.reader.words import COASTS, KEYWORDS, near_misses
from zine.diplomacy.variant import Variant

_GENERIC = frozenset({"sea", "ocean", "of", "the"})
_LONGEST_NAME = 4
_SHORTEST_PREFIX = 3
_KNOWN: WeakKeyDictionary[Board, "Names"] = WeakKeyDictionary()


class Named(NamedTuple):
    """The provinces that some words could mean, likeliest first, and the token after them."""

    provinces: tuple[str, ...]
    end: int
    coast: str = ""
    misspelt: bool = False


class _Run(NamedTuple):
    words: list[str]
    end: int
    hyphened: bool


def _add(table: dict[str, tuple[str, ...]], key: str, value: str) -> None:
    if value not in table.setdefault(key, ()):
        table[key] += (value,)


def _prefixes(word: str) -> list[str]:
    return [word[:length] for length in range(_SHORTEST_PREFIX, len(word) + 1)]


class Names:
    def __init__(self, variant: Variant) -> None:
        provinces = variant.board.provinces
        self.coasts = {code: province.coasts for code, province in provinces.items()}
        self._exact: dict[str, tuple[str, ...]] = {code: (code,) for code in provinces}
        self._prefixes: dict[str, tuple[str, ...]] = {}
        # Names of several words, by their first letter.
        self._phrases: dict[str, list[tuple[list[str], str]]] = {}
        self._spellings: dict[int, dict[str, tuple[str, ...]]] = {}
        self._with_coast: dict[str, tuple[str, str]] = {}
        self._powers: dict[str, tuple[str, ...]] = {}
        self.coast_codes = {*COASTS.values(), *(c for each in self.coasts.values() for c in each)}
        self.calendar, self.first_year = variant.calendar, variant.opening.phase.year
        self.kinds = variant.board.kinds
        self._variant_words = VariantWords(self.kinds)
        for code, province in provinces.items():
            for name in (province.name, *province.aliases):
                self._learn(code, [fold(word) for word in re.split(r"[ -]", name) if fold(word)])
            for name in (code, province.short, province.name, *province.aliases):
                _add(self._exact, self._variant_words.stand_in(spelling(name)), code)
            for coast in province.coasts:
                self._with_coast[code + coast] = self._with_coast[coast[0] + code] = (code, coast)
        for word in self._variant_words.names:
            self._exact.pop(word, None)
        for word in KEYWORDS:
            self._prefixes.pop(word, None)
        # Every word that could begin a name, so that most prose is passed over at once.
        firsts = [words[0] for phrases in self._phrases.values() for words, _ in phrases]
        self._openers = {*self._exact, *self._prefixes, *self._with_coast}
        self._openers |= {word[:length] for word in firsts for length in range(1, len(word) + 1)}
        for name, power in variant.powers.items():
            for prefix in (*_prefixes(fold(name)), *_prefixes(fold(power.adjective) + "s")):
                _add(self._powers, prefix, name)

    @staticmethod
    def of(variant: Variant) -> "Names":
        """The same for every variant that differs only in who plays what."""
        if variant.board not in _KNOWN:
            _KNOWN[variant.board] = Names(variant)
        return _KNOWN[variant.board]

    def tokens(self, text: str) -> list[Token]:
        return self._variant_words.marked(tokenise(text, self.is_name), text, self._openers)

    def _learn(self, code: str, words: list[str]) -> None:
        _add(self._exact, "".join(words), code)
        _add(self._exact, " ".join(words), code)
        telling = [word for word in words if word not in _GENERIC]
        for word in ("".join(words), *telling):
            for prefix in _prefixes(word):
                _add(self._prefixes, prefix, code)
        for form in (words, telling, *([word] for word in telling)):
            _add(self._spellings.setdefault(len(form), {}), "".join(form), code)
        if len(words) > 1:
            self._phrases.setdefault(words[0][0], []).append((words, code))
            if len(telling) > 1:
                self._phrases[words[0][0]].append((telling, code))

    def is_name(self, word: str) -> bool:
        return word in self._exact or word in self._with_coast

    def exactly(self, word: str) -> tuple[str, ...]:
        return self._exact.get(self._variant_words.names.get(word, word), ())

    def powers(self, word: str, short: bool = False) -> tuple[str, ...]:
        if short:
            return next((found for key, found in self._powers.items() if key[:2] == word), ())
        return self._powers.get(word, ())

    def only_province(self, text: str) -> str | None:
        """The one province that a whole text names without misspelling, if there is one."""
        stand_in = self._variant_words.names.get(spelling(text), "")
        if found := self._exact.get(stand_in):
            return None if found[1:] else found[0]
        tokens = tokenise(text, self.is_name)
        named = self.match(tokens, 0, forgiving=False)
        whole = named and named.end == len(tokens) - 1 and len(named.provinces) == 1
        return named.provinces[0] if named and whole else None

    def match(self, tokens: Sequence[Token], at: int, forgiving: bool) -> Named | None:
        """The longest name starting at a token. `forgiving` admits small misspellings."""
        first = tokens[at].word
        if not (forgiving or first in self._openers) or not first.isalpha():
            return None
        runs = self._runs(tokens, at)
        for words, end, hyphened in runs[:-1]:
            # Word for word, so that `Swe-Den` is a move and `Tyr S` a support.
            if found := self._exact.get(" ".join(words)):
                return Named(found, end)
            if not hyphened and (found := self._abbreviated(words)):
                return Named(found, end)
        if first in self._with_coast and first not in self._exact:
            code, coast = self._with_coast[first]
            return Named((code,), at + 1, coast)
        # `the English` are a power and `the east` a direction, though names begin so.
        other_sense = (
            (first == "both" and not self._is_placed(tokens, at))
            or (len(first) > 3 and first in self._powers)
            or (first in COASTS and tokens[at - 1].word == "the")
        )
        single = self._exact.get(first) or (None if other_sense else self._prefixes.get(first))
        for words, end, hyphened in runs if forgiving else ():
            # A good name followed by a letter or another name is not one misspelt name.
            if hyphened or (single and (len(words[-1]) < 4 or words[-1] in self._exact)):
                continue
            if (len(words) == 1 and (single or other_sense)) or first in self.coasts:
                break
            spellings = self._spellings.get(len(words), {})
            if close := near_misses("".join(words), spellings.keys()):
                codes = dict.fromkeys(code for name in close for code in spellings[name])
                return Named(tuple(codes), end, misspelt=True)
        return Named(single, at + 1) if single else None

    def _is_placed(self, tokens: Sequence[Token], at: int) -> bool:
        """Whether only a name could stand here, as in `F Both.-Swe` and `StP to Both`."""
        before, token, after = tokens[at - 1], tokens[at], tokens[at + 1]
        if before.word == DASH or (after.word == DASH and after.lead in ("", ".")):
            return True
        if token.gap > Gap.DOT:
            return False
        goes = before.word in ("to", "into", "r") and tokens[at - 2].word in self._openers
        return before.word in ("f", "fleet") or (goes and after.gap > Gap.SPACE)

    @staticmethod
    def _runs(tokens: Sequence[Token], at: int) -> list[_Run]:
        """The runs of words that start at a token, longest first."""
        words, end, hyphened = [tokens[at].word], at + 1, False
        runs = [_Run(words, end, hyphened)]
        while len(words) < _LONGEST_NAME and tokens[end].gap <= Gap.DOT:
            if tokens[end].word == DASH and not tokens[end].lead:
                end, hyphened = end + 1, True
            if not tokens[end].word.isalpha():
                break
            words, end = [*words, tokens[end].word], end + 1
            runs.append(_Run(words, end, hyphened))
        return runs[::-1]

    def _abbreviated(self, words: list[str]) -> tuple[str, ...]:
        """For `N Sea` and `West. Med.`. Later words need three letters: `Nor S` is a support."""
        if any(len(word) < _SHORTEST_PREFIX and word != "of" for word in words[1:]):
            return ()
        codes = (
            code
            for full, code in self._phrases.get(words[0][0], ())
            if len(words) <= len(full) and all(map(str.startswith, full, words))
        )
        return tuple(dict.fromkeys(codes))
