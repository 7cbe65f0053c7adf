"""Intimate Diplomacy. The rules are numbered IN1 to IN13."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from variants.table import start, state, turn

from zine.rulesets.intimate.auction import home_countries, settle
from zine.rulesets.intimate.bids import read_bids
from zine.variants import load_variant

INTIMATE = load_variant("intimate")
HIRELINGS = ["Austria", "France", "Italy", "Russia", "Turkey"]


def duel(ed, position=None, *options):
    start(ed, "intimate", position, "--seats", "England, Germany", *options)


@pytest.mark.parametrize(
    ("england", "germany", "control", "credits"),
    [
        ("F 8, R 5, I 3", "F 6, R 5, A 4", "F:E I:E A:G", (9, 18)),
        ("F 15, R 10", "F 16, R 3", "R:E F:G", (10, 6)),
        ("F 12, R 10", "F 7, R 4, A 3", "F:G R:G A:G", (0, 14)),
        # IN8: both overspend; and the opponent cannot pay even half.
        ("F 21", "R 23", "", (0, 0)),
        ("F 50", "F 45", "", (0, 0)),
        ("No bids", "Turkey 1", "T:G", (20, 21)),
    ],
)
def test_the_auction(ed, england, germany, control, credits):
    duel(ed)
    assert state(ed)["credits"] == {"England": 20, "Germany": 22}
    turn(ed, England=england, Germany=germany)
    now = state(ed)
    assert {f"{power[0]}:{seat[0]}" for power, seat in now["control"].items()} == {*control.split()}
    assert (now["phase"], *now["credits"].values()) == ("S1901M", *credits)


@pytest.mark.parametrize(
    "text",
    [
        "France 8, Russia 5",
        "Dear Ed,\n\nBids for 1901:\nFrance: 8\nRussia: 5\n\nBest wishes,\nAnn",
        "I bid 8 on France and 5 on Russia.",
        "F8 R5",
        "fra - 8; rus - 5",
        "France eight, Russia five credits",
        "France = 8\r\nRussia = 5\r\n",
        "France 8, Russia 5, Italy 0, Turkey nothing",
    ],
)
def test_bids_as_players_write_them(text):
    bids = read_bids(INTIMATE, [text], {}, HIRELINGS)
    assert {p: n for p, n in bids.amounts.items() if n} == {"France": 8, "Russia": 5}
    assert bids.queries == []


@pytest.mark.parametrize(
    "text",
    ["France 2.5", "France -3", "Germany 4", "France 8 or 9", "Maybe France 8", "Narnia 4", "8"],
)
def test_a_doubtful_bid_is_queried(text):
    bids = read_bids(INTIMATE, [text], {}, HIRELINGS)
    assert (bids.amounts, len(bids.queries)) == ({}, 1)


BIDS = st.dictionaries(st.sampled_from(HIRELINGS), st.integers(0, 30))


@given(BIDS, BIDS, st.integers(0, 40), st.integers(0, 40))
def test_no_auction_makes_credits_or_favours_a_seat(one, other, has, other_has):
    sale = settle({"A": has, "B": other_has}, {"A": one, "B": other})
    swapped = settle({"B": other_has, "A": has}, {"A": one, "B": other})
    assert (sale.control, sale.credits) == (swapped.control, swapped.credits)
    assert 0 <= sale.credits["A"] <= has
    assert all({"A": one, "B": other}[seat][power] for power, seat in sale.control.items())


def test_home_countries_come_from_the_first_difference():
    powers = list(INTIMATE.powers)
    lists = {"ann": ["France", "Italy"], "bob": ["France", "Turkey"]}
    assert home_countries(powers, lists, "1")[0] == {"Italy": "ann", "Turkey": "bob"}
    same = [home_countries(powers, dict.fromkeys(lists, powers), str(k))[0] for k in range(9)]
    assert {tuple(each.items()) for each in same} == {
        (("Austria", "ann"), ("England", "bob")),
        (("Austria", "bob"), ("England", "ann")),
    }


def test_a_year_with_mercenaries(ed):
    duel(ed)
    turn(ed, England="France 8", Germany="Russia 3")
    ed.issue(1, "game: alba", "rules: alba")
    printed = ed.printed()
    assert "England has 12 credits, and runs France" in printed
    assert "In civil disorder this year: Austria, Italy and Turkey" in printed
    assert "half price" in printed

    assert "no player of its own" in ed.refused("orders", "alba", "Italy", stdin="A Ven-Tri")
    turn(ed, England="F Lon-Nth\nFrance: A Mar-Spa, F Bre-Mao", Germany="F Kie-Den, A War-Gal")
    turn(ed, England="F Nth-Nwy, F Mao-Por", Germany="F Den H")
    assert state(ed)["credits"] == {"England": 16, "Germany": 23}
    turn(ed, England="Build F Mar", Germany="Waive")
    now = state(ed)
    # IN10: the build not ordered is an army in the first free centre. A home country may waive.
    assert {"F mar", "A bre"} < set(now["units"]["France"])
    assert (len(now["units"]["England"]), len(now["units"]["Germany"])) == (3, 3)
    assert (now["phase"], now["control"]) == ("S1902B", {})
    assert not ed.ok("check").err.count("differently")


@pytest.mark.parametrize("seasons", ["uk", "us", "three", "separate"])
def test_bids_open_each_year_in_any_scheme(ed, seasons):
    duel(ed, None, "--seasons", seasons)
    turn(ed, England="France 1")
    turn(ed, England="F Lon-Nth")
    turn(ed, England="F Nth-Nwy")
    if state(ed)["phase"] == "W1901A":
        turn(ed, England="Build F Lon")
    assert state(ed)["phase"] == "S1902B"


def endgame(ed, england, germany, phase="S1903M", more=""):
    units = f"units: {{England: [{england}], Germany: [{germany}]}}"
    duel(ed, f"phase: {phase}\nauctioned: 1903\n{units}\n{more}")


def test_a_home_unit_in_the_rivals_home_wins_even_in_spring(ed):
    endgame(ed, "A hol", "A boh")
    assert "England wins by occupying Kiel" in turn(ed, England="A Hol-Kie")
    assert state(ed)["phase"] is None


def test_a_mercenary_there_does_not(ed):
    position = "units: {England: [F nth], Germany: [A boh], France: [A bur]}"
    duel(ed, f"phase: S1903M\ncontrol: {{France: England}}\n{position}")
    turn(ed, England="A Bur-Mun")
    assert (state(ed)["units"]["France"], state(ed)["result"]) == (["A mun"], None)


def test_a_retreat_wins_too(ed):
    endgame(ed, "A hol", "A bel, A ruh")
    turn(ed, Germany="A Bel-Hol, A Ruh S A Bel-Hol")
    assert state(ed)["result"] is None
    assert "England wins" in turn(ed, England="A Hol retreats to Kie")


@pytest.mark.parametrize(
    ("england", "credits", "result"),
    [
        ("A Hol-Kie, A Sil-Ber", 30, "England has more of them"),
        ("A Hol-Kie", 30, "Germany has more credits"),
        ("A Hol-Kie", 20, None),
    ],
)
def test_both_break_in_at_once(ed, england, credits, result):
    endgame(ed, "A hol, A sil", "F nth", more=f"credits: {{Germany: {credits}}}")
    told = turn(ed, England=england, Germany="F Nth-Lon")
    if result:
        assert result in told
    else:
        assert state(ed)["phase"] == "F1903M"
        assert "England wins" in turn(ed, England="A Kie H", Germany="F Lon-Nth")


def test_eighteen_centres_do_not_win_and_none_loses(ed):
    many = [
        "lon",
        "lvp",
        "edi",
        "nwy",
        "swe",
        "den",
        "hol",
        "bel",
        "bre",
        "par",
        "mar",
        "spa",
        "por",
        "tun",
        "rom",
        "nap",
        "ven",
        "tri",
    ]
    endgame(ed, "A ruh", "A boh", "S1903M", f"centres: {{England: {many}, Germany: [vie]}}")
    turn(ed, England="A Ruh H")
    assert state(ed)["result"] is None
    ed.ok("game", "edit", "alba", "--add", "England: Vie", "--why", "A test")
    assert "England wins, as Germany is eliminated" in turn(ed, England="A Ruh H")


def test_bids_stay_sealed_from_the_rival(ed):
    duel(ed)
    first = ed.orders(England="France 25").out
    assert "you are bankrupt" in first
    ed.orders(Germany="France 17")
    assert ed.ok("receipt", "alba", "England").out == first
    assert "17" not in ed.ok("game", "show", "alba", "--as", "England").out


def test_the_gm_can_mend_credits(ed):
    duel(ed)
    ed.ok("game", "edit", "alba", "--add", "England: 5 credits", "--why", "A slip")
    assert state(ed)["credits"]["England"] == 25
