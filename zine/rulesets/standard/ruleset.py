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
from zine.diplomacy.postal.deadline import ReadingRules, deadline_from
from zine.diplomacy.postal.history import History, objection
from zine.diplomacy.reader.conditions import condition as read_condition
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.names import Names
from zine.diplomacy.setup import centres_by_power, units_by_power
from zine.diplomacy.supply import adjustment, is_supplied, occupied_centres
from zine.diplomacy.variant import RANDOM, Variant
from zine.diplomacy.victory import victors
from zine.gamekit.house_rules import HouseRules
from zine.gamekit.kinds import GameKind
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
    def __init__(self, variant: Variant, scheme: str, rules: HouseRules, seed: str) -> None:
        self._variant = variant
        self._scheme = scheme
        self._rules = rules
        self._seed = seed
        self._notation = Notation(variant, british=rules["style"] == "british")
        self._customs = ReadingRules(
            implied_orders=rules["implied orders"] == "yes",
            strict_letters=rules["unit letters"] == "strict",
            removals_by_start=rules["blind removals"] == "start",
        )
        self.seats = tuple(variant.seats)

    def start(self, given: Section | None) -> Position:
        if given is None:
            return self._variant.opening
        return editing.next_due(self._variant, stored.load_position(self._variant, given))

    def slips_in(self, given: Section) -> Iterable[Mistake]:
        return editing.slips_in(self._variant, stored.load_position(self._variant, given), given)

    def position(self, state: Position) -> Json:
        return stored.store_position(state)

    def show(self, state: Position) -> Json:
        return {
            "phase": str(state.phase),
            "units": units_by_power(state.units.values()),
            "dislodged": units_by_power(each.unit for each in state.dislodged.values()),
            "centres": centres_by_power(state.centres),
            **(
                {"board": list(map(board_amendments.stored, state.changes))}
                if state.changes
                else {}
            ),
        }

    def edited(self, state: Position, add: Sequence[str], remove: Sequence[str]) -> Position:
        return editing.edited(self._variant, state, add, remove)

    def differences(self, old: Position, new: Position) -> list[str]:
        return editing.differences(self._variant, self._notation, old, new)

    def _phases(self, state: Position, asked_to_separate: bool) -> tuple[Phase, ...]:
        return phases_due(self._variant, self._scheme, self._rules, state.phase, asked_to_separate)

    def turn(self, state: Position, separated: bool = False) -> Turn | None:
        if victors(self._variant, state):
            return None
        return turn_of(self._notation, self._phases(state, separated))

    def turn_id(self, text: str) -> str:
        return str(Phase.parse(text, self._variant.calendar))

    def result(self, state: Position) -> str:
        return result_words(self._variant, self._notation, state)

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
        kinds = [phase.kind for phase in self._phases(state, False)]
        if MOVES in kinds:
            due |= state.unit_counts().keys()
        elif ADJUSTMENTS in kinds:
            counted = (
                replace(state, centres=occupied_centres(variant, state))
                if state.dislodged
                else state
            )
            due |= {power for power in variant.powers if adjustment(variant, counted, power)}
        return self._seats_of(due)

    def seat_for(self, state: Position, name: str) -> str:
        played_by = self._variant.played_by
        return next(
            (seat for p, seat in played_by.items() if p.lower() == name.strip().lower()), ""
        )

    def _orders(self, state: Position, dossier: Dossier[Outcomes], seat: str) -> SeatOrders:
        submission = dossier.orders[seat]
        opening = dossier.earlier[-1][0].before if submission.carried else state
        return SeatOrders(self._variant, self._scheme, self._customs, opening, seat, submission)

    def glance(self, state: Position, seat: str, text: str, rulings: Mapping[str, str]) -> Glance:
        submission = Submission((text,), rulings)
        return SeatOrders(
            self._variant, self._scheme, self._customs, state, seat, submission
        ).glance()

    def read(self, state: Position, dossier: Dossier[Outcomes], seat: str) -> Receipt:
        orders = self._orders(state, dossier, seat)
        dispatch, wanted = orders.dispatch, self._phases(state, dossier.separated)
        planned = deadline_from(self._variant, state.phase, self._scheme)
        phases = tuple(p for p in planned if p in wanted or dispatch.by_phase[p.kind])
        receipt = ReceiptWriter(self._variant, self._notation, dispatch).receipt(state, phases)
        return orders.completed(receipt)

    def _switch(
        self, state: Position, moves: Phase, gm_names: str, by_seat: Mapping[str, SeatOrders]
    ) -> Switch:
        assert self._variant.switching
        seat = switching.choosing_seat(self._variant, state)
        if seat in by_seat and by_seat[seat].switch:
            return Switch(by_seat[seat].switch, seat)
        if gm_names and self._variant.switching.chooser != RANDOM:
            return Switch(switching.named(self._variant, gm_names), "GM")
        return switching.drawn(self._variant, moves, self._seed)

    def adjudicate(self, state: Position, dossier: Dossier[Outcomes]) -> Adjudication[Outcomes]:
        variant, phases = self._variant, self._phases(state, dossier.separated)
        by_seat = {seat: self._orders(state, dossier, seat) for seat in dossier.orders}
        dispatches = {seat: each.dispatch for seat, each in by_seat.items()}
        switch, doubts = None, []
        for moves in (p for p in phases if p.kind == MOVES and variant.switching):
            switch = self._switch(state, moves, dossier.switch, by_seat)
            if variant.switching and variant.switching.chooser != RANDOM and not switch.by:
                message = "No space is chosen to switch, so one is drawn."
                doubts.append(Mistake(message, remedies=[Remedy(Act.NAME_SWITCH, to="choose it")]))
        adjudication = play_deadline(variant, state, phases, dossier, dispatches, switch)
        waiting = self.after(adjudication.played).phase
        is_cut = waiting in deadline_from(variant, state.phase, self._scheme)
        return replace(
            adjudication,
            separated=is_cut and not self.result(adjudication.played[-1].after),
            doubts=tuple(doubts),
        )

    def after(self, played: Outcomes) -> Position:
        return skip_empty_phases(self._variant, played[-1].after)

    def holds(self, played: Outcomes, seat: str, condition: str) -> bool:
        cursor = Cursor(f"if {condition}", Names.of(self._variant))
        cursor.at = 1
        test = read_condition(cursor, None, None)
        if cursor.word or (why := objection(self._variant, test, None, ())):
            raise ValueError(
                f"Its condition, '{condition}', cannot be made out." if cursor.word else why
            )
        return History(self._variant, played, played[-1].after).holds(
            test, self._variant.seats[seat]
        )

    def explain(self, played: Outcomes, subject: str) -> list[str]:
        return explain(self._variant, self._notation, played, subject)

    def store(self, played: Outcomes) -> Json:
        return stored.store_outcomes(played)

    def restore(self, before: Position, record: Section) -> Outcomes:
        return stored.load_outcomes(self._variant, before, record)

    def report(
        self, state: Position, played: Outcomes | None, labels: Mapping[str, SeatLabel]
    ) -> list[Block]:
        def label(power: str) -> SeatLabel:
            seat = self._variant.played_by.get(power, power)
            if not seat:
                return SeatLabel(status="Civil disorder")
            own = labels.get(seat, SeatLabel())
            # Where the player is not named, a power is known by the one that it goes with.
            return own if seat == power else own._replace(player=own.player or seat)

        by_power = {power: label(power) for power in self._variant.powers}
        return report(
            self._variant, self._notation, state, played or (), by_power, self._rules["map"]
        )

    def diagram(self, state: Position, played: Outcomes | None) -> Diagram:
        return diagram(self._variant, state, played or ())

    def intentions(self, played: Outcomes, seat: str) -> Diagram:
        return intentions(self._variant, played, self._variant.seats[seat])

    def history(self, turns: Sequence[Outcomes], earlier: Mapping[int, Mapping[str, int]]) -> Table:
        return history(self._variant, [outcome for turn in turns for outcome in turn], earlier)


KIND = GameKind(
    lambda terms: Standard(terms.board_variant, terms.scheme, terms.house, terms.seed),
    rulebook=rulebook.rulebook,
)
