"""What editors and players are told of a variant: amendments, reasons, rules and charts."""

import pytest
from variants.table import own, start, state, turn

from zine.edition.games import turn_report, with_fewer_maps
from zine.gamekit import Terms
from zine.play.game import Game
from zine.rulesets.standard import rulebook
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.variants import load_variant

FILE = "assets/variants/mine.yaml"
MARCHES = """\
victory: 4
calendar: [Spring, Summer, Autumn, {adjust: Winter}]
unit types:
  DA: {name: double army, moves as: army, strength: 2, supply: 2}
powers:
  Rome: {home: [1, 2], units: [DA 1]}
  Gaul: {home: [10], units: [A 10]}
spaces:
  1: {name: Roma, army: [2, 3, 10], fleet: [A]}
  2: {name: Capua, army: [1]}
  3: {name: Messana, centre: yes, garrison: 1, army: [1, 10]}
  10: {name: Alps, fortress: 1, army: [1, 3]}
  11: {name: Sardinia, centre: yes, fleet: [A]}
  A: {fleet: [1, 11]}
borders:
  - {between: [3, 10], closed in: [Summer]}
"""


@pytest.fixture
def march(ed):
    own(ed, MARCHES)
    start(ed, "mine")
    return ed


def test_an_amendment_is_told_whole_and_before_the_results(march):
    turn(march, Rome="DA 1 H", Gaul="A 10 H")
    march.edit(FILE, "name: Sardinia,", "name: Sardinia, kind: coast,")
    march.edit(FILE, "victory: 4", "victory: 3")
    march.edit(FILE, "borders:", "borders:\n  - {between: [2, 3]}")
    assert "--why" in march.ok("status").out
    march.ok("variant", "apply", "alba")
    turn(march, Rome="DA 1-3", Gaul="A 10 H")
    march.issue(1, "game: alba")
    before = march.printed().partition("DA 1-3")[0]
    for words in (
        "The rules are amended from Summer 1901.",
        "Sardinia is now land.",
        "Armies may now pass between 2 and 3.",
        "Whoever owns 3 of the 5 centers wins.",
    ):
        assert words in before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Spring, Summer,", "Spring,", "Summer"),
        ("Spring, Summer,", "Summer,", "`calendar`"),
        ("Gaul:", "Celts:", "Gaul"),
        ("victory: 4", "first year: 1800", "`first year`"),
        ("[A 10]", "[A 3]", "another start"),
    ],
)
def test_a_refused_edit_names_its_cause(march, old, new, cause):
    turn(march, Rome="DA 1 H")
    turn(march, Rome="DA 1 H")
    march.edit(FILE, old, new)
    said = " ".join(march.refused("variant", "apply", "alba").split())
    assert "refused" in said and cause in said and "delete" not in said.lower()


def test_why_tells_of_strength_walls_and_seasons(march):
    def why(unit, **orders):
        march.orders(**orders)
        return " ".join(march.ok("why", "alba", unit).out.split())

    said = why("DA 1", Rome="DA 1-10", Gaul="A 10 H")
    assert "strength of 2" in said and "fortress adds 1" in said
    assert "garrison of 1" in why("DA 1", Rome="DA 1-3")
    turn(march, Rome="DA 1 H")
    assert "closed in Summer" in why("A 10", Gaul="A 10-3")


def test_a_numbered_chart_is_no_sum(march):
    for order in ("DA 1 H", "DA 1-3"):
        turn(march, Rome=order)
    assert "Rome: Roma (1) Capua (2) +Messana (3) = 3" in turn(march, Rome="DA 3 H")


def test_check_warns_of_what_is_probably_a_slip(ed):
    own(ed, MARCHES.replace("[A 10]", "[DA 10]"))
    ran = ed.ok("variant", "check")
    said = " ".join((ran.out + ran.err).split())
    assert "Sardinia is a centre at sea" in said and "Gaul starts with more units" in said
    ed.edit(FILE, "victory: 4", "victory: majority.")
    assert "`majority`, `none`" in " ".join(ed.refused("variant", "check").split())


def test_a_rules_page_lists_merged_spaces():
    terms = Terms({"style": "american"}, variant=load_variant("stab-happy"))
    told = " ".join(rulebook.rulebook(terms).rules)
    assert "Belgium takes in Ruhr;" in told and "takes in Livonia and Finland" in told


def test_a_rules_page_is_in_one_spelling_and_gives_the_order_of_choosing(ed):
    own(ed, MARCHES + "switching: centres\nchooser: players in turn\nreconstruction: A centre.\n")
    ed.issue(1, "rules: mine")
    printed = ed.printed()
    assert "The order is Rome and Gaul" in printed and "1 Roma; 2 Capua; 3 Messana; 10" in printed
    assert "centre" not in printed.lower() and "defence" not in printed


def test_a_takeover_names_the_minor_powers(ed):
    ed.readers()
    start(ed, "active-neutrals")
    ed.ok("player", "replace", "alba", "Turkey", "Ann Example")
    ed.issue(1, "game: alba")
    assert "now plays Turkey (with Spain)" in ed.printed()


def test_bids_do_not_take_the_last_years_arrows(ed):
    start(ed, "intimate", "phase: F1901M\nunits: {England: [F lon]}", "--seats", "England, Germany")
    turn(ed, England="F Lon-Nth")
    while not state(ed)["phase"].endswith("B"):
        turn(ed)
    turn(ed, England="France 3")
    game = Game(Folder(ed.root), "alba")
    reports = [turn_report(game, each, False, Findings()) for each in game.sealed]
    maps = [each.diagram for each in with_fewer_maps(reports) if each.diagram]
    assert [bool(each.arrows) for each in maps] == [True, False]
