"""The adjustments. The first legal orders count, up to what is due."""

from collections.abc import Collection, Sequence
from typing import Any

from zine.diplomacy.orders import Mark
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.chronicle import Chronicle
from zine.rulesets.downfall.commands import Command, Commands
from zine.rulesets.downfall.orders import enter
from zine.rulesets.downfall.saga import Saga
from zine.rulesets.downfall.world import Troop, World


def spare(saga: Saga[Any], world: World[Any], power: str) -> int:
    return saga.supply(world, power) - len(saga.eaters(world, power))


def adjustment(saga: Saga[Any], world: World[Any], power: str) -> int:
    """The builds that a power has room for, or (negative) its removals."""
    if (due := spare(saga, world, power)) <= 0:
        return due
    return min(due, len({troop.place for troop in saga.possible_builds(world, power)}))


def build_for(saga: Saga[Any], world: World[Any], power: str, command: Command) -> Troop | None:
    builds = [
        troop
        for troop in saga.possible_builds(world, power)
        if (troop.kind, troop.place) == (command.kind, command.place)
        and troop.coast in ("", command.coast)
    ]
    return builds[0] if builds else None


def play_adjustments(
    saga: Saga[Any], chronicle: Chronicle, commands: Commands, blind: Collection[str]
) -> None:
    """What the `blind` wrote before the moves, and did not need, stays secret."""
    dues = {power: spare(saga, chronicle.after, power) for power in saga.variant.powers}
    for power, due in dues.items():
        _adjust(saga, chronicle, power, due, commands.get(power, ()), power in blind)


def _adjust(
    saga: Saga[Any],
    chronicle: Chronicle,
    power: str,
    due: int,
    commands: Sequence[Command],
    blind: bool,
) -> None:
    world, left = chronicle.after, abs(due)
    for command in commands:
        if not left and due:
            break
        own = saga.eaters(world, power)
        named = [t for t in own if (t.kind, t.place) == (command.kind, command.place)]
        built = build_for(saga, world, power, command) if command.verb == c.BUILD else None
        if due > 0 and (built or command.verb == c.WAIVE):
            world.troops += [built] if built else []
        elif due < 0 and named and command.verb == c.DISBAND:
            saga.remove(chronicle, named[0])
        else:
            if not blind:
                enter(saga, chronicle, power, command, Mark.IMPOSSIBLE)
            continue
        enter(saga, chronicle, power, command)
        left -= 1
    board = saga.board(world)
    owned = {centre for centre, owner in world.centres.items() if owner == power}

    # As in the standard game: farthest from an owned centre first, then fleets, then by name.
    def rank(troop: Troop) -> tuple[int, bool, str]:
        distance = board.distance(troop.place, owned)
        return -distance, troop.kind not in board.ships, board.provinces[troop.place].name

    for troop in sorted(saga.eaters(world, power), key=rank)[: left if due < 0 else 0]:
        enter(
            saga, chronicle, power, Command(c.DISBAND, "", troop.kind, troop.place), Mark.UNORDERED
        )
        saga.remove(chronicle, troop)
