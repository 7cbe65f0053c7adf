"""Scenarios for `zine judge`: a position and some turns in, a result for each turn out."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from zine.diplomacy.scenario import Json, lists_in, phases_of, play_scenario
from zine.diplomacy.variant import Variant
from zine.source.mistakes import Findings, Refusal
from zine.variants import PROGRAMS_OWN, VariantFiles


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


def _turns(variant: Variant, scenario: Json) -> Iterable[Json]:
    if not variant.ruleset:
        return play_scenario(variant, scenario)
    # Standard scenarios go without the registry, which would add a third to their time.
    from zine.gamekit.registry import kind_of

    phases, play = phases_of(variant, scenario), kind_of(variant).scenario
    assert play
    written = (lists_in(turn, "orders") or {} for turn in scenario["turns"])
    return play(variant, scenario, list(zip(phases, written, strict=True)))
