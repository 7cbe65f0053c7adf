"""The grammar of a retreat and its second choices."""

from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import RETREATS
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.routes import destination
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import KINDS, PREAMBLE, TOWARDS, VERBS, words

_BETWEEN_CHOICES = words(
    ": to into - or then else otherwise in order of preference preferences list first failing"
    " that which back"
)


def retreats(cursor: Cursor, unit: Mention) -> list[Clause]:
    """A retreat, or a list of them in order of preference. `R` alone is a removal."""
    found: list[Clause] = []
    while len(found) < 20:
        start = cursor.at
        within = Gap.COMMA if found else Gap.DOT
        if found and cursor.word == "failing":
            within = Gap.LINE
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


def stray_choices(cursor: Cursor, after_a_list: bool) -> bool:
    """Moves past a run of lone names, which are retreats for no unit or follow a misspelt one."""
    start = end = cursor.at
    for _ in range(20):
        cursor.skip("or", "then", "else", within=Gap.COMMA)
        cursor.at += cursor.word.isdigit() and end > start
        token, following = cursor.peek(), cursor.peek(1)
        if not (cursor.place(forgiving=False) or _off_the_board(cursor)):
            is_listed = ")" in following.lead or (
                following.gap is Gap.COMMA and cursor.sees_unit(1)
            )
            if not (after_a_list and token.word.isalpha() and (is_listed or len(token.word) == 3)):
                break
            if token.word in (*KINDS, *PREAMBLE) or not (
                is_listed or cursor.text[token.start].isupper()
            ):
                break
            cursor.at += 1
        acts = cursor.word in (DASH, ":", "to", *VERBS) and cursor.word != "otb"
        if (acts and cursor.gap < Gap.LINE) or not (cursor.gap or cursor.word in ("or", "then")):
            break
        end = cursor.at
        if cursor.gap > (Gap.COMMA if after_a_list else Gap.LINE):
            break
    cursor.at = end
    return end > start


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
