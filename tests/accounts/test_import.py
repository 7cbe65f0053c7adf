import zipfile
from datetime import date

import pytest
from editor import READERS
from openpyxl import Workbook


def test_readers_arrive_with_addresses_in_their_countrys_order(ed):
    ed.readers(READERS + "Eva Muster,Weg 1,Niemalsdorf,Bayern,1234,Deutschland,,free,\n")
    listed = {each["id"]: each for each in ed.json("subs", "list")}
    assert listed["ann-example"] == {
        "id": "ann-example",
        "name": "Ann Example",
        "address": ["2 Hidden Road", "Dalton, MA 01226"],
        "country": "US",
        "email": "ann@example.org",
        "status": "subscriber",
    }
    assert listed["bob-sample"]["address"] == ["3 Secret Lane", "Nowhere", "ZZ1 1ZZ"]
    assert listed["eva-muster"]["address"] == ["Weg 1", "Bayern", "01234 Niemalsdorf"]


@pytest.mark.parametrize(
    "saved",
    [
        READERS.replace(",", ";").replace("2.00", "2,00"),
        READERS.replace(",", "\t"),
        "Readers of the Gazette,,\n\n" + READERS + ",,,,\n",
        READERS.replace("01226", "1226").replace("2.00", "$2").replace("ZIP", "Postal code"),
    ],
)
def test_a_spreadsheet_as_it_is_saved(ed, saved):
    ed.readers(saved)
    assert ed.json("subs", "list")[0]["address"] == ["2 Hidden Road", "Dalton, MA 01226"]
    assert list(ed.balances().values()) == ["2.00", "0.75", "0.00", "0.00"]


def test_importing_again_adds_nothing_even_after_a_move(ed):
    ed.readers()
    ed.edit("subscribers.yaml", "3 Secret Lane", "9 New Street")
    before = ed.sources()
    ran = ed.readers()
    assert "Added 0" in ran.out
    assert "left as they were: 4" in ran.out
    assert ed.sources() == before


def test_importing_again_finishes_an_import_that_was_cut_short(ed):
    ed.readers()
    (ed.root / "ledger.yaml").unlink()
    ed.readers()
    assert ed.balances()["Ann Example"] == "2.00"


def test_namesakes_are_two_readers_and_paying_by_name_is_refused(ed):
    ed.readers("Name,Address\nAl Smith,1 Road\nAl Smith,2 Road\n")
    assert "al-smith, al-smith-2" in ed.refused("pay", "Al Smith", "1")
    ed.ok("pay", "al-smith", "1")
    assert [each["balance"] for each in ed.json("credit")] == ["1.00", "0.00"]


def test_bad_rows_are_all_named_and_nothing_is_imported(ed):
    ed.write("readers.csv", READERS.replace("0.75", "lots").replace("Australia", "Narnia"))
    error = ed.refused("subs", "import", "readers.csv")
    assert "readers.csv:3: 'lots'" in error
    assert "readers.csv:4: 'Narnia'" in error
    assert ed.json("subs", "list") == []


def addresses(ed):
    return [each["address"] for each in ed.json("subs", "list")]


def refusal(ed, csv, *options):
    ed.write("readers.csv", csv)
    before = ed.sources()
    error = ed.refused("subs", "import", "readers.csv", *options)
    assert ed.sources() == before
    return error


def test_other_headings_a_separator_line_and_a_row_of_totals(ed):
    saved = (
        "sep=;\nForename;Surname;Street;Town;St;Zip+4;Balance ($);Tel;Qty;Shoe;Remarks\n"
        "Zoë;Example;2 Road;Dalton;MA;12261234;1,50 $;555-0100;2;9;Likes Italy\n"
        "Total;;;;;;1,50;;2;;\n"
    )
    ran = ed.readers(saved.encode("cp1252"))
    assert "Ignored columns: Shoe." in ran.err
    assert addresses(ed) == [["2 Road", "Dalton, MA 01226-1234"]]
    shown = ed.ok("subs", "show", "Zoë Example").out
    assert all(each in shown for each in ("555-0100", "Likes Italy", "$1.50, 1 issue left"))


def test_an_address_in_one_cell_is_divided_and_gives_its_country(ed):
    ed.readers(
        'Name,Address\n"Example, Ann","2 Road, Dalton, MA 01226, U.S.A."\n'
        'Luc Exemple,"7, rue Fictive, 21999 Nullepart, France"\n'
    )
    assert [(e["name"], e["address"], e["country"]) for e in ed.json("subs", "list")] == [
        ("Example, Ann", ["2 Road", "Dalton, MA 01226"], "US"),
        ("Luc Exemple", ["7, rue Fictive", "21999 Nullepart"], "FR"),
    ]


def test_verbatim_keeps_the_cells_as_they_are(ed):
    ed.write("in.csv", "Name,Street,PLZ,Ort,Land\nEva Muster,Weg 1,1234,Niemals,Deutschland\n")
    ed.ok("subs", "import", "in.csv", "--verbatim")
    assert ed.ok("subs", "list").out.endswith("Weg 1, 1234 Niemals, Deutschland\n")


