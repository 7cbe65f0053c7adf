"""Scenarios for `zine judge`: a position and some turns in, a result for each turn out."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from zine.diplomacy.judge import Outcome, play
from zine.diplomacy.orders import Mark, Order
from zine.diplomacy.phase import Phase
from zine.diplomacy.postal.dispatch import Reading
from zine.diplomacy.postal.past import Past, since_moves
from zine.diplomacy.postal.single import read
from zine.diplomacy.setup import centres_by_power, power_named, set_up, units_by_power
from zine.rulesets.variants import load_variant

Json = dict[str, Any]

# Phases left out are played one by one, so a slip in a year must not mean thousands of them.
LONGEST_GAP_YEARS = 100

# The same orders recur turn after turn.
_written = lru_cache(maxsize=20_000)(Order.__str__)


def judge_lines(text: str) -> Iterator[Json]:
    """One result for each scenario. A bad one gives an `error` and stops no other."""
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        name = None
        try:
            scenario = json.loads(line)
            if not isinstance(scenario, dict):
                raise ValueError("A scenario is a JSON object, with `turns`.")
            name = scenario.get("id")
            yield {"id": name, "turns": list(_turns(scenario))}
        except (json.JSONDecodeError, RecursionError):
            yield {"id": None, "error": f"line {number}: Not JSON. Write one scenario a line."}
        except ValueError as fault:
            yield {"id": name, "error": f"line {number}: {fault}"}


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


def _turns(scenario: Json) -> Iterator[Json]:
    variant = load_variant(str(scenario.get("variant") or "standard"))
    turns = scenario.get("turns")
    if not isinstance(turns, list) or not all(isinstance(turn, dict) for turn in turns):
        raise ValueError("`turns` must be a list of objects, each with `phase` and `orders`.")
    phases = [Phase.parse(str(turn.get("phase", ""))) for turn in turns]
    first = phases[0] if phases else variant.opening.phase
    position = set_up(variant, first, _lists(scenario, "units"), _lists(scenario, "centres"))
    outcomes: list[Outcome] = []
    for phase, turn in zip(phases, turns, strict=True):
        if phase < position.phase:
            raise ValueError(f"{phase} is out of order. List each phase once, earliest first.")
        if phase.year > position.phase.year + LONGEST_GAP_YEARS:
            raise ValueError(f"{phase} is over {LONGEST_GAP_YEARS} years on. Check its year.")
        while position.phase < phase:
            outcomes.append(play(variant, position, {}))
            position = outcomes[-1].after
        texts: dict[str, list[str]] = {}
        for name, its_texts in (_lists(turn, "orders") or {}).items():
            texts.setdefault(power_named(variant, name), []).extend(its_texts)
        outcomes = since_moves(outcomes)
        past = Past(variant, outcomes, position)
        readings = {power: read(past, power, texts[power]) for power in texts}
        outcome = play(variant, position, {power: each.orders for power, each in readings.items()})
        outcomes.append(outcome)
        position = outcome.after
        yield turn_json(outcome, readings)


def turn_json(outcome: Outcome, readings: dict[str, Reading]) -> Json:
    after = outcome.after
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
    }
