"""The committed drawing, against the board that the judge uses."""

from itertools import combinations

import pytest

from zine.diplomacy.board import FLEET, province_of
from zine.graphics.fonts import POINTS_PER_MM
from zine.maps.drawing import load_drawing
from zine.maps.geometry import Box, chains, edges
from zine.maps.render import base_map_for
from zine.maps.style import CENTRE_RADIUS, HAIRLINE, LEAVING, UNIT, label_font
from zine.rulesets.standard.mapping import diagram
from zine.variants import load_variant

STANDARD = load_variant("standard")
BOARD = STANDARD.board
DRAWING = load_drawing("standard")
# One of the drawing's units, on the narrowest page.
MM = 115 / DRAWING.width


def inside(point, code):
    crossings = [
        a.real + (point.imag - a.imag) / (b.imag - a.imag) * (b.real - a.real)
        for a, b in edges(DRAWING.regions[code].rings)
        if (a.imag > point.imag) != (b.imag > point.imag)
    ]
    return sum(x > point.real for x in crossings) % 2 == 1


def distance(point, points):
    return min(abs(point - other) for other in points)


def shores(code):
    """The points of each unbroken stretch of a province's coast."""
    water = {edge for sea in BOARD.seas for edge in edges(DRAWING.regions[sea].rings)}
    wet = [(a, b) for a, b in edges(DRAWING.regions[code].rings) if (b, a) in water]
    return [set(chain) for chain in chains(wet)]


def shore_of(place):
    """Where a fleet here may sail from."""
    code = province_of(place)
    if place == code:
        return set().union(*shores(code))
    stretch = min(shores(code), key=lambda points: distance(DRAWING.units[place], points))
    assert distance(DRAWING.units[place], stretch) * MM < 3.5
    return stretch


def test_the_drawings_borders_are_the_boards():
    rules = {(a, b) for a, near in BOARD.neighbours.items() for b in near if a < b}
    assert len(rules) == 206
    assert DRAWING.borders.keys() == rules


def test_every_border_is_long_enough_to_see():
    lengths = {
        pair: sum(abs(end - start) for start, end in shared) * MM
        for pair, shared in DRAWING.borders.items()
    }
    assert {pair: length for pair, length in lengths.items() if length < 2} == {}


def test_a_fleet_can_go_just_where_the_drawn_coasts_lead():
    coasts = {place: shore_of(place) for place in BOARD.borders[FLEET] if place not in BOARD.seas}
    for place, shore in coasts.items():
        seas = {
            sea
            for sea in BOARD.seas
            if any(shore.issuperset(edge) for edge in edges(DRAWING.regions[sea].rings))
        }
        along = {other for other in coasts if other != place and shore & coasts[other]}
        assert seas | along == BOARD.borders[FLEET][place], place


def test_seas_centres_and_places_are_the_boards():
    regions = DRAWING.regions
    assert {code for code in regions if regions[code].sea} == BOARD.seas
    assert {code for code in regions if regions[code].centre} == BOARD.centres.keys()
    assert DRAWING.units.keys() == {place for each in BOARD.borders.values() for place in each}
    for name, power in STANDARD.powers.items():
        assert {regions[home].country for home in power.home} == {name}


@pytest.mark.parametrize("place", DRAWING.units)
def test_anchors_lie_in_their_province(place):
    code = province_of(place)
    region, beside = DRAWING.regions[code], DRAWING.beside[place]
    assert inside(DRAWING.units[place], code)
    assert inside(region.label, code)
    assert region.centre is None or inside(region.centre, code)
    assert abs(beside - DRAWING.units[place]) * MM < 6.5
    offshore = not region.sea and any(inside(beside, sea) for sea in BOARD.seas)
    assert offshore or any(inside(beside + step, code) for step in (0, 3, -3, 3j, -3j))


def test_nothing_collides_even_with_two_units_in_every_place():
    mark = 2 * CENTRE_RADIUS
    labels = base_map_for(diagram(STANDARD, STANDARD.opening)).labels
    boxes = {code: label.text_box for code, label in labels.items()}
    for code in BOARD.centres:
        boxes[f"centre {code}"] = Box(labels[code].centre, mark, mark)
    for place, at in DRAWING.units.items():
        boxes[f"unit {place}"] = Box(at, *UNIT)
        boxes[f"dislodged {place}"] = Box(DRAWING.beside[place], *LEAVING)
    for (name, a), (other, b) in combinations(boxes.items(), 2):
        if province_of(name) == province_of(other) and name.startswith("dislodged"):
            continue  # Only one unit leaves a province at a time.
        reach = Box(a.middle, a.width + b.width, a.height + b.height)
        assert not reach.holds(b.middle, 1), (name, other)
    width, height = DRAWING.width, DRAWING.height
    for name, box in boxes.items():
        room = Box(complex(width, height) / 2, width - box.width, height - box.height)
        assert room.holds(box.middle, -2), name


def test_names_and_lines_are_large_enough_to_print():
    for sea, centre in ((True, False), (False, True), (False, False)):
        assert label_font(sea, centre)[1] * MM * POINTS_PER_MM >= 6
    assert round(HAIRLINE * MM * POINTS_PER_MM, 1) >= 0.4
