"""The grammar of one order. It knows the names on the board, and nothing of the position."""

from typing import NamedTuple

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import JOINERS, KINDS, TOWARDS, VERBS, misspelt_verb, words

_AIDS = (Verb.SUPPORT, Verb.CONVOY)
_AUXILIARIES = words("will shall should must is are all both each again just also simply")
_THE_ACTION = ("the", "a", "an", "my", "move", "attack", "hold", "of", "by", "for", "from", ":")
_COUNTS = {"both": 2, "two": 2, "2": 2, "three": 3, "3": 3}


class Clause(NamedTuple):
    """One order as written. With no verb it is a bare unit; with no unit, it is for them all."""

    verb: Verb | None
    unit: Mention | None
    to: Mention | None = None
    other: Mention | None = None
    via_convoy: bool = False
    # The places that a move passes through, which must all be seas.
    route: tuple[Mention, ...] = ()
    text: str = ""


class Unfinished(Exception):
    """The text began as an order and then broke off. The message tells the player how."""


def clauses(cursor: Cursor, heading: Verb | None, forgiving: bool) -> list[Clause]:
    """The orders in the phrase at the cursor, or none. `heading` is a verb that came before."""
    if for_all := _all_hold(cursor) or _waivers(cursor):
        return for_all
    unit = cursor.unit(forgiving)
    if unit is None:
        return []
    if heading in _AIDS:
        return _aid_first(cursor, heading, unit)
    after_first = cursor.at
    units = [unit, *_more_units(cursor)]
    if len(units) == 2 and _mutual(cursor):
        if cursor.gap is not Gap.SPACE or not cursor.sees_unit():
            return _each_other(*units)
        cursor.at = after_first
    elif len(units) > 1:
        found = _predicate(cursor, unit, heading, only=(Verb.HOLD, *_AIDS))
        if found:
            return [found[0]._replace(unit=each) for each in units] + found[1:]
        cursor.at = after_first
    bare = heading if heading in (Verb.HOLD, Verb.BUILD, Verb.DISBAND) else None
    return _predicate(cursor, unit, heading) or [Clause(bare, unit)]


def _all_hold(cursor: Cursor) -> list[Clause]:
    start = cursor.at
    cursor.take("the", within=Gap.PARAGRAPH)
    if cursor.take(*words("all everything everyone everybody rest others"), within=Gap.PARAGRAPH):
        cursor.skip(*words("my the of other others remaining units else to will"))
        if VERBS.get(cursor.word) is Verb.HOLD and cursor.gap is Gap.SPACE:
            cursor.at += 1
            return [Clause(Verb.HOLD, None)]
    cursor.at = start
    return []


def _waivers(cursor: Cursor) -> list[Clause]:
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


def _more_units(cursor: Cursor) -> list[Mention]:
    """The rest of a list of units. One that crosses a semicolon or a line needs `all` or `both`."""
    start, units, widest = cursor.at, list[Mention](), Gap.SPACE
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
    if widest > Gap.COMMA and cursor.word not in ("all", "both"):
        cursor.at = start
        return []
    return units


def _verb(cursor: Cursor) -> Verb | None:
    start = cursor.at
    cursor.skip(*_AUXILIARIES)
    if cursor.word in (DASH, "to", ":") and cursor.gap <= Gap.COMMA:
        # In `A Mun-H` and `A Par to support`, what looks like a move leads to a verb.
        named = cursor.names.match(cursor.tokens, cursor.at + 1, forgiving=False)
        if cursor.word == ":" or (cursor.peek(1).word in VERBS and not named):
            cursor.at += 1
    word, gap = cursor.word, cursor.gap
    verb = Verb.MOVE if word in (DASH, "to", "into") else VERBS.get(word)
    if verb is None and gap is Gap.SPACE and not cursor.names.is_name(word):
        verb = misspelt_verb(word)
    if word == "con" and gap is Gap.SPACE and cursor.sees_unit(1):
        verb = Verb.CONVOY
    wraps = gap is Gap.LINE and (verb in _AIDS or _continues_move(cursor))
    # In `A Par, build F Bre` the verb belongs to what follows.
    leads = verb in (Verb.BUILD, Verb.DISBAND, Verb.WAIVE) and (gap > Gap.SPACE or word == "+")
    if verb is None or (gap > Gap.COMMA and not wraps) or (leads and cursor.sees_unit(1)):
        cursor.at = start
        return None
    cursor.at += 1
    return verb


