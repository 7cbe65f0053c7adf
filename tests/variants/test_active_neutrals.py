"""Active Neutrals. The rules are numbered N1 to N11."""

import pytest
from variants.table import judge, start, state, turn

from zine.variants import load_variant


def test_sixteen_powers_under_seven_players():
    variant = load_variant("active-neutrals")
    assert (len(variant.powers), len(variant.opening.units)) == (16, 31)
    assert {seat: own[1:] for seat, own in variant.seats.items()} == {
        "Austria": ("Belgium", "Portugal"),
        "England": ("Greece",),
        "France": ("Rumania",),
        "Germany": ("Bulgaria",),
        "Italy": ("Holland", "Norway"),
        "Russia": ("Serbia",),
        "Turkey": ("Spain",),
    }
    assert variant.board.centres.keys() - variant.opening.centres.keys() == {"den", "swe", "tun"}


@pytest.mark.parametrize(
    ("power", "text", "read"),
    [
        ("Italy", "F Nap-Tyr", "F nap - tys"),
        ("England", "F Edi S Nth-EC", "F edi S F nth - eng"),
        ("England", "F Nth-EC", "F nth - eng"),
        ("Portugal", "F MAO-Spanc", "F mao - spa/nc"),
        ("Greece", "A GRE S Ser-Rum", "A gre S A ser - rum"),
        ("Bulgaria", "A Bul S GRE Ser-Gre", "A bul S A ser - gre"),
        ("Bulgaria", "A Bul S RUM", "A bul S A rum"),
        ("France", "A Mun S HOL Ber-Kie", "A mun S A ber - kie"),
    ],
)
def test_the_notation_of_1975(ed, power, text, read):
    units = {
        "Italy": ["F nap"],
        "England": ["F edi", "F nth"],
        "Portugal": ["F mao"],
        "Greece": ["A gre", "A ser"],
        "Bulgaria": ["A bul"],
        "Rumania": ["A rum"],
        "France": ["A mun"],
        "Holland": ["A ber"],
    }
    (result,) = judge(ed, "active-neutrals", units, ("S1903M", {power: text}))
    assert result["read"] == {power: [read]}


def test_the_gms_marks(ed):
    units = {"Greece": ["A gre", "A ser"], "Bulgaria": ["A bul"], "Serbia": ["A bud"]}
    orders = {
        "Greece": "A Ser-Tri, A GRE S Ser-Tri",
        "Bulgaria": "A Bul S GRE Ser-Gre",
        "Serbia": "A Bud S GRE Ser",
    }
    (result,) = judge(ed, "active-neutrals", units | {"Russia": ["A mos"]}, ("S1904M", orders))
    assert result["notes"] == {"A gre": "imp", "A bul": "nso", "A bud": "otm", "A mos": "uo"}


@pytest.mark.parametrize(
    "letter",
    [
        "A Vie-Gal, A Bel-Pic, F Por-Mao",
        "Austria: A Vie-Gal\nBelgium: A Bel-Pic\nPortugal: F Por-Mao",
        "AUSTRIA\nA Vie-Gal\n\nBELGIUM\nA BEL-Pic\n\nPORTUGAL\nF POR-MAO",
    ],
)
def test_one_letter_orders_all_a_players_powers(ed, letter):
    start(ed, "active-neutrals")
    turn(ed, Austria=letter)
    units = state(ed)["units"]
    assert (units["Belgium"], units["Portugal"]) == (["A pic"], ["F mao"])
    assert "A gal" in units["Austria"]


def test_a_letter_for_one_power_leaves_the_others_orders_standing(ed):
    start(ed, "active-neutrals")
    ed.orders(Austria="A Vie-Gal", Belgium="A Bel-Pic")
    turn(ed, Belgium="A Bel-Bur")
    units = state(ed)["units"]
    assert ("A gal" in units["Austria"], units["Belgium"]) == (True, ["A bur"])


def test_a_player_cannot_order_anothers_minor(ed):
    start(ed, "active-neutrals")
    ed.orders(Austria="A Vie H, A Hol-Ruh")
    turn(ed)
    assert state(ed)["units"]["Holland"] == ["A hol"]


def test_a_players_powers_are_foreign_and_adjust_apart(ed):
    position = """\
        phase: F1903M
        units: {Russia: [A bud, A rum], Serbia: [A ser], England: [F nth], Greece: [A alb, A bul]}
        centres: {Russia: [bud, rum, mos], Serbia: [ser], England: [lon, edi], Greece: [bul]}
    """
    start(ed, "active-neutrals", position)
    turn(ed, Russia="A Bud-Ser, A Rum S A Bud-Ser", England="F Nth H")
    turn(ed, Russia="A Ser retreats to Tri")
    assert state(ed)["centres"]["Serbia"] == ["tri"]
    turn(ed, England="Build F Lon. Remove A Alb", Russia="Build A Mos")
    units = state(ed)["units"]
    assert (units["England"], units["Greece"]) == (["F lon", "F nth"], ["A bul"])
    assert "A mos" in units["Russia"]


@pytest.mark.parametrize(("option", "wins"), [("player", True), ("power", False)])
def test_a_players_powers_win_together(ed, option, wins):
    held = "vie, bud, tri, ser, gre, bul, rum, con, ank, smy, sev, mos, war, stp, ven, rom"
    centres = f"{{Austria: [{held}], Belgium: [bel], France: [par]}}"
    start(ed, "active-neutrals", f"phase: F1909M\nunits: {{Belgium: [A bel]}}\ncentres: {centres}")
    ed.append("games/alba/game.yaml", f"options: {{victory by: {option}}}\n")
    told = turn(ed, Austria="A Bel-Hol")
    assert ("Austria (with Belgium and Portugal) wins with 18" in told) == wins


def test_the_gm_may_pair_them_otherwise(ed):
    start(ed, "active-neutrals")
    ed.append("games/alba/game.yaml", "options:\n  played by: {Spain: England, Greece: Turkey}\n")
    turn(ed, England="A Spa-Gas")
    assert state(ed)["units"]["Spain"] == ["A gas"]


def test_a_missed_season_is_one_nmr_for_all_a_players_powers(ed):
    start(ed, "active-neutrals")
    ed.orders(**dict.fromkeys(("Austria", "England", "France", "Germany", "Italy"), "All hold"))
    told = turn(ed, Turkey="A Spa H")
    assert told.count("NMR") == 2
    assert "Serbia" in told


def test_a_minor_follows_its_great_power_to_another_player(ed):
    start(ed, "active-neutrals")
    ed.append("games/alba/game.yaml", "options:\n  played by: {England: France}\n")
    turn(ed, France="A Gre-Alb")
    assert state(ed)["units"]["Greece"] == ["A alb"]
