"""Rows that must not change credit, or add a reader, without a question."""

import re

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

IMPORT = ("subs", "import", "in.csv")
OPENING = ("--update", "--balances", "opening")
LAST = "Name,Address,Last issue\nAnn,1 Road,4\nBob,2 Road,1\n"


def one_issue_on(ed, saved=LAST):
    ed.issue(1, "notice: Hello")
    ed.write("in.csv", saved)
    ed.ok(*IMPORT)
    ed.ok("publish", "--yes")


@pytest.mark.parametrize("is_recorded", [True, False])
@pytest.mark.parametrize("saved", [LAST, "Name,Address,Last issue,Issues left\nAnn,1 Road,4,4\n"])
def test_an_unchanged_last_issue_changes_nothing(ed, saved, is_recorded):
    one_issue_on(ed, saved)
    if not is_recorded:
        ed.write("imports.yaml", re.sub(r"(?s) +counted:.*", "", ed.read("imports.yaml")))
    before = ed.sources()
    for flags in ((), ("--update",), OPENING, (*OPENING, "--after", "1")):
        assert "other details" not in ed.ok(*IMPORT, *flags).err
        assert ed.sources() == before


@pytest.mark.parametrize("which", ["opening", "current"])
def test_a_later_last_issue_adds_only_the_difference(ed, which):
    one_issue_on(ed)
    ed.write("in.csv", LAST.replace(",4", ",6") + "Cy,3 Road,6\n")
    assert "--balances" in ed.refused(*IMPORT, "--update")
    for _ in range(2):
        ed.ok(*IMPORT, "--update", "--balances", which)
        assert ed.balances() == {"Ann": "2.50", "Bob": "0.00", "Cy": "2.50"}


def test_after_an_undo_the_issue_to_count_from_is_asked(ed):
    one_issue_on(ed)
    ed.ok("subs", "undo-import")
    ed.write("in.csv", LAST + "Cy,3 Road,4\n")
    assert "--after N" in ed.refused(*IMPORT)
    ed.ok(*IMPORT, "--after", "0")
    assert ed.balances() == {"Ann": "1.50", "Bob": "0.00", "Cy": "1.50"}


def test_a_wrong_count_can_be_put_right(ed):
    ed.write("in.csv", "Name,Last issue\nAnn,45\n")
    ed.ok(*IMPORT, "--after", "43")
    ed.ok(*IMPORT, "--update", "--after", "41")
    assert ed.balances() == {"Ann": "2.00"}


@pytest.mark.parametrize(("answer", "balances"), [("same", ["9.00"]), ("keep", ["8.00", "9.00"])])
def test_a_reader_who_may_have_moved_is_asked_about(ed, answer, balances):
    ed.write("in.csv", "Name,Address,Credit\nCy Holder,5 Way,8\n")
    ed.ok(*IMPORT)
    ed.write("in.csv", "Name,Address,Credit\nCy Holder,55 New St,9\n")
    for flags in ((), OPENING):
        assert "--row 2=same" in ed.refused(*IMPORT, *flags)
    ed.ok(*IMPORT, *OPENING, "--row", f"2={answer}")
    assert [each["balance"] for each in ed.json("credit")] == balances


def test_a_namesake_above_the_readers_own_row_is_not(ed):
    ed.readers("Name,Address\nCy Holder,5 Way\n")
    ed.readers("Name,Address\nCy Holder,55 New St\nCy Holder,5 Way\n")
    assert len(ed.json("credit")) == 2


def test_rows_that_are_crossed_off_are_asked_about(ed):
    book = Workbook()
    sheet = book.active
    for name in ("Name", "Ann", "Bob", "Cy", "Di"):
        sheet.append([name])
    sheet["A3"].font = Font(strike=True)
    sheet.row_dimensions[4].hidden = True
    sheet["A5"] = CellRichText(TextBlock(InlineFont(strike=True), "Di"), " Gone")
    book.save(ed.root / "in.xlsx")
    error = ed.refused("subs", "import", "in.xlsx")
    assert re.findall(r"--row (\d)=skip", error) == ["3", "4", "5"]
    ed.ok("subs", "import", "in.xlsx", "--row=3=skip", "--row=4=keep", "--row=5=skip")
    assert list(ed.balances()) == ["Ann", "Cy"]


@pytest.mark.parametrize(
    ("first", "second", "is_doubt"),
    [
        ("Ann Example", "Annie Example", True),
        ("Ann Example", "Ann Married", True),
        ("Robert Example", "Bob Example", True),
        ("Ann Example", "Bob Example", False),
        ("Mr Mark Example", "Mrs Mary Example", False),
        ("John Example", "Joan Example", False),
    ],
)
def test_a_shared_email_address_is_a_doubt_under_a_like_name(ed, first, second, is_doubt):
    ed.write("in.csv", f"Name,Email\n{first},a@example.org\n{second},A@example.org\n")
    if is_doubt:
        assert "--row 3=same" in ed.refused(*IMPORT)
    else:
        assert "Added 2" in ed.ok(*IMPORT).out
