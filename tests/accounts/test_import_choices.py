"""What an import reads unaided, what it asks, and how it is put right afterwards."""

import io
import sys
import zipfile
from unittest.mock import patch

import pytest
from editor import READERS
from openpyxl import Workbook


def imported(ed, saved, *options):
    name = "in.xlsx" if saved[:2] == b"PK" else "in.csv"
    ed.write(name, saved)
    return ed.ok("subs", "import", name, *options)


def asked(ed, saved, *options):
    ed.write("in.csv", saved)
    before = ed.sources()
    error = ed.refused("subs", "import", "in.csv", *options)
    assert ed.sources() == before
    return error


def listed(ed, *keys):
    return [tuple(each[key] for key in keys) for each in ed.json("subs", "list")]


def workbook(shown="General", **sheets):
    """`shown` is the format of each cell that holds a number."""
    book, data = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet.rows for cell in row if cell.data_type == "n"):
            cell.number_format = shown
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    ("headings", "cells", "credit"),
    [
        ("Amount left", "12.00", "12.00"),
        ("Credit (after issue 41)", "12.00", "12.00"),
        ("Balance at #41", "12", "12.00"),
        ("After issue 41", "$12.00", "12.00"),
        ("Balance after 41,Balance after 40", "12.00,12.50", "12.00"),
        ("Credit (issues)", "12", "6.00"),
        ("Credit", "3.3333", "3.33"),
        ("Credit", "0.665", "0.67"),
        ("Credit", "1.1102230246251565E-16", "0.00"),
    ],
)
def test_a_balance_is_read_unaided(ed, headings, cells, credit):
    imported(ed, f"Name,Address,{headings}\nAnn,1 Road,{cells}\n")
    assert ed.balances() == {"Ann": credit}


@pytest.mark.parametrize(
    ("saved", "flag", "key", "value"),
    [
        ("Name,Kitty\nAnn,12.00", "B=credit", "balance", "12.00"),
        ("Name,To go\nAnn,12", "to go=left", "balance", "6.00"),
        ("Name,Balance due\nAnn,2.00", "b=debt", "balance", "-2.00"),
        ("Name,Credit,Paid\nAnn,1,5", "C=ignore", "balance", "1.00"),
        ("Name,Credit,Balance\nAnn,1,2", "C=credit", "balance", "2.00"),
        ("Name,Abode\nAnn,1 Road", "Abode=address", "address", ["1 Road"]),
        ("Name,Address,\nAnn,1 Road,Nowhere", "C=city", "address", ["1 Road", "Nowhere"]),
        ("Name,Address,Realm\nAnn,1 Road,England", "C=country", "country", "GB"),
        ("Name,Kind\nAnn,trade", "B=status", "status", "trade"),
        ("Person,Address,Credit\nAnn,1 Road,1", "A=name", "name", "Ann"),
    ],
)
def test_an_unplaced_column_stops_the_import_until_it_is_placed(ed, saved, flag, key, value):
    assert "in.csv:1: " in (error := asked(ed, saved)) and "Add --column" in error
    imported(ed, saved, "--column", flag)
    assert (ed.json("subs", "list")[0] | ed.json("credit")[0])[key] == value


def test_the_preview_shows_each_column_and_a_known_one_can_be_changed(ed):
    saved = "Name,Joined,Post,Balance\nAnn,9 Jan 2020,ann@example.org,4\n"
    out = " ".join(imported(ed, saved, "--column", "Balance=left").out.split())
    assert "B Joined Left out 9 Jan 2020 C Post E-mail ann@example.org D Balance Issues left" in out
    assert ed.balances() == {"Ann": "2.00"}
    assert "Did you mean 'Balance'" in asked(ed, saved, "--column", "Ballance=left")
    assert "Did you mean 'credit'" in asked(ed, saved, "--column", "D=credits")


def test_a_list_with_no_headings(ed):
    saved = "Ann Example;1 Road;2,50\nBob Sample;2 Road;1,00\n"
    assert "--row 1=skip" in asked(ed, saved)
    columns = ("--column=A=name", "--column=B=address", "--column=C=credit")
    imported(ed, saved, "--row", "1=keep", *columns)
    assert ed.balances() == {"Ann Example": "2.50", "Bob Sample": "1.00"}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Aurèle Exemple", "mac-roman"), ("Renée Exemple", "mac-roman"), ("Łukasz", "windows-1250")],
)
def test_another_encoding_is_asked_for(ed, name, encoding):
    saved = f"Name\n{name}\n".encode(encoding)
    assert "--encoding" in asked(ed, saved)
    imported(ed, saved, "--encoding", encoding)
    assert listed(ed, "name") == [(name,)]


