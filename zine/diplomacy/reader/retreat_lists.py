"""The grammar of a retreat and its second choices."""

from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import RETREATS
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.routes import destination
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import KINDS, TOWARDS, VERBS, words

_BETWEEN_CHOICES = words(
    ": to into - or then else otherwise in order of preference preferences list first failing"
    " that back"
)


def retreats(cursor: Cursor, unit: Mention) -> list[Clause]:
    """A retreat, or a list of them in order of preference. `R` alone is a removal."""
    found: list[Clause] = []
    while len(found) < 20:
        start = cursor.at
        within = Gap.COMMA if found else Gap.DOT
        if cursor.gap > within and (found or cursor.tokens[start - 1].word not in TOWARDS):
            break
        cursor.skip(*_BETWEEN_CHOICES, within=within)
        if _off_the_board(cursor):
            return [*found, Clause(Verb.DISBAND, unit, phase=RETREATS)]
        place = None if cursor.word in KINDS else cursor.place()
        # A place with a verb of its own starts the next order.
        chained = cursor.word == DASH and cursor.tokens[start].word == DASH
        acts = cursor.word != "otb" and not chained and cursor.word in (*VERBS, DASH, "to")
        if place is None or (found and acts and cursor.gap is Gap.SPACE):
            cursor.at = start
            break
        found.append(Clause(Verb.RETREAT, unit, place))
    if not found and cursor.gap is Gap.SPACE and VERBS.get(cursor.word) is not Verb.DISBAND:
        destination(cursor)
    return found or [Clause(Verb.RETREAT, unit)]


def _off_the_board(cursor: Cursor) -> bool:
    if cursor.take("off", within=Gap.COMMA):
        cursor.skip("the", "board")
        return True
    if VERBS.get(cursor.word) is Verb.DISBAND and not (
        cursor.peek(1).gap is Gap.SPACE and cursor.sees_unit(1)
    ):
        cursor.at += 1
        return True
    return False