def _continues_move(cursor: Cursor) -> bool:
    """Whether a line that starts with a dash is the end of a move, not a bullet."""
    if cursor.word not in (DASH, "to") or cursor.peek(1).word in KINDS:
        return False
    start = cursor.at
    cursor.at += 1
    ends = cursor.place() is not None and cursor.gap > Gap.SPACE
    cursor.at = start
    return ends


def _predicate(
    cursor: Cursor, unit: Mention, heading: Verb | None, only: tuple[Verb, ...] = ()
) -> list[Clause]:
    start = cursor.at
    if not only and _mutual(cursor):
        cursor.take("with")
        other = cursor.unit() if cursor.gap <= Gap.DOT else None
        return _each_other(unit, _needed(other, "It does not say which unit shares the support."))
    verb = _verb(cursor)
    if verb is None or verb is Verb.WAIVE or (only and verb not in only):
        cursor.at = start
        return []
    if verb is Verb.RETREAT or (verb is Verb.MOVE and heading is Verb.RETREAT):
        return retreats(cursor, unit)
    if verb is Verb.MOVE:
        move = _move(cursor, unit)
        return [move, *_helpers(cursor, move)]
    if verb in _AIDS:
        return _aid(cursor, verb, unit)
    if verb is Verb.HOLD:
        # `A Mun holds in Munich`
        start = cursor.at
        cursor.take("in", "at")
        place = cursor.place(forgiving=False) if cursor.at > start else None
        if place is None or place.provinces != unit.provinces:
            cursor.at = start
    return [Clause(verb, unit)]


def _mutual(cursor: Cursor) -> bool:
    if (cursor.peek(1).word, cursor.peek(2).word) in (("each", "other"), ("one", "another")):
        mutual = VERBS.get(cursor.word) is Verb.SUPPORT
        cursor.at += 3 * mutual
        return mutual
    mutual = cursor.take("ms", "mutually", "mutual")
    if mutual:
        cursor.take("support", "supports", "s")
    return mutual


def _each_other(one: Mention, other: Mention) -> list[Clause]:
    return [Clause(Verb.SUPPORT, one, other=other), Clause(Verb.SUPPORT, other, other=one)]


def _needed(mention: Mention | None, otherwise: str) -> Mention:
    if mention is None:
        raise Unfinished(otherwise)
    return mention


def _destination(cursor: Cursor) -> Mention:
    # A line may break anywhere in an order, but the next line's bullet is not its destination.
    if cursor.gap > Gap.LINE or (cursor.gap > Gap.COMMA and cursor.word == DASH):
        raise Unfinished("It does not say where to.")
    cursor.skip(*TOWARDS, within=Gap.LINE)
    word = cursor.written(cursor.at, cursor.at + 1)
    return _needed(
        cursor.place(),
        f"'{word}' is not a province." if len(word) > 1 else "It does not say where to.",
    )


def _by_sea(cursor: Cursor) -> bool:
    """For `via convoy`, `by sea` and `via NTH and ENG`. The route itself is ignored (4.A.6)."""
    start = cursor.at
    if cursor.word == "c" and "(" in cursor.peek().lead and ")" in cursor.peek(1).lead:
        cursor.at += 1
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


def _journey(cursor: Cursor) -> list[Mention]:
    """The places of `-Nwg-Nwy`, from just after the first dash."""
    places = [_destination(cursor)]
    while cursor.word == DASH and cursor.gap is Gap.SPACE and cursor.peek(1).gap <= Gap.LINE:
        cursor.at += 1
        place = cursor.place(forgiving=False)
        if place is None:
            cursor.at -= 1
            break
        places.append(place)
    return places


def _move(cursor: Cursor, unit: Mention) -> Clause:
    by_sea = cursor.word in ("via", "by") and _by_sea(cursor)
    *route, to = _journey(cursor)
    by_sea = _by_sea(cursor) or by_sea or bool(route)
    return Clause(Verb.MOVE, unit, to, via_convoy=by_sea, route=tuple(route))


def _helpers(cursor: Cursor, move: Clause) -> list[Clause]:
    """For `A Bul-Rum S by F Bla and A Ser`."""
    start = cursor.at
    cursor.take("with", within=Gap.COMMA)
    said = cursor.take("s", "supported", "support", "supp", "sup", within=Gap.COMMA)
    unit = cursor.unit() if said and cursor.take("by", "from") else None
    if unit is None:
        cursor.at = start
        return []
    return [
        Clause(Verb.SUPPORT, each, move.to, move.unit) for each in (unit, *_joined_units(cursor))
    ]


