"""Openings, the directory, reviews and conventions."""

import pytest

OPENINGS = """\
here: {needs: {regular: 7, Youngstown: 10}}
elsewhere:
  - {publisher: Zed Abel, zine: Far Off, games: "SPQR, Colonia", heard: 1975-01-01, fee: $2}
  - {publisher: Ann Young, zine: Near By, games: Regular, heard: 1975-06-01, terms: 8/$2}
  - {publisher: Cy Unsure, zine: Maybe, games: Regular, heard: 1975-06-01, status: doubtful}
  - {publisher: Di Slip, zine: Undated, games: Regular}
"""


def text_of(ed, day, *contents, number=1):
    ed.issue(number, *contents)
    ed.edit(f"issues/{number}/issue.yaml", "2027-01-09", day)
    ran = ed.ok("build", number)
    return " ".join(ed.read(f"build/{number}/issue.txt").split()), ran.err


def test_a_zine_that_keeps_none_never_meets_them(ed, tmp_path):
    ed.ok("init", tmp_path / "new")
    assert not (tmp_path / "new" / "records").exists()


def test_openings_age_out_by_the_issues_date(ed):
    ed.readers()
    ed.ok("waiting", "add", "regular", "Ann Example")
    ed.write("records/openings.yaml", OPENINGS)
    ed.write("records/addresses.yaml", "people: {ann young: 9 Open Road}")
    text, warned = text_of(ed, "1975-06-30", "record: openings")
    assert "Regular: 1 waiting, 6 places left. Youngstown: No one waiting, 10 places left." in text
    assert "FAR OFF Zed Abel. Colonia, SPQR. Fee $2. NEAR BY Ann Young, 9 Open Road." in text
    assert not any(word in text for word in ("MAYBE", "UNDATED", "Hidden Road"))
    assert "openings.yaml:3: Far Off's openings lapse after 1975-06-30" in warned
    assert "openings.yaml:6: " in warned
    assert "FAR OFF" not in text_of(ed, "1975-07-01", "record: openings")[0]


def test_an_address_is_kept_once_and_a_silent_office_is_flagged(ed):
    ed.write("records/addresses.yaml", "people: {Ann Young: 9 Open Road, Bo Help: 2 Lane}")
    ed.write(
        "records/directory.yaml",
        """\
        organisations:
          The Guild:
            - {office: Chair, holder: Ann Young, heard: 2020-01-01}
            - {office: Teller, holder: Ann Young, assistants: [{name: Bo Help, field: Europe}]}
            - {office: Archivist, holder: vacant, apply to: Ann Young}
        """,
    )
    ran = ed.ok("records", "show", "directory")
    assert ran.out.count("Ann Young, 9 Open Road") == 3
    assert "Assistant (Europe): Bo Help, 2 Lane." in ran.out
    assert "Archivist: Vacant. Apply to" in ran.out
    assert "directory.yaml:3: There is no news" in ran.err


def test_a_review_is_printed_once_and_a_plug_until_its_day(ed):
    ed.write(
        "records/reviews.yaml",
        """\
        reviews: [{zine: Far Off, editor: Zed Abel, text: Late but <b>worth</b> it.}]
        plugs: [{zine: Near By, text: Send for it., until: 2027-02-01}]
        """,
    )
    assert "Late but <b>worth</b> it" in text_of(ed, "2027-01-09", "record: reviews")[0]
    ed.ok("publish", "--yes")
    text = text_of(ed, "2027-02-01", "record: reviews", number=2)[0]
    assert ("Far Off" in text, "Send for it" in text) == (False, True)


def test_conventions_come_in_order_and_go_when_over(ed):
    ed.write(
        "records/conventions.yaml",
        """\
        conventions:
          - {name: LateCon, date: 2099-05-02, until: 2099-05-04, place: Erewhon}
          - {name: OldCon, date: 2001-05-02}
          - {name: SoonCon, date: 1 March 2099, contact: Ann Young}
        """,
    )
    assert ed.ok("records", "show", "conventions").out.splitlines()[-2:] == [
        "SoonCon: March 1. Write to Ann Young.",
        "LateCon: May 2 to May 4, Erewhon.",
    ]


@pytest.mark.parametrize(
    ("entry", "says"),
    [("record: openigns", "Did you mean"), ("{record: openings, show: ballot}", "only one page")],
)
def test_a_mistake_in_the_contents(ed, entry, says):
    ed.ok("records", "new", "openings")
    ed.issue(1, entry)
    error = ed.refused("build")
    assert error.startswith("issues/1/issue.yaml:5: ")
    assert says in error
