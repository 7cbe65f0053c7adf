"""The adjustments. The first legal orders count, up to what is due."""

from collections.abc import Collection, Sequence
from typing import Any

from zine.diplomacy.orders import Mark
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.chronicle import Chronicle
from zine.rulesets.downfall.commands import Command, Commands
from zine.rulesets.downfall.saga import Saga
from zine.rulesets.downfall.table import BareTable, TroopOrder
from zine.rulesets.downfall.world import Troop, World


def spare(saga: Saga[Any], world: World[Any], power: str) -> int:
    return saga.supply(world, power) - len(saga.eaters(world, power))


def adjustment(saga: Saga[Any], world: World[Any], power: str) -> int:
    """The builds that a power has room for, or (negative) its removals."""
    if (due := spare(saga, world, power)) <= 0:
        return due
    return min(due, len({troop.place for troop in saga.possible_builds(world, power)}))


def build_for(saga: Saga[Any], world: World[Any], power: str, command: Command) -> Troop | None:
    builds = (troop for troop in saga.possible_builds(world, power) if troop.key == command.key)
    return next((troop for troop in builds if troop.coast in ("", command.coast)), None)


def play_adjustments(
    saga: Saga[Any], chronicle: Chronicle, commands: Commands, blind: Collection[str]
) -> None:
    """What the `blind` wrote before the moves, and did not need, stays secret."""
    dues = {power: spare(saga, chronicle.after, power) for power in saga.variant.powers}
    for power, due in dues.items():
        _adjust(BareTable(saga, chronicle), power, due, commands.get(power, ()), power in blind)


def _adjust(
    table: BareTable[Any], power: str, due: int, commands: Sequence[Command], blind: bool
) -> None:
    saga, world, board, left = table.saga, table.world, table.board, abs(due)
    for command in commands:
        if not left and due:
            break
        named = [troop for troop in saga.eaters(world, power) if troop.key == command.key]
        built = build_for(saga, world, power, command) if command.verb == c.BUILD else None
        if due > 0 and (built or command.verb == c.WAIVE):
            world.troops += [built] if built else []
        elif due < 0 and named and command.verb == c.DISBAND:
            saga.remove(table.chronicle, named[0])
        else:
            if not blind:
                table.report(TroopOrder(power, command, Mark.IMPOSSIBLE))
            continue
        table.report(TroopOrder(power, command))
        left -= 1

    # As in the standard game: farthest from an owned centre first, then fleets, then by name.
    def rank(troop: Troop) -> tuple[int, bool, str]:
        distance = board.distance(troop.place, world.centres_of(power))
        return -distance, troop.kind not in board.ships, board.provinces[troop.place].name

    for troop in sorted(saga.eaters(world, power), key=rank)[:left] if due < 0 else ():
        table.report(TroopOrder(power, troop.told_to(c.DISBAND), Mark.UNORDERED))
        saga.remove(table.chronicle, troop)
