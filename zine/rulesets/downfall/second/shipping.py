"""Armies going aboard before the moves, and those that mean to land: S13, S14."""

from collections.abc import Iterator, Mapping

from zine.diplomacy.board import FLEET
from zine.diplomacy.orders import Mark
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import Command
from zine.rulesets.downfall.second import phrases as p
from zine.rulesets.downfall.second import sides
from zine.rulesets.downfall.second.lore import DISPERSED, EAGLES, ELVES, ENTS
from zine.rulesets.downfall.second.month import ATTACKED, SHUT, Month
from zine.rulesets.downfall.table import TroopOrder
from zine.rulesets.downfall.world import ABOARD, Troop


def load(month: Month) -> None:
    """Between two powers it takes both orders. Within one, either will do."""
    table, world = month.table, month.table.world
    for fleet in [troop for troop in world.troops if troop.kind == FLEET]:
        loads = [
            each._replace(verb=p.LOAD, path=())
            for each in month.valid[fleet.power]
            if each.verb in (p.LOAD, p.LOAD_AND_SAIL) and each.place == fleet.place
        ][:1]
        army = next(_willing(month, fleet, loads[0] if loads else None), None)
        mark = "" if army else Mark.NO_SUCH_ORDER
        month.spare += [TroopOrder(fleet.power, each, mark) for each in loads]
        if not army:
            continue
        if month.units[army].command.verb == c.HOLD:
            boards = army.told_to(p.BOARD)._replace(other=fleet.place, other_kind=FLEET)
            month.units[army].command, month.units[army].mark = boards, ""
        table.drop_ring(army)  # S56
        army.place = fleet.place
        army.traits.add(ABOARD)
    for troop, order in month.units.items():
        if order.verb == p.BOARD and ABOARD not in troop.traits:
            month.fail(troop, Mark.NO_SUCH_ORDER, "the fleet did not load it")
    table.part_company()
    for name, escort in month.escorts.items():
        if escort.kind == FLEET and escort in world.troops:
            if escort.place != world.pieces[name]:
                table.drop_ring(name)
            world.pieces[name] = escort.place


def _willing(month: Month, fleet: Troop, loads: Command | None) -> Iterator[Troop]:
    for troop, order in month.units.items():
        if troop.kind == FLEET or not sides.is_fighter(troop) or DISPERSED in troop.traits:
            continue
        is_own = troop.power == fleet.power
        is_named = loads and loads.other_key == troop.key
        boards = order.verb == p.BOARD and order.command.other == fleet.place
        waits = is_own and order.command.verb == c.HOLD
        is_agreed = (is_named and (boards or waits)) if loads else (is_own and boards)
        # At sea the Ents would be out of their range: S32.
        if is_agreed and troop.power != ENTS:
            yield troop


def landings(month: Month, goals: Mapping[Troop, str]) -> dict[Troop, Troop]:
    """Each army that tries to land, and its fleet."""
    world, ways, trying = month.table.world, month.table.ways, {}
    for fleet in (troop for troop in world.troops if month.verb(troop) == p.UNLOAD):
        army, to = sides.passenger(world, fleet), month.units[fleet].command.to or fleet.place
        comers = [troop for troop, goal in goals.items() if goal == fleet.place]
        is_attacked = any(
            t.power != fleet.power and not sides.mingle(world, t, fleet) for t in comers
        )
        is_swooped = month.verb(EAGLES) == c.MOVE and month.pieces[EAGLES].to == fleet.place
        if not army:
            month.fail(fleet, Mark.NO_SUCH_UNIT, "it has no army aboard")
        elif is_attacked or (is_swooped and fleet.power != ELVES):
            month.fail(fleet, ATTACKED)
        elif to == fleet.place and not sides.mingle(world, army, fleet):
            month.fail(fleet, Mark.IMPOSSIBLE, "the army may not share the fleet's space")
        elif why := ways.refusal(army, to):
            month.fail(fleet, Mark.IMPOSSIBLE, why)
        elif to not in ways.overland(fleet.place) and (why := ways.closure(fleet, fleet.place, to)):
            month.fail(fleet, SHUT, why)
        elif month.verb(army) in (c.HOLD, p.BOARD, *p.DEEDS):
            trying[army] = fleet
    return trying
