"""Replaced by zine.gamekit.registry."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from zine import gamekit
from zine.diplomacy.variant import Variant
from zine.gamekit.house_rules import HouseRules
from zine.gamekit.registry import kind_of

MANUAL, PARLEMENT = "manual", "parlement"
BOARDLESS = {
    PARLEMENT: "Parlement: coalition politics, for 7 players",
    MANUAL: "Any other game, run by hand",
}


class Terms(NamedTuple):
    scheme: str
    house: HouseRules
    seed: str
    seats: Sequence[str]
    turns: Sequence[str]


def _book(variant: Variant, house: HouseRules) -> Any:
    book = kind_of(variant).rulebook
    assert book
    return book(gamekit.Terms(house, variant=variant))


def rules_in_words(variant: Variant, house: HouseRules) -> Any:
    return _book(variant, house).rules


def opening_of(variant: Variant, house: HouseRules) -> Any:
    return _book(variant, house).starts, _book(variant, house).diagram


def ruleset_for(variant: Variant | str, t: Terms) -> Any:
    board = None if isinstance(variant, str) else variant
    terms = gamekit.Terms(t.house, t.seed, tuple(t.seats), tuple(t.turns), board, t.scheme)
    return kind_of(variant).ruleset(terms)
