"""Proposals, secret votes and the end of a game."""

import pytest
from play.club import ATTACK, FALL, QUIET, SMALL

YES = {power: f"{text}\nI vote yes to the draw." for power, text in QUIET.items()}


def announce(gm, *proposals):
    """Proposals that are already in print, without the cost of an issue."""
    for proposal in proposals:
        gm.ok("propose", "alba", *proposal.split())
    notices = gm.read("games/alba/notices.yaml")
    gm.write(
        "games/alba/notices.yaml", notices.replace("    kind:", "    announced: yes\n    kind:")
    )


def test_a_proposal_is_printed_then_fails_and_no_vote_or_proposer_shows(gm, tmp_path_factory):
    def issues(club, proposer, objector):
        club.start()
        club.ok("propose", "alba", "draw", "Italy", "Austria", "--by", proposer)
        first = club.publish()
        club.orders(**{**YES, objector: f"{QUIET[objector]}\nI vote no to the draw."})
        return first, club.publish()

    first, second = issues(gm, "Italy", "Russia")
    assert "Proposed: a draw between Austria and Italy" in first
    assert "The proposal for a draw between Austria and Italy fails" in second
    assert "Proposed" not in second
    assert issues(type(gm)(tmp_path_factory.mktemp("other")), "Russia", "Italy") == (first, second)
    assert "Nothing is proposed" in gm.refused("vote", "alba", "Italy", "yes")


def test_a_draw_that_passes_ends_the_game_without_the_moves(gm):
    gm.start(FALL)
    gm.ok("propose", "alba", "draw")
    gm.ok("statement", "alba", "Italy", stdin="I was *robbed*.")
    assert "robbed" not in gm.publish()
    assert (
        "Vote: yes to a draw of all" in gm.send("Italy", "A Ven-Pie. I vote yes to the draw.").out
    )
    gm.orders(Austria=YES["Austria"], Russia="A War-Sil\nI vote no to the draw.")
    gm.ok("vote", "alba", "Russia", "yes")
    assert "the game ends" in gm.status()
    text = gm.publish()
    for expected in (
        "agreed to a draw between Austria, Italy and Russia",
        "Austria 2",
        "Bob Birch",
        "I was robbed.",
    ):
        assert expected in text
    for secret in ("Ven-Pie", "War-Sil", "Next:"):
        assert secret not in text
    gm.ok("statement", "alba", "GM", stdin="A fine game.")
    text = gm.publish()
    assert "A fine game." in text
    assert "robbed" not in text
    assert "History" not in text


@pytest.mark.parametrize(
    ("rule", "passes"),
    [("missing vote: no", False), ("missing vote: yes", True), ("proposer: agrees", True)],
)
def test_the_house_rules_for_a_missing_vote(gm, rule, passes):
    gm.house(rule)
    gm.start()
    announce(gm, "draw --by Italy")
    gm.seal(**{**YES, "Italy": "F Nap H"})
    assert bool(gm.shown()["result"]) == passes


def test_an_unprinted_proposal_waits_unless_all_have_voted(gm):
    gm.house("missing vote: yes")
    gm.start()
    gm.ok("propose", "alba", "concession", "Russia")
    assert "concession" not in gm.seal(**QUIET)
    for power in QUIET:
        gm.ok("vote", "alba", power, "yes")
    assert "agreed to a concession to Russia" in gm.seal()


def test_votes_sent_during_the_retreats_are_kept_for_the_moves(gm):
    gm.start()
    gm.seal(**ATTACK)
    announce(gm, "draw")
    gm.ok("vote", "alba", "Italy", "yes")
    assert "draw" not in gm.seal(Austria="A Gal-Boh\nI vote yes to the draw.")
    assert "no vote from Russia." in gm.status()
    gm.ok("player", "replace", "alba", "Italy", "Di Dogwood")
    assert "no vote from Italy, Russia." in gm.status()


def test_a_new_proposal_does_not_confuse_votes_on_the_printed_one(gm):
    gm.start()
    announce(gm, "draw")
    gm.ok("propose", "alba", "draw", "Austria", "Italy")
    assert "agreed to a draw between Austria, Italy and Russia" in gm.seal(**YES)


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("I vote yes to the A/I draw.", ["between"]),
        ("I VOTE FOR THE AI DRAW.", ["between"]),
        ("Russia votes yes to the Austria-Italy draw.", ["between"]),
        ("I vote yes to the draw of all survivors.", ["survivors"]),
        ("I vote yes to the DIAS.", ["survivors"]),
        ("Frankly, I vote no to the concession.", ["concession"]),
        ("I vote no to all proposals.", ["survivors", "between", "concession"]),
        ("I vote yes to the draw.", []),
        ("I vote yes to the A/R draw.", []),
    ],
)
def test_which_proposal_a_letter_votes_on(gm, words, meant):
    gm.start()
    announce(gm, "draw", "draw Austria Italy", "concession Italy")
    votes = [line for line in gm.send("Russia", words).out.split("\n") if line.startswith("Vote:")]
    assert len(votes) == len(meant)
    assert all(word in vote for word, vote in zip(meant, votes, strict=True))
    assert ("fits no one proposal" in gm.status()) == (not meant)


def test_an_unused_standby_has_no_vote_and_nor_has_a_power_in_disorder(gm):
    gm.start()
    announce(gm, "draw")
    gm.ok("player", "standby", "alba", "Italy", "Di Dogwood")
    gm.ok("player", "disorder", "alba", "Russia")
    gm.orders(Austria=YES["Austria"], Italy=YES["Italy"])
    gm.send("Italy", "A Ven H\nI vote no to the draw.", "--standby")
    assert "agreed to a draw" in gm.seal()


@pytest.mark.parametrize(
    ("proposal", "error"),
    [
        ("draw Italy", "two powers or more"),
        ("draw Italy France", "France is out"),
        ("draw Italy Austria", "include all survivors"),
        ("concession", "to one power"),
        ("truce", "not something to propose"),
    ],
)
def test_a_bad_proposal_is_refused(gm, proposal, error):
    gm.house("draws: dias")
    gm.start()
    assert error in gm.refused("propose", "alba", *proposal.split())


def test_a_victory_prints_the_history_and_who_went_out(gm):
    held = "war, mos, sev, stp, ank, con, smy, bul, gre, ser, swe, nwy, den, ber, kie, mun"
    gm.start(FALL.replace("[war, mos]", f"[{held}]").replace("A war, A ukr", "A boh, A rum"))
    gm.edit("games/alba/game.yaml", "  Turkey:", "  Turkey: Ed Elm")
    gm.seal(Austria="A Vie-Tyr, A Gal-Sil", Italy="A Ven-Tri", Russia="A Boh-Vie, A Rum-Bud")
    text = gm.publish()
    for expected in ("Russia wins with 18", "'03 Austria –", "Italy 3", "Turkey: Ed Elm (out)"):
        assert expected in text
    gm.issue(2, "game: alba")
    assert "over and fully reported" in gm.ok("check").err


def test_the_players_get_the_last_report_whatever_their_credit(gm):
    gm.start(SMALL)
    gm.edit("subscribers.yaml", "    status: free\n", "")
    gm.ok("game", "end", "alba", "Abandoned")
    assert "Abandoned." in gm.publish()
    assert "ann-ash" in gm.read("issues/1/published.yaml")
