"""Elimination (EL), Dilatory (DT), Diluvian (DV), Stab-Happy (SH) and Youngstown (YO)."""

import pytest
from variants.table import judge, start, state, turn

from zine.diplomacy.board import ARMY, FLEET
from zine.variants import load_variant

SEVENTEEN = "lon, lvp, edi, nwy, swe, den, hol, kie, ber, mun, par, mar, spa, por, tun, rom, nap"


def options(ed, text):
    ed.append("games/alba/game.yaml", f"options:\n  {text}\n")


def last_stand(ed, england="lon", more=""):
    units = "units: {England: [A pic], France: [A bur], Italy: [A ven]}"
    centres = f"centres: {{England: [{england}], France: [bre], Italy: [ven], Turkey: [ank]}}"
    start(ed, "elimination", f"phase: F1905M\n{units}\n{centres}")
    if more:
        options(ed, more)


def test_the_first_to_be_wiped_out_wins(ed):
    last_stand(ed)
    assert "France wins by being wiped out" in turn(ed, England="A Pic-Bre", France="A Bur H")


def test_having_no_units_is_not_enough(ed):
    last_stand(ed)
    turn(ed, England="A Pic H")
    assert state(ed)["result"] is None


def test_wiped_out_and_eighteen_share_the_win(ed):
    last_stand(ed, SEVENTEEN)
    told = turn(ed, England="A Pic-Bre", France="A Bur H")
    assert "The win is shared" in told
    assert "England, with 18 centers" in told


def test_a_power_without_a_player_cannot_win(ed):
    last_stand(ed, more="played by: {France: nobody}")
    turn(ed, England="A Pic-Bre")
    assert state(ed)["result"] is None


def test_survivors_draw_in_the_last_year(ed):
    last_stand(ed, more="last year: 1905")
    assert "England, France, Italy and Turkey draw" in turn(ed, England="A Pic H")


def test_burgundy_becomes_a_centre(ed):
    start(ed, "dilatory", "phase: F1901M\nunits: {France: [A par]}")
    options(ed, "chooser: gm")
    ed.ok("game", "switch", "alba", "Burgundy")
    told = turn(ed, France="A Par-Bur")
    assert "By the choice of the GM, Burgundy becomes a supply center" in told
    assert "To win: 18 of the 35 centers" in told
    assert "bur" in state(ed)["centres"]["France"]
    ed.ok("game", "edit", "alba", "--remove", "France: A Bur", "--why", "To make room")
    turn(ed, France="Build A Bur, A Par")
    assert state(ed)["units"]["France"] == ["A par"]


def test_a_home_centre_goes_and_comes_back_unowned(ed):
    off, on, retaken, _, built = judge(
        ed,
        "dilatory",
        {"France": ["A bur"]},
        ("S1901M", {}, "par"),
        ("F1901M", {}, "par"),
        ("F1902M", {"France": "A Bur-Par"}, "ukr"),
        ("F1903M", {"France": "A Par-Pic"}, "ukr"),
        ("W1903A", {"France": "Build A Par"}),
        seed="2",
    )
    assert off["centres"]["France"] == on["centres"]["France"] == ["bre", "mar"]
    assert "par" in retaken["centres"]["France"]
    assert "A par" in built["units"]["France"]


def test_the_switch_waits_for_the_retreats(ed):
    units = {"France": ["A bur"], "Germany": ["A mun", "A ruh"]}
    moves, retreats = judge(
        ed,
        "diluvian",
        units,
        ("S1901M", {"Germany": "A Mun-Bur, A Ruh S A Mun-Bur"}, "pic"),
        ("S1901R", {"France": "A Bur-Pic"}),
    )
    assert "events" not in moves
    assert retreats["units"]["France"] == ["F pic"]


@pytest.mark.parametrize("variant", ["dilatory", "diluvian"])
def test_a_draw_is_recorded_and_is_the_same_at_every_proof(ed, variant):
    start(ed, variant)
    proof = ed.json("adjudicate", "alba")["turns"]
    ed.orders(France="A Par H")
    assert ed.json("adjudicate", "alba")["turns"][-1]["events"] == proof[-1]["events"]
    assert "By lot," in turn(ed)
    board = state(ed)["board"]
    ed.edit("games/alba/game.yaml", "seed: ", "seed: other\n# ")
    assert state(ed)["board"] == board


def test_players_choose_in_turn_and_only_in_their_turn(ed):
    start(ed, "dilatory")
    options(ed, "chooser: players in turn")
    ed.orders(England="F Lon-Nth. Switch Wales.")
    told = turn(ed, Austria="A Vie H\nSwitch Galicia")
    assert "By the choice of Austria, Galicia" in told
    assert "England chooses the next" in told
    assert "By lot" in turn(ed)


def test_a_majority_of_the_centres_that_are_left_wins(ed):
    start(
        ed,
        "dilatory",
        f"phase: F1905M\nunits: {{England: [A lon]}}\ncentres: {{England: [{SEVENTEEN}]}}",
    )
    options(ed, "chooser: gm")
    ed.ok("game", "switch", "alba", "Ser")
    assert "England wins with 17 centers" in turn(ed, England="A Lon H")


@pytest.mark.parametrize(
    ("units", "space", "left"),
    [
        (["A pic"], "pic", ["F pic"]),
        (["A bur"], "bur", []),
        (["F eng"], "eng", ["A eng"]),
        (["F bre"], "bre", ["F bre"]),
        (["F bla", "F sev"], "bla", ["A sev"]),
        (["F spa/nc"], "gas", ["F spa"]),
    ],
)
def test_units_when_land_and_sea_change(ed, units, space, left):
    (after,) = judge(ed, "diluvian", {"France": units}, ("S1901M", {}, space))
    assert after["units"].get("France", []) == left


