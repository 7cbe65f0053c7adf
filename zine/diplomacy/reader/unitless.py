"""The grammar of the orders that name no unit: `all hold`, and `waive two builds`."""

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import VERBS, words

_EVERY_UNIT = words("all everything everyone everybody rest others")
_OF_THE_UNITS = words("my the of other others remaining units else to will")
_COUNTS = {"both": 2, "two": 2, "2": 2, "three": 3, "3": 3}


def all_hold(cursor: Cursor) -> list[Clause]:
    start = cursor.at
    verb_first = cursor.word == "hold" and not cursor.peek(1).gap
    cursor.at += verb_first
    cursor.take("the", within=Gap.PARAGRAPH)
    if cursor.take(*_EVERY_UNIT, within=Gap.PARAGRAPH):
        cursor.skip(*_OF_THE_UNITS, within=Gap.SPACE if verb_first else Gap.DOT)
        # `Hold all my mail` is no order, and `Hold everything!` is a cry.
        is_cry = cursor.peek(-1).word == "everything"
        if verb_first and (
            _except(cursor) or ((cursor.gap or cursor.word == "please") and not is_cry)
        ):
            return [Clause(Verb.HOLD, None)]
        if VERBS.get(cursor.word) is Verb.HOLD and cursor.gap is Gap.SPACE:
            cursor.at += 1
            _except(cursor)
            return [Clause(Verb.HOLD, None)]
    cursor.at = start
    return []


def _except(cursor: Cursor) -> bool:
    """Moves up to the unit that is excepted, whose own order is read next."""
    start = cursor.at
    if cursor.take("except", "apart", "but", "other", "save", "bar", within=Gap.LINE):
        cursor.take("for", "from", "than", "that")
        cursor.take(":")
        unit = cursor.sees_unit()
        # `All hold, but Spain is a worry`
        is_plain = cursor.tokens[start].word in ("except", "apart")
        if not (unit and (is_plain or unit.kind or cursor.peek(1).word in (DASH, "to", *VERBS))):
            cursor.at = start
    return cursor.at > start


def waivers(cursor: Cursor) -> list[Clause]:
    start, following = cursor.at, cursor.peek(1)
    if cursor.word == "no" and VERBS.get(following.word) is Verb.BUILD:
        cursor.at += 2
        return [Clause(Verb.WAIVE, None)]
    count = _COUNTS.get(cursor.word, 1)
    if cursor.word in ("one", "1", *_COUNTS) and following.gap is Gap.SPACE:
        cursor.at += 1
    cursor.take("build", "builds", within=Gap.PARAGRAPH)
    if VERBS.get(cursor.word) is not Verb.WAIVE or (
        cursor.word == "w" and min(cursor.gap, cursor.peek(1).gap) < Gap.COMMA
    ):
        cursor.at = start
        return []
    cursor.at += 1
    while cursor.gap is Gap.SPACE and not cursor.sees_unit():
        count = max(count, _COUNTS.get(cursor.word, 1))
        if not cursor.take(*_COUNTS, *words("the my a one 1 other second third rest build builds")):
            break
    return [Clause(Verb.WAIVE, None)] * count