def _aid(cursor: Cursor, verb: Verb, unit: Mention) -> list[Clause]:
    nameless = f"It does not say which unit gets the {verb.name.lower()}."
    cursor.take(DASH)
    while not cursor.sees_unit() and cursor.take(*_THE_ACTION):
        pass
    to = None
    if cursor.word in TOWARDS:
        to = _destination(cursor)
        if not cursor.take("from", "by"):
            raise Unfinished(nameless)
    # A nationality's initial, as in `S (R) A War`.
    if len(cursor.word) == 1 and cursor.peek(1).word in KINDS and cursor.sees_unit(1):
        cursor.at += 1
    if cursor.word in KINDS and cursor.peek(1).word.isalpha():
        nameless = f"'{cursor.written(cursor.at + 1, cursor.at + 2)}' is not a province."
    other = _needed(cursor.unit() if cursor.gap <= Gap.LINE else None, nameless)
    to = to or _aided_move(cursor)
    if verb is Verb.CONVOY and to is None:
        raise Unfinished("It does not say where the army is going.")
    found = [Clause(verb, unit, to, other)]
    # In a chain each unit supports the next.
    chained = VERBS.get(cursor.word) is Verb.SUPPORT or cursor.word == "ms"
    if to is None and chained and cursor.gap is Gap.SPACE and cursor.depth < 20:
        cursor.depth += 1
        try:
            found += _predicate(cursor, other, None)
        finally:
            cursor.depth -= 1
    return found


def _aided_move(cursor: Cursor) -> Mention | None:
    """Where the supported or convoyed unit goes, if it is said to move."""
    start = cursor.at
    cursor.skip("in", "its", "his", "her", "their", "which", "who", "as", "it")
    if cursor.take("place", "position"):
        return None
    verb = Verb.MOVE if cursor.take("against", "onto") else _verb(cursor)
    if verb is Verb.MOVE:
        to = _journey(cursor)[-1]
        _by_sea(cursor)
        return to
    # `S A Ber. Hold A Mun` starts another order.
    if verb is not Verb.HOLD or (
        cursor.tokens[start].gap and cursor.sees_unit() and not cursor.gap
    ):
        cursor.at = start
    return None


def _aid_first(cursor: Cursor, verb: Verb, other: Mention) -> list[Clause]:
    """For `Support Mar-Bur with Par`."""
    to = _aided_move(cursor)
    unit = cursor.unit() if cursor.take("with", "from", "using", "by") else None
    if unit is None or (verb is Verb.CONVOY and to is None):
        raise Unfinished(f"It does not say which unit gives the {verb.name.lower()}.")
    return [Clause(verb, each, to, other) for each in (unit, *_joined_units(cursor))]


def _joined_units(cursor: Cursor) -> list[Mention]:
    start = cursor.at
    unit = cursor.unit() if cursor.take(*JOINERS) else None
    if unit is None or cursor.gap is Gap.SPACE:
        cursor.at = start
        return []
    return [unit]


def retreats(cursor: Cursor, unit: Mention) -> list[Clause]:
    """A retreat, or a list of them in order of preference. `R` alone is a removal."""
    found: list[Clause] = []
    while len(found) < 20:
        start = cursor.at
        within = Gap.COMMA if found else Gap.DOT
        if cursor.gap > within and (found or cursor.tokens[start - 1].word not in TOWARDS):
            break
        cursor.skip(
            *words(": to into - or then else otherwise in order of preference"), within=within
        )
        if off_the_board(cursor):
            return [*found, Clause(Verb.DISBAND, unit)]
        place = None if cursor.word in KINDS else cursor.place()
        # A place with a verb of its own starts the next order.
        acts = cursor.word in VERBS or cursor.word in (DASH, "to")
        if place is None or (found and acts and cursor.gap is Gap.SPACE):
            cursor.at = start
            break
        found.append(Clause(Verb.RETREAT, unit, place))
    if not found and cursor.gap is Gap.SPACE:
        _destination(cursor)
    return found or [Clause(Verb.RETREAT, unit)]


def off_the_board(cursor: Cursor) -> bool:
    if cursor.take("off", within=Gap.COMMA):
        cursor.skip("the", "board")
        return True
    if VERBS.get(cursor.word) is Verb.DISBAND and not (
        cursor.peek(1).gap is Gap.SPACE and cursor.sees_unit(1)
    ):
        cursor.at += 1
        return True
    return False
