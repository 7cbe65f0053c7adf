"""Maps as printed, and as files."""

import io
import re
from xml.etree import ElementTree

import pytest
from editor import tool
from PIL import Image, ImageChops, ImageStat

from zine.diplomacy.judge import play
from zine.diplomacy.orders import Order
from zine.maps import map_file, map_svg
from zine.maps.drawing import load_drawing
from zine.rulesets.standard.mapping import diagram
from zine.source.mistakes import Findings, Refusal
from zine.typeset.templates import fill
from zine.typeset.typesetter import make_pdf
from zine.variants import load_variant

STANDARD = load_variant("standard")
DRAWING = load_drawing("standard")
ORDERS = {
    "France": ["A par - bur", "A mar S A par - bur"],
    "Germany": ["A mun - bur"],
    "Russia": ["F stp/sc - bot"],
}
OUTCOME = play(
    STANDARD, STANDARD.opening, {p: [*map(Order.parse, texts)] for p, texts in ORDERS.items()}
)
VIEW = diagram(STANDARD, OUTCOME.after, [OUTCOME])


def ink(picture, point, reach=11):
    """The share of black in a square around a point of the drawing."""
    scale = picture.width / (DRAWING.width + 4)
    corners = (point + 2 + 2j + sign * reach * (1 + 1j) for sign in (-1, 1))
    square = picture.crop([round(n * scale) for at in corners for n in (at.real, at.imag)])
    return 1 - ImageStat.Stat(square.convert("L")).mean[0] / 255


def check_picture(picture):
    occupied = {piece.place for piece in VIEW.units}
    for place, at in DRAWING.units.items():
        assert (ink(picture, at) > 0.4) == (place in occupied), place
    for code, region in DRAWING.regions.items():
        assert ink(picture, region.label, 8) > 0.1, code
    open_sea, open_land = 60 + 440j, 715 + 270j
    assert ink(picture, open_land) == 0
    assert 0.005 < ink(picture, open_sea) < 0.1


def test_a_map_survives_one_bit_printing_at_half_letter_width(tmp_path):
    style = "@page { size: 115mm 115mm; margin: 0 } body { margin: 0 } svg { display: block }"
    html = f"<style>{fill(tmp_path, 'fonts.css')}{style}</style>{map_svg(VIEW)}"
    pdf = tmp_path / "map.pdf"
    pdf.write_bytes(make_pdf(html, tmp_path, Findings()).content)
    assert all("+Zine-" in font for font in tool("pdffonts", pdf).splitlines()[2:])
    tool("pdftoppm", "-r", "300", "-mono", "-singlefile", pdf, tmp_path / "map")
    with Image.open(tmp_path / "map.pbm") as picture:
        check_picture(picture)


def test_a_printed_map_is_small_black_and_free_of_ids():
    svg = map_svg(VIEW)
    assert len(svg) < 65_000
    assert set(re.findall(r'(?:fill|stroke)="(.*?)"', svg)) == {"#000", "#fff", "none"}
    assert not re.search(r" id=|opacity|url\(", svg)


def test_the_key_explains_only_what_is_shown():
    words = set(ElementTree.fromstring(map_svg(VIEW)).itertext())
    assert {"army", "fleet", "move", "failed", "support"} <= words
    assert words.isdisjoint({"convoy", "cut", "dislodged", "built"})


def test_an_svg_file_needs_no_fonts():
    root = ElementTree.fromstring(map_file(VIEW, ".svg", colour=True))
    assert {element.tag.partition("}")[2] for element in root.iter()} == {"svg", "path"}


@pytest.mark.parametrize("colour", [False, True])
def test_a_png_is_in_colour_only_if_asked(colour):
    picture = Image.open(io.BytesIO(map_file(VIEW, ".PNG", colour))).convert("RGB")
    red, _, blue = picture.split()
    assert bool(ImageChops.difference(red, blue).getbbox()) == colour
    if not colour:
        check_picture(picture)


def test_other_formats_are_refused():
    with pytest.raises(Refusal):
        map_file(VIEW, ".gif", colour=False)
