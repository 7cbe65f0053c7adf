"""One seat's orders, read back from nothing but what that seat knows."""

from collections.abc import Iterator, Sequence
from typing import Any

from zine.diplomacy.orders import Mark
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS, Phase
from zine.gamekit import Receipt
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import Command
from zine.rulesets.downfall.reading import Reading, holds_for_all
from zine.rulesets.downfall.rules import Rules
from zine.rulesets.downfall.wording import IMPOSSIBLE, MARKS, NO_SUCH_UNIT
from zine.rulesets.downfall.world import World
from zine.source.english import listed, plural


def read_back(
    rules: Rules[Any], world: World, seat: str, reading: Reading, phases: Sequence[Phase]
) -> Receipt:
    understood, failing = [], []
    world = rules.prepared(world, seat, reading.commands(MOVES))
    for phase in phases:
        commands = list(holds_for_all(world, seat, reading.commands(phase.kind)))
        indent = "  " if phases[1:] else ""
        if commands and indent:
            understood.append(f"{rules.words.phase(phase)}:")
        for at, command in enumerate(commands):
            text = rules.words.command(command, seat, world)
            if command.verb == c.DISBAND and phase.kind == RETREATS and not world.dislodged:
                text = f"{text.removeprefix('removes ')} disbands"
            again = sum(_is_alike(rules, each, command) for each in commands[:at])
            is_fallback = phase.kind == RETREATS and _is_fallback(world, seat, commands[: at + 1])
            understood.append(indent + (f"or else {text}" if again and is_fallback else text))
            # What a later phase allows hangs on what the others do.
            if phase == world.phase and (
                why := _fault(rules, world, seat, command, again)
                or rules.warning(world, seat, command, commands)
            ):
                failing.append((text, why))
    unordered = _unordered(rules, world, seat, reading.commands(world.phase.kind))
    return Receipt(
        tuple(understood),
        tuple(reading.queries),
        tuple(failing),
        tuple(unordered),
        misplaced=sum(why == NO_SUCH_UNIT for _, why in failing),
    )


def _is_fallback(world: World, seat: str, commands: Sequence[Command]) -> bool:
    """Whether the last of these retreats goes on with a list, and does not begin a twin's."""
    *earlier, last = commands
    lists = {each.text for each in earlier if each.shares_actor(last)}
    twins = [t for t in world.troops_of(seat) if t.key == last.key]
    twins = [troop for troop in twins if not troop.stands] or twins
    return last.text in lists or len(lists) >= len(twins)


def _why_no_build(rules: Rules[Any], world: World, seat: str, command: Command) -> str:
    words, builds = rules.words, list(rules.possible_builds(world, seat))
    there = [troop for troop in builds if troop.place == command.place]
    instead = listed([words.unit(troop.kind, troop.berth) for troop in there or builds], "or")
    if limit := rules.build_limit(world, seat, command.kind):
        why = limit
    elif any(troop.kind == command.kind for troop in there):
        why = "it needs a coast"
    elif there:
        why = f"no {words.unit(command.kind, command.place)} can be built"
    elif world.troops_in(command.place):
        why = f"{words.area(command.place)} is occupied"
    else:
        why = f"{words.area(command.place)} is not a centre where you may build"
    return f"{why}. You may build {instead}" if instead else why


def _actions(rules: Rules[Any]) -> set[str]:
    return {each.verb for each in rules.phrases if each.subject == c.ACTION} | {*c.ACTIONS}


def _is_alike(rules: Rules[Any], one: Command, other: Command) -> bool:
    """A hold goes with any special order."""
    verbs = {one.verb, other.verb}
    acts = verbs <= {*c.ACTIONS, c.RETREAT, c.DISBAND} or verbs <= _actions(rules) - {c.HOLD}
    return acts and one.shares_actor(other) and bool(one.piece or one.place)


def _fault(rules: Rules[Any], world: World, seat: str, command: Command, again: int) -> str:
    named = [t for t in world.troops if t.key == command.key]
    if world.phase.kind == MOVES or command.verb not in (c.RETREAT, c.DISBAND, c.BUILD, c.WAIVE):
        surplus = MARKS[Mark.SURPLUS] if again >= max(len(named), 1) else ""
        return rules.fault(world, seat, command) or surplus
    due = rules.spare(world, seat) if world.phase.kind == ADJUSTMENTS else 0
    if command.verb in (c.BUILD, c.WAIVE):
        is_legal = command.verb == c.WAIVE or rules.build_for(world, seat, command)
        if due <= 0:
            return "you have no centre to spare for a build"
        return "" if is_legal else _why_no_build(rules, world, seat, command)
    own = [t for t in named if t.power == seat and t.stands == (world.phase.kind == ADJUSTMENTS)]
    if not own:
        return NO_SUCH_UNIT
    if command.verb == c.DISBAND:
        return IMPOSSIBLE if world.phase.kind == ADJUSTMENTS and due >= 0 else ""
    berth = world.berth_for(own[0], command.to, command.coast)
    return "" if berth in (own[0].retreats or ()) else IMPOSSIBLE


def _unordered(
    rules: Rules[Any], world: World, seat: str, commands: Sequence[Command]
) -> Iterator[str]:
    if world.phase.kind == ADJUSTMENTS:
        due = rules.adjustment(world, seat) if seat in rules.variant.powers else 0
        if (left := abs(due) - len(commands)) > 0 and c.WAIVE not in (e.verb for e in commands):
            yield plural(left, "build" if due > 0 else "removal")
        return
    actions = _actions(rules)
    spelled = holds_for_all(world, seat, commands)
    acting = [each for each in spelled if each.verb in actions or world.phase.kind == RETREATS]
    for troop in world.unordered(seat, acting):
        if (world.phase.kind == MOVES and world.needs_orders(troop)) or not troop.stands:
            yield rules.words.unit(troop.kind, troop.berth)
    for name in world.pieces_of(seat) if world.phase.kind == MOVES else ():
        if world.needs_orders(name) and name not in (each.piece for each in commands):
            yield rules.words.who(name)
