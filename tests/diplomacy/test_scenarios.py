"""The scenarios that `zine judge` reads, and the results that it writes."""

import json

import pytest

from zine.play.scenarios import judge_lines

# Turkey drives Austria out of Serbia.
UNITS = {"Turkey": ["A bul", "A alb"], "Austria": ["A ser"]}
CENTRES = {"Turkey": ["bul", "con"], "Austria": ["ser"]}
ATTACK = {"Turkey": ["A bul - ser", "A alb S A bul - ser"]}


def judge(*turns, **keys):
    scenario = {"turns": [{"phase": phase, "orders": orders} for phase, orders in turns], **keys}
    [result] = judge_lines(json.dumps(scenario))
    return result["turns"]


def test_a_result_has_the_documented_form():
    scenario = {
        "id": "x",
        "variant": "standard",
        "units": {"England": ["F nth"]},
        "centres": {"England": ["lon"]},
        "turns": [{"phase": "S1901M", "orders": {"England": ["F North Sea - Picardy"]}}],
    }
    turn = {
        "phase": "S1901M",
        "read": {"England": ["F nth - pic"]},
        "unread": {},
        "notes": {"F nth": "imp"},
        "units": {"England": ["F nth"]},
        "dislodged": {},
        "centres": {"England": ["lon"]},
    }
    assert list(judge_lines(json.dumps(scenario))) == [{"id": "x", "turns": [turn]}]


def test_missing_units_and_centres_are_the_openings():
    [turn] = judge(("S1901M", {}))
    assert turn["units"]["Russia"] == ["A mos", "A war", "F sev", "F stp/sc"]
    assert turn["centres"]["Italy"] == ["nap", "rom", "ven"]
    assert list(turn["notes"].values()) == ["uo"] * 22


def test_a_power_with_an_empty_list_is_left_out():
    nothing = {"France": []}
    [turn] = judge(("S1901M", nothing), units=nothing, centres=nothing)
    assert [key for key, value in turn.items() if value] == ["phase"]


def test_unknown_keys_are_ignored():
    line = json.dumps({"source": 1, "turns": [{"phase": "S1901M", "orders": {}, "expect": []}]})
    assert next(judge_lines(line))["turns"] == judge(("S1901M", {}))


def test_one_string_may_hold_several_orders():
    orders = {"Turkey": ["A Bul-Ser, A Alb S A Bul-Ser"]}
    assert judge(("S1901M", orders), units=UNITS)[0]["read"] == ATTACK


def test_every_kind_of_order_is_read_back_in_plain_notation():
    moves = {
        "England": ["A lon - bel via convoy", "F nth C A lon - bel", "F eng S A lon - bel"],
        "France": ["A bel H", "A par S A bre", "A bre - gas"],
    }
    winter = {"England": ["F edi B", "waive"], "France": ["A par D"]}
    units = {"England": ["A lon", "F nth", "F eng"], "France": ["A bel", "A par", "A bre"]}
    centres = {"England": ["edi", "lon", "lvp", "nwy"], "France": ["bre", "par"]}
    turns = [("F1901M", moves), ("F1901R", {"France": ["A bel R pic"]}), ("W1901A", winter)]
    results = judge(*turns, units=units, centres=centres)
    assert [turn["read"] for turn in results] == [orders for _, orders in turns]


def test_an_order_with_two_meanings_is_unread():
    [turn] = judge(("S1901M", {"France": ["F mao - spa"]}), units={"France": ["F mao"]})
    [query] = turn["unread"]["France"]
    assert query["text"] == "F mao - spa"
    assert "Spa(nc)" in query["why"] and "Spa(sc)" in query["why"]
    assert (turn["read"], turn["notes"]) == ({}, {"F mao": "uo"})


def test_notes_name_a_unit_where_it_began():
    orders = {
        "Austria": ["A vie - gal", "A bud S A vie", "F tri S A ven - alb"],
        "Russia": ["A war - gal", "A mos S A war - ukr"],
    }
    notes = judge(("S1901M", orders))[0]["notes"]
    marks = [notes[unit] for unit in ("A vie", "A bud", "F tri", "A mos", "F sev")]
    assert marks == ["bounce", "otm", "imp", "nso", "uo"]


