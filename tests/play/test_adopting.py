"""A game is taken over at any phase, and goes on as if it had been played here."""

import pytest

from zine.variants import load_variant

# England has taken Norway, which her four units need.
BOARD = """\
units:
  England: [F nwy, F nth, A yor, F eng]
  Russia: [A mos]
centres:
  England: [lon, edi, lvp]
  Russia: [mos, nwy]
"""
RETREAT = "dislodged:\n  Russia:\n    F nwy: [bar]\n"


def shown(ed):
    return ed.json("game", "show", "alba")


@pytest.mark.parametrize("scheme", ["separate", "uk", "us", "three"])
@pytest.mark.parametrize(
    "start",
    ["F1905M\n", "Fall 1905 retreats\n", f"F1905R\n{RETREAT}", "S1905R\n"],
    ids=["moves", "no retreat", "a retreat", "spring"],
)
def test_the_falls_captures_are_made_once(ed, start, scheme):
    ed.game(f"phase: {start}{BOARD}", "--seasons", scheme)
    if start.startswith("S"):
        assert shown(ed)["centres"]["Russia"] == ["mos", "nwy"]
    while "1905" in (now := shown(ed))["phase"]:
        ed.ok("adjudicate", "alba", "--seal")
    assert now["centres"] == {"England": ["edi", "lon", "lvp", "nwy"], "Russia": ["mos"]}
    assert len(now["units"]["England"]) == 4


def test_an_edit_to_empty_retreats_makes_the_captures_too(ed):
    ed.game(f"phase: F1905M\n{BOARD}")
    ed.write("later.yaml", "phase: F1905R\n")
    ed.ok("game", "edit", "alba", "--from", "later.yaml", "--why", "Played by hand")
    assert "nwy" in shown(ed)["centres"]["England"]


def test_intimate_pays_for_the_count_and_holds_the_next_auction(ed):
    purse = "credits: {England: 1, Russia: 2}\ncontrol: {France: England}\n"
    ed.game(f"phase: F1905R\n{BOARD}{purse}", "--variant", "intimate", "--seats", "England, Russia")
    assert (shown(ed)["phase"], shown(ed)["credits"]) == ("S1906B", {"England": 5, "Russia": 3})


@pytest.mark.parametrize("variant", ["downfall", "downfall-2"])
def test_a_downfall_counts_its_centres(ed, variant):
    calendar = load_variant(variant).calendar
    retreats = next(f"{s}3019R" for s in calendar.names if s in calendar.counted)
    ed.game(f"phase: {retreats}\ncentres: {{Gondor: []}}\n", "--variant", variant)
    assert shown(ed)["centres"]["Gondor"]


def test_pending_retreats_must_name_the_space_that_switches(ed):
    ed.write("position.yaml", f"phase: F1905R\n{RETREAT}{BOARD}")
    command = ("game", "new", "alba", "--variant", "dilatory", "--from", "position.yaml")
    assert "position.yaml:1: A space switches" in ed.refused(*command)
    ed.append("position.yaml", "switch: Yor\n")
    ed.ok(*command)
    ed.ok("adjudicate", "alba", "--seal")
    assert "yor" in shown(ed)["centres"]["England"]


def test_a_winters_centres_are_as_listed_and_a_likely_slip_is_named(ed):
    ed.write("position.yaml", f"phase: Winter 1905\n{BOARD}")
    said = ed.ok("game", "new", "alba", "--from", "position.yaml").err
    assert "England occupies Norway" in said and shown(ed)["centres"]["Russia"] == ["mos", "nwy"]
