"""Where a letter's sentences, and the branches of its conditions, begin and end."""

from collections.abc import Collection
from math import inf

from zine.diplomacy.reader.branches import ends_all_branches
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import VERBS, words

_ABBREVIATIONS = words("a f s c n e w st r ret")
_UNFINISHED = words("- to and or & s c supports convoys build remove the in if")


class Boundaries:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor

    def stops(self, at: int) -> bool:
        """Whether a sentence ends before this token. A line that was only wrapped goes on."""
        token, last = self._cursor.tokens[at], self._cursor.tokens[at - 1]
        if token.gap is Gap.DOT:
            return " " in token.lead and token.word != DASH and last.word not in _ABBREVIATIONS
        if token.gap is Gap.LINE:
            return "," not in token.lead and last.word not in _UNFINISHED
        return token.gap is Gap.PARAGRAPH or ("!" in token.lead and "!)" not in token.lead)

    def scan(self, start: int, sought: Collection[str], most: float = inf) -> int:
        """The first of these words in the sentence, or else its end."""
        at, tokens = start, self._cursor.tokens
        while (
            tokens[at].word
            and at - start < most
            and tokens[at].word not in sought
            and (at == start or not self.stops(at))
        ):
            at += 1
        return at

    def otherwise(self, at: int) -> int:
        """How many tokens here mean `otherwise`."""
        tokens = self._cursor.tokens
        said = [token.word for token in tokens[at : at + 3]]
        for phrase in (
            ["in", "which", "case"],
            ["or", "else"],
            ["failing", "that"],
            ["but", "otherwise"],
        ):
            if said[: len(phrase)] == phrase:
                return len(phrase)
        if said[:2] == ["if", "not"] and (tokens[at + 2].gap or said[2] in ("then", ":", *VERBS)):
            return 2
        return int(
            said[0] in ("else", "otherwise") or (said[0] == "or" and tokens[at].gap <= Gap.STOP)
        )

    def endif(self, at: int) -> int:
        said = [token.word for token in self._cursor.tokens[at : at + 2]]
        return 2 if said == ["end", "if"] else int(said[0] == "endif")

    def closes(self, at: int) -> int:
        return self.endif(at) or ends_all_branches(self._cursor, at)

    def indent(self, at: int) -> int:
        text, start = self._cursor.text, self._cursor.tokens[at].start
        line = text[max(0, start - 200) : start].rpartition("\n")[2]
        return len(line) - len(line.lstrip()) + (self._cursor.tokens[at].word == DASH)
