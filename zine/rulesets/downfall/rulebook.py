"""A Downfall's rules page: the variant's own words, then its settings and phrases."""

from collections.abc import Iterator
from typing import Any

from zine.gamekit.protocol import GM
from zine.rulesets.downfall.saga import Saga


def rules(saga: Saga[Any]) -> list[str]:
    rulings = (said[not saga.is_on(name)] for name, said in saga.rulings.items())
    examples = [each.example for each in saga.phrases if each.seat != GM]
    examples += [each.example for each in saga.riders]
    return [
        "The rules are those of Diplomacy, except as follows.",
        *saga.variant.blurb.rules,
        " ".join(("Where the printed rules are silent, these hold.", *rulings)),
        "Orders may have no conditions, but retreats and builds may be listed in order. Write "
        f"special orders like these: {'; '.join(dict.fromkeys(examples))}.",
    ]


def starts(saga: Saga[Any]) -> Iterator[tuple[str, str]]:
    world, words = saga.opening(), saga.words
    for power in saga.variant.powers:
        troops = [words.unit(troop.kind, troop.berth) for troop in world.troops_of(power)]
        pieces = [words.who(name) for name in world.pieces if saga.master(world, name) == power]
        yield power, f"{', '.join((*troops, *pieces))}."
