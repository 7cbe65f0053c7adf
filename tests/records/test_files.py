"""What every kind of record's file has in common."""

import re

import pytest
from records.teller import start_with_examples

from zine.records.catalogue import KINDS


@pytest.mark.parametrize("kind", KINDS)
def test_a_starter_prints_no_example_and_a_later_format_is_refused(ed, kind):
    ed.ok("records", "new", kind)
    name = f"records/{kind}.yaml"
    ran = ed.run("records", "show", kind)
    assert ran.code == 0 or "The exchange has no agents yet" in ran.err
    live = re.sub("#.*", "", ed.read(name))
    assert not re.search("Example|Sample|Quill|Comet|Damp|Partner", live + ran.out)
    ed.edit(name, f"format: 1\nkind: {kind}", "format: 3\nkind: new\nnovelty: 1")
    (error,) = ed.refused("records", "show", kind).splitlines()
    assert "format 3" in error


@pytest.mark.parametrize(
    ("later", "command"),
    [
        ("endgames", "records explain Ann"),
        ("addresses", "records show openings"),
        ("numbers", "numbers assign oak --year 2027"),
    ],
)
def test_a_later_format_is_refused_when_it_is_read_in_passing(ed, later, command):
    ed.write("records/openings.yaml", "")
    ed.write(f"records/{later}.yaml", "format: 3\n")
    assert f"{later}.yaml:1: This file is in format 3" in ed.refused(*command.split())


def test_every_example_is_sound_and_prints(ed):
    for kind in KINDS:
        start_with_examples(ed, kind)
    assert "already" in ed.refused("records", "new", "poll")
    ed.issue(1, *(f"record: {kind}" for kind in KINDS))
    assert "refused" not in ed.ok("check").err
    text = ed.printed().upper()
    assert all(each in text for each in ("ORPHANS OFFICER", "DAMP DISPATCH", "WON BY EASTMARK"))


@pytest.mark.parametrize(
    ("kind", "entry"),
    [
        ("survey", "votes:\n- {voter: Ann, overall: 7, title: NAME}"),
        ("awards", "categories: Best\nvotes:\n- {voter: Ann, Best: NAME}"),
        ("poll", "votes:\n- {voter: Ann, zines: NAME 7}"),
        ("conventions", "conventions:\n- {date: 2099-01-01, name: NAME}"),
        ("directory", "organisations:\n  Guild:\n  - {office: NAME}"),
        ("numbers", "games:\n- {number: 1999A, game: NAME}"),
    ],
)
@pytest.mark.parametrize(
    ("slip", "says"), [("Kings, Queens", "a comma ends a value"), ("Kings, x: 1, X: 2", "Keep one")]
)
def test_a_slip_in_one_entrys_yaml_spoils_no_other(ed, kind, entry, slip, says):
    bad = entry.splitlines()[-1].replace("Ann", "Bob").replace("NAME", slip)
    ed.write(f"records/{kind}.yaml", f"{entry.replace('NAME', 'Knaves')}\n{bad}\n")
    ran = ed.ok("records", "show", kind)
    assert f"{kind}.yaml:{len(entry.splitlines()) + 1}: " in ran.err
    assert says in ran.err
    assert ("Knaves" in ran.out, "Kings" in ran.out) == (True, False)


@pytest.mark.parametrize("kind", KINDS)
def test_case_spacing_and_spellings_make_no_difference(ed, kind):
    start_with_examples(ed, kind)
    expected = ed.ok("records", "show", kind)
    text = re.sub(r"(?m)^#.*| +#.*", "", ed.read(name := f"records/{kind}.yaml"))
    # Not the names that are printed as they are typed.
    keys = r"(?m)^([ -]*+)(?!regular:)([a-z ]+):(?: (.+))?$"
    text = re.sub(keys, lambda m: f"{m[1]}{m[2].upper()} :   {m[3] or ''}  ", text)
    for old, new in (
        (f":   {kind}", f":   {kind.title()}"),
        ("9 January 2027", "Jan. 9th, 2027"),
        ("Ann Example", "Ann  Example"),
        ("Best zine: Fleet Street", "BEST  ZINE: fleet street"),
        ("Eastmark: 4", "EASTMARK: 4"),
        ("(won F04)", "( Won Fall 1904 )"),
        ("-50", "-$50.00"),
        ("USD", "usd"),
    ):
        text = text.replace(old, new)
    ed.write(name, text)
    ran = ed.ok("records", "show", kind)
    assert (ran.out, ran.err.count("Warning")) == (expected.out, expected.err.count("Warning"))
