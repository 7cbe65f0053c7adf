"""What the games with lost boards need, each on a small invented board."""

import pytest
from variants.boards import EMPIRES, FLINTLOCK, GESTA, SHORE, YEAR_1648
from variants.table import judge, own, start, state, turn


@pytest.fixture
def play(ed):
    """Plays turns on the shore, as changed by `rules`. Returns the last turn's result."""
    own(ed, SHORE, "shore")

    def play(rules, units, *turns, **scenario):
        own(ed, f"extends: shore\n{rules}")
        return judge(ed, "mine", units, *turns, **scenario)[-1]

    return play


def spring(**orders):
    return "S1901M", orders


def fall(**orders):
    return "F1901M", orders


def winter(**orders):
    return "W1901A", orders


def test_pacifica_has_centres_at_sea(play):
    rules = "spaces: {Isle: {centre: yes}}\nbuild in: owned"
    turns = fall(Red="F Deep-Isle"), ("F1902M", {"Red": "F Isle-Deep"})
    last = play(rules, {"Red": ["F deep"]}, *turns, ("W1902A", {"Red": "Build A Isle, F Isle"}))
    assert last["centres"]["Red"] == ["isle", "keep"]
    assert last["units"]["Red"] == ["F deep", "F isle"]


def test_a_fleet_in_a_centre_at_sea_convoys(play):
    rules = "spaces: {Bay: {centre: yes}}"
    last = play(rules, {"Red": ["A keep", "F bay"]}, spring(Red="A Keep-Farm, F Bay C A Keep-Farm"))
    assert last["units"]["Red"] == ["A farm", "F bay"]


def test_bawtinhimer_adds_a_power_and_splits_a_space(ed):
    own(
        ed,
        """\
        extends: standard
        remove: {spaces: [Spa]}
        spaces:
          Leon: {army: [Por, Gas, Madrid], fleet: [Mao, Por, Gas]}
          Madrid: {army: [Leon, Aragon, Por]}
          Aragon: {army: [Madrid, Mar, Gas], fleet: [Lyo, Wes, Mar]}
        borders:
          - {between: [Syr, Sev], for: army}
        powers:
          Spain: {adjective: Spanish, home: [Leon, Madrid, Aragon], units: [F Leon, A Madrid]}
          Russia: {home: [Mos, Sev, Stp], units: [A Mos, F Sev, A Stp]}
        victory: majority
        """,
    )
    orders = {"Spain": "A Madrid-Por, F Leon-MAO", "Russia": "A StP-Fin", "Turkey": "A Smy-Syr"}
    last = judge(
        ed, "mine", None, ("S1901M", orders), fall(Turkey="A Syr-Sev", Russia="F Sev-Bla")
    )[-1]
    assert last["centres"]["Spain"] == ["aragon", "leon", "madrid", "por"]
    assert last["centres"]["Russia"] == ["mos", "stp"]


def test_spqr_has_four_moves_a_year_before_christ(ed):
    own(ed, SHORE, "shore")
    calendar = "[Spring, Summer, Autumn, Winter, {adjust: Levy}]"
    own(ed, f"extends: shore\nfirst year: 2 BC\ncalendar: {calendar}")
    start(ed, "mine")
    seen = []
    for orders in ("A Keep-Town", "A Town-Hill", "A Hill-Moor", "A Moor-Hill", "Build A Keep"):
        seen.append(ed.ok("game", "show", "alba").out.splitlines()[0])
        turn(ed, Red=orders)
    assert [line.split()[1] for line in seen] == ["Spring", "Summer", "Autumn", "Winter", "Levy"]
    assert state(ed)["centres"]["Red"] == ["hill", "keep"]
    assert "Spring 1 BC is next" in ed.ok("game", "show", "alba").out


def test_an_island_that_armies_reach_and_a_four_way_point(play):
    rules = """\
spaces: {Isle: {kind: coast}}
borders: [{between: [Isle, Farm], for: army}]
remove: {borders: [[Keep, Hill]]}"""
    last = play(rules, None, spring(Blue="A Farm-Isle", Red="A Keep-Hill"))
    assert (last["units"]["Blue"], last["notes"]) == (["A isle"], {"A keep": "imp"})


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("F 1-A", "F 1 - a"),
        ("F1-A", "F 1 - a"),
        ("F(1) to A", "F 1 - a"),
        ("Fleet 1 moves to 2.", "F 1 - 2"),
        ("1-2", "F 1 - 2"),
        ("F F-H", "F f - h"),
        ("F F H", "F f H"),
        ("F F holds", "F f H"),
        ("F F S F 1-A", "F f S F 1 - a"),
        ("F S S F F", "F s S F f"),
        ("F S-C", "F s - c"),
        ("F F C A 15-1", "F f C A 15 - 1"),
        ("A 15-3", "A 15 - 3"),
        ("A(15) S F(1)", "A 15 S F 1"),
        ("Dear Ed, I have 3 things to say.\n\nA 15 - 1\n\nA good issue!", "A 15 - 1"),
    ],
)
def test_ancient_empires_numbers_its_lands_and_letters_its_seas(ed, text, read):
    own(ed, EMPIRES)
    (last,) = judge(ed, "mine", {"Tyre": ["F 1", "F f", "F s", "A 15"]}, spring(Tyre=text))
    assert last["read"]["Tyre"] == [read]


