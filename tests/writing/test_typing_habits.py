"""What editors bring from spreadsheets, web pages and typewriters."""

import pytest
from writing.writer import shown, whole


def test_asides_in_an_article(w):
    aside = '<span class="editor">((c))</span>'
    assert w.html("a ((b\n\nd ((c))") == f"<p>a ((b</p><p>d {aside}</p>"
    assert w.html("((a\n\nb))").count('"editor"') == 2
    assert "editor" not in w.html("((a + b) / c)\n\n(d (e))\n\n`((f))`")


def test_underlining_and_line_breaks(w):
    assert w.html("<u>a *b*</u><br>c<BR />\nd") == "<p><u>a <em>b</em></u><br>c<br>d</p>"
    assert w.html("<u>a\n\nb</u>") == "<p>&lt;u&gt;a</p><p>b&lt;/u&gt;</p>"
    assert "<td>b<br>c</td>" in w.html("|a|\n|-|\n|b<br>c|")
    assert w.html("a\\\nb") == "<p>a<br>b</p>"
    assert shown(w.html("a <u>b</u><br>", "a.txt")) == "a <u>b</u><br>"


def test_a_comment_is_a_mistake(w):
    assert w.mistakes("a<br>b\nc <!-- d\n\ne -->")[0].startswith("2: A <!-- note --> would print")
    assert shown(w.html("`<!-- a -->` [[<!-- b -->]]")) == "<!-- a --> […]"


def test_rows_pasted_from_a_spreadsheet(w):
    pasted = w.html("Table: Cup\n#\tName\tWon\n1.\t*Ann*\t2\n2.\tBob\t\n\nafter")
    assert pasted == w.html("Table: Cup\n|#|Name|Won|\n|-|-|-|\n|1.|*Ann*|2|\n|2.|Bob||\n\nafter")
    assert "thead" not in w.html("a\tb\nc\td")


@pytest.mark.parametrize(
    "typed", ["a\tb", "\ta\n\tb", "1)\ta\n2)\tb", "::: verse\na\tb\nc\td\n:::"]
)
def test_tabs_that_make_no_table(w, typed):
    assert "<table" not in w.html(typed)


def test_a_heading_over_a_group_of_columns(w):
    rows = "Player,Wins,\n,Solo,Shared\nAnn,1,2"
    head = '<th>Player</th><th class="figure">Wins<br>Solo</th><th class="figure">Shared</th>'
    assert head in w.html(rows, "a.csv")
    assert head in w.html(rows.replace(",", "\t"))
    assert "<td>Ann</td>" in w.html("Player,Home,\nAnn,York,England\nBob,Ayr,Scotland", "a.csv")


def test_groups_in_columns(w):
    html = w.html("::: columns\n**Best**\n* Ann\nBob\n\n### Worst\n* Cy\n\n* a\n* b\n:::")
    assert html == (
        '<div class="dense" data-columns="3"><p class="entry lead"><strong>Best</strong></p>'
        '<p class="entry">* Ann</p><p class="entry last">Bob</p><h3 id="a-worst">Worst</h3>'
        '<p class="entry last">* Cy</p><ul><li>a</li><li>b</li></ul></div>'
    )


@pytest.mark.parametrize("letters", [False, True])
def test_a_heading_that_repeats_the_given_title_is_dropped(w, letters):
    typed = '# ANN\'S "Post"\nwords'
    assert whole(w.read(typed, letters=letters, given="Ann’s ‘post’")) == "<p>words</p>"
    assert "<h1" in w.html(typed, letters=letters, given="Another")


@pytest.mark.parametrize("bracket", ["[ ", "![", "^[", "[ [a] "])
def test_a_flood_of_brackets_is_refused(w, bracket):
    assert "Too many" in w.mistakes(bracket * 60_000)[0]
