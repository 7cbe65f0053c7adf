"""The phases that share a deadline, and one player's orders for each of them as it arrives."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Order, Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS, Phase
from zine.diplomacy.position import Position
from zine.diplomacy.postal.conditions import History, objection
from zine.diplomacy.reader.clause import Clause, Query
from zine.diplomacy.reader.cursor import Mention
from zine.diplomacy.reader.facts import Fact, Test, leaves
from zine.diplomacy.reader.meaning import Meanings, Unclear
from zine.diplomacy.reader.statements import Statement
from zine.diplomacy.retreats import can_retreat
from zine.diplomacy.variant import Variant

# A build ordered `instead`, or for just so many builds, comes before those of a plain list.
_AHEAD_OF_THE_LIST = re.compile(r"\binstead\b|\b(one|two|three|[123]) (build|removal)", re.I)


def _opens(phase: Phase, last: Phase, scheme: str) -> bool:
    if scheme == "separate":
        return True
    if scheme == "uk":
        return phase.kind == MOVES
    after_winter = phase.kind == MOVES and last.kind != RETREATS
    return phase.kind == RETREATS or (scheme == "three" and after_winter)


def deadline_from(variant: Variant, first: Phase, scheme: str) -> tuple[Phase, ...]:
    """As a season scheme groups them."""
    phases = [first]
    while not _opens(following := phases[-1].following(), phases[-1], scheme):
        # An auction stands between one year and the next.
        if variant.credits and following.year > first.year:
            break
        phases.append(following)
    return tuple(phases)


def separated(phases: tuple[Phase, ...]) -> tuple[Phase, ...]:
    """What is left of a deadline when the moves are parted from the rest."""
    return phases[:1] if phases[0].kind == MOVES else tuple(p for p in phases if p.kind != MOVES)


@dataclass(frozen=True)
class ReadingRules:
    """The house rules that bear on what an order means."""

    implied_orders: bool = False
    strict_letters: bool = False
    removals_by_start: bool = False


class PhaseOrders(NamedTuple):
    orders: list[Order]
    queries: list[Query]


class OrdersByPhase:
    """`opening` is the position that the player wrote from, and `deadline` its phases."""

    def __init__(
        self,
        variant: Variant,
        powers: Sequence[str],
        statements: Sequence[Statement],
        opening: Position,
        deadline: Sequence[Phase],
        customs: ReadingRules,
    ) -> None:
        self._variant, self._opening = variant, opening
        self.powers, self.customs = powers, customs
        self._phases = {phase.kind: phase for phase in deadline}
        self._at_opening = Meanings(variant, opening, powers)
        self.by_phase: dict[str, list[tuple[Clause, Statement]]] = {k: [] for k in self._phases}
        # What is wrong whatever the other players do.
        self.queries: list[Query] = []
        clauses = [each.item for each in statements if isinstance(each.item, Clause)]
        outspoken = any(each.verb for each in clauses)
        contested = _contested(statements)
        for statement in statements:
            try:
                clause = statement.item
                if isinstance(clause, Query):
                    if clause.about is None or self._has_unit(clause.about):
                        self.queries.append(clause._replace(about=None))
                    continue
                # A name on its own among real orders is more likely an address than an order.
                if clause.verb is None and clause.unit and not clause.unit.kind and outspoken:
                    if statement.when:
                        raise Unclear(f"'{clause.text}' alone does not say which unit does what.")
                    if self._has_unit(clause.unit):
                        raise Unclear("It does not say what the unit is to do.")
                    continue
                if clause.loose and _subject(clause, statement) in contested:
                    raise Unclear("The unit has another order, so this may be a remark.")
                kind = self._phase_of(clause, statement)
                when = statement.when
                if when and (why := objection(variant, when, self._phases[kind], deadline)):
                    raise Unclear(why)
                self.by_phase[kind].append((clause, statement))
            except Unclear as why:
                self.queries.append(Query(statement.text, str(why)))
        self.queries = list(dict.fromkeys(self.queries))
        # The units that are ordered by a name with one meaning, whatever happens.
        self._named = {
            clause.unit.provinces[0]
            for clause, statement in self.by_phase.get(MOVES, ())
            if clause.unit and len(clause.unit.provinces) == 1 and not statement.when
        }

    def _has_unit(self, mention: Mention) -> bool:
        """Or could build one there."""
        units = self._opening.all_units()
        own = {province_of(unit.place) for unit in units if unit.power in self.powers}
        if ADJUSTMENTS in self._phases:
            own |= {at for power in self.powers for at in self._variant.powers[power].home}
        return not own.isdisjoint(mention.provinces)

    def is_blind(self, kind: str) -> bool:
        """Whether a phase's orders were written before the moves that lead to it."""
        return kind != MOVES and self._opening.phase.kind == MOVES

    def _phase_of(self, clause: Clause, statement: Statement) -> str:
        verb, phases = clause.verb, self._phases
        actor = clause.unit and self._at_opening.actor(clause.unit)
        dislodged = actor and self._opening.phase.kind == RETREATS
        if verb is Verb.RETREAT:
            kind = RETREATS if clause.to or ADJUSTMENTS not in phases else ADJUSTMENTS
        elif verb is Verb.DISBAND:
            tests = leaves(statement.when) if statement.when and not clause.phase else ()
            if_dislodged = any(isinstance(t, Test) and t.fact is Fact.DISLODGED for t in tests)
            retreats = clause.phase == RETREATS or if_dislodged or ADJUSTMENTS not in phases
            kind = RETREATS if retreats or dislodged else ADJUSTMENTS
        elif verb is Verb.MOVE:
            kind = RETREATS if dislodged or [*phases] == [RETREATS] else MOVES
        elif verb is None:
            can_adjust = ADJUSTMENTS in phases and not self.is_blind(ADJUSTMENTS)
            # Beside moves, a bare unit that is on the board may as well be a hold as a removal.
            stands = clause.unit and any(at in self._opening.units for at in clause.unit.provinces)
            if not can_adjust or (MOVES in phases and stands):
                raise Unclear("It does not say what the unit is to do.")
            kind = ADJUSTMENTS
        else:
            kind = ADJUSTMENTS if verb in (Verb.BUILD, Verb.WAIVE) else MOVES
        if kind not in phases:
            what = {MOVES: "moves", RETREATS: "retreats", ADJUSTMENTS: "adjustments"}[kind]
            raise Unclear(f"It is an order for {what}, which this deadline does not have.")
        return kind

    def orders_for(self, past: History) -> PhaseOrders:
        position = past.position
        kind = position.phase.kind
        meanings = Meanings(self._variant, position, self.powers)
        queries = []
        chosen = [
            (clause, each)
            for clause, each in self.by_phase.get(kind, ())
            if each.when is None or past.holds(each.when, self.powers)
        ]
        settled: list[tuple[Order, Statement]] = []
        for clause, statement in chosen:
            if clause.unit is None and clause.verb is Verb.HOLD:
                continue
            if self.is_blind(kind) and clause.unit and clause.verb is not Verb.BUILD:
                unit = self._followed(clause.unit, position) if kind == ADJUSTMENTS else clause.unit
                if not meanings.actor(unit):
                    continue
                clause = clause._replace(unit=unit)
            try:
                settled.append((self.meaning(meanings, clause), statement))
            except Unclear as why:
                queries.append(Query(clause.text, str(why)))
        orders = _without_overridden(settled)
        if kind == MOVES:
            rest_hold = any(clause.unit is None for clause, _ in chosen)
            self._complete_moves(orders, position, rest_hold)
        elif kind == RETREATS:
            orders = _first_choices(orders, position)
        return PhaseOrders(orders, queries)

    def meaning(self, meanings: Meanings, clause: Clause) -> Order:
        try:
            order = meanings.only(clause)
        except Unclear:
            if not (rest := self._not_yet_named(clause)) or not meanings.actor(rest):
                raise
            order = meanings.only(clause._replace(unit=rest))
        letters = ((clause.unit, order.kind), (clause.other, order.other_kind))
        is_wrong = any(said and said.kind not in ("", kind) for said, kind in letters)
        if is_wrong and self.customs.strict_letters:
            raise Unclear(
                "It has the wrong letter for a unit, which the house rules do not forgive."
            )
        return order

    def _not_yet_named(self, clause: Clause) -> Mention | None:
        """In `F Nth H, F Nor-Nwg` the second is the fleet that has no other order."""
        if clause.unit is None or clause.family != "moves":
            return None
        rest = tuple(at for at in clause.unit.provinces if at not in self._named)
        return clause.unit._replace(provinces=rest) if rest else None

    def _followed(self, unit: Mention, position: Position) -> Mention:
        """A removal written before the moves may name its unit by where that began."""
        began = self._at_opening.actor(unit)
        places = (at for at, u in position.units.items() if began and u.identity == began.identity)
        now = next(places, None)
        there = Meanings(self._variant, position, self.powers).actor(unit)
        other_kind = there and unit.kind not in ("", there.kind)
        if now and (self.customs.removals_by_start or not there or other_kind):
            return unit._replace(provinces=(now,), coast="")
        return unit

    def _complete_moves(self, orders: list[Order], position: Position, rest_hold: bool) -> None:
        hold_supports(orders)
        ordered = {order.place for order in orders}
        own = {unit.place: unit for unit in position.units.values() if unit.power in self.powers}
        for order in orders[:] if self.customs.implied_orders else ():
            if order.other in own and order.other not in ordered and order.to:
                ordered.add(order.other)
                orders.append(Order(Verb.MOVE, order.other_kind, order.other, order.to))
        if rest_hold:
            orders += [Order(Verb.HOLD, own[at].kind, at) for at in own if at not in ordered]


