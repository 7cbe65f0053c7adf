import re

import pytest
from editor import pages, tool, word_boxes
from PIL import Image

from zine.source.settings import PAPERS


@pytest.mark.parametrize("paper", PAPERS)
def test_the_furniture_of_an_issue(ed, paper):
    ed.edit("zine.yaml", "letter", paper)
    ed.readers()
    ed.write("issues/1/a.md", "# Opening Remarks\n\n" + ("Some words here. " * 40 + "\n\n") * 16)
    ed.write("issues/1/l.md", "## Ann Example\nA point. ((A retort.))\n")
    ed.issue(1, "article: a.md", "letters: l.md")
    ed.ok("build")
    pdf = ed.root / "build/1/issue.pdf"
    text = pages(pdf)
    for expected in (
        "The Test Gazette",
        "January 9, 2027",
        "1 Example Street",
        "$0.75",
        "Circulation 3",
    ):
        assert expected in text[0]
    listed = int(re.search(r"Letters[\s.]+(\d+)", text[0])[1])
    assert listed > 1
    assert "Letters\nAnn Example\nA point. ((A retort.))" in text[listed - 1]
    assert re.search(r"2\s+The Test Gazette 1", text[1])
    assert "Time to renew" in text[-1]

    info = tool("pdfinfo", pdf)
    assert re.search(r"Title: +The Test Gazette 1\n.*Author: +A. Editor", info, re.S)
    width = float(re.search(r"Page size: +([\d.]+)", info)[1])
    assert width == pytest.approx(PAPERS[paper].width * 72 / 25.4, abs=0.1)
    fonts = tool("pdffonts", pdf).splitlines()[2:]
    assert fonts
    assert all("+Zine-" in font and " yes yes " in font for font in fonts)
    outline = tool("pdftohtml", "-xml", "-stdout", "-i", pdf)
    assert f'<item page="{listed}">Letters</item>' in outline


def test_the_editors_replies_are_set_apart(ed):
    ed.write("issues/1/l.md", "## Ann\nmine ((yours (see a))\n\n((more\n\nstill)) mine\n")
    ed.issue(1, "letters: l.md")
    ed.ok("build")
    xml = tool("pdftohtml", "-xml", "-stdout", "-i", ed.root / "build/1/issue.pdf")
    italic = " ".join(re.findall(r"<i>(.*?)</i>", xml))
    assert all(word in italic for word in ("yours", "see a", "more", "still"))
    assert "mine" not in italic


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("<script>x</script> &c {{ edition }}", "<script>x</script> &c {{ edition }}"),
        ("1901. A good year\n\n1907. A bad one", "1901. A good year 1907. A bad one"),
        ("[Ann]: hello", "[Ann]: hello"),
        ('    "Indented" -- (c) it\'s', "“Indented” – (c) it’s"),
        ("[rules](https://example.org/r)", "rules (https://example.org/r)"),
    ],
)
def test_what_is_typed_is_printed(ed, typed, printed):
    ed.write("issues/1/a.md", f"# Title\n\n{typed}\n")
    ed.issue(1, "article: a.md")
    assert printed in ed.printed()


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("![](gone.png)", "a.md:3: There is no picture"),
        ("![](a.md)", "cannot be read"),
        ("![](../../../outside.png)", "outside the zine's folder"),
        ("|a|b|\n|-|-|\n|1|2|lost|", "a.md:5: This row has more cells"),
    ],
)
def test_what_cannot_be_printed_is_refused(ed, typed, error):
    ed.write("issues/1/a.md", f"# Title\n\n{typed}\n")
    ed.issue(1, "article: a.md")
    assert error in ed.refused("build")


def test_line_art_is_printed_at_600_dpi(ed):
    ed.write("issues/1/a.md", "# Title\n\n![](my%20dog.png)\n")
    Image.new("L", (3000, 70)).save(ed.root / "issues/1/my dog.png")
    ed.issue(1, "article: a.md")
    ed.ok("build")
    assert " 600 " in tool("pdfimages", "-list", ed.root / "build/1/issue.pdf")


def test_one_template_can_be_replaced_but_cannot_reach_the_mailing_list(ed):
    ed.readers()
    ed.issue(1)
    ed.write("templates/colophon.html", "<p>Only {{ edition.circulation }} of you</p>")
    assert "Only 3 of you" in ed.printed()
    ed.write("templates/colophon.html", "\n{{ edition.subscribers }}")
    assert "templates/colophon.html:2: " in ed.refused("build")
    ed.write("templates/colophon.html", '<link rel="attachment" href="subscribers.yaml">')
    assert "only pictures, fonts and styles" in ed.refused("build")


def test_a_fault_in_the_editors_styles_has_its_line(ed):
    ed.issue(1)
    ed.write("templates/extra.css", "\np { colour: red }\nhtml { background: url(a%20b.png) }\n")
    said = ed.refused("build")
    assert "extra.css:2: Typesetting: Ignored `colour" in said
    assert "extra.css:3: The pages need 'a b.png', which is not there." in said


def test_text_that_the_layout_drops_is_named(ed):
    ed.issue(1)
    assert ed.ok("build").err == ""
    ed.write("templates/colophon.html", '<p style="display: none">Vanished words</p>')
    assert "did not reach the pages: 'Vanished words'" in ed.ok("build").err


def test_a_map_at_the_very_end_keeps_clear_of_the_mailing_panel(ed):
    ed.game()
    ed.issue(1, "game: alba")
    assert "did not reach" not in ed.ok("build").err
    *_, words = boxes = word_boxes(ed.root / "build/1/issue.pdf")
    assert any(word == "Nao" for page in boxes for word, *_ in page)
    stamp = next(top for word, _, top, *_ in words if word == "Stamp")
    assert all(bottom < stamp for word, *_, bottom in words if word in ("Tun", "army"))
