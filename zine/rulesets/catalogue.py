"""The games that can be run, by variant name."""

from collections.abc import Sequence
from typing import Any

from zine.rulesets.house_rules import HouseRules
from zine.rulesets.manual import Manual
from zine.rulesets.protocol import Ruleset
from zine.rulesets.standard.ruleset import Standard
from zine.rulesets.variants import load_variant, variant_names
from zine.source.schema import choose

MANUAL = "manual"


def variant_named(text: str) -> str:
    return choose(text, [*variant_names(), MANUAL], "a variant")


def ruleset_for(
    variant: str, scheme: str, rules: HouseRules, seats: Sequence[str], turns: Sequence[str]
) -> Ruleset[Any, Any]:
    """Only a hand-run game takes its seats and turns from the editor."""
    if variant == MANUAL:
        return Manual(tuple(seats), tuple(turns))
    return Standard(load_variant(variant), scheme, rules)
