"""One phase at a time, as `zine judge` reads it. The expected readings are model-labelled."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from long_run import cases

from zine.diplomacy.postal.conditions import History
from zine.diplomacy.postal.one_phase import as_written, read
from zine.diplomacy.setup import set_up
from zine.play.scenarios import judge_lines
from zine.variants import load_variant

UNITS = {
    "France": [
        *("A par", "A gas", "A mar", "A bur", "A swe", "A tyr", "A lvp", "A tus", "A ukr"),
        *("F bre", "F mao", "F nth", "F tys", "F lyo", "F con", "F stp/nc", "F bot", "F den"),
    ],
    "Italy": ["A ven", "F nap"],
    "England": ["F eng", "A wal"],
}


def reading(text, phase="S1903M", units=UNITS, before=(), **scenario):
    turns = [*before, {"phase": phase, "orders": {"France": [text]}}]
    (result,) = judge_lines(json.dumps({"units": units, "turns": turns, **scenario}))
    turn = result["turns"][-1]
    return "; ".join(turn["read"].get("France", [])), turn["unread"].get("France", [])


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Army Paris moves to Picardy", "A par - pic"),
        ("A(Gas)-Spa; F(Bre) stands.", "A gas - spa; F bre H"),
        ("A Par, A Gas & A Mar S Bur", "A par S A bur; A gas S A bur; A mar S A bur"),
        ("F(TYS) F(GOL) CA(Tus)-Tun", "F tys C A tus - tun; F lyo C A tus - tun"),
        ("F(Bre); A(Par) all Std.", "F bre H; A par H"),
        ("A(Gas)std.", "A gas H"),
        ("A(Par) S A(Bur) MS A(Mar)", "A par S A bur; A bur S A mar; A mar S A bur"),
        ("A Gas & A Mar MS\nF Bre H", "A gas S A mar; A mar S A gas; F bre H"),
        ("A-TYR>BOH", "A tyr - boh"),
        ("APar S FBRE-Pic, A GasS A Mar", "A par S F bre - pic; A gas S A mar"),
        ("A Ukr > Mos\nA Tyr --> Pie", "A ukr - mos; A tyr - pie"),
        ("F Bre supp A Bur to Pic", "F bre S A bur - pic"),
        ("A Par -S- Mar - Gas", "A par S A mar - gas"),
        ("A SWE SF DEN-DEN", "A swe S F den"),
        ("A BUR-H. A Par supports A Bur - hold", "A bur H; A par S A bur"),
        ("A Tus SA ITALY VEN-PIE", "A tus S A ven - pie"),
        ("A Tus S *Italian* A Ven-Rom", "A tus S A ven - rom"),
        ("F CON - EBUL; F(StP)(nc)-BAR", "F con - bul/ec; F stp/nc - bar"),
        (
            "F Bre-ENC, F Nth-NWS, F GLy-WME, F Con-BLS",
            "F bre - eng; F nth - nwg; F lyo - wes; F con - bla",
        ),
        ("F GBo-BAS, F StP-BAS", "F bot - bal; F stp/nc - bar"),
        ("F Tyr. Sea - Ion, A Trl-Mun", "F tys - ion; A tyr - mun"),
        ("Fleet Brest HOLDS! and the crew goes fishing", "F bre H"),
        ("F(Bre0-PIC", "F bre - pic"),
        ("A Par support to Gas from Mar", "A par S A mar - gas"),
        ("Par m Pic", "A par - pic"),
        ("Game 7 France Spring 1903 v2\nProvisional: A Par-Pic", "A par - pic"),
        (
            "((A Par-Pic)) Fails\n<A Gas S A Mar> <Mar-Spa> (*bounce*)",
            "A par - pic; A gas S A mar; A mar - spa",
        ),
        ("A Swe-Nor, A Liv-Yor, F Bot-Liv", "A swe - nwy; A lvp - yor; F bot - lvn"),
        ("A Lvp-Bel (convoy)", "A lvp - bel via convoy"),
        ("A Swe-Den", "A swe - den"),
        ("Marsailles to Peidmont", "A mar - pie"),
        ("F Mao-Spain (north coast)", "F mao - spa/nc"),
        ("(a) Par-Pic (b) Gas-Spa (c) Bur-Mun", "A par - pic; A gas - spa; A bur - mun"),
        ("Bur holds, supported by Paris and Gascony", "A bur H; A par S A bur; A gas S A bur"),
        ("A Bur-Mun\n\nOn 3 May, Ed wrote:\n> A Par-Pic", "A bur - mun"),
        ("A Bur-Mun\n-----Original Message-----\nA Par-Pic", "A bur - mun"),
        (
            "Dear Ed,\nItaly says he will play Ven-Tri.\nA Par-Pic\nAnn, 4 Rome Road\nBerlin",
            "A par - pic",
        ),
        # Impossible, and left so.
        ("A Par-Mun, F Bre-Par, A Bur-Nth", "A par - mun; F bre - par; A bur - nth"),
    ],
)
def test_one_meaning_is_followed(text, orders):
    assert reading(text) == (orders, [])


@pytest.mark.parametrize(
    "text",
    [
        "F Mao-Spa",
        "F Nth-Nor",
        "Tyr holds",
        "A Par-Pir",
        "A Par",
        "A Tus S Italian attack on Rom",
        "A Par S A Bur-Xyz",
        "A Par S the English",
        "A Par-Pic or Bur",
        "A Par-Bur-Mun",
        "Don't move A Par to Pic",
        "Tell nobody: next season A Par-Pic",
        "Last turn (Par-Pic, Gas-Spa) was a mistake",
        "PARIS to BREST: Hold on, lads!",
        "A Xyz-Pic",
        "A Par-Pic if Germany moves to Bur, otherwise A Par H",
        "If Italy looks hostile, A Mar-Pie",
        "Thanks!\n> A Par-Pic",
    ],
)
def test_none_or_two_is_queried_and_never_guessed(text):
    orders, queries = reading(text)
    assert orders == ""
    assert queries


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("A Bur ret to Gas", "A bur R gas"),
        ("retreats A BUR-GAS", "A bur R gas"),
        ("retreat Bur to Gas", "A bur R gas"),
        ("a bur r gas", "A bur R gas"),
        ("Bur-Gas", "A bur R gas"),
        ("Bur d", "A bur D"),
        ("A Bur retreats to Mun, Ruh, Pic or Par", "A bur R pic"),
        ("Summer 1903: A Bur ret to Gas. FALL 1903: A Gas-Bre", "A bur R gas"),
    ],
)
def test_retreats(text, orders):
    attack = {"phase": "S1903M", "orders": {"Germany": ["A Mun-Bur, A Ruh S A Mun-Bur"]}}
    units = {"France": ["A bur"], "Germany": ["A mun", "A ruh"]}
    assert reading(text, "S1903R", units, [attack])[0] == orders


@pytest.mark.parametrize(
    ("centres", "text", "orders"),
    [
        (["par", "bre", "mar", "spa"], "A Par", "A par B"),
        (["par", "bre", "mar", "spa"], "Builds:\nF Bre\nParis", "F bre B; A par B"),
        (["par", "bre", "mar", "spa"], "build fleets in Brest and Marseilles", "F bre B; F mar B"),
        (["par", "bre", "mar", "spa"], "+F Bre, w", "F bre B; waive"),
        (["par", "bre", "mar", "spa"], "Build F Bre or F Mar", ""),
        (["par", "bre", "mar", "spa"], "Build F Bre\n\nAnn\nParis", "F bre B"),
        ([], "disbands F BAL and A Sil", "F bal D; A sil D"),
        (["par", "bre", "mar", "spa"], "waive both builds", "waive; waive"),
        ([], "- f bal", "F bal D"),
    ],
)
def test_adjustments(centres, text, orders):
    units = {"France": ["F bal", "A sil"]}
    assert reading(text, "W1903A", units, centres={"France": centres})[0] == orders


STANDARD = load_variant("standard")
POSITION = set_up(STANDARD, STANDARD.opening.phase, UNITS, None)
UNIT = st.sampled_from([*(u for units in UNITS.values() for u in units), "F stp", "F tyr", "A tys"])
PLACE = st.sampled_from(sorted({*STANDARD.board.provinces, *STANDARD.board.borders["F"]}))
PLAIN = st.one_of(
    st.builds("{} H".format, UNIT),
    st.builds("{} - {}{}".format, UNIT, PLACE, st.sampled_from(["", " via convoy"])),
    st.builds("{} S {}".format, UNIT, UNIT),
    st.builds("{} {} {} - {}".format, UNIT, st.sampled_from("SC"), UNIT, PLACE),
)


@settings(max_examples=cases(200, 600))
@given(PLAIN)
@example("A gas S F mao - spa")
@example("A mar S F lyo - spa")
@example("F nth S F stp - nwy")
def test_the_short_cut_reads_as_the_grammar_does(text):
    past = History(STANDARD, (), POSITION)
    assert as_written(STANDARD, POSITION, "France", text + " ") is None
    assert read(past, "France", [text]) == read(past, "France", [text + " "])


@pytest.mark.parametrize(
    ("text", "orders", "queries"),
    [
        ("Build A Par. Removals: A Bur", "A par B; A bur D", 0),
        ("Build A Par, remove the fleet", "A par B", 1),
        ("Paris, build a fleet", "F par B", 0),
    ],
)
def test_a_build_never_takes_the_verb_of_a_removal(text, orders, queries):
    centres = {"France": ["par", "bre", "mar"]}
    read, unread = reading(text, "W1903A", {"France": ["A bur"]}, centres=centres)
    assert (read, len(unread)) == (orders, queries)


def test_an_unknown_unit_does_not_spoil_the_next_order():
    read, unread = reading("A Xyz-Bur, F Bre H")
    assert (read, [each["text"] for each in unread]) == ("F bre H", ["A Xyz-Bur"])


@pytest.mark.parametrize(
    ("text", "queries"),
    [
        *((text, 1) for text in ("Build A Xyz", "Build F Br", "+F Q", "Build Xyz", "build a xyz")),
        *((text, 1) for text in ("Remove F Xyz", "Retreat F Xyz", "Build a fleet at home")),
        *((text, 0) for text in ("Build a better mousetrap, they say", "Yours, R A Smith")),
        ("R. A. Smith", 1),
    ],
)
@pytest.mark.parametrize("joint", [". ", "\n"])
def test_an_adjustment_whose_place_cannot_be_read_is_never_dropped(joint, text, queries):
    centres = {"France": ["par", "bre", "mar"]}
    letter = f"Build A Par{joint}{text}"
    read, unread = reading(letter, "W1903A", {"France": ["A bur"]}, centres=centres)
    assert (read, len(unread)) == ("A par B", queries)


def test_r_before_a_unit_with_nowhere_to_go_is_a_removal():
    centres = {"France": ["par", "bre"]}
    assert reading("R A Bur", "W1903A", {"France": ["A bur"]}, centres=centres) == ("A bur D", [])
