import io
import re

import pikepdf
import pytest
from editor import pages, tool, word_boxes
from PIL import Image

from zine.source.mistakes import Findings
from zine.typeset.typesetter import make_pdf


def prose(ed, name, words, title=None, tail=""):
    paragraphs = [f"{name} " * 50] * (words // 50)
    ed.write(f"issues/1/{name}.md", "\n\n".join([f"# {title or name.title()}", *paragraphs, tail]))


def picture(ed, name, size=(1500, 1000)):
    Image.linear_gradient("L").resize(size).save(file := io.BytesIO(), "PNG")
    ed.write(f"issues/1/{name}", file.getvalue())


def supplied(ed, *texts, size="A5"):
    body = "".join(f'<p style="break-before: page">{text}</p>' for text in texts)
    html = f"<style>@page {{ size: {size} }}</style>{body}"
    return ed.write("issues/1/sent.pdf", make_pdf(html, ed.root, Findings()).content)


def built(ed):
    assert ed.ok("build").err == ""
    return [" ".join(page.split()) for page in pages(ed.root / "build/1/issue.pdf")]


def listed(text, title):
    return re.search(rf"{title}[^.]*?[ .]{{4,}}(\w+)", text[0])[1]


def page_with(text, words):
    return next(number for number, page in enumerate(text, 1) if number > 1 and words in page)


def test_a_subzine_has_its_own_masthead_and_numbers(ed):
    prose(ed, "host", 300, tail="See [page](inner.md).")
    prose(ed, "first", 1500)
    prose(ed, "inner", 100, tail="Back to [the host](host.md).")
    prose(ed, "after", 100)
    ed.issue(
        1,
        "article: host.md",
        "{subzine: Night Ferry, editor: Bo Sub, number: 7, "
        "contents: [article: first.md, article: inner.md]}",
        "article: after.md",
    )
    text = built(ed)
    assert (listed(text, "Night Ferry 7"), listed(text, "First")) == ("2", "NF1")
    assert "Number 7 · Edited by Bo Sub" in text[1]
    inner = page_with(text, "Inner inner")
    assert listed(text, "Inner") == f"NF{inner - 1}" != "NF1"
    assert f"See page NF{inner - 1}." in text[0]
    assert f"NF{inner - 1}" in text[inner - 1]
    assert "the host (page 1)" in text[inner - 1]
    after = page_with(text, "After after")
    assert listed(text, "After") == str(after)
    assert "inner" not in text[after - 1]
    assert "NF" not in text[after - 1]
    with pikepdf.open(ed.root / "build/1/issue.pdf") as pdf:
        assert [page.label for page in pdf.pages][:3] == ["1", "NF1", "NF2"]


@pytest.mark.parametrize("size", ["A5", "A3 landscape"])
def test_a_supplied_pdf_is_bound_in(ed, size):
    prose(ed, "host", 100)
    supplied(ed, "Their first", "Their second", size=size)
    ed.issue(1, "article: host.md", "{supplement: Moot Rules, pdf: sent.pdf}")
    text = built(ed)
    assert text[1:3] == ["Their first", "Their second"]
    assert listed(text, "Moot Rules") == "2"
    assert "Time to renew" in text[3]
    assert (
        len(
            set(
                re.findall(r"size: +(.*)", tool("pdfinfo", "-l", 4, ed.root / "build/1/issue.pdf"))[
                    :4
                ]
            )
        )
        == 1
    )
    assert "Their second" in ed.read("build/1/issue.txt")
    assert "Their second" in ed.read("build/1/issue.html")


def test_a_supplied_pdf_brings_no_attachment(ed):
    with pikepdf.open(supplied(ed, "Theirs"), allow_overwriting_input=True) as pdf:
        pdf.attachments["orders.txt"] = pikepdf.AttachedFileSpec(pdf, b"A Par-Bur")
        pdf.save()
    ed.issue(1, "{subzine: Theirs, pdf: sent.pdf}")
    built(ed)
    assert "0 embedded files" in tool("pdfdetach", "-list", ed.root / "build/1/issue.pdf")


def test_a_pdf_that_cannot_be_printed_is_named(ed):
    ed.issue(1, "{subzine: Theirs, pdf: sent.pdf}")
    with pikepdf.open(supplied(ed, "Theirs"), allow_overwriting_input=True) as pdf:
        pdf.save(encryption=pikepdf.Encryption(user="x", owner="x"))
    assert "issue.yaml:5: 'sent.pdf' has a password" in ed.refused("build")
    ed.write("issues/1/sent.pdf", "Sorry, next time.")
    assert "'sent.pdf' is damaged" in ed.refused("check")


@pytest.mark.parametrize("words", [100, 700, 1600, 2500, 3600])
def test_the_centre_spread_lies_under_the_staples(ed, words):
    ed.edit("zine.yaml", "letter", "half-letter")
    prose(ed, "text", words // 2)
    picture(ed, "board.png", (3000, 2000))
    ed.issue(1, "article: text.md", "{picture: board.png, title: Board, place: center spread}")
    text = built(ed)
    assert listed(text, "Board") == "Centre"
    assert sum(page.count("text") for page in text) >= words // 100 * 50
    booklet = ed.root / "build/1/booklet.pdf"
    sides = len(pages(booklet))
    assert {
        int(row.split()[0]) for row in tool("pdfimages", "-list", booklet).splitlines()[2:]
    } == {sides}
    assert "text" not in pages(booklet)[-1]


@pytest.mark.parametrize("place", ["sideways", "page", "centre spread"])
def test_a_games_map_can_be_placed(ed, place):
    ed.game()
    prose(ed, "text", 1500 if place == "centre spread" else 20)
    ed.issue(1, f"{{game: alba, map: {place}}}", "article: text.md")
    assert "Supply centers" in ed.printed()
    words = [word for page in word_boxes(ed.root / "build/1/issue.pdf") for word in page]
    (left, top, right, bottom), *_ = [box for word, *box in words if word == "Nao"]
    assert (bottom - top > right - left) == (place == "sideways")


def test_only_one_thing_takes_the_centre_spread(ed):
    picture(ed, "a.png")
    ed.issue(1, *["{picture: a.png, place: centre spread}"] * 2)
    assert "issue.yaml:6: The centre spread is taken" in ed.refused("build")


def test_a_sideways_picture_waits_for_an_article_that_fills_the_page(ed):
    prose(ed, "before", 200)
    prose(ed, "after", 350)
    prose(ed, "last", 500)
    picture(ed, "a.png", (3000, 2000))
    ed.issue(
        1,
        "article: before.md",
        "{picture: a.png, place: sideways, caption: Lengthways}",
        "article: after.md",
        "article: last.md",
    )
    assert "after after" in built(ed)[0]
    page, _, _, width, height = (
        tool("pdfimages", "-list", ed.root / "build/1/issue.pdf").splitlines()[2].split()[:5]
    )
    assert page == "2"
    assert int(height) > int(width)
    words = {word: box for word, *box in word_boxes(ed.root / "build/1/issue.pdf")[1]}
    left, top, right, bottom = words["Lengthways"]
    assert bottom - top > right - left


def test_fillers_go_only_where_they_fit(ed):
    prose(ed, "first", 100)
    prose(ed, "second", 1800)
    ed.write("issues/1/short.md", "A brief jest, for which see [page](second.md).")
    prose(ed, "long", 1500)
    ed.issue(1, "article: first.md", "{article: second.md, new page: yes}")
    without = built(ed)
    assert "room for fillers on page 1." in ed.ok("build").out
    ed.append("issues/1/issue.yaml", "fillers: [long.md, short.md]\n")
    text = built(ed)
    assert len(text) == len(without)
    assert "A brief jest, for which see page 2." in " ".join(text)
    assert "Fillers used: 1 of 2." in ed.ok("build").out
    for edition in (" ".join(text), ed.read("build/1/issue.html"), ed.read("build/1/issue.txt")):
        assert "brief jest" in edition
        assert "long long" not in edition


@pytest.mark.parametrize("paper", ["letter", "a5"])
@pytest.mark.parametrize("panel", ["front", "back", "none"])
def test_the_panel_shares_its_page(ed, panel, paper):
    ed.edit("zine.yaml", "letter", paper)
    ed.append("zine.yaml", f"panel: {panel}\n")
    prose(ed, "text", 1500)
    ed.issue(1, "article: text.md")
    text = built(ed)
    found = [number for number, page in enumerate(text) if "Time to renew" in page]
    assert found == {"front": [0], "back": [len(text) - 1], "none": []}[panel]
    for words in (word_boxes(ed.root / "build/1/issue.pdf")[number] for number in found):
        stamp = next(top for word, _, top, *_ in words if word == "Stamp")
        assert all(bottom < stamp - 10 for word, *_, bottom in words if word == "text")


def test_a_clipping_stands_beside_the_panel(ed):
    ed.write("issues/1/cut.md", "# Mouse Elected\n\nVoters were surprised.")
    ed.issue(1)
    ed.append("issues/1/issue.yaml", "beside panel: cut.md\n")
    built(ed)
    words = {word: box for word, *box in word_boxes(ed.root / "build/1/issue.pdf")[-1]}
    assert words["surprised."][2] < words["renew"][0]
    assert words["Mouse"][1] > 180
    ed.append("issues/1/cut.md", " And then." * 100)
    assert "too long to stand there. Cut it to" in ed.refused("build")


def test_unnumbered_covers(ed):
    ed.append("zine.yaml", "covers: unnumbered\n")
    prose(ed, "first", 100)
    prose(ed, "second", 100, tail="See [page](first.md) and [page](last.md).")
    prose(ed, "last", 50)
    ed.issue(1, "article: first.md", "{article: second.md, new page: yes}")
    ed.append("issues/1/issue.yaml", "back cover:\n  - article: last.md\n")
    text = built(ed)
    assert [listed(text, title) for title in ("First", "Second", "Last")] == ["Cover", "1", "Back"]
    assert re.search(r"\b1 The Test Gazette 1", text[1])
    assert "See the cover and the back cover." in text[1]
    assert len(text) == 3
    assert not re.search(r"Gazette 1 \d\b(?! Example)", text[2])


@pytest.mark.parametrize("paper", ["a4", "half-letter"])
def test_a_cover_picture_leaves_the_contents_on_the_front(ed, paper):
    ed.edit("zine.yaml", "letter", paper)
    picture(ed, "tall.png", (2000, 4000))
    prose(ed, "text", 100)
    ed.issue(1, "{article: text.md, new page: yes}")
    ed.append("issues/1/issue.yaml", "cover: {picture: tall.png, caption: A tall story}\n")
    text = built(ed)
    assert "A tall story" in text[0]
    assert "Circulation" in text[0]
    lowest = max(bottom for *_, bottom in word_boxes(ed.root / "build/1/issue.pdf")[0])
    assert lowest > {"a4": 270, "half-letter": 195}[paper]


def test_an_article_jumps_to_a_later_page(ed):
    prose(ed, "story", 200, tail="::: continued\n\nThe ending.")
    prose(ed, "between", 1500)
    ed.issue(1, "article: story.md", "article: between.md")
    text = built(ed)
    assert f"Continued on page {page_with(text, 'The ending.')}" in text[0]
    assert "Story Continued from page 1 The ending." in " ".join(text)
    assert "Between, continued" in text[1]
    assert re.search(r"story\s+The ending", ed.read("build/1/issue.txt"))
    ed.issue(1, "continued: story.md", "article: story.md")
    assert "issue.yaml:5: Nothing of this is left to continue" in ed.refused("build")


@pytest.mark.parametrize("columns", [1, 2, 3])
def test_columns_by_section(ed, columns):
    ed.write("issues/1/a.md", "# Title\n\n" + "line\\\n" * 30 + "end")
    ed.issue(1, f"{{article: a.md, columns: {columns}}}")
    built(ed)
    words = word_boxes(ed.root / "build/1/issue.pdf")[0]
    assert len({round(left) for word, left, *_ in words if word == "line"}) == columns


def test_hyphens_and_quotes_follow_the_language(ed):
    ed.write("issues/1/a.md", '# Titel\n\n"Ja". ' + "Zucker Schifffahrtsgesellschaft " * 40)
    ed.issue(1, "{article: a.md, columns: 3, language: German}")
    assert "„Ja“" in built(ed)[0]
    broken = set(
        re.findall(r"(\w+)[‐-]\n", tool("pdftotext", "-raw", ed.root / "build/1/issue.pdf", "-"))
    )
    assert broken
    assert broken <= {"Zu", "Schiff", "Schifffahrts", "Schifffahrtsge", "Schifffahrtsgesell"}


def test_a_long_table_repeats_its_head_and_a_wide_one_crosses_the_columns(ed):
    ed.write("issues/1/long.csv", "Game,Score\n" + "".join(f"g{n},{n}.5\n" for n in range(260)))
    years = ",".join(map(str, range(1901, 1921)))
    ed.write("issues/1/wide.csv", f"Power,{years}\nAustria,{years.replace('19', '')}\n")
    ed.issue(1, "table: wide.csv", "table: long.csv")
    text = built(ed)
    assert all("Game Score" in page for page in text if re.search(r"\bg\d", page))
    words = {word: box for word, *box in word_boxes(ed.root / "build/1/issue.pdf")[0]}
    assert words["1920"][1] == pytest.approx(words["1901"][1])
    assert words["1920"][2] - words["1901"][0] > 110


def test_the_credit_page_has_no_addresses_and_stays_off_the_web(ed):
    ed.readers()
    ed.issue(1, "page: credit")
    text = " ".join(built(ed))
    assert "Ann Example $1.50 Bob Sample $0.00 Cy Trader trade" in text
    assert "Hidden Road" not in text
    assert "Ann Example" not in ed.read("build/1/issue.html")


def test_a_double_issue(ed):
    ed.issue("5-6")
    ed.edit("issues/5-6/issue.yaml", "5-6", "5 & 6")
    assert "Numbers 5 & 6" in ed.printed("5-6")


def test_a_character_that_no_font_has_is_traced_to_its_line(ed):
    ed.write("issues/1/a.md", "# Title\n\nFine.\n\nNot \U00016ad0 fine.")
    ed.append("zine.yaml", "tagline: \U00016ad1\n")
    ed.issue(1, "article: a.md")
    warnings = ed.ok("build").err
    assert "a.md:5: No font has '\U00016ad0' (U+16AD0, bassa vah letter enni)" in warnings
    assert "zine.yaml:12: No font has '\U00016ad1'" in warnings


@pytest.mark.parametrize(
    ("item", "error"),
    [
        ("a.md", "Say what this is, like `- article: a.md`"),
        ("{article: a.md, turn: S1901M}", "`turn` goes with `game`"),
        ("{article: a.md, columns: 4}", "Write 1, 2 or 3"),
        ("{article: a.md, language: Elvish}", "'Elvish' is not a language"),
        ("subzine: Ferry", "either `contents:` or `pdf:`"),
        ("table: ../../readers.csv", "may hold secrets"),
        ("article: a.png", "Write `- picture: a.png`"),
        ("picture: gone.png", "There is no picture 'gone.png'"),
        ("picture: ../../../a.png", "outside the zine's folder"),
    ],
)
def test_mistakes_in_the_contents(ed, item, error):
    ed.readers()
    prose(ed, "a", 50)
    picture(ed, "a.png")
    ed.issue(1, item)
    assert re.search(f"issue.yaml:5: .*{re.escape(error)}", ed.refused("check"))


def test_a_few_lines_do_not_get_a_page_to_themselves(ed):
    ed.append("zine.yaml", "columns: 1\npanel: none\n")
    prose(ed, "next", 50)
    ed.issue(1, "article: a.md", "{article: next.md, new page: yes}")
    ed.write("issues/1/a.md", "# Title\n\n" + "line\n\n" * 80)
    fit = built(ed)[0].split().count("line")
    ed.write("issues/1/a.md", "# Title\n\n" + "line\n\n" * (fit + 1))
    text = built(ed)
    assert (len(text), text[0].split().count("line")) == (2, fit + 1)


def test_a_map_is_printed_once_when_page_numbers_are_filled_in_around_it(ed):
    ed.game()
    prose(ed, "first", 300)
    prose(ed, "long", 3000, tail="See [page](last.md).")
    prose(ed, "last", 1500)
    ed.issue(1, "article: first.md", "game: alba", "article: long.md", "article: last.md")
    assert ed.printed().count("Nwg") == 1


def test_a_comment_that_is_not_printed_is_not_on_the_web(ed):
    ed.issue(1, "{subzine: Theirs, pdf: sent.pdf}")
    path = supplied(ed, "Theirs")
    built(ed)
    plain = ed.read("build/1/issue.html")
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        mark = pdf.make_stream(b"0 0 99 99 re f", Subtype=pikepdf.Name.Form, BBox=[0, 0, 99, 99])
        note = pikepdf.Dictionary(Subtype=pikepdf.Name.Stamp, Rect=mark.BBox, AP={"/N": mark})
        pdf.pages[0].Annots = [pdf.make_indirect(note)]
        pdf.save()
    built(ed)
    assert ed.read("build/1/issue.html") == plain


@pytest.mark.parametrize(("lines", "last"), [(5, "NF1"), (38, "3")])
def test_the_panel_shares_a_subzines_page_but_spills_to_one_of_the_issues(ed, lines, last):
    ed.write("issues/1/a.md", "# Title\n\n" + "line\n\n" * lines)
    ed.issue(1, "{subzine: Night Ferry, contents: [{article: a.md, columns: 1}]}")
    text = built(ed)
    assert "Time to renew" in text[-1]
    assert ("Night Ferry" in text[-1]) == (last == "NF1")
    with pikepdf.open(ed.root / "build/1/issue.pdf") as pdf:
        assert pdf.pages[-1].label == last


def test_a_row_of_a_table_within_a_rule_is_not_split(ed):
    ed.edit("zine.yaml", "letter", "a5")
    rows = "".join(f"| row{n} | start{n} {'words ' * 30} end{n} |\n" for n in range(30))
    ed.write("issues/1/a.md", f"# Rules\n\n1) Start\n\n| | |\n|-|-|\n{rows}\n2) End\n")
    ed.issue(1, "article: a.md")
    for page in built(ed):
        assert re.findall(r"row(\d+)", page) == re.findall(r"end(\d+)", page)


def test_an_address_gains_no_hyphen(ed):
    addresses = ("bartholomew.featherstonehaugh@university.example", "https://example.org/archives")
    lines = (f"{'and ' * count}{each} is it" for count in range(12) for each in addresses)
    ed.write("issues/1/a.md", "# Where to write\n\n" + "\n\n".join(lines))
    ed.issue(1, "article: a.md")
    ed.ok("build", "--only", "a.md")
    words = "".join(tool("pdftotext", "-raw", ed.root / "build/1/proof.pdf", "-").split())
    assert "\u2010" not in words
    assert [words.count(each) for each in addresses] == [12, 12]
