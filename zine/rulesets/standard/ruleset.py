"""Diplomacy as a `Ruleset`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from zine.blocks.diagram import Diagram
from zine.blocks.games import SeatLabel
from zine.blocks.text import Block, Table
from zine.diplomacy import board_amendments, switching
from zine.diplomacy.judge import powers_due, skip_empty_phases
from zine.diplomacy.notation import Notation
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, Phase
from zine.diplomacy.position import Position, Switch
from zine.diplomacy.postal.conditions import History, objection
from zine.diplomacy.postal.deadline import deadline_from
from zine.diplomacy.reader.conditions import condition as read_condition
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.names import Names
from zine.diplomacy.setup import centres_by_power, units_by_power
from zine.diplomacy.supply import adjustment, is_supplied, occupied_centres
from zine.diplomacy.variant import RANDOM
from zine.diplomacy.victory import victors
from zine.gamekit.kinds import GameKind, Terms
from zine.gamekit.protocol import Adjudication, Dossier, Glance, Json, Receipt, Submission, Turn
from zine.rulesets.standard import editing, rulebook, stored
from zine.rulesets.standard.chart import history
from zine.rulesets.standard.deadline import Outcomes, phases_due, play_deadline, turn_of
from zine.rulesets.standard.explain import explain
from zine.rulesets.standard.mapping import diagram, intentions
from zine.rulesets.standard.receipt import ReceiptWriter
from zine.rulesets.standard.remarks import result_words
from zine.rulesets.standard.report import report
from zine.rulesets.standard.seat_orders import SeatOrders
from zine.source.document import Section
from zine.source.mistakes import Mistake
from zine.source.remedies import Act, Remedy


class Standard:
    def __init__(self, terms: Terms) -> None:
        self._terms, self._variant = terms, terms.board_variant
        self._notation = Notation(self._variant, terms.is_british)
        self.seats = tuple(self._variant.seats)

    def start(self, given: Section | None) -> Position:
        if given is None:
            return self._variant.opening
        return editing.next_due(self._variant, stored.load_position(self._variant, given))

    def slips_in(self, given: Section) -> Iterable[Mistake]:
        return editing.slips_in(self._variant, stored.load_position(self._variant, given), given)

    def position(self, state: Position) -> Json:
        return stored.store_position(state)

    def show(self, state: Position) -> Json:
        shown: Json = {
            "phase": str(state.phase),
            "units": units_by_power(state.units.values()),
            "dislodged": units_by_power(each.unit for each in state.dislodged.values()),
            "centres": centres_by_power(state.centres),
        }
        if state.changes:
            shown["board"] = list(map(board_amendments.stored, state.changes))
        return shown

    def edited(self, state: Position, add: Sequence[str], remove: Sequence[str]) -> Position:
        return editing.edited(self._variant, state, add, remove)

    def differences(self, old: Position, new: Position) -> list[str]:
        return editing.differences(self._notation, old, new)

    def turn(self, state: Position, separated: bool = False) -> Turn | None:
        if victors(self._variant, state):
            return None
        return turn_of(self._notation, phases_due(self._terms, state.phase, separated))

    def turn_id(self, text: str) -> str:
        return str(Phase.parse(text, self._variant.calendar))

    def result(self, state: Position) -> str:
        return result_words(self._notation, state)

    def _seats_of(self, powers: Collection[str]) -> list[str]:
        return [seat for seat, own in self._variant.seats.items() if any(p in powers for p in own)]

    def survivors(self, state: Position) -> list[str]:
        variant = self._variant
        alive = {power for power in variant.powers if is_supplied(variant, state, power)}
        # Once a Fall is counted, units alone keep no power alive.
        if state.phase.kind != ADJUSTMENTS:
            alive |= {*powers_due(variant, state), *state.unit_counts()}
        return self._seats_of(alive)

    def due(self, state: Position) -> list[str]:
        variant, due = self._variant, set(powers_due(self._variant, state))
        kinds = [phase.kind for phase in phases_due(self._terms, state.phase)]
        if MOVES in kinds:
            due |= state.unit_counts().keys()
        elif ADJUSTMENTS in kinds:
            centres = occupied_centres(variant, state) if state.dislodged else state.centres
            counted = replace(state, centres=centres)
            due |= {power for power in variant.powers if adjustment(variant, counted, power)}
        return self._seats_of(due)

    def seat_for(self, state: Position, name: str) -> str:
        seats = {power.lower(): seat for power, seat in self._variant.played_by.items()}
        return seats.get(name.strip().lower(), "")

    def _orders(self, state: Position, dossier: Dossier[Outcomes], seat: str) -> SeatOrders:
        submission = dossier.orders[seat]
        opening = dossier.earlier[-1][0].before if submission.carried else state
        return SeatOrders(self._terms, opening, seat, submission)

    def glance(self, state: Position, seat: str, text: str, rulings: Mapping[str, str]) -> Glance:
        return SeatOrders(self._terms, state, seat, Submission((text,), rulings)).glance()

    def read(self, state: Position, dossier: Dossier[Outcomes], seat: str) -> Receipt:
        orders = self._orders(state, dossier, seat)
        dispatch, wanted = orders.dispatch, phases_due(self._terms, state.phase, dossier.separated)
        planned = deadline_from(self._variant, state.phase, self._terms.scheme)
        phases = tuple(p for p in planned if p in wanted or dispatch.by_phase[p.kind])
        return orders.completed(ReceiptWriter(self._notation, dispatch).receipt(state, phases))

    def _switch(
        self, state: Position, moves: Phase, gm_names: str, by_seat: Mapping[str, SeatOrders]
    ) -> Switch:
        assert self._variant.switching
        seat = switching.choosing_seat(self._variant, state)
        if seat in by_seat and by_seat[seat].switch:
            return Switch(by_seat[seat].switch, seat)
        if gm_names and self._variant.switching.chooser != RANDOM:
            return Switch(switching.named(self._variant, gm_names), "GM")
        return switching.drawn(self._variant, moves, self._terms.seed)

    def adjudicate(self, state: Position, dossier: Dossier[Outcomes]) -> Adjudication[Outcomes]:
        variant, phases = self._variant, phases_due(self._terms, state.phase, dossier.separated)
        by_seat = {seat: self._orders(state, dossier, seat) for seat in dossier.orders}
        dispatches = {seat: each.dispatch for seat, each in by_seat.items()}
        switch, doubts = None, []
        for moves in (p for p in phases if p.kind == MOVES and variant.switching):
            switch = self._switch(state, moves, dossier.switch, by_seat)
            if variant.switching and variant.switching.chooser != RANDOM and not switch.by:
                message = "No space is chosen to switch, so one is drawn."
                doubts.append(Mistake(message, remedies=[Remedy(Act.NAME_SWITCH, to="choose it")]))
        adjudication = play_deadline(variant, state, phases, dossier, dispatches, switch)
        after = self.after(adjudication.played)
        is_cut = after.phase in deadline_from(variant, state.phase, self._terms.scheme)
        is_over = victors(variant, adjudication.played[-1].after)
        return replace(adjudication, separated=is_cut and not is_over, doubts=tuple(doubts))

    def after(self, played: Outcomes) -> Position:
        return skip_empty_phases(self._variant, played[-1].after)

    def holds(self, played: Outcomes, seat: str, condition: str) -> bool:
        cursor = Cursor(f"if {condition}", Names.of(self._variant))
        cursor.at = 1
        test = read_condition(cursor, None, None)
        if cursor.word:
            raise ValueError(f"Its condition, '{condition}', cannot be made out.")
        if why := objection(self._variant, test, None, ()):
            raise ValueError(why)
        past = History(self._variant, played, played[-1].after)
        return past.holds(test, self._variant.seats[seat])

    def explain(self, played: Outcomes, subject: str) -> list[str]:
        return explain(self._notation, played, subject)

    def store(self, played: Outcomes) -> Json:
        return stored.store_outcomes(played)

    def restore(self, before: Position, record: Section) -> Outcomes:
        return stored.load_outcomes(self._variant, before, record)

    def report(
        self, state: Position, played: Outcomes | None, labels: Mapping[str, SeatLabel]
    ) -> list[Block]:
        return report(self._notation, state, played or (), labels, self._terms.house["map"])

    def diagram(self, state: Position, played: Outcomes | None) -> Diagram:
        return diagram(self._variant, state, played or ())

    def intentions(self, played: Outcomes, seat: str) -> Diagram:
        return intentions(self._variant, played, self._variant.seats[seat])

    def history(self, turns: Sequence[Outcomes], earlier: Mapping[int, Mapping[str, int]]) -> Table:
        return history(self._variant, [outcome for turn in turns for outcome in turn], earlier)


KIND = GameKind(Standard, rulebook=rulebook.rulebook)
