"""The standard board's data, against what the rulebook's map shows."""

import pytest

from zine.diplomacy.board import ARMY, FLEET, province_of
from zine.variants import load_variant

STANDARD = load_variant("standard")
BOARD = STANDARD.board


def test_the_board_has_its_provinces_and_centres():
    inland = [code for code in BOARD.provinces if not BOARD.places(FLEET, code)]
    assert (len(BOARD.provinces), len(BOARD.seas), len(inland)) == (75, 19, 14)
    assert len(BOARD.centres) == 34
    assert BOARD.centres.keys() <= BOARD.borders[ARMY].keys()


@pytest.mark.parametrize("kind", [ARMY, FLEET])
def test_every_border_runs_both_ways(kind):
    borders = BOARD.borders[kind]
    for place, near in borders.items():
        assert near
        for other in near:
            assert place in borders[other]
            assert province_of(other) != province_of(place)


def test_three_provinces_have_two_coasts():
    split = [code for code in BOARD.provinces if len(BOARD.places(FLEET, code)) > 1]
    assert split == ["bul", "spa", "stp"]
    assert BOARD.borders[FLEET].keys().isdisjoint(split)


def test_an_army_can_follow_a_fleet_along_a_coast():
    for place, near in BOARD.reach[FLEET].items():
        if place not in BOARD.seas:
            assert near - BOARD.seas <= BOARD.borders[ARMY][province_of(place)]


def test_the_board_is_all_one_piece():
    assert all(BOARD.distance(code, {"mun"}) < 7 for code in BOARD.provinces)


def test_the_opening_has_a_unit_in_each_home_centre():
    homes = {home: name for name, power in STANDARD.powers.items() for home in power.home}
    assert len(homes) == 22
    assert STANDARD.opening.centres == homes
    assert {at: unit.power for at, unit in STANDARD.opening.units.items()} == homes
