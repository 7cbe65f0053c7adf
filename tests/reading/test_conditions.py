"""Lists and conditions, through the commands, under each season scheme."""

import pytest

WEST = """\
phase: F1902M
units:
  France: [A bur, A pic, F mao, A gas]
  Germany: [A mun, A ruh, F hel]
  Italy: [A tus, F lyo, F tun]
centres:
  France: [par, bre, mar, por]
  Germany: [mun, kie, ber]
  Italy: [rom, nap, ven]
"""
MOVES = "A Pic-Bel\n"
EAST = """\
phase: F1902R
units:
  Austria: [A vie]
  Russia: [A gal, A mos]
  Turkey: [F bla]
  Italy: [F nap]
centres:
  Austria: [vie, bud]
  Russia: [mos, war, sev]
  Turkey: [ank, smy]
  Italy: [nap]
dislodged:
  Austria:
    A gal: [ukr, sil, boh]
"""


def played(ed, power):
    """Each phase's orders for a power."""
    turns = ed.json("adjudicate", "alba")["turns"]
    return {t["phase"]: "; ".join(t["read"][power]) for t in turns if power in t["read"]}


@pytest.fixture
def west(ed):
    """A British Autumn. Germany takes Burgundy, and Italy's convoy to Spain is stood off."""
    ed.game(WEST, "--seasons", "uk")
    ed.orders(Germany="A Mun-Bur, A Ruh S A Mun-Bur", Italy="A Tus-Spa, F Lyo C A Tus-Spa")
    return ed


@pytest.fixture
def east(ed):
    """An American Winter and Spring. Austria retreats to Ukraine, and Turkey builds a fleet."""
    ed.game(EAST, "--seasons", "us")
    ed.orders(Austria="A Gal-Ukr", Turkey="Build F Smy. F Smy-Aeg")
    return ed


@pytest.mark.parametrize(
    ("text", "retreat"),
    [
        ("A(Bur) stands (retreat: Ruh, Mar, Par)", "A bur R mar"),
        ("A Bur H [ret Bel/Mun/OTB]", "A bur D"),
        ("A Bur H. If dislodged, try Ruh, then Par", "A bur R par"),
        ("If dislodged, A Bur retreats to Ruh or Par", "A bur R par"),
        ("If it is dislodged, retreat A Bur to Mar", "A bur R mar"),
        ("A Bur H. If dislodged, retreat Par", "A bur R par"),
        ("Retreats:\nA Bur to Ruh or Pic\nF Mao-Por", "A bur R pic"),
        ("WHEN A BUR IS DISLODGED, IT RETIRES TO RUH OR PAR", "A bur R par"),
        ("RETREATS: F MAO TO POR. A BUR OTB.", "A bur D"),
        ("If A Bur is dislodged, disband it", "A bur D"),
        ("A Bur retreats to Mar if Italy moves to Pie, otherwise to Par", "A bur R par"),
    ],
)
def test_a_retreat_list_takes_the_first_place_open(west, text, retreat):
    west.orders(France=MOVES + text)
    orders = played(west, "France")
    assert orders["F1902R"] == retreat
    assert "A bur -" not in orders["F1902M"]


@pytest.mark.parametrize(
    ("text", "built"),
    [
        ("Builds in order: F Bre, A Par", "F bre"),
        ("Builds: A Lon, A Par, F Bre", "A par"),
        ("If I take Bel, build F Bre and A Par; else build A Par", "F bre"),
        ("If I take Hol, build F Bre; else build A Par", "A par"),
        ("If I take Bel and lose Por build F Bre, otherwise F Mar", "F mar"),
        ("Build F Bre if Italy convoys to Spa, or A Par if Italy doesn't", "A par"),
        ("Build F Mar if Italy attempts to convoy Tus to Spa, otherwise A Par", "F mar"),
        ("Build A Par, or F Bre if Germany is in Bur", "F bre"),
        ("If I lose a centre build A Par. If I gain a centre, build F Bre", "F bre"),
        ("Builds: 1st choice F(Bre), 2nd A(Mar), 3rd A(Par)", "F bre"),
        ("Build A Par, then F Bre if I get two", "A par"),
        ("Builds: A Par, F Mar. If only one, F Bre.", "F bre"),
        ("One build: F Mar. Two builds: F Bre and A Par", "F mar"),
        ("If Gas-Spa bounces, build A Mar. If not, build F Bre", "A mar"),
        ("Build F Bre unless A Bur is dislodged, in which case build A Par", "A par"),
        (
            "if not italian army pie and (german bur or german pic)\n+A Par\nelse\n+F Bre\nendif",
            "A par",
        ),
    ],
)
def test_blind_builds(west, text, built):
    ran = west.orders(France=f"{MOVES}A Gas-Spa\nA Bur H (retreat Pic)\n{text}")
    assert "Not understood" not in ran.out
    units = west.json("adjudicate", "alba")["turns"][-1]["units"]["France"]
    assert set(units) - {"A bel", "A pic", "A gas", "F mao"} == {built}


