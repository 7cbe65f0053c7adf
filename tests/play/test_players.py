"""NMRs, standbys, civil disorder, contact details and anonymous games."""

import pytest
from play.club import ATTACK, FALL, NAMES, NO_ITALY, QUIET, one_line

STANDBY = "A Ven-Pie\nI vote yes to the draw.\nPress: Kumquat."


def call(gm, who="Di Dogwood"):
    return gm.ok("player", "standby", "alba", "Italy", who)


def test_an_nmr_a_call_and_a_takeover(gm):
    gm.start()
    gm.mark("Di Dogwood", "phone")
    for name in ("Ann Ash", "Di Dogwood"):
        gm.ok("waiting", "add", "Standbys", name)
    gm.orders(**NO_ITALY)
    gm.ok("player", "standby", "alba", "Italy")
    text = gm.publish()
    for expected in ("Italy (Bob Birch): NMR", "Di Dogwood is asked to stand by", "555 0104"):
        assert expected in text
    gm.send("Italy", STANDBY, "--standby")
    gm.orders(**NO_ITALY)
    assert "would take over" in gm.status()
    text = gm.publish()
    for expected in ("Italy (Di Dogwood): A Ven-Pie", "Di Dogwood takes over Italy", "Kumquat"):
        assert expected in text
    assert "stand by" not in text
    gm.ok("game", "end", "alba", "Abandoned")
    assert "Italy: Bob Birch (dropped Fall 1903), then Di Dogwood" in gm.proof()


@pytest.mark.parametrize("standby_first", [True, False])
def test_a_player_who_orders_keeps_the_seat_and_the_standbys_letter_stays_secret(gm, standby_first):
    gm.start()
    call(gm)
    gm.publish()
    letters = [(STANDBY, "--standby"), ("F Nap-Ion",)]
    for letter in letters if standby_first else reversed(letters):
        gm.send("Italy", *letter)
    assert "Pie" not in gm.ok("receipt", "alba", "Italy").out
    assert "Ion" not in gm.ok("receipt", "alba", "Italy", "--standby").out
    text = gm.publish()
    assert "standby is thanked and released" in text
    assert "Ven-Pie" not in text
    assert "Kumquat" not in text
    assert "Di Dogwood" not in gm.ok("player", "list", "alba").out


def test_rulings_reach_the_player_and_the_standby_apart(gm):
    gm.start()
    call(gm)
    gm.send("Italy", "F Nap H, A Ven-Xyzzy")
    gm.send("Italy", "A Ven H, F Nap-Qwerty", "--standby")
    gm.ok("rule", "alba", "Italy", "--standby", "1", "F Nap-Ion")
    assert gm.used("Italy") == ["F nap H"]
    gm.ok("rule", "alba", "Italy", "--refuse")
    assert gm.used("Italy") == ["A ven H", "F nap - ion"]


def test_a_standbys_set_needs_a_call_and_lapses_with_it(gm):
    gm.start()
    assert "No standby is called" in gm.refused("orders", "alba", "Italy", "--standby", stdin="x")
    call(gm)
    gm.send("Italy", "A Ven-Pie", "--standby")
    call(gm, "Ed Elm")
    assert gm.used("Italy") == []


def test_a_standbys_set_sent_by_a_friend_counts_once_accepted(gm):
    gm.start()
    call(gm)
    gm.send("Italy", "A Ven-Pie", "--standby", "--from", "Ed Elm")
    assert "zine rule alba Italy --standby --accept" in gm.status()
    assert "Ven-Pie" in gm.ok("receipt", "alba", "Italy", "--standby").out
    gm.ok("rule", "alba", "Italy", "--standby", "--accept")
    assert gm.used("Italy") == ["A ven - pie"]


def test_no_one_takes_over_in_a_turn_that_the_player_could_not_miss(gm):
    gm.start()
    call(gm)
    gm.seal(Austria=ATTACK["Austria"], Russia=ATTACK["Russia"])
    gm.send("Italy", "A Ven retreats to Pie", "--standby")
    assert "takes over" not in gm.seal(Austria="A Gal-Boh")
    assert "standby: Di Dogwood" in gm.ok("player", "list", "alba").out


def test_builds_carried_over_a_separation_do_not_keep_out_the_standby(gm):
    gm.start(FALL, "--seasons", "us")
    gm.seal(Italy="A Ven-Tri")
    gm.ok("game", "separate", "alba")
    gm.seal(Italy="Build A Ven")
    call(gm)
    gm.send("Italy", "F Nap-Ion", "--standby")
    assert gm.used("Italy") == ["F nap - ion"]


