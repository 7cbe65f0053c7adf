import io
import re

import pikepdf
import pytest
from editor import tool, word_boxes

from zine.mailing.imposition import make_booklet, sides


def numbered(count, size):
    """A PDF whose pages say only p1, p2 and so on."""
    pdf = pikepdf.new()
    font = pikepdf.Dictionary(
        Type=pikepdf.Name.Font, Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Helvetica
    )
    for number in range(1, count + 1):
        page = pdf.add_blank_page(page_size=size)
        page.add_resource(font, pikepdf.Name.Font, pikepdf.Name.F)
        page.contents_add(f"BT /F 20 Tf 150 {size[1] - 60} Td (p{number}) Tj ET".encode())
    pdf.save(content := io.BytesIO())
    return content.getvalue()


def folded(pdf, printer, width):
    """Prints the sheets as that printer would, nests and folds them, and turns the pages."""
    printed = word_boxes(pdf)
    count = len(printed) // 2
    fronts, backs = printed[::2], printed[1::2]
    if printer.startswith("one side"):
        fronts, backs = printed[:count], printed[count:][:: -1 if "reversed" in printer else 1]

    def halves(words, turned):
        found = ["", ""]
        for word, left, top, *_ in words:
            # A sheet flipped on its long edge shows its back upside down.
            assert (top > 105) == turned
            found[(left > width / 2) != turned] = word
        return found

    first_half, second_half = [], []
    for front, back in zip(fronts, backs, strict=True):
        outside, inside = halves(front, False), halves(back, printer == "long edge")
        first_half += [outside[1], inside[0]]
        second_half = [inside[1], outside[0], *second_half]
    return first_half + second_half


@pytest.mark.parametrize("printer", ["short edge", "long edge", "one side", "one side reversed"])
@pytest.mark.parametrize(("size", "width"), [((396, 612), 279.4), ((595.28, 841.89), 297)])
def test_the_folded_sheets_read_in_order(tmp_path, printer, size, width):
    (path := tmp_path / "b.pdf").write_bytes(make_booklet(numbered(10, size), printer).content)
    assert folded(path, printer, width) == [*(f"p{n}" for n in range(1, 10)), "", "", "p10"]
    assert float(re.search(r"Page size: +([\d.]+)", tool("pdfinfo", path))[1]) == pytest.approx(
        width * 72 / 25.4, abs=0.1
    )


@pytest.mark.parametrize("count", range(1, 14))
def test_every_page_appears_once_and_the_covers_are_outside(count):
    laid = list(sides(count))
    assert sorted(page for side in laid for page in side if page is not None) == list(range(count))
    assert len(laid) % 2 == 0
    assert laid[0] == (count - 1 if count > 1 else None, 0)


@pytest.mark.parametrize(("paper", "scale"), [("half-letter", 1), ("a5", 1), ("a4", 0.707)])
def test_small_pages_keep_their_size_and_large_ones_are_reduced(ed, paper, scale):
    ed.edit("zine.yaml", "letter", paper)
    ed.issue(1)
    ed.ok("build")
    issue, booklet = (
        next(
            right - left
            for word, left, _, right, _ in word_boxes(ed.root / f"build/1/{name}.pdf")[0]
            if word == "Circulation"
        )
        for name in ("issue", "booklet")
    )
    assert booklet == pytest.approx(issue * scale, rel=0.01)


def test_a_booklet_asks_not_to_be_scaled():
    booklet = make_booklet(numbered(4, (396, 612)), "short edge")
    with pikepdf.open(io.BytesIO(booklet.content)) as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
