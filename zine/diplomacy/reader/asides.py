"""A few words with no order in them, which may stand for one that the letter lacks."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import JOINERS, PREAMBLE, VERBS, words

_LONGEST = 8
_TERSE = 5
_ECHOES = words("too likewise ditto does")
_ANSWERS = words("army armies fleet fleets disband disbands otb board")
_DISCARDS = words("scrap drop delete rid")
_PLAIN = (
    PREAMBLE | _DISCARDS | {*VERBS} | words("an another both all them other unit units sea get")
)
# These follow what is being talked about, and not ordered.
_DESCRIBES = words("is was has had looks seems sounds")


class Aside(NamedTuple):
    """It is talk, unless the position shows an order to be missing."""

    text: str
    provinces: tuple[str, ...]
    # It has the shape of an order for the moves: `Picardy too`, `Marseilles digs in`.
    is_terse: bool = False
    # It could settle a retreat or an adjustment: `Warsaw please`, `Another army please`.
    answers: bool = False
    # It could be a removal written before the moves: `Drop Gal`.
    discards: bool = False


def asides(cursor: Cursor, stretch: range, whole_sentence: bool) -> list[Aside]:
    if not 0 < len(stretch) <= _LONGEST:
        return []
    said = [cursor.tokens[at].word for at in stretch]
    places = _places(cursor, stretch)
    opening = stretch.start + (said[0] in JOINERS)
    # `Brest can wait`, but not `London Road` or an aside in brackets.
    leads = (
        opening in places
        and opening + 1 < stretch.stop
        and cursor.text[cursor.tokens[stretch[-1]].start].islower()
        and (whole_sentence or "(" not in cursor.tokens[stretch.start].lead)
    )
    echoes = bool(places) and not _ECHOES.isdisjoint(said)
    is_terse = len(said) <= _TERSE and (leads or echoes)
    is_terse |= whole_sentence and _is_garbled_move(cursor, stretch)
    heads = said[-1] == ":" or (len(said) == 1 and bool(cursor.sees_unit()))
    answers = not heads and any(_answers(cursor, each, places) for each in _parts(cursor, stretch))
    # Figures make it an address or a date.
    if any(map(str.isdigit, said[1:])) or not (places or is_terse or answers):
        return []
    provinces = tuple(province for each in places.values() for province in each)
    text = cursor.written(stretch.start, stretch.stop)
    return [Aside(text, provinces, is_terse, answers, answers and not _DISCARDS.isdisjoint(said))]


def _parts(cursor: Cursor, stretch: range) -> list[range]:
    breaks = [at for at in stretch[1:] if cursor.tokens[at].gap > Gap.DOT]
    return [range(*ends) for ends in pairwise((stretch.start, *breaks, stretch.stop))]


def _answers(cursor: Cursor, part: range, places: Collection[int]) -> bool:
    """Whether a place or a unit is named, with at most one word that no order would hold."""
    tokens = cursor.tokens
    cues = [
        at
        for at in part
        if at in places or (tokens[at].word in _ANSWERS and tokens[at + 1].word not in _DESCRIBES)
    ]
    return bool(cues) and sum(tokens[at].word not in _PLAIN for at in part if at not in cues) < 2


def _places(cursor: Cursor, stretch: range) -> dict[int, tuple[str, ...]]:
    tokens = cursor.tokens
    return {
        at: named.provinces
        for at in stretch
        if (named := cursor.names.match(tokens, at, forgiving=False))
        and tokens[at - 1].word != "from"
        and (tokens[named.end].gap or tokens[named.end].word not in _DESCRIBES)
        # Many a plain word begins some name.
        and (cursor.names.is_name(tokens[at].word) or cursor.text[tokens[at].start].isupper())
    }


def _is_garbled_move(cursor: Cursor, stretch: range) -> bool:
    """For `Nar-Pue` on a line of its own."""
    if len(stretch) != 3 or cursor.tokens[stretch.stop].gap < Gap.LINE:
        return False
    one, dash, other = cursor.tokens[stretch.start : stretch.stop]
    return dash.word == DASH and len(one.word) == len(other.word) == 3 and one.word != other.word
