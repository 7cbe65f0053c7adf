"""A map shows what the judge decided, and its arrows run where the units stand."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from zine.blocks.diagram import Action, Arrow, Piece
from zine.diplomacy.board import province_of
from zine.diplomacy.judge import play
from zine.diplomacy.orders import Order
from zine.diplomacy.phase import Phase
from zine.diplomacy.setup import set_up
from zine.maps import map_svg
from zine.maps.marks import place_marks
from zine.maps.render import base_map_for
from zine.rulesets.standard.mapping import diagram
from zine.variants import load_variant

STANDARD = load_variant("standard")
BASE_MAP = base_map_for(diagram(STANDARD, STANDARD.opening))
MOVE, SUPPORT, RETREAT = Action


def then(position, **orders):
    parsed = {power: [*map(Order.parse, text.split(", "))] for power, text in orders.items()}
    return play(STANDARD, position, parsed)


def turn(phase="S1901M", **orders):
    """Plays these orders, with a unit wherever one is ordered."""
    units = {
        power: [" ".join(order.split()[:2]) for order in text.split(", ")]
        for power, text in orders.items()
    }
    return then(set_up(STANDARD, Phase.parse(phase), units, None), **orders)


def shown(*outcomes):
    return diagram(STANDARD, outcomes[-1].after, outcomes)


def attack_on_burgundy():
    return turn(Germany="A mun - bur, A ruh S A mun - bur, A bel S A mun - bur", France="A bur H")


def test_a_position_alone_has_no_arrows():
    view = diagram(STANDARD, STANDARD.opening)
    assert (view.arrows, view.dislodged, view.lost) == ((), (), ())
    assert Piece("stp/sc", "F", "Russia") in view.units
    assert {("par", "France"), ("bel", "")} <= set(view.centres)
    assert BASE_MAP.labels["stp"].text == "StP"


def test_moves_bounces_and_cut_supports():
    view = shown(
        turn(
            France="A par - bur, A mar S A par - bur, F mao - spa/nc",
            Germany="A mun - bur",
            Italy="A pie - mar",
        )
    )
    assert set(view.arrows) == {
        Arrow(MOVE, "France", "mao", "spa/nc"),
        Arrow(MOVE, "France", "par", "bur", failed=True),
        Arrow(SUPPORT, "France", "mar", "par", failed=True),
        Arrow(MOVE, "Germany", "mun", "bur", failed=True),
        Arrow(MOVE, "Italy", "pie", "mar", failed=True),
    }


def test_void_orders_have_no_arrows():
    outcome = then(
        STANDARD.opening,
        France="A par - mos, A mar S A par - bur, A gas - spa",
        Italy="A par - pic",
    )
    assert shown(outcome).arrows == ()


def test_a_convoy_passes_through_its_fleets_in_order():
    fleets = ", ".join(f"F {sea} C A lon - tun" for sea in ("wes", "eng", "iri", "mao"))
    [arrow] = shown(turn(England=f"A lon - tun, {fleets}")).arrows
    assert (arrow.via, arrow.failed) == (("eng", "mao", "wes"), False)


def test_a_convoy_avoids_a_dislodged_fleet_if_it_can():
    attack = "F bre - eng, F mao S F bre - eng"
    one = "A lon - bel, F eng C A lon - bel"
    for orders, via, failed in ((one, "eng", True), (f"{one}, F nth C A lon - bel", "nth", False)):
        arrows = shown(turn(England=orders, France=attack)).arrows
        assert Arrow(MOVE, "England", "lon", "bel", failed, (via,)) in arrows


def test_a_dislodged_unit_is_followed_through_its_retreat():
    moves = attack_on_burgundy()
    army = (Piece("bur", "A", "France"),)
    assert shown(moves).dislodged == diagram(STANDARD, moves.after).dislodged == army

    retreats = then(moves.after, France="A bur R gas")
    view = shown(moves, retreats)
    assert (view.dislodged, view.lost) == (army, ())
    assert Arrow(RETREAT, "France", "bur", "gas", dislodged=True) in view.arrows
    assert diagram(STANDARD, retreats.after, [retreats, moves]) == view

    view = shown(moves, then(moves.after))
    assert (view.dislodged, view.lost) == ((), army)


def test_a_unit_with_no_retreat_is_lost_at_once():
    view = shown(turn(France="F por H", England="F mao - por, A spa S F mao - por"))
    assert (view.dislodged, view.lost) == ((), (Piece("por", "F", "France"),))


def test_a_support_points_at_the_unit_that_it_was_for():
    def tip(view):
        [route] = [
            r
            for r in place_marks(BASE_MAP, view).routes
            if r.arrow.end == "bur" != r.arrow.start and r.arrow.action is SUPPORT
        ]
        return min(
            (BASE_MAP.units, BASE_MAP.beside), key=lambda at: abs(at["bur"] - route.points[-1])
        )

    beaten = turn(
        Germany="A mun - bur, A ruh S A mun - bur, A bel S A mun - bur",
        France="A bur H, A gas S A bur",
    )
    assert tip(shown(beaten)) is BASE_MAP.beside
    retreats = then(attack_on_burgundy().after, France="A bur R gas")
    assert tip(shown(retreats, then(retreats.after, Germany="A ruh S A bur"))) is BASE_MAP.units


def test_builds_are_followed_and_removals_marked():
    units, centres = {"France": ["A gas", "A pic"]}, {"France": ["par"], "Italy": ["rom"]}
    position = set_up(STANDARD, Phase.parse("W1901A"), units, centres)
    winter = then(position, France="A gas D", Italy="A rom B")
    view = shown(winter, then(winter.after, Italy="A rom - ven"))
    assert view.units == (Piece("pic", "A", "France"), Piece("ven", "A", "Italy", built=True))
    lost = place_marks(BASE_MAP, view).lost[0]
    assert (lost.piece, lost.at) == (Piece("gas", "A", "France"), BASE_MAP.units["gas"])


def test_every_move_on_a_full_board_joins_its_own_two_places():
    empty = diagram(STANDARD, STANDARD.opening)
    units = tuple(Piece(place, "F", "Italy") for place in BASE_MAP.units)
    for borders in STANDARD.board.borders.values():
        for start, near in borders.items():
            arrows = tuple(Arrow(MOVE, "Italy", start, end) for end in sorted(near))
            view = replace(empty, units=units, arrows=arrows)
            for arrow, points in place_marks(BASE_MAP, view).routes:
                assert abs(points[0] - BASE_MAP.units[start]) < 65, arrow
                assert abs(points[-1] - BASE_MAP.units[arrow.end]) < 65, arrow
                assert abs(points[-1] - points[0]) > 12, arrow
                assert all(0 < at.real < BASE_MAP.width for at in points), arrow
                assert all(0 < at.imag < BASE_MAP.height for at in points), arrow


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_any_turn_can_be_drawn(chance):
    board = STANDARD.board
    places = {}
    for code in chance.sample(sorted(board.provinces), 34):
        options = [(kind, place) for kind in "AF" for place in board.places(kind, code)]
        places[code] = chance.choice(options)
    goals = {code: chance.choice(sorted(board.borders[k][at])) for code, (k, at) in places.items()}
    orders = {"France": [], "Italy": []}
    for code, (kind, place) in places.items():
        order = f"- {goals[code]}"
        for other, goal in goals.items():
            if other != code and province_of(goal) in board.reach[kind][place]:
                order = chance.choice([order, f"S {' '.join(places[other])} - {goal}"])
        orders[chance.choice(sorted(orders))].append(f"{kind} {place} {order}")
    assert "nan" not in map_svg(shown(turn(**{p: ", ".join(o) for p, o in orders.items() if o})))
