"""Orders that leave a unit unnamed.

They are for all units (`all hold`), for the one last ordered (`otherwise hold`), or for a power's
only one (`Portugal: fleet to the Mid-Atlantic`); or they refer back (`Marseilles supports that`).
"""

from collections.abc import Collection, Sequence

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Verb
from zine.diplomacy.position import Position
from zine.diplomacy.reader.clause import Clause, Found, Query, Unfinished
from zine.diplomacy.reader.cursor import Cursor, Mention, backtracking
from zine.diplomacy.reader.destinations import retreats
from zine.diplomacy.reader.grammar import clauses, predicate
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import ACTS, GOES, KINDS, OF_A_LIST, VERBS, words

_EVERY_UNIT = words("all everything everyone everybody rest others")
_OF_THE_UNITS = words("my the of other others remaining units else to will")
_COUNTS = {"both": 2, "two": 2, "2": 2, "three": 3, "3": 3}
_BEFORE_A_RETREAT = words(
    "i ill it will should then try go goes run runs move moves fall falls back"
)
# Each of the writer's powers that has only one unit, and that unit.
LoneUnits = tuple[tuple[str, Mention], ...]

_LONGEST = 16


def any_clauses(cursor: Cursor, heading: Verb | None, forgiving: bool) -> list[Clause]:
    """As the grammar's `clauses`, but also `all hold` and `waive two builds`."""
    return _all_hold(cursor) or _waivers(cursor) or clauses(cursor, heading, forgiving)


@backtracking
def _all_hold(cursor: Cursor) -> list[Clause]:
    verb_first = cursor.word == "hold" and not cursor.peek(1).gap
    cursor.at += verb_first
    cursor.take("the", within=Gap.PARAGRAPH)
    if not cursor.take(*_EVERY_UNIT, within=Gap.PARAGRAPH):
        return []
    cursor.skip(*_OF_THE_UNITS, within=Gap.SPACE if verb_first else Gap.DOT)
    # `Hold all my mail` is no order, and `Hold everything!` is a cry.
    is_cry = cursor.peek(-1).word == "everything"
    ends = cursor.gap or cursor.word == "please"
    if verb_first and (_except(cursor) or (ends and not is_cry)):
        return [Clause(Verb.HOLD, None)]
    if VERBS.get(cursor.word) is not Verb.HOLD or cursor.gap:
        return []
    cursor.at += 1
    _except(cursor)
    return [Clause(Verb.HOLD, None)]


@backtracking
def _except(cursor: Cursor) -> bool:
    """Moves up to the unit that is excepted, whose own order is read next."""
    is_plain = cursor.word in ("except", "apart")
    if not cursor.take("except", "apart", "but", "other", "save", "bar", within=Gap.LINE):
        return False
    cursor.take("for", "from", "than", "that")
    cursor.take(":")
    unit = cursor.sees_unit()
    # `All hold, but Spain is a worry`
    return bool(unit and (is_plain or unit.kind or cursor.peek(1).word in ACTS))


@backtracking
def _waivers(cursor: Cursor) -> list[Clause]:
    following = cursor.peek(1)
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
        return []
    cursor.at += 1
    while cursor.gap is Gap.SPACE and not cursor.sees_unit():
        count = max(count, _COUNTS.get(cursor.word, 1))
        if not cursor.take(*_COUNTS, *words("the my a one 1 other second third rest build builds")):
            break
    return [Clause(Verb.WAIVE, None)] * count


@backtracking
def implied_order(cursor: Cursor, unit: Mention, any_verb: bool, dislodged: bool) -> list[Clause]:
    """For the unit last ordered: `(retreat: Par, Gas)`, or with `any_verb`, `otherwise hold`."""
    start = cursor.at
    # These speak of more than the last unit.
    if cursor.word in ("both", "all", "each") and cursor.peek(1).word in VERBS:
        return []
    if any_verb:
        # The text begins here, so its first word has a gap that no verb may cross.
        cursor.tokens[start] = cursor.peek()._replace(gap=Gap.SPACE)
    if any_verb and dislodged:
        cursor.skip(*_BEFORE_A_RETREAT)
        lists = cursor.word in ("to", "off") or VERBS.get(cursor.word) is Verb.DISBAND
        if lists or (cursor.word not in KINDS and cursor.sees_unit()):
            choices = retreats(cursor, unit)
            ends = cursor.gap or cursor.word not in (DASH, *VERBS)
            if ends and (choices[0].to or choices[0].phase):
                return choices
        cursor.at = start
    cursor.take("it", within=Gap.PARAGRAPH)
    verb = VERBS.get(cursor.word)
    if verb is Verb.RETREAT:
        cursor.at += 1
        cursor.take("it")
        if _names_its_retreater(cursor.ahead()):
            return []
        return [each for each in retreats(cursor, unit) if each.to or each.phase]
    ahead = 1 if verb in (Verb.DISBAND, Verb.HOLD) else 0
    if not any_verb or verb is Verb.BUILD or cursor.sees_unit(ahead):
        return []
    found = predicate(cursor, unit, None)
    # `Remove the fleet` names some unit, and perhaps not this one.
    return [] if verb is Verb.DISBAND and not cursor.gap and cursor.word != "it" else found


