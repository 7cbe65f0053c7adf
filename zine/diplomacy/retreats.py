"""A phase of retreats. A unit that does not retreat is disbanded."""

from dataclasses import replace

from zine.diplomacy.board import province_of
from zine.diplomacy.legality import one_order_each
from zine.diplomacy.orders import Mark, Order, Orders, Result, Verb
from zine.diplomacy.position import Position, Unit


def can_retreat(position: Position, unit: Unit, order: Order) -> bool:
    retreats = position.dislodged[province_of(unit.place)].retreats
    return order.verb is Verb.DISBAND or (order.verb is Verb.RETREAT and order.to in retreats)


def play_retreats(position: Position, orders: Orders) -> tuple[list[Result], Position]:
    dislodged = position.units_to_order()
    given, ignored = one_order_each(
        dislodged,
        orders,
        lambda unit, order: can_retreat(position, unit, order),
        unordered=Verb.DISBAND,
    )
    goals = {
        province: province_of(result.order.to)
        for province, result in given.items()
        if result.order.verb is Verb.RETREAT and not result.mark
    }
    units = dict(position.units)
    for province, goal in goals.items():
        if rivals := sorted(other for other in goals if other != province and goals[other] == goal):
            given[province] = given[province]._replace(mark=Mark.BOUNCE, by=tuple(rivals))
        else:
            units[goal] = dislodged[province]._replace(place=given[province].order.to)
    return [*given.values(), *ignored], replace(position, units=units, dislodged={})
