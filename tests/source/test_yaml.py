from pathlib import Path

import pytest
from editor import SETTINGS
from hypothesis import given
from hypothesis import strategies as st

from zine.source.document import Document
from zine.source.splice import Inline, with_items, with_value


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("papre: a4", "Did you mean 'paper'?"),
        ("title: Again", "also on line 1"),
        ("tagline: War: the zine", "double quotes"),
        ("tagline: The #1 zine", "'#1 zine' counts as a comment"),
        ("tagline: *Best* zine", "double quotes"),
        ('tagline: "unclosed', "not closed"),
        ("\ttagline: x", "tab"),
        ("tagline: " + "[" * 5000, "nested"),
        ("format: 2", "newer zine"),
        ("postage: {wrapper: 7,5 g}", "a comma ends a value, so '7' is cut off from '5 g'"),
        ("postage: {bands: [{up to: 1,000 g, cost: 2,000}]}", "'1' is cut off from '000 g'"),
        ("mail: {from: Kings, Queens and Knaves}", "double quotes"),
        ("postage: {wrapper:7g}", "a colon needs a space after it"),
        ("tagline: {sic}", "has no colon"),
        ("tagline: [a:b]", "a colon needs a space after it"),
        ("postage: {wrapper: ?}", "a ? cannot begin a value"),
        ("tagline: Apt # 6", "'# 6' counts as a comment"),
        ("tagline: “War: the zine”", "Curly quotes"),
        ('tagline: "C:\\Users\\Ann"', "In a path write /"),
    ],
)
def test_a_mistake_gets_file_line_and_remedy(ed, line, remedy):
    ed.write("zine.yaml", f"{SETTINGS}{line}\n")
    error = ed.refused("check")
    assert error.startswith("zine.yaml:12: ")
    assert remedy in error
    assert "not a key" not in error or "papre" in line


@pytest.mark.parametrize(
    ("kind", "entries", "kept", "lost"),
    [
        (
            "survey",
            "votes:\n- {voter: Ann, title: Chess, overall: 7,5}\n- "
            "{voter: Bo, title: Go, overall: 8}",
            "Go",
            "Chess",
        ),
        (
            "reviews",
            "reviews:\n- {zine: Kings, Queens, text: Dull.}\n- {zine: Pawns, text: Fine.}",
            "Pawns",
            "Kings",
        ),
    ],
)
def test_a_comma_between_braces_spoils_only_its_own_entry(ed, kind, entries, kept, lost):
    ed.write(f"records/{kind}.yaml", entries)
    ran = ed.ok("records", "show", kind)
    assert kept in ran.out
    assert lost not in ran.out
    assert f"{kind}.yaml:2: " in ran.err
    assert "a comma ends a value" in ran.err


def test_a_missing_space_after_a_colon_is_laid_at_its_own_line(ed):
    ed.issue(1, "article:editorial.md")
    assert "issue.yaml:5: 'article:editorial.md' needs a space" in ed.refused("check")
    ed.edit("zine.yaml", "title: ", "title:")
    assert "zine.yaml:1: This line needs a space after its colon" in ed.refused("check")


def test_every_mistake_is_reported_in_one_run_and_the_last_pdf_stays(ed):
    ed.readers()
    ed.game()
    ed.issue(1, "game: alba")
    ed.ok("build")
    good = (ed.root / "build/1/issue.pdf").read_bytes()
    ed.edit("zine.yaml", "0.50", "half a dollar")
    ed.edit("subscribers.yaml", "status: trade", "status: tarde")
    ed.edit("ledger.yaml", "reader: bob-sample", "reader: rob-sample")
    ed.edit("games/alba/game.yaml", "England:", "England: Nobody Known")
    ed.write("games/alba/turns/S1901M.yaml", "orders:\n  Prussia: A Ber H\n")
    ed.issue(1, "game: alba", "article: missing.md", "letters: letters.md")
    ed.edit("issues/1/issue.yaml", "2027-01-09", "2027-02-30")
    ed.write("issues/1/letters.md", "## Ann\n\nHello ((never closed\n")
    for command in ("check", "build"):
        error = ed.refused(command)
        for expected in (
            "zine.yaml:10: 'half a dollar' is not a price",
            "'tarde' is not a status. Did you mean 'trade'?",
            "'rob-sample' is not on the list of readers. Did you mean 'bob-sample'?",
            "'Nobody Known' is not on the list of readers",
            "S1901M.yaml:2: 'Prussia' is not a power",
            "issue.yaml:2: '2027-02-30' is not a day",
            "issue.yaml:6: There is no file 'missing.md'",
            "letters.md:3: This (( is never closed",
        ):
            assert expected in error
    assert (ed.root / "build/1/issue.pdf").read_bytes() == good


def test_a_command_needs_only_its_own_files(ed):
    ed.game()
    ed.write("subscribers.yaml", "[broken")
    ed.write("ledger.yaml", "[broken")
    ed.orders(England="F Lon-Nth")
    assert ed.json("adjudicate", "alba")["turns"][0]["read"] == {"England": ["F lon - nth"]}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: b\tc\t\n", "b\tc"),
        ("a: |\n  \n    b\n", "\nb\n"),
        ("a: [Why?, '18:30']\n", ["Why?", "18:30"]),
    ],
)
def test_what_some_parsers_refuse_is_read(text, value):
    assert Document(Path("x.yaml"), text).get("a") == value


LAYOUTS = [
    "# keep\n",
    "# keep\nlist: []\nlast: x\n",
    "list:  # keep\n",
    "List:\n- a: b # keep\nlast: x",
    "list:\n      -   a: |\n            b\n\n# keep\n",
    "list: [{a: b}]  # keep\n",
]
WORDS = st.text(st.sampled_from("ab 0.5:#-'\"|>*&!%@[]{},?\\\té\n"), min_size=1).map(str.strip)


@given(st.sampled_from(LAYOUTS), WORDS.filter(bool))
def test_splicing_keeps_comments_and_words(layout, text):
    before = Document(Path("x.yaml"), layout)
    after = with_value(with_items(before, ("list",), [{"text": text}]), ("new",), text)
    after = with_value(after, ("braces",), Inline(text=text))
    assert after.get("braces", "text").split() == text.split()
    assert not after.faults and not after.cuts
    assert "# keep" in after.text
    assert after.get("list")[:-1] == (before.get("list") or [])
    assert after.get("list")[-1]["text"].split() == after.get("new").split() == text.split()


@pytest.mark.parametrize("stated", ["0", "-1", "+2", "2.0", "A5"])
@pytest.mark.parametrize("name", ["zine.yaml", "assets/variants/ours.yaml"])
def test_no_format_but_ours_is_read(ed, name, stated):
    ed.write("assets/variants/ours.yaml", "extends: standard\n")
    ed.write(name, f"format: {stated}\n{ed.read(name)}")
    assert f"{name}:1: " in ed.refused("check")
