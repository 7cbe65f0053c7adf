"""A position among the tokens, and the phrases that name a place or a unit."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.tokens import DASH, Gap, Token
from zine.diplomacy.reader.words import (
    ACTS,
    BEFORE_A_UNIT,
    COASTS,
    JOINERS,
    KINDS,
    VERBS,
    misspelt_kind,
)

P = ParamSpec("P")
T = TypeVar("T")

_MOST_BEFORE_A_UNIT = 5
# No mail program wraps a line shorter than this.
_FULL_LINE = 50


class Mention(NamedTuple):
    """A place as written, with the unit there if that was said."""

    provinces: tuple[str, ...]
    coast: str = ""
    kind: str = ""
    powers: tuple[str, ...] = ()
    misspelt: bool = False


# A letter with no labels or conditions is searched for those, and then read, as the same text.
@lru_cache(maxsize=1)
def _tokens(text: str, names: Names) -> list[Token]:
    return names.tokens(text)


class Cursor:
    """Each method that returns a phrase moves past it, or returns nothing and stays put."""

    def __init__(self, text: str, names: Names) -> None:
        self.text = text
        self.names = names
        self.tokens = list(_tokens(text, names))
        self.at = 0
        # Two bounds on the grammar's work, which keep it linear: a chain's depth, and a dead end.
        self.depth = 0
        self.no_list_before = 0

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[min(self.at + ahead, len(self.tokens) - 1)]

    def ahead(self, by: int = 0) -> "Cursor":
        """A copy with which to read on, leaving this one where it is."""
        other = copy(self)
        other.at = min(self.at + by, len(self.tokens) - 1)
        return other

    @property
    def word(self) -> str:
        return self.tokens[self.at].word

    @property
    def gap(self) -> Gap:
        return self.tokens[self.at].gap

    @property
    def kind(self) -> str:
        """The kind of unit that the word here names, or ""."""
        return self.peek().kind or KINDS.get(self.word, "")

    def sees(self, first: str, second: str, ahead: int = 0) -> bool:
        return self.peek(ahead).word == first and self.peek(ahead + 1).word == second

    def words(self, start: int, end: int) -> list[str]:
        return [token.word for token in self.tokens[start:end]]

    def length_of(self, phrases: list[list[str]], at: int) -> int:
        """Of the first of these that begins at a token, or 0. None has more than three words."""
        said = self.words(at, at + 3)
        return next((len(each) for each in phrases if said[: len(each)] == each), 0)

    def runs_on(self, at: int) -> bool:
        """Whether a token goes on from the last with no break, or where prose was only wrapped."""
        token = self.tokens[at]
        if token.gap is not Gap.LINE:
            return token.gap is Gap.SPACE
        end = self.tokens[at - 1].end
        is_full = end >= _FULL_LINE and "\n" not in self.text[end - _FULL_LINE : end]
        return is_full and token.lead.isspace() and self.text[token.start].islower()

    def take(self, *words: str, within: Gap = Gap.DOT) -> bool:
        token = self.tokens[self.at]
        if token.word in words and token.gap <= within:
            self.at += 1
            return True
        return False

    def skip(self, *words: str, within: Gap = Gap.DOT) -> None:
        while self.take(*words, within=within):
            pass

    def phrase(self, text: str, within: Gap = Gap.COMMA) -> bool:
        """Takes all of these words, or none."""
        said = text.split()
        found = self.gap <= within and self.words(self.at, self.at + len(said)) == said
        self.at += len(said) if found else 0
        return found

    def written(self, start: int, end: int) -> str:
        """The player's text for some tokens, on one line, with its closing brackets."""
        first, last = self.tokens[start].start, self.tokens[max(start, end - 1)].end
        unclosed = self.text.count("(", first, last) - self.text.count(")", first, last)
        while unclosed > 0 and self.text[last : last + 1] in (")", "."):
            unclosed, last = unclosed - (self.text[last] == ")"), last + 1
        return " ".join(self.text[first:last].split())

    def names_a_place(self, stretch: range) -> bool:
        return any(self.names.match(self.tokens, at, forgiving=False) for at in stretch)

    def place(self, forgiving: bool = True) -> Mention | None:
        start = self.at
        self.take("the", within=Gap.LINE)
        coast = self._coast_of()
        known_word = (self.word in VERBS and self.word != "st") or self.word in KINDS
        named = self.names.match(self.tokens, self.at, forgiving and not known_word)
        if named is None:
            self.at = start
            return None
        self.at = named.end
        self.take("sea", "ocean")
        coast = coast or named.coast or self.coast(named.provinces)
        return Mention(named.provinces, coast, misspelt=named.misspelt)

    def unit(self, forgiving: bool = True) -> Mention | None:
        start = self.at
        while self.word in BEFORE_A_UNIT or self.sees("a", "new"):
            self.at += 1
            if self.at - start > _MOST_BEFORE_A_UNIT:
                break
        if self.word == "a" and len(self.peek(1).word) > 1 and self.peek(1).word in KINDS:
            self.at += 1
        powers = self._nationality(before_kind=True)
        may_be_article = self.word == "a" and not self.peek().kind
        kind = self._kind()
        if kind or self.word == "unit":
            self.take("unit", within=Gap.PARAGRAPH)
            if self.peek(1).gap is Gap.SPACE:
                self.take(DASH, ":")
            powers = powers or self._nationality(before_kind=False)
            if self.word in VERBS and self.peek(1).word == "from":
                self.at += VERBS[self.word] is Verb.MOVE
            self.skip("currently", "now", "in", "at", "on", "from")
        breaks_off = kind and (self.gap > Gap.LINE or self.word == "please")
        place = None if breaks_off else self.place(forgiving or bool(kind))
        if place is None:
            self.at = start
            return None
        # `a Brest fleet`, but not `A Par fleet to Picardy`.
        acts = not self.peek(1).gap and self.peek(1).word in ACTS
        is_article = may_be_article and len(self.word) > 3 and not acts
        # `London: fleet`, with another such line below.
        if not kind and self.peek(1).word in KINDS and self.peek(2).gap > Gap.DOT:
            self.at += self.word == ":" and len(self.peek(1).word) > 1 and not self.peek(1).gap
        if (not kind or is_article) and self._kind_follows():
            kind = self._kind()
        return Mention(place.provinces, place.coast, kind, powers, place.misspelt)

    def sees_unit(self, ahead: int = 0, forgiving: bool = False) -> Mention | None:
        start = self.at
        self.at = min(start + ahead, len(self.tokens) - 1)
        found = self.unit(forgiving)
        self.at = start
        return found

    def _kind(self) -> str:
        word, kind = self.word, self.kind
        if not kind and word[:1] in ("a", "f") and 3 < len(word) < 7:
            kind = "" if self.names.is_name(word) else misspelt_kind(word)
        self.at += bool(kind)
        return kind

    def _kind_follows(self) -> bool:
        """For `the Paris army`, `Par (A)` and `Bre F, Mar A`, but not `Bur Army Gascony`."""
        if self.gap > Gap.SPACE or self.word not in KINDS:
            return False
        if "(" in self.peek().lead and ")" in self.peek(1).lead:
            return True
        following = self.peek(1)
        if len(self.word) > 1 and (following.gap > Gap.DOT or not self.sees_unit()):
            return True
        named = self.names.match(self.tokens, self.at + 1, forgiving=False)
        if following.gap in (Gap.COMMA, Gap.STOP, Gap.PARAGRAPH) or not named:
            return following.gap > Gap.DOT or following.word in JOINERS
        # The next place has its own kind after it, so this one is not for that.
        kind, after = (self.peek(named.end - self.at + n) for n in (0, 1))
        if kind.word not in KINDS or kind.gap or after.gap <= Gap.DOT:
            return False
        return after.gap is not Gap.LINE or following.gap is Gap.LINE

    def _nationality(self, before_kind: bool) -> tuple[str, ...]:
        """`Eng` is a nationality only where a unit follows it."""
        following = self.peek(1)
        # Two letters will do before a unit's own: `It. F Nap`.
        short = len(self.word) == 2 and following.gap is Gap.DOT and following.word in KINDS
        powers = self.names.powers(self.word, short)
        if not powers or following.gap > Gap.DOT:
            return ()
        named = self.names.match(self.tokens, self.at, forgiving=False)
        coast = following.word in COASTS and named and self.names.coasts[named.provinces[0]]
        # In `S F Eng. Par-Bur` the full stop ends the order.
        stops = not before_kind and following.gap and " " in following.lead
        if named and (named.end > self.at + 1 or coast or stops):
            return ()
        if (before_kind and (following.word in KINDS or following.word == "unit")) or (
            following.word not in VERBS and self.names.match(self.tokens, self.at + 1, not named)
        ):
            self.at += 1
            return powers
        return ()

    def _coast_of(self) -> str:
        """For `the north coast of Spain`."""
        if self.word in COASTS and self.sees("coast", "of", ahead=1):
            self.at += 3
            return COASTS[self.peek(-3).word]
        return ""

    def coast(self, provinces: tuple[str, ...]) -> str:
        token = self.tokens[self.at]
        if token.word in self.names.coast_codes and token.gap <= Gap.DOT:
            self.at += 1
            return token.word
        if token.gap > Gap.COMMA or not any(self.names.coasts[at] for at in provinces):
            return ""
        start = self.at
        self.skip(DASH, "on", "the", "its")
        word, bracketed = self.word, any(sign in self.peek().lead for sign in "(/")
        if word in self.names.coast_codes:
            self.at += 1
            return word
        coast = next((code for name, code in COASTS.items() if word in (name, name[0])), "")
        self.at += bool(coast)
        if coast and self.take("coast", "c", "cst"):
            return coast
        # `F Spa (S) F Mao` is a support, and `F Spa - North Africa` a move.
        if coast and bracketed and (word != "s" or self.gap > Gap.SPACE or not self.sees_unit()):
            return coast
        if len(word) > 1 and coast and (self.gap > Gap.SPACE or self.word in (DASH, "to")):
            return coast
        self.at = start
        return ""


def backtracking(read: Callable[Concatenate[Cursor, P], T]) -> Callable[Concatenate[Cursor, P], T]:
    """Puts the cursor back if nothing is found. An exception leaves it where the text broke off."""

    def attempt(cursor: Cursor, /, *args: P.args, **kwargs: P.kwargs) -> T:
        start = cursor.at
        found = read(cursor, *args, **kwargs)
        if not found:
            cursor.at = start
        return found

    return attempt
