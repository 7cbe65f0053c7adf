import html
from itertools import cycle

import pikepdf
import pypdfium2
import pytest
from editor import SETTINGS, Editor, pages, word_boxes
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageFilter

from zine.mailing import text_pages
from zine.mailing.embedded_font import EmbeddedFont
from zine.mailing.label_settings import LabelSettings, label_settings
from zine.mailing.labels import make_labels
from zine.mailing.sorting import posted
from zine.mailing.stock import Box, Stock
from zine.mailing.text_boxes import TYPESET, TYPEWRITTEN, TextBox, TextPage, Words
from zine.source.bundled import BUNDLED, asset
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.published import Copy, Published

STOCKS = list(asset("labels.yaml"))


@pytest.fixture
def ready(ed):
    ed.readers()
    ed.issue(1)
    return ed


def copy(name, *address, country=""):
    return Copy.model_construct(
        reader=name, name=name, address=address, status="trade", country=country
    )


def text(ed, name="1/labels"):
    return "".join(pages(ed.root / f"build/{name}.pdf"))


def assert_inside(root, stock, skip, copies):
    """Every letter of each address is on its own label, where the printer can reach."""
    record = Published.model_construct(number="1", currency="USD", copies=copies)
    pdf = make_labels(Folder(root), record, Findings(), LabelSettings(stock, "list", "none"), skip)
    (root / "labels.pdf").write_bytes(pdf.content)
    sheets = word_boxes(root / "labels.pdf")
    for index, each in enumerate(copies, skip):
        box = stock.place(index).within(stock.paper.inset(*stock.margin))
        inside = [
            html.unescape(word)
            for word, left, top, right, bottom in sheets[index // stock.per_sheet]
            if box.left < left <= right < box.right and box.top < top < bottom < box.bottom
        ]
        wanted = "".join((each.name, *each.address)).replace(" ", "")
        assert sorted("".join(inside)) == sorted(wanted)


@pytest.mark.parametrize("name", STOCKS)
def test_every_word_lies_inside_its_label(ed, name):
    long = copy("Sir Max Featherstonehaugh-Cholmondeley of that Ilk", "Long " * 12, "W" * 60, "Zed")
    stock = Stock.named(name)
    assert_inside(ed.root, stock, stock.per_sheet - 1, [long, copy("Al", "1 Road")])


awkward = st.text("WMmil. 019-<&'\"éŁßЖΩ", min_size=1, max_size=70).map(lambda s: f"A{s}z")


@settings(max_examples=10)
@given(
    st.sampled_from(STOCKS),
    st.integers(0, 29),
    st.lists(st.lists(awkward, min_size=2, max_size=8), min_size=2, max_size=5),
)
def test_awkward_addresses_are_never_clipped(tmp_path_factory, name, skip, addresses):
    ed, stock = Editor(tmp_path_factory.mktemp("zine")), Stock.named(name)
    ed.write("zine.yaml", SETTINGS)
    assert_inside(ed.root, stock, skip % stock.per_sheet, [copy(*each) for each in addresses])


def test_a_long_list_is_set_in_batches(ed, monkeypatch):
    monkeypatch.setattr(text_pages, "_BATCH", 4)
    # Only these are laid out, since a symbol is not plain text.
    copies = [copy(f"R{n}", "Road ©" if n in "13467" else "Road") for n in "12345678"]
    assert_inside(ed.root, Stock.named("dymo-99012"), 0, copies)


def test_what_cannot_be_read_is_reported_by_name(ready):
    ready.edit("subscribers.yaml", "2 Hidden Road", "Far " * 150)
    assert "Ann Example's label is too small to read" in ready.ok("labels").err
    ready.edit("subscribers.yaml", "Far ", "Far " * 2000)
    assert "Ann Example's label cannot fit" in ready.refused("labels")


@pytest.mark.parametrize(
    ("home", "codes"),
    [
        ("US", ["Dalton, MA 01226-1234", "Troy, NY 12180", "Blank, TX 79999", "No Code"]),
        ("GB", ["b2 4qa", "B10 0AA", "BA1 1AA", "SW1A 1AA"]),
        ("DE", ["01067 Dresden", "10115 Berlin"]),
    ],
)
def test_home_goes_by_postcode_and_then_foreign_by_country(home, codes):
    wanted = [copy(code, f"{99999 - n} Long Road", code) for n, code in enumerate(codes)]
    wanted += [copy("a", "Road", "AUSTRIA"), copy("s", "Road", country="ES")]
    wanted += [copy("c", "Road", country="CH")]
    assert posted(wanted[::-1], "post office", home) == wanted
    assert posted(wanted[::-1], "list", home) == wanted[::-1]


@pytest.mark.parametrize(
    ("credit", "ann", "bob"),
    [
        ("issues left", "3 issues left\n", "RENEW · 0 issues left\n"),
        ("last issue", "Last issue 9\n", "RENEW · Last issue 6\n"),
        ("none", "", ""),
    ],
)
def test_ways_to_show_credit(ready, credit, ann, bob):
    ready.edit("issues/1/issue.yaml", "number: 1", "number: 5 & 6")
    ready.append("zine.yaml", f"labels: {{credit: {credit}, order: name}}\n")
    ready.ok("labels")
    assert text(ready).startswith(f"{ann}Ann Example")
    assert f"01226\n{bob}Bob Sample" in text(ready)


def test_a_selection_has_its_own_file(ready):
    assert "2 of 3 labels" in ready.ok("labels", "--reader", "Ann Example", "--region", "UK").out
    assert not (ready.root / "build/1/labels.pdf").exists()
    assert "Cy Trader" not in text(ready, "1/labels-selected")
    assert "2 of 3" in ready.ok("labels", "--region", "foreign").out
    assert "gets no copy" in ready.refused("labels", "--reader", "Di Lapsed")
    assert "No copy" in ready.refused("labels", "--region", "africa")
    assert "Did you mean 'europe'" in ready.refused("labels", "--region", "eurpoe")


def test_an_envelope_has_the_return_address_and_postal_class(ready):
    ready.append("zine.yaml", "labels: envelope-dl\npostal class: {US: First, elsewhere: Air}\n")
    ready.ok("labels")
    home, abroad, _ = pages(ready.root / "build/1/labels.pdf")
    assert "1 Example Street" in home
    assert ("First" in home, "UNITED STATES" in home) == (True, False)
    assert ("Air" in abroad, "UNITED STATES" in abroad) == (True, True)


def test_own_stock_in_inches_with_offsets(ready):
    own = "{sheet: letter, label: 2⅝ x 1 in, across: 3, down: 10, gap: 1/8 x 0 in}"
    ready.append("zine.yaml", f"labels:\n  own stock: {own}\n  move down: -1/16 in\n")
    stock, bought = label_settings(Folder(ready.root)).stock, Stock.named("avery-5160")
    assert stock.corner + stock.pitch == pytest.approx(bought.corner + bought.pitch, abs=0.05)

    def first_word():
        ready.ok("labels")
        return word_boxes(ready.root / "build/1/labels.pdf")[0][0][1:3]

    left, top = first_word()
    ready.edit("zine.yaml", "move down: -1/16 in", "move right: 2,5 mm")
    assert first_word() == pytest.approx((left + 2.5, top + 25.4 / 16), abs=0.05)


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ("avery-516", "Did you mean"),
        ("own", "zine stock"),
        ("{move right: 2}", "needs a unit"),
        ("{move down: 3 in}", "more than 10 mm"),
        ("{own stock: {label: 70 mm}}", "not a measurement"),
        (
            "{own stock: {sheet: a4, label: 70 x 37 mm, across: 4}}",
            "need 280.0 mm (11.02 in) across",
        ),
        ("{ordre: name}", "Did you mean 'order'"),
    ],
)
def test_check_finds_a_wrong_setting(ed, setting, complaint):
    ed.append("zine.yaml", f"labels: {setting}\n")
    said = ed.refused("check")
    assert "zine.yaml:12: " in said
    assert complaint in said


