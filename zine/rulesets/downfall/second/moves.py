"""A month of moves, in the order of S8."""

from zine.diplomacy.board import province_of
from zine.rulesets.downfall.chronicle import FIRST_DRAW
from zine.rulesets.downfall.commands import Command, Commands
from zine.rulesets.downfall.second import closing, declarations, refuge, shipping, sides
from zine.rulesets.downfall.second import phrases as p
from zine.rulesets.downfall.second.legality import Legality
from zine.rulesets.downfall.second.lore import ENTS, GALADRIEL, GONDOR, GUARDIANS, RANGER
from zine.rulesets.downfall.second.march import March
from zine.rulesets.downfall.second.month import Month
from zine.rulesets.downfall.second.ring import RingActions
from zine.rulesets.downfall.second.table import Table


def play_moves(table: Table, commands: Commands) -> None:
    world, chronicle = table.world, table.chronicle
    for own in _valid(table, commands).values():
        declarations.prepare(world, own)
    if world.ring.lies != chronicle.before.ring.lies:  # S5
        chronicle.draws = [f"{FIRST_DRAW}: {table.words.area(world.ring.lies)}, as the GM chose."]
    if table.lore.ents_awake != chronicle.before.lore.ents_awake:  # S33
        chronicle.announce(f"The Ents {'wake' if table.lore.ents_awake else 'sleep'}.")
    valid, world.seen = _valid(table, commands), {}
    for power, own in valid.items():
        declarations.keep_standing_orders(world, table.saga.seat_of(power), own)
    released = declarations.release(table, valid)
    month = Month(table, commands, valid)
    refuge.question_strays(month)
    declarations.declare(month)
    shipping.load(month)
    march = March(month, released)
    march.play()
    march.pieces.finish(march.barred(world.pieces.get(GALADRIEL, "")))
    declarations.activate(month)
    RingActions(month, march.pieces.beaten).play()
    table.part_company()
    _centre_options(month)
    march.report()
    closing.note_sieges(table, valid[ENTS])
    for troop in world.dislodged:
        near = table.ways.retreats(troop, troop.berth, march.barred(troop.place))
        troop.retreats = tuple(
            berth
            for berth in near
            if sides.all_mingle(world, [troop], sides.fighters(world, province_of(berth)))
        )
    for troop in world.dislodged:
        if not troop.retreats or world.result:
            table.destroy(troop, "for want of a retreat")
    if not world.dislodged:
        closing.close(table)


def _valid(table: Table, commands: Commands) -> dict[str, list[Command]]:
    legality = Legality(table.saga, table.world)
    return {
        power: [each for each in commands.get(power, ()) if not legality.fault(power, each)]
        for power in table.variant.powers
    }


def _centre_options(month: Month) -> None:
    """S31"""
    table, world = month.table, month.table.world
    for troop, order in month.units.items():
        if order.power not in GUARDIANS or troop.power != order.power:
            continue
        if troop.power == ENTS and not table.lore.ents_awake:
            continue
        said = {e.verb for e in month.valid[troop.power] if e.key == order.command.key}
        options = (said | order.command.flags) & {p.NEUTRALISE, p.RESTORE}
        place, owner = troop.place, table.variant.opening.centres.get(troop.place, "")
        is_there = troop in world.troops and sides.is_fighter(troop)
        if not options or not is_there or place not in table.saga.centres(world):
            continue
        owner = RANGER if owner == GONDOR and table.lore.takeover else owner
        name, area = table.words.who(troop), table.words.area(place)
        if owner and options == {p.RESTORE}:
            world.centres[place] = owner
            table.announce(f"{name} restores {area} to {owner}.")
        elif world.centres.pop(place, None):
            table.announce(f"{name} neutralises {area}.")
