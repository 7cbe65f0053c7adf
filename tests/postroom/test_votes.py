"""Votes by letter: secret, and never counted or overruled on a guess."""

import pytest
from postroom.office import FRANCE

AUSTRIA = "A Bud H, A Ser H, F Gre H"


@pytest.fixture
def voting(office):
    """A draw in Ibis is before the players, and England is for it."""
    office.ok("propose", "ibis", "draw")
    office.append("games/ibis/notices.yaml", "")
    office.edit("games/ibis/notices.yaml", "kind: draw", "kind: draw\n    announced: yes")
    office.receive("F Nth H, A Yor H\n\nI vote yes to the draw.", sender="ben@example.org")
    return office


def ends(office):
    office.ok("adjudicate", "ibis", "--seal")
    return office.run("orders", "ibis", "Austria", stdin=AUSTRIA).code != 0


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_vote_below_press_is_never_printed_or_lost(voting, gap):
    voting.receive(f"{AUSTRIA}\n\nPress:\nVIENNA: Cake.{gap}I vote yes to the draw.\n\nAda")
    assert voting.press("ibis") == ["Austria: VIENNA Cake."]
    assert ("vote", "I vote yes to the draw.") in voting.kinds()
    assert ends(voting)


def test_a_vote_with_nothing_proposed_is_talk(office):
    office.receive(f"{FRANCE}\n\nI vote yes to the draw.")
    assert office.kinds()[-1] == ("talk", "I vote yes to the draw.")
    assert office.waiting() == ["I vote yes to the draw."]


@pytest.fixture
def disputed(voting):
    voting.ok("vote", "ibis", "Austria", "yes")
    voting.receive(f"{AUSTRIA}\n\nI vote no to the draw.")
    return voting


def test_a_letter_against_an_entered_vote_waits_and_the_game_goes_on(disputed):
    assert disputed.waiting() == ["I vote no to the draw."]
    assert "not the vote that you entered" in disputed.ok("post", "list").out
    disputed.run("adjudicate", "ibis", "--seal")
    disputed.ok("orders", "ibis", "Austria", stdin=AUSTRIA)


@pytest.mark.parametrize(
    ("command", "is_drawn"),
    [("post do 2.2 b", False), ("post dismiss 2.2", True), ("vote ibis Austria no", False)],
)
def test_the_editor_settles_a_disputed_vote(disputed, command, is_drawn):
    disputed.ok(*command.split())
    assert disputed.waiting() == []
    assert ends(disputed) == is_drawn


def test_a_receipt_gives_the_vote_that_stands_however_it_came(voting):
    voting.receive(AUSTRIA)
    voting.ok("vote", "ibis", "Austria", "no")
    assert "Vote: no to" in voting.ok("receipt", "ibis", "Austria").out
    assert "Vote: yes to" in voting.ok("receipt", "ibis", "England").out
