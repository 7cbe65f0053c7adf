"""The grammar of a condition: tests joined by `and`, `or`, `not` and brackets."""

import re
from typing import NamedTuple

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.facts import Condition, Unreadable, joined, opposite
from zine.diplomacy.reader.predicates import Predicates
from zine.diplomacy.reader.tokens import Gap
from zine.diplomacy.reader.words import IFS, VERBS, phrases, words

# Lists of retreats and builds already mean this, and it adds nothing to a move.
_GOES_WITHOUT_SAYING = re.compile(
    r"\bif (?:at all |still |it(?:'s| is) |that(?:'s| is) )?(?:possible|necessary|needed|need be|"
    r"any|required|available|open|vacant|free|legal|I can|I must|I have to|I get (?:it|one|them))\b"
    r"(?=[ \t]*(?:[,.;:)\n]|$|else|otherwise|or\b))"
    r"(?P<alternative>[,.;)]? {1,3}(?:or else|else|otherwise|if not|failing that|or)\b,?)?",
    re.I,
)

_OPENS = r"(?:^|(?<=[.;] ))"
_FAILING_THAT = (
    r",? or,? if (?:(?:that|it)(?:'s| is) )?"
    r"(?:(?:not |im)possible|not (?:open|free)|taken|blocked|closed|occupied),?"
)
# `If I only have one` counts whichever of builds and removals was last spoken of.
_SO_MANY = (
    r"(\b(build|remov)(?:s|e|als?)?\b(?:(?!build|remov)[^\n]){0,120}?[.;\n]\s{0,3})"
    r"if (?:(?:I|only|just|get|have|there is|there's|the) ){0,4}(one|two)(?=[,:])"
)
_OTHER_WAYS_TO_SAY = {
    # These are lists already: of retreats, and of builds for one site.
    rf"(\b(?:retreats?|R) [^\n.;,]{{1,60}}?){_FAILING_THAT}": r"\1 or",
    rf"(\bbuild \w+[ (](\w+)\)?){_FAILING_THAT}(?= (?:build )?\w+[ (]\2\b)": r"\1,",
    r"\b(?:only if|in the event (?:of|that)|[as][so] long as|on condition(?: that)?)\b": "if",
    r"\bwhen(?:ever)?(?=(?: [\w()]+){0,6} dislodged\b)": "if",
    _OPENS + r"should(?= (?:\w+ ){1,2}(?:be|lose|take|get|gain|build|retreat|fail)\b)": "if",
    _OPENS + r"(?:with |for |if )?(one|two|three|[123]) (build|removal)s? ?:": r"if I have \1 \2s:",
    r"\bif I can (?:only|just) build (one|two)(?=[,:])": r"if I have \1 builds",
    # A request, though it ends as a question.
    r"\b(?:could|can|would|will) you (?=[^\n.?!]{0,200}\bplease\b)"
    r"((?:please )?(?:move|send|order|have|put|bring) [^\n.?!]{1,200})\?": r"\1.",
    r"\b(?:in (?:any|all) other (?:case|event)s?|any(?:where|thing) else(?=[,:]))": "otherwise",
}
_MOST_TESTS = 12
_AFTER = words("then : - i ill please it else otherwise endif in also")
_ASIDES = phrases(
    "as well, too, this turn, this season, this year, successful or not, at all, after the moves,"
    " after the fall, in the fall, after the autumn, in the autumn, in the winter"
)
_OPERATORS = {"and": "and", "&": "and", "but": "and", "or": "or", "nor": "or"}


def _counted(found: re.Match[str]) -> str:
    things = "builds" if found[2].lower() == "build" else "removals"
    return f"{found[1]}if I have {found[3]} {things}"


def rephrased(text: str) -> str:
    """Puts the many ways of stating a condition into the few that the grammar knows."""
    text = re.sub(_SO_MANY, _counted, text, flags=re.I)
    for pattern, plain in _OTHER_WAYS_TO_SAY.items():
        text = re.sub(pattern, plain, text, flags=re.I | re.M)
    return _GOES_WITHOUT_SAYING.sub(lambda found: ", " if found["alternative"] else "", text)