def test_an_encoding_that_only_the_editor_can_tell_is_shown_and_can_be_put_right(ed):
    saved = "Name,Address\nJan Novotně,1 Road\n".encode("cp1250")
    assert "Windows-1252, which gives 'Novotnì'" in imported(ed, saved).err
    imported(ed, saved, "--encoding", "windows-1250", "--update", "--row", "2=same")
    assert listed(ed, "name") == [("Jan Novotně",)]


GOOGLE = (
    "First Name,Middle Name,Last Name,Birthday,Labels,E-mail 1 - Label,E-mail 1 - Value,"
    "E-mail 2 - Value,Phone 1 - Label,Phone 1 - Value,Address 1 - Label,Address 1 - Formatted,"
    "Address 1 - Street,Address 1 - City,Address 1 - PO Box,Address 1 - Region,"
    "Address 1 - Postal Code,Address 1 - Country,Address 2 - Street,Address 2 - City\n"
    "Ann,B.,Example,--03-07,* myContacts,* Home,ann@example.org ::: a@example.org,b@example.org,"
    'Mobile,555-0100,Home,"2 Road\nDalton, MA 01226\nUS",2 Road,Dalton,,MA,01226,US,9 Mill,Blank\n'
    'Bob,,Sample,,,,,,,,Home,"3 Lane\nNowhere\nUK",,,,,,,,\n'
)
OUTLOOK = (
    "Title,First Name,Middle Name,Last Name,Business Street,Business City,Business Country/Region,"
    "Home Address,Home Street,Home Street 2,Home City,Home State,Home Postal Code,"
    "Home Country/Region,Home Phone,Birthday,E-mail Address,E-mail Type,E-mail Display Name\n"
    'Ms,Ann,B.,Example,9 Mill,Blank,France,"2 Road\nDalton",2 Road,,Dalton,MA,01226,'
    "United States of America,555-0100,0/0/00,ann@example.org,SMTP,Ann (ann@example.org)\n"
    ",Bob,,Sample,3 Lane,Nowhere,United Kingdom,,,,,,,,,0/0/00,,,\n"
)
THUNDERBIRD = (
    "First Name,Last Name,Display Name,Primary Email,Secondary Email,Home Phone,Home Address,"
    "Home Address 2,Home City,Home State,Home ZipCode,Home Country,Work Address,Work City,"
    "Work Country,Birth Year,Birth Month\n"
    "Ann,Example,Ann B. Example,ann@example.org,,555-0100,2 Road,,Dalton,MA,01226,,,,,1960,3\n"
    ",,Bob Sample,,,,,,,,,,3 Lane,Nowhere,UK,,\n"
)


@pytest.mark.parametrize("saved", [GOOGLE, OUTLOOK, THUNDERBIRD], ids=["g", "o", "t"])
def test_an_address_books_export(ed, saved):
    imported(ed, saved)
    assert listed(ed, "name", "address", "country", "email") == [
        ("Ann B. Example", ["2 Road", "Dalton, MA 01226"], "US", "ann@example.org"),
        ("Bob Sample", ["3 Lane", "Nowhere"], "GB", None),
    ]


@pytest.mark.parametrize(
    ("headings", "cells", "address", "country"),
    [
        ("House number,Street", "12,Hidden Road", "12 Hidden Road", "US"),
        ("Street,Nr,Land", "Weg,1a,Deutschland", "Weg 1a", "DE"),
        ("House,Street", "Rose Cottage,Hidden Road", "Rose Cottage/Hidden Road", "US"),
        ("Address", "2 Road_x000D_Dalton", "2 Road/Dalton", "US"),
        ("Address", '"Weg 1, 01234 Niemals Germany"', "Weg 1/01234 Niemals", "DE"),
        ("Address", '"1 Rd, Erewhon, Canada K0A 9Z9"', "1 Rd/Erewhon/K0A 9Z9", "CA"),
        ("Address", '"1 Rd, Erewhon, Canada, K0A 9Z9"', "1 Rd/Erewhon/K0A 9Z9", "CA"),
        ("Address", "1 Rd Nowhere England", "1 Rd Nowhere", "GB"),
        ("Address", '"1 Rd, Nowhere, UK, ZZ1 1ZZ"', "1 Rd/Nowhere/ZZ1 1ZZ", "GB"),
        ("Address", '"Straat 1, 1234 AB Nergens, NL"', "Straat 1/1234 AB Nergens", "NL"),
        ("Address", '"1 Rd, Blank, New Mexico 87999"', "1 Rd/Blank/New Mexico 87999", "US"),
        ("Address", '"1 Rd, Blank, 95999, CA"', "1 Rd/Blank/95999/CA", "US"),
        ("Address", '"1 Rd, Peru, IN 46970"', "1 Rd/Peru, IN 46970", "US"),
        ("Address,City,State", "1 Rd,Nowhere,England", "1 Rd/Nowhere", "GB"),
        ("Address,City,State", "1 Rd,Holland,Georgia", "1 Rd/Holland, Georgia", "US"),
    ],
)
def test_an_address_is_read_unaided(ed, headings, cells, address, country):
    imported(ed, f"Name,{headings}\nAnn,{cells}\n")
    assert listed(ed, "address", "country") == [(address.split("/"), country)]


