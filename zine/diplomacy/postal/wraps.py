"""Tells one order that a mail program wrapped from two, of which the first was left unfinished.

`A Mar S` above `A Par-Bur` is one order if Paris is another power's, or has its own order too.
`A Sev S Rum. A Tun-Nap` is two if Tunis is the writer's, and not Rumanian.
"""

from collections.abc import Collection, Sequence

from zine.diplomacy.orders import Verb
from zine.diplomacy.position import Position
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.statements import Statement, read_letter
from zine.diplomacy.reader.weighing import Query


def _parted(
    names: Names, statement: Statement, opening: Position, powers: Collection[str]
) -> list[Statement]:
    """A support and the next order, where a province was taken for that order's nationality."""
    clause = statement.item
    if not (isinstance(clause, Clause) and clause.or_place and clause.other) or clause.idle:
        return [statement]
    place, order = clause.or_place
    owners = {opening.units[at].power for at in clause.other.provinces if at in opening.units}
    is_held = any(at in opening.units for at in place.provinces)
    if owners.isdisjoint(powers) or place.provinces == clause.other.provinces:
        return [statement]
    if not (is_held and owners.isdisjoint(clause.other.powers)):
        # Both readings fit, or neither, as when a line is wrapped.
        return [statement._replace(item=clause._replace(apart=order))]
    aid = clause.text.rpartition(order)[0].rstrip(" .")
    support = Clause(Verb.SUPPORT, clause.unit, other=place, text=aid)
    return [
        statement._replace(item=item, text=statement.text if statement.when else item.text)
        for item in (support, *(each.item for each in read_letter(order, names).statements))
    ]


def unwrapped(
    names: Names,
    statements: Sequence[Statement],
    on_file: Sequence[Statement],
    opening: Position,
    powers: Collection[str],
    ruled: Collection[str],
) -> list[Statement]:
    statements = [
        part
        for each in statements
        for part in ([each] if each.item.text in ruled else _parted(names, each, opening, powers))
    ]
    # Where each unit with an order of its own is to be after it.
    goals: dict[str, set[str]] = {}
    for each in (*statements, *on_file):
        clause = each.item
        if isinstance(clause, Clause) and clause.unit and clause.verb and clause.family == "moves":
            goal = clause.to if clause.verb is Verb.MOVE and clause.to else clause.unit
            for at in () if clause.idle else clause.unit.provinces:
                goals.setdefault(at, set()).update(goal.provinces)
    found: list[Statement] = []
    freed = set()
    for each in statements:
        clause = each.item
        if (
            not (isinstance(clause, Clause) and clause.apart and clause.other)
            or clause.text in ruled
        ):
            found.append(each)
            continue
        places = clause.other.provinces
        owners = {opening.units[at].power for at in places if at in opening.units}
        sent = {goal for at in places for goal in goals.get(at, ())}
        if (owners and owners.isdisjoint(powers)) or sent & {
            *(clause.to or clause.other).provinces
        }:
            found.append(each)
            continue
        order = clause.apart
        aid = clause.text.rpartition(order)[0].rstrip(" ,.;") or clause.text
        why = f"It does not say which unit it is for, unless it runs on into '{order}'."
        found.append(each._replace(item=Query(aid, why), text=each.text if each.when else aid))
        if not sent and (order, each.when) not in freed:
            freed.add((order, each.when))
            found += [
                each._replace(item=one.item, text=each.text if each.when else one.text)
                for one in read_letter(order, names).statements
            ]
    return found
