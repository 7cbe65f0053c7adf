"""The end of a month: the retreats, the Dead, the count of centres and victory."""

from collections.abc import Sequence

from zine.diplomacy.board import FLEET, province_of
from zine.diplomacy.orders import Mark
from zine.rulesets.downfall.commands import Command, Commands
from zine.rulesets.downfall.second import lore as who
from zine.rulesets.downfall.second import phrases as p
from zine.rulesets.downfall.second import sides
from zine.rulesets.downfall.second.lore import ARAGORN, GANDALF, GONDOR, HARAD, NAZGUL, RANGER
from zine.rulesets.downfall.second.table import Table
from zine.rulesets.downfall.world import Bearer, Troop
from zine.source.english import listed


def note_sieges(table: Table, decisions: Sequence[Command]) -> None:
    named = (at for each in decisions if each.verb == p.SIEGE for at in each.path)
    table.lore.besieged = sorted({*table.lore.besieged, *named})


def retreat(table: Table, commands: Commands) -> None:
    world, going = table.world, {}
    chosen = [table.chosen_retreat(troop, commands) for troop in world.dislodged]
    for each in chosen:
        others = [e.troop for e in chosen if e.berth and e.command.to == each.command.to]
        if each.berth and not sides.all_mingle(world, [each.troop], others):  # S34
            each.mark = Mark.BOUNCE
        elif each.berth:
            going[each.troop] = each.berth
        table.report_retreat(each)
    for troop in world.dislodged:
        if troop in going:
            _take_along(table, troop, province_of(going[troop]))
            troop.traits |= {who.DISPERSED} if sides.is_ranger_army(troop) else set()  # S49
        else:
            table.destroy(troop)
    table.move_all(going)
    table.meet_the_balrog(going)
    note_sieges(table, commands.get(who.ENTS, ()))


def _take_along(table: Table, troop: Troop, to: str) -> None:
    """S36, S39, S56"""
    world = table.world
    for name in world.pieces_in(troop.place):
        if table.lore.escorts.get(name) != f"{troop.power} {troop.kind}":
            continue
        foes = who.ELVEN_PIECES if name == NAZGUL else [NAZGUL] if name in who.ELVEN_PIECES else []
        if troop.kind != FLEET and to in map(world.pieces.get, foes):
            piece = table.words.who(name)
            table.tell(name, f"{piece} is stood off, and cannot follow the retreat.")
            continue
        if troop.kind == FLEET:
            table.drop_ring(name)
        del table.lore.escorts[name]
        world.pieces[name] = to
        world.seen |= {name: to} if name in world.seen else {}


def close(table: Table) -> None:
    world, lore = table.world, table.lore
    if not world.result:
        _take_over(table)
        _dismiss_the_dead(table)
        table.part_company()
    if world.phase.is_counted and not world.result:
        _count(table)
        if lore.gandalf_returns:  # S46
            lore.gandalf_returns = False
            world.pieces[GANDALF] = who.MORIA
            table.show(GANDALF, who.MORIA, "Gandalf returns in Moria.")
    wash_ashore(table)
    lies = world.ring.lies
    there: list[Bearer] = [*sides.fighters(world, lies), *world.pieces_in(lies)]
    finders = sorted({table.master(each) for each in there})
    for power in (each for each in finders if each not in lore.finders):
        table.chronicle.trace(f"The Ring is found in {table.words.area(lies)} by {power}.")
    world.result = world.result or _conquest(table)
    lore.finders, lore.escorts, lore.dead_fought, lore.besieged = finders, {}, False, []


def wash_ashore(table: Table) -> None:
    """A piece outlives its fleet: S36."""
    world, board = table.world, table.board
    for name, at in list(world.pieces.items()):
        if at in board.seas and (name in table.lore.escorts or not _is_afloat(table, at)):
            shores = {each: table.words.area(each) for each in board.neighbours[at] - board.seas}
            if shores:
                world.pieces[name] = table.chronicle.draw(f"Where {name} comes ashore", shores)
                table.tell(name, f"The fleet is lost, and {table.located(name)} is cast ashore.")


def _is_afloat(table: Table, sea: str) -> bool:
    has_sunk = any((lost.place, lost.kind) == (sea, FLEET) for lost in table.chronicle.lost)
    return bool(sides.fleet_in(table.world, sea)) and not has_sunk


def _take_over(table: Table) -> None:
    """S52"""
    world, dead = table.world, sides.the_dead(table.world)
    is_there = dead and sides.is_fighter(dead) and dead.place == who.MINAS_TIRITH
    if table.lore.takeover or not is_there or world.pieces.get(ARAGORN) != who.MINAS_TIRITH:
        return
    table.lore.takeover = True
    table.show(
        ARAGORN, who.MINAS_TIRITH, "Aragorn comes to Minas Tirith. The Ranger takes over Gondor."
    )
    world.ring.worn &= sides.lord(world) != GONDOR
    for troop in world.troops_of(GONDOR):
        troop.power = RANGER
        troop.traits |= {who.OF_GONDOR} if troop.kind != FLEET else set()
    world.centres |= dict.fromkeys((*world.centres_of(GONDOR), who.FORNOST, who.LAMEDON), RANGER)
    world.standing.pop(GONDOR, None)


def _dismiss_the_dead(table: Table) -> None:
    """S51"""
    dead, woke = sides.the_dead(table.world), table.lore.dead_woke
    if dead and (table.lore.dead_fought or (woke and sides.months_since(table.world, woke) >= 12)):
        table.announce("The Dead TA has kept its oath, and leaves the game.")
        table.destroy(dead)


def _count(table: Table) -> None:
    """S2, S30, S54"""
    world = table.world
    for place in table.saga.centres(world):
        there = [t for t in sides.fighters(world, place) if sides.needs_supply(world, t.power)]
        owner = world.centres.get(place, "")
        if there and not any(sides.keep_truce(world, troop.power, owner) for troop in there):
            world.centres[place] = sides.by_rank(table.variant, there)[0].power


def lacking(table: Table, powers: Sequence[str]) -> set[str]:
    """The centres that some powers must yet win: S25, S67."""
    world = table.world
    wanted = {at for at in table.saga.centres(world) if world.centres.get(at) not in powers}
    return wanted if any(sides.is_tyrant(world, e) for e in powers) else wanted - {who.GUNDABAD}


def _conquest(table: Table) -> str:
    """S67"""
    world, pair = table.world, (sides.lord(table.world), HARAD)
    claims = [[power] for power in sorted({*world.centres.values()})]
    if pair[0] != HARAD and all(world.says(power, p.JOINT) for power in pair):
        claims.append([*pair])
    for powers in claims:
        left = lacking(table, powers)
        besieged = (
            at
            for at in table.lore.besieged
            if any(troop.power not in powers for troop in sides.fighters(world, at))
        )
        if left <= {*besieged}:
            names = listed(sorted(map(table.words.area, left)))
            wins = "win jointly" if powers[1:] else "wins"
            but = f" but besieged {names}" if left else ""
            return f"{listed(powers)} {wins} with every centre{but}."
    return ""
