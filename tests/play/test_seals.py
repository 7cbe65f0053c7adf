"""An edited seal is reported as that, with what to put back."""

import re

import pytest
from play.club import QUIET, Club

SPRING, FALL = "games/alba/seals/S1903M.yaml", "games/alba/seals/F1903M.yaml"
EDIT = ("Italy: [A ven, F nap]", "Italy: [A ven, F ion]")


@pytest.fixture
def gm(tmp_path):
    club = Club(tmp_path)
    club.start()
    club.seal(**QUIET)
    return club


def without_digest(gm, *seals):
    for seal in seals:
        gm.write(seal, re.sub(r"digest: .*\n", "", gm.read(seal)))


def test_an_edit_stops_the_game_and_the_check_gives_the_line(gm):
    gm.edit(SPRING, *EDIT)
    line = gm.read(SPRING).split(EDIT[1])[0].count("\n") + 1
    said = gm.refused("check")
    assert f"S1903M.yaml:{line}: This was sealed as `{EDIT[0]}`" in said
    assert "judge" not in said
    assert "edited by hand" in gm.refused("adjudicate", "alba")
    gm.edit(SPRING, *reversed(EDIT))
    assert not gm.ok("check").err


def test_saving_it_again_is_no_edit(gm):
    text = gm.read(SPRING).replace("title: Spring 1903", "title:   'Spring 1903'  # Mine")
    gm.write(SPRING, text.replace("\n", " \r\n").encode("utf-16"))
    assert not gm.ok("check").err


def test_a_changed_start_is_not_blamed_on_the_seal(gm):
    gm.edit("games/alba/game.yaml", "F nap", "F ion")
    assert "This seal is as it was written" in gm.ok("check").err


def test_an_older_seal_at_odds_with_itself_is_not_played_on(gm):
    without_digest(gm, SPRING)
    assert not gm.ok("check").err
    gm.edit(SPRING, *EDIT)
    gm.issue(1, "game: alba")
    for command in (["check"], ["adjudicate", "alba", "--seal"], ["publish", "--yes"]):
        said = gm.refused(*command)
        assert "was edited by hand" in said and "Italy now has F Ion" in said


def test_an_older_seal_at_odds_with_the_next_is_the_only_one_named(gm):
    gm.seal(**QUIET)
    without_digest(gm, SPRING, FALL)
    gm.edit(SPRING, *EDIT)
    gm.edit(SPRING, "F nap H", "F nap - ion")
    (said,) = gm.refused("check").splitlines()
    assert "S1903M.yaml:1: This seal was edited by hand after Fall 1903" in said


def test_an_older_seal_that_agrees_with_itself_is_only_doubted(gm):
    without_digest(gm, SPRING)
    gm.edit(SPRING, *EDIT)
    gm.edit(SPRING, "F nap H", "F nap - ion")
    assert "too old to show why" in gm.ok("check").err
