"""A variant's map, on a drawing, as a diagram or over a picture, never misstates its board."""

import io
import re
from dataclasses import replace
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest
from PIL import Image

from zine.blocks.diagram import Piece
from zine.diplomacy.board import Change, Feature, province_of
from zine.diplomacy.judge import play
from zine.diplomacy.orders import Order
from zine.diplomacy.phase import Phase
from zine.diplomacy.position import Switch
from zine.diplomacy.setup import set_up
from zine.edition.views import Look
from zine.graphics.fonts import POINTS_PER_MM
from zine.maps import diagram_positions, map_file, map_svg
from zine.maps.discrepancies import corrections, suggested
from zine.maps.drawing import redrawn
from zine.maps.geometry import BoxIndex
from zine.maps.marks import place_marks
from zine.maps.palette import Palette
from zine.maps.render import base_map_for, view_size
from zine.maps.style import SMALL_PRINT
from zine.maps.transit_map import plan
from zine.rulesets.standard.mapping import diagram
from zine.source.mistakes import Findings, Refusal
from zine.typeset.map_pages import fit_map
from zine.typeset.page import Page
from zine.variants import VariantFiles, load_variant

YOUNGSTOWN = load_variant("youngstown")
ISLES = """\
unit_types:
  DA: {name: "<b>double</b> army", moves_as: army, strength: 2}
powers:
  North: {home: [Ash], units: [DA Ash]}
  Nether: {home: [Cap], units: [F Cap/nc]}
spaces:
  Ash: {centre: 2, fortress: 1, army: [Bog, Cap]}
  Bog: {short: "B&g", garrison: 0.5, army: [Ash, Cap]}
  Cap: {army: [Ash, Bog], coasts: {nc: [Mer], sc: [Mer, Sea]}}
  Mer: {fleet: [Cap/nc, Cap/sc]}
  Sea: {fleet: [Cap/sc]}
  Out: {kind: land, off_board: yes}
borders:
  - {from: Out, to: Ash}
  - {between: [Mer, Sea], closed_in: [Spring]}
  - {between: [Bog, Out], for: DA}
"""
SPOTS = """\
positions:
  {Ash: [9, 9], Bog: [60, 9], Cap: [60, 50], Mer: [9, 50], Sea: [99, 70], Out: [110, 9]}
"""


@pytest.fixture
def own(tmp_path):
    def load(text):
        (tmp_path / "own.yaml").write_text(text, "utf-8")
        return VariantFiles(tmp_path).load("own", Findings())

    return load


def opening(variant):
    return diagram(variant, variant.opening)


def words(view):
    return list(ElementTree.fromstring(map_svg(view)).itertext())


def turn(variant, units, *orders, switch=""):
    position = set_up(variant, Phase.parse("S1901M"), units, None)
    position = replace(position, switch=Switch(switch) if switch else None)
    outcome = play(variant, position, {next(iter(units)): [*map(Order.parse, orders)]})
    return diagram(variant, outcome.after, [outcome])


def grid(side):
    """A board that wraps round from east to west."""
    steps = ((0, 1), (0, -1), (1, 0), (-1, 0))
    near = {
        f"s{x}x{y}": [f"s{(x + dx) % side}x{y + dy}" for dx, dy in steps if 0 <= y + dy < side]
        for x in range(side)
        for y in range(side)
    }
    spaces = "".join(f"  {code}: {{army: [{', '.join(each)}]}}\n" for code, each in near.items())
    return f"powers:\n  One: {{home: [s0x0], units: [A s0x0]}}\nspaces:\n{spaces}"


def network_of(variant):
    given = {place: complex(x, y) for place, x, y in variant.artwork.positions}
    return plan(opening(variant).board, given, 34)


def check_diagram(variant):
    """It has exactly the board's borders, each between the right boxes and under no other."""
    network = network_of(variant)
    ends = network.boxes | network.tabs
    for one, other in combinations(network.boxes.values(), 2):
        assert not one.meets(other, 10)
    taken = BoxIndex(ends.values())
    for (start, end, *_), points, _ in network.lines:
        assert ends[start].holds(points[0], 1)
        assert ends[end].holds(points[-1], 1)
        own = {ends[at] for at in ends if province_of(at) in map(province_of, (start, end))}
        assert {box for at in points for box in taken.at(at)} <= own
    stubbed = [bundle for stub in network.stubs for bundle in stub.bundles]
    assert all(stubbed.count(each) == 2 or each in network.unplaced for each in stubbed)
    assert not any(taken.meeting(stub.label) for stub in network.stubs)
    shown = {
        (*pair, each.terms.split()[0] if "only" in each.terms else way, "closed" in each.terms)
        for each in (*(line.bundle for line in network.lines), *stubbed, *network.unplaced)
        for pair in (each[:2], each[1::-1])[: 2 - each.one_way]
        for way in each.ways
    }
    assert shown == {(*link[:3], bool(link.closed_in)) for link in variant.board.links}
    return network


