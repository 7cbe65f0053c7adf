"""The labels on a set of orders: `Game 7 Italy Fall 1902 v2`, `Summer 1903:`, `S1901M`."""

from typing import NamedTuple

from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import Phase, year_words
from zine.diplomacy.reader.cursor import Cursor, backtracking
from zine.diplomacy.reader.tokens import Gap, Token
from zine.diplomacy.reader.words import GOES, HEARSAY, KINDS, PREAMBLE, VERBS, words

# British "Autumn" is the moves and American "Autumn" the retreats, so it may be either.
_OTHER_NAMES = {"spr": "spring", "summer": "spring", "aut": "fall"}
_INITIALS = {"s": "spring", "f": "fall", "a": "fall", "w": "winter"}
_OF_A_LABEL = PREAMBLE.union(VERBS, words("in my units centres centers"))
_NEVER_IN_A_LABEL = HEARSAY | words("if unless deadline next last due will would like")
_SPELT_VERBS = frozenset(word for word in VERBS if len(word) > 1)
_LONGEST = 24


class Season(NamedTuple):
    """The year is "" if it was not given, and may be only its last two digits."""

    code: str
    year: str

    def names(self, phase: Phase) -> bool:
        year = year_words(phase.year).split()[0].zfill(4)
        return phase.season == self.code and year.endswith(self.year)


class Label(NamedTuple):
    text: str
    seasons: tuple[Season, ...]
    powers: tuple[str, ...]


def _season(cursor: Cursor, token: Token) -> str:
    """Its code. `May` and `March` are seasons only with their capitals."""
    codes = cursor.names.calendar.codes
    if token.word in ("may", "march") and cursor.text[token.start].islower():
        return ""
    return codes.get(token.word) or codes.get(_OTHER_NAMES.get(token.word, ""), "")


@backtracking
def label(cursor: Cursor) -> Label | None:
    """The label at the start of a sentence. Chat that mentions a season is not one."""
    start = cursor.at
    if not any(
        token.word.isdigit() or cursor.names.powers(token.word) or _season(cursor, token)
        for token in cursor.tokens[start : start + _LONGEST]
    ):
        return None
    seasons: list[Season] = []
    powers: list[str] = []
    while cursor.at - start < _LONGEST and cursor.word:
        token, following = cursor.peek(), cursor.peek(1)
        stops = cursor.at > start and token.gap >= Gap.STOP
        if stops or (token.word == ":" and (seasons or powers)):
            break
        figures = len(following.word) in (2, 4) or cursor.names.first_year < 1000
        dated = following.word.isdigit() and figures and not following.gap
        season = _season(cursor, token)
        if not season and dated and following.lead in ("", "'", "’"):
            codes = cursor.names.calendar.codes
            season = codes.get(_INITIALS.get(token.word, ""), "")
            season = token.word.upper() if token.word.upper() in codes.values() else season
        named = cursor.names.powers(token.word) if len(token.word) > 4 else ()
        if token.gap is Gap.DOT and not (seasons or powers) and _may_be_an_order(cursor, start):
            break
        if season:
            seasons.append(Season(season, following.word if dated else ""))
        # A power's name on a line of its own heads what follows, though it may name a space too.
        elif _begins_an_order(cursor, heads=bool(named) and following.gap >= Gap.LINE):
            break
        elif named:
            if _is_a_place(cursor, start) or _is_aided(cursor, start):
                break
            powers += named
        elif not _may_be_in_label(cursor):
            return None
        cursor.at += 1
    # The verb of `Winter 1901 build F Lon` belongs to the order.
    while cursor.at > start and cursor.gap < Gap.STOP and cursor.peek(-1).word in _SPELT_VERBS:
        cursor.at -= 1
    if cursor.at - start >= _LONGEST or not (seasons or powers):
        return None
    found = Label(cursor.written(start, cursor.at), tuple(seasons), tuple(powers))
    cursor.take(":")
    return found


def _begins_an_order(cursor: Cursor, heads: bool) -> bool:
    """With or without its unit's letter: `A Par`, `North Sea to Edi`, `build Marseilles`."""
    after = cursor.ahead()
    if unit := after.unit(forgiving=False):
        return bool(unit.kind) or (after.word in (*GOES, *VERBS) and not heads)
    # `Moves` is as often a noun.
    is_verb = len(cursor.word) > 1 and VERBS.get(cursor.word, Verb.MOVE) is not Verb.MOVE
    ahead = 1 + (cursor.peek(1).word == "to")
    return is_verb and not cursor.peek(ahead).gap and bool(cursor.sees_unit(ahead))


def _may_be_an_order(cursor: Cursor, start: int) -> bool:
    """What has been passed over since `start`, as in `Waive. Spring 1903:`."""
    said = cursor.words(start, cursor.at)
    return any(len(word) > 1 and (word in VERBS or cursor.names.is_name(word)) for word in said)


def _is_a_place(cursor: Cursor, start: int) -> bool:
    """A power may have the name of a province, as in `Spain to Portugal` and `Build Spain`."""
    following = cursor.peek(1)
    ends = following.gap >= Gap.LINE or following.word in (":", "orders")
    is_object = cursor.at > start and cursor.peek(-1).word in (*VERBS, "to", "in")
    heads = (ends or bool(_season(cursor, following))) and not is_object
    return cursor.names.is_name(cursor.word) and not heads


def _is_aided(cursor: Cursor, start: int) -> bool:
    """`S French A Par-Bur` names the power that gets the support."""
    aids = cursor.at > start and VERBS.get(cursor.peek(-1).word) in (Verb.SUPPORT, Verb.CONVOY)
    return aids and not cursor.gap and bool(cursor.sees_unit())


def _may_be_in_label(cursor: Cursor) -> bool:
    token = cursor.peek()
    if token.word in _NEVER_IN_A_LABEL:
        return False
    # A capital lets the game's name through.
    named = cursor.text[token.start].isupper() and token.word not in KINDS
    return named or not token.word.isalpha() or token.word in _OF_A_LABEL