def test_words_where_a_balance_or_an_email_address_would_be(ed):
    imported(ed, "Name,Email,Status,Balance\nAnn,no email,Active,TRADE\nBob,(none),,Free\n")
    assert listed(ed, "email", "status") == [(None, "trade"), (None, "free")]


@pytest.mark.parametrize(
    ("row", "flag", "statuses"),
    [
        ("Total owed to subbers,,,9.00", "--row 4=skip", "sss"),
        ("In hand,,,3.00", "--row 4=skip", "sss"),
        ("TRADES,,,", "--row 4=trade", "sst"),
        ("OVERSEAS,,,", "--row 4=subscriber", "sss"),
        ('"Smith, John",1 Rd.,,1.00', "--row 4=same", "sss"),
        ("J. Smith,1 Road,,", "--row 4=same", "sss"),
        ("Di,4 Road,Life member,", "--status life-member=subscriber", "ssss"),
        ("Di,4 Road,sub,TRADE", "--status sub-trade=trade", "ssts"),
    ],
)
def test_a_doubtful_row_is_asked_about(ed, row, flag, statuses):
    above = "Name,Address,Status,Credit\nJohn Smith,1 Road,,1.00\nJane Smith,1 Road,,2.00\n"
    saved = f"{above}{row}\nCy,3 Road,,\n"
    assert "in.csv:4: " in (error := asked(ed, saved)) and f"Add {flag}" in error
    imported(ed, saved, *flag.split())
    assert "".join(status[0] for (status,) in listed(ed, "status")) == statuses
    assert sum(map(float, ed.balances().values())) == 3


def test_an_answer_that_fits_no_row_is_refused(ed):
    saved = "Name,Address,Status,Credit\n-,-,-,-\nAnn,1 Road,expired,\nBob,2 Road,,Life\n"
    for flag, cause in (("9=skip", "No row"), ("3=skp", "'skip'?"), ("3=trade", "is a reader")):
        assert cause in asked(ed, saved, "--row", flag)
    imported(ed, saved, "--status", "Expired=former", "--status", "life=free")
    assert listed(ed, "name", "status") == [("Ann", "former"), ("Bob", "free")]


def test_a_sheet_of_trades_is_asked_about(ed):
    saved = workbook(Subs=[["Name"], ["Ann"]], TRADES=[["Name"], ["Cy"]])
    assert "Sheets left out: TRADES" in imported(ed, saved, "--sheet", "Subs").err
    assert "--status trades=trade" in asked(ed, saved, "--sheet", "TRADES")
    imported(ed, saved, "--sheet", "TRADES", "--status", "TRADES=trade")
    assert listed(ed, "status") == [("subscriber",), ("trade",)]


@pytest.mark.parametrize("shown", ['"£"#,##0.00', "[$£-809]#,##0.00", r"0.00\ [$GBP]"])
def test_a_cell_formatted_in_another_currency_needs_a_rate(ed, shown):
    saved = workbook(shown, List=[["Name", "Credit"], ["Ann", 4]])
    assert "--rate GBP=" in asked(ed, saved)
    imported(ed, saved, "--rate", "GBP=1.25")
    assert ed.balances() == {"Ann": "5.00"}


@pytest.mark.parametrize("shown", ["General", "[$$-409]#,##0.00", "[$-409]0.00"])
def test_a_strict_workbook_with_line_breaks_and_an_unrounded_balance(ed, shown):
    rows = [["Name", "Address", "Credit"], ["Ann", "2 Road_x000D_\nDalton", 3.125]]
    usual, data = zipfile.ZipFile(io.BytesIO(workbook(shown, List=rows))), io.BytesIO()
    with zipfile.ZipFile(data, "w") as strict:
        for name in usual.namelist():
            part = usual.read(name)
            for kind in (b"spreadsheetml", b"officeDocument"):
                old = b"schemas.openxmlformats.org/%b/2006" % kind
                part = part.replace(old, b"purl.oclc.org/ooxml/" + kind)
            strict.writestr(name, part)
    imported(ed, data.getvalue())
    assert (listed(ed, "address"), ed.balances()) == ([(["2 Road", "Dalton"],)], {"Ann": "3.13"})