def test_calibration_and_return_addresses_need_no_issue(ed):
    ed.ok("labels", "--calibrate", "--return", "--skip", 4)
    assert text(ed, "return-labels").count("1 Example Street") == 26
    assert "move down" in " ".join(text(ed, "calibration").split())
    noughts = [box for box in word_boxes(ed.root / "build/calibration.pdf")[0] if box[0] == "0"]
    assert any(abs((left + right) / 2 - 4.78) < 0.1 for _, left, _, right, _ in noughts)


def test_plain_text_is_drawn_where_the_template_would_set_it(ed):
    lines = ["Office of AVA Tyłło, fjord", "", "  Apt (6) \\ <b>"]
    faces = sorted({*vars(TYPESET).values(), *vars(TYPEWRITTEN).values()})
    sheets = [
        TextPage(
            [TextBox(Box(9, 7, 90, 60), [Words(lines, face, 11), Words(["Z"], face, 7)], align)]
        )
        for face, align in zip(faces, cycle(["right", "center", "left"]))
    ]

    def words_and_pixels():
        pdf = text_pages.set_text_pages(ed.root, "Labels", (100, 70), sheets, Findings()).content
        with pypdfium2.PdfDocument(pdf) as opened:
            pixels = [page.render(scale=4, grayscale=True).to_pil().copy() for page in opened]
        return [word for page in word_boxes(ed.write("set.pdf", pdf)) for word in page], pixels

    drawn, ours = words_and_pixels()
    template = (BUNDLED / "templates/mailing/labels.html").read_text("utf-8")
    ed.write("templates/labels.html", template.replace("{{ title }}", "The editor's own"))
    laid_out, theirs = words_and_pixels()
    with pikepdf.open(ed.root / "set.pdf") as pdf:
        assert pdf.docinfo.Title == "The editor's own"
    assert len(drawn) == 10 * len(faces)
    assert drawn == [pytest.approx(word, abs=0.05) for word in laid_out]
    # WeasyPrint rounds its kerning down, so an edge may fall on the next pixel.
    for one, other in zip(ours + theirs, theirs + ours, strict=True):
        near = other.filter(ImageFilter.BoxBlur(1)).point(lambda value: 255 * (value == 255))
        assert one.getextrema()[0] == 0
        assert ImageChops.subtract(near, one).getextrema()[1] < 128


def test_a_house_number_comes_first_in_a_line_that_reads_from_the_right(ed):
    lines = Words(["15 شارع النيل", "16 Nile Street"], TYPESET.text, 11)
    sheet = TextPage([TextBox(Box(9, 7, 90, 60), [lines])])
    pdf = text_pages.set_text_pages(ed.root, "Labels", (100, 70), [sheet], Findings()).content
    lefts = {word: left for word, left, *_ in word_boxes(ed.write("set.pdf", pdf))[0]}
    assert lefts["15"] > lefts["16"] + 10


def test_a_character_that_the_font_lacks_is_not_drawn_directly():
    assert EmbeddedFont(TYPESET.text).shaped("Ωμέγα")
    assert EmbeddedFont(TYPEWRITTEN.text).shaped("Ωμέγα") is None
    assert EmbeddedFont(TYPESET.text).shaped("e\u0301") is None
