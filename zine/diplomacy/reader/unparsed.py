"""Words that the grammar could not read, and whether they may stand for an order all the same."""

from collections.abc import Collection
from itertools import pairwise

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.clause import Aside, Found, Query, Unfinished
from zine.diplomacy.reader.cursor import Cursor, Mention, backtracking
from zine.diplomacy.reader.grammar import predicate
from zine.diplomacy.reader.tokens import DASH, Gap, Token
from zine.diplomacy.reader.words import (
    ACTS,
    DOUBTS,
    GOES,
    HEARSAY,
    JOINERS,
    KEYWORDS,
    KINDS,
    PREAMBLE,
    VERBS,
    words,
)

_MEANINGFUL = KEYWORDS | DOUBTS | HEARSAY
_UNITS = words("army fleet armies fleets unit")
_UNNAMED = _UNITS | words("units one other both which")
_LONGEST_ASIDE = 8
_TERSE = 5
_ECHOES = words("too likewise ditto does")
_ANSWERS = words("army armies fleet fleets disband disbands otb board")
_DISCARDS = words("scrap drop delete rid")
_PLAIN = (
    PREAMBLE | _DISCARDS | {*VERBS} | words("an another both all them other unit units sea get")
)
# These follow what is being talked about, and not ordered.
_DESCRIBES = words("is was has had looks seems sounds")


@backtracking
def misnamed(cursor: Cursor) -> str:
    """Moves past an order such as `A Xyz-Bur` or `A xyz. Stands`, and returns the unknown name."""
    start, name = cursor.at, cursor.peek(1)
    if cursor.word not in ("a", "f") or name.gap > Gap.DOT or not _is_unknown(name.word):
        return ""
    cursor.at += 2
    # Only a short word is likely to be an abbreviation, rather than the end of `A pity.`
    is_cut_short = cursor.gap is Gap.DOT and (len(name.word) < 4 or cursor.word == DASH)
    try:
        found = predicate(cursor, Mention(()), None) if is_cut_short or not cursor.gap else []
    except Unfinished:
        found = []
    holds = found and found[0].verb is Verb.HOLD and (cursor.gap or cursor.word in KINDS)
    if holds or (found and (found[0].to or found[0].other)):
        return cursor.written(start + 1, start + 2)
    return ""


def follows_a_bad_name(cursor: Cursor) -> bool:
    """Whether the next order begins here, as at the second `A` of `A Con-Xyz A Smy-Con`."""
    if cursor.word not in KINDS or not _is_unknown(cursor.peek(-1).word):
        return False
    # After `S`, the unknown word may be a nationality, and the unit the one supported.
    dash = -3 if _is_unknown(cursor.peek(-2).word) else -2
    if cursor.peek(dash).word not in (DASH, "to"):
        return False
    after = cursor.ahead()
    return bool(after.unit(forgiving=False)) and after.word in ACTS


def _is_unknown(word: str) -> bool:
    return len(word) > 1 and word.isalpha() and word not in _MEANINGFUL


def unparsed(
    cursor: Cursor, stretch: range, whole_sentence: bool = False, beside: Verb | None = None
) -> list[Found]:
    """A query for words in which no order was found, if they look like one all the same."""
    if not stretch:
        return []
    if _looks_like_an_order(cursor, stretch, whole_sentence, beside):
        text = cursor.written(stretch.start, stretch.stop)
        return [Query(text, "It looks like an order, but no unit and action can be made out.")]
    return _asides(cursor, stretch, whole_sentence) if len(stretch) <= _LONGEST_ASIDE else []


