import pytest
from play.club import QUIET, Club


@pytest.fixture
def gm(tmp_path):
    club = Club(tmp_path)
    club.start()
    return club


def test_status_goes_game_by_game_and_changes_nothing(gm):
    gm.ok("game", "new", "bittern")
    gm.ok("game", "end", "bittern", "Abandoned")
    gm.seal(Austria=QUIET["Austria"])
    gm.ok("player", "standby", "alba", "Russia", "Di Dogwood")
    gm.ok("propose", "alba", "draw")
    gm.send("Austria", "A Vie-Mun, A Gal-Xyzzy")
    before = gm.sources()
    alba, bittern = gm.status().split("\n\n")[1:]
    for expected in (
        "Alba: Fall 1903",
        "Sealed, not yet printed: Spring 1903",
        "No orders from: Italy (Bob Birch), Russia (Cy Cedar)",
        '"A Gal-Xyzzy" is queried (query 1)',
        "A Vie-Mun will fail",
        "Austria, unordered: A Gal",
        "Italy will go into civil disorder",
        "Russia's standby, Di Dogwood, is called",
        "not yet put to the players",
    ):
        assert expected in alba
    assert bittern == "Bittern: Abandoned.\n"
    assert gm.sources() == before


def test_one_broken_game_does_not_hide_the_others(gm):
    gm.write("games/aardvark/game.yaml", "seasons: five\n")
    ran = gm.run("status")
    assert (ran.code, "Alba: Spring 1903" in ran.out) == (1, True)
    assert "games/aardvark/game.yaml:1" in ran.err