def test_a_workbook_that_cannot_be_read_is_refused_for_the_true_reason(ed):
    old = b"\xd0\xcf\x11\xe0"
    assert "password" in asked(ed, old + "EncryptedPackage".encode("utf-16-le"))
    assert "old format" in asked(ed, old + "Workbook".encode("utf-16-le"))


def test_at_a_terminal_the_questions_are_prompts(ed):
    ed.write("in.csv", "Name,Kitty,Town\nRenée,4.00,Blank\nBob,lots,\nCy,1,\n".encode("mac-roman"))
    answers = ["mac", "what?", "credit", "keep", "row", "3", "column", "c", "note", "yes"]
    with (
        patch("typer.prompt", side_effect=answers),
        patch("zine.cli.subs.sys", wraps=sys) as system,
    ):
        system.stdin.isatty = lambda: True
        ed.ok("subs", "import", "in.csv")
    assert ed.balances() == {"Renée": "4.00", "Cy": "1.00"}
    assert "note: Blank" in ed.read("subscribers.yaml")


def test_an_update_repairs_credit_and_details_but_not_over_a_later_move(ed):
    imported(ed, READERS, "--column", "Credit=ignore")
    ed.ok("subs", "move", "Bob Sample", "--address", "9 New Street, Nowhere, UK")
    before = ed.ok("subs", "list").out, ed.balances()
    newer = READERS.replace("2 Hidden Road", "8 Other Road").replace("trade", "free")
    assert "in.csv:2: Ann Example is already on the list" in imported(ed, newer).err
    assert "Updated 3" in imported(ed, newer, "--update").out
    assert "Updated" not in imported(ed, newer, "--update").out
    assert list(ed.balances().values()) == ["2.00", "0.75", "0.00", "0.00"]
    ann, bob, cy, _ = listed(ed, "address", "status")
    assert (ann[0][0], bob[0][0], cy[1]) == ("8 Other Road", "9 New Street", "free")
    ed.ok("subs", "undo-import")
    assert (ed.ok("subs", "list").out, ed.balances()) == before


def test_an_update_takes_nothing_away(ed):
    ed.readers()
    before = ed.sources()[ed.root / "subscribers.yaml"]
    imported(ed, "Name,Address,Email,Credit\nAnn Example,2 Hidden Rd,,\n", "--update")
    assert ed.sources()[ed.root / "subscribers.yaml"] == before
    assert ed.balances()["Ann Example"] == "2.00"


@pytest.mark.parametrize(("which", "balance"), [("opening", "8.00"), ("current", "3.00")])
def test_an_update_asks_which_balance_it_is_once_money_has_moved(ed, which, balance):
    imported(ed, "Name,Credit\nAnn,1.00\n")
    ed.ok("pay", "Ann", "5")
    assert "--balances" in asked(ed, "Name,Credit\nAnn,3.00\n", "--update")
    for _ in range(2):
        imported(ed, "Name,Credit\nAnn,3.00\n", "--update", "--balances", which)
        assert ed.balances() == {"Ann": balance}


def test_undoing_removes_all_but_those_who_have_paid_since(ed):
    imported(ed, "Name,Credit\nEve,1\n")
    ed.readers()
    ed.ok("pay", "Bob Sample", "5")
    assert "refers to them: Bob Sample" in ed.ok("subs", "undo-import").out
    assert ed.balances() == {"Eve": "1.00", "Bob Sample": "5.00"}
    ed.readers()
    assert ed.balances()["Bob Sample"] == "5.75"
    for _ in range(2):
        ed.ok("subs", "undo-import")
    assert ed.balances() == {"Bob Sample": "5.00"}
    assert "no import" in ed.refused("subs", "undo-import")


def test_undoing_after_an_issue_only_adds_to_the_ledger(ed):
    ed.readers()
    ed.issue(1, "notice: Hello")
    ed.ok("publish", "--yes")
    ledger, history = ed.read("ledger.yaml"), ed.read("imports.yaml")
    for _ in ("cut short before the history was written", "again"):
        ed.write("imports.yaml", history)
        ed.ok("subs", "undo-import")
        assert ed.balances() == {"Ann Example": "-0.50", "Bob Sample": "-0.75", "Cy Trader": "0.00"}
    assert ed.read("ledger.yaml").startswith(ledger)
    ed.readers()
    assert ed.balances()["Ann Example"] == "1.50"
