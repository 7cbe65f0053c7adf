"""Stacks of units, and the figures that stand with them, on each kind of base map."""

from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image

from zine.blocks.diagram import Action, Arrow, Figure, Piece
from zine.maps import map_svg
from zine.maps.geometry import Box, around, encloses
from zine.maps.marks import place_marks
from zine.maps.render import base_map_for
from zine.maps.symbols import COUNTER_HEIGHT, counter_width
from zine.rulesets.standard.mapping import diagram
from zine.source.mistakes import Findings
from zine.variants import VariantFiles, load_variant

BOARD = """\
unit types: {DA: {name: double army, moves as: army, strength: 2}}
powers: {North: {home: [Ash], units: [A Ash]}}
spaces:
  Ash: {army: [Bog], fleet: [Mer]}
  Bog: {army: [Ash]}
  Mer: {fleet: [Ash]}
positions: {Ash: [30, 30], Bog: [90, 30], Mer: [60, 70]}
"""


@pytest.fixture(params=["diagram", "board.png"])
def view(request, tmp_path):
    Image.new("L", (120, 100), 255).save(tmp_path / "board.png")
    (tmp_path / "own.yaml").write_text(f"map: {request.param}\n{BOARD}", "utf-8")
    variant = VariantFiles(tmp_path).load("own", Findings())
    return diagram(variant, variant.opening)


def boxes(marks):
    for each in (*marks.units, *marks.dislodged):
        scale = 1 if each in marks.units else 0.8
        body = Box(each.at, 2 * each.reach(scale), 24 * scale)
        yield around([body, each.tag_box(scale)]) if each.tag else body
    for each in marks.counters:
        yield Box(each.at, counter_width(each.sign), COUNTER_HEIGHT)


def test_nothing_in_a_crowd_hides_anything(view):
    view = replace(
        view,
        units=tuple(Piece("ash", kind, "North") for kind in ("A", "A", "DA", "DA")),
        dislodged=(Piece("ash", "A", "North"), Piece("ash", "DA", "North")),
        figures=(Figure("ash", "Ga", "Gandalf"), Figure("ash", "F&S", "Frodo & Sam")),
    )
    base_map = base_map_for(view)
    found = list(boxes(place_marks(base_map, view)))
    assert len(found) == 8
    assert not any(a.meets(b) for a, b in combinations([*found, base_map.labels["ash"].box], 2))
    assert all(abs(each.middle - base_map.units["ash"]) < 90 for each in found)


def test_a_fleet_keeps_its_spot_and_its_passenger_stands_by(view):
    view = replace(view, units=(Piece("mer", "DA", "North"), Piece("mer", "F", "North")))
    army, fleet = place_marks(base_map := base_map_for(view), view).units
    assert fleet.at == base_map.units["mer"]
    assert 20 < abs(army.at - fleet.at) < 60


def test_the_key_names_each_figure_once(view):
    view = replace(view, figures=(Figure("ash", "Rg", "the Ring"), Figure("bog", "Rg", "the Ring")))
    words = list(ElementTree.fromstring(map_svg(view)).itertext())
    assert (words.count("Rg"), words.count("the Ring")) == (3, 1)


def test_an_arrow_needs_no_unit_at_either_end(view):
    steps = ((Action.MOVE, "ash"), (Action.RETREAT, "ash"), (Action.SUPPORT, "bog"))
    view = replace(view, units=(), arrows=tuple(Arrow(a, "North", "bog", to) for a, to in steps))
    assert len(place_marks(base_map_for(view), view).routes) == 2
    assert map_svg(view)


def test_the_ents_fit_in_fangorn_and_two_figures_by_any_army():
    variant = load_variant("downfall-2")
    view = diagram(variant, variant.opening)
    base_map, lands = base_map_for(view), variant.board.borders["A"].keys() - {"fan"}
    units = [Piece("fan", kind, "Ents") for kind in ("DA", "DA", "TA", "TA")]
    units += [Piece(code, "DA", "Sauron") for code in sorted(lands)]
    figures = [Figure(code, sign, sign) for code in sorted(lands) for sign in ("Gan", "Rg")]
    marks = place_marks(base_map, replace(view, units=tuple(units), figures=tuple(figures)))
    for piece, box in zip([*units, *figures], boxes(marks), strict=True):
        assert encloses(base_map.outlines[piece.place], box.middle), piece
