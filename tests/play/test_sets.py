"""Later sets, held sets and the GM's rulings."""

import pytest
from play.club import ATTACK, QUIET

TURN = "games/alba/turns/S1903M.yaml"
FIRST = "A Ven-Tyr, F Nap-Ion"
BOTH = ["A ven - tyr", "F nap - ion"]


@pytest.fixture(autouse=True)
def game(gm):
    gm.start()
    gm.send("Italy", FIRST)


def test_a_later_set_replaces_the_earlier_which_stays_on_file(gm):
    ran = gm.send("Italy", "A Ven-Pie")
    assert "replaces all" in ran.out
    assert "--amends" in ran.err
    assert gm.used("Italy") == ["A ven - pie"]
    assert FIRST in gm.kept()
    gm.ok("rule", "alba", "Italy", "--amends")
    assert sorted(gm.used("Italy")) == ["A ven - pie", "F nap - ion"]


@pytest.mark.parametrize(
    "letter",
    [
        ["Change Ven to Pie, the rest stand"],
        ["A Ven-Pie instead of A Ven-Tyr"],
        ["One change: A Ven-Pie\n\n> A Ven-Tri\n> F Nap-Rom"],
        ["A Ven-Pie", "--amends"],
    ],
)
def test_an_amendment_merges_and_the_receipt_shows_the_whole_set(gm, letter):
    assert "F Nap-Ion" in gm.send("Italy", *letter).out
    assert sorted(gm.used("Italy")) == ["A ven - pie", "F nap - ion"]


def test_under_the_merge_rule_every_set_amends(gm):
    gm.house("later sets: merge")
    gm.send("Italy", "A Ven-Pie")
    assert len(gm.used("Italy")) == 2
    gm.send("Italy", "A Ven H", "--replaces")
    assert gm.used("Italy") == ["A ven H"]


@pytest.mark.parametrize("letter", ["Lovely issue!", "A Ven-Xyzzy", "Thanks.\n\n> A Ven-Pie"])
def test_a_letter_with_no_order_leaves_those_on_file(gm, letter):
    assert "those on file stand" in gm.send("Italy", letter).out
    assert gm.used("Italy") == BOTH


def test_bare_lines_added_by_hand_are_one_set(gm):
    gm.write(TURN, gm.read(TURN) + "    - A Ven-Pie\n    -\n    - F Nap-Rom\n")
    assert gm.used("Italy") == ["A ven - pie", "F nap - rom"]
    gm.send("Italy", "A Ven H", "--amends")
    assert sorted(gm.used("Italy")) == ["A ven H", "F nap - rom"]


@pytest.mark.parametrize(
    ("letter", "why"),
    [
        (["Bittern\nA Ven-Pie"], "another game, bittern"),
        (["Game: Cormorant\nA Ven-Pie"], "another game, Cormorant"),
        (["Fall 1902\nA Ven-Pie"], "headed 'Fall 1902'"),
        (["A Ven-Pie", "--from", "Ann Ash"], "does not play Italy"),
        (["A Ven-Pie", "--from", "A Stranger"], "does not play Italy"),
        (["A Ven-Pie", "--received", "2097-02-01"], "after the deadline"),
    ],
)
def test_a_doubtful_set_counts_only_once_accepted(gm, letter, why):
    gm.ok("game", "new", "bittern")
    gm.ok("game", "deadline", "alba", "2097-01-31")
    assert why in gm.send("Italy", *letter).out
    assert why in gm.status()
    assert gm.used("Italy") == BOTH
    gm.ok("rule", "alba", "Italy", "--accept")
    assert "A ven - pie" in gm.used("Italy")
    assert why not in gm.status()


def test_another_powers_orders_are_held_and_once_refused_leave_no_trace(gm):
    assert "units of Russia" in gm.send("Italy", "A War-Sil, A Ukr-Rum\nPress: Kumquat.").out
    gm.ok("rule", "alba", "Italy", "--refuse")
    assert "ruling" not in gm.status()
    text = gm.proof()
    assert "A Ven-Tyr" in text
    assert "Sil" not in text
    assert "Kumquat" not in text


