"""The labels on a set of orders: `Game 7 Italy Fall 1902 v2`, `Summer 1903:`, `S1901M`."""

from typing import NamedTuple

from zine.diplomacy.phase import Phase
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import HEARSAY, KINDS, PREAMBLE, VERBS

# British "Autumn" is the moves and American "Autumn" the retreats, so it may be either.
_SEASONS = {
    "spring": "S",
    "spr": "S",
    "summer": "S",
    "fall": "F",
    "autumn": "F",
    "aut": "F",
    "winter": "W",
}
_INITIALS = {"s": "S", "f": "F", "a": "F", "w": "W"}
_LONGEST = 24


class Season(NamedTuple):
    """The year is "" if it was not given, and may be only its last two digits."""

    letter: str
    year: str

    def names(self, phase: Phase) -> bool:
        return phase.season == self.letter and str(phase.year).endswith(self.year)


class Label(NamedTuple):
    text: str
    seasons: tuple[Season, ...]
    powers: tuple[str, ...]


def label(cursor: Cursor) -> Label | None:
    """The label at the start of a sentence. Chat that mentions a season is not one."""
    start = cursor.at
    ahead = (token.word for token in cursor.tokens[start : start + _LONGEST])
    if not any(word in _SEASONS or word.isdigit() or cursor.names.powers(word) for word in ahead):
        return None
    seasons: list[Season] = []
    powers: list[str] = []
    while (
        cursor.at - start < _LONGEST
        and cursor.word
        and (cursor.at == start or cursor.gap < Gap.STOP)
    ):
        token, following = cursor.peek(), cursor.peek(1)
        if token.word == ":" and (seasons or powers):
            break
        dated = following.word.isdigit() and len(following.word) in (2, 4) and not following.gap
        if token.word in _SEASONS or (
            token.word in _INITIALS and dated and following.lead in ("", "'", "’")
        ):
            seasons.append(
                Season(
                    _SEASONS.get(token.word) or _INITIALS[token.word],
                    following.word if dated else "",
                )
            )
        elif (unit := cursor.sees_unit()) and (unit.kind or following.word in (DASH, *VERBS)):
            break
        elif len(token.word) > 4 and (named := cursor.names.powers(token.word)):
            powers += named
        elif not _may_be_in_label(cursor):
            cursor.at = start
            return None
        cursor.at += 1
    # The verb of `Winter 1901 build F Lon` belongs to the order.
    while (
        cursor.at > start
        and cursor.gap < Gap.STOP
        and cursor.peek(-1).word in VERBS
        and len(cursor.peek(-1).word) > 1
    ):
        cursor.at -= 1
    if cursor.at - start >= _LONGEST or not (seasons or powers):
        cursor.at = start
        return None
    found = Label(cursor.written(start, cursor.at), tuple(seasons), tuple(powers))
    cursor.take(":")
    return found


def _may_be_in_label(cursor: Cursor) -> bool:
    token = cursor.peek()
    if token.word in HEARSAY or token.word in (
        "if",
        "unless",
        "deadline",
        "next",
        "last",
        "due",
        "will",
        "would",
        "like",
    ):
        return False
    # A capital lets the game's name through.
    named = cursor.text[token.start].isupper() and token.word not in KINDS
    return (
        named
        or not token.word.isalpha()
        or token.word in PREAMBLE
        or token.word in VERBS
        or token.word in ("in", "my")
    )
