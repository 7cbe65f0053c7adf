"""Text of just the wrong length for its line or its page."""

import re

import pytest
from editor import pages, tool, word_boxes


@pytest.mark.parametrize("theme", ["magazine", "typewriter"])
def test_each_contents_line_has_whole_words(ed, theme):
    ed.edit("zine.yaml", "paper: letter", f"paper: a5\ntheme: {theme}")
    titles = ["oo " * (n // 3) + "o" * (n % 3) + "zz" for n in range(34, 52)]
    ed.issue(1, *(f"{{notice: x, title: {title}}}" for title in titles))
    ed.ok("build")
    front = tool("pdftotext", "-layout", "-l", 1, ed.root / "build/1/issue.pdf", "-")
    assert len(re.findall(r"zz[ .]+\d", front)) == len(titles)


def test_a_table_cell_may_be_taller_than_a_page(ed):
    ed.edit("zine.yaml", "paper: letter", "paper: a5")
    words = [f"w{n}x" for n in range(1200)]
    body, head = " ".join(words[:600]), " ".join(words[600:])
    tables = f"| A | B |\n|-|-|\n| a | {body} |\n\n| A | {head} |\n|-|-|\n" + "| a | b |\n" * 12
    ed.write("issues/1/a.md", tables)
    ed.issue(1, "article: a.md")
    ed.ok("build")
    assert re.findall(r"w\d+x", "".join(pages(ed.root / "build/1/issue.pdf"))) == words


def test_a_long_address_breaks_between_its_parts_and_stays_in_its_column(ed):
    ed.edit("zine.yaml", "paper: letter", "paper: a5\ncolumns: 3")
    parts = ("bartholomew", ".featherstone", "@mail", ".subdomain", ".university", ".example")
    address, unbroken = "".join(parts), f"{'z' * 60}@post.org"
    texts = (address, f"Write to <{address}> soon.", f"*Or to {address} later.*", unbroken)
    ed.write("issues/1/a.md", "\n\n".join(("# Where", *texts)))
    ed.issue(1, "article: a.md")
    ed.ok("build", "--only", "a.md")
    (boxes,) = word_boxes(ed.root / "build/1/proof.pdf")
    words = " ".join(word for word, *_ in boxes)
    assert [words.count(each) for each in parts] == [3] * len(parts)
    assert words.count("z") == 60
    assert max(right - left for _, left, _, right, _ in boxes) < 38.5
