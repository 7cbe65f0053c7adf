"""What editors bring from spreadsheets, web pages and typewriters."""

import re

import pytest
from writing.writer import shown, whole


def test_asides_in_an_article(w):
    aside = '<span class="editor">((c))</span>'
    assert w.html("a ((b\n\nd ((c))") == f"<p>a ((b</p><p>d {aside}</p>"
    assert w.html("((a\n\nb))").count('"editor"') == 2
    assert "editor" not in w.html("((a + b) / c)\n\n(d (e))\n\n`((f))`")


def test_an_aside_looks_alike_in_a_notice_and_a_games_notes(ed):
    ed.game()
    ed.orders(France="A Par - Bur")
    ed.edit("games/alba/turns/S1901M.yaml", "notes:", "notes: Quiet. ((Too quiet.))")
    ed.issue(1, "notice: Late. ((Sorry.))", "game: alba")
    ed.ok("build")
    asides = re.findall('<span class="editor">(.*?)</span>', ed.read("build/1/issue.html"))
    assert asides == ["((Sorry.))", "((Too quiet.))"]


def test_underlining_and_line_breaks(w):
    assert w.html("<u>a *b*</u><br>c<BR />\nd") == "<p><u>a <em>b</em></u><br>c<br>d</p>"
    assert w.html("<u>a\n\nb</u>") == "<p>&lt;u&gt;a</p><p>b&lt;/u&gt;</p>"
    assert "<td>b<br>c</td>" in w.html("|a|\n|-|\n|b<br>c|")
    assert w.html("a\\\nb") == "<p>a<br>b</p>"
    assert shown(w.html("a <u>b</u><br>", "a.txt")) == "a <u>b</u><br>"


@pytest.mark.parametrize(
    "comment",
    [
        "<!-- secret -->",
        "<!--- secret [[\n\n## secret --->",
        "<!— secret —>",
        "[//]: # (secret)",
        "[//]:#(secret (too)\nsecret)",
        '[comment]: <> "secret"',
        "[note to self]: # (secret)",
        "%% secret %%",
        "{# secret #}",
        "{>> secret <<}",
        "{% comment %}\nsecret\n{% endcomment %}",
    ],
)
def test_a_comment_leaves_nothing(w, comment):
    assert w.html(f"a\n{comment}\nb") == "<p>a\nb</p>"
    assert w.html(f"{comment}\n\n# a\n\n{comment}") == '<h1 id="a-a">a</h1>'
    lines = comment.count("\n") + 2
    assert w.mistakes(f"{comment}\n![](cat.png)")[0].startswith(f"{lines}: ")


def test_what_is_and_is_not_a_comment(w):
    assert shown(w.html("---\ntitle: secret\n---\na <!-- secret --> b\n\n[//]: secret")) == "a b"
    assert shown(w.html("`<!-- a -->` [[<!-- b -->]] \\%% c")) == "<!-- a --> […] %% c"
    assert shown(w.html("[Ann]: #1 again\n\n%%%%%%")) == "[Ann]: #1 again %%%%%%"
    for unclosed in ("<!-- b", "[//]: # (b\n\nc)", "%% b\n\n%%"):
        assert w.mistakes(f"a\n{unclosed}")[0].startswith("2: This comment is never closed")


@pytest.mark.parametrize("start", ["##\xa0", "##\u202f", "\xa0## ", "##\u3000", "##"])
def test_any_space_or_none_will_do_in_a_heading(w, start):
    assert w.html(f"a\n{start}Ann ##\nb") == '<p>a</p><h2 id="a-ann">Ann</h2><p>b</p>'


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