def _subject(clause: Clause, statement: Statement) -> Hashable:
    return clause.unit and clause.unit.provinces, statement.when


def _contested(statements: Sequence[Statement]) -> set[Hashable]:
    """The units that are told two different things."""
    told: dict[Hashable, set[Hashable]] = {}
    for each in statements:
        if isinstance(clause := each.item, Clause) and clause.verb and clause.family == "moves":
            places = (m.provinces if m else () for m in (clause.to, clause.other))
            told.setdefault(_subject(clause, each), set()).add((clause.verb, *places))
    return {subject for subject, orders in told.items() if len(orders) > 1}


def hold_supports(orders: list[Order]) -> None:
    """`S Ven-Ven` is how some players support a hold, unless Ven really is ordered so."""
    moves = {(order.place, order.to) for order in orders if order.verb is Verb.MOVE}
    for index, order in enumerate(orders):
        in_place = order.verb is Verb.SUPPORT and province_of(order.to) == province_of(order.other)
        if in_place and (order.other, order.to) not in moves:
            orders[index] = order._replace(to="")


def _without_overridden(settled: list[tuple[Order, Statement]]) -> list[Order]:
    """The first true branch that orders a unit silences every other order for it."""
    branch: dict[str, Statement] = {}
    for order, statement in settled:
        if statement.when and order.place:
            branch.setdefault(province_of(order.place), statement)
    kept = [
        (order, statement)
        for order, statement in settled
        if branch.get(province_of(order.place), statement).when == statement.when
    ]
    kept.sort(key=lambda each: not (each[1].when and _AHEAD_OF_THE_LIST.search(each[1].text)))
    return [order for order, _ in kept]


def _first_choices(orders: list[Order], position: Position) -> list[Order]:
    """Of each unit's list, the first retreat that is open. The others stay secret."""
    lists: dict[str, list[Order]] = {}
    for order in orders:
        lists.setdefault(province_of(order.place), []).append(order)
    chosen = []
    for province, choices in lists.items():
        dislodged = position.dislodged.get(province)
        legal = [
            each for each in choices if dislodged and can_retreat(position, dislodged.unit, each)
        ]
        chosen.append((legal or choices)[0])
    return chosen
