"""Plays a scenario by the standard rules, and gives each phase's result as JSON."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

from zine.diplomacy import switching
from zine.diplomacy.judge import Outcome, play
from zine.diplomacy.orders import Mark, Order
from zine.diplomacy.phase import MOVES, Phase
from zine.diplomacy.position import Position, Switch
from zine.diplomacy.postal.conditions import History, since_moves
from zine.diplomacy.postal.deadline import PhaseOrders
from zine.diplomacy.postal.one_phase import read
from zine.diplomacy.setup import centres_by_power, power_named, set_up, units_by_power
from zine.diplomacy.variant import Variant

Json = dict[str, Any]

# Phases left out are played one by one, so a slip in a year must not mean thousands of them.
LONGEST_GAP_YEARS = 100

# The same orders recur turn after turn.
_written = lru_cache(maxsize=20_000)(Order.__str__)


def lists_in(holder: Json, key: str) -> dict[str, list[str]] | None:
    value = holder.get(key)
    if value is None or (
        isinstance(value, dict)
        and all(
            isinstance(items, list) and all(isinstance(item, str) for item in items)
            for items in value.values()
        )
    ):
        return value
    raise ValueError(f"`{key}` must give each power a list of strings.")


def _with_switch(variant: Variant, position: Position, seed: str, named: object) -> Position:
    if not variant.switching or position.phase.kind != MOVES:
        return position
    if named:
        return replace(position, switch=Switch(switching.named(variant, str(named))))
    return replace(position, switch=switching.drawn(variant, position.phase, seed))


def phases_of(variant: Variant, scenario: Json) -> list[Phase]:
    turns = scenario.get("turns")
    if not isinstance(turns, list) or not all(isinstance(turn, dict) for turn in turns):
        raise ValueError("`turns` must be a list of objects, each with `phase` and `orders`.")
    phases = [Phase.parse(str(turn.get("phase", "")), variant.calendar) for turn in turns]
    for last, phase in pairwise(phases):
        if phase <= last:
            raise ValueError(f"{phase} is out of order. List each phase once, earliest first.")
        if phase.year > last.year + LONGEST_GAP_YEARS:
            raise ValueError(f"{phase} is over {LONGEST_GAP_YEARS} years on. Check its year.")
    return phases


def play_scenario(variant: Variant, scenario: Json) -> Iterator[Json]:
    seed, phases = str(scenario.get("seed", "")), phases_of(variant, scenario)
    first = phases[0] if phases else variant.opening.phase
    position = set_up(variant, first, lists_in(scenario, "units"), lists_in(scenario, "centres"))
    outcomes: list[Outcome] = []
    for phase, turn in zip(phases, scenario["turns"], strict=True):
        while position.phase < phase:
            outcomes.append(play(variant, _with_switch(variant, position, seed, ""), {}))
            position = outcomes[-1].after
        texts: dict[str, list[str]] = {}
        for name, its_texts in (lists_in(turn, "orders") or {}).items():
            texts.setdefault(power_named(variant, name), []).extend(its_texts)
        outcomes = since_moves(outcomes)
        past = History(variant, outcomes, position)
        readings = {power: read(past, power, texts[power]) for power in texts}
        position = _with_switch(variant, position, seed, turn.get("switch"))
        outcome = play(variant, position, {power: each.orders for power, each in readings.items()})
        outcomes.append(outcome)
        position = outcome.after
        yield turn_json(outcome, readings)


def turn_json(outcome: Outcome, readings: dict[str, PhaseOrders]) -> Json:
    after = outcome.after
    events = [{key: value for key, value in e._asdict().items() if value} for e in outcome.events]
    return {
        "phase": str(outcome.before.phase),
        "read": {
            p: list(map(_written, each.orders)) for p, each in readings.items() if each.orders
        },
        "unread": {
            power: [{"text": query.text, "why": query.why} for query in reading.queries]
            for power, reading in readings.items()
            if reading.queries
        },
        "notes": {
            str(result.unit): result.mark.value or "disl"
            for result in outcome.results
            if (result.mark is not Mark.NONE or result.dislodged_by) and result.unit
        },
        "units": units_by_power(after.units.values()),
        "dislodged": units_by_power(each.unit for each in after.dislodged.values()),
        "centres": centres_by_power(after.centres),
        **({"events": events} if events else {}),
    }
