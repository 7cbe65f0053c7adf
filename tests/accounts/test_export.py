import csv
import json

import pytest
from editor import SETTINGS, Editor
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

KINDS = ("csv", "tsv", "xlsx")
RISKY = ("--phone", "0123", "--note", "@SUM(A1)", "--street", "+1 Zoë Road", "--zip", "01226")


def test_cells_stay_text(ed):
    ed.ok("subs", "add", "=Ann", *RISKY)
    ed.ok("subs", "export", "out.csv")
    ed.ok("subs", "export", "out.xlsx")
    with (ed.root / "out.csv").open(encoding="utf-8-sig") as file:
        assert {"'=Ann", "'0123", "'@SUM(A1)", "'+1 Zoë Road\n01226"} < {*[*csv.reader(file)][1]}
    cells = {cell.value: cell.data_type for cell in load_workbook(ed.root / "out.xlsx").active[2]}
    assert cells["=Ann"] == cells["0123"] == "s"
    assert "--overwrite" in ed.refused("subs", "export", "out.csv")


def test_an_export_adds_nothing_to_its_own_zine(ed):
    ed.readers()
    ed.ok("pay", "Di Lapsed", "5")
    ed.ok("subs", "export", "out.csv")
    ed.ok("subs", "change", "Ann Example", "--name", "Ann Other")
    before = ed.sources()
    assert "Added 0" in ed.ok("subs", "import", "out.csv").out
    assert ed.sources() == before


def texts(alphabet):
    return st.text(alphabet + "=+-@'\",;|é0", max_size=8).map(str.strip)


READER = st.fixed_dictionaries(
    {"name": st.sampled_from(["Ann", "=Zoë, B", "Total", "'t Voorbeeld", "007"])},
    optional={
        "address": texts("x \n"),
        "country": st.sampled_from(["GB", "NA", "NO"]),
        "verbatim": st.just("yes"),
        "email": st.just("-a@example.org"),
        "phone": texts(" "),
        "status": st.sampled_from(["trade", "former"]),
        "copies": st.just("3"),
        "suspended": st.just("yes"),
        "price": st.sampled_from(["0", "10 for 2.00", "0.015 a page"]),
        "print": st.just("email, phone"),
        "note": texts("x\n"),
    },
)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=12)
@given(st.lists(st.tuples(READER, st.integers(-999, 999_999)), min_size=1, max_size=4))
def test_an_export_gives_a_fresh_zine_the_same_readers(tmp_path_factory, kind, readers):
    old, new = (Editor(tmp_path_factory.mktemp("zine")) for _ in range(2))
    people = [{"id": f"r{n}", **person} for n, (person, _) in enumerate(readers)]
    entries = [
        {"date": "2027-01-01", "reader": f"r{n}", "amount": f"{cents / 100:.2f}"}
        for n, (_, cents) in enumerate(readers)
    ]
    old.write("subscribers.yaml", json.dumps({"subscribers": people}))
    old.write("ledger.yaml", json.dumps({"entries": entries}))
    for each in (old, new):
        each.write("zine.yaml", SETTINGS)
    old.ok("subs", "export", f"out.{kind}")
    new.ok("subs", "import", old.root / f"out.{kind}")
    for person in people:
        assert new.ok("subs", "show", person["id"]) == old.ok("subs", "show", person["id"])
