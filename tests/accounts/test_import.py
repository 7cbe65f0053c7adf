import pytest
from editor import READERS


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
    assert "readers.csv:3: Bob Sample is already on the list, with another address" in ran.err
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
