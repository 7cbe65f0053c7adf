import pytest
from records.teller import record, rows, shown, take

THREE = """\
    Voter,Title,Turns,Hours,Complexity,Quality,Overall
    Ann,Comet,20,3,4,7,8
    Bob,Comet,25,,6.5,8,7.25
    Cy,Comet,,4.5,5,,6
    """


def vote(voter, title="Comet", overall=5, **figures):
    return {"voter": voter, "title": title, "overall": overall, **figures}


def table(ed):
    return rows(ed, "survey")[1:]


def test_three_votes_and_then_a_changed_one(ed):
    record(ed, "survey")
    take(ed, "survey", THREE)
    assert table(ed) == [["Comet", "23", "3.8", "5.17", "7.50", "3", "7.08"]]
    again = take(ed, "survey", "Voter,Game,Hrs,Complexity,Overall\n CY ,comet,4.5,5,9\n")
    assert "Added 1 vote (1 changed)." in again.out
    assert table(ed) == [["Comet", "23", "3.8", "5.17", "7.50", "3", "8.08"]]


def test_a_new_vote_replaces_the_whole_of_the_old(ed):
    record(ed, "survey", [vote("Ann", turns=9, quality=0), vote("Ann", overall=".08")])
    assert table(ed) == [["Comet", "-", "-", "-", "-", "1", "0.08"]]


def test_figures_with_their_units(ed):
    record(ed, "survey", [vote("Ann", overall="7,5/10", turns="20 Seasons", hours="2½ hrs")])
    assert table(ed) == [["Comet", "20", "2.5", "-", "-", "1", "7.50"]]


def test_halves_are_rounded_up_exactly(ed):
    votes = [vote("Ann", overall="2.67", hours="0.2"), vote("Bob", overall="2.68", hours="0.3")]
    record(ed, "survey", votes)
    assert table(ed) == [["Comet", "-", "0.3", "-", "-", "2", "2.68"]]


@pytest.mark.parametrize(
    ("turns", "cells"),
    [
        (["endless", "inf.", ""], ["inf.", "6"]),
        (["endless", "31", ""], ["31*", "6*"]),
        (["endless", "30", "32"], ["31", "6"]),
    ],
)
def test_games_with_no_fixed_length(ed, turns, cells):
    record(ed, "survey", [vote(f"V{n}", turns=each, hours=6) for n, each in enumerate(turns)])
    assert table(ed)[0][1:3] == cells


def test_order_and_titles_without_votes(ed):
    votes = [vote("Ann", title) for title in ("3 Moons", "Zenith", "apex", "Much", "Best")]
    votes += [vote("Bob", "Much"), vote("Bob", "The Best", 6), vote("Di", "Unseen")]
    keys = {"titles": ["Unseen", "Much"], "aliases": {"Best": "The Best"}, "ineligible": "di"}
    record(ed, "survey", votes, number=3, date="May 2027", of="variants", **keys)
    assert [row[0] for row in table(ed)] == ["Best", "Much", "apex", "Zenith", "3 Moons"]
    assert "Number 3, May 2027" in (text := shown(ed, "survey"))
    assert "Variants with no votes: Unseen." in text


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (vote("Ann", overall="10.01"), "from 0 to 10"),
        (vote("Ann", overall="7.125"), "two decimal places"),
        (vote("Ann", hours=0), "above 0"),
        (vote("Ann", turns=-3), "above 0"),
        (vote("Ann", overall=""), "no overall rating"),
        (vote("Ann", overall=[1, 2]), "two figures"),
        (vote("Ann", qualty=3), "Did you mean 'quality'?"),
        (vote("Ann", received="soon"), "not a day"),
        (vote("Ann", title=""), "no title"),
        (vote(""), "no voter's name"),
        ("Ann", "no voter's name"),
    ],
)
def test_a_bad_vote_is_refused_and_the_earlier_stands(ed, bad, reason):
    record(ed, "survey", [vote("Ann"), bad])
    said = " ".join(ed.ok("records", "show", "survey").err.split())
    whose = "This" if reason == "no voter's name" else "Ann's"
    assert f"survey.yaml:4: {whose} vote is refused." in said
    assert reason in said
    assert table(ed)[0][-2:] == ["1", "5.00"]


def test_a_row_for_each_voter(ed):
    record(ed, "survey", titles=["Tin"])
    csv = """\
        Your name,Overall [Comet],Comet [Hours],Rate these games [Marrow],Tin,Age
        Ann,8,2,,4,61
        Bob,7,,11,5,
        """
    said = take(ed, "survey", csv)
    assert "votes.csv:3: Bob's vote is refused. '11'" in said.err
    assert "Ignored columns: Age." in said.err
    assert [(row[0], row[2], row[-1]) for row in table(ed)] == [
        ("Comet", "2", "7.50"),
        ("Tin", "-", "4.50"),
    ]
