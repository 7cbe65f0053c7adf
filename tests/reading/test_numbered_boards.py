"""Boards whose spaces are numbers, and letters that are also units and verbs."""

import random

import pytest

from zine.diplomacy.orders import Order, Verb
from zine.diplomacy.postal.conditions import History
from zine.diplomacy.postal.one_phase import read
from zine.diplomacy.setup import set_up
from zine.source.mistakes import Findings
from zine.variants import VariantFiles

LANDS = [str(number) for number in (*range(1, 9), 11, 12, 15)]
SEAS = list("ABCDFHRS")
VERBS = {
    "terse": ("-", " H", " S ", " C "),
    "spaced": (" - ", " Std", " S ", " C "),
    "words": (" to ", " holds", " supports ", " convoys "),
}
UNITS = ("{kind} {place}", "{kind}({place})", "{kind}. {place}", "{word} {place}")
SEPARATORS = (", ", "; ", ". ", "\n", ",\n", ".\n")


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    """Every space touches every other, so that any order is legal."""

    def others(space, among):
        return ", ".join(each for each in among if each != space)

    lines = [
        "unit types: {DA: {name: double army, moves as: army, strength: 2, supply: 2}}",
        "powers: {Rome: {home: [1, 2], units: [A 1]}}",
        "spaces:",
        *(
            f"  {n}: {{army: [{others(n, LANDS)}], fleet: [{others(n, LANDS + SEAS)}]}}"
            for n in LANDS
        ),
        *(f"  {c}: {{fleet: [{others(c, LANDS + SEAS)}]}}" for c in SEAS),
    ]
    folder = tmp_path_factory.mktemp("variants")
    (folder / "numbers.yaml").write_text("\n".join(lines))
    return VariantFiles(folder).load("numbers", Findings())


def reading(variant, units, text):
    position = set_up(variant, variant.opening.phase, {"Rome": units}, None)
    return read(History(variant, (), position), "Rome", [text])


def any_order(chance, kinds, place):
    kind, other = kinds[place], chance.choice([each for each in kinds if each != place])
    both_sail = kind == kinds[other] == "F"
    to = chance.choice([each for each in LANDS + SEAS * both_sail if each not in (place, other)])
    choices = [Order(Verb.HOLD, kind, place), Order(Verb.MOVE, kind, place, to)]
    choices.append(Order(Verb.SUPPORT, kind, place, to, kinds[other], other))
    if kind == "F" or other in LANDS:
        choices += [Order(Verb.SUPPORT, kind, place, "", kinds[other], other)] * 2
    if place in SEAS and kinds[other] != "F":
        choices.append(Order(Verb.CONVOY, kind, place, to, kinds[other], other))
    return chance.choice(choices)


def written(order, verbs, unit_form, bare):
    def unit(kind, place):
        word = {"A": "Army", "F": "Fleet", "DA": "Double army"}[kind]
        return unit_form.format(kind=kind, word=word, place=place)

    goes, holds, supports, convoys = verbs
    text = unit(order.kind, order.place) + holds * (order.verb is Verb.HOLD)
    if order.other:
        text += supports if order.verb is Verb.SUPPORT else convoys
        text += order.other if bare else unit(order.other_kind, order.other)
    return text + (goes + order.to) * bool(order.to)


@pytest.mark.parametrize("style", VERBS)
def test_any_legal_orders_read_back_exactly(variant, style):
    chance, wrong = random.Random(style), []
    for _ in range(500):
        places = chance.sample(LANDS + SEAS, chance.randint(2, 5))
        kinds = {at: "F" if at in SEAS else chance.choice(["A", "F", "DA"]) for at in places}
        orders = [any_order(chance, kinds, at) for at in places]
        form, bare = chance.choice(UNITS), chance.random() < 0.5
        text = chance.choice(SEPARATORS).join(written(o, VERBS[style], form, bare) for o in orders)
        found = reading(variant, [f"{kind} {at}" for at, kind in kinds.items()], text)
        if (list(map(str, found.orders)), found.queries) != ([_coded(o) for o in orders], []):
            wrong.append(text)
    assert not wrong, "\n\n".join(sorted(wrong, key=len)[:12])


def _coded(order):
    lower = {field: getattr(order, field).lower() for field in ("place", "to", "other")}
    return str(order._replace(**lower))


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("A 5 H, A 7 S 6, F 11-C", "A 5 H; A 7 S F 6; F 11 - c"),
        ("A 5 S 6\nF 6-C", "A 5 S F 6; F 6 - c"),
        ("A 5 S 6. F 6-C", "A 5 S F 6; F 6 - c"),
        ("F 6 S 5; A 5 H", "F 6 S A 5; A 5 H"),
        ("A 5 supports 6, F 6 holds", "A 5 S F 6; F 6 H"),
    ],
)
def test_a_supported_number_is_not_a_nations_initial(variant, text, orders):
    found = reading(variant, ["A 5", "F 6", "A 7", "F 11"], text)
    assert ("; ".join(map(str, found.orders)), found.queries) == (orders, [])