class _Item(NamedTuple):
    """An operator or a test, and how many brackets are open there."""

    value: str | Condition
    depth: int


def condition(cursor: Cursor, unit: Mention | None, previous: Condition | None) -> Condition:
    """From just after an `if`. `unit` was the last ordered, and `previous` the last condition."""
    if cursor.take("neither"):
        cursor.skip("neither")
        return opposite(condition(cursor, unit, previous))
    start = cursor.at
    predicates = Predicates(cursor, unit, previous)
    items: list[_Item] = []
    end, bare = start, []
    while len(items) < 3 * _MOST_TESTS:
        pending: list[_Item] = []
        after_comma = bool(items) and cursor.gap is Gap.COMMA
        if items:
            pending.append(_Item(_OPERATORS.get(cursor.word, ""), _depth(cursor, start)))
            if not cursor.take(*_OPERATORS, within=Gap.COMMA):
                break
        while cursor.word == "not" and cursor.peek(1).gap is Gap.SPACE and len(pending) < 4:
            pending.append(_Item("not", _depth(cursor, start)))
            cursor.at += 1
        test = predicates.test(needs_subject=after_comma)
        # In `X if A or Y if B`, what follows the `or` is an order.
        if test is None or (items and cursor.word in IFS and cursor.gap is Gap.SPACE):
            break
        items += [*pending, _Item(test, 0)]
        if cursor.gap <= Gap.COMMA:
            cursor.at += cursor.length_of(_ASIDES, cursor.at)
        end = cursor.at
        bare.append(predicates.was_bare)
    cursor.at = end
    ends = cursor.gap > Gap.SPACE or cursor.word in _AFTER or ")" in cursor.peek().lead
    # In `if Bel or Hol is mine`, `Bel` is not a test of its own.
    is_whole = len(set(bare)) == 1 and (ends or cursor.word in (*VERBS, "or") or cursor.sees_unit())
    # One that is left unfinished must not take the next paragraph's order for a test.
    if is_whole and all(token.gap < Gap.PARAGRAPH for token in cursor.tokens[start:end]):
        return _tree(items)
    cursor.at = start
    while (
        cursor.word and cursor.word not in ("then", ":") and (cursor.at == start or not cursor.gap)
    ):
        cursor.at += 1
    return Unreadable(cursor.written(start, cursor.at))


def _depth(cursor: Cursor, start: int) -> int:
    leads = "".join(token.lead for token in cursor.tokens[start : cursor.at + 1])
    return leads.count("(") - leads.count(")")


def _tree(items: list[_Item]) -> Condition:
    operators = [item for item in items if isinstance(item.value, str)]
    first = items[0].value
    if not operators and not isinstance(first, str):
        return first
    outermost = min(item.depth for item in operators)
    for word in ("or", "and"):
        if (splitter := _Item(word, outermost)) in items:
            at = items.index(splitter)
            return joined(word, _tree(items[:at]), _tree(items[at + 1 :]))
    if first == "not":
        return opposite(_tree(items[1:]))
    # Only unbalanced brackets come here. Read it as if it had none.
    return _tree([_Item(item.value, 0) for item in items])


def retreater(cursor: Cursor) -> Mention | None:
    """In `If dislodged, F Nwy retreats to Swe`, the condition is about the unit that follows it."""
    after = cursor.ahead()
    after.skip("it", "is", "its")
    if not after.take("dislodged"):
        return None
    after.take("then", within=Gap.LINE)
    if VERBS.get(after.word) is Verb.RETREAT:
        after.at += 1
        # After the verb, a bare name is where the last unit goes.
        return after.unit(forgiving=False) if after.kind else None
    unit = after.unit(forgiving=False)
    return unit if VERBS.get(after.word) in (Verb.RETREAT, Verb.DISBAND) else None
