import io
import zipfile

import pytest
from writing.writer import docx, outline, para, run, shown, whole

from zine.edition.letter_column import held_over

PICTURE = '<w:r><w:pict><v:shape><v:imagedata r:id="image"/></v:shape></w:pict></w:r>'


def call(kind):
    return f'<w:r><w:{kind}Reference w:id="2"/></w:r>'


def test_styles_headings_and_links(w):
    file = docx(
        para("Tale", style="Title"),
        para("Part #", style="Heading1"),
        para("un", run("ti", "b", "i"), run("e", 'u w:val="single"'), run("d\nx", "strike")),
        para('<w:hyperlink r:id="link">' + run("here") + "</w:hyperlink>"),
    )
    text = w.read(file, "a.docx", title=True)
    assert text.title == "Tale"
    assert whole(text) == (
        '<h2 id="a-part">Part #</h2><p>un<strong><em>ti</em></strong><u>e</u><s>d</s><br>'
        '<s>x</s></p><p><a href="https://example.org/a">here</a> (https://example.org/a)</p>'
    )
    assert not w.warnings


@pytest.mark.parametrize("typed", ["# *a* _b_ `c` [d](e) ![f](g) [^1] <i> &amp; \\", "- a", "> b"])
def test_markdown_prints_as_typed(w, typed):
    assert shown(w.html(docx(para(typed)), "a.docx")) == typed


def test_automatic_numbers_are_kept(w):
    levels = [("decimal", "%1)", 4), ("lowerLetter", "(%2)", 1), ("lowerRoman", "%3)", 1)]
    numbering = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{kind}"/>'
        f'<w:lvlText w:val="{pattern}"/></w:lvl>'
        for depth, (kind, pattern, start) in enumerate([*levels, ("bullet", "o", 1)])
    )
    file = docx(
        *(para(run("x", "b"), numbered=(1, depth)) for depth in (0, 1, 2, 2, 3, 1, 0, 1)),
        numbering=f'<w:abstractNum w:abstractNumId="0">{numbering}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
    )
    assert outline(w.html(file, "a.docx")) == (
        "[ 4) x [ (a) x [ i) x ii) x [ x ] ] (b) x ] 5) x [ (a) x ] ]"
    )


def test_tables_notes_pictures_and_text_boxes(w):
    rows = "".join(
        f"<w:tr>{''.join(f'<w:tc>{para(cell)}</w:tc>' for cell in row)}</w:tr>"
        for row in (("Name", "Won"), ("a|b", "3"))
    )
    box = f"<w:pict><v:shape><v:textbox><w:txbxContent>{para('boxed')}</w:txbxContent>"
    file = docx(
        para("[one", call("footnote"), "](two)", call("endnote"), PICTURE),
        f"<w:tbl>{rows}</w:tbl>",
        para(f"<w:r>{box}</v:textbox></v:shape></w:pict></w:r>"),
        footnotes=f'<w:footnote w:id="2">{para(" foot")}{para("more")}</w:footnote>',
        endnotes=f'<w:endnote w:id="2">{para("end")}</w:endnote>',
    )
    html = w.html(file, "a.docx")
    assert shown(html) == "[one 1 ](two) 2 Name Won a|b 3 boxed 1. foot more 2. end"
    assert '<figure class="picture"><img data-picture src="data:image/png;base64,' in html
    assert "<th>Name</th>" in html
    assert "cannot be read" in w.mistakes(docx(para(PICTURE), picture=b"junk"), "a.docx")[0]


def test_a_table_of_one_cell_is_its_paragraphs(w):
    file = docx(f"<w:tbl><w:tr><w:tc>{para('a')}{para('b')}</w:tc></w:tr></w:tbl>")
    assert w.html(file, "a.docx") == "<p>a</p><p>b</p>"


def test_a_chart_is_not_dropped_in_silence(w):
    assert w.html(docx(para("a", "<w:r><w:drawing/></w:r>")), "a.docx") == "<p>a</p>"
    assert "chart" in w.warnings[0]


def test_what_the_writer_took_out_stays_out(w):
    file = docx(
        para("a", f"<w:del>{run('secret')}</w:del>", run("secret", "vanish"), call("comment")),
        para(run("b [", "b"), run("[secret", "i"), call("footnote"), PICTURE),
        para(run("secret]", "i"), run("] c", "b"), "<w:novelty/>"),
        comments=f'<w:comment w:id="2">{para("secret")}</w:comment>',
        footnotes=f'<w:footnote w:id="2">{para("secret")}</w:footnote>',
    )
    assert w.html(file, "a.docx") == (
        '<p>a</p><p><strong>b </strong><span class="cut">[…]</span><strong> c</strong></p>'
    )
    assert "w:novelty" in w.warnings[0]


def test_our_own_marks(w):
    file = docx(
        para("Ann", style="Heading1"),
        para(run("Topic:", "b"), " Maps"),
        para("a ", run("((b))", "i")),
        *map(para, ["::: verse", "c", "\td", "", "e", ":::"]),
        para("Bob (held over)", style="Heading1"),
        para(run("secret, ", "i"), "*kept*", PICTURE),
    )
    html = w.html(file, "a.docx", letters=True, title=True)
    assert shown(html) == "Maps Ann a (( b )) c d e Held over to the next issue: Bob."
    assert 'data-indent="1">d</span></p><p>' in html
    carried = w.html(held_over(w.folder / "a.docx", w.root)[1], letters=True)
    assert "Bob</h2><p><em>secret</em>, *kept*</p><figure" in carried
    assert shown(w.html(docx(para(run("## Cy", "b"))), "a.docx", letters=True)) == "Cy"
    assert w.mistakes(docx(para("::: box Hi")), "a.docx")[0].startswith("0: At '::: box Hi': ")


def test_files_that_cannot_be_read(w):
    old = b"\xd0\xcf\x11\xe0"
    assert "old Word file" in w.mistakes(old, "a.docx")[0]
    assert "password" in w.mistakes(old + "EncryptedPackage".encode("utf-16-le"), "a.docx")[0]
    assert "damaged" in w.mistakes(docx(para("a"))[:200], "a.docx")[0]
    assert "Save a copy as .docx" in w.mistakes(b"{\\rtf", "a.rtf")[0]
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for part in range(101):
            file.writestr(str(part), bytes(2**20))
    assert "over 100 MB" in w.mistakes(data.getvalue(), "a.docx")[0]
    assert "over 10 MB" in w.mistakes(docx(" " * 11 * 2**20), "a.docx")[0]
