"""What is settled before anything moves: S8."""

from collections.abc import Sequence
from itertools import combinations

from zine.gamekit import GM
from zine.rulesets.downfall.commands import FORGET, HOLD, Command, Commands
from zine.rulesets.downfall.second import lore as who
from zine.rulesets.downfall.second import phrases as p
from zine.rulesets.downfall.second import sides
from zine.rulesets.downfall.second.legality import pairs
from zine.rulesets.downfall.second.lore import EAGLES, ELROND, ELVES, GANDALF, RANGER, Age
from zine.rulesets.downfall.second.month import Month
from zine.rulesets.downfall.second.table import Table
from zine.rulesets.downfall.second.ways import RIVER
from zine.rulesets.downfall.world import Ring
from zine.source.english import listed

# Each standing order that takes back another.
_RECALLS = {p.NO_HORSE: p.HORSE, p.NOT_JOINT: p.JOINT, p.EXCLUDE: p.ADMIT, p.NO_FERRY: p.FERRY}


def prepare(world: Age, commands: Sequence[Command]) -> None:
    """The choices that other orders of the same month depend on: S5, S33."""
    for command in reversed(commands):
        if command.verb == p.STARTS:
            world.pieces[command.piece] = command.to
        elif command.verb == p.RING_STARTS:
            world.ring = Ring(lies=command.to)
        elif command.verb in (p.WAKE, p.SLEEP):
            world.lore.ents_awake = command.verb == p.WAKE


def keep_standing_orders(world: Age, seat: str, commands: Sequence[Command]) -> None:
    own = world.standing.setdefault(seat, {})
    # The GM's answer is for one month.
    forgotten = who.CAST if seat == GM else [e.piece for e in commands if e.verb == FORGET]
    for name in forgotten:
        own.pop(f"{p.FLEE} {name}", None)
    # An amendment comes before what it amends.
    for command in reversed(commands):
        verb = _RECALLS.get(command.verb, command.verb)
        if verb in (sides.OPPOSES, sides.HELPS):
            own |= {f"Galadriel and {power}": verb for power in command.names}
        elif verb == p.FLEE:
            own[f"{verb} {command.piece}"] = " ".join(command.path)
        elif verb in _RECALLS.values():
            for subject in [f"{verb} {name}" for name in command.names] or [verb]:
                own[subject] = "yes"
                if command.verb in _RECALLS:
                    del own[subject]


def release(table: Table, valid: Commands) -> set[str]:
    """S27"""
    freed = {n for own in valid.values() for e in own if e.verb == p.RELEASE for n in e.names}
    for name in sorted(freed):
        table.tell(name, f"{table.lore.prisoners.pop(name)} has released {name}.")
    return freed


def declare(month: Month) -> None:
    table = month.table
    for power, commands in month.valid.items():
        for command in commands:
            if command.verb == p.BLOCK and not table.ways.blocked:  # S21
                number = "".join(command.flags)[-1:]
                way = f"pass {number}" if number else table.ways.pass_between(*command.path)
                table.ways.blocked = way
                table.announce(f"Sauron blocks {way}.")
            elif command.verb in (p.VETO, p.VETO_ALL):
                _veto(table, power, command)
            elif command.verb == p.PLEAD and command.piece in table.world.pieces:  # S33
                table.chronicle.confide(f"A plea to the Ents from {table.located(command.piece)}.")
    if month.verb(ELROND) == p.FLOOD:
        _flood(table, month.pieces[ELROND])
    if month.verb(EAGLES) != HOLD or month.verb(GANDALF) == p.FLY:  # S44
        table.lore.eagles = table.world.phase.title()


def _veto(table: Table, power: str, command: Command) -> None:
    """S17"""
    ends = [at for at in who.VETOED_ENDS if at in command.path or not command.path]
    powers = command.names or [each for each in table.variant.powers if each != power]
    table.ways.vetoes |= {(each, end) for each in powers for end in ends}
    whose = f"the fleets of {listed(command.names)}" if command.names else "all foreign fleets"
    beyond = listed([table.words.area(at) for at in ends], "or")
    table.announce(f"{power} vetoes {whose} between Lossarnach and {beyond}.")


def _flood(table: Table, command: Command) -> None:
    """S29"""
    every = combinations(who.FLOODED_FROM, 2)
    rivers = [frozenset(pair) for pair in every if pair[1] in table.saga.across(RIVER, pair[0])]
    table.ways.floods = {*(pairs(command) or rivers)}
    for names in sorted(sorted(map(table.words.area, river)) for river in table.ways.floods):
        table.announce(f"The river between {listed(names)} is in flood.")


def activate(month: Month) -> None:
    """S49. It takes the month, so it comes after the moves."""
    table, army = month.table, sides.ranger_army(month.table.world)
    willing = [s for s in (RANGER, ELVES) if any(e.verb == p.ACTIVATE for e in month.valid[s])]
    if army and army.stands and willing[1:] and month.verb(army) not in p.DEEDS:
        army.traits.discard(who.DISPERSED)
        table.announce("The Ranger Army is activated.")
        return
    for seat in willing:
        table.chronicle.tell(seat, "The Ranger Army was not activated.")
