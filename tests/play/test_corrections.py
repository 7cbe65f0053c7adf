"""Correcting a printed turn, reopening a sealed one, and the GM's edits."""

import pytest
from play.club import ATTACK, FALL, QUIET, SMALL, one_line

SLIP = {**QUIET, "Russia": "A War-Gal, A Ukr S A War-Sil"}
MEND = ("A Ukr S A War-Sil", "A Ukr S A War-Gal")


def correct(gm, power, words, meaning, turn="S1903M"):
    gm.ok("rule", "alba", power, words, meaning, "--turn", turn)
    return gm.ok("game", "correct", "alba", "--why", "I misread it")


def test_a_flyer_at_once_a_notice_next_time_and_flags_on_the_orders(gm):
    gm.start()
    gm.orders(**{**QUIET, "Italy": "A Ven-Pie"})
    gm.publish()
    published = (gm.root / "issues/1/issue.pdf").read_bytes()
    gm.send("Russia", "A War-Sil\nPress: Kumquat.")
    gm.send("Austria", "A Vie-Boh", "--received", "2027-03-01")
    gm.ok("rule", "alba", "Austria", "--accept")
    assert "Run `zine game correct alba`" in gm.refused("game", "reopen", "alba")
    assert "just as it was sealed" in gm.refused("game", "correct", "alba", "--why", "No reason")
    gm.ok("game", "deadline", "alba", "2097-03-01")
    correct(gm, "Italy", "A Ven-Pie", "A Ven-Tyr")

    flyer = one_line(gm.root / "build/flyers/alba-S1903M.pdf")
    notice = "Spring 1903 is corrected. I misread it. Italy now has A Tyr, and no longer has A Pie."
    for expected in (notice, "A Ven-Tyr", "March 1, 2097"):
        assert expected in flyer
    for secret in ("War-Sil", "Kumquat", "Hidden Road"):
        assert secret not in flyer
    labels = one_line(gm.root / "build/flyers/alba-S1903M-labels.pdf")
    assert ("Cy Cedar" in labels, "Di Dogwood" in labels) == (True, False)
    assert "A ven - pie" in gm.read("games/alba/seals/corrected/S1903M-1.yaml")

    assert gm.status().count("sent before the correction") == 2
    gm.send("Russia", "Thanks for the flyer.")
    gm.ok("rule", "alba", "Russia", "--accept")
    gm.send("Austria", "A Vie H")
    assert "before the correction" not in gm.status()
    text = gm.publish()
    assert (notice in text, "A War-Sil" in text, "Ven-Tyr" in text) == (True, True, False)
    assert "corrected" not in gm.proof()
    assert (gm.root / "issues/1/issue.pdf").read_bytes() == published
    assert "differently" not in gm.ok("check").err


@pytest.mark.parametrize("scheme", ["separate", "uk", "us", "three"])
def test_orders_on_file_survive_a_retreat_appearing(gm, scheme):
    gm.start(SMALL, "--seasons", scheme)
    gm.seal(**SLIP)
    gm.send("Italy", "Fall 1903\nF Nap-Ion")
    correct(gm, "Russia", *MEND)
    if scheme == "separate":
        assert gm.shown()["phase"] == "S1903R"
        gm.seal(Austria="A Gal-Boh")
    assert gm.used("Italy") == ["F nap - ion"]
    assert "Italy's orders were sent before the correction" in gm.status()


@pytest.mark.parametrize("scheme", ["uk", "us", "three"])
@pytest.mark.parametrize("position", [SMALL, FALL], ids=["spring", "fall"])
def test_letters_on_file_survive_a_retreat_vanishing(gm, scheme, position):
    gm.start(position.replace("[ven, nap]", "[ven, nap, rom]"), "--seasons", scheme)
    gm.seal(**ATTACK)
    builds = position == FALL and scheme != "uk"
    gm.send("Italy", "Build F Rom" if builds else "F Nap-Ion")
    correct(gm, "Russia", *reversed(MEND), turn=position[7:13])
    assert gm.used("Italy") == ["F rom B" if builds else "F nap - ion"]
    assert "sent before the correction" in gm.status()


def test_letters_for_a_turn_that_is_gone_are_pointed_out(gm):
    gm.start()
    gm.seal(**ATTACK)
    gm.send("Austria", "A Gal-Boh\nPress: Kumquat.")
    correct(gm, "Russia", *reversed(MEND))
    assert "was kept for S1903R, which opens no turn" in gm.status()