def _names_its_retreater(cursor: Cursor) -> bool:
    cursor.take(*OF_A_LIST)
    cursor.take(":")
    if cursor.gap > Gap.DOT or cursor.word in KINDS:
        return True
    named = cursor.unit(forgiving=False)
    return bool(named) and cursor.word in (DASH, "to", ":") and not cursor.gap


def lone_units(position: Position, powers: Collection[str]) -> LoneUnits:
    places = {
        power: [province_of(unit.place) for unit in position.all_units() if unit.power == power]
        for power in powers
    }
    return tuple((power, Mention((*at,))) for power, at in places.items() if len(at) == 1)


@backtracking
def headed_order(cursor: Cursor, unit: Mention | None) -> list[Clause]:
    """Under a power's name, of which `unit` is the only one. With none, it is unfinished."""
    if unit:
        return _under_heading(cursor, unit)
    # Under a signature, `xx` is kisses.
    is_kisses = not cursor.word.strip("x")
    try:
        found = _under_heading(cursor, Mention(()))
    except Unfinished:
        return []
    if found and cursor.gap and not is_kisses:
        raise Unfinished("It does not say which unit.")
    return []


def sees_headed_order(cursor: Cursor, unit: Mention | None) -> bool:
    try:
        return bool(headed_order(cursor.ahead(), unit))
    except Unfinished:
        return True


def _under_heading(cursor: Cursor, unit: Mention) -> list[Clause]:
    if named := cursor.sees_unit():
        cursor.unit()
        if cursor.gap > Gap.DOT and not named.kind and named.provinces != unit.provinces:
            raise Unfinished("It does not say what the unit is to do.")
        return []
    cursor.take("the", "my", "its", "our", "it", within=Gap.PARAGRAPH)
    cursor.take("will", "should", within=Gap.PARAGRAPH)
    if cursor.word in (*KINDS, "unit"):
        unit = unit._replace(kind=cursor.kind)
        cursor.at += 1
    elif cursor.word not in (*GOES, *VERBS) or _names_its_unit(cursor, unit):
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
    verb, following = VERBS.get(cursor.word, Verb.MOVE), cursor.peek(1)
    if following.word == ":" or (following.gap > Gap.DOT and verb in (Verb.MOVE, Verb.RETREAT)):
        return True
    if verb in (Verb.SUPPORT, Verb.CONVOY):
        # `c)` letters a list.
        ahead = next((n for n in range(1, _LONGEST) if cursor.peek(n).gap > Gap.DOT), _LONGEST)
        said = {cursor.peek(n).word for n in range(ahead)}
        return ")" in following.lead or not said.isdisjoint(("with", "using"))
    if following.gap:
        return False
    after = cursor.ahead(1)
    unit = after.unit(forgiving=False)
    acts = not after.gap and after.word in (*GOES, *VERBS) and after.peek(-2).word != "to"
    if unit is None:
        # A bullet before words that are read in their turn.
        return cursor.word == DASH and following.word not in (*GOES, *VERBS)
    return bool(unit.kind or acts or unit.provinces == own.provinces)


def with_references(sentence: Sequence[Found], before: Sequence[Found]) -> list[Found]:
    """`supports that` means the order just before, or the only one of the sentence `before`."""
    found: list[Found] = []
    last = before[0] if len(before) == 1 else None
    for item in sentence:
        if not (isinstance(item, Clause) and item.verb is Verb.SUPPORT and item.other is None):
            found.append(last := item)
        elif isinstance(last, Clause) and last.unit and last.verb in (Verb.MOVE, Verb.HOLD):
            found.append(item._replace(other=last.unit, to=last.to))
        else:
            found.append(Query(item.text, "It does not say which unit gets the support."))
    return found
