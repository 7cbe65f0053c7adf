"""The teller's troubles: corrections, misspelt names and spoilt changes."""

import pytest
from records.teller import record, rows, shown, take, tallies

from zine.records.names import lookalikes

POLL = "records/poll.yaml"
# With two more, a mean is printed, and it is a third of Ann's rating.
OTHERS = [{"voter": name, "zines": {"Albion": 0, "Fleet": 0}} for name in ("Bob", "Cy")]


def means(ed):
    return {row[0]: row[2] for row in rows(ed, "poll")[1:]}


@pytest.mark.parametrize(
    "csv",
    [
        "Voter,Zines [Albion],Other zines\nAnn,6,AC 3\n",
        "Voter,Title,Rating\nAnn,Albion,6\nAnn,AC,3\n",
        "Voter,Title,Rating\nA. E.,Fleet,1\nAnn,Albion,6\n",
    ],
)
def test_an_alias_does_not_make_a_row_new(ed, csv):
    record(ed, "poll", OTHERS)
    take(ed, "poll", csv)
    ed.edit(POLL, "Albion: 6", "Albion: 9")
    ed.append(POLL, "aliases: {Albion: AC, Ann: A. E.}\n")
    before = ed.read(POLL)
    assert "Added 0 ballots" in take(ed, "poll", csv).out
    assert ed.read(POLL) == before


def test_a_slip_in_a_correction_does_not_bring_the_row_back(ed):
    record(ed, "survey")
    take(ed, "survey", csv := "Date,Voter,Title,Overall\n2027-01-09,Ann,Comet,3\n")
    ed.edit("records/survey.yaml", "2027-01-09", "soon")
    assert "Added 0 votes" in take(ed, "survey", csv).out


def test_a_column_that_was_ignored_is_taken_once_it_is_listed(ed):
    record(ed, "poll", OTHERS[:1], zines=["Albion"])
    csv = "Voter,Albion,Fleet\nAnn,3,6\nCy,0,0\nDi,1,9\n"
    assert "Ignored columns: Fleet" in take(ed, "poll", csv).err
    ed.edit(POLL, "Albion: 1", "Albion: 5")
    ed.edit(POLL, '["Albion"]', "[Albion, Fleet]")
    assert "votes.csv:4: More of this row is understood now" in take(ed, "poll", csv).err
    assert means(ed) == {"Albion": "2.000", "Fleet": "2.000"}
    assert "Added 0 ballots" in take(ed, "poll", csv).out
    assert "which you had corrected" in take(ed, "poll", csv.replace("1,9", "1,8")).err


def test_two_ratings_of_one_zine(ed):
    record(ed, "poll", OTHERS, aliases={"Albion": "AC"})
    said = take(ed, "poll", "Voter,Zines [Albion],Other zines\nAnn,6,AC 3\n").err
    assert "Ann rates Albion 6, and then AC 3. Only the later is used" in said
    assert means(ed)["Albion"] == "1.000"


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize(
    ("fleet", "mean", "lost"), [(9, "3.000", "Ann's vote"), ("", "1.000", "Ann's whole ballot")]
)
def test_a_refused_change_leaves_the_earlier_rating(ed, imported, fleet, mean, lost):
    first = {"voter": "Ann", "zines": {"Albion": 6, "Fleet": 3}}
    change = {"voter": "Ann", "zines": {"albion": 11, "Fleet": fleet}}
    record(ed, "poll", [*OTHERS, first, *[change] * (not imported)])
    csv = f"Voter,Zines [albion],Zines [Fleet]\nAnn,11,{fleet}\n"
    said = take(ed, "poll", csv) if imported else ed.ok("records", "show", "poll")
    assert f"{lost} is refused, and the earlier one stands. '11'" in said.err
    assert ("The rest of the ballot counts." in said.err) == bool(fleet)
    assert means(ed) == {"Albion": "2.000", "Fleet": mean}


@pytest.mark.parametrize(
    "csv",
    [
        "Voter,Zine,GM\nAnn,Fleet,Otto\nAnn,#REF!,Edna\n",
        "Date,Voter,Category,Candidate\n2027-01-01,Ann,Zine,Fleet\n"
        "2027-01-02,Ann,Zine,#REF!\n2027-01-02,Ann,GM,Edna\n",
    ],
)
def test_a_spoilt_category_leaves_the_earlier_choice(ed, csv):
    record(ed, "awards", categories=["Zine", "GM"])
    assert "Ann's vote is refused" in take(ed, "awards", csv).err
    assert (tallies(ed)["ZINE"], tallies(ed)["GM"]) == (["* Fleet: 1"], ["* Edna: 1"])


@pytest.mark.parametrize(
    ("kind", "keys", "lost"),
    [
        ("survey", {"title": "Comet", "overall": 5}, "Ann's vote"),
        ("poll", {"zines": "Fleet 5"}, "Ann's line"),
        ("awards", {}, "Ann's whole ballot"),
    ],
)
def test_a_misnamed_date(ed, kind, keys, lost):
    record(ed, kind, [{"voter": "Ann", "Date": "2027-01-09", **keys}])
    said = ed.ok("records", "show", kind).err
    assert f"{lost} is refused. 'Date' is not" in said
    assert "Did you mean 'received'?" in said


def test_who_is_one_voter_and_who_may_be(ed):
    record(ed, "survey", titles=["Comet Traders"])
    csv = """\
        Name,Email,Title,Overall
        Zoë Ash,,Comet Traders,1
        Zoe Ash,,Comet Traders,2
        Dan Birch,dan@example.org,Comet Traders,2
        Don Birch,,Comet Trader,2
        Cy Cedar,DAN@example.org,Comet Traders,2
        ,di@example.org,Comet Traders,2
        """
    said = take(ed, "survey", csv).err
    assert "votes.csv:5: Is the voter 'Don Birch' the same as 'Dan Birch'?" in said
    assert "votes.csv:6: 'Cy Cedar' and 'Dan Birch' have the same Email" in said
    assert rows(ed, "survey")[1][-2:] == ["4", "2.00"]
    assert "'Comet Trader' the same as 'Comet Traders'" in ed.ok("records", "show", "survey").err
    aliases = "aliases:\n  Dan Birch:\n  Don Birch:\n  Cy Cedar:\n  Comet Traders: Comet Trader\n"
    ed.append("records/survey.yaml", aliases)
    assert not take(ed, "survey", csv).err
    assert "a figure that only you give is printed" in shown(ed, "survey", "ballot")


def test_a_voter_who_is_nearly_one_that_is_barred(ed):
    record(ed, "poll", [{"voter": "Cy Newcomer"}], ineligible="Cy Newcomer, Di Novice")
    assert "the same as 'Cy Newcomer, Di Novice'?" in ed.ok("records", "show", "poll").err


@pytest.mark.parametrize(
    ("known", "written", "is_alike"),
    [
        ("The Albion Courier", "Albion", True),
        ("The Albion Courier", "Albion Currier", True),
        ("Fleet Street", "Fleet St.", True),
        ("Fleet Street", "Fleet Street zine", True),
        ("Ann Example", "Example, A.", True),
        ("Ann Example", "Bob Example", False),
        ("Youngstown II", "Youngstown III", False),
        ("Diplomacy", "Colonial Diplomacy", False),
        ("1829", "1830", False),
        ("Jim", "Tim", False),
    ],
)
def test_names_that_look_alike(known, written, is_alike):
    assert list(lookalikes([known], [written])) == [(written, known)] * is_alike
