"""The end of a turn: the troops' retreats, and then all that D10 puts last."""

from collections import Counter

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Mark
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import Commands
from zine.rulesets.downfall.seventh import perils, ring, sides
from zine.rulesets.downfall.seventh import phrases as p
from zine.rulesets.downfall.seventh.lore import (
    DWARF_HOLDS,
    DWARVES,
    FELLOWSHIP,
    GANDALF,
    GONDOR,
    NAZGUL,
    PERSONALITIES,
    RANGER,
    ROHAN,
    UNBLOODED,
    UNPAID,
)
from zine.rulesets.downfall.seventh.pieces import sightings
from zine.rulesets.downfall.seventh.table import Table
from zine.rulesets.downfall.world import Troop


def retreat(table: Table, commands: Commands) -> None:
    world, troops, pieces = table.world, [], list[str]()
    chosen = [table.chosen_retreat(troop, commands) for troop in world.dislodged]
    goals = Counter(each.command.to for each in chosen if each.berth)
    for each in chosen:
        if each.berth and goals[each.command.to] > 1:  # D16
            each.mark = Mark.BOUNCE
        # D49. It must look like the player's own choice, or it would give the Fellowship away.
        elif each.berth and world.pieces.get(FELLOWSHIP) == each.command.to:
            each.command, each.berth = each.command._replace(verb=c.DISBAND, path=(), coast=""), ""
        table.report_retreat(each)
        if each.berth and not each.mark:
            pieces += _fall_back(table, each.troop, each.berth)
            troops.append(each.troop)
        else:
            table.destroy(each.troop)
    perils.end_of_step(table, troops, pieces, retreating=True)


def _fall_back(table: Table, troop: Troop, berth: str) -> list[str]:
    """D19, D38, D41, D54. Returns the pieces that go too."""
    world = table.world
    may_go = (*PERSONALITIES, GANDALF) if world.says(GANDALF, p.FOLLOWS) else PERSONALITIES
    is_dry = table.board.provinces[province_of(berth)].land
    going = [n for n in sides.companions(troop) if n == NAZGUL or (n in may_go and is_dry)]
    table.drop_ring(troop)
    for name in going:
        table.drop_ring(name)
    going = [name for name in going if name in world.pieces]
    table.part(troop)
    troop.traits |= {f"with {name}" for name in going}
    troop.go(berth)
    for name in going:
        world.pieces[name] = troop.place
        if name in world.seen:
            table.show(name)
    return going


def close(table: Table) -> None:
    world, lore = table.world, table.lore
    _kills(table)
    for piece in (RANGER, FELLOWSHIP):  # D64
        is_in_peril = world.pieces.get(piece) == "kdu" and not lore.balrog_dead
        if is_in_peril and table.chronicle.roll(f"The Balrog's die for the {piece}") == 1:
            table.kill(piece, "killed by the Balrog")
    _neutralise(table)
    if lore.donning:
        ring.put_on(table)
    if world.phase.is_counted and not world.result:
        _count(table)
    _gandalf_returns(table)
    sightings(table)
    for troop in world.troops:
        table.part(troop)
    lore.escorted = []
    lore.donning = lore.neutralising = lore.ents_marched = lore.just_fell = False


def _kills(table: Table) -> None:
    """D18, D38, D45, D49"""
    world = table.world
    for piece in (*PERSONALITIES, GANDALF):
        troop = world.troop_in(world.pieces.get(piece, ""))
        is_able = troop and (piece != GANDALF or table.is_multiple(troop))
        if troop and is_able and table.is_hostile(troop, piece):
            table.kill(piece, f"killed by {table.words.who(troop)}")
            if piece == GANDALF:
                perils.hunt_the_ranger(table)
                if world.pieces.get(FELLOWSHIP) == troop.place:
                    table.kill(FELLOWSHIP, "with Gandalf")


def _neutralise(table: Table) -> None:
    """D44"""
    world, place = table.world, table.world.pieces.get(RANGER, "")
    if not table.lore.neutralising or not place:
        return
    if place not in world.centres or table.world.troop_in(place) or table.walls.is_fortress(place):
        table.tell(RANGER, f"The Ranger could neutralise nothing in {table.words.area(place)}.")
        return
    owner = world.centres.pop(place)
    table.lore.wronged = sorted({*table.lore.wronged, owner})
    table.show(RANGER, f"The Ranger neutralises {table.words.area(place)}, which {owner} loses.")


def _count(table: Table) -> None:
    """D28, D47, D63, D67"""
    world, lore, variant = table.world, table.lore, table.variant
    for troop in (each for each in world.troops if each.place in table.board.centres):
        owner = world.centres.get(troop.place)
        is_barred = owner == GONDOR and troop.place in variant.powers[GONDOR].home
        if owner != troop.power and not (is_barred and UNBLOODED in troop.traits):
            world.centres[troop.place] = troop.power
            troop.traits.discard(UNBLOODED)
            if UNPAID in troop.traits:
                lore.captured = sorted({*lore.captured, troop.place})
    if drover := world.troop_in(lore.herd):
        lore.herd_lost = drover.power != ROHAN
    regained = world.centres_of(DWARVES)
    lore.fallen = [at for at in DWARF_HOLDS if at in lore.fallen and at not in regained]
    lore.khazad_garrison = world.centres.get("kdu") == DWARVES
    for power in variant.powers:
        if power != GANDALF and not table.saga.supply(world, power):
            table.eliminate(power, "has no centre")
    owners = {world.centres.get(at) for at in table.board.centres}
    if len(owners) == 1 and (winner := owners.pop()):
        world.result = f"{winner} wins with every centre."


def _gandalf_returns(table: Table) -> None:
    """D37"""
    world, lore = table.world, table.lore
    if lore.absence and not lore.just_fell:
        lore.absence -= 1
        if not lore.absence:
            world.pieces[GANDALF] = world.says(GANDALF, p.RETURNS) or "kdu"
            table.tell(GANDALF, "Gandalf has returned.")
