import textwrap

import pytest
from writing.writer import outline, shown, whole

from zine.edition.letter_column import held_over

ONE = (
    "The fleet sailed at dawn and nobody aboard had read the orders, which were in any case wrong. "
)
TWO = "By noon it had come to Norway, where it was not wanted, and there it stayed for many years. "
PARAGRAPHS = [(ONE * 2).strip(), (TWO * 2).strip()]


def test_markdown_prints_as_typed(w):
    typed = "# *a* _b_ `c` [d](e) ![f](g) [^1] ^[h] <i> &amp; \\* ~~j~~ | k"
    assert shown(w.html(typed * 2, "a.txt")) == typed * 2
    assert w.html("* a\n> b\n- c", "a.txt") == "<p>* a<br>&gt; b<br>- c</p>"


@pytest.mark.parametrize(
    "typed",
    [
        "\n\n".join(textwrap.fill(each, 70) for each in PARAGRAPHS),
        "\n\n".join(textwrap.fill(each, 38) for each in PARAGRAPHS),
        "\n".join(textwrap.fill(each, 64, initial_indent="     ") for each in PARAGRAPHS),
        "\n".join(textwrap.fill(each, 72) for each in PARAGRAPHS),
        "\n".join(PARAGRAPHS),
        "\n".join(f"\t{each}" for each in PARAGRAPHS),
    ],
)
def test_paragraphs_are_found_however_they_were_typed(w, typed):
    text = w.read(f"The Voyage\n\n{typed}\n", "a.txt", title=True)
    assert text.title == "The Voyage"
    assert whole(text).replace("\n", " ") == "".join(f"<p>{each}</p>" for each in PARAGRAPHS)


def test_short_lines_keep_their_breaks(w):
    assert w.html("Ann Example\n2 High St.\nDalton", "a.txt") == (
        "<p>Ann Example<br>2 High St.<br>Dalton</p>"
    )
    entry = "Ann Example, 2 High Street, Dalton, Massachusetts 01226, United States"
    assert w.html(f"{entry}\n" * 4 + "and others", "a.txt").count("<br>") == 3


@pytest.mark.parametrize(
    "typed", ["Name\t\tWon\nAnn Lee\t12\nBo\t\t3", "Name     Won\nAnn Lee   12\nBo         3"]
)
def test_aligned_columns_are_a_table(w, typed):
    html = w.html(f"Results:\n{typed}\nWell done.", "a.txt")
    assert html.startswith('<p>Results:</p><table class="short"><thead><tr><th>Name</th>')
    assert '<td>Ann Lee</td><td class="figure">12</td>' in html
    assert html.endswith("</table><p>Well done.</p>")


def test_rules_and_our_own_marks(w):
    assert (
        outline(w.html("1)\tw\na)\tx\n- i) y\n2)\tz", "a.txt")) == "[ 1) w [ a) x [ i) y ] ] 2) z ]"
    )
    text = "## Ann\nTopic: Maps\n*a* [[secret]] ((b))\n::: verse\nc\n  d\n:::\n## Bob (hold)\n*e*"
    html = w.html(text, "a.txt", letters=True)
    assert shown(html) == "Maps Ann *a* […] ((b)) c d Held over to the next issue: Bob."
    assert '<span class="editor">((b))</span>' in html
    assert 'data-indent="1">d' in html
    assert shown(w.html(held_over(w.folder / "a.txt", w.root)[1])) == "Bob *e*"


def test_a_mistake_has_the_line_of_the_file(w):
    assert w.mistakes(f"{ONE * 2}\n{TWO * 2}\na\tb\nc\td\n::: box\n", "a.txt")[0].startswith("5: ")
