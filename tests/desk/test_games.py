"""A game's forms do what its commands do, and only to the turn that they showed."""

import re

import pytest

from zine.play.game import Game
from zine.source.folder import Folder

RESULTS = "/games/alba/results"


def test_a_deadline_is_not_set_on_a_turn_that_was_not_shown(ed, client):
    ed.game()
    send = client.form(RESULTS, "deadline")
    assert send(when="someday")["mistakes"][0]["key"] == "when"
    ed.ok("adjudicate", "alba", "--seal")
    before = ed.sources()
    assert "sealed since" in send(when="2027-01-30")["mistakes"][0]["message"]
    assert ed.sources() == before


@pytest.mark.parametrize(
    ("form", "typed", "fault"),
    [
        ("vote", {"answer": "perhaps"}, "is not a vote"),
        ("propose", {"kind": "truce"}, "is not something to propose"),
        ("players", {"seat-0": "no-such-reader"}, "no-such-reader"),
    ],
)
def test_what_a_command_would_refuse_is_refused(ed, client, form, typed, fault):
    ed.readers()
    ed.game()
    ed.ok("propose", "alba", "concession", "Italy")
    before = ed.sources()
    assert fault in client.refused("/games/alba/players", form, **typed)[0][1]
    assert ed.sources() == before


def test_sealing_asks_again_if_the_orders_have_changed(ed, client):
    ed.game()
    ed.orders(France="A Par-Bur")
    seal = client.form(RESULTS, "seal")
    asked = seal(yes=False)
    ed.orders(France="A Par-Pic")
    again = seal(yes=False, agreed=asked["token"])
    assert "ask" in again
    assert seal(yes=False, agreed=again["token"])["said"][0].startswith("Sealed Spring 1901")


PARTICULARS = "/games/alba/particulars"
IN_RETREAT = {
    "phase": "Fall 1904 retreats",
    "units": "England: F Nth\nRussia: F Nwy, A Mos",
    "centres": "England: Lon, Nwy\nRussia: StP, Mos",
    "dislodged": "England: F Nwy to Bar or Nwg",
}


def test_a_game_is_adopted_with_a_pending_retreat_and_its_past(ed, client):
    ed.readers()
    ed.issue(1)
    for dislodged in ("England: F Nwy", "England: F Nwy to Par", "F Nwy to Bar"):
        typed = IN_RETREAT | {"dislodged": dislodged}
        assert client.refused("/games", "new", name="alba", **typed)[0][0].startswith("dislodged")
    assert "look under “Particulars”" in client.ok("/games", "new", name="alba", **IN_RETREAT)
    assert ed.json("game", "show", "alba")["phase"] == "F1904R"
    past = {
        "zine": "The Damp Dispatch",
        "centres": "1901: England 4, Russia 6\n1902: England 3, Russia 7",
        "earlier players": "Russia: Ivan Example (dropped 1902)\nRussia: Olga Sample",
        "nmrs": "England: 1",
        "standbys": "England: Ann Example",
    }
    for key, text in (("centres", "1901: Elbonia 4"), ("nmrs", "England: x"), ("standbys", "Al")):
        [fault] = client.form(PARTICULARS, "past")(**{key: text})["mistakes"]
        assert (fault["key"], fault["file"]) == (key, "")
    client.ok(PARTICULARS, "past", **past | {"centres": "1901: E 4, R 6\n1902: Eng 3, Russia 7"})
    shown = dict(client.page(PARTICULARS).get_element_by_id("past-form").form_values())
    assert {key: shown[key].strip() for key in past} == past
    game = Game(Folder(ed.root), "alba")
    assert game.file.adopted.centres[1902] == {"England": 3, "Russia": 7}
    assert (game.now.roster["England"].nmrs, game.now.roster["England"].standby) == (
        1,
        "Ann Example",
    )
    ed.ok("orders", "alba", "England", stdin="F Nwy-Bar")
    ed.ok("adjudicate", "alba", "--seal")
    assert "F bar" in ed.json("game", "show", "alba")["units"]["England"]
    assert "stays as it was" in ed.refused("game", "set", "alba", "nmrs", "")


