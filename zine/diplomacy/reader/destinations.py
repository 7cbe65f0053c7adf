"""The grammar of where a unit goes: by what way, and for a retreat, with what second choices."""

from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import RETREATS
from zine.diplomacy.reader.clause import Clause, Unfinished, needed
from zine.diplomacy.reader.cursor import Cursor, Mention, backtracking
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import ACTS, JOINERS, KINDS, PREAMBLE, TOWARDS, VERBS, words

_BETWEEN_CHOICES = words(
    ": to into - or then else otherwise in order of preference preferences list first failing"
    " that which back"
)


def destination(cursor: Cursor) -> Mention:
    # A line may break anywhere in an order, but the next line's bullet is not its destination.
    if cursor.gap > Gap.LINE or (cursor.gap > Gap.COMMA and cursor.word == DASH):
        raise Unfinished("It does not say where to.")
    cursor.skip(*TOWARDS, within=Gap.LINE)
    word = cursor.written(cursor.at, cursor.at + 1)
    fault = f"'{word}' is not a province." if len(word) > 1 else "It does not say where to."
    return needed(cursor.place(), fault)


@backtracking
def by_sea(cursor: Cursor) -> bool:
    """For `via convoy`, `by sea` and `via NTH and ENG`. The route itself is ignored (4.A.6)."""
    is_via = cursor.word == "via"
    is_bracketed = "(" in cursor.peek().lead and cursor.peek(1).lead.startswith(")")
    if is_bracketed and cursor.word in ("c", "convoy"):
        # Unless it is the third of `(a) (b) (c)`.
        cursor.at += 1
        return cursor.gap > Gap.SPACE
    if cursor.take("vc") or (cursor.peek(1).word == "c" and cursor.take("v") and cursor.take("c")):
        return True
    said = cursor.take("convoyed", within=Gap.COMMA)
    if not (cursor.take("via", "by", "through", within=Gap.COMMA) or said):
        return False
    cursor.take("a", "the")
    said = cursor.take("convoy", "convoys", "sea", "c", "fleet", "ship") or said
    cursor.take("by", "of", "through", "via", "from")
    while cursor.gap <= Gap.COMMA:
        before = cursor.at
        cursor.take(DASH, *JOINERS)
        fleet = cursor.unit(forgiving=False)
        # A unit with a verb of its own is the next order, not part of the route.
        acts = cursor.word in VERBS and cursor.gap is Gap.SPACE
        moves = cursor.word in (DASH, "to")
        if not fleet or acts or (moves and (fleet.kind or cursor.tokens[before].gap > Gap.SPACE)):
            cursor.at = before
            break
        said = True
    return said or is_via


def journey(cursor: Cursor) -> list[Mention]:
    """The places of `-Nwg-Nwy`, from just after the first dash."""
    places = [destination(cursor)]
    while cursor.word == DASH and cursor.gap is Gap.SPACE and cursor.peek(1).gap <= Gap.LINE:
        cursor.at += 1
        place = cursor.place(forgiving=False)
        if place is None:
            cursor.at -= 1
            break
        places.append(place)
    return places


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
        acts = cursor.word != "otb" and not chained and cursor.word in ACTS
        if place is None or (found and acts and cursor.gap is Gap.SPACE):
            cursor.at = start
            break
        found.append(Clause(Verb.RETREAT, unit, place))
    if not found and cursor.gap is Gap.SPACE and VERBS.get(cursor.word) is not Verb.DISBAND:
        destination(cursor)
    return found or [Clause(Verb.RETREAT, unit)]


def lone_choices(cursor: Cursor, after_a_list: bool) -> bool:
    """Moves past a run of lone names, which are retreats for no unit or follow a misspelt one."""
    start = end = cursor.at
    for _ in range(20):
        cursor.skip("or", "then", "else", within=Gap.COMMA)
        cursor.at += cursor.word.isdigit() and end > start
        token, following = cursor.peek(), cursor.peek(1)
        if not (cursor.place(forgiving=False) or _off_the_board(cursor)):
            has_more = following.gap is Gap.COMMA and cursor.sees_unit(1)
            is_short_name = len(token.word) == 3 and cursor.text[token.start].isupper()
            is_unknown = token.word.isalpha() and token.word not in (*KINDS, *PREAMBLE)
            is_listed = ")" in following.lead or has_more
            if not (after_a_list and is_unknown and (is_listed or is_short_name)):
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
    if VERBS.get(cursor.word) is Verb.DISBAND and (cursor.peek(1).gap or not cursor.sees_unit(1)):
        cursor.at += 1
        return True
    return False
