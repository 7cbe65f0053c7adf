"""The Downfall drawings, against their boards and an editor's corrections."""

from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest

from zine.blocks.diagram import Action, Arrow, Figure
from zine.edition.views import Look
from zine.graphics.fonts import POINTS_PER_MM
from zine.maps import map_svg
from zine.maps.discrepancies import corrections
from zine.maps.drawing import load_drawing
from zine.maps.geometry import Box, encloses, length
from zine.maps.marks import place_marks
from zine.maps.render import base_map_for, view_size
from zine.maps.style import LEAVING, MM, SMALL_PRINT, UNIT
from zine.rulesets.standard.mapping import diagram
from zine.source.mistakes import Findings
from zine.typeset.map_pages import fit_map
from zine.typeset.page import Page
from zine.variants import VariantFiles, load_variant

BOTH = pytest.mark.parametrize("name", ["downfall", "downfall-2"])


def opening(variant):
    return diagram(variant, variant.opening)


def words(view):
    return " ".join(ElementTree.fromstring(map_svg(view)).itertext())


@pytest.fixture
def corrected(tmp_path):
    def load(text, base="downfall"):
        (tmp_path / "own.yaml").write_text(f"extends: {base}\n{text}", "utf-8")
        return opening(VariantFiles(tmp_path).load("own", Findings()))

    return load


@pytest.mark.parametrize(
    ("name", "ferries", "links"),
    [
        ("downfall", {("leb", "por")}, [("leb", "por", ("A",))]),
        (
            "downfall-2",
            set(),
            [("los", "mti", ("F",)), ("los", "nit", ("F",)), ("mti", "nit", ("F",))],
        ),
    ],
)
def test_outlines_meet_just_where_the_board_has_a_border_or_mountains(name, ferries, links):
    variant, drawing = load_variant(name), load_drawing(name)
    spaces = variant.board.provinces
    rules = {
        (start, end)
        for start, end, *_ in variant.board.links
        if start < end and not spaces[start].off_board
    }
    assert drawing.borders.keys() == rules - ferries
    assert min(map(length, drawing.borders.values())) * MM > 2.5
    found = corrections(drawing, opening(variant).board)
    assert [each[:3] for each in found.links] == links
    assert not found.barred
    assert found.crossings == {
        (start, end): way
        for start, end, way, _ in variant.board.links
        if start < end and way not in variant.board.kinds
    }


@BOTH
def test_names_and_units_lie_in_their_areas_and_apart(name):
    base_map = base_map_for(opening(load_variant(name)))
    boxes = []
    for code, label in base_map.labels.items():
        own = [label.box, Box(base_map.units[code], *UNIT)]
        for point in (*own[0].corners(), *own[1].corners(), base_map.beside[code]):
            assert encloses(base_map.outlines[code], point), code
        boxes += [(code, box) for box in (*own, Box(base_map.beside[code], *LEAVING))]
    assert not [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.meets(other)]


@BOTH
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_busy_map_is_legible_on_one_page(name, paper):
    view = opening(load_variant(name))
    names = ("Gandalf", "Elrond", "Galadriel", "Aragorn", "the Balrog", "the Nazgûl", "the Ring")
    view = replace(
        view,
        figures=tuple(Figure("shi", each[-3:], each) for each in names),
        arrows=tuple(Arrow(action, "Rohan", "shi", "bre") for action in Action),
    )
    [sheet] = fit_map(view, Page.of(Look(paper, "typewriter", 0, "grey", "back", False))).sheets
    assert SMALL_PRINT * sheet.width / view_size(sheet.svg)[0] * POINTS_PER_MM >= 5.7


def test_the_maps_explain_themselves():
    seven, two = (words(opening(load_variant(name))) for name in ("downfall", "downfall-2"))
    for each in ("reconstruction", "mountains", "fortress"):
        assert each in seven
        assert each in two
    for each in ("Ring Line", "garrison", "A/F", "OB3 to ELi, NRh, Nur and SRh."):
        assert each in seven
    for each in ("Anduin", "river", "pass and its number", "Cirith Ungol", "Paths of the Dead"):
        assert each in two
    assert "Mordor: Bar, Gor, Nur, Oro, SNu, Udu." in two


def test_an_army_leaves_its_box_and_comes_in_at_the_edge():
    view = opening(load_variant("downfall"))
    view = replace(view, arrows=(Arrow(Action.MOVE, "Mordor", "ob1", "eli"),))
    base_map = base_map_for(view)
    out, back = place_marks(base_map, view).routes
    assert all(encloses(base_map.outlines["ob1"], at) for at in out.points)
    assert all(encloses(base_map.outlines["eli"], at) for at in back.points)


def test_corrected_mountains_are_drawn_where_they_now_are(corrected):
    view = corrected(
        "remove: {borders: [[Fan, Ise], [Ang, Gun]]}\n"
        "borders: [[Fan, Ise], {between: [Ang, Gun], for: mountains}]\n"
    )
    found = corrections(load_drawing("downfall"), view.board)
    assert found.crossings["ang", "gun"] == "mountains"
    assert ("fan", "ise") not in found.crossings
    assert not found.barred
    assert base_map_for(view).paint_ground


def test_a_moved_ring_line_is_redrawn(corrected):
    assert map_svg(corrected("spaces: {Bro: {in: [west]}}")) != map_svg(corrected(""))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("remove: {borders: [[Fan, Ise]]}", "Closed: Fan–Ise (to armies)."),
        ("borders: [[Fan, Ise]]", "Fan–Ise (armies, mountains)"),
        ("borders: [{between: [Dun, KDu], for: mountains}]", "Dun–KDu (mountains only)"),
        ("borders: [{from: OB1, to: Dag, for: army}]", "from OB1 to Dag, ELi, NRh, Nur and SRh."),
        ("borders: [[OB1, OB2]]", "Off the board: OB1–OB2 (armies)."),
        ("borders: [{from: OB1, to: OB2}]", "from OB1 to ELi, NRh, Nur, OB2 and SRh."),
        ("spaces: {New: {army: [Shi]}}", "West: Adt, Amo,"),
        ("map: diagram", "mountains only"),
        ("remove: {spaces: [Far]}\nmerge: {Hdw: [NHa]}", "reconstruction"),
    ],
)
def test_what_the_drawing_cannot_show_is_put_in_words(corrected, text, note):
    assert note in words(corrected(text))
