"""A game's forms do what its commands do, and only to the turn that they showed."""

import pytest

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
