"""The grammar of where a unit goes, and by what way."""

from zine.diplomacy.reader.clause import Unfinished, needed
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import JOINERS, TOWARDS, VERBS


def destination(cursor: Cursor) -> Mention:
    # A line may break anywhere in an order, but the next line's bullet is not its destination.
    if cursor.gap > Gap.LINE or (cursor.gap > Gap.COMMA and cursor.word == DASH):
        raise Unfinished("It does not say where to.")
    cursor.skip(*TOWARDS, within=Gap.LINE)
    word = cursor.written(cursor.at, cursor.at + 1)
    return needed(
        cursor.place(),
        f"'{word}' is not a province." if len(word) > 1 else "It does not say where to.",
    )


def by_sea(cursor: Cursor) -> bool:
    """For `via convoy`, `by sea` and `via NTH and ENG`. The route itself is ignored (4.A.6)."""
    start = cursor.at
    if (
        cursor.word in ("c", "convoy")
        and "(" in cursor.peek().lead
        and cursor.peek(1).lead.startswith(")")
    ):
        # Unless it is the third of `(a) (b) (c)`.
        cursor.at += bool(cursor.peek(1).gap)
        return cursor.at > start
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
        if not fleet or (cursor.word in VERBS and cursor.gap is Gap.SPACE):
            cursor.at = before
            break
        if cursor.word in (DASH, "to") and (fleet.kind or cursor.tokens[before].gap > Gap.SPACE):
            cursor.at = before
            break
        said = True
    if not said and cursor.tokens[start].word != "via":
        cursor.at = start
    return cursor.at > start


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
