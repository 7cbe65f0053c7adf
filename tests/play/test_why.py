"""`zine why`: the cause of every mark, in plain English."""

import pytest

CHANNEL = "{England: [A lon, F eng, F nth], France: [F bre, F mao, A pic, A bel]}"
EAST = "{Austria: [A vie, A gal, A bud], Russia: [A war, A ukr, A rum]}"
ATTACK = "A War-Gal, A Ukr S A War-Gal"


@pytest.mark.parametrize(
    ("units", "orders", "unit", "cause"),
    [
        (EAST, {"Austria": "A Gal H"}, "A Vie", "no order that could be read, so it held"),
        (EAST, {"Austria": "A Vie H"}, "A Vie", "was carried out"),
        (EAST, {"Austria": "A Vie-Mun"}, "A Vie", "army in Vienna cannot reach Munich"),
        (EAST, {"Austria": "A Vie S A Rum"}, "A Vie", "cannot reach Rumania, so cannot give"),
        (EAST, {"Austria": "A Vie H, A Tri-Ser"}, "A Tri", "had no unit in Trieste"),
        (EAST, {"Austria": "A Vie S A Boh-Tyr"}, "A Vie", "no unit in Bohemia"),
        (EAST, {"Austria": "A Vie S A Gal-Boh, A Gal H"}, "A Vie", "Austria ordered A Gal H"),
        (EAST, {"Austria": "A Vie S A Gal, A Gal-Sil"}, "A Vie", "cannot be supported in place"),
        (
            EAST,
            {"Austria": "A Bud S A Gal", "Russia": "A Rum-Bud"},
            "A Bud",
            "cut by Russian A Rum",
        ),
        (EAST, {"Austria": "A Gal-Sil", "Russia": "A War-Sil"}, "A Gal", "also moved there"),
        (EAST, {"Austria": "A Gal-War", "Russia": "A War-Gal"}, "A Gal", "came the other way"),
        (EAST, {"Austria": "A Vie-Bud"}, "A Vie", "no power dislodges its own"),
        (EAST, {"Austria": "A Gal-Ukr", "Russia": "A War-Gal"}, "A War", "failed to leave"),
        (EAST, {"Russia": ATTACK}, "A Gal", "by Russian A War, supported by Russian A Ukr"),
        (
            EAST,
            {"Austria": "A Vie S A War-Gal", "Russia": "A War-Gal"},
            "A War",
            "Austria's support does not count against its own unit",
        ),
        (CHANNEL, {"England": "A Lon-Hol"}, "A Lon", "No complete chain"),
        (CHANNEL, {"France": "F Bre C A Pic-Gas"}, "F Bre", "Only a fleet at sea"),
        (
            CHANNEL,
            {"England": "A Lon-Pic, F Eng C A Lon-Pic", "France": "F Bre-Eng, F Mao S F Bre-Eng"},
            "A Lon",
            "broken when English F Eng was dislodged",
        ),
        (
            "{England: [F lon, F wal], France: [A bre, F eng]}",
            {"England": "F Wal-Eng, F Lon S F Wal-Eng", "France": "A Bre-Lon, F Eng C A Bre-Lon"},
            "A Bre",
            "paradox",
        ),
    ],
)
def test_moves(gm, units, orders, unit, cause):
    gm.game(f"units: {units}")
    gm.orders(**orders)
    before = gm.ok("why", "alba", unit).out
    assert cause in before
    gm.seal()
    assert gm.ok("why", "alba", unit).out == before


RETREATS = """\
phase: S1903R
units: {Russia: [A gal, A mun]}
dislodged: {Austria: {A gal: [boh, vie]}, Germany: {A mun: [boh]}}
"""
WINTER = """\
phase: W1903A
units: {Austria: [A vie, A mun], Italy: [A rom]}
centres: {Austria: [vie], Italy: [rom, nap]}
"""


@pytest.mark.parametrize(
    ("position", "orders", "cause"),
    [
        (RETREATS, {"Austria": "A Gal-Boh", "Germany": "A Mun-Boh"}, "retreated there too"),
        (RETREATS, {"Austria": "A Gal-Bud"}, "only retreats are Bohemia, Vienna and off"),
        (RETREATS, {"Austria": "A Gal-Vie"}, "so it was disbanded"),
        (WINTER, {"Italy": "Build A Rom"}, "an empty site"),
        (WINTER, {"Italy": "Remove A Rom"}, "No removal was due"),
        (WINTER, {"Italy": "Build A Nap"}, "removed as the farthest"),
    ],
)
def test_retreats_and_adjustments(gm, position, orders, cause):
    gm.game(position)
    gm.orders(**orders)
    assert cause in gm.ok("why", "alba").out


def test_asking_about_a_power_an_earlier_turn_or_nonsense(gm):
    gm.game(f"units: {EAST}")
    gm.seal(Austria="A Gal-Sil", Russia="A War-Sil")
    gm.orders(Austria="A Gal H")
    out = gm.ok("why", "alba", "russia", "--turn", "Spring 1901").out
    assert "Russia, A War-Sil" in out
    assert "Austria, " not in out
    assert "not a power or a unit" in gm.refused("why", "alba", "Xyzzy")
    assert "has no turn" in gm.refused("why", "alba", "--turn", "F1950M")
