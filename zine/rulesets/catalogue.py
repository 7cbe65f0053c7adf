"""The games that can be run, by variant name."""

from typing import Any

from zine.rulesets.protocol import Ruleset
from zine.rulesets.standard.ruleset import Standard
from zine.rulesets.variants import load_variant


def ruleset_for(variant: str) -> Ruleset[Any, Any]:
    return Standard(load_variant(variant))
