"""The grammar of one order. It knows the names on the board, and nothing of the position."""

from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import RETREATS
from zine.diplomacy.reader.clause import Clause, Unfinished, needed
from zine.diplomacy.reader.cursor import Cursor, Mention, backtracking
from zine.diplomacy.reader.destinations import by_sea, destination, journey, retreats
from zine.diplomacy.reader.prose import prose_verb, refers_back, takes_staying
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import (
    ACTS,
    AUXILIARIES,
    GOES,
    JOINERS,
    KINDS,
    TOWARDS,
    VERBS,
    misspelt_verb,
)

_AIDS = (Verb.SUPPORT, Verb.CONVOY)
_THE_ACTION = ("the", "a", "an", "my", "move", "attack", "hold", "of", "by", "for", "from", ":")


def clauses(cursor: Cursor, heading: Verb | None, forgiving: bool) -> list[Clause]:
    """The orders in the phrase at the cursor, or none. `heading` is a verb that came before."""
    if _is_a_power(cursor):
        return []
    # In `A Xyz-Bur, F Bre H` no list starts at Bur.
    is_goal = cursor.peek(-1).word in (DASH, "to") and not cursor.peek(-1).gap
    # `R A Alb`, with nowhere to go, is a removal.
    removes = heading is Verb.RETREAT and cursor.peek(-1).word == "r"
    verb_before = "" if cursor.gap else cursor.peek(-1 - (cursor.peek(-1).word == ":")).word
    opens_list = cursor.peek(-1).word == ":" and cursor.peek(-2).gap > Gap.SPACE
    opens = cursor.gap >= Gap.COMMA or not cursor.at
    unit = cursor.unit(forgiving)
    if unit is None:
        return []
    if opens and heading in (None, Verb.MOVE) and (move := _move_with_no_dash(cursor, unit)):
        return [move]
    if heading in _AIDS:
        return _aid_first(cursor, heading, unit)
    after_first = cursor.at
    may_list = cursor.at > cursor.no_list_before and not (is_goal and not unit.kind)
    units = [unit, *_more_units(cursor)] if may_list else [unit]
    list_end = cursor.at
    # In `Hold Venice, support Rome with Naples` the unit has its verb already.
    if heading is Verb.HOLD and verb_before == "hold" and cursor.gap and cursor.word in VERBS:
        return [Clause(heading, each) for each in units]
    if len(units) == 2 and _mutual(cursor):
        if cursor.gap is not Gap.SPACE or not cursor.sees_unit():
            return _each_other(*units)
    elif len(units) > 1:
        found = predicate(cursor, unit, heading, only=(Verb.HOLD, *_AIDS))
        if found:
            return [found[0]._replace(unit=each) for each in units] + found[1:]
    cursor.at = after_first
    # The same run of units is not tried again from each of them.
    cursor.no_list_before = list_end
    if heading is Verb.CONVERT:
        return [_conversion(cursor, unit)]
    bare = heading if removes or heading in (Verb.HOLD, Verb.BUILD, Verb.DISBAND) else None
    found = predicate(cursor, unit, heading) or [Clause(bare, unit)]
    # `Build F Bre-MAO`
    is_built = verb_before == "build" or (verb_before == "builds" and opens_list)
    builds = heading is Verb.BUILD and is_built and found[0].verb is Verb.MOVE
    return [Clause(heading, unit), *found] if builds else found


@backtracking
def _move_with_no_dash(cursor: Cursor, unit: Mention) -> Clause | None:
    """For `F Kie Den` with nothing else beside it."""
    is_place = unit.kind and cursor.gap is Gap.SPACE and cursor.word not in (*VERBS, *KINDS)
    to = cursor.place(forgiving=False) if is_place and cursor.names.is_name(cursor.word) else None
    if to and cursor.gap >= Gap.COMMA and cursor.word not in ACTS:
        return Clause(Verb.MOVE, unit, to, loose=True)
    return None