def check_drawing(view):
    """What the outlines suggest, with the marked links and without the barriers, is the board."""
    drawing = redrawn(view.board.artwork, view.board.spaces)
    links, barred, *_ = corrections(drawing, view.board)
    shown = suggested(drawing) | {(*sorted(e[:2]), way) for e in links for way in e.ways}
    shown -= {(*pair, way) for pair, ways in barred.items() for way in ways}
    assert shown == {
        (*sorted(map(province_of, (each.start, each.end))), way)
        for each in view.board.borders
        for way in each.ways
    }
    seas = {code for code, region in drawing.regions.items() if region.sea}
    assert seas == {each.code for each in view.board.spaces if not each.land}
    assert base_map_for(view).paint_ground
    return links, barred


def test_the_standard_board_needs_no_corrections():
    view = opening(load_variant("standard"))
    assert check_drawing(view) == ([], {})
    assert not base_map_for(view).notes
    fleets = tuple(Piece(place, "F", "Italy") for place in base_map_for(view).units)
    marks = place_marks(base_map_for(view), replace(view, units=fleets))
    assert not any(each.tag for each in marks.units)


def test_stab_happy_is_drawn_with_mergers_new_ground_and_links():
    variant = load_variant("stab-happy")
    view = opening(variant)
    links, barred = check_drawing(view)
    assert {("bar", "mos"), ("mos", "syr"), ("con", "gre")} <= {each[:2] for each in links}
    assert not barred
    shown = words(view)
    assert {"Swi", "Cas", "wc"} <= set(shown)
    assert {"Ukr", "Aeg"}.isdisjoint(shown)
    assert "Wal/ec:\xa0Edi, Lon, Nth." in " ".join(shown)


def test_an_extension_has_its_links_and_barriers_in_words_too(own):
    view = opening(
        own(
            "extends: standard\nremove: {borders: [[Ven, Tri]]}\n"
            "spaces: {Ire: {name: Ireland, kind: coast, fleet: [Iri, Nao]}}\n"
            "borders: [{from: Lon, to: Bel, for: army}]"
        )
    )
    check_drawing(view)
    assert base_map_for(view).notes[:2] == [
        "Links: Lon to Bel (armies, one way).",
        "Closed: Tri–Ven (to armies and fleets).",
    ]


def test_a_space_that_the_drawing_cannot_hold_makes_it_a_diagram(own):
    view = opening(own("extends: standard\nspaces: {Atl: {kind: coast, fleet: [Mao, Nao]}}"))
    at = diagram_positions(view)
    assert "border for fleets" in words(view)
    assert at["atl"][0] < at["par"][0] < at["mos"][0]
    assert at["nwy"][1] < at["mun"][1] < at["tun"][1]


@pytest.mark.parametrize("seed", range(3))
def test_floods_are_drawn_truly(seed):
    variant = load_variant("diluvian")
    codes = Random(seed).choices(sorted(variant.board.provinces), k=15 * (seed + 1))
    changes = tuple(Change(Feature.TERRAIN, code) for code in codes)
    view = diagram(variant, replace(variant.opening, units={}, changes=changes))
    check_drawing(view)
    assert "latest change" in words(view)


def test_a_switch_can_take_a_coast_and_a_unit_from_under_their_arrows():
    variant = load_variant("diluvian")
    view = turn(variant, {"France": ["F mao"]}, "F mao - spa/nc", switch="por")
    assert (view.switched, view.arrows[0].end) == ("por", "spa")
    assert "Separate coasts: only in Bul and StP." in words(view)
    view = turn(variant, {"France": ["A par"]}, "A par - bur", switch="bur")
    assert view.lost == (Piece("bur", "A", "France"),)
    assert "disbanded" in words(view)


def test_centres_come_and_go():
    for code, is_centre in (("bur", True), ("bel", False)):
        view = turn(load_variant("dilatory"), {"France": ["A par"]}, switch=code)
        assert bool(base_map_for(view).labels[code].centre) == is_centre


def test_sixteen_powers_have_their_own_letters_and_inks():
    view = opening(load_variant("active-neutrals"))
    assert {"Be", "Belgium 1", "Rm", "Rumania 1", "Russia 4"} <= set(words(view))
    many = [view.powers[0]._replace(name=f"P{number}") for number in range(40)]
    for powers in (view.powers, many):
        assert len({Palette(powers, True, {}).ink(each.name) for each in powers}) == len(powers)


