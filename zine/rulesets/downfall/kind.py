"""Either Downfall as a `GameKind`."""

from collections.abc import Iterable

from zine.diplomacy.variant import Variant
from zine.gamekit import GameKind, Json, Rulebook, Terms
from zine.gamekit.kinds import ScenarioTurns
from zine.rulesets.downfall import plugin
from zine.rulesets.standard.notation import Notation
from zine.rulesets.standard.rulebook import gazetteer


def _rulebook(terms: Terms) -> Rulebook:
    variant = terms.board_variant
    starts, diagram = plugin.opening_of(variant, terms.house)
    return Rulebook(
        plugin.rules_in_words(variant, terms.house),
        Notation(variant, terms.is_british).spelt(variant.blurb.reconstruction),
        starts,
        gazetteer=gazetteer(variant),
        diagram=diagram,
    )


def _scenario(variant: Variant, scenario: Json, turns: ScenarioTurns) -> Iterable[Json]:
    from zine.rulesets.downfall.scenario import results

    return results(variant, scenario, turns)


KIND = GameKind(
    lambda terms: plugin.ruleset(terms.board_variant, terms.scheme, terms.house, terms.seed),
    rulebook=_rulebook,
    scenario=_scenario,
)