def _is_a_power(cursor: Cursor) -> bool:
    """In `Greece builds A Gre` and `Greece: A Gre`, the first word is no province."""
    following = cursor.peek(1)
    if len(cursor.word) < 5 or following.gap or not cursor.names.powers(cursor.word):
        return False
    verb = VERBS.get(following.word)
    leads = following.word == ":" or verb in (Verb.BUILD, Verb.DISBAND)
    unit = cursor.sees_unit(2) if leads and not cursor.peek(2).gap else None
    return verb is Verb.WAIVE or bool(unit and (verb or unit.kind))


@backtracking
def _more_units(cursor: Cursor) -> list[Mention]:
    """The rest of a list of units. One that crosses a semicolon or a line needs `all` or `both`."""
    units, widest = list[Mention](), Gap.SPACE
    while cursor.word not in VERBS and cursor.word != DASH and len(units) < 20:
        before, gap = cursor.at, cursor.gap
        joined = cursor.take(*JOINERS, within=Gap.COMMA)
        unit = cursor.unit(forgiving=False) if gap <= Gap.LINE else None
        # Two bare names side by side are more likely a move that lost its dash.
        if unit is None or not (joined or unit.kind or gap is Gap.COMMA):
            cursor.at = before
            break
        units.append(unit)
        widest = max(widest, Gap.STOP if gap is Gap.DOT else gap)
    return units if widest <= Gap.COMMA or cursor.word in ("all", "both") else []


@backtracking
def _verb(cursor: Cursor) -> Verb | None:
    cursor.skip(*AUXILIARIES)
    cursor.phrase("to be", within=Gap.PARAGRAPH)
    if cursor.word in (DASH, "to", ":") and cursor.gap <= Gap.COMMA:
        # In `A Mun-H` and `A Par to support`, what looks like a move leads to a verb.
        named = cursor.names.match(cursor.tokens, cursor.at + 1, forgiving=False)
        if cursor.word == ":" or (cursor.peek(1).word in VERBS and not named):
            cursor.at += 1
    word, gap = cursor.word, cursor.gap
    if cursor.peek(1).word == "back" and word in ("falls", "fall", "pulls", "drops") and not gap:
        word = "to"
    verb = Verb.MOVE if word in (DASH, "to", "into", "back") else VERBS.get(word)
    if verb is None and gap is Gap.SPACE and not cursor.names.is_name(word):
        verb = misspelt_verb(word)
        # `Paris moved to Burgundy` and `Paris supported by Brest` are no slips of the pen.
        is_past = verb is Verb.MOVE and cursor.peek(-1).word != "be"
        is_passive = verb is Verb.SUPPORT and cursor.peek(1).word == "by"
        if word.endswith("ed") and (is_past or is_passive):
            verb = None
    if word == "con" and gap is Gap.SPACE and cursor.sees_unit(1):
        verb = Verb.CONVOY
    wraps = gap is Gap.LINE and (verb in _AIDS or _continues_move(cursor))
    # In `A Par, build F Bre` and `A Par. Removals:` the verb belongs to what follows.
    leads = verb in (Verb.BUILD, Verb.DISBAND, Verb.WAIVE) and (gap > Gap.SPACE or word == "+")
    leads = leads and bool(cursor.peek(1).word == ":" or cursor.sees_unit(1))
    leads = leads or (word == "move" and gap > Gap.SPACE and _word_after_unit(cursor) in GOES)
    if verb is None or (gap > Gap.COMMA and not wraps) or leads:
        return None
    cursor.at += 1
    return verb


def _word_after_unit(cursor: Cursor) -> str | None:
    """Past the verb at the cursor and a unit. It is "" at a break, and None if there is no unit."""
    after = cursor.ahead(1)
    if after.gap or not after.unit(forgiving=False):
        return None
    return "" if after.gap else after.word