def test_a_dry_run_previews_and_writes_nothing(ed):
    ed.write("readers.csv", READERS)
    before = ed.sources()
    out = ed.ok("subs", "import", "readers.csv", "--dry-run").out
    assert all(each in out for each in ("$0.75", "Total opening credit: $2.75", "Would add 4"))
    assert ed.sources() == before


def test_issues_left_become_credit_at_each_readers_price(ed):
    ed.readers(
        "Name,Address,Country,Copies,Issues left\n"
        "Ann,1 Road,,,4\nBob,2 Road,England,2,4\nCy,3 Road,,,TRADE\nDi,4 Road,,,-1\n"
    )
    assert ed.balances() == {"Ann": "2.00", "Bob": "6.00", "Cy": "0.00", "Di": "-0.50"}


def test_a_last_issue_counts_from_the_one_before_that_in_preparation(ed):
    saved = "Name,Address,Last issue\nAnn,1 Road,#45\nBob,2 Road,30\n"
    assert "--after N" in refusal(ed, saved)
    ed.issue(42)
    assert "$2.50" in ed.ok("subs", "import", "readers.csv", "--after", 40, "--dry-run").out
    ed.readers(saved)
    assert ed.balances() == {"Ann": "2.00", "Bob": "0.00"}


def test_money_that_agrees_with_the_issues_is_kept_to_the_cent(ed):
    ed.readers("Name,Credit,Issues left\nAnn,2.20,4\n")
    assert ed.balances() == {"Ann": "2.20"}


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("Name,Credit,Issues left\nAnn,2.00,9\n", ":2: A credit of $2.00 does not agree"),
        ("Name,Credit,Balance\nAnn,1,2\n", ":1: The columns Credit and Balance"),
        ("Name,Credit (£)\nAnn,1\n", ":1: 'Credit (£)' is not in USD"),
        ("Name,Credit\nAnn,1\nAnn,2\n", ":3: Ann is also on line 2"),
        ("Name,Credit\nAnn,1,50\n", ":2: This row has more cells"),
        ("Name,Expires\nAnn,2027-03-01\n", ":2: '2027-03-01' is not an issue's number"),
        ('Name,Notes\nAnn,"Hello\nBob,\n', ':2: A " opens here'),
        ("Name,Email\nAnn,ann at home\n", ":2: 'ann at home' is not one e-mail address"),
    ],
)
def test_a_doubtful_file_names_the_cause_and_imports_nothing(ed, saved, cause):
    assert f"readers.csv{cause}" in refusal(ed, saved)


def workbook(ed, **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(ed.root / "in.xlsx")


def test_a_workbook_with_numbers_dates_a_title_and_a_total(ed):
    rows = [
        ["Readers"],
        [],
        ["Name", "Address", "City", "State", "ZIP", "Credit", "Notes"],
        ["Ann Example", "2 Road", "Dalton", "MA", 1226, 0.1 + 0.2, date(2027, 1, 9)],
        ["Total", None, None, None, None, "=SUM(F4:F4)"],
    ]
    workbook(ed, Costs=[["Stamps", 3]], Readers=rows)
    ed.ok("subs", "import", "in.xlsx")
    assert addresses(ed) == [["2 Road", "Dalton, MA 01226"]]
    assert ed.balances() == {"Ann Example": "0.30"}
    assert "note: 2027-01-09" in ed.read("subscribers.yaml")


def test_a_workbook_with_two_lists_or_an_uncalculated_formula(ed):
    workbook(ed, Old=[["Name", "Credit"], ["Ann", "=1+1"]], New=[["Name"], ["Bob"]])
    assert "Old and New" in ed.refused("subs", "import", "in.xlsx")
    assert "in.xlsx:2: A formula" in ed.refused("subs", "import", "in.xlsx", "--sheet", "old")
    ed.ok("subs", "import", "in.xlsx", "--sheet", "New")
    assert list(ed.balances()) == ["Bob"]


@pytest.mark.parametrize(("size", "cause"), [(21 * 2**20, "20 MB"), (1, "cannot be read")])
def test_an_archive_that_is_too_big_or_no_workbook(ed, size, cause):
    with zipfile.ZipFile(ed.root / "in.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * size)
    assert cause in ed.refused("subs", "import", "in.xlsx")


def test_a_long_running_zines_last_issues_are_not_counted_from_nothing(ed):
    ed.issue(1)
    ed.write("list.csv", "Name,Address,Last issue\nAl Example,1 Example Street,45\n")
    assert "--after N" in ed.refused("subs", "import", "list.csv")
    ed.ok("subs", "import", "list.csv", "--after", "41")
    assert ed.balances() == {"Al Example": "2.00"}


@pytest.mark.parametrize(
    ("first", "again", "readers"),
    [
        ("2 Hidden Road", "2 Hidden Rd.", 1),
        ("P.O. Box 6", "PO Box 6", 1),
        ("1 North Street Apartment 2", "1 N. St Apt 2", 1),
        ("2 Hidden Road", "2 Hidden Lane", 2),
    ],
)
def test_a_street_is_the_same_when_it_is_abbreviated(ed, first, again, readers):
    for street in (first, again):
        ed.write("in.csv", f"Name,Address,Credit\nAnn Example,{street},2.00\n")
        ed.ok("subs", "import", "in.csv", "--row", "2=keep")
    assert [each["balance"] for each in ed.json("credit")] == ["2.00"] * readers