def test_youngstown_is_all_lines_but_for_its_boxes():
    network = check_diagram(YOUNGSTOWN)
    assert not network.unplaced
    assert all(YOUNGSTOWN.board.provinces[stub.place].off_board for stub in network.stubs)
    assert len(load_variant("youngstown-v").artwork.positions) == 168


def test_a_move_between_far_boxes_goes_out_by_one_stub_and_in_by_the_other():
    view = turn(YOUNGSTOWN, {"Japan": ["F obl", "F obb"]}, "F obl - oba", "F obb S F obl - oba")
    routes = place_marks(base_map_for(view), view).routes
    assert len(routes) == 4
    assert all(abs(points[0] - points[-1]) < 150 for _, points in routes)


def test_a_diagram_marks_every_kind_of_space_and_border(own):
    variant = own(ISLES)
    check_diagram(variant)
    assert {
        *("Ash ×2", "B&g", "½", "DA", "nc", "North 2", "Nether 1", "<b>double</b> army"),
        *("one way", "DA only", "closed in Spring", "off the board"),
    } <= set(words(opening(variant)))
    assert not re.search(" (style|id)=", map_svg(opening(variant), colour=True))


@pytest.mark.parametrize(
    "positions",
    ["{}", "{Ash: [5, 5]}", "{Ash: [5, 5], Bog: [5, 5], Cap: [5, 5], Mer: [5, 6], Sea: [900, 5]}"],
)
def test_any_positions_give_a_true_diagram(own, positions):
    check_diagram(own(f"{ISLES}positions: {positions}"))


def test_borders_that_wrap_round_are_stubs(own):
    places = "".join(f"  s{x}x{y}: [{x}, {y}]\n" for x in range(8) for y in range(8))
    network = check_diagram(own(f"{grid(8)}positions:\n{places}"))
    assert {stub.place for stub in network.stubs} >= {f"s{x}x{y}" for x in (0, 7) for y in (1, 4)}


def test_a_large_board_is_laid_out_unaided(own):
    check_diagram(own(grid(15)))


def test_the_positions_of_a_layout_give_that_layout_again(own):
    first = diagram_positions(opening(own(ISLES)))
    listed = ", ".join(f"{code}: {list(at)}" for code, at in first.items())
    assert diagram_positions(opening(own(f"{ISLES}positions: {{{listed}}}"))) == first


def test_a_script_that_our_fonts_lack_stays_text_in_a_file(own):
    view = opening(own(ISLES.replace("B&g", "沼")))
    assert "沼" in map_file(view, ".svg", colour=False).decode()


def test_pieces_stand_on_the_editors_picture(own, tmp_path):
    Image.new("RGB", (120, 80), "yellow").save(tmp_path / "isles.png")
    variant = own(f"{ISLES}map: isles.png\n{SPOTS}")
    assert 'href="data:image/' in map_svg(opening(variant))
    picture = Image.open(io.BytesIO(map_file(opening(variant), ".png", colour=True))).convert("RGB")
    scale = picture.width / 120
    assert picture.getpixel((30 * scale, 30 * scale)) == (255, 255, 0)
    assert picture.getpixel((60 * scale, 50 * scale)) != (255, 255, 0)
    closed = (
        Change(Feature.BORDER, *ends[:1], 0, ends[1], "A")
        for ends in (("ash", "cap"), ("cap", "ash"))
    )
    view = diagram(variant, replace(variant.opening, changes=tuple(closed)))
    assert "Closed: Ash–Cap (armies)." in words(view)


@pytest.mark.parametrize("size", ['width="100" height="80"', 'viewBox="0 0 100 80"'])
def test_a_position_must_be_in_the_picture(own, tmp_path, size):
    (tmp_path / "isles.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {size}/>')
    with pytest.raises(Refusal, match="100 by 80 pixels"):
        own(f"{ISLES}map: isles.svg\n{SPOTS}")


@pytest.mark.parametrize(("paper", "least"), [("letter", 6.5), ("a4", 6.5), ("a5", 5.2)])
def test_youngstown_takes_two_pages(paper, least):
    page = Page.of(Look(paper, "magazine", 0, "grey", "back", False))
    sheets = fit_map(opening(YOUNGSTOWN), page).sheets
    assert [each.part for each in sheets] == ["west", "east"]
    for sheet in sheets:
        assert SMALL_PRINT * sheet.width / view_size(sheet.svg)[0] * POINTS_PER_MM >= least
        assert sheet.width <= page.measure + 0.01
        assert sheet.height < page.depth
    assert fit_map(opening(load_variant("standard")), page).shares_a_page


def test_a_large_map_is_printed_after_its_report_and_chart(ed):
    ed.game(None, "--variant", "youngstown")
    ed.issue(1, "game: alba")
    text = ed.printed()
    order = [text.index(each) for each in ("Supply cent", "west (1 of 2)", "east (2 of 2)")]
    assert order == sorted(order)
