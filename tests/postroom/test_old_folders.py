"""A folder in format 1, where letters are text in the turns' files."""

import shutil

import pytest
from editor import CHECKOUT
from postroom.office import Office

OPEN_TURN = "games/albatross/turns/F1905M.yaml"
PRIVATE = "I mean to stab Bob next."


@pytest.fixture
def old(tmp_path):
    office = Office(shutil.copytree(CHECKOUT / "tests/frozen/0.1/zine", tmp_path / "zine"))
    lines = ("F Bar-Nwy", "Press:", "LONDON: Fog.", "", PRIVATE, "", "Ann")
    office.edit(OPEN_TURN, "F Bar-Nwy", "\n        ".join(lines))
    return office


def test_press_typed_for_an_open_turn_is_cut_by_the_new_rule(old):
    before = old.sources()
    assert (old.press("albatross"), old.waiting()) == (["England: LONDON Fog."], [PRIVATE])
    assert old.sources() == before

    orders = old.read_for("England", "albatross")
    old.ok("post", "do", old.place(PRIVATE), "a")
    assert (old.press("albatross"), old.waiting()) == ([f"England: LONDON Fog. / {PRIVATE}"], [])
    assert old.read_for("England", "albatross") == orders == ["F bar - nwy"]
    old.ok("post", "undo", "1")
    assert old.waiting() == [PRIVATE]


def test_a_new_letter_puts_typed_press_in_question(old):
    old.receive("Please scrap my Albatross press.", "--from", "ann-example")
    assert old.press("albatross") == []
    assert old.waiting().count("LONDON: Fog.") == 1
    assert old.read_for("England", "albatross") == ["F bar - nwy"]


def test_an_old_seal_is_not_reported_as_edited(old):
    # As if it had been sealed so, with a digest of the old cutter's text.
    words = "A War-Mos\n        Press: MOSCOW: Snow.\n\n        Love to all,\n        Bob"
    old.edit("games/albatross/turns/S1905M.yaml", "A War-Mos", words)
    shutil.rmtree(old.root / "issues/90")
    assert "seal" not in old.ok("check").err
