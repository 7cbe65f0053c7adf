"""What players of variants write, read back. The expected readings are model-labelled."""

import pytest
from variants.boards import FLINTLOCK, SHORE
from variants.table import judge, own, start, turn

from zine.diplomacy.reader.names import Names
from zine.variants import load_variant


def receipt(ed, power, text):
    return " ".join(ed.ok("orders", "alba", power, stdin=text).out.split())


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Portugal: fleet to the Mid-Atlantic", "Portugal: F Por-Mao"),
        ("Belgium: to Pic", "Belgium: A Bel-Pic"),
        ("Belgium: -Pic", "Belgium: A Bel-Pic"),
        ("Belgium: move to Picardy please", "Belgium: A Bel-Pic"),
        ("Belgium: to Pic. Portugal: hold", "Belgium: A Bel-Pic Portugal: F Por H"),
        ("Belgium: hold, Portugal: to MAO", "Belgium: A Bel H Portugal: F Por-Mao"),
        ("BELGIUM\nhold\nPORTUGAL\nit will hold", "Belgium: A Bel H Portugal: F Por H"),
        ("Belgium: hold\nA Bud H", "Belgium: A Bel H"),
        ("Belgium: S French A Par-Bur", "Belgium: A Bel S French A Par-Bur"),
        ("Belgium: support Par-Bur", "Belgium: A Bel S French A Par-Bur"),
        ("BELGIUM\nArmy to Picardy", "Belgium: A Bel-Pic"),
        ("Belgium\n- army to Picardy", "Belgium: A Bel-Pic"),
        ("Belgium:\n- A Bel-Pic", "Belgium: A Bel-Pic"),
        ("Belgium: Move Bel to Pic", "Belgium: A Bel-Pic"),
        ("Belgium: Support Par-Bur with Bel", "Belgium: A Bel S French A Par-Bur"),
        ("A Bud H; Belgium: hold; Portugal: fleet to MAO", "Portugal: F Por-Mao"),
        ("A Bud H, Belgium: A Bel-Pic, Portugal: F Por H", "Belgium: A Bel-Pic"),
    ],
)
def test_a_heading_stands_for_a_powers_only_unit(ed, text, order):
    start(ed, "active-neutrals")
    said = receipt(ed, "Austria", f"A Vie-Gal\n{text}")
    assert order.lower() in said.lower() and "A Vie-Gal" in said
    assert "Not understood" not in said


def test_the_unit_under_a_heading_may_have_left_home(ed):
    start(ed, "active-neutrals", "phase: F1901M\nunits: {Austria: [A vie], Belgium: [A pic]}")
    assert "A Pic-Bre" in receipt(ed, "Austria", "A Vie H, Belgium: to Bre")


@pytest.mark.parametrize(
    "text", ["Austria: hold", "Belgium: Pic", "Belgium: to Xanadu", "Rumania: hold", "S A Bud-Ser"]
)
def test_an_order_that_names_no_one_unit_is_queried(ed, text):
    start(ed, "active-neutrals")
    assert "Not understood" in receipt(ed, "Austria", f"{text}\nA Vie-Gal")


@pytest.mark.parametrize("greek", ["Greece builds A Gre", "Greece: A Gre", "Greece A Gre"])
def test_a_power_that_builds_is_no_province(ed, greek):
    centres = "centres: {England: [lon], Greece: [gre]}"
    start(ed, "active-neutrals", f"phase: W1901A\nunits: {{France: [A par]}}\n{centres}")
    said = receipt(ed, "England", f"Builds: F Lon, {greek}")
    assert "builds A Gre" in said and "builds F Lon" in said and "Not understood" not in said


def test_i_is_all_of_a_players_powers(ed):
    position = "phase: F1901M\nunits: {Germany: [A mun], Bulgaria: [A bul]}"
    start(ed, "active-neutrals", position, "--seasons", "uk")
    said = receipt(ed, "Germany", "A Bul-Gre. If I take Gre, build A Ber")
    assert "If Germany or Bulgaria has Gre" in said


@pytest.fixture
def flood(ed):
    start(ed, "diluvian")
    ed.append("games/alba/game.yaml", "options: {chooser: players in turn}\n")
    return ed


@pytest.mark.parametrize(
    "choice",
    [
        "I would like to flood Burgundy please.",
        "Sink Bur",
        "My choice for the switch is Burgundy.",
        "Switch:\nBur",
        "F Tri H and switch Bur",
        "F Tri H switch Bur",
    ],
)
def test_a_switch_in_any_words(flood, choice):
    said = receipt(flood, "Austria", f"A Vie-Gal\n{choice}")
    assert "Switch Burgundy" in said and "A Vie-Gal" in said and "Not understood" not in said


