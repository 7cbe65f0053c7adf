"""A winter: builds, removals, and the removals of a power in civil disorder."""

from collections.abc import Iterator, Sequence

from zine.diplomacy.board import FLEET, province_of
from zine.diplomacy.legality import build_sites, can_build
from zine.diplomacy.orders import Mark, Order, Orders, Result, Verb
from zine.diplomacy.position import Position, Unit
from zine.diplomacy.variant import Variant


def adjustment(variant: Variant, position: Position, power: str) -> int:
    """The builds that a power has room for, or (negative) the removals that it owes."""
    return min(position.spare_centres(power), len(build_sites(variant, position, power)))


def play_adjustments(
    variant: Variant, position: Position, orders: Orders
) -> tuple[list[Result], Position]:
    spare = position.centre_counts()
    spare.subtract(position.unit_counts())
    results = [
        result
        for power in variant.powers
        for result in _adjust(variant, position, power, spare[power], orders.get(power, ()))
    ]
    units = dict(position.units)
    for result in results:
        if result.unit and result.order.verb is Verb.BUILD:
            units[province_of(result.unit.place)] = result.unit
        elif result.unit:
            del units[province_of(result.unit.place)]
    return results, Position(position.phase, units, position.centres)


def _adjust(
    variant: Variant, position: Position, power: str, spare: int, orders: Sequence[Order]
) -> Iterator[Result]:
    """The first legal orders count, up to the number due (DATC 4.D.4 to 4.D.6)."""
    left = abs(spare)
    used: set[str] = set()
    for order in orders:
        province = province_of(order.place)
        unit = position.units.get(province)
        if order.verb is Verb.BUILD:
            legal = spare > 0 and can_build(variant, position, power, order.kind, order.place)
            unit = Unit(power, order.kind, order.place, f"{position.phase} {province}")
        elif order.verb is Verb.WAIVE:
            legal = spare > 0
        elif unit is None or unit.power != power:
            yield Result(power, order, None, Mark.NO_SUCH_UNIT)
            continue
        else:
            legal = spare < 0 and order.verb is Verb.DISBAND
        if not legal:
            yield Result(power, order, None, Mark.IMPOSSIBLE)
        elif not left or (province and province in used):
            yield Result(power, order, None, Mark.SURPLUS)
        else:
            left -= 1
            used.add(province)
            yield Result(power, order, unit)
    if spare < 0 and left:
        remaining = [u for at, u in position.units.items() if u.power == power and at not in used]
        for unit in _by_distance(variant, position, power, remaining)[:left]:
            yield Result(power, Order(Verb.DISBAND, unit.kind, unit.place), unit, Mark.UNORDERED)


def _by_distance(variant: Variant, position: Position, power: str, units: list[Unit]) -> list[Unit]:
    """Farthest from an owned centre first, then fleets, then by name (DATC 4.D.8)."""
    board = variant.board
    owned = {centre for centre, owner in position.centres.items() if owner == power}

    def rank(unit: Unit) -> tuple[int, bool, str]:
        province = province_of(unit.place)
        return -board.distance(province, owned), unit.kind != FLEET, board.provinces[province].name

    return sorted(units, key=rank)
