"""A winter: builds, removals, and the removals of a power in civil disorder."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Mark, Order, Orders, Result, Verb
from zine.diplomacy.position import Position, Unit
from zine.diplomacy.supply import can_build, possible_builds, spare_supply
from zine.diplomacy.variant import Variant


def play_adjustments(
    variant: Variant, position: Position, orders: Orders
) -> tuple[list[Result], Position]:
    spare = spare_supply(variant, position)
    results = [
        result
        for power in variant.powers
        if spare[power] or power in orders
        for result in _Winter(variant, position, power, spare[power]).play(orders.get(power, ()))
    ]
    units = dict(position.units)
    for result in results:
        if result.unit and result.order.verb is Verb.BUILD:
            units[province_of(result.unit.place)] = result.unit
        elif result.unit:
            del units[province_of(result.unit.place)]
    return results, replace(position, units=units)


class _Winter:
    """One power's. The first legal orders count, up to what is due (DATC 4.D.4 to 4.D.6)."""

    def __init__(self, variant: Variant, position: Position, power: str, spare: int) -> None:
        self._variant, self._position, self._power = variant, position, power
        self._kinds = variant.board.kinds
        self._spare, self._left = spare, abs(spare)
        self._used: set[str] = set()
        self._built = Counter[str]()

    def play(self, orders: Sequence[Order]) -> Iterator[Result]:
        yield from map(self._result, orders)
        for order in self._unordered() if self._left > 0 else ():
            if not (result := self._result(order)).mark:
                yield result._replace(mark=Mark.UNORDERED)

    def _result(self, order: Order) -> Result:
        variant, position, power = self._variant, self._position, self._power
        province = province_of(order.place)
        unit = position.units.get(province)
        if order.verb is Verb.BUILD:
            legal = self._spare > 0 and can_build(variant, position, power, order.kind, order.place)
            unit = variant.unit(power, order.kind, order.place, f"{position.phase} {province}")
        elif order.verb is Verb.WAIVE:
            legal = self._spare > 0 and not variant.powers[power].must_build
        elif unit is None or unit.power != power:
            return Result(power, order, None, Mark.NO_SUCH_UNIT)
        else:
            legal = self._spare < 0 and order.verb is Verb.DISBAND
        if not legal:
            return Result(power, order, None, Mark.IMPOSSIBLE)
        cost = self._kinds[unit.kind].supply if unit else 1
        if self._left <= 0 or province in self._used or self._is_too_many(order, cost):
            return Result(power, order, None, Mark.SURPLUS)
        self._left -= cost
        if unit:
            self._used.add(province)
            self._built[unit.kind] += 1
        return Result(power, order, unit)

    def _is_too_many(self, order: Order, cost: int) -> bool:
        if order.verb is not Verb.BUILD:
            return False
        limit = self._kinds[order.kind].max_per_build
        return cost > self._left or 0 < limit <= self._built[order.kind]

    def _unordered(self) -> list[Order]:
        """What is done for a power that has not done enough."""
        variant, position, power = self._variant, self._position, self._power
        if self._spare > 0:
            wanted = variant.powers[power].must_build
            builds = possible_builds(variant, position, power) if wanted else ()
            # Another kind is built only where that one cannot be.
            return [Order(Verb.BUILD, *b) for b in sorted(builds, key=lambda b: b[0] != wanted)]
        board = variant.board_at(position)
        owned = {centre for centre, owner in position.centres.items() if owner == power}

        # Farthest from an owned centre first, then fleets, then by name (DATC 4.D.8).
        def rank(unit: Unit) -> tuple[int, bool, str]:
            at = province_of(unit.place)
            return (
                -board.distance(at, owned),
                unit.kind not in board.ships,
                board.provinces[at].name,
            )

        fed = (
            u for u in position.units.values() if u.power == power and self._kinds[u.kind].supply
        )
        return [Order(Verb.DISBAND, unit.kind, unit.place) for unit in sorted(fed, key=rank)]