def _starts_another(cursor: Cursor, heading: Verb | None) -> bool:
    """For `Build A War remove F Bot` and `Hold Venice move Rome to Apulia`."""
    verb, following = VERBS.get(cursor.word), cursor.peek(1)
    if heading is Verb.HOLD:
        return cursor.word == "move" and _word_after_unit(cursor) in GOES
    if heading not in (Verb.BUILD, Verb.DISBAND) or verb is heading:
        return False
    removes = cursor.word == "r" and following.word in KINDS
    if verb not in (Verb.BUILD, Verb.DISBAND) and not removes:
        return False
    after = _word_after_unit(cursor)
    if after is None:
        return not following.gap and following.word in (":", "the", *KINDS)
    return cursor.word in ("build", "remove") or VERBS.get(after) is not verb


def _continues_move(cursor: Cursor) -> bool:
    """Whether a line that starts with a dash is the end of a move, not a bullet."""
    if cursor.word not in (DASH, "to") or cursor.peek(1).word in KINDS:
        return False
    after = cursor.ahead(1)
    return after.place() is not None and after.gap > Gap.SPACE


@backtracking
def predicate(
    cursor: Cursor, unit: Mention, heading: Verb | None, only: tuple[Verb, ...] = ()
) -> list[Clause]:
    if _starts_another(cursor, heading):
        return []
    if not only and _mutual(cursor):
        cursor.take("with")
        other = cursor.unit() if cursor.gap <= Gap.DOT else None
        return _each_other(unit, needed(other, "It does not say which unit shares the support."))
    if heading is Verb.RETREAT and not only and cursor.take(":"):
        return retreats(cursor, unit)
    # In `Build A Par, remove the fleet` the unit has its verb already.
    taken = heading in (Verb.BUILD, Verb.DISBAND) and cursor.gap
    echoed = heading if cursor.gap is Gap.COMMA else None
    loose = prose_verb(cursor, unit)
    verb = loose or _verb(cursor)
    is_next = taken and verb in (Verb.BUILD, Verb.DISBAND, Verb.RETREAT) and verb is not echoed
    if verb is None or verb is Verb.WAIVE or is_next or (only and verb not in only):
        return []
    found = _with_verb(cursor, verb, unit, heading)
    # A retreat may be closed, and the next on its list is then meant.
    if loose and found[0].family == "moves":
        found[0] = found[0]._replace(loose=True)
    return found


def _with_verb(cursor: Cursor, verb: Verb, unit: Mention, heading: Verb | None) -> list[Clause]:
    if verb is Verb.RETREAT or (verb is Verb.MOVE and heading is Verb.RETREAT):
        return retreats(cursor, unit)
    if verb is Verb.MOVE:
        move = _move(cursor, unit)
        return [move, *_helpers(cursor, move)]
    if verb in _AIDS:
        return _aid(cursor, verb, unit)
    if verb is Verb.CONVERT:
        return [_conversion(cursor, unit)]
    if verb is Verb.HOLD:
        # `A Mun holds in Munich`
        start = cursor.at
        place = cursor.place(forgiving=False) if cursor.take("in", "at") else None
        if place is None or place.provinces != unit.provinces:
            cursor.at = start
            takes_staying(cursor)
        return [Clause(verb, unit), *_helpers(cursor, Clause(verb, unit))]
    if verb is Verb.DISBAND and (heading is Verb.RETREAT or cursor.peek(-1).word == "otb"):
        return [Clause(verb, unit, phase=RETREATS)]
    # `Naples builds a fleet`
    if verb is Verb.BUILD and not unit.kind and not cursor.sees_unit():
        if cursor.peek(1).word in KINDS:
            cursor.take("a", "an")
        if cursor.word in KINDS and cursor.gap is Gap.SPACE:
            unit = unit._replace(kind=cursor.kind)
            cursor.at += 1
    return [Clause(verb, unit)]


def _conversion(cursor: Cursor, unit: Mention) -> Clause:
    """`to` is the unit as it will be. Its kind may go unsaid."""
    cursor.take("to", "into", DASH)
    if cursor.peek(1).word in KINDS and not cursor.peek(1).gap:
        cursor.take("a", "an")
    new = unit._replace(kind="", coast="")
    if cursor.word in KINDS and cursor.gap is Gap.SPACE:
        named = cursor.sees_unit() if not cursor.peek(1).gap else None
        if named and named.provinces == unit.provinces:
            return Clause(Verb.CONVERT, unit, cursor.unit())
        new = new._replace(kind=cursor.kind)
        cursor.at += 1
    return Clause(Verb.CONVERT, unit, new._replace(coast=cursor.coast(unit.provinces)))


