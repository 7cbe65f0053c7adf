"""Seeded games of every variant, with orders as text and each turn stored and read back."""

import os
from pathlib import Path
from random import Random

import pytest
from variants import boards

from zine.diplomacy.board import province_of
from zine.diplomacy.phase import MOVES, RETREATS
from zine.diplomacy.supply import possible_builds, spare_supply
from zine.gamekit import Dossier, SeatLabel, Submission, Terms
from zine.gamekit.complete import CompleteRules
from zine.gamekit.house_rules import house_rules
from zine.gamekit.registry import kind_of
from zine.source.document import Document, Section
from zine.source.mistakes import Findings
from zine.source.splice import dump
from zine.variants import PROGRAMS_OWN, VariantFiles

GAMES = int(os.environ.get("ZINE_RANDOM_GAMES", "1"))
OWN = {"shore": boards.SHORE, "empires": boards.EMPIRES} | {
    name.lower(): f"extends: shore\n{getattr(boards, name)}"
    for name in ("GESTA", "FLINTLOCK", "YEAR_1648")
}
BOARD_GAMES = ["active-neutrals", "intimate", "elimination", "dilatory", "diluvian", "stab-happy"]


def orders(random, variant, position, power):
    board = variant.board_at(position)

    def named(place):
        code, _, coast = place.partition("/")
        return board.provinces[code].short + f"({coast})" * bool(coast)

    units = [unit for _, unit in sorted(position.units.items()) if unit.power == power]
    if position.phase.kind == MOVES:
        goals = {}
        for unit in units:
            name, steps = f"{unit.kind} {named(unit.place)}", board.borders[unit.kind][unit.place]
            aided = sorted(goals.keys() & board.reach[unit.kind][unit.place])
            if aided and random.random() < 0.7:
                yield f"{name} S {goals[random.choice(aided)]}"
            elif board.kinds[unit.kind].converts_to and random.random() < 0.2:
                yield f"{name} converts"
            elif steps:
                to = random.choice(sorted(steps))
                goals[province_of(to)] = f"{name} - {named(to)}"
                yield f"{name} - {named(to)}"
    elif position.phase.kind == RETREATS:
        for unit, places in position.dislodged.values():
            if unit.power == power:
                yield f"{unit.kind} {named(unit.place)} retreats to {named(random.choice(places))}"
    elif spare_supply(variant, position)[power] > 0:
        sites = list(possible_builds(variant, position, power))
        yield from (f"Build {k} {named(at)}" for k, at in random.sample(sites, min(2, len(sites))))


def letters(random, variant, rules, state):
    if getattr(state, "is_bidding", False):
        alive = {*state.position.centres.values()} - {*rules.seats}
        return {s: [f"{p} {random.randrange(7)}" for p in sorted(alive)] for s in rules.seats}
    written = {}
    for power in variant.powers:
        if seat := power if power in rules.seats else rules.seat_for(state, power):
            position = state.position if variant.credits else state
            written.setdefault(seat, []).extend(orders(random, variant, position, power))
    return written


def stored(data):
    return Section(Document(Path("seal.yaml"), dump(data)), ())


@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize("name", [*BOARD_GAMES, "youngstown", *OWN])
def test_a_random_game(name, seed, tmp_path):
    for stem, text in OWN.items():
        (tmp_path / f"{stem}.yaml").write_text(text)
    variant = (VariantFiles(tmp_path) if name in OWN else PROGRAMS_OWN).load(name, Findings())
    house = house_rules(Document(Path("zine.yaml"), ""))
    rules = CompleteRules(
        kind_of(variant), Terms(house, str(seed), ("England", "Italy"), variant=variant)
    )
    random, state = Random(seed), rules.start(None)
    for _ in range(16):
        if not rules.turn(state):
            assert rules.result(state)
            break
        written = letters(random, variant, rules, state)
        sets = {seat: Submission(("\n".join(its),), {}) for seat, its in written.items() if its}
        for seat in sets:
            assert rules.read(state, Dossier(sets), seat).queried == ()
        played = rules.adjudicate(state, Dossier(sets)).played
        assert rules.after(rules.restore(state, stored(rules.store(played)))) == rules.after(played)
        rules.report(state, played, dict.fromkeys(rules.seats, SeatLabel()))
        state = rules.after(played)
        assert rules.show(rules.start(stored(rules.position(state)))) == rules.show(state)
        position = state.position if variant.credits else state
        board = variant.board_at(position)
        assert all(unit.place in board.borders[unit.kind] for unit in position.units.values())
        assert position.centres.keys() <= board.centres.keys()
