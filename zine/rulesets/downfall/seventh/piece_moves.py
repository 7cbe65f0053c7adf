"""The pieces' part in the moves: who goes with a troop, where the rest go, and paralysis."""

from collections.abc import Collection, Mapping, Sequence

from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import Command, Commands
from zine.rulesets.downfall.seventh import phrases as p
from zine.rulesets.downfall.seventh import state
from zine.rulesets.downfall.seventh.judge import SeventhJudge
from zine.rulesets.downfall.seventh.legality import Legality, actor
from zine.rulesets.downfall.seventh.state import FELLOWSHIP, GANDALF, NAZGUL, RANGER
from zine.rulesets.downfall.world import Troop

_DEEDS = (c.HOLD, c.MOVE, c.SUPPORT, c.WITH, p.PATHS, p.ENTS)


class PieceMoves:
    def __init__(self, judge: SeventhJudge, commands: Commands) -> None:
        self._judge, self._world = judge, judge.world
        self._legality = Legality(judge.rules, judge.world)
        self.starts = dict(judge.world.pieces)
        self.orders: dict[str, Command] = {}
        self._others: dict[str, Command] = {}
        # The places that each entered in this step, for the hazards.
        self.entered: set[str] = set()
        for name in self.starts:
            self._take_orders(name, commands.get(judge.master(name), ()))

    def _take_orders(self, name: str, commands: Sequence[Command]) -> None:
        seat = self._judge.master(name)
        for command in (each for each in commands if actor(each) == name):
            if why := self._legality.fault(seat, command):
                said = self._judge.words.command(command, seat, self._world)
                self._judge.tell(name, f"“{said}” fails: {why}.")
                # It was ordered, so it does not tag along with a troop.
                self._others.setdefault(f"{name} erred", command)
            elif command.verb in _DEEDS:
                self.orders.setdefault(name, command)
            elif command.verb in (p.NEUTRALISE, p.PARALYSE):
                self._others.setdefault(command.verb, command)
                if command.steps_from(self.starts[name]):
                    self.orders.setdefault(name, command._replace(verb=c.MOVE))

    def verb(self, name: str) -> str:
        return self.orders[name].verb if name in self.orders else ""

    def steps(self, name: str) -> tuple[str, ...]:
        return self.orders[name].steps_from(self.starts[name]) if self.verb(name) == c.MOVE else ()

    def escort_of(self, name: str) -> Troop | None:
        """D11"""
        troop = self._world.troop_in(self.starts[name])
        is_busy = f"{name} erred" in self._others or (name == NAZGUL and p.PARALYSE in self._others)
        tags_along = troop and troop.power == self._judge.master(name) and not is_busy
        joins = self.verb(name) == c.WITH or (tags_along and name not in self.orders)
        return troop if joins and name != FELLOWSHIP else None

    def join(self, goals: Mapping[Troop, str]) -> None:
        """`goals` has where each troop is bound."""
        judge, ends = self._judge, dict[str, str]()
        for name in self.starts:
            troop = self.escort_of(name)
            ends[name] = (self.steps(name) or (self.starts[name],))[0]
            if troop and (name == NAZGUL or goals[troop] not in judge.board.seas):
                troop.traits.add(f"with {name}")
                ends[name] = goals[troop]
        # D43
        guards = judge.rules.is_on("gandalf guards those who stay")
        judge.facts.escorted = [
            name
            for name in (RANGER, FELLOWSHIP)
            if {name, GANDALF} <= ends.keys()
            and (self.starts[name], ends[name]) == (self.starts[GANDALF], ends[GANDALF])
            and (guards or ends[name] != self.starts[name])
        ]

    def walk(self) -> None:
        """Lone pieces but the Fellowship take their first step, unless Gandalf needs a ship."""
        for name in (GANDALF, RANGER, *state.PERSONALITIES):
            to = (self.steps(name) or ("",))[0]
            if to and to in self._legality.reach(name, self.starts[name]):
                self.put(name, to)
        if steps := self.steps(NAZGUL):
            self._fly(steps[0])

    def put(self, name: str, to: str) -> None:
        self._world.pieces[name] = to
        self.entered.add(name)
        # One that was seen stays in sight only beside its troop.
        if self._world.seen.pop(name, "") and self._judge.troop_with(name):
            self._judge.show(name)

    def _fly(self, to: str) -> bool:
        judge, pieces = self._judge, self._world.pieces
        is_alone = GANDALF in pieces and not judge.troop_with(GANDALF)
        if is_alone and pieces[GANDALF] == to:  # D42
            judge.show(GANDALF)
            judge.show(NAZGUL)
            area = judge.words.area
            judge.announce(
                f"Gandalf bars the Nazgûl from {area(to)}, and it stays in {area(pieces[NAZGUL])}."
            )
            self.orders.pop(NAZGUL)
            return False
        self.put(NAZGUL, to)
        return True

    def second_step(self) -> None:
        self.entered = set()
        if self.steps(NAZGUL)[1:] and NAZGUL in self._world.pieces:
            judge, over = self._judge, self._world.pieces[NAZGUL]
            if self._fly(self.steps(NAZGUL)[1]):
                owners = [t.power for t in self._world.troops if t.place == over]
                for seat in {*owners, *map(judge.master, self._world.pieces_in(over))}:
                    if seat != judge.master(NAZGUL):
                        judge.tell_seat(seat, f"The Nazgûl crossed {judge.words.area(over)}.")

    def paralysed(self, shielded: Troop | None, supporting: Collection[Troop]) -> Troop | None:
        """D35, D40. `shielded` is the troop that Gandalf supports."""
        judge, command = self._judge, self._others.get(p.PARALYSE)
        if command is None or NAZGUL not in self._world.pieces:
            return None
        here, victim = self._world.pieces[NAZGUL], judge.world.troop_in(command.other)
        near = {here, *judge.rules.touching(self._world, here)}
        if victim is None or victim.place not in near or judge.troop_with(NAZGUL):
            judge.tell(NAZGUL, "The Nazgûl paralysed no one: it was with a troop, or out of reach.")
            return None
        words, is_guarded = judge.words, self._world.pieces.get(GANDALF) == victim.place
        tries = f"From {words.area(here)}, the Nazgûl"
        if judge.world.is_multiple(victim):
            judge.show(NAZGUL, f"{tries} fails to paralyse {words.who(victim)}, a multiple.")
        elif (is_guarded or victim is shielded) and victim in supporting:
            judge.show(NAZGUL)
            judge.show(GANDALF, f"{tries} would paralyse {words.who(victim)}, but for Gandalf.")
        else:
            # A troop that gives no support loses nothing, so Gandalf's shield need not show.
            judge.show(NAZGUL, f"{tries} bends its will on {words.who(victim)}.")
            return victim
        return None

    def move_fellowship(self) -> None:
        """D48, D50"""
        judge, facts = self._judge, self._judge.facts
        marches = self.verb(FELLOWSHIP) == p.ENTS
        to = "ise" if marches else (self.steps(FELLOWSHIP) or ("",))[0]
        if not to or FELLOWSHIP not in self._world.pieces:
            return
        if judge.world.troop_in(to) or (not marches and strangers(judge, to)):
            judge.announce(f"The Fellowship is turned back from {judge.words.area(to)}.")
            return
        self.put(FELLOWSHIP, to)
        if marches:
            facts.isengard_wrecked = facts.ents_marched = True
            judge.show(FELLOWSHIP, "The Fellowship leads the Ents to Isengard, and they wreck it.")

    @property
    def neutralises(self) -> bool:
        """D44: he must have arrived this turn."""
        arrived = self._world.pieces.get(RANGER, "") not in ("", self.starts.get(RANGER))
        return arrived and p.NEUTRALISE in self._others


def strangers(judge: SeventhJudge, place: str) -> list[str]:
    """The pieces there that the Fellowship cannot abide."""
    return [n for n in judge.world.pieces_in(place) if n not in (GANDALF, RANGER, FELLOWSHIP)]


def sightings(judge: SeventhJudge) -> None:
    """Who is told of whom, once all have moved."""
    world, words = judge.world, judge.words
    if state.SAURON in world.pieces:
        judge.show(state.SAURON)
    if world.pieces.get(GANDALF, "?") == world.pieces.get(NAZGUL):
        judge.show(NAZGUL)
        judge.show(GANDALF, f"Gandalf meets the Nazgûl in {words.area(world.pieces[NAZGUL])}.")
    for name, place in world.pieces.items():
        seats = {troop.power for troop in world.troops if troop.place == place}
        if name in (GANDALF, NAZGUL, RANGER):
            seats |= set(map(judge.master, world.pieces_in(place)))
        for seat in sorted(seats - {judge.master(name)}) if name != FELLOWSHIP else ():
            judge.tell_seat(seat, f"You meet {words.who(name)} in {words.area(place)}.")
