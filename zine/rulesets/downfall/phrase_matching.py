"""Matches a few words against a game's special phrases.

Each name in them is first put as one capital: P a piece, N a power, B either, L a place, U a unit.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from zine.diplomacy.reader.cursor import Mention
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.tokens import Token, fold, tokenise
from zine.diplomacy.reader.words import KINDS
from zine.rulesets.downfall.commands import Phrase
from zine.rulesets.downfall.rules import Rules

_PARTS = {
    "who": r"[PBU](?: (?:and )?[PB])*",
    "path": r"L(?: (?:(?:-|to|or|and|then|else|and then|or else|then to|and on to) )?L)*",
    "other": r"(?:[NB] )?[UL]",
    "names": r"[PNB](?: (?:(?:and|or) )?[PNB])*",
}
_PREAMBLE = r"(?:(?:and|also|then|please|now|i|will|let|have|standing|orders?|-|:) )*"
_SMALL = frozenset(("to", "in", "into", "on", "up", "and", "or", "a", "of", "for", "his", "are"))
_IDLE = ("the", "my", "our", ":")


class Term(NamedTuple):
    letter: str
    name: str = ""
    mention: Mention = Mention(())


class Match(NamedTuple):
    phrase: Phrase
    parts: Mapping[str, Sequence[Term]]
    flag: str


class PhraseMatcher:
    def __init__(self, rules: Rules[Any]) -> None:
        variant, phrases = rules.variant, rules.phrases
        self._rules, self._names = rules, Names.of(variant)
        self._powers = {
            fold(spelling): name
            for name, power in reversed([*variant.powers.items()])
            for spelling in (name, power.adjective)
        }
        self._kinds = KINDS | {
            spelling: letters
            for letters, kind in variant.board.kinds.items()
            for spelling in (letters.lower(), "".join(kind.name.lower().split()))
        }
        self._phrases = [(phrase, _compiled(phrase.pattern)) for phrase in phrases]
        patterns = " ".join(re.sub(r"\{\w+\}|<\w+>|\\\w", "", each.pattern) for each in phrases)
        words = re.findall(r"[a-z]+\??", f"{patterns} {_PREAMBLE} {' '.join(_PARTS.values())}")
        # The same words are read several times over, for the receipt and for each phase.
        self.terms = lru_cache(maxsize=4096)(self._terms)
        self._vocabulary = {w.rstrip("?") for w in words} | {w[:-2] for w in words if "?" in w}

    def _terms(self, text: str) -> list[Term]:
        tokens, at = tokenise(text, self._names.is_name), 0
        terms: list[Term] = []
        while tokens[at].word:
            term, at = self._term(text, tokens, at)
            # `Gandalf will start` is `Gandalf starts`.
            is_tense = term.letter in ("will", "shall") and terms and terms[-1].letter in "PB"
            if term.letter not in _IDLE and not is_tense:
                terms.append(term)
        return terms

    def is_of_the_game(self, text: str, words: Collection[str]) -> bool:
        """Whether it names a piece, a troop or a place, or has one of these words."""
        tokens = tokenise(text, self._names.is_name)
        if any(self._place(text, tokens, at, forgiving=False) for at in range(len(tokens) - 1)):
            return True
        return any(term.letter in ("P", "B") or term.letter in words for term in self.terms(text))

    def match(self, terms: Sequence[Term]) -> Match | None:
        shape = " ".join(term.letter for term in terms).replace("&", "and")
        for phrase, patterns in self._phrases:
            if found := next(filter(None, (each.fullmatch(shape) for each in patterns)), None):
                # `Bre or Nen` is no route.
                if "{path}" in phrase.words and {"or", "else"} & {*shape.split()}:
                    continue
                parts = {name: list(_within(found, name, terms)) for name in _PARTS}
                return Match(phrase, parts, found.groupdict().get("flag") or "")
        return None

    def model_for(self, text: str, seat: str) -> str:
        """The example whose own words are all in the text, or that shares a cue with it, if any."""
        examples = [each.example for each in self._rules.phrases if each.seat in ("", seat)]
        examples += [each.example for each in self._rules.qualifiers]
        said, telling = self._stems(text), {cue.removesuffix("s")[:5] for cue in self._rules.cues}
        fitting = [
            (len(own & said), -len(own - said), -at, example)
            for at, example in enumerate(examples)
            if (own := self._stems(example) - {""}) - {"with"}
            and (own <= said or own & said & telling)
        ]
        return max(fitting)[-1] if fitting else ""

    def _stems(self, text: str) -> set[str]:
        words = (term.letter for term in self.terms(text))
        return {w.removesuffix("s")[:5] for w in words if w.islower() and w not in _SMALL}

    def _term(self, text: str, tokens: list[Token], at: int) -> tuple[Term, int]:
        for end in range(min(at + 4, len(tokens) - 1), at, -1):
            words = [token.word for token in tokens[at:end]]
            spaced, joined = " ".join(words), "".join(filter(str.isalnum, words))
            place = end + (tokens[end].word in ("in", "at"))
            if joined in self._kinds and (found := self._place(text, tokens, place)):
                return Term("U", mention=found[0]._replace(kind=self._kinds[joined])), found[1]
            if not (words[0].isalnum() and words[-1].isalnum()):
                continue
            piece, power = self._rules.piece_spelt(spaced), self._powers.get(joined, "")
            # `North` is a power, and `North Mirkwood` a place.
            longer = self._place(text, tokens, at)
            if (piece or power) and not (longer and longer[1] > end):
                return Term("B" if piece and power else "P" if piece else "N", piece or power), end
        if found := self._place(text, tokens, at):
            return Term("L", mention=found[0]), found[1]
        return Term(tokens[at].word), at + 1

    def _place(
        self, text: str, tokens: list[Token], at: int, forgiving: bool = True
    ) -> tuple[Mention, int] | None:
        token = tokens[min(at, len(tokens) - 1)]
        is_word = token.word in self._vocabulary or token.word in _IDLE
        forgiving = forgiving and not is_word
        named = self._names.match(tokens, at, forgiving=forgiving) if token.word else None
        if named and (named.end > at + 1 or not is_word):
            return Mention(named.provinces, named.coast), named.end
        # `And` and `Far` are places too, when they have a capital and open nothing.
        is_name = at and text[token.start : token.end].istitle()
        exact = self._names.exactly(token.word) if is_name else ()
        return (Mention(exact), at + 1) if exact else None


def _compiled(pattern: str) -> list[re.Pattern[str]]:
    """A part may come once in each of the alternatives that start with a part or a bracket."""
    alternatives, depth, start = [], 0, 0
    for at, sign in enumerate(pattern + "|"):
        depth += (sign == "(") - (sign == ")")
        if sign == "|" and not depth:
            alternatives.append(pattern[start:at])
            start = at + 1
    groups = {name: f"(?P<{name}>{part})" for name, part in _PARTS.items()}
    return [re.compile(_PREAMBLE + each.format(**groups) + "(?: please)?") for each in alternatives]


def _within(found: re.Match[str], part: str, terms: Sequence[Term]) -> Iterator[Term]:
    if found.groupdict().get(part):
        first = found.string.count(" ", 0, found.start(part))
        last = found.string.count(" ", 0, found.end(part))
        yield from (term for term in terms[first : last + 1] if term.letter.isupper())