@backtracking
def _mutual(cursor: Cursor) -> bool:
    if cursor.sees("each", "other", ahead=1) or cursor.sees("one", "another", ahead=1):
        cursor.at += 3
        return VERBS.get(cursor.peek(-3).word) is Verb.SUPPORT
    mutual = cursor.take("ms", "mutually", "mutual")
    if mutual:
        cursor.take("support", "supports", "s")
    return mutual


def _each_other(one: Mention, other: Mention) -> list[Clause]:
    return [Clause(Verb.SUPPORT, one, other=other), Clause(Verb.SUPPORT, other, other=one)]


def _move(cursor: Cursor, unit: Mention) -> Clause:
    convoyed = cursor.word in ("via", "by") and by_sea(cursor)
    *route, to = journey(cursor)
    convoyed = by_sea(cursor) or convoyed or bool(route)
    return Clause(Verb.MOVE, unit, to, via_convoy=convoyed, route=tuple(route))


@backtracking
def _helpers(cursor: Cursor, helped: Clause) -> list[Clause]:
    """For `A Bul-Rum, supported by F Bla and A Ser`, and `(with) Bla in support`."""
    with_ = cursor.take("with", "w", within=Gap.COMMA)
    if with_ and cursor.peek(1).word == "support":
        cursor.take("the")
    said = cursor.take("s", "supported", "backed", "support", "supp", "sup", within=Gap.COMMA)
    listed = cursor.gap is Gap.COMMA and cursor.sees("in", "support", ahead=1)
    unit = cursor.unit() if (cursor.take("by", "from", "of") if said else with_ or listed) else None
    units = [unit, *_joined_units(cursor)] if unit else []
    cursor.take("in")
    if not (units and (said or (cursor.take("support", "supporting") and cursor.gap))):
        return []
    return [Clause(Verb.SUPPORT, each, helped.to, helped.unit) for each in units]


def _aid(cursor: Cursor, verb: Verb, unit: Mention) -> list[Clause]:
    nameless = f"It does not say which unit gets the {verb.name.lower()}."
    may_be_sea = _may_end_a_sea(cursor)
    cursor.take(DASH, "up")
    if verb is Verb.SUPPORT and len(cursor.peek(-1).word) > 1 and (length := refers_back(cursor)):
        cursor.at += length
        return [Clause(verb, unit, loose=True)]
    while not cursor.sees_unit() and cursor.take(*_THE_ACTION):
        pass
    to = None
    if cursor.word in TOWARDS:
        to = destination(cursor)
        if not cursor.take("from", "by"):
            raise Unfinished(nameless)
    # A nationality's initial, as in `S (R) A War`.
    if len(cursor.word) == 1 and cursor.peek(1).word in KINDS and cursor.sees_unit(1):
        cursor.at += 1
    unknown = nameless
    if cursor.word in KINDS and cursor.peek(1).word.isalpha():
        unknown = f"'{cursor.written(cursor.at + 1, cursor.at + 2)}' is not a province."
    parting = 0 if to else _parting(cursor)
    first = cursor.at
    place = _before_a_unit(cursor) if verb is Verb.SUPPORT and not to else None
    other = needed(cursor.unit() if cursor.gap <= Gap.LINE else None, unknown)
    named = cursor.at
    if place and VERBS.get(cursor.word) in _AIDS and not cursor.gap:
        # The unit has an order of its own, so what came before it was no nationality.
        cursor.at = first + 1
        return [Clause(verb, unit, other=place)]
    to = to or _aided_move(cursor, other)
    acts = cursor.word in VERBS and not cursor.gap
    if parting and to is None and (acts or verb is Verb.CONVOY):
        cursor.at = parting
        raise Unfinished(nameless)
    if may_be_sea and to is None and not other.kind:
        raise Unfinished("The 'S' may be 'Sea' or 'supports'.")
    if verb is Verb.CONVOY and to is None:
        raise Unfinished("It does not say where the army is going.")
    goes_on = cursor.at > named
    apart = cursor.written(parting, cursor.at) if parting and goes_on else ""
    or_place = (place, cursor.written(first + 1, cursor.at)) if place and goes_on else None
    found = [Clause(verb, unit, to, other, apart=apart, or_place=or_place)]
    if to is None and cursor.phrase("and vice versa"):
        return _each_other(unit, other)
    # In a chain each unit supports the next.
    chained = VERBS.get(cursor.word) is Verb.SUPPORT or cursor.word == "ms"
    if to is None and chained and cursor.gap is Gap.SPACE and cursor.depth < 20:
        cursor.depth += 1
        try:
            found += predicate(cursor, other, None)
        finally:
            cursor.depth -= 1
    return found


