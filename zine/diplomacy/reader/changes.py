"""The grammar of an amendment: `change Mun to Bur`, `instead of A Mun-Ruh`, `cancel F Kie`."""

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader import grammar
from zine.diplomacy.reader.clause import Clause, Unfinished
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import VERBS, words
from zine.letters.retraction import CANCEL_VERBS, CHANGE_VERBS

_PIVOTS = ("to", "with", "into", ":", "for", "so", "that")
_THE_ORDER = words("my the order orders move for of to")


def change(cursor: Cursor, heading: Verb | None) -> list[Clause]:
    """The new order, or the one withdrawn, if the cursor is at an amendment."""
    start, word, following = cursor.at, cursor.word, cursor.peek(1).word
    found: list[Clause] = []
    if word in CHANGE_VERBS:
        cursor.at += 1
        found = _replacement(cursor)
    elif word in CANCEL_VERBS or (word, following) in (("instead", "of"), ("rather", "than")):
        cursor.at += 1 if word in CANCEL_VERBS else 2
        found = _withdrawn(cursor, heading, outright=word in CANCEL_VERBS)
    if not found:
        cursor.at = start
    return found


def _old_order(cursor: Cursor, heading: Verb | None) -> list[Clause]:
    cursor.skip(*_THE_ORDER - {"to"})
    if VERBS.get(cursor.word) in (Verb.BUILD, Verb.DISBAND) or cursor.word == "building":
        heading = VERBS.get(cursor.word, Verb.BUILD)
        cursor.at += 1
    try:
        return grammar.clauses(cursor, heading, forgiving=False)
    except Unfinished:
        return []


def _withdrawn(cursor: Cursor, heading: Verb | None, outright: bool) -> list[Clause]:
    cursor.skip(*_THE_ORDER - {"to"})
    # `Cancel my orders.` is about the last set, and not the order that comes next.
    if cursor.gap and (cursor.gap is not Gap.LINE or _ends_sentence(cursor)):
        return []
    # In `A Mun-Bur instead of Ruh` the name is a destination, not a unit.
    return [
        clause._replace(
            cancels=bool(outright or clause.verb or (clause.unit and clause.unit.kind)), idle=True
        )
        for clause in _old_order(cursor, heading)
    ]


def _ends_sentence(cursor: Cursor) -> bool:
    return bool(cursor.peek().lead.strip()) or cursor.peek(-1).word == "orders"


def _replacement(cursor: Cursor) -> list[Clause]:
    cursor.skip(*_THE_ORDER)
    unit = cursor.unit(forgiving=False)
    if unit is None:
        return []
    cursor.skip("order", "orders", "move")
    first = cursor.at
    pivots = []
    for at in range(first, min(first + 16, len(cursor.tokens))):
        if cursor.tokens[at].gap > Gap.DOT:
            break
        if cursor.tokens[at].word in _PIVOTS:
            pivots.append(at)
    # The new order in full.
    for pivot in pivots:
        cursor.at = pivot + 1
        cursor.skip("read", "be", ":")
        found = _old_order(cursor, None)
        if found and found[0].verb and found[0].unit and _same(unit, found[0].unit):
            return found
    if not pivots:
        return []
    # Only what the unit is now to do. With the old order given, that follows the last `to`.
    old_is_given = pivots[0] > first
    cursor.at = (pivots[-1] if old_is_given else first) + 1
    if cursor.peek(1).word in VERBS:
        cursor.take("it", "a")
    if cursor.word in VERBS:
        return grammar.predicate(cursor, unit, None)
    was_move = not old_is_given or cursor.tokens[first].word in (DASH, "from")
    to = cursor.place() if was_move else None
    # `change Mun to Bur to Ruh` is anyone's guess.
    if to is None or (cursor.word in (DASH, "to") and cursor.gap is Gap.SPACE):
        raise Unfinished("It does not say what the new order is. Write it out in full.")
    return [Clause(Verb.MOVE, unit, to)]


def _same(one: Mention, other: Mention) -> bool:
    return not set(one.provinces).isdisjoint(other.provinces)
