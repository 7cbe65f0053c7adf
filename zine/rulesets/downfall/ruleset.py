"""Either Downfall as a `Ruleset`, and a `Secretive` one."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS, Phase
from zine.diplomacy.postal.orders_on_file import is_for
from zine.diplomacy.reader.statements import read_letter
from zine.gamekit import GM, Adjudication, Dossier, Glance, Json, Receipt, Submission, Turn
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall import editing, stored
from zine.rulesets.downfall.judge import Judge
from zine.rulesets.downfall.reading import Reader, Reading, holds_for_all
from zine.rulesets.downfall.receipt import read_back
from zine.rulesets.downfall.rules import Rules
from zine.rulesets.downfall.views import Views
from zine.rulesets.downfall.world import FIRST_DRAW, PhaseLog, Played, World
from zine.rulesets.standard.deadline import later_turn, phases_due, turn_of
from zine.source.document import Section

_NO_RETREAT = "on the orders now on file, that way is closed or the choice does not arise"


class Downfall(Views):
    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__(rules)
        self._reader, self.seats = Reader(rules), tuple(rules.variant.seats)

    def start(self, given: Section | None) -> World:
        if given is None:
            return cast(World, self._rules.opening())
        world = stored.load_world(self._rules, given)
        # With no retreat to make the season is over, and no phase is left to end it.
        if world.phase.kind == RETREATS and not world.dislodged and not world.result:
            log = PhaseLog(world, world.copy())
            self._rules.play_retreats(log, {}, ())
            world = log.after
        return self._next_due(world)

    def position(self, state: World) -> Json:
        return stored.store_world(self._rules, state)

    def edited(self, state: World, add: Sequence[str], remove: Sequence[str]) -> World:
        if state.dislodged:
            raise ValueError("The season is not over. Edit the position after the retreats.")
        return self._next_due(editing.edited(self._rules, state, add, remove))

    def differences(self, old: World, new: World) -> list[str]:
        return editing.differences(self._rules, old, new)

    def turn(self, state: World, separated: bool = False) -> Turn | None:
        phases = phases_due(self._rules.terms, state.phase, separated)
        return None if state.result else turn_of(self._words, phases)

    def turn_id(self, text: str) -> str:
        return str(Phase.parse(text, self._variant.calendar))

    def result(self, state: World) -> str:
        return state.result

    def survivors(self, state: World) -> list[str]:
        return [seat for seat in self.seats if self._rules.is_playing(state, seat)]

    def _powers_due(self, world: World) -> Collection[str]:
        rules = self._rules
        if world.phase.kind == ADJUSTMENTS:
            return [power for power in rules.variant.powers if rules.adjustment(world, power)]
        if world.phase.kind == RETREATS:
            return {troop.power for troop in world.dislodged}
        return rules.variant.powers

    def due(self, state: World) -> list[str]:
        kinds = [phase.kind for phase in phases_due(self._rules.terms, state.phase)]
        everyone = MOVES in kinds or (state.dislodged and ADJUSTMENTS in kinds)
        return [s for s in self.survivors(state) if everyone or s in self._powers_due(state)]

    def _reading(self, state: World, dossier: Dossier[Played], seat: str, now: World) -> Reading:
        submission = dossier.orders.get(seat) or Submission(tuple(dossier.decisions), {})
        opening = dossier.earlier[-1][0].before if submission.carried else state
        return self._reader.read(seat, submission, opening, now)

    def glance(self, state: World, seat: str, text: str, rulings: Mapping[str, str]) -> Glance:
        reading = self._reader.read(seat, Submission((text,), rulings), state, state)
        planned = self._rules.deadline(state)
        dated = [each for each in read_letter(text, self._reader.names).labels if each.seasons]
        commands, doubt = [item.command for item in reading.items], ""
        owners = [
            troop.power
            for each in commands
            for troop in state.troops
            if troop.place == each.place and each.verb != c.BUILD
        ]
        power = self._rules.power_of(seat)
        is_own = power in owners or any(not each.place for each in commands)
        if dated and not any(is_for(label, planned) for label in dated):
            doubt = f"It is headed '{dated[0].text}'."
        elif not is_own and owners[1:] and len({*owners}) == 1:
            doubt = f"It orders the units of {owners[0]}."
        acts = any(
            item.subject[0] in (c.ACTION, RETREATS, ADJUSTMENTS)
            and (not item.command.piece or state.master(item.command.piece) == power)
            for item in reading.items
            if not item.is_implied
        )
        only_adds, later = bool(commands) and not acts, later_turn(dated, planned)
        return Glance(bool(commands), bool(reading.queries), doubt, only_adds, later)

    def read(self, state: World, dossier: Dossier[Played], seat: str) -> Receipt:
        reading = self._reading(state, dossier, seat, state)
        wanted = phases_due(self._rules.terms, state.phase)
        return read_back(self._rules, state, self._rules.power_of(seat), reading, wanted)

    def decided(self, state: World, dossier: Dossier[Played]) -> Receipt:
        commands = self._commands(state, dossier, state)
        left = self._rules.left_to_gm(state, commands)
        receipt = self.read(state, dossier, GM)
        failing = dict(self._closed_retreats(state, dossier, commands)) | dict(receipt.failing)
        return replace(receipt, failing=tuple(failing.items()), unordered=tuple(left))

    def _closed_retreats(
        self, state: World, dossier: Dossier[Played], commands: c.Commands
    ) -> Iterator[tuple[str, str]]:
        """Only playing the moves shows whether the GM has sent a piece somewhere open."""
        power, words = self._rules.gm_plays, self._words
        answers = [each for each in commands[power] if each.verb == c.FLEE]
        if not answers:
            return
        played = self._play(state, commands, dossier.abandoned, ())
        for each in answers:
            asked = [q for q in played.questions if f"{each.piece} retreats to" in q]
            if asked or played.after.pieces.get(each.piece) not in each.path:
                why = f"that way is closed. {asked[0].rstrip('.')}" if asked else _NO_RETREAT
                yield words.command(each, power, state), why

    def _commands(self, state: World, dossier: Dossier[Played], now: World) -> c.Commands:
        seats = [seat for seat in dossier.orders if self._rules.is_playing(now, seat)]
        commands = {}
        for seat in (*seats, GM):
            power, reading = self._rules.power_of(seat), self._reading(state, dossier, seat, now)
            commands[power] = list(holds_for_all(now, power, reading.commands(now.phase.kind)))
        return commands

    def _play(
        self, world: World, commands: c.Commands, idle: Collection[str], blind: Collection[str]
    ) -> PhaseLog:
        rules, log = self._rules, PhaseLog(world, world.copy())
        if world.is_first_turn and world.ring == rules.first_ring():
            log.draws.append(f"{FIRST_DRAW}: {self._words.area(world.ring.lies)}.")
        if world.phase.kind == MOVES:
            rules.play_moves(log, commands, idle)
        elif world.phase.kind == ADJUSTMENTS:
            Judge(rules, log).play_adjustments(commands, blind)
        elif world.dislodged:
            rules.play_retreats(log, commands, idle)
        log.after.phase = world.phase.following()
        log.after.troops = stored.in_order(log.after.troops)
        return log

    def _next_due(self, world: World) -> World:
        while not (world.result or self._powers_due(world)):
            world = replace(world, phase=world.phase.following())
        return world

    def adjudicate(self, state: World, dossier: Dossier[Played]) -> Adjudication[Played]:
        world, played, due, ordered = state, list[PhaseLog](), set[str](), set[str]()
        carried = [seat for seat, own in dossier.orders.items() if own.carried]
        for phase in phases_due(self._rules.terms, state.phase, dossier.separated):
            if world.phase != phase or world.result:
                continue
            commands = self._commands(state, dossier, world)
            due |= {seat for seat in self._powers_due(world) if seat in self.survivors(world)}
            ordered |= {s for s in dossier.orders if s not in carried or commands.get(s)}
            blind = [*dossier.orders] if played else carried
            played.append(self._play(world, commands, dossier.abandoned, blind))
            world = self._next_due(played[-1].after)
        return Adjudication(
            tuple(played),
            [self._phase_json(each) for each in played],
            missed=tuple(seat for seat in self.seats if seat in due - ordered),
            separated=world.phase in self._rules.deadline(state) and not world.result,
            questions=tuple(question for each in played for question in each.questions),
        )

    def after(self, played: Played) -> World:
        return self._next_due(played[-1].after)

    def store(self, played: Played) -> Json:
        return stored.store_logs(self._rules, played)

    def restore(self, before: World, record: Section) -> Played:
        return stored.load_logs(self._rules, before, record)
