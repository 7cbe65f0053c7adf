"""One power's orders, read back. Each phase is pictured from that power's own orders alone."""

from dataclasses import replace

from zine.diplomacy.adjustments import adjustment
from zine.diplomacy.board import province_of
from zine.diplomacy.judge import occupied_centres
from zine.diplomacy.legality import can_build, possible
from zine.diplomacy.orders import Mark, Order, Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS, Phase
from zine.diplomacy.position import Dislodged, Position, Unit
from zine.diplomacy.postal.dispatch import Dispatch, hold_supports
from zine.diplomacy.reader.facts import Condition
from zine.diplomacy.reader.meaning import Meanings, Unclear
from zine.diplomacy.retreats import can_retreat
from zine.diplomacy.variant import Variant
from zine.rulesets.protocol import Receipt
from zine.rulesets.standard.notation import MEANINGS, Notation
from zine.rulesets.standard.wording import condition_words
from zine.source.english import plural


class ReadBack:
    def __init__(
        self, variant: Variant, notation: Notation, power: str, dispatch: Dispatch
    ) -> None:
        self._variant = variant
        self._notation = notation
        self._power = power
        self._dispatch = dispatch
        self._understood: list[str] = []
        self._queried = [(query.text, query.why) for query in dispatch.queries]
        self._failing: list[tuple[str, str]] = []
        self._unordered: list[str] = []
        # The units that earlier phases may bring, and of those, the first choices.
        self._arrivals: dict[str, Unit] = {}
        self._expected: set[str] = set()
        self._leaving: set[str] = set()

    def receipt(self, state: Position, phases: tuple[Phase, ...]) -> Receipt:
        for phase in phases:
            self._phase(self._pictured(state, phase), phase == state.phase, titled=len(phases) > 1)
        return Receipt(
            tuple(self._understood),
            tuple(dict.fromkeys(self._queried)),
            tuple(dict.fromkeys(self._failing)),
            tuple(self._unordered),
        )

    def _pictured(self, state: Position, phase: Phase) -> Position:
        """A position in which any order that might come to apply is possible."""
        if phase == state.phase:
            return state
        board = self._variant.board
        if phase.kind == RETREATS:
            anywhere = {
                at: Dislodged(unit, tuple(board.borders[unit.kind][unit.place]))
                for at, unit in state.units.items()
            }
            return replace(state, phase=phase, dislodged=anywhere)
        centres = (
            occupied_centres(self._variant, state) if phase.kind == ADJUSTMENTS else state.centres
        )
        return Position(phase, {**state.units, **self._arrivals}, centres)

    def _phase(self, position: Position, certain: bool, titled: bool) -> None:
        kind = position.phase.kind
        meanings = Meanings(self._variant, position, self._power)
        blind = self._dispatch.is_blind(kind)
        orders: list[Order] = []
        whens: list[Condition | None] = []
        rest_hold = False
        for clause, statement in self._dispatch.by_phase[kind]:
            if clause.unit is None and clause.verb is Verb.HOLD:
                rest_hold = True
                continue
            if blind and kind == ADJUSTMENTS and clause.verb is not Verb.BUILD and clause.unit:
                # Where it will stand is not known yet, so the name is taken as it is.
                named = Unit(self._power, clause.unit.kind or "A", clause.unit.provinces[0], "")
                lone = len(clause.unit.provinces) == 1 and not meanings.actor(clause.unit)
                units = {named.place: named} if lone else position.units
                meanings = Meanings(self._variant, replace(position, units=units), self._power)
            try:
                orders.append(self._dispatch.meaning(meanings, clause))
                whens.append(statement.when)
            except Unclear as why:
                self._queried.append((clause.text, str(why)))
            meanings = Meanings(self._variant, position, self._power) if blind else meanings
        hold_supports(orders)

        if titled and (orders or rest_hold):
            self._understood.append(f"{self._notation.phase(position.phase)}:")
        seen: set[tuple[str, Condition | None]] = set()
        first_line, last_when = len(self._understood), None
        for order, when in zip(orders, whens, strict=True):
            text = self._notation.order(order, self._power, position)
            again = (order.place, when) in seen
            if mark := self._fault(position, order, certain, blind):
                self._failing.append((text, MEANINGS[mark]))
            elif again and kind == MOVES:
                self._failing.append((text, MEANINGS[Mark.SURPLUS]))
            else:
                seen.add((order.place, when))
                self._note_arrival(order, first_choice=not (again or when))
            if again and kind == RETREATS:
                text = f"or else {text}"
            elif kind == ADJUSTMENTS and when == last_when and len(self._understood) > first_line:
                text = f"then {text}"
            elif when:
                condition = condition_words(self._variant, self._notation, when, self._power)
                text = f"{condition}: {text}"
            self._understood.append(f"{'  ' * titled}{text}")
            last_when = when
        if rest_hold:
            self._understood.append(f"{'  ' * titled}All other units hold")
        elif not blind:
            self._note_unordered(position, orders)

    def _fault(self, position: Position, order: Order, certain: bool, blind: bool) -> Mark:
        variant, province = self._variant, province_of(order.place)
        if order.verb is Verb.WAIVE or (blind and order.verb is Verb.DISBAND):
            return Mark.NONE
        if order.verb is Verb.BUILD:
            anyhow = Position(position.phase, {}, {province: self._power})
            legal = can_build(
                variant, position if certain else anyhow, self._power, order.kind, order.place
            )
            return Mark.NONE if legal else Mark.IMPOSSIBLE
        retreating = position.phase.kind == RETREATS
        dislodged = position.dislodged.get(province)
        unit = (dislodged and dislodged.unit) if retreating else position.units.get(province)
        if not unit or unit.power != self._power:
            return Mark.NO_SUCH_UNIT
        if retreating:
            legal = can_retreat(position, unit, order)
        else:
            # Another power's retreat or build may yet supply the unit that it is for.
            unknown = not certain and (order.other or order.via_convoy)
            legal = (
                order.verb is Verb.DISBAND
                or bool(unknown)
                or possible(variant.board, position, unit, order)
            )
        return Mark.NONE if legal else Mark.IMPOSSIBLE

    def _note_arrival(self, order: Order, first_choice: bool) -> None:
        place = {Verb.BUILD: order.place, Verb.RETREAT: order.to}.get(order.verb)
        if place:
            self._arrivals.setdefault(
                province_of(place), Unit(self._power, order.kind, place, place)
            )
            self._expected |= {province_of(place)} if first_choice else set()
        elif order.verb is Verb.DISBAND:
            self._leaving.add(province_of(order.place))

    def _note_unordered(self, position: Position, orders: list[Order]) -> None:
        kind = position.phase.kind
        if kind == ADJUSTMENTS:
            due = adjustment(self._variant, position, self._power)
            left = abs(due) - len(orders)
            if left > 0 and not (due > 0 and any(order.verb is Verb.WAIVE for order in orders)):
                self._unordered.append(plural(left, "build" if due > 0 else "removal"))
            return
        units = (
            position.units
            if kind == MOVES
            else {at: d.unit for at, d in position.dislodged.items()}
        )
        ordered = {province_of(order.place) for order in orders}
        if self._dispatch.customs.implied_orders:
            ordered |= {province_of(order.other) for order in orders if order.to}
        doubtful = (
            (self._arrivals.keys() - self._expected) | self._leaving if kind == MOVES else set()
        )
        self._unordered += [
            self._notation.unit(unit.kind, unit.place)
            for at, unit in units.items()
            if unit.power == self._power and at not in ordered | doubtful
        ]
