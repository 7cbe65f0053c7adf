"""Games that the GM judges by hand."""

import pytest

SEATS = ("--variant", "manual", "--seats", "Red, Blue, Green Line")


def test_a_hand_run_game_from_orders_to_its_end(gm):
    gm.game(None, *SEATS, "--turns", "Round 1, Races")
    gm.edit("games/alba/game.yaml", "  Red:", "  Red: Ann Ash")
    gm.edit("games/alba/game.yaml", "gm:  ", "gm: Olive Outside")
    assert "No orders are on file" in gm.status()
    gm.orders(red="Build to Kumquat Junction\n\nPress: Toot toot.", Blue="Pass")
    assert "Kumquat Junction" in gm.ok("receipt", "alba", "Red").out
    assert "No orders from: Green Line" in gm.status()
    gm.write("report.md", "Red *races* ahead.\n\n| Run | Winner |\n|---|---|\n| York | Red |\n")
    gm.ok("report", "alba", "report.md", "--scores", "Red 12, Blue 12, Green Line -2½")
    text = gm.publish()
    for expected in (
        "GM Olive Outside",
        "Red (Ann Ash), Blue, Green Line NMR",
        "Red races ahead.",
        "York Red",
        "1= Red 12 12 1= Blue 12 12 3 Green Line -2.5 -2.5",
        "Red: Toot toot.",
        "Next: Races",
    ):
        assert expected in text
    assert "Kumquat" not in text

    gm.ok("report", "alba", "--scores", "Blue 88")
    gm.ok("report", "alba", stdin="Blue wins.")
    text = gm.publish()
    for expected in ("1 Blue 88 100 2 Red – 12", "End of game", "Blue 12 88"):
        assert expected in text
    assert "NMR" not in text
    assert "is over" in gm.refused("orders", "alba", "Red", stdin="More")


def test_a_standby_takes_over_a_seat(gm):
    gm.game(None, *SEATS)
    gm.ok("player", "standby", "alba", "Red", "Di Dogwood")
    gm.send("Red", "Pass", "--standby")
    assert "Di Dogwood takes over Red" in gm.seal()


def test_joining_in_mid_play_and_mending_the_scores(gm):
    gm.game("turn: 5\nscores: {red: 40, Blue: 32}", *SEATS)
    gm.ok("report", "alba", "--scores", "Red 1")
    gm.seal()
    gm.edit("games/alba/turns/5.yaml", "Red: 1", "Red: 2")
    assert "Red has 42, not 41" in gm.ok("game", "correct", "alba", "--why", "A slip").out
    path = gm.write("totals.yaml", "scores: {Red: 42, Blue: 30}")
    gm.ok("game", "edit", "alba", "--from", path, "--why", "A fine")
    assert (gm.shown()["phase"], gm.shown()["scores"]) == ("Turn 6", {"Red": "42", "Blue": "30"})


@pytest.mark.parametrize(
    ("command", "error"),
    [
        (("report", "alba", "--scores", "Mauve 3"), "'Mauve' is not"),
        (("report", "alba", "--scores", "Red lots"), "not a score"),
        (("report", "alba", "--scores", "Red"), "not a seat and a score"),
        (("report", "alba"), "no text"),
        (("map", "alba"), "has no map"),
        (("why", "alba"), "run by hand"),
        (("game", "edit", "alba", "--add", "Red: 3", "--why", "x"), "--from"),
        (("game", "new", "b", "--seats", "Red, Blue"), "in a hand-run game"),
        (("game", "new", "b", "--variant", "manual", "--seats", "Red, red"), "same name"),
        (("game", "new", "b", *SEATS, "--from", "mauve.yaml"), "'Mauve' is not a seat"),
    ],
)
def test_what_a_hand_run_game_refuses(gm, command, error):
    gm.game(None, *SEATS)
    gm.write("mauve.yaml", "scores: {Mauve: 1}")
    assert error in gm.refused(*command)
