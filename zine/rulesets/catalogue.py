"""The ruleset that runs each kind of game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from zine.blocks.diagram import Diagram
from zine.diplomacy.variant import Variant
from zine.gamekit.house_rules import HouseRules
from zine.gamekit.protocol import Ruleset
from zine.rulesets.downfall import plugin as downfall
from zine.rulesets.intimate.ruleset import Intimate
from zine.rulesets.manual import Manual
from zine.rulesets.parlement.ruleset import Parlement
from zine.rulesets.standard import rulebook
from zine.rulesets.standard.mapping import diagram
from zine.rulesets.standard.notation import Notation
from zine.rulesets.standard.ruleset import Standard
from zine.source.schema import choose
from zine.variants import VariantFiles

MANUAL, PARLEMENT = "manual", "parlement"
# The games that have no board, and so no variant's file.
BOARDLESS = {
    PARLEMENT: "Parlement: coalition politics, for 7 players",
    MANUAL: "Any other game, run by hand",
}


class Terms(NamedTuple):
    """What one game settles for itself. Only some kinds of game choose their seats or turns."""

    scheme: str
    house: HouseRules
    seed: str
    seats: Sequence[str]
    turns: Sequence[str]


def variant_named(variant_files: VariantFiles, text: str) -> str:
    return choose(text, [*variant_files.names(), *BOARDLESS], "a variant")


def rules_in_words(variant: Variant, house: HouseRules) -> list[str]:
    if variant.ruleset:
        return downfall.rules_in_words(variant, house)
    return rulebook.rules(variant, Notation(variant, house["style"] == "british"))


def opening_of(variant: Variant, house: HouseRules) -> tuple[list[tuple[str, str]], Diagram]:
    """What each power starts with, and the map of it."""
    if variant.ruleset:
        return downfall.opening_of(variant, house)
    notation = Notation(variant, house["style"] == "british")
    return list(rulebook.starts(variant, notation)), diagram(variant, variant.opening)


def ruleset_for(variant: Variant | str, terms: Terms) -> Ruleset[Any, Any]:
    """A game with no board is given by its name. Seats that will not do raise ValueError."""
    if variant == PARLEMENT:
        return Parlement()
    if isinstance(variant, str):
        return Manual(tuple(terms.seats), tuple(terms.turns))
    if variant.ruleset:
        return downfall.ruleset(variant, terms.scheme, terms.house, terms.seed)
    if variant.credits:
        return Intimate(variant, terms.scheme, terms.house, terms.seed, terms.seats)
    return Standard(variant, terms.scheme, terms.house, terms.seed)