def test_the_flooded_board_is_the_one_played_on(ed):
    units = {"France": ["A par", "F gas", "F mar"], "Germany": ["A mun"]}
    _, after = judge(
        ed,
        "diluvian",
        units,
        ("S1901M", {}, "bur"),
        ("F1901M", {"France": "F Gas-Bur, A Par-Bur", "Germany": "A Mun-Bur"}, "bel"),
    )
    assert after["notes"]["A par"] == after["notes"]["A mun"] == "imp"
    assert "F bur" in after["units"]["France"]


def test_a_flooded_centre_is_lost_for_good(ed):
    turns = [("S1901M", {}, "bel"), ("F1901M", {}, "bel")]
    after = judge(ed, "diluvian", {"France": ["A bel"]}, *turns)[-1]
    assert after["units"]["France"] == ["A bel"]
    assert "bel" not in after["centres"]["France"]


def test_one_home_centre_of_each_power_is_safe(ed):
    start(ed, "diluvian")
    options(ed, "chooser: gm\n  safe: [Bre]")
    for space in ("Lon", "Bre"):
        assert "cannot switch" in ed.refused("game", "switch", "alba", space)
    ed.ok("game", "switch", "alba", "Par")


def near(variant, way, place):
    return " ".join(sorted(load_variant(variant).board.borders[way].get(place, ())))


@pytest.mark.parametrize(
    ("place", "way", "borders"),
    [
        ("war", ARMY, "mos rum sev sil stp vie"),
        ("war", FLEET, "bal sil stp/sc"),
        ("mos/nc", FLEET, "bar stp/nc"),
        ("mos", ARMY, "sev stp syr war"),
        ("cas", FLEET, "arm/cc mos/cc sev/cc syr/cc"),
        ("bel", ARMY, "bur hol kie mun par"),
        ("gre", FLEET, "adr con ion smy tri"),
        ("bul", FLEET, "bla con rum"),
        ("tun", ARMY, ""),
        ("swi", ARMY, "bur mar mun pie tyr"),
        ("nth", FLEET, "bel den edi eng hol kie lon nwg nwy swe wal/ec"),
        ("mao", FLEET, "bre eng lvp nao por spa/nc spa/sc tun wal/wc wes"),
    ],
)
def test_stab_happy_borders(place, way, borders):
    assert near("stab-happy", way, place) == borders


def test_stab_happy_takes_the_old_names_and_builds_on_the_caspian(ed):
    board = load_variant("stab-happy").board
    assert (len(board.provinces), len(board.centres)) == (60, 34)
    moved, built = judge(
        ed,
        "stab-happy",
        None,
        ("F1901M", {"Russia": "A Mos-Syr, F Sev-Rum", "Germany": "A Mun-Ruhr, F Kie-Hel"}),
        ("W1901A", {"Russia": "Build F Mos (cc)"}),
    )
    assert moved["units"]["Germany"] == ["A bel", "A ber", "F nth"]
    assert {"A syr", "F mos/cc"} < set(built["units"]["Russia"])


def test_youngstown_board():
    variant = load_variant("youngstown")
    homes = [len(power.home) for power in variant.powers.values()]
    assert homes == [4, 3, 4, 4, 4, 3, 4, 3, 6, 4]
    assert (len(variant.board.centres), variant.victory.centres) == (72, 37)
    for version, boxes in (("youngstown", 12), ("youngstown-v", 0)):
        spaces = load_variant(version).board.provinces.values()
        assert (len(spaces), sum(each.off_board for each in spaces)) == (168 + boxes, boxes)
    assert near("youngstown", FLEET, "oms")


def links(variant):
    return {tuple(sorted(link[:2])) for link in load_variant(variant).board.links}


def test_youngstown_versions_differ_only_as_stated():
    boxes = {code for code, p in load_variant("youngstown").board.provinces.items() if p.off_board}
    assert links("youngstown-iv") == links("youngstown")
    assert links("youngstown-via") == links("youngstown-iib") < links("youngstown")
    assert all({*link} <= boxes for link in links("youngstown") - links("youngstown-iib"))
    assert len(links("youngstown-iib") - links("youngstown-iic")) == 1
    assert "tok" in near("youngstown-via", FLEET, "hir")
    assert "tok" not in near("youngstown-vib", FLEET, "hir")


def test_youngstown_orders(ed):
    units = {"England": ["F sue", "F joh"], "Turkey": ["A syr"], "Austria": ["A klu"]}
    orders = {"England": "F Suez-Red Sea", "Turkey": "A Syria-Jordan", "Austria": "A Cluj-Rumania"}
    spring, fall = judge(
        ed,
        "youngstown",
        units,
        ("S1901M", orders),
        ("F1901M", {"England": "F Red Sea - Suez", "Turkey": "A Jor-Egy"}),
    )
    assert spring["units"]["Austria"] == ["A rum"]
    assert ("F sue" in fall["units"]["England"], fall["units"]["Turkey"]) == (True, ["A egy"])


@pytest.mark.parametrize(("variant", "needed"), [("stab-happy", 18), ("youngstown", 37)])
def test_played_to_a_win(ed, variant, needed):
    held = sorted(load_variant(variant).board.centres.keys() - {"bel"})[: needed - 1]
    start(ed, variant, f"phase: F1909M\nunits: {{France: [A bur]}}\ncentres: {{France: {held}}}")
    assert f"France wins with {needed} centers" in turn(ed, France="A Bur-Bel")
