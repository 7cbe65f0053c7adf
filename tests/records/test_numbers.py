"""Boardman and Miller numbers."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from play.club import Club
from records.statements import show

from zine.records.numbers.notation import Number, capitals_of, value_of

FILE = "records/numbers.yaml"


def assign(ed, game, year=1975, variant="", *more):
    out = ed.ok("numbers", "assign", game, "--year", year, "--variant", variant, *more).out
    assert out.count("\n") == 1
    return out.strip()


def test_the_capitals_count_with_no_letter_skipped():
    values = {"A": 1, "Z": 26, "AA": 27, "AE": 31, "AK": 37, "AZ": 52, "BA": 53, "CN": 92}
    values |= {"HB": 210, "ZZ": 702, "AAA": 703}
    assert {capitals: value_of(capitals) for capitals in values} == values
    assert Number.read("1973adjk") is None


@given(st.integers(1, 10**6), st.integers(1, 10**6), st.sampled_from(["", "gc"]))
def test_a_number_reads_back_and_sorts_by_its_count(one, other, designator):
    first, second = (Number.parse(f"1975{capitals_of(n)}{designator}") for n in (one, other))
    assert first == (1975, one, designator)
    assert (first < second) == (one < other)


def test_the_custodians_sequence_of_1975(ed):
    ed.write(FILE, "# Mine.\nlast miller: {1975: B, 1974: AJ}\nlast designator: gm\n")
    requests = [
        ("Napoleon’s Europe", "1975Cgm"),
        ("Youngstown II", "1975Dbu"),
        ("Downfall", "1975Efc"),
        ("Gigaton Bomb", "1975Fge"),
        ("Youngstown IV", "1974AKcv"),
        ("Schizo", "1975Gex"),
        ("Interplanetary Warfare", "1975Hgn"),
        ("Kriegsmarine", "1975Iey"),
        ("downfall", "1975Jfc"),
        ("ex", "1975Kex"),
        ("Utter Chaos", "1975Lgo"),
        ("Moon Chess", "1975Mgp"),
    ]
    for at, (variant, number) in enumerate(requests):
        assert assign(ed, f"game {at}", number[:4], variant, "--designer", "Ann Ash") == number
    assert assign(ed, "regular") == "1975A"
    assert ed.read(FILE).startswith("# Mine.")
    assert "gn Interplanetary Warfare (Ann Ash)" in show(ed, "numbers")
    assert "gp Moon Chess (Ann Ash)" in show(ed, "numbers", "designators")


def test_our_variants_have_their_designators_in_a_zine_with_no_records(ed):
    known = {"downfall": "fc", "active-neutrals": "gc", "youngstown-iib": "bu", "standard": ""}
    known |= {"youngstown-iv": "cv", "youngstown-v": "db", "youngstown-vib": "ei"}
    known |= {"youngstown-via": "gp", "intimate": "gq", "Intimate Diplomacy": "gq"}
    assert {name: Number.parse(assign(ed, name, 2031, name)).designator for name in known} == known
    assert assign(ed, "next year", 2032, "downfall") == "2032Afc"


def test_a_repeat_corrects_only_the_details(ed):
    assert assign(ed, "Oak", 1975, "schizo", "--zine", "Wrong") == "1975Aex"
    details = ("--zine", "One", "--zine", "Two", "--gm", "Gail", "--player", "Italy: Ida")
    assert assign(ed, "oak", 1975, "schizo", *details, "--unrated") == "1975Aex"
    assert "1975Aex* (Schizo) Gail, One and Two. Italy: Ida." in show(ed, "numbers")
    again = ed.ok("numbers", "assign", "Oak", "--year", 1976)
    assert again.out == "1975Aex\n"
    assert "never changed" in again.err
    ed.write(FILE, ed.read(FILE).partition("games:")[0])
    assert assign(ed, "Elm", 1975, "schizo") == "1975Bex"


@pytest.mark.parametrize(("last", "following"), [("gz", "1975Aha"), ("zz", "")])
def test_designators_run_on_and_stop_at_zz(ed, last, following):
    ed.write(FILE, f"last designator: {last}\n")
    ran = ed.run("numbers", "assign", "g", "--year", 1975, "--variant", "Moon Chess")
    assert ran.out.strip() == following
    assert following or "run out" in ran.err


def test_a_reserved_block_is_skipped_and_serves_its_associate(ed):
    block = "{name: Erewhon, series: boardman, letters: KA-LZ, subsidy: 0.30}"
    issued = "".join(f"  - number: 1975{capitals_of(value_of('KA') + n)}\n" for n in range(35))
    ed.write(FILE, f"last boardman: {{1975: JY}}\nblocks: [{block}]\ngames:\n{issued}")
    assert assign(ed, "a", 1975, "", "--block", "erewhon") == "1975LJ"
    assert [assign(ed, "b"), assign(ed, "c")] == ["1975JZ", "1975MA"]
    assert "Erewhon Boardman Every KA–LZ 36 $10.80" in show(ed, "numbers", "blocks")
    ed.edit(FILE, "KA-LZ", "KA-LJ")
    assert "used up" in ed.refused("numbers", "assign", "d", "--year", 1975, "--block", "Erewhon")


def test_a_bad_entry_is_left_out_and_stops_the_count(ed):
    numbers = ("1974AA", "1974cn", "1974Z", "1974Bfc", "1974Bex")
    ed.write(FILE, "games:\n" + "".join(f"  - number: {each}\n" for each in numbers))
    ran = ed.ok("records", "show", "numbers", "all")
    assert [word for word in ran.out.split() if "1974" in word] == ["1974Z", "1974AA", "1974Bfc"]
    assert "numbers.yaml:3: '1974cn' is not" in ran.err
    assert "numbers.yaml:6: These letters already belong to 1974Bfc" in ran.err
    assert "numbers.yaml:3" in ed.refused("numbers", "assign", "g", "--year", 1974)
    assert "not a year" in ed.refused("numbers", "assign", "g", "--year", 74)


def test_two_commands_at_once_get_different_numbers(ed):
    command = [sys.executable, "-m", "zine", "numbers", "assign", "--year", "1975"]
    running = [
        subprocess.Popen([*command, name], cwd=ed.root, stdout=subprocess.PIPE, text=True)
        for name in "ab"
    ]
    numbers = [each.communicate()[0].strip() for each in running]
    assert sorted(numbers) == ["1975A", "1975B"]
    assert [assign(ed, name) for name in "ab"] == numbers


def test_our_games_report_shows_its_number_and_the_list_prints_it_once(tmp_path):
    gm = Club(tmp_path)
    gm.start()
    gm.ok("game", "new", "other")
    gm.edit("games/other/game.yaml", "number: ", "number: 2027A ")
    assert [assign(gm, "Alba", 2027), assign(gm, "other", 2027)] == ["2027B", "2027A"]
    text = gm.publish("game: alba", "record: numbers")
    assert text.count("2027B") >= 2
    assert "The Test Gazette. Austria: Ann Ash" in text
    assign(gm, "later", 2027)
    assert [line.split()[0] for line in show(gm, "numbers")[1:]] == ["2027C"]


def test_a_slip_for_a_known_variant_spends_no_number(ed):
    slip = ed.refused("numbers", "assign", "Oak", "--year", 1975, "--variant", "Downfal")
    assert "Did you mean 'Downfall" in slip
    assert assign(ed, "Oak", 1975, "Downfall XII", "--gm", "Tom Reed") == "1975Agp"
    assert "Tom Reed, Oak." in ed.ok("records", "show", "numbers").out


def test_asking_again_for_a_game_of_our_own_variant_is_no_cause_for_a_warning(ed):
    ed.write("assets/variants/moon.yaml", "title: Lunar Chess\nextends: standard\n")
    number = assign(ed, "Oak", 1975, "moon")
    assert "variant: Lunar Chess" in ed.read(FILE)
    again = ed.ok("numbers", "assign", "Oak", "--year", 1975, "--variant", "moon")
    assert (again.out.strip(), again.err) == (number, "")
