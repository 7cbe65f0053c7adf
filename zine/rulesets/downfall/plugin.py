"""How a game of either Downfall is set up."""

from typing import Any

from zine.blocks.diagram import Diagram
from zine.diplomacy.variant import Variant
from zine.gamekit.house_rules import HouseRules
from zine.rulesets.downfall import rulebook
from zine.rulesets.downfall.ruleset import Downfall
from zine.rulesets.downfall.saga import Saga
from zine.rulesets.downfall.second.saga import Second
from zine.rulesets.downfall.seventh.saga import Seventh
from zine.rulesets.downfall.views import map_of

_SAGAS: dict[str, type[Saga[Any]]] = {"downfall": Seventh, "downfall-2": Second}


def _saga(variant: Variant, house: HouseRules) -> Saga[Any]:
    return _SAGAS[variant.ruleset](variant, british=house["style"] == "british")


def rules_in_words(variant: Variant, house: HouseRules) -> list[str]:
    return rulebook.rules(_saga(variant, house))


def opening_of(variant: Variant, house: HouseRules) -> tuple[list[tuple[str, str]], Diagram]:
    saga = _saga(variant, house)
    return list(rulebook.starts(saga)), map_of(saga, saga.opening(), ())


def ruleset(variant: Variant, scheme: str, house: HouseRules, seed: str) -> Downfall:
    return Downfall(_saga(variant, house), scheme, house, seed)
