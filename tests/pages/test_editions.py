import re
import shutil

import pytest
from no_layout import without_layout
from PIL import Image


@pytest.fixture
def written(ed):
    ed.readers()
    ed.edit(
        "subscribers.yaml", "email: ann@example.org", "email: ann@example.org\n    print: address"
    )
    ed.append("zine.yaml", "house rules: {addresses: always}\n")
    ed.game()
    ed.edit("games/alba/game.yaml", "France:", "France: Ann Example")
    ed.orders(France="A Par-Gas")
    ed.orders(France="A Par-Bur\nGrey press: <script>boo</script>", Germany="A Mun-Bur")
    ed.orders(Russia="F StP-Bot, A Mos S A War, A War S A Mos, F Sev S F Ank-Bla")
    ed.write(
        "issues/1/a.md",
        f"# Title\n\n{'Long prose. ' * 30}\n\n7. Seventh\n\n![A dog](dog.jpg)\n\n"
        "| | Mean | Won |\n|-|-|-|\n| Conservative | 10.25 | 3 |\n| Radical | 9 | 12 |\n",
    )
    Image.new("RGB", (30, 30)).save(ed.root / "issues/1/dog.jpg")
    ed.issue(1, "article: a.md", "game: alba")
    return ed


@pytest.fixture
def built(written):
    with without_layout():
        written.ok("build")
        yield written


def test_the_web_page_stands_alone_and_keeps_secrets(built):
    html = built.read("build/1/issue.html")
    assert set(re.findall(r'(?:src="|href="|url\(")(#|\w+)', html)) == {"#", "data"}
    for expected in ("<svg", "<u>A Par-Bur</u>", "&lt;script&gt;boo", 'alt="A dog"'):
        assert expected in html
    for secret in ("Par-Gas", "Hidden Road", "Bob Sample", str(built.root)):
        assert secret not in html
    built.append("zine.yaml", "web contacts: yes\n")
    built.ok("build")
    assert "2 Hidden Road" in built.read("build/1/issue.html")


def test_the_text_edition_shows_failure_by_brackets(built):
    text = built.read("build/1/issue.txt")
    assert max(map(len, text.split("\n"))) <= 72
    flat = " ".join(text.split())
    assert flat.count("Long prose.") == 30
    for expected in (
        "[A Par-Bur] /bounce/",
        "7. Seventh",
        "[Picture] A dog",
        "<script>boo",
        "2 Hidden Road",
    ):
        assert expected in flat
    assert "Par-Gas" not in flat
    table = ["               Mean  Won", "Conservative  10.25    3", "Radical        9      12"]
    assert "\n".join(table) in text
    assert "\n[F Sev S Turkish F Ank-Bla] /nso/" in text


def test_a_published_issues_editions_are_kept(written):
    written.edit("zine.yaml", "addresses: always", "addresses: always, map: none")
    written.ok("publish", "--yes")
    names = ("issue.html", "issue.txt", "booklet.pdf")
    before = [(written.root / "build/1" / name).read_bytes() for name in names]
    written.write("issues/1/a.md", "# Rewritten")
    shutil.rmtree(written.root / "build")
    written.ok("build")
    assert [(written.root / "build/1" / name).read_bytes() for name in names] == before
