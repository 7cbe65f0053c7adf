"""Players are told of a change of rules, however it was made."""

import pytest
from play.club import QUIET, Club

GAME = "games/alba/game.yaml"


@pytest.fixture
def gm(tmp_path):
    club = Club(tmp_path)
    club.start()
    return club


def test_a_change_by_hand_is_printed_once_and_so_is_its_reversal(gm):
    gm.seal(**QUIET)
    gm.append(GAME, "options:\n  last year: 1907\n")
    printed = gm.publish()
    assert "The rules are amended from Fall 1903." in printed and "1907" in printed
    assert "amended" not in gm.status()
    gm.edit(GAME, "  last year: 1907\n", "")
    assert "amended from Fall 1903. This no longer holds:" in gm.status()


def test_every_choice_that_binds_the_players_is_told(gm):
    gm.house("missing vote: yes")
    gm.seal(**QUIET)
    gm.house("style: british")
    assert "amended" not in gm.status()
    gm.edit("zine.yaml", "missing vote: yes", "draws: dias")
    gm.edit(GAME, "press: grey", "press: white")
    gm.edit(GAME, "seasons: separate", "seasons: uk")
    gm.seal(**QUIET)
    status = gm.status()
    for words in (
        "amended from Autumn 1903.",
        "Draws include all survivors",
        "A vote not received counts as no.",
        "Press may be white.",
        "sent with the moves before them.",
    ):
        assert words in status


@pytest.mark.parametrize(
    ("option", "why"),
    [("victory: 2", "alter the result"), ("played by: {Turkey: Italy}", "stays with its player")],
)
def test_a_change_that_the_game_cannot_bear_is_refused(gm, option, why):
    gm.seal(**QUIET)
    gm.append(GAME, f"options:\n  {option}\n")
    said = gm.refused("check")
    assert why in said and "game.yaml:" in said


def test_a_game_whose_seats_have_no_players_yet(ed):
    ed.game(None, "--variant", "intimate", "--seats", "England, Russia")
    ed.append(GAME, "options:\n  last year: 1907\n")
    ed.ok("adjudicate", "alba", "--seal")
    ed.edit(GAME, "  last year: 1907\n", "")
    assert "This no longer holds" in ed.ok("status").out
