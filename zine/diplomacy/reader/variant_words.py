"""Words that only some variants have: more kinds of unit, and names like `15`, `F` and `And`.

Where such a name stands says whether it is one. Each that is gets a stand-in that is plainly a
word, so that the grammar need know nothing of them.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from zine.diplomacy.board import ARMY, FLEET, UnitType
from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.tokens import DASH, Gap, Token, spelling
from zine.diplomacy.reader.words import ACTS, CONVERTS, KEYWORDS, KINDS, VERBS, words

_CONVERTING = words("convert converts converted converting become becomes")
_BEFORE_A_PLACE = words("to into in at from against via take takes get gets keep lose own")
_LONGEST = 3
_NAME, _KIND, _VERB = "name", "kind", "verb"


class _Marked(NamedTuple):
    """What some tokens are, the word that stands for them, and the token after them."""

    role: str
    word: str
    end: int
    kind: str = ""


class VariantWords:
    def __init__(self, kinds: Mapping[str, UnitType]) -> None:
        # Each odd name, without its spaces, and its stand-in.
        self.names: dict[str, str] = {}
        self.converts = any(each.converts_to for each in kinds.values())
        self.kinds = {
            word: letters
            for letters, each in kinds.items()
            if letters not in (ARMY, FLEET)
            for word in (letters.lower(), spelling(each.name))
        }

    def stand_in(self, name: str) -> str:
        """The name itself, if there is nothing odd about it."""
        if len(name) > 1 and name.isalpha() and name not in KEYWORDS and name not in self.kinds:
            return name
        # Letters of a script that no order is written in. One alone would pass for an initial.
        letters = (chr(0x4E00 + ord(c) % 0x5000) for c in name.ljust(2))
        return self.names.setdefault(name, "".join(letters))

    def marked(self, tokens: list[Token], text: str, openers: Collection[str]) -> list[Token]:
        if not (self.names or self.kinds or self.converts):
            return tokens
        return _Marking(self, tokens, text, openers).run()


@dataclass
class _Marking:
    _own: VariantWords
    _tokens: list[Token]
    _text: str
    _openers: Collection[str]
    # Whether the last unit was written like `F. 6`.
    _dotted: bool = False

    def _token(self, at: int) -> Token:
        return self._tokens[min(at, len(self._tokens) - 1)]

    def _longest(self, at: int, table: Mapping[str, str]) -> tuple[str, int]:
        """What the table has for the words from here, and the token after them."""
        found, word = ("", at + 1), ""
        for end, token in enumerate(self._tokens[at : at + _LONGEST], at + 1):
            # `3 15` is two numbers, and `A 3` a unit, though `A3` may be a name.
            parted = token.lead and (len(word) < 2 or word.isdigit())
            if not token.word or (word and (token.gap or parted)):
                break
            word += token.word
            found = (table[word], end) if word in table else found
        return found

    def _may_be_name(self, at: int) -> bool:
        token = self._token(at)
        if token.word in ("in", "at") and not token.gap:
            token = self._token(at := at + 1)
        named = token.word in self._openers or self._longest(at, self._own.names)[0]
        return token.gap <= Gap.DOT and bool(named)

    def _acts(self, at: int) -> bool:
        token = self._token(at)
        return not token.gap and token.word in (*ACTS, *_CONVERTING)

    def _stops(self, at: int) -> bool:
        token = self._token(at)
        return token.gap is Gap.DOT and " " in token.lead

    def _leads_a_unit(self, end: int) -> bool:
        """In `F S F B` the first F is no fleet, since what follows S is no verb."""
        goes_on = not self._stops(end + 1) and self._may_be_name(end + 1)
        is_verb = self._token(end).word in VERBS and goes_on and "(" not in self._token(end).lead
        return self._may_be_name(end) and (not is_verb or self._acts(end + 1))

    def run(self) -> list[Token]:
        marked: list[Token] = []
        at, last, converting = 0, "", False
        while at < len(self._tokens):
            token, before = self._tokens[at], marked[-1] if marked else None
            if token.gap > Gap.DOT or (token.gap and last != _KIND and " " in token.lead):
                converting = False
                last = "" if token.gap > Gap.DOT or last == _NAME else last
            role, word, end, kind = self._role(at, last, before, converting)
            converting |= word == CONVERTS
            if role == _KIND:
                self._dotted = self._token(end).gap is Gap.DOT
            marked.append(token._replace(word=word, kind=kind, end=self._tokens[end - 1].end))
            at, last = end, role
        return marked

    def _role(self, at: int, last: str, before: Token | None, converting: bool) -> _Marked:
        token = self._tokens[at]
        word = token.word
        name, name_end = self._longest(at, self._own.names)
        kind, kind_end = self._longest(at, self._own.kinds)
        if self._own.converts and word in _CONVERTING:
            return _Marked(_VERB, CONVERTS, at + 1)
        if last == _NAME and word in VERBS:
            return _Marked(_VERB, word, at + 1)
        leads = before.word if before and token.gap <= Gap.DOT else ""
        # A dash that starts a line is a bullet.
        goes = before is not None and leads == DASH and before.gap < Gap.LINE
        placed = (last == _KIND or goes or leads in _BEFORE_A_PLACE) and not converting
        # In `S F. A 5 H` the full stop ends an order, unless the writer puts one after letters.
        aided = last == _VERB and VERBS.get(leads) is Verb.SUPPORT
        ends_aid = aided and self._stops(name_end) and not self._dotted
        if (kind or word in KINDS) and not (name and (placed or ends_aid or name_end > kind_end)):
            closes = converting and last != _KIND
            plain = len(word) > 2 or (kind and self._text[token.start : token.end].isupper())
            if closes or self._leads_a_unit(kind_end) or (plain and not name):
                return _Marked(_KIND, "army" if kind else word, kind_end, kind)
        if name and self._is_name(at, name_end, last, leads, placed):
            return _Marked(_NAME, name, name_end)
        known = word in self._openers and len(word) > 1
        return _Marked(_VERB if word in VERBS else _NAME if known else "", word, at + 1)

    def _is_name(self, at: int, end: int, last: str, leads: str, placed: bool) -> bool:
        token, following = self._tokens[at], self._token(end)
        ends = following.gap > Gap.SPACE
        if token.word.isalpha() and self._text[token.start].islower():
            # Most likely the plain English word.
            return placed and (ends or self._acts(end))
        if placed:
            return True
        if last == _VERB:
            counts = following.word in ("build", "builds", *KINDS) and not ends
            return not counts and (len(leads) > 1 or VERBS.get(leads) is not Verb.HOLD)
        if last == _NAME or ")" in following.lead:
            return False
        # One of a list of retreats, or a unit without its letter.
        listed = ends and (leads == "or" or token.gap is Gap.COMMA)
        return listed or (not leads and self._acts(end) and not self._is_verb_first(at))

    def _is_verb_first(self, at: int) -> bool:
        """`B A 3` is a build, though B is a sea."""
        return self._tokens[at].word in VERBS and self._token(at + 1).word in KINDS