def test_a_whole_position_may_bring_retreats_or_end_them(ed, client):
    ed.game()
    client.ok(RESULTS, "whole-position", why="A slip", **IN_RETREAT)
    assert "changes nothing" in client.refused(RESULTS, "whole-position", why="Again")[0][1]
    client.ok(RESULTS, "whole-position", why="Another", phase="Spring 1905", dislodged="")
    assert ed.json("game", "show", "alba")["phase"] == "S1905M"


def test_a_games_own_rules_are_set_from_either_face_and_announced(ed, client):
    ed.game()
    ed.ok("game", "option", "alba", "last year", "1907")
    ed.ok("game", "headline", "alba", "All Quiet")
    ed.ok("adjudicate", "alba", "--seal")
    assert "amended" in client.ok(PARTICULARS, "house", draws="dias")
    ed.ok("game", "set", "alba", "datelines", "England: Balmoral", "GM: Olympus")
    client.ok(PARTICULARS, "about", number="2027A")
    game = Game(Folder(ed.root), "alba")
    assert (game.house["draws"], game.file.number) == ("dias", "2027A")
    assert game.file.datelines == {"England": "Balmoral", "GM": "Olympus"}
    assert game.turn_files.read("S1901M").headline == "All Quiet" and "1907" in game.document.text
    ed.ok("game", "set", "alba", "draws", "")
    assert "amended" not in ed.ok("status").out
    assert "Did you mean 'draws'" in ed.refused("game", "set", "alba", "drawz", "any")


def test_a_game_is_renamed_and_deleted(ed, client):
    ed.game()
    ed.issue(1, "game: alba")
    assert list(client.form(RESULTS, "map-file")()["files"]) == ["alba-s1901m.png"]
    assert client.page(PARTICULARS).xpath("//form[@id='rename'][@data-leaves]")
    assert client.refused(PARTICULARS, "rename", title="a/b")[0][0] == "title"
    assert client.form(PARTICULARS, "rename")(title="tern")["go"] == "/games/tern/particulars"
    assert "game: tern" in ed.read("issues/1/issue.yaml")
    client.ok("/games/tern/particulars", "delete")
    assert Folder(ed.root).game_names() == [] and "tern" not in ed.read("issues/1/issue.yaml")
    for _ in ("deleting", "renaming"):
        ed.ok("undo", "--yes")
    assert Folder(ed.root).game_names() == ["alba"] and "alba" in ed.read("issues/1/issue.yaml")


def test_numbers_are_assigned_and_the_exchange_is_booked(ed, client):
    for kind in ("numbers", "exchange"):
        ed.ok("records", "new", kind)
    assert "2027" in client.ok("/records/numbers", "assign", game="Tern", year="2027", gm="Al Fry")
    exchange = "/records/exchange"
    ed.write("records/exchange.yaml", re.sub(r"(?m)^  # ", "  ", ed.read("records/exchange.yaml")))
    said = client.ok(exchange, "order", reader="Al Fry", wanted="Tern Times", amount="£20")
    number = said.split(":")[0].removeprefix("Order ")
    assert f"Order {number} is paid" in client.ok(exchange, "mark", number=number, state="paid")
    assert "has sent" in client.ok(exchange, "settle", amount="£5")


def test_deadline_says_that_an_announced_games_orders_are_for_the_next_issue(ed, client):
    ed.game()
    ed.issue(1, "{game: alba, turn: start}")
    ed.edit("issues/1/issue.yaml", "deadline: 2027-02-13\n", "")
    client.ok("/games/alba?seat=Italy", "letter", text="A Rom H")
    shown = " ".join(client.page("/").text_content().split())
    assert "This turn is for the next issue" in shown and "No orders from" in shown
    assert "Give the issue a deadline." in shown
