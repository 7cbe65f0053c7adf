"""An order that names its power in place of its unit: `Portugal: fleet to the Mid-Atlantic`."""

from collections.abc import Collection

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Verb
from zine.diplomacy.position import Position
from zine.diplomacy.reader.clause import Clause, Unfinished
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.grammar import predicate
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import KINDS, VERBS

# Each of the writer's powers that has only one unit, and that unit.
LoneUnits = tuple[tuple[str, Mention], ...]

_GOES = (DASH, "to", "into")
_UNKNOWN = Mention(())
_LONGEST = 16


def lone_units(position: Position, powers: Collection[str]) -> LoneUnits:
    places = {
        power: [province_of(unit.place) for unit in position.all_units() if unit.power == power]
        for power in powers
    }
    return tuple((power, Mention((*at,))) for power, at in places.items() if len(at) == 1)


def headed_order(cursor: Cursor, unit: Mention | None) -> list[Clause]:
    """`unit` is the only one that the heading's power has. With none, an order is unfinished."""
    start = cursor.at
    try:
        found = _order(cursor, unit or _UNKNOWN)
    except Unfinished:
        if unit:
            raise
        found = []
    # Under a signature, `xx` is kisses.
    if found and not unit and cursor.gap and cursor.tokens[start].word.strip("x"):
        raise Unfinished("It does not say which unit.")
    if not (found and unit):
        cursor.at = start
    return found if unit else []


def sees_headed_order(cursor: Cursor, unit: Mention | None) -> bool:
    start = cursor.at
    try:
        return bool(headed_order(cursor, unit))
    except Unfinished:
        return True
    finally:
        cursor.at = start


def _order(cursor: Cursor, unit: Mention) -> list[Clause]:
    if named := cursor.sees_unit():
        cursor.unit()
        if cursor.gap > Gap.DOT and not named.kind and named.provinces != unit.provinces:
            raise Unfinished("It does not say what the unit is to do.")
        return []
    cursor.take("the", "my", "its", "our", "it", within=Gap.PARAGRAPH)
    cursor.take("will", "should", within=Gap.PARAGRAPH)
    if cursor.word in (*KINDS, "unit"):
        unit = unit._replace(kind=cursor.peek().kind or KINDS.get(cursor.word, ""))
        cursor.at += 1
    elif cursor.word not in (*_GOES, *VERBS) or _names_its_unit(cursor, unit):
        return []
    # The heading stands for the unit, so the verb may cross the gap between them.
    at, first = cursor.at, cursor.peek()
    cursor.tokens[at] = first._replace(gap=Gap.SPACE) if first.word else first
    try:
        found = predicate(cursor, unit, None)
    finally:
        cursor.tokens[at] = first
    if found and found[0].verb is Verb.BUILD:
        return []
    # `Hold on` and `stay well` are talk.
    if found and not (found[0].to or found[0].other or cursor.gap or cursor.word == "please"):
        raise Unfinished("It may be a remark rather than an order.")
    return found


def _names_its_unit(cursor: Cursor, own: Mention) -> bool:
    """As in `Move F Por to Mao` and `Support Par-Bur with Bel`; or it is only `Retreats:`."""
    start, verb, following = cursor.at, VERBS.get(cursor.word, Verb.MOVE), cursor.peek(1)
    if following.word == ":" or (following.gap > Gap.DOT and verb in (Verb.MOVE, Verb.RETREAT)):
        return True
    if verb in (Verb.SUPPORT, Verb.CONVOY):
        # `c)` letters a list.
        ahead = next((n for n in range(1, _LONGEST) if cursor.peek(n).gap > Gap.DOT), _LONGEST)
        said = {cursor.peek(n).word for n in range(ahead)}
        return ")" in following.lead or not said.isdisjoint(("with", "using"))
    if following.gap:
        return False
    cursor.at += 1
    unit = cursor.unit(forgiving=False)
    acts = not cursor.gap and cursor.word in (*_GOES, *VERBS) and cursor.peek(-2).word != "to"
    cursor.at = start
    if unit is None:
        # A bullet before words that are read in their turn.
        return cursor.word == DASH and following.word not in (*_GOES, *VERBS)
    return bool(unit.kind or acts or unit.provinces == own.provinces)
