"""A refused ballot is never counted, and the teller is told whose it is until it is dealt with."""

import re

import pytest
from records.teller import record, rows, shown, take

FIVE = "".join(f"{name},7\n" for name in ("Al", "Bea", "Cyrus", "Dinah", "Edmund"))
TURNOUT = "Ballots received: 6. Ineligible: 0. Refused: 1. Counted: 5."


def start(ed, kind):
    record(ed, kind, **{{"poll": "zines", "awards": "categories", "survey": "titles"}[kind]: ["X"]})


@pytest.mark.parametrize("kind", ["poll", "awards", "survey"])
@pytest.mark.parametrize("bad", ["Flo,#REF!", "Flo,7,8", "Flo,"])
def test_a_refused_row_stays_refused_until_it_is_mended(ed, kind, bad):
    start(ed, kind)
    for _ in range(2):
        take(ed, kind, f"Voter,X\n{FIVE}{bad}\n")
    ran = ed.ok("records", "show", kind)
    assert len(re.findall(r"Flo's [a-z ]+ is refused", ran.err)) == 1
    assert TURNOUT in ran.out if kind != "survey" else rows(ed, kind)[1][-2] == "5"
    assert "Flo" not in ran.out
    take(ed, kind, f"Voter,X\n{FIVE}Flo,7\n")
    ran = ed.ok("records", "show", kind)
    assert not ran.err and "Refused" not in ran.out


@pytest.mark.parametrize(
    "bad",
    [
        {"voter": "Flo", "zines": {"X": 11}},
        {"voter": "Flo", "zines": {"X": 7}, "received": "soon"},
        {"voter": "Flo"},
    ],
)
def test_a_typed_ballot_that_is_refused(ed, bad):
    good = [{"voter": line[:-2], "zines": {"X": 7}} for line in FIVE.splitlines()]
    record(ed, "poll", [*good, bad])
    ran = ed.ok("records", "show", "poll")
    assert TURNOUT in ran.out and "Flo's whole ballot is refused" in ran.err


def test_a_deleted_vote_stays_deleted_and_one_can_still_be_typed_at_the_foot(ed):
    ed.ok("records", "new", "poll")
    take(ed, "poll", csv := f"Voter,X\n{FIVE}")
    text = ed.read("records/poll.yaml")
    ed.write("records/poll.yaml", text[: text.index("  - voter: Edmund")])
    assert "1 that you deleted left out" in take(ed, "poll", csv).out
    assert "Counted: 4." in shown(ed, "poll")
    ed.write("records/poll.yaml", ed.read("records/poll.yaml") + "  - {voter: Gus, zines: X 3}\n")
    assert "Counted: 5." in shown(ed, "poll")


def test_a_later_file_with_only_a_change_keeps_the_rest_of_the_ballot(ed):
    def rated():
        return [row[0] for row in rows(ed, "poll")[1:]]

    record(ed, "poll")
    take(ed, "poll", "Voter,Title,Rating\nAnn,Albion,6\nAnn,Fleet,7\n")
    assert "keeps Fleet: 7" in take(ed, "poll", "Voter,Title,Rating\nAnn,Albion,8\n").err
    assert rated() == ["Albion", "Fleet"]
    take(ed, "poll", "Voter,Title,Rating\nAnn,Albion,8\nAnn,Comet,7\n")
    assert rated() == ["Albion", "Comet"]
