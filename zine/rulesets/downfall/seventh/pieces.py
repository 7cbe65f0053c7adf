"""The pieces' part in the moves: who goes with a troop, where the rest go, and paralysis."""

from collections.abc import Mapping, Sequence

from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import Command, Commands
from zine.rulesets.downfall.seventh import phrases as p
from zine.rulesets.downfall.seventh.legality import Legality, actor
from zine.rulesets.downfall.seventh.lore import (
    FELLOWSHIP,
    GANDALF,
    NAZGUL,
    PERSONALITIES,
    RANGER,
    SAURON,
)
from zine.rulesets.downfall.seventh.table import Table
from zine.rulesets.downfall.world import Troop

_DEEDS = (c.HOLD, c.MOVE, c.SUPPORT, c.WITH, p.PATHS, p.ENTS)


class Pieces:
    def __init__(self, table: Table, commands: Commands) -> None:
        self._table, self._world = table, table.world
        self._legality = Legality(table.saga, table.world)
        self.starts = dict(table.world.pieces)
        self.orders: dict[str, Command] = {}
        self._others: dict[str, Command] = {}
        # The places that each entered in this step, for the hazards.
        self.entered: set[str] = set()
        for name in self.starts:
            self._take_orders(name, commands.get(table.master(name), ()))

    def _take_orders(self, name: str, commands: Sequence[Command]) -> None:
        seat = self._table.master(name)
        for command in (each for each in commands if actor(each) == name):
            if why := self._legality.fault(seat, command):
                said = self._table.words.command(command, seat, self._world)
                self._table.tell(name, f"“{said}” fails: {why}.")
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
        tags_along = troop and troop.power == self._table.master(name) and not is_busy
        joins = self.verb(name) == c.WITH or (tags_along and name not in self.orders)
        return troop if joins and name != FELLOWSHIP else None

    def join(self, goals: Mapping[Troop, str]) -> None:
        """`goals` has where each troop is bound."""
        table, ends = self._table, dict[str, str]()
        for name in self.starts:
            troop = self.escort_of(name)
            ends[name] = (self.steps(name) or (self.starts[name],))[0]
            if troop and (name == NAZGUL or goals[troop] not in table.board.seas):
                troop.traits.add(f"with {name}")
                ends[name] = goals[troop]
        # D43
        guards = table.saga.is_on("gandalf guards those who stay")
        table.lore.escorted = [
            name
            for name in (RANGER, FELLOWSHIP)
            if {name, GANDALF} <= ends.keys()
            and (self.starts[name], ends[name]) == (self.starts[GANDALF], ends[GANDALF])
            and (guards or ends[name] != self.starts[name])
        ]

    def walk(self) -> None:
        """Lone pieces but the Fellowship take their first step, unless Gandalf needs a ship."""
        for name in (GANDALF, RANGER, *PERSONALITIES):
            to = (self.steps(name) or ("",))[0]
            if to and to in self._legality.reach(name, self.starts[name]):
                self.put(name, to)
        if steps := self.steps(NAZGUL):
            self._fly(steps[0])

    def put(self, name: str, to: str) -> None:
        self._world.pieces[name] = to
        self.entered.add(name)
        # One that was seen stays in sight only beside its troop.
        if self._world.seen.pop(name, "") and self._table.troop_with(name):
            self._table.show(name)

    def _fly(self, to: str) -> bool:
        table, pieces = self._table, self._world.pieces
        is_alone = GANDALF in pieces and not table.troop_with(GANDALF)
        if is_alone and pieces[GANDALF] == to:  # D42
            table.show(GANDALF)
            table.show(NAZGUL)
            area = table.words.area
            table.announce(
                f"Gandalf bars the Nazgûl from {area(to)}, and it stays in {area(pieces[NAZGUL])}."
            )
            self.orders.pop(NAZGUL)
            return False
        self.put(NAZGUL, to)
        return True

    def second_step(self) -> None:
        self.entered = set()
        if self.steps(NAZGUL)[1:] and NAZGUL in self._world.pieces:
            table, over = self._table, self._world.pieces[NAZGUL]
            if self._fly(self.steps(NAZGUL)[1]):
                owners = [t.power for t in self._world.troops if t.place == over]
                for seat in {*owners, *map(table.master, self._world.pieces_in(over))}:
                    if seat != table.master(NAZGUL):
                        table.chronicle.tell(seat, f"The Nazgûl crossed {table.words.area(over)}.")

    def paralysed(self, shielded: Troop | None, supporting: set[Troop]) -> Troop | None:
        """D35, D40. `shielded` is the troop that Gandalf supports."""
        table, command = self._table, self._others.get(p.PARALYSE)
        if command is None or NAZGUL not in self._world.pieces:
            return None
        here, victim = self._world.pieces[NAZGUL], table.world.troop_in(command.other)
        near = {here, *table.saga.touching(self._world, here)}
        if victim is None or victim.place not in near or table.troop_with(NAZGUL):
            table.tell(NAZGUL, "The Nazgûl paralysed no one: it was with a troop, or out of reach.")
            return None
        words, is_guarded = table.words, self._world.pieces.get(GANDALF) == victim.place
        tries = f"From {words.area(here)}, the Nazgûl"
        if table.is_multiple(victim):
            table.show(NAZGUL, f"{tries} fails to paralyse {words.who(victim)}, a multiple.")
        elif (is_guarded or victim is shielded) and victim in supporting:
            table.show(NAZGUL)
            table.show(GANDALF, f"{tries} would paralyse {words.who(victim)}, but for Gandalf.")
        else:
            # A troop that gives no support loses nothing, so Gandalf's shield need not show.
            table.show(NAZGUL, f"{tries} bends its will on {words.who(victim)}.")
            return victim
        return None

    def move_fellowship(self) -> None:
        """D48, D50"""
        table, lore = self._table, self._table.lore
        marches = self.verb(FELLOWSHIP) == p.ENTS
        to = "ise" if marches else (self.steps(FELLOWSHIP) or ("",))[0]
        if not to or FELLOWSHIP not in self._world.pieces:
            return
        if table.world.troop_in(to) or (not marches and strangers(table, to)):
            table.announce(f"The Fellowship is turned back from {table.words.area(to)}.")
            return
        self.put(FELLOWSHIP, to)
        if marches:
            lore.isengard_wrecked = lore.ents_marched = True
            table.show(FELLOWSHIP, "The Fellowship leads the Ents to Isengard, and they wreck it.")

    @property
    def neutralises(self) -> bool:
        """D44: he must have arrived this turn."""
        arrived = self._world.pieces.get(RANGER, "") not in ("", self.starts.get(RANGER))
        return arrived and p.NEUTRALISE in self._others


def strangers(table: Table, place: str) -> list[str]:
    """The pieces there that the Fellowship cannot abide."""
    return [n for n in table.world.pieces_in(place) if n not in (GANDALF, RANGER, FELLOWSHIP)]


def sightings(table: Table) -> None:
    """Who is told of whom, once all have moved."""
    world, words = table.world, table.words
    if SAURON in world.pieces:
        table.show(SAURON)
    if world.pieces.get(GANDALF, "?") == world.pieces.get(NAZGUL):
        table.show(NAZGUL)
        table.show(GANDALF, f"Gandalf meets the Nazgûl in {words.area(world.pieces[NAZGUL])}.")
    for name, place in world.pieces.items():
        seats = {troop.power for troop in world.troops if troop.place == place}
        if name in (GANDALF, NAZGUL, RANGER):
            seats |= set(map(table.master, world.pieces_in(place)))
        for seat in sorted(seats - {table.master(name)}) if name != FELLOWSHIP else ():
            table.chronicle.tell(seat, f"You meet {words.who(name)} in {words.area(place)}.")
