import random
from datetime import datetime

import pytest
from editor import pages
from openpyxl import Workbook
from records.teller import record, rows, start_with_examples, take

KINDS = ("survey", "awards", "poll")


def overall(ed):
    return rows(ed, "survey")[1][-1]


@pytest.mark.parametrize("seed", range(4))
def test_exports_may_be_taken_in_any_order_and_any_number_of_times(ed, seed):
    chance, head = random.Random(seed), "Timestamp,Name,Zines [X],Zines [Y]\n"
    sent = [
        f"2027-01-09 10:{minute:02},V{chance.randrange(6)},{chance.randint(0, 10)},5\n"
        for minute in range(20)
    ]
    record(ed, "poll")
    take(ed, "poll", head + "".join(sent))
    expected = rows(ed, "poll")
    record(ed, "poll")
    for size in (5, 12, 20):
        take(ed, "poll", head + "".join(chance.sample(sent, size)))
    before = ed.read("records/poll.yaml")
    assert "Added 0 ballots (7 taken before)." in take(ed, "poll", head + "".join(sent[:7])).out
    assert ed.read("records/poll.yaml") == before
    assert rows(ed, "poll") == expected


def test_an_old_file_undoes_neither_a_later_vote_nor_the_tellers_correction(ed):
    ed.write("records/survey.yaml", "# Mine\ntitle: Games  # Kept\n")
    first = "Voter,Title,Overall\nAnn,Comet,3\n"
    take(ed, "survey", first)
    take(ed, "survey", second := first.replace("3", "4"))
    ed.edit("records/survey.yaml", "overall: 4", "overall: 9")
    take(ed, "survey", second)
    assert "give the row a Date" in " ".join(take(ed, "survey", first).err.split())
    assert overall(ed) == "9.00"
    assert ed.read("records/survey.yaml").startswith("# Mine\ntitle: Games  # Kept\n")


def test_a_mended_row_does_not_overtake_a_later_one(ed):
    record(ed, "survey")
    csv = "Voter,Title,Overall\nAnn,Comet,33\n,Comet,1\nAnn,Comet,4\nBob,Comet, Too,5\n"
    said = take(ed, "survey", csv).err
    assert "votes.csv:2: Ann's vote is refused" in said
    assert "votes.csv:3: This row is refused" in said and "votes.csv:5: Bob's row is" in said
    take(ed, "survey", csv.replace("33", "3"))
    assert overall(ed) == "4.00"


@pytest.mark.parametrize(
    ("later", "earlier", "warned"),
    [
        ("2/3/2027 9:00:00", "25/1/2027 9:00:00", False),
        ("2/1/27 9:00", "1/2/27 9:00", True),
        ("2027-01-09T13:00:00Z", "2027-01-09T09:00:00Z", False),
        ("9 Jan 2027 1:00 pm", "9 Jan 2027 11:00 am", False),
        ("46396.75", "46396.5", False),
    ],
)
def test_timestamps_decide_which_vote_is_last(ed, later, earlier, warned):
    record(ed, "survey")
    said = take(ed, "survey", f"Date,Voter,Title,Overall\n{later},Ann,A,9\n{earlier},Ann,A,1\n")
    assert ("month first" in " ".join(said.err.split())) == warned
    assert overall(ed) == "9.00"


def test_a_workbook_with_a_title_and_the_newest_first(ed):
    record(ed, "survey")
    book = Workbook()
    for row in (
        ["Votes so far"],
        ["Received", "First name", "Surname", "Game", "Overall"],
        [datetime(2027, 1, 9, 18), "Ann", "Example", "Comet", 7.25],
        [datetime(2027, 1, 9, 9), "Ann", "Example", "Comet", 1],
    ):
        book.active.append(row)
    book.save(ed.root / "votes.xlsx")
    ed.ok("records", "votes", "survey", "votes.xlsx")
    assert overall(ed) == "7.25"
    assert "voter: Ann Example" in ed.read("records/survey.yaml")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("csv", ["", "A,B\n1,2\n", "Voter,Shoes\nAnn,9\n", 'Voter,X\n"Ann,9\n'])
def test_a_sheet_without_votes_is_refused(ed, kind, csv):
    start_with_examples(ed, kind)
    ed.write("votes.csv", csv)
    before = ed.read(f"records/{kind}.yaml")
    assert "votes.csv:" in ed.refused("records", "votes", kind, "votes.csv")
    assert ed.read(f"records/{kind}.yaml") == before


SHEETS = {
    "survey": "Voter,Title,Overall\nVOTER,<b>Rock & Roll's</b>,9\n",
    "awards": "Voter,Best zine\nVOTER,Fleet Street\n",
    "poll": "Voter,Fleet Street\nVOTER,9\n",
}
# All that a template can reach of a record.
PRYING = '{% include "heading.html" %}<p>{{ section }}</p>'


def test_a_published_issue_names_no_voter_and_later_votes_leave_it_alone(ed):
    ed.readers("Name,Address,City,State,ZIP\nRex Reader,2 Hidden Road,Dalton,MA,01226\n")
    for kind in KINDS:
        start_with_examples(ed, kind)
        assert not take(ed, kind, SHEETS[kind].replace("VOTER", "Una Secret")).err
    shows = [*((kind, "ballot") for kind in KINDS), ("awards", "nominations"), ("poll", "matrix")]
    ed.issue(
        1,
        *(f"record: {kind}" for kind in KINDS),
        *(f"{{record: {kind}, show: {show}}}" for kind, show in shows),
    )
    ed.ok("publish", "--yes")
    editions = [" ".join(pages(ed.root / "issues/1/issue.pdf"))]
    editions += [ed.read(f"issues/1/issue.{suffix}") for suffix in ("html", "txt")]
    for text in editions:
        assert "I have played by post." in text
        assert not any(name in text for name in ("Secret", "Ann Example", "Sample", "Newcomer"))
    assert "&lt;b&gt;Rock &amp; Roll’s" in editions[1]
    assert "* Fleet Street: 2" in editions[2]

    for kind in KINDS:
        take(ed, kind, SHEETS[kind].replace("VOTER", "Lew Late"))
    ed.ok("build", 1)
    assert " ".join(pages(ed.root / "build/1/issue.pdf")) == editions[0]
    assert ed.read("build/1/issue.txt") == editions[2]

    ed.write("templates/record.html", PRYING)
    ed.issue(2, *(f"record: {kind}" for kind in KINDS))
    ed.ok("build", 2)
    assert "Placing(" in (reached := ed.read("build/2/issue.html"))
    assert not any(name in reached for name in ("Secret", "Ann Example", "Lew", "Newcomer"))


def test_a_spreadsheets_error_spoils_one_vote_and_is_no_write_in(ed):
    record(ed, "poll", zines=["X", "Y"])
    assert "'#REF!' is no rating" in take(ed, "poll", "Voter,X,Y\nAnn,#REF!,4\n").err
    assert rows(ed, "poll")[1:] == [["Y", "1", "-"]]
    record(ed, "awards", categories=["A", "B"])
    assert "is a formula" in take(ed, "awards", "Voter,A,B\nAnn,#N/A,Otto\n").err
    assert "#N/A" not in ed.ok("records", "show", "awards").out
