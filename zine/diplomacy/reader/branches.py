"""Where the branches of a condition begin and end, when no `else` or `endif` says."""

from dataclasses import replace

from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import RETREATS
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.facts import ME, Condition, Fact, Test
from zine.diplomacy.reader.sentences import Context, parse
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.weighing import Found, Query
from zine.diplomacy.reader.words import IFS, KINDS, VERBS, words

_LONGEST_ORDER = 12
_COUNTS = (Fact.BUILDS_DUE, Fact.REMOVALS_DUE, Fact.GAINS, Fact.LOSSES, Fact.CENTRES)
_INSTEAD_OR_AS_WELL = words("instead too also well plus then and")
_WHATEVER_HAPPENS = [
    phrase.split()
    for phrases in (
        "either way|regardless|in all cases|in any case|in either case|in both cases|in any event",
        "whatever happens|no matter what|unconditionally",
    )
    for phrase in phrases.split("|")
]


def ends_all_branches(cursor: Cursor, at: int) -> int:
    """How many tokens here mean `either way`."""
    joins = cursor.tokens[at].word in ("and", "but")
    if not (joins or cursor.tokens[at].gap):
        return 0
    said = [token.word for token in cursor.tokens[at + joins : at + joins + 3]]
    return next((joins + len(each) for each in _WHATEVER_HAPPENS if said[: len(each)] == each), 0)


def is_lone_place(cursor: Cursor, ahead: int) -> bool:
    start = cursor.at
    cursor.at += ahead
    cursor.take("to")
    found = cursor.place(forgiving=False) and (cursor.gap or cursor.word in IFS)
    cursor.at = start
    return bool(found)


def second_choice(cursor: Cursor, start: int, at_if: int, context: Context) -> int:
    """Where `hold` is in `A Bur-Bel, but hold if`, or 0 if the unit has no second order."""
    tokens = cursor.tokens
    for at in range(at_if - 1, max(start + 1, at_if - _LONGEST_ORDER), -1):
        token, last = tokens[at], tokens[at - 1]
        opens = "(" in token.lead and not any(
            ")" in each.lead for each in tokens[at + 1 : at_if + 1]
        )
        dashed = last.word == DASH and bool(last.lead and token.lead) and token.word in VERBS
        if not (opens or dashed or token.gap > Gap.DOT or last.word == "but"):
            continue
        verb = Verb.MOVE if token.word == "to" else VERBS.get(token.word)
        # `Move A Spa to Gas` and `support Spa with Por` have units of their own.
        names_giver = any(each.word in ("with", "using", "by") for each in tokens[at:at_if])
        acts = (verb in (Verb.SUPPORT, Verb.CONVOY) and not names_giver) or (
            verb in (Verb.HOLD, Verb.MOVE) and _has_no_unit(cursor, at, verb)
        )
        if acts or (last.word == "but" and is_lone_place(cursor, at - at_if)):
            text = cursor.text[tokens[start].start : token.start]
            return at if _ends_with_a_move(parse(text, cursor.names, replace(context))) else 0
    return 0


def _ends_with_a_move(found: list[Found]) -> bool:
    last = next((each for each in found[::-1] if isinstance(each, Clause | Query)), None)
    return isinstance(last, Clause) and last.verb is not None and last.family == "moves"


def _has_no_unit(cursor: Cursor, at: int, verb: Verb) -> bool:
    ahead = at + 1 - cursor.at
    if cursor.peek(ahead).word in KINDS:
        return False
    return not cursor.sees_unit(ahead) or (verb is Verb.MOVE and is_lone_place(cursor, ahead))


def is_retreat_for(item: Clause | Query, test: Condition) -> bool:
    """In `If Gal is dislodged retreat to Ukr, or else Sil`, Silesia is only a second choice."""
    if not (isinstance(test, Test) and test.fact is Fact.DISLODGED and isinstance(item, Clause)):
        return False
    retreats = item.verb is Verb.RETREAT or item.phase == RETREATS
    return bool(retreats and item.unit and test.unit and item.unit.provinces == test.unit.provinces)


def may_replace_a_build(
    cursor: Cursor, at_if: int, items: list[Clause | Query], test: Condition
) -> bool:
    """From the end of `Build A Par (F Bre if England is in the Channel)`, or of `but F Bre if`."""
    adjustments = [e for e in items[-2:] if isinstance(e, Clause) and e.family == "winter"]
    counts = isinstance(test, Test) and test.powers == (ME,) and test.fact in _COUNTS
    start = max(0, at_if - 6)
    said = {token.word for token in cursor.tokens[start : cursor.at + 1]}
    if len(adjustments) < 2 or counts or not said.isdisjoint(_INSTEAD_OR_AS_WELL):
        return False
    near = cursor.tokens[start:at_if]
    signs = "".join(token.lead for token in near) + cursor.tokens[at_if].lead.partition("(")[0]
    return signs.count("(") > signs.count(")") or any(token.word == "but" for token in near)