def test_a_game_named_after_a_province_holds_no_orders_for_it(gm):
    gm.ok("game", "new", "Venice")
    gm.send("Italy", "A Venice-Piedmont")
    assert gm.used("Italy") == ["A ven - pie"]
    assert "another game" in gm.send("Italy", "Venice\nF Nap H").out


@pytest.mark.parametrize(("rule", "used"), [("accept", ["A ven H"]), ("refuse", BOTH)])
def test_the_house_rule_for_late_orders(gm, rule, used):
    gm.house(f"late orders: {rule}")
    gm.ok("game", "deadline", "alba", "2027-01-31")
    gm.send("Italy", "A Ven H", "--received", "2027-02-01")
    assert gm.used("Italy") == used
    assert "ruling" not in gm.status()


def test_an_issues_deadline_serves_only_the_turn_that_it_announced(gm):
    gm.publish()
    assert "after the deadline" in gm.send("Russia", "A War H", "--received", "2027-02-14").out
    gm.seal()
    assert "deadline" not in gm.send("Russia", "A War H", "--received", "2027-02-20").out


def test_talk_may_be_ruled_an_order_but_not_once_it_is_only_quoted(gm):
    gm.send("Italy", "A Ven H. The navy may as well\nhead south.")
    gm.ok("rule", "alba", "Italy", "The navy may as well head south", "F Nap-Ion")
    assert gm.used("Italy") == ["A ven H", "F nap - ion"]
    gm.send("Italy", "A Ven-Pie\n\n> The navy may as well head south.")
    assert gm.used("Italy") == ["A ven - pie"]


def test_a_ruling_on_a_line_leaves_the_players_words_alone(gm):
    gm.send("Italy", "A Ven-Xyzzy, F Nap-Qwerty, A Rom H")
    assert "no clearer" in gm.refused("rule", "alba", "Italy", "1", "A Ven-Plugh")
    assert "no query 3" in gm.refused("rule", "alba", "Italy", "3", "nothing")
    assert "not a whole order" in gm.refused("rule", "alba", "Italy", "A Tun H", "A Ven H")
    gm.ok("rule", "alba", "Italy", "1", "A Ven-Pie")
    gm.ok("rule", "alba", "Italy", "1", "nothing")
    gm.ok("rule", "alba", "Italy", "A Rom H", "F Nap H")
    assert sorted(gm.used("Italy")) == ["A ven - pie", "F nap H"]
    assert "queried" not in gm.status()
    assert "A Ven-Xyzzy, F Nap-Qwerty, A Rom H" in gm.kept()


def test_a_held_sets_query_number_is_not_taken_for_another_sets(gm):
    gm.send("Italy", "A Ven-Xyzzy, F Nap H")
    gm.send("Italy", "Fall 1902\nA Ven H, F Nap-Qwerty")
    assert "Rule on it first" in gm.refused("rule", "alba", "Italy", "1", "F Nap-Ion")


def test_a_set_sent_a_turn_early_is_not_forgotten(gm):
    gm.seal(**ATTACK)
    gm.send("Italy", "Fall 1903\nF Nap-Ion")
    gm.seal(Austria="A Gal retreats to Boh")
    assert gm.used("Italy") == ["F nap - ion"]


def test_a_set_for_a_turn_in_which_it_had_no_part_is_not_forgotten(gm):
    gm.seal(**ATTACK)
    gm.send("Italy", "F Nap-Ion")
    gm.seal(Austria="A Gal retreats to Boh")
    assert "Italy sent a set that went unused in Spring 1903 retreats" in gm.status()
    gm.orders(Italy=QUIET["Italy"])
    assert "unused" not in gm.status()


def test_a_receipt_tells_nothing_of_other_powers_orders(gm):
    alone = gm.ok("receipt", "alba", "Italy").out
    gm.orders(Austria="A Vie-Tyr")
    assert gm.ok("receipt", "alba", "Italy").out == alone
