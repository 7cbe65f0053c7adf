"""Gives each unit the one order that counts for it."""

from collections.abc import Callable, Mapping

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Mark, Order, Orders, Result, Verb
from zine.diplomacy.position import Unit


def roll_call(
    units: Mapping[str, Unit],
    orders: Orders,
    is_possible: Callable[[Unit, Order], bool],
    unordered: Verb,
) -> tuple[dict[str, Result], list[Result]]:
    """One result for each unit, by province, and one for each order that no unit acts on.

    Of several orders for a unit the first possible one counts (DATC 4.D.3).
    """
    given: dict[str, Result] = {}
    ignored = []
    for power, its_orders in orders.items():
        for order in its_orders:
            province = province_of(order.place)
            unit = units.get(province)
            if unit is None or unit.power != power:
                ignored.append(Result(power, order, None, Mark.NO_SUCH_UNIT))
                continue
            mark = Mark.NONE if is_possible(unit, order) else Mark.IMPOSSIBLE
            earlier = given.get(province)
            if earlier is None:
                given[province] = Result(power, order, unit, mark)
            elif earlier.mark and not mark:
                ignored.append(earlier._replace(unit=None))
                given[province] = Result(power, order, unit)
            elif order != earlier.order:
                ignored.append(Result(power, order, None, mark or Mark.SURPLUS))
    for province, unit in units.items():
        if province not in given:
            default = Order(unordered, unit.kind, unit.place)
            given[province] = Result(unit.power, default, unit, Mark.UNORDERED)
    return given, ignored