def test_unused_branches_and_the_rest_of_a_list_never_reach_print(west):
    west.orders(
        France=f"{MOVES}A Gas-Spa\nA Bur H (retreat Pic, Mar)\nF Mao H (retreat Iri)\n"
        "If I take Hol build F Mar. Builds: A Par, F Bre. If I lose Por, remove F Mao"
    )
    west.issue(1, "game: alba")
    text = west.printed()
    assert "A Bur retreats to Pic" in text
    assert "builds A Par." in text
    for secret in ("to Mar", "to Iri", "F Mar", "F Bre", "removes F Mao"):
        assert secret not in text


def test_the_receipt_tells_nothing_of_other_powers_orders(west):
    letter = f"{MOVES}A Bur S A Mun (retreat Ruh, Par)\nIf I take Bel, build F Bre; else waive"
    first = west.orders(France=letter).out
    west.orders(Germany="A Mun-Boh, A Ruh-Bel")
    assert west.ok("receipt", "alba", "France").out == first
    assert "or else A Bur retreats to Par" in first
    assert "If France has Bel: builds F Bre" in first
    assert "Unless France has Bel: waives" in first


def test_two_lists_that_choose_one_place_both_disband(ed):
    ed.game(
        "phase: S1902M\nunits:\n  France: [A bur, A bel]\n  Germany: [A mun, A mar, A hol, A ruh]",
        *("--seasons", "uk"),
    )
    ed.orders(
        France="A Bur H (retreat Pic, Par); A Bel H (retreat Pic)",
        Germany="Mun-Bur, Mar S Mun-Bur, Hol-Bel, Ruh S Hol-Bel",
    )
    assert "France" not in ed.json("adjudicate", "alba")["turns"][-1]["units"]


@pytest.mark.parametrize(("rule", "left"), [("end", "A bur"), ("start", "A par")])
def test_a_blind_removal_names_its_unit_as_the_house_rules_say(ed, rule, left):
    ed.append("zine.yaml", f"house rules: {{blind removals: {rule}}}\n")
    ed.game(
        "phase: F1902M\nunits: {France: [A par, A bre]}\ncentres: {France: [par]}",
        "--seasons",
        "uk",
    )
    ed.orders(France="A Par-Bur, A Bre-Par. Remove A Par")
    assert ed.json("adjudicate", "alba")["turns"][-1]["units"]["France"] == [left]


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("If Austrian A(Gal) retreats to Ukr, A(Mos)-Sev, otherwise A(Mos)-War", "A mos - sev"),
        ("If Gal retreats to Sil or Boh, A Mos-War. Otherwise hold", "A mos H"),
        ("A Mos-War. If Turkey builds F Smy, A Mos-Sev", "A mos - sev"),
        (
            "A Mos-War\nIf Turkey builds an army:\n  A Mos-Sev\n  A Gal-Rum\nA Gal H",
            "A mos - war; A gal H",
        ),
        ("A Gal H, A Mos-StP if Austria disbands", "A gal H"),
        ("If Turkey builds F Smy, A Mos-Sev. If Gal retreats to Ukr, A Mos-Ukr", "A mos - sev"),
        ("If Gal retreats to Sil, A Mos-War. If it goes to Ukr, A Mos H", "A mos H"),
        ("If Italy NMRs, A Gal-Vie; else A Gal-Bud", "A gal - vie"),
        ("Winter 1902: Build A War. Spring 1903: A War-Sil", "A war - sil"),
    ],
)
def test_moves_may_depend_on_retreats_and_builds(east, text, moves):
    assert "Not understood" not in east.orders(Russia=text).out
    assert played(east, "Russia")["S1903M"] == moves


