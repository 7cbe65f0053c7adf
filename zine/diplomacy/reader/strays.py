"""Whether words in which no order was found look like one all the same."""

from itertools import pairwise

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.tokens import DASH, Gap, Token
from zine.diplomacy.reader.words import JOINERS, KINDS, VERBS, words

_UNITS = words("army fleet armies fleets unit")
_UNNAMED = _UNITS | words("units one other both which")


def names_a_place(cursor: Cursor, stretch: range) -> bool:
    return any(cursor.names.match(cursor.tokens, at, forgiving=False) for at in stretch)


def looks_like_an_order(
    cursor: Cursor, stretch: range, whole_sentence: bool, beside: Verb | None
) -> bool:
    """`beside` is the verb of the order that the words follow."""
    said = [cursor.tokens[at].word for at in stretch]
    adjusted = beside in (Verb.BUILD, Verb.DISBAND)
    listed = adjusted and said[0] in JOINERS
    if whole_sentence:
        acts = any(word in VERBS and word not in ("moves", "s", "m", "w") for word in said)
        places = sum(names_a_place(cursor, range(at, at + 1)) for at in stretch)
        terse = len(said) < 6 and (places > 1 or (places and {DASH, "s", "to"} & {*said[1:]}))
        wants = terse or (acts and (places or _UNITS & {*said}))
    else:
        # Left over beside an order, and yet saying what some unit does.
        aids = any(word.startswith(("support", "convoy", "retreat")) for word in said)
        adjusts = not {"build", "remove", "disband"}.isdisjoint(said)
        wants = (
            ((aids or listed) and names_a_place(cursor, stretch))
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
    aims = names_a_place(cursor, goal) or any(
        cursor.text[cursor.tokens[each].start].isupper() for each in goal[:1]
    )
    if verb.word in (DASH, "to", "into") or VERBS.get(verb.word) is Verb.MOVE:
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
    if third.gap is Gap.SPACE and (third.word in VERBS or third.word in (DASH, "to")):
        return named or opens
    return opens and named and text[letter.start].isupper() and third.gap > Gap.SPACE
