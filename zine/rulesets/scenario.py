"""Scenarios for `zine judge`: a position and some turns in, a result for each turn out."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from zine.diplomacy.judge import Outcome, play
from zine.diplomacy.orders import Mark, Order
from zine.diplomacy.phase import MOVES, Phase
from zine.diplomacy.position import Position, Switch
from zine.diplomacy.postal.dispatch import Reading
from zine.diplomacy.postal.past import Past, since_moves
from zine.diplomacy.postal.single import read
from zine.diplomacy.setup import centres_by_power, power_named, set_up, units_by_power
from zine.diplomacy.variant import Variant
from zine.rulesets.standard import switching
from zine.source.mistakes import Findings, Refusal
from zine.variants import PROGRAMS_OWN, VariantFiles

Json = dict[str, Any]

# Phases left out are played one by one, so a slip in a year must not mean thousands of them.
LONGEST_GAP_YEARS = 100

# The same orders recur turn after turn.
_written = lru_cache(maxsize=20_000)(Order.__str__)


def judge_lines(text: str, variant_files: VariantFiles = PROGRAMS_OWN) -> Iterator[Json]:
    """One result for each scenario. A bad one gives an `error` and stops no other."""
    variants = cache(lambda name: variant_files.load(name, Findings()))
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        name = None
        try:
            scenario = json.loads(line)
            if not isinstance(scenario, dict):
                raise ValueError("A scenario is a JSON object, with `turns`.")
            name = scenario.get("id")
            yield judge_scenario(scenario, variants)
        except (json.JSONDecodeError, RecursionError):
            yield {"id": None, "error": f"line {number}: Not JSON. Write one scenario a line."}
        except (ValueError, Refusal) as fault:
            yield {"id": name, "error": f"line {number}: {fault}"}


def judge_scenario(scenario: Json, variant_named: Callable[[str], Variant]) -> Json:
    variant = variant_named(str(scenario.get("variant") or "standard"))
    return {"id": scenario.get("id"), "turns": list(_turns(variant, scenario))}


def _lists(holder: Json, key: str) -> dict[str, list[str]] | None:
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


def _check_order(phases: list[Phase]) -> None:
    for last, phase in pairwise(phases):
        if phase <= last:
            raise ValueError(f"{phase} is out of order. List each phase once, earliest first.")
        if phase.year > last.year + LONGEST_GAP_YEARS:
            raise ValueError(f"{phase} is over {LONGEST_GAP_YEARS} years on. Check its year.")


def _turns(variant: Variant, scenario: Json) -> Iterator[Json]:
    seed = str(scenario.get("seed", ""))
    turns = scenario.get("turns")
    if not isinstance(turns, list) or not all(isinstance(turn, dict) for turn in turns):
        raise ValueError("`turns` must be a list of objects, each with `phase` and `orders`.")
    phases = [Phase.parse(str(turn.get("phase", "")), variant.calendar) for turn in turns]
    _check_order(phases)
    if variant.ruleset:
        from zine.rulesets.downfall.scenario import results

        written = (_lists(turn, "orders") or {} for turn in turns)
        yield from results(variant, scenario, list(zip(phases, written, strict=True)))
        return
    first = phases[0] if phases else variant.opening.phase
    position = set_up(variant, first, _lists(scenario, "units"), _lists(scenario, "centres"))
    outcomes: list[Outcome] = []
    for phase, turn in zip(phases, turns, strict=True):
        while position.phase < phase:
            outcomes.append(play(variant, _with_switch(variant, position, seed, ""), {}))
            position = outcomes[-1].after
        texts: dict[str, list[str]] = {}
        for name, its_texts in (_lists(turn, "orders") or {}).items():
            texts.setdefault(power_named(variant, name), []).extend(its_texts)
        outcomes = since_moves(outcomes)
        past = Past(variant, outcomes, position)
        readings = {power: read(past, power, texts[power]) for power in texts}
        position = _with_switch(variant, position, seed, turn.get("switch"))
        outcome = play(variant, position, {power: each.orders for power, each in readings.items()})
        outcomes.append(outcome)
        position = outcome.after
        yield turn_json(outcome, readings)


def turn_json(outcome: Outcome, readings: dict[str, Reading]) -> Json:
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
