"""The grammar of a condition: tests joined by `and`, `or`, `not` and brackets."""

from typing import NamedTuple

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.facts import Condition, Unreadable, joined, opposite
from zine.diplomacy.reader.predicates import Predicates
from zine.diplomacy.reader.tokens import Gap
from zine.diplomacy.reader.words import IFS, KINDS, VERBS, words

_MOST_TESTS = 12
_AFTER = words("then : - i ill please it else otherwise endif in also")
_ASIDES = [
    phrase.split()
    for phrases in (
        "as well|too|this turn|this season|this year|successful or not|at all|after the moves",
        "after the fall|in the fall|after the autumn|in the autumn|in the winter",
    )
    for phrase in phrases.split("|")
]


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
            pending.append(
                _Item(
                    cursor.word.replace("&", "and").replace("but", "and").replace("nor", "or"),
                    _depth(cursor, start),
                )
            )
            if not cursor.take("and", "or", "&", "but", "nor", within=Gap.COMMA):
                break
        while cursor.word == "not" and cursor.peek(1).gap is Gap.SPACE and len(pending) < 4:
            pending.append(_Item("not", _depth(cursor, start)))
            cursor.at += 1
        test = predicates.test(needs_subject=after_comma)
        # In `X if A or Y if B`, what follows the `or` is an order.
        if test is None or (items and cursor.word in IFS and cursor.gap is Gap.SPACE):
            break
        items += [*pending, _Item(test, 0)]
        _skip_asides(cursor)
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


def _skip_asides(cursor: Cursor) -> None:
    said = [token.word for token in cursor.tokens[cursor.at : cursor.at + 3]]
    aside = next((each for each in _ASIDES if said[: len(each)] == each), ())
    cursor.at += len(aside) if cursor.gap <= Gap.COMMA else 0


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
    start, unit = cursor.at, None
    cursor.skip("it", "is", "its")
    if cursor.take("dislodged"):
        cursor.take("then", within=Gap.LINE)
        leads = VERBS.get(cursor.word) is Verb.RETREAT
        cursor.at += leads
        # After the verb, a bare name is where the last unit goes.
        lettered = bool(cursor.peek().kind or cursor.word in KINDS)
        named = cursor.unit(forgiving=False)
        if lettered if leads else VERBS.get(cursor.word) in (Verb.RETREAT, Verb.DISBAND):
            unit = named
    cursor.at = start
    return unit