def test_a_dislodged_unit_is_listed_apart():
    [turn] = judge(("S1901M", ATTACK), units=UNITS)
    assert turn["units"] == {"Turkey": ["A alb", "A ser"]}
    assert turn["dislodged"] == {"Austria": ["A ser"]}


def test_a_dislodged_unit_with_no_retreat_is_in_neither_list():
    orders = {"Italy": ["F ion - tun", "A naf S F ion - tun"]}
    [turn] = judge(("F1901M", orders), units={"Italy": ["F ion", "A naf"], "France": ["A tun"]})
    assert (turn["units"], turn["dislodged"]) == ({"Italy": ["A naf", "F tun"]}, {})
    assert "tun" in turn["centres"]["Italy"]


def test_retreats_left_out_are_played_with_no_orders():
    fall, winter = judge(("F1901M", ATTACK), ("W1901A", {}), units=UNITS, centres=CENTRES)
    assert fall["centres"] == CENTRES
    assert winter["centres"] == {"Turkey": ["bul", "con", "ser"]}
    assert (winter["units"], winter["dislodged"]) == ({"Turkey": ["A alb", "A ser"]}, {})


def test_whole_years_left_out_are_played_too():
    units, centres = {"Italy": ["A tun", "A pie", "F nao"]}, {"Italy": ["rom"]}
    turns = judge(("S1901M", {}), ("S1903M", {}), units=units, centres=centres)
    assert [turn["phase"] for turn in turns] == ["S1901M", "S1903M"]
    assert turns[1]["centres"] == {"Italy": ["rom", "tun"]}
    assert turns[1]["units"] == {"Italy": ["A pie", "A tun"]}


@pytest.mark.parametrize("phase", ["S1901R", "F1901R", "W1901A"])
def test_a_phase_with_nothing_to_do_changes_nothing(phase):
    units, centres = {"Italy": ["A tun"]}, {"Italy": ["rom"]}
    [turn] = judge((phase, {"Italy": ["A tun R naf", "A rom B"]}), units=units, centres=centres)
    assert (turn["units"], turn["centres"]) == (units, centres)


def changed(**keys):
    return json.dumps({"id": "bad", "turns": [{"phase": "S1901M", "orders": {}}], **keys})


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (changed(variant="standrad"), "standard"),
        (changed(turns=None), "turns"),
        (changed(turns=["S1901M"]), "turns"),
        (changed(turns=[{}]), "not a phase"),
        (changed(turns=[{"phase": "W1901M"}]), "W1901M"),
        (changed(turns=[{"phase": "F1901M"}, {"phase": "S1901M"}]), "out of order"),
        (changed(turns=[{"phase": "S1901M"}, {"phase": "S1901M"}]), "out of order"),
        (changed(turns=[{"phase": "S1901M"}, {"phase": "S9101M"}]), "year"),
        (changed(turns=[{"phase": "S1901M", "orders": {"Spain": []}}]), "Spain"),
        (changed(turns=[{"phase": "S1901M", "orders": {"Italy": "A rom H"}}]), "list"),
        (changed(units=["A rom"]), "list"),
        (changed(units={"Italy": [3]}), "list"),
        (changed(units={"Italy": ["rom"]}), "not a unit"),
        (changed(units={"Italy": ["A xyz"]}), "xyz"),
        (changed(units={"Italy": ["A ion"]}), "cannot stand"),
        (changed(units={"Italy": ["F spa"]}), "coast"),
        (changed(units={"Italy": ["F spa/nc"], "France": ["F spa/sc"]}), "shares"),
        (changed(centres={"Italy": ["pie"]}), "not a supply centre"),
        (changed(centres={"Italy": ["tun"], "France": ["tun"]}), "two owners"),
    ],
    ids=lambda value: "" if value.startswith("{") else value,
)
def test_a_bad_scenario_gives_its_id_and_an_error(line, complaint):
    [result] = judge_lines(line)
    assert result == {"id": "bad", "error": result["error"]}
    assert complaint in result["error"]


@pytest.mark.parametrize("line", ["{oops", "[1, 2]", "null", "[" * 5000], ids=lambda text: text[:6])
def test_a_line_that_is_no_scenario_stops_no_other(line):
    first, bad, last = judge_lines("\r\n".join([changed(id=1), "", line, changed(id=2), ""]))
    assert (first["id"], bad["id"], last["id"]) == (1, None, 2)
    assert bad["error"].startswith("line 3:")
    assert first["turns"] == last["turns"]
