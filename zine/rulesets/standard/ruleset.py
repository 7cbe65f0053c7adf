"""Diplomacy as a `Ruleset`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from zine.diplomacy.adjustments import adjustment
from zine.diplomacy.judge import occupied_centres, powers_due, skip_empty_phases
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, Phase
from zine.diplomacy.position import Position
from zine.diplomacy.postal.dispatch import Customs, Dispatch
from zine.diplomacy.postal.orderbook import is_for, statements_of
from zine.diplomacy.postal.past import Past, objection
from zine.diplomacy.postal.seasons import deadline_from, separated
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.conditions import condition as read_condition
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.statements import read_letter
from zine.diplomacy.setup import centres_by_power, units_by_power
from zine.diplomacy.variant import Variant
from zine.rulesets.house_rules import HouseRules
from zine.rulesets.protocol import (
    Adjudication,
    Dossier,
    Glance,
    Json,
    Receipt,
    SeatLabel,
    Submission,
    Table,
    Turn,
)
from zine.rulesets.standard import editing, stored
from zine.rulesets.standard.chart import history
from zine.rulesets.standard.deadline import Outcomes, play_deadline
from zine.rulesets.standard.diagram import Diagram, diagram, intentions
from zine.rulesets.standard.explain import explain
from zine.rulesets.standard.notation import Notation
from zine.rulesets.standard.receipt import ReadBack
from zine.rulesets.standard.report import DiplomacyReport, report
from zine.source.document import Section
from zine.source.english import listed


class Standard:
    def __init__(self, variant: Variant, scheme: str, rules: HouseRules) -> None:
        self._variant = variant
        self._scheme = scheme
        self._rules = rules
        self._notation = Notation(variant, british=rules["style"] == "british")
        self._customs = Customs(
            implied_orders=rules["implied orders"] == "yes",
            strict_letters=rules["unit letters"] == "strict",
            removals_by_start=rules["blind removals"] == "start",
        )
        self.title = variant.title
        self.version = variant.version
        self.seats = tuple(variant.powers)

    def start(self, given: Section | None) -> Position:
        if given is None:
            return self._variant.opening
        return skip_empty_phases(self._variant, stored.load_position(self._variant, given))

    def store(self, state: Position) -> Json:
        return stored.store_position(state)

    def show(self, state: Position) -> Json:
        return {
            "phase": str(state.phase),
            "units": units_by_power(state.units.values()),
            "dislodged": units_by_power(each.unit for each in state.dislodged.values()),
            "centres": centres_by_power(state.centres),
        }

    def edited(self, state: Position, add: Sequence[str], remove: Sequence[str]) -> Position:
        return editing.edited(self._variant, state, add, remove)

    def differences(self, old: Position, new: Position) -> list[str]:
        return editing.differences(self._variant, self._notation, old, new)

    def _phases(self, state: Position, asked_to_separate: bool) -> tuple[Phase, ...]:
        planned = deadline_from(state.phase, self._scheme)
        first_winter = (
            self._rules["first winter"] == "separate"
            and state.phase.year == self._variant.opening.phase.year < planned[-1].year
        )
        return separated(planned) if asked_to_separate or first_winter else planned

    def turn(self, state: Position, separated: bool = False) -> Turn | None:
        if self._variant.winner(state):
            return None
        phases = self._phases(state, separated)
        # Whatever follows the moves goes without saying.
        named = phases[:1] if phases[0].kind == MOVES else phases
        return Turn(
            str(state.phase),
            listed([*map(self._notation.phase, named)]),
            tuple(map(str, phases)),
            main=any(phase.kind == MOVES for phase in phases),
        )

    def turn_id(self, text: str) -> str:
        return str(Phase.parse(text))

    def result(self, state: Position) -> str:
        winner = self._variant.winner(state)
        centres = "centres" if self._notation.british else "centers"
        return f"{winner} wins with {state.centre_counts()[winner]} {centres}." if winner else ""

    def survivors(self, state: Position) -> list[str]:
        alive = set(state.centres.values())
        # Once a Fall is counted, units alone keep no power alive.
        if state.phase.kind != ADJUSTMENTS:
            alive |= {*powers_due(self._variant, state), *state.unit_counts()}
        return [power for power in self.seats if power in alive]

    def due(self, state: Position) -> list[str]:
        due = set(powers_due(self._variant, state))
        kinds = [phase.kind for phase in self._phases(state, False)]
        if MOVES in kinds:
            due |= state.unit_counts().keys()
        elif ADJUSTMENTS in kinds:
            counted = (
                replace(state, centres=occupied_centres(self._variant, state))
                if state.dislodged
                else state
            )
            due |= {power for power in self.seats if adjustment(self._variant, counted, power)}
        return [power for power in self.seats if power in due]

    def _dispatch(self, opening: Position, power: str, submission: Submission) -> Dispatch:
        planned = deadline_from(opening.phase, self._scheme)
        statements = statements_of(
            Names.of(self._variant), submission.texts, submission.rulings, planned
        )
        return Dispatch(self._variant, power, statements, opening, planned, self._customs)

    def _dispatch_from(self, state: Position, dossier: Dossier[Outcomes], power: str) -> Dispatch:
        submission = dossier.orders[power]
        return self._dispatch(
            dossier.earlier[-1][0].before if submission.carried else state, power, submission
        )

    def glance(self, state: Position, seat: str, text: str, rulings: Mapping[str, str]) -> Glance:
        letter = read_letter(text, Names.of(self._variant))
        dispatch = self._dispatch(state, seat, Submission((text,), rulings))
        clauses = [each.item for each in letter.statements if isinstance(each.item, Clause)]
        planned = deadline_from(state.phase, self._scheme)
        dated = [label for label in letter.labels if label.seasons]
        signed = {power for label in letter.labels for power in label.powers}
        units = state.all_units()
        owners = Counter(
            unit.power
            for places in {clause.unit.provinces for clause in clauses if clause.unit}
            for unit in units
            if unit.place.startswith(places)
        )
        doubt = ""
        if dated and not any(is_for(label, planned) for label in dated):
            doubt = f"It is headed '{dated[0].text}'."
        elif signed and seat not in signed and not owners[seat]:
            doubt = f"It is headed {min(signed)}."
        elif not owners[seat] and owners and owners.most_common(1)[0][1] > 1:
            doubt = f"It orders the units of {owners.most_common(1)[0][0]}."
        has_orders = any(dispatch.by_phase.values()) or any(clause.cancels for clause in clauses)
        return Glance(has_orders, bool(dispatch.queries), doubt)

    def receipt(self, state: Position, dossier: Dossier[Outcomes], seat: str) -> Receipt:
        dispatch = self._dispatch_from(state, dossier, seat)
        planned = deadline_from(state.phase, self._scheme)
        wanted = self._phases(state, dossier.separated)
        phases = tuple(p for p in planned if p in wanted or dispatch.by_phase[p.kind])
        return ReadBack(self._variant, self._notation, seat, dispatch).receipt(state, phases)

    def adjudicate(self, state: Position, dossier: Dossier[Outcomes]) -> Adjudication[Outcomes]:
        phases = self._phases(state, dossier.separated)
        dispatches = {power: self._dispatch_from(state, dossier, power) for power in dossier.orders}
        adjudication = play_deadline(self._variant, state, phases, dossier, dispatches)
        waiting = self.after(adjudication.played).phase
        return replace(adjudication, separated=waiting in deadline_from(state.phase, self._scheme))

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
        return Past(self._variant, played, played[-1].after).holds(test, seat)

    def explain(self, played: Outcomes, subject: str) -> list[str]:
        return explain(self._variant, self._notation, played, subject)

    def record(self, played: Outcomes) -> Json:
        return stored.store_outcomes(played)

    def restore(self, before: Position, record: Section) -> Outcomes:
        return stored.load_outcomes(self._variant, before, record)

    def report(
        self, state: Position, played: Outcomes | None, labels: Mapping[str, SeatLabel]
    ) -> DiplomacyReport:
        return report(
            self._variant, self._notation, state, played or (), labels, self._rules["map"]
        )

    def diagram(self, state: Position, played: Outcomes | None) -> Diagram:
        return diagram(self._variant, state, played or ())

    def intentions(self, played: Outcomes, seat: str) -> Diagram:
        return intentions(self._variant, played, seat)

    def history(self, turns: Sequence[Outcomes], earlier: Mapping[int, Mapping[str, int]]) -> Table:
        return history(self._variant, [outcome for turn in turns for outcome in turn], earlier)
