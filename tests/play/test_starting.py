"""Waiting lists, allotment, the start report and adoption."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from play.club import NAMES, SMALL

from zine.play.waiting import allot

POWERS = ("Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey")
WISHES = ("EFG", "Eng, Tur", "Turkey", "", "R", "GIA", "F")


@given(st.lists(st.lists(st.sampled_from(POWERS), unique=True), min_size=7, max_size=7), st.text())
def test_allotment_is_complete_fair_and_repeatable(lists, seed):
    wishes = dict(zip(NAMES, lists, strict=False))
    players, record = allot(wishes, POWERS, seed)
    assert (tuple(players), sorted(players.values())) == (POWERS, sorted(wishes))
    assert len(record) == 7
    for power in POWERS:
        firsts = [name for name, wanted in wishes.items() if wanted[:1] == [power]]
        assert not firsts or players[power] in firsts
    assert allot(wishes, POWERS, seed) == (players, record)
    assert allot(dict(reversed(wishes.items())), POWERS, seed)[0] == players


def test_every_rival_can_win_a_lot():
    wishes = {name: ["France"] for name in NAMES[:7]}
    assert {allot(wishes, POWERS, str(seed))[0]["France"] for seed in range(60)} == set(wishes)


def fill_list(gm):
    for name, wish in zip(NAMES, (*WISHES, "T"), strict=True):
        gm.ok("waiting", "add", "regular", name, "--prefers", wish)


def test_a_game_starts_from_the_list_and_its_first_report_is_the_start(gm):
    fill_list(gm)
    gm.mark("Ann Ash", "email")
    gm.game(None, "--waiting", "Regular", "--seed", "1")
    assert "England to " in gm.read("games/alba/game.yaml")
    assert "by lot among ann-ash, bob-birch" in gm.read("games/alba/game.yaml")
    assert gm.ok("waiting", "list").out.split() == ["regular", "(1)", "Hal", "Haw", "T"]
    gm.orders(Russia="A War-Gal")
    text = gm.publish("game: alba", "page: waiting lists")
    for expected in ("Game start", "Russia Ed Elm", "ann@example.org", "Next: Spring 1901", "Hal"):
        assert expected in text
    for secret in ("NMR", "War-Gal", "Hidden Road", "bob@", "555", "EFG"):
        assert secret not in text
    text = gm.proof()
    assert "A War-Gal" in text
    assert "Game start" not in text


def test_relatives_are_pointed_out(gm):
    fill_list(gm)
    gm.edit("subscribers.yaml", "2 Hidden", "1 Hidden")
    ran = gm.ok("game", "new", "alba", "--waiting", "regular")
    assert "Ann Ash and Bob Birch share an address" in ran.err


@pytest.mark.parametrize(
    ("lists", "error"),
    [
        ("regular: [Ann Ash]", "needs 7 players"),
        ("gunboat: [Ann Ash]", "no list 'regular'"),
        (f"regular: [{', '.join(NAMES[:6])}, ann-ash]", "twice"),
        (f"regular: [{{reader: Hal Haw, prefers: EXF}}, {', '.join(NAMES[:6])}]", "'EXF'"),
    ],
)
def test_a_bad_list_starts_no_game(gm, lists, error):
    gm.write("games/waiting.yaml", f"lists:\n  {lists}\n")
    before = gm.sources()
    assert error in gm.refused("game", "new", "alba", "--waiting", "regular")
    assert gm.sources() == before


def test_a_game_is_found_by_the_name_it_was_given(gm):
    gm.ok("game", "new", "St. Elmo's Fire")
    gm.ok("game", "show", "St. Elmo's Fire")


def test_the_house_may_hold_a_first_turn_for_missing_orders(gm):
    gm.house("first turn nmr: hold")
    gm.game()
    gm.orders(France="A Par-Bur")
    assert "held over until" in gm.status()
    text = gm.publish()
    assert "held over. There were no orders from Austria, England, Germany" in text
    assert "Par-Bur" not in text
    assert gm.used("France") == ["A par - bur"]


ADOPTED = """\
adopted:
  zine: The Damp Dispatch
  centres:
    1901: {Austria: 4, Italy: 4, Russia: 6}
    1902: {Austria: 3, Italy: 3, Russia: 5}
  earlier players:
    Russia: [Ivan Old (dropped Fall 1902)]
  nmrs: {Italy: 1, Russia: 1}
  standbys: {Italy: Di Dogwood}
"""


def test_an_adopted_game_goes_on_from_where_it_was(gm):
    position = SMALL.replace("S1903M", "F1903R").replace("A vie, A gal", "A vie")
    gm.start(position.replace("A war", "A gal") + "dislodged: {Austria: {A gal: [rum, boh]}}")
    gm.append("games/alba/game.yaml", ADOPTED)
    text = gm.publish("{game: alba, turn: start}")
    for expected in ("Adopted from The Damp Dispatch", "Italy standby Di Dogwood"):
        assert expected in text
    assert "Next: Fall 1903 retreats, from Austria" in text
    gm.seal(Austria="A Gal-Rum")
    assert gm.shown()["centres"]["Austria"] == ["bud", "rum", "vie"]
    gm.seal(Austria="Build A Bud")
    gm.send("Italy", "F Nap-Ion", "--standby")
    out = gm.seal(Austria="A Vie H")
    assert "Di Dogwood takes over Italy" in out
    assert "Russia goes into civil disorder" in out
    gm.ok("game", "end", "alba", "Abandoned")
    text = gm.proof()
    for expected in ("'01 '02 '03", "Austria 4 3 3", "Ivan Old (dropped Fall 1902), then Cy Cedar"):
        assert expected in text