def test_sets_sent_on_the_results_of_a_reopened_turn_are_flagged(gm):
    gm.start()
    gm.seal(**QUIET)
    gm.send("Italy", "A Ven-Pie")
    gm.ok("game", "reopen", "alba")
    gm.seal(Italy="A Ven-Tyr")
    assert "Italy's orders were sent before the correction" in gm.status()


def test_letters_stranded_by_reopening_a_turn_are_pointed_out(gm):
    gm.start(SMALL, "--seasons", "us")
    gm.seal(**QUIET)
    gm.send("Italy", "F Nap-Ion")
    gm.ok("game", "reopen", "alba")
    gm.seal(**ATTACK)
    assert "zine post move 4 --turn S1903R" in gm.ok("adjudicate", "alba").err
    gm.ok("post", "move", 4, "--turn", "S1903R")
    assert "F nap - ion" in gm.used("Italy")
    assert "post move" not in gm.ok("adjudicate", "alba").err


def test_a_correction_does_not_decide_a_proposal_printed_with_that_turn(gm):
    gm.house("missing vote: yes")
    gm.start()
    gm.ok("propose", "alba", "draw")
    gm.orders(**QUIET)
    gm.publish()
    correct(gm, "Italy", "F Nap H", "F Nap-Ion")
    assert gm.shown()["phase"] == "F1903M"


def test_a_miscounted_vote_can_be_corrected(gm):
    gm.start()
    gm.ok("propose", "alba", "draw")
    gm.orders(**QUIET)
    for power in QUIET:
        gm.ok("vote", "alba", power, "yes")
    gm.publish()
    gm.edit("games/alba/turns/S1903M.yaml", "Italy: yes", "Italy: no")
    assert "not over" in gm.ok("game", "correct", "alba", "--why", "I miscounted").out
    assert gm.shown()["phase"] == "F1903M"


def test_an_edit_is_printed_once_and_flags_the_orders(gm):
    gm.start()
    gm.orders(**QUIET)
    change = ("--remove", "Italy: A Ven", "--add", "Italy: F Ven", "--add", "Italy: Tun")
    gm.ok("game", "edit", "alba", *change, "--why", "My error")
    assert gm.shown()["units"]["Italy"] == ["F nap", "F ven"]
    assert "sent before the correction" in gm.status()
    assert "My error. Italy now has F Ven and ownership of Tun, and no longer has" in gm.publish()
    assert "My error" not in gm.proof()
    assert "differently" not in gm.ok("check").err


def test_an_edit_from_a_file_keeps_what_the_file_leaves_out(gm):
    gm.start()
    path = gm.write("new.yaml", "units: {Italy: [A rom], Russia: [A mos]}")
    gm.ok("game", "edit", "alba", "--from", path, "--why", "A fresh start")
    shown = gm.shown()
    assert (shown["phase"], shown["centres"]["Italy"]) == ("S1903M", ["nap", "ven"])
    assert shown["units"] == {"Italy": ["A rom"], "Russia": ["A mos"]}


def test_an_edit_that_ends_the_falls_retreats_counts_the_centres(gm):
    gm.start(FALL)
    gm.seal(**{**ATTACK, "Italy": "A Ven-Tri"})
    gm.ok("game", "edit", "alba", "--remove", "Austria: A Gal", "--why", "It was annihilated")
    assert (gm.shown()["phase"], gm.shown()["centres"]["Italy"][1]) == ("W1903A", "tri")
    assert "Delete it first" in gm.refused("game", "reopen", "alba")


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ([], "changes nothing"),
        (["--add", "A Rom"], "does not name its power"),
        (["--add", "Italy: A Vie"], "already has"),
        (["--add", "Italy: Pie"], "not a centre"),
        (["--remove", "Italy: A Rom"], "has no A Rom"),
        (["--from", "position.yaml"], "has been played"),
    ],
)
def test_a_bad_edit_changes_nothing(gm, change, error):
    gm.start()
    gm.seal(Italy="F Nap-Ion")
    before = gm.sources()
    assert error in gm.refused("game", "edit", "alba", *change, "--why", "Because")
    assert gm.sources() == before


@pytest.mark.parametrize("is_printed", [False, True])
def test_a_ruling_on_a_sealed_turn_suggests_reopening_it_only_until_it_is_printed(gm, is_printed):
    gm.start()
    gm.seal(**QUIET)
    if is_printed:
        gm.publish()
    on_a_line = gm.ok("rule", "alba", "Italy", "F Nap H", "F Nap-Ion", "--turn", "S1903M")
    on_a_passage = gm.ok("post", "dismiss", "1.1")
    for said in (on_a_line.err, on_a_passage.err):
        assert "zine game correct alba" in said
        assert ("zine game reopen alba" in said) is not is_printed