@pytest.mark.parametrize(
    "text",
    [
        "Retreat Gal to Silesia. Spring: A Vie-Bud",
        "Gal to Sil, Spring 1903: Vie to Bud",
        "Fall 1902 retreat Gal to Sil\nSpring 1903 Vienna to Budapest",
        "Austria Gal to Sil. Spring 1903 moves Vie to Bud",
        "Game Vienna, Austria, Fall 1902: A Gal-Sil. Spring 1903: A Vie-Bud",
    ],
)
def test_a_heading_swallows_no_order_that_lacks_its_letter(east, text):
    east.orders(Austria=text)
    assert played(east, "Austria") == {"F1902R": "A gal R sil", "S1903M": "A vie - bud"}


@pytest.mark.parametrize("text", ["Disband Gal. Spring: A Vie H", "Fall 1902 disband Galicia"])
def test_a_heading_swallows_no_verb_and_place(east, text):
    east.orders(Austria=text)
    assert played(east, "Austria")["F1902R"] == "A gal D"


def test_a_condition_on_simultaneous_moves_is_refused_with_the_reason(east):
    ran = east.orders(Russia="A Gal H. If Austria moves to Mos, A Mos H, else A Mos-StP")
    assert "Its condition is about the same phase" in ran.out
    assert played(east, "Russia") == {"S1903M": "A gal H"}


def test_separated_seasons_keep_the_moves_on_file(east):
    east.orders(Russia="Please separate the seasons.\nIf Turkey builds F Smy, A Mos-Sev")
    assert len(east.json("adjudicate", "alba")["turns"]) == 3
    east.orders(Italy="I request a separation. F Nap-Ion")
    phases = [turn["phase"] for turn in east.json("adjudicate", "alba", "--seal")["turns"]]
    assert phases == ["F1902R", "W1902A"]
    east.orders(Italy="F Nap-Tys")
    ran = east.ok("adjudicate", "alba")
    assert "A Mos-Sev" in ran.out
    assert "F Smy-Aeg" in ran.out
    assert "F Nap-Tys" in ran.out
    assert "no orders from Austria." in ran.err


@pytest.mark.parametrize(
    ("scheme", "deadlines"),
    [
        ("separate", "S1901M S1901R F1901M W1901A S1902M"),
        ("uk", "S1901M+S1901R F1901M+W1901A S1902M"),
        ("us", "S1901M S1901R+F1901M W1901A S1902M"),
        ("three", "S1901M S1901R+F1901M W1901A S1902M"),
    ],
)
def test_each_scheme_groups_the_phases(ed, scheme, deadlines):
    ed.game("units: {France: [A bur], Germany: [A mun, A ruh]}", "--seasons", scheme)
    ed.orders(Germany="A Mun-Bur, A Ruh S A Mun-Bur")
    sealed = [ed.json("adjudicate", "alba", "--seal")["turns"] for _ in deadlines.split()]
    assert " ".join("+".join(t["phase"] for t in turns) for turns in sealed) == deadlines


def test_british_style_and_customs(ed):
    ed.append(
        "zine.yaml", "house rules: {style: british, implied orders: yes, unit letters: strict}\n"
    )
    ed.game(WEST)
    ed.orders(Germany="A(Ruh) S A(Mun)-Bur; A(HEL)-NTH", France="F(MAO)-Spa(nc)")
    ed.issue(1, "game: alba")
    text = ed.printed()
    for expected in ("Autumn 1902", "F(MAO)-Spa(nc);", "A(Bur)* (uo)", "A(Mun)-Bur", "F(HEL) (uo)"):
        assert expected in text


def test_the_first_winter_may_go_with_spring(ed):
    ed.append("zine.yaml", "house rules: {first winter: combined}\n")
    ed.game(
        "phase: W1901A\nunits: {France: [A spa]}\ncentres: {France: [par, spa]}", "--seasons", "us"
    )
    ed.orders(France="Build A Par. A Par-Bur")
    assert played(ed, "France") == {"W1901A": "A par B", "S1902M": "A par - bur"}


def test_a_receipt_keeps_the_condition_on_a_general_hold(east):
    receipt = east.orders(Russia="If Turkey builds a fleet, A Mos-Sev, otherwise all hold.").out
    assert "Unless Turkey builds at least 1 fleet: all other units hold" in receipt