@pytest.mark.parametrize(
    ("defenders", "orders", "enters"),
    [
        ([], "A 2-3", False),
        ([], "A 2-3, A 15 S A 2-3", True),
        (["F 3"], "A 2-3, A 15 S A 2-3", False),
        (["F 3"], "A 2-3, A 15 S A 2-3, F A S A 2-3", True),
    ],
)
def test_a_fortified_centre_defends_itself(ed, defenders, orders, enters):
    own(ed, EMPIRES)
    units = {"Tyre": ["A 2", "A 15", "F a"], "Troy": defenders}
    (last,) = judge(ed, "mine", units, spring(Tyre=orders))
    assert ("A 3" in last["units"]["Tyre"]) == enters


def test_its_owner_walks_in_and_builds_armies_only_there(ed):
    own(ed, EMPIRES)
    centres = {"Tyre": ["1", "2", "15"]}
    turns = spring(Tyre="F A-1"), fall(Tyre="F 1-A"), winter(Tyre="Build A 2, A 1, F 15")
    first, _, last = judge(ed, "mine", {"Tyre": ["F a"]}, *turns, centres=centres)
    assert first["units"]["Tyre"] == ["F 1"]
    assert last["units"]["Tyre"] == ["A 1", "F 15", "F a"]


def test_gesta_danorum_off_board_centres_dwindle(play):
    built = play(GESTA, {"Norse": ["F deep", "F isle"]}, winter(Norse="Build F Home"))
    assert built["units"]["Norse"] == ["F deep", "F home", "F isle"]
    for year, left in ((1902, 2), (1903, 1), (1904, 0)):
        last = play(GESTA, built["units"], (f"W{year}A", {}))
        assert len(last["units"].get("Norse", ())) == left


@pytest.mark.parametrize(
    "text", ["F Town converts", "F Town converts to A", "F Town becomes an army"]
)
def test_a_fleet_on_a_coast_becomes_an_army(play, text):
    assert play(GESTA, {"Norse": ["F town"]}, spring(Norse=text))["units"]["Norse"] == ["A town"]


def test_but_not_at_sea_nor_the_reverse_nor_when_dislodged(play):
    units = {"Norse": ["F bay", "A moor", "F town"], "Red": ["A keep", "A hill"]}
    norse = "F Bay converts to A, A Moor converts to F, F Town converts to A"
    last = play(GESTA, units, spring(Norse=norse, Red="A Keep-Town, A Hill S A Keep-Town"))
    assert last["units"]["Norse"] == ["A moor", "F bay"]
    assert last["dislodged"] == {"Norse": ["F town"]}


def test_the_great_army_beats_two_and_eats_nothing(play):
    units = {"Norse": ["GA hill"], "Red": ["A town", "A keep"]}
    turns = ("F1909M", {"Norse": "GA Hill-Town", "Red": "A Keep S A Town"}), ("W1909A", {})
    assert play(GESTA, units, *turns)["units"]["Norse"] == ["GA town"]


def test_two_lands_joined_for_fleets_only(play):
    rules = "borders: [{between: [Keep, Farm], for: fleet}]"
    for unit, mark in (("F", {}), ("A", {"A keep": "imp"})):
        last = play(rules, {"Red": [f"{unit} keep"]}, spring(Red=f"{unit} Keep-Farm"))
        assert last["notes"] == mark


def test_flintlock_natives_go_by_land_water_and_river(play):
    steps = ("N Farm-Moor", "N Moor-Hill", "war party Hill-Keep", "N Keep-Bay")
    phases = ("S1901M", "F1901M", "F1902M", "S1903M")
    turns = [(phase, {"Blue": step}) for phase, step in zip(phases, steps, strict=True)]
    assert play(FLINTLOCK, {"Blue": ["N farm"]}, *turns)["units"]["Blue"] == ["N bay"]
    units = {"Blue": ["N bay"], "Red": ["A moor"]}
    last = play(FLINTLOCK, units, spring(Blue="N Bay-Deep", Red="A Moor-Farm"))
    assert last["notes"] == {"N bay": "imp", "A moor": "imp"}


def test_some_places_cannot_be_wintered_in(play):
    last = play(FLINTLOCK, {"Blue": ["N bay", "N farm"], "Red": ["F isle", "F deep"]}, fall())
    assert last["units"] == {"Blue": ["N farm"], "Red": ["F deep"]}


