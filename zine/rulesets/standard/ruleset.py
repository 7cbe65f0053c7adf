"""Diplomacy as a `Ruleset`."""

from collections.abc import Mapping

from zine.diplomacy.judge import Outcome, play, powers_due, skip_empty_phases
from zine.diplomacy.phase import Phase
from zine.diplomacy.position import Position
from zine.diplomacy.reader.meaning import read
from zine.diplomacy.setup import centres_by_power, units_by_power
from zine.diplomacy.variant import Variant
from zine.rulesets.protocol import Adjudication, Json, Turn
from zine.rulesets.scenario import turn_json
from zine.rulesets.standard import stored
from zine.rulesets.standard.receipt import receipt
from zine.rulesets.standard.report import DiplomacyReport, report
from zine.source.document import Section

Outcomes = tuple[Outcome, ...]


class Standard:
    def __init__(self, variant: Variant) -> None:
        self._variant = variant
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
        winner = self._variant.winner(state)
        return {
            "phase": None if winner else str(state.phase),
            "units": units_by_power(state.units.values()),
            "dislodged": units_by_power(each.unit for each in state.dislodged.values()),
            "centres": centres_by_power(state.centres),
            "winner": winner,
        }

    def turn(self, state: Position) -> Turn | None:
        return None if self._variant.winner(state) else Turn(str(state.phase), state.phase.title)

    def turn_id(self, text: str) -> str:
        return str(Phase.parse(text))

    def survivors(self, state: Position) -> list[str]:
        alive = {*state.centres.values(), *state.unit_counts()}
        return [power for power in self.seats if power in alive]

    def due(self, state: Position) -> list[str]:
        return powers_due(self._variant, state)

    def adjudicate(self, state: Position, orders: Mapping[str, str]) -> Adjudication[Outcomes]:
        variant = self._variant
        readings = {power: read(variant, state, power, [text]) for power, text in orders.items()}
        outcome = play(variant, state, {power: each.orders for power, each in readings.items()})
        receipts = {power: receipt(variant, outcome, power, readings[power]) for power in readings}
        return Adjudication((outcome,), receipts, [turn_json(outcome, readings)])

    def after(self, played: Outcomes) -> Position:
        return skip_empty_phases(self._variant, played[-1].after)

    def record(self, played: Outcomes) -> Json:
        return stored.store_outcomes(played)

    def restore(self, before: Position, record: Section) -> Outcomes:
        return stored.load_outcomes(self._variant, before, record)

    def report(
        self, played: Outcomes, players: Mapping[str, str], missed: tuple[str, ...]
    ) -> DiplomacyReport:
        return report(self._variant, played, players, missed)