@pytest.mark.parametrize("choice", ["Flood Bur or Pic", "Don't sink Bur", "Flood the North Sea"])
def test_a_doubtful_switch_is_queried(flood, choice):
    said = receipt(flood, "Austria", f"A Vie-Gal\n{choice}")
    assert "Not understood" in said and "the space to switch" in said


def test_a_switch_neither_wipes_moves_nor_makes_an_amendment(flood):
    receipt(flood, "Austria", "A Vie-Gal, A Bud-Ser")
    said = receipt(flood, "Austria", "Switch: Bur")
    assert "A Vie-Gal" in said and "Switch Burgundy" in said
    said = receipt(flood, "Austria", "Switch A Vie to Tyr")
    assert "A Vie-Tyr" in said and "A Bud-Ser" in said and "Not understood" not in said
    said = receipt(flood, "Austria", "A Vie-Boh\nPlease switch Picardy")
    assert "It replaces" in said and "A Bud-Ser" not in said and "Switch Picardy" in said
    assert "Switch Picardy" in receipt(flood, "Austria", "A Vie H")


@pytest.fixture
def duel(ed):
    start(ed, "intimate", None, "--seats", "England, Germany")
    return ed


def test_moves_sent_with_bids_are_queried_and_so_are_bids_with_moves(duel):
    said = receipt(duel, "England", "France 8\nF Lon-Nth, A Lvp-Yor")
    assert "France: 8" in said and said.count("next deadline") == 2
    duel.ok("adjudicate", "alba", "--seal")
    assert "No bids are due" in receipt(duel, "England", "F Lon-Nth\nBids for 1902: Russia 5")


@pytest.mark.parametrize("joint", [" and", ","])
def test_a_vague_bid_costs_only_itself(duel, joint):
    said = receipt(duel, "England", f"9 on France, 6 on Russia{joint} a couple on Italy")
    assert "France: 9 Russia: 6 That is 15" in said and "a couple on Italy" in said


@pytest.fixture
def winter(ed):
    own(ed, SHORE, "shore")
    own(ed, f"extends: shore\n{FLINTLOCK}")
    start(ed, "mine", "phase: W1901A\nunits: {Blue: [N Farm]}")
    return ed


def test_a_second_choice_of_build(winter):
    said = receipt(winter, "Red", "Build DA Keep or if not possible A Keep")
    assert "builds DA Keep then builds A Keep" in said and "Not understood" not in said


def test_a_ruling_replaces_an_unreadable_condition_too(winter):
    text = "Build DA Keep or if the gods frown A Keep"
    assert text in receipt(winter, "Red", text)
    assert "builds A Keep" in winter.ok("rule", "alba", "Red", "1", "Build A Keep").out


@pytest.mark.parametrize("removal", ["Removals: DA", "Remove A", "Removals:\nDA"])
def test_a_removal_with_no_place_is_queried(winter, removal):
    said = receipt(winter, "Red", f"Build A Keep. {removal}")
    assert "Not understood" in said and "builds A Keep" in said


@pytest.mark.parametrize(
    ("unit", "text", "read"),
    [
        ("A brm", "A Bur H", "A brm H"),
        ("A bur", "A Bur H", "A bur H"),
        ("A del", "A Del-Sin", "A del - snd"),
        ("F npo", "F NPac-SPac", "F npo - spo"),
    ],
)
def test_youngstowns_names(ed, unit, text, read):
    (result,) = judge(ed, "youngstown", {"India": [unit]}, ("S1901M", {"India": text}))
    assert result["read"] == {"India": [read]}


@pytest.mark.parametrize("name", ["youngstown", "youngstown-iia", "youngstown-v", "youngstown-vib"])
def test_three_letters_of_a_name_never_mean_only_another_space(name):
    variant = load_variant(name)
    meant = {
        space.name: Names.of(variant).exactly(space.name[:3].lower()) or (code,)
        for code, space in variant.board.provinces.items()
    }
    spaces = variant.board.provinces.values()
    assert [each.name for each in spaces if each.code not in meant[each.name]] == []


def test_an_unknown_unit_is_quoted_with_its_destination(ed):
    start(ed, "youngstown")
    assert "F Xyz-Box L" in receipt(ed, "Japan", "F Xyz-Box L")
    assert "F Tok H" in turn(ed, Japan="F Tok H")