@pytest.mark.parametrize(
    ("builds", "built"),
    [
        ("DA Keep, A Town, A Hill, A Farm", ["A hill", "A town", "DA keep"]),
        ("DA Town, A Hill", ["A hill"]),
        ("N Town, double army Keep", ["DA keep"]),
    ],
)
def test_a_double_army_costs_two_and_is_built_at_home(play, builds, built):
    centres = {"Red": ["keep", "town", "hill"]}
    last = play(FLINTLOCK, {"Red": ["F bay"]}, winter(Red=f"Build {builds}"), centres=centres)
    assert last["units"]["Red"] == [*built, "F bay"]


def test_a_majority_of_the_strength_wins(ed):
    own(ed, SHORE, "shore")
    own(ed, f"extends: shore\n{FLINTLOCK}victory: {{majority of: strength}}")
    start(ed, "mine", "phase: F1901M\nunits: {Red: [DA keep], Blue: [N farm]}")
    assert "Red wins with a strength of 2" in turn(ed, Red="DA Keep H")


def test_the_gm_builds_a_fort_and_the_judge_heeds_it(ed):
    own(ed, SHORE)
    start(ed, "mine", "phase: S1901M\nunits: {Red: [A keep, A hill], Blue: [A town]}")
    edit = ("game", "edit", "alba", "--why", "A fort is built")
    assert "Town now has a fortress of 1" in ed.ok(*edit, "--add", "fortress: Town").out
    turn(ed, Red="A Keep-Town, A Hill S A Keep-Town")
    assert state(ed)["units"]["Blue"] == ["A town"]
    ed.ok(*edit, "--add", "army border: Keep > Moor", "--add", "centre: Moor 2")
    turn(ed, Red="A Keep-Moor")
    turn(ed, Red="Build A Keep")
    assert state(ed)["units"]["Red"] == ["A hill", "A keep", "A moor"]


def test_1648_seas_freeze(ed):
    own(ed, SHORE, "shore")
    own(ed, f"extends: shore\n{YEAR_1648}")
    start(ed, "mine", "phase: January 1648\nunits: {Red: [F bay]}")
    for place in ("bay", "bay", "deep"):
        turn(ed, Red="F Bay-Deep")
        assert state(ed)["units"]["Red"] == [f"F {place}"]


def january(**orders):
    return "January 1648", orders


def test_a_one_way_border(play):
    for unit, order, marks in (("A moor", "Keep", {}), ("A keep", "Moor", {"A keep": "imp"})):
        assert play(YEAR_1648, {"Red": [unit]}, january(Red=f"{unit}-{order}"))["notes"] == marks


@pytest.mark.parametrize(
    ("red", "blue", "holder"),
    [
        (["A keep", "M hill"], ["A town"], "A Keep-Town, M Hill S A Keep-Town"),
        (["A keep"], ["M town"], "A Keep-Town"),
    ],
)
def test_a_half_decides(play, red, blue, holder):
    last = play(YEAR_1648, {"Red": red, "Blue": blue}, january(Red=holder))
    assert "A town" in last["units"]["Red"]


def test_mercenaries_cannot_attack(play):
    units = {"Red": ["M keep", "A hill"], "Blue": ["M town"]}
    last = play(YEAR_1648, units, january(Red="M Keep-Town, A Hill S M Keep-Town"))
    assert last["units"]["Blue"] == ["M town"]


def test_two_fleets_at_a_build(play):
    turn = ("Muster 1648", {"Red": "Build F Keep, F Town, F Farm, A Hill"})
    last = play(YEAR_1648, {}, turn, centres={"Red": ["keep", "town", "farm", "hill"]})
    assert last["units"]["Red"] == ["A hill", "F keep", "F town"]


def test_the_keys_may_be_written_with_underscores(play):
    rules = """\
calendar: [Spring, Fall, {adjust: Winter}]
unit_types:
  DA: {moves_as: [army], strength: 2, supply: 2, build_in: home}
  M:  {moves_as: [army], strength: 0.5, may_attack: false}
  N:  {moves_as: [army, fleet], winter_in: land, build_in: owned}
  F:  {moves_as: [fleet], converts_to: [A], max_per_build: 2}
spaces:
  Keep: {kind: coast, centre: 1, fortress: 1, garrison: 1}
  Isle: {kind: sea, centre: 1}
borders:
  - {between: [Keep, Isle], for: [fleet], closed_in: [Spring]}
powers:
  Norse: {off_board_centres: [3, 2, 1, 0]}
victory: {majority_of: strength}"""
    orders = {"Red": "F Keep-Isle"}
    assert play(rules, {"Red": ["F keep"]}, ("S1901M", orders))["notes"] == {"F keep": "imp"}
    assert "isle" in play(rules, {"Red": ["F keep"]}, ("F1901M", orders))["centres"]["Red"]
