"""Gives each troop its order, and writes what came of it in the chronicle."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from zine.blocks.diagram import Action, Arrow, Piece
from zine.diplomacy.orders import Mark
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.chronicle import Chronicle, Entry
from zine.rulesets.downfall.commands import Command, Commands
from zine.rulesets.downfall.saga import Saga
from zine.rulesets.downfall.wording import as_judged
from zine.rulesets.downfall.world import Troop


def enter(
    saga: Saga[Any],
    chronicle: Chronicle,
    power: str,
    command: Command,
    mark: str = "",
    why: str = "",
    dislodged: bool = False,
) -> None:
    """A troop's order, in the report."""
    text = saga.words.command(command, power, chronicle.before)
    if mark == Mark.UNORDERED and command.verb == c.HOLD:
        unit = saga.words.unit(command.kind, command.place)
        text = " ".join((unit, *(f"({flag})" for flag in sorted(command.flags))))
    acted = command.place and mark not in (Mark.NO_SUCH_UNIT, Mark.SURPLUS)
    unit = f"{command.kind} {command.place}" if acted else ""
    order = "" if mark == Mark.UNORDERED else as_judged(command)
    chronicle.entries.append(Entry(power, text, order, unit, str(mark), dislodged, why))


def roll_call(
    troops: Sequence[Troop], commands: Sequence[Command], is_possible: Callable[[Command], bool]
) -> tuple[dict[Troop, tuple[Command, Mark]], list[tuple[Command, Mark]]]:
    """Each troop's first possible order, or else an impossible one; and the orders left over."""
    given: dict[Troop, tuple[Command, Mark]] = {}
    spare = []
    for command in sorted(commands, key=lambda each: not is_possible(each)):
        named = [t for t in troops if (t.kind, t.place) == (command.kind, command.place)]
        if free := [troop for troop in named if troop not in given]:
            given[free[0]] = (command, Mark.NONE if is_possible(command) else Mark.IMPOSSIBLE)
        elif not any(given[troop][0][:-1] == command[:-1] for troop in named):
            spare.append((command, Mark.SURPLUS if named else Mark.NO_SUCH_UNIT))
    in_order = sorted(given, key=lambda troop: commands.index(given[troop][0]))
    given = {troop: given[troop] for troop in in_order}
    for troop in troops:
        given.setdefault(troop, (Command(c.HOLD, "", troop.kind, troop.place), Mark.UNORDERED))
    return given, spare


def chosen_retreats(
    saga: Saga[Any], chronicle: Chronicle, commands: Commands
) -> Iterator[tuple[Troop, Command, str, Mark]]:
    """For each dislodged troop: its order, where that takes it, and any mark.

    Of a list, the first that is open counts, and the rest stay secret.
    """
    world = chronicle.after
    for troop in world.dislodged:
        own = [
            each
            for each in commands.get(troop.power, ())
            if (each.kind, each.place) == (troop.kind, troop.place)
            and each.verb in (c.RETREAT, c.DISBAND)
        ]
        # Twins take the lists in turn. With one list between them, both follow it.
        twins = [t for t in world.dislodged if _is_twin(t, troop)]
        lists = list(dict.fromkeys(each.text for each in own))
        if twins[1:] and lists[1:]:
            turn = min(twins.index(troop), len(lists) - 1)
            mine = lists[turn:] if troop is twins[-1] else [lists[turn]]
            own = [each for each in own if each.text in mine]
        disband = Command(c.DISBAND, "", troop.kind, troop.place)
        for each in own:
            berth = each.path and saga.berth(world, troop, each.to, each.coast)
            if not each.path or berth in (troop.retreats or ()):
                yield troop, each, berth or "", Mark.NONE
                break
        else:
            yield troop, *((own[0], "", Mark.IMPOSSIBLE) if own else (disband, "", Mark.UNORDERED))


def _is_twin(one: Troop, other: Troop) -> bool:
    return (one.power, one.kind, one.place) == (other.power, other.kind, other.place)


def retreat_arrow(troop: Troop, berth: str, failed: bool) -> Arrow:
    return Arrow(Action.RETREAT, troop.power, troop.berth, berth, failed, dislodged=True)


def take_off(chronicle: Chronicle, troop: Troop) -> None:
    chronicle.after.troops.remove(troop)
    chronicle.lost.append(Piece(troop.berth, troop.kind, troop.power))


def only(commands: Sequence[Command], verbs: Collection[str], piece: str = "") -> list[Command]:
    """Those of a piece, or with none named, those that name no piece."""
    return [each for each in commands if each.verb in verbs and each.piece == piece]