def test_a_resigned_players_orders_stand_until_a_standby_sends_some(gm):
    gm.start()
    gm.orders(**QUIET)
    gm.ok("player", "resign", "alba", "Italy")
    assert "already vacant" in gm.refused("player", "resign", "alba", "Italy")
    assert gm.used("Italy") == ["F nap H"]
    call(gm)
    gm.send("Italy", "A Ven-Pie", "--standby")
    text = gm.publish()
    assert "Italy's player has resigned" in text
    assert "Italy (Di Dogwood): A Ven-Pie" in text
    assert "Bob Birch resigned Spring 1903" in gm.ok("player", "list", "alba").out


def test_a_standby_given_the_seat_keeps_the_orders_they_sent(gm):
    gm.start()
    call(gm)
    gm.send("Italy", "A Ven-Pie", "--standby")
    gm.ok("player", "replace", "alba", "Italy", "Di Dogwood")
    text = gm.proof()
    assert "Italy (Di Dogwood): A Ven-Pie" in text
    assert "Di Dogwood now plays Italy" in text
    assert "stand by" not in text


def test_who_may_be_called_and_for_what(gm):
    gm.start()
    assert "already in this game" in gm.refused("player", "standby", "alba", "Italy", "Ann Ash")
    assert "out of the game" in gm.refused("player", "standby", "alba", "France", "Ed Elm")
    assert "No standby is free" in gm.refused("player", "standby", "alba", "Italy")
    gm.orders(**QUIET)
    assert "this call lapses" in call(gm).err


@pytest.mark.parametrize(("rule", "misses"), [("2", 2), ("3", 3), ("never", None)])
def test_civil_disorder_follows_the_house_rule(gm, rule, misses):
    gm.house(f"civil disorder: {rule}")
    gm.start()
    falls = ["Italy goes into civil disorder" in gm.seal(**NO_ITALY) for _ in range(4)]
    assert falls == [turn == misses for turn in (1, 2, 3, 4)]


def test_a_power_in_disorder_is_not_chased_until_it_returns(gm):
    gm.start()
    gm.ok("player", "disorder", "alba", "Italy")
    gm.orders(**NO_ITALY)
    assert "All orders are in" in gm.status()
    assert "Italy (Bob Birch): Civil disorder" in gm.seal()
    assert "Italy is no longer in civil disorder" in gm.seal(**QUIET)
    assert "Italy (Bob Birch): NMR" in gm.seal(**NO_ITALY)


def test_a_change_of_address_is_printed_once_and_only_where_marked(gm):
    gm.start()
    gm.mark("Ann Ash", "address")
    assert "Hidden Road" not in gm.publish()
    gm.edit("subscribers.yaml", "1 Hidden Road", "9 New Street")
    gm.edit("subscribers.yaml", "2 Hidden Road", "8 Secret Street")
    text = gm.publish()
    assert "Ann Ash (change of address), 9 New Street" in text
    assert "Secret" not in text
    assert "New Street" not in gm.proof()
    gm.house("addresses: always")
    text = gm.proof()
    assert "Ann Ash, 9 New Street" in text
    assert "Secret" not in text


def test_an_anonymous_game_names_no_one_until_its_end(gm):
    gm.house("addresses: always")
    for name in NAMES:
        gm.mark(name, "address, email, phone")
    gm.start(FALL, "--anonymous")
    call(gm)
    texts = [gm.publish("{game: alba, turn: start}")]
    gm.send("Italy", "A Ven-Pie", "--standby")
    gm.ok("player", "replace", "alba", "Austria", "Ed Elm")
    gm.ok("player", "resign", "alba", "Russia")
    gm.edit("subscribers.yaml", "4 Hidden Road", "44 Hidden Road")
    texts.append(gm.publish())
    assert "The standby takes over Italy" in texts[-1]
    gm.ok("flyer", "alba")
    texts.append(one_line(gm.root / "build/flyers/alba-F1903M.pdf"))
    details = ("Hidden Road", "example.org", "555")
    assert not [each for each in (*NAMES, *details) if each.lower() in " ".join(texts).lower()]
    gm.ok("game", "end", "alba", "Abandoned")
    text = gm.proof()
    assert "Austria: Ann Ash (replaced Fall 1903), then Ed Elm" in text
    assert not [each for each in details if each in text]