def _looks_like_an_order(
    cursor: Cursor, stretch: range, whole_sentence: bool, beside: Verb | None
) -> bool:
    """`beside` is the verb of the order that the words follow."""
    said = cursor.words(stretch.start, stretch.stop)
    adjusted = beside in (Verb.BUILD, Verb.DISBAND)
    listed = adjusted and said[0] in JOINERS
    if whole_sentence:
        acts = any(word in VERBS and word not in ("moves", "s", "m", "w") for word in said)
        places = sum(cursor.names_a_place(range(at, at + 1)) for at in stretch)
        terse = len(said) < 6 and (places > 1 or (places and {DASH, "s", "to"} & {*said[1:]}))
        wants = terse or (acts and (places or _UNITS & {*said}))
    else:
        # Left over beside an order, and yet saying what some unit does.
        aids = any(word.startswith(("support", "convoy", "retreat")) for word in said)
        adjusts = not {"build", "remove", "disband"}.isdisjoint(said)
        wants = (
            ((aids or listed) and cursor.names_a_place(stretch))
            or (adjusts and not {"army", "fleet"}.isdisjoint(said))
            or ("vice", "versa") in pairwise(said)
        )
    return (
        bool(wants)
        or any(_orders_the_unnamed(cursor, at, stretch.stop, adjusted) for at in stretch[:-1])
        or any(_looks_like_unit(cursor, at) or _adjusts(cursor, at, stretch.stop) for at in stretch)
        or (adjusted and len(said) > listed and _is_unit(cursor, stretch.start + listed))
    )


def _orders_the_unnamed(cursor: Cursor, at: int, end: int, adjusted: bool) -> bool:
    """For `fleet to Ionian`, `the other one holds`, and after a build `which goes to MAO`."""
    unit, verb, after = _three(cursor, at)
    if unit.word not in _UNNAMED or verb.gap or (unit.word == "which" and not adjusted):
        return False
    if unit.word == "one" and cursor.tokens[at - 1].word != "other":
        return False
    if verb.word in ("will", "should", "can") or (verb.word == "to" and after.word in VERBS):
        verb, at = after, at + 1
    goal = range(at + 2, min(at + 4, end))
    # A capital may be a misspelt place.
    is_capital = bool(goal) and cursor.text[cursor.tokens[goal.start].start].isupper()
    aims = is_capital or cursor.names_a_place(goal)
    if verb.word in GOES or VERBS.get(verb.word) is Verb.MOVE:
        return aims
    # `Both hold promise` is talk.
    ends = at + 2 == end or cursor.tokens[at + 2].gap > Gap.SPACE
    return verb.word in VERBS and (aims or ends or unit.word in _UNITS)


def _three(cursor: Cursor, at: int) -> list[Token]:
    return [cursor.peek(at + n - cursor.at) for n in range(3)]


def _adjusts(cursor: Cursor, at: int, end: int) -> bool:
    """For `Build A Xyz` and `Remove Xyz`, which would leave the power a unit out."""
    verb, name, after = _three(cursor, at)
    if VERBS.get(verb.word) not in (Verb.BUILD, Verb.DISBAND, Verb.RETREAT):
        return False
    # `R. A. Smith` is signing the letter.
    if verb.word.isalpha() and len(verb.word) == 1 and len(after.word) > 3:
        return False
    named = name.word.isalpha() and cursor.text[name.start].isupper() and not name.gap
    alone = len(verb.word) > 4 and verb.gap > Gap.SPACE and after.gap > Gap.SPACE
    follows = at + 1 + (name.word == ":")
    return follows < end and (_is_unit(cursor, follows) or (named and alone))


def _is_unit(cursor: Cursor, at: int) -> bool:
    """In `build a better mousetrap`, the `a` is no army."""
    letter, name, after = _three(cursor, at)
    if letter.word not in KINDS or letter.gap > Gap.DOT:
        return False
    is_article = cursor.text[letter.start : letter.end] == "a"
    return not is_article or name.word in KINDS or (len(name.word) < 5 and after.gap > Gap.SPACE)


def _looks_like_unit(cursor: Cursor, at: int) -> bool:
    """For `A Xyz-Bur` and `F Xyz H`."""
    tokens = cursor.tokens
    if tokens[at].word not in KINDS or not tokens[at + 1].word.isalpha():
        return False
    letter, name, third = tokens[at : at + 3]
    text = cursor.text
    opens = letter.gap > Gap.SPACE
    named = text[name.start].isupper() and name.gap is Gap.SPACE
    if third.gap is Gap.SPACE and third.word in ACTS:
        return named or opens
    return opens and named and text[letter.start].isupper() and third.gap > Gap.SPACE


def _asides(cursor: Cursor, stretch: range, whole_sentence: bool) -> list[Found]:
    said = cursor.words(stretch.start, stretch.stop)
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
