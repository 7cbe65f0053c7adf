"""Press colours, reserved datelines and conditional press."""

import pytest
from play.club import FALL, QUIET

GAME = "games/alba/game.yaml"


def press(gm, author, text, *options):
    return gm.run("press", "alba", author, *options, stdin=text)


@pytest.mark.parametrize(
    ("allowed", "filed"), [("none", 0), ("white", 1), ("grey", 2), ("black", 3)]
)
def test_each_colour_allows_the_lighter_ones(gm, allowed, filed):
    gm.start()
    gm.edit(GAME, "press: grey", f"press: {allowed}")
    codes = [press(gm, "Italy", "Hello.", *flag).code for flag in ([], ["--grey"], ["--black"])]
    assert codes == [0] * filed + [1] * (3 - filed)
    assert press(gm, "GM", "Hello.").code == 0


@pytest.mark.parametrize(
    ("text", "colour", "error"),
    [
        ("ROME to VIENNA: Hello.", "--grey", ""),
        ("VIENNA WOODS: Hello.", "--grey", ""),
        ("VIENNA to ROME: Hello.", "--black", ""),
        ("VIENNA to ROME: Hello.", "--grey", "is Austria's"),
        ("Hello.\n\nVienna (AP): Hello.", "--grey", "is Austria's"),
        ("VIENNA-ROME: Hello.", "--grey", "is Austria's"),
        ("Russia: I give up.", "--grey", "is Russia's"),
        ("WHEELHOUSE: The deadline is off.", "--black", "the GM's alone"),
        ("G.M. to all: The deadline is off.", "--black", "the GM's alone"),
    ],
)
def test_reserved_datelines(gm, text, colour, error):
    gm.start()
    reserved = "press: black\ndatelines: {GM: The Wheelhouse, Austria: Vienna, Italy: Rome}"
    gm.edit(GAME, "press: grey", reserved)
    ran = press(gm, "Italy", text, colour)
    assert (ran.code, error in ran.err) == (bool(error), True)


def test_a_line_of_press_under_the_gms_name_is_not_printed(gm):
    gm.start()
    assert "Unclear" in press(gm, "Italy", "Hello.\nGM: The deadline is off.", "--grey").err
    text = gm.proof()
    assert "Hello." in text and "deadline is off" not in text


def test_the_issue_is_the_same_whoever_wrote_the_grey_press(gm, tmp_path_factory):
    def issue(club, first, second):
        club.start()
        club.orders(**QUIET)
        press(club, "GM", "Behave.")
        club.send(first, "Grey press:\nAn apple.")
        press(club, second, "A pear.", "--grey")
        press(club, "Italy", "A plum.")
        return club.proof()

    text = issue(gm, "Austria", "Russia")
    assert text.index("Italy: A plum.") < text.index("An apple.") < text.index("GM: Behave.")
    assert issue(type(gm)(tmp_path_factory.mktemp("other")), "Russia", "Austria") == text


def test_press_in_letters(gm):
    gm.house("unmarked press: grey")
    gm.start(FALL)
    gm.send("Italy", "A Ven H\n\nPress: The quince is ripe this year.")
    gm.send(
        "Italy",
        "A Ven-Tri\n\nPress: The quince is ripe this year!\n\nWhite press if I take Tri: Medlar.",
    )
    gm.ok("post", "dismiss", "1.3")
    gm.ok("press", "alba", "Italy", "--if", "I take Tun", stdin="Damson.")
    ran = gm.send("Russia", "A War H\n\nBlack press: Greengage.")
    assert "will not be printed" in ran.err
    assert "Greengage" not in ran.out
    text = gm.publish()
    assert (text.count("quince"), text.count("Italy: Medlar.")) == (1, 1)
    for unprinted in ("Italy: The quince", "Damson", "Greengage"):
        assert unprinted not in text
    assert "quince" not in gm.proof()


def test_a_condition_that_cannot_be_read_is_refused_at_once(gm):
    gm.start()
    assert press(gm, "Italy", "Hello.", "--if", "I take Tri").code == 0
    assert press(gm, "Italy", "Hello.", "--if", "pigs fly").code == 1