def _before_a_unit(cursor: Cursor) -> Mention | None:
    """The province that the word here names, if it could as well be the next unit's nationality."""
    if cursor.peek(1).word not in KINDS or not cursor.names.powers(cursor.word):
        return None
    provinces = cursor.names.exactly(cursor.word)
    return Mention(provinces) if provinces and cursor.sees_unit(1) else None


def _may_end_a_sea(cursor: Cursor) -> bool:
    """From just after the S of `F Black S. - Rum`."""
    name, letter = cursor.peek(-2).word, cursor.peek(-1).word
    is_cut_short = letter == "s" and len(name) > 3 and cursor.names.is_name(name + "sea")
    return is_cut_short and cursor.word == DASH


def _parting(cursor: Cursor) -> int:
    """Where the next order would begin, if the aid before the cursor has ended with no object."""
    verb, token, following = cursor.peek(-1), cursor.peek(), cursor.peek(1)
    # `It.` may be Italian.
    if token.word == "it" and following.gap:
        return cursor.at + 1
    if verb.word not in VERBS:
        return 0
    parts = (
        token.gap > Gap.COMMA
        or (token.gap is Gap.COMMA and verb.gap is not Gap.COMMA)
        or (token.gap is Gap.DOT and len(verb.word) > 5)
        or (")" in token.lead and "(" not in verb.lead and "(" not in token.lead)
    )
    return cursor.at if parts else 0


def _aided_move(cursor: Cursor, unit: Mention) -> Mention | None:
    """Where the supported or convoyed unit goes, if it is said to move."""
    start = cursor.at
    cursor.take("which", "who", within=Gap.COMMA)
    cursor.skip("in", "its", "his", "her", "their", "as", "it")
    if cursor.take("place", "position"):
        return None
    is_against = cursor.take("against", "onto")
    verb = Verb.MOVE if is_against else prose_verb(cursor, unit) or _verb(cursor)
    if verb is Verb.MOVE:
        to = journey(cursor)[-1]
        by_sea(cursor)
        return to
    # `S A Ber. Hold A Mun` starts another order.
    starts_another = cursor.tokens[start].gap and not cursor.gap
    if verb is not Verb.HOLD or (starts_another and cursor.sees_unit()):
        cursor.at = start
    return None


def _aid_first(cursor: Cursor, verb: Verb, other: Mention) -> list[Clause]:
    """For `Support Mar-Bur with Par`."""
    to = _aided_move(cursor, other)
    unit = cursor.unit() if cursor.take("with", "from", "using", "by") else None
    if unit is None or (verb is Verb.CONVOY and to is None):
        raise Unfinished(f"It does not say which unit gives the {verb.name.lower()}.")
    return [Clause(verb, each, to, other) for each in (unit, *_joined_units(cursor))]


@backtracking
def _joined_units(cursor: Cursor) -> list[Mention]:
    unit = cursor.unit() if cursor.take(*JOINERS) else None
    if unit is None or (cursor.gap is Gap.SPACE and cursor.word not in ("in", "supporting")):
        return []
    return [unit]
