"""Where each unit and piece can go, and which borders are shut to it this month."""

from collections.abc import Collection, Iterator

from zine.diplomacy.board import ARMY, FLEET, province_of
from zine.rulesets.downfall.rules import Rules
from zine.rulesets.downfall.second import state
from zine.rulesets.downfall.second.state import ARAGORN, FANGORN, MORGUL, NAZGUL, SecondWorld
from zine.rulesets.downfall.world import Bearer, Troop

NUMBERED = tuple(f"pass {number}" for number in range(1, 6))
PATHS, UNGOL, RIVER = "Paths of the Dead", "Cirith Ungol", "river"


class Terrain:
    """Made at the start of a month, before its declarations."""

    def __init__(self, rules: Rules[SecondWorld], world: SecondWorld) -> None:
        self._rules, self._world, self._board = rules, world, world.board
        self._morgul_is_empty = not world.fighters(MORGUL)
        self.paths_open = world.facts.paths_open or world.facts.paths_known
        self.blocked = ""
        self.floods: set[frozenset[str]] = set()
        # A power, and the space that its fleets may not pass to or from Lossarnach.
        self.vetoes: set[tuple[str, str]] = set()

    def pass_between(self, start: str, to: str) -> str:
        """S20"""
        return next(
            (n for n in (*NUMBERED, PATHS, UNGOL) if to in self._rules.across(n, start)), ""
        )

    def overland(self, place: str) -> frozenset[str]:
        return self._board.reach[ARMY].get(place, frozenset())

    def flights(self, start: str, over_land: bool = False) -> set[str]:
        """S40"""
        near = self._rules.touching(self._world, start) - (self._board.seas if over_land else set())
        far = {to for each in near for to in self._rules.touching(self._world, each)}
        return (near | far) - self._board.seas - {start}

    def near(self, mover: Bearer, berth: str) -> Collection[str]:
        """Whatever the rules say of the spaces themselves."""
        if isinstance(mover, Troop):
            return self._board.reach[mover.kind].get(berth, ())
        if mover == NAZGUL:
            return self.flights(berth)
        return self.overland(berth) or self._board.neighbours[berth] - self._board.seas

    def shores(self, fleet: Troop) -> set[str]:
        """S13, S14"""
        inland = (at for at in self.overland(fleet.place) if not self.pass_between(fleet.place, at))
        return {fleet.place, *self._board.reach[FLEET][fleet.berth], *inland} - self._board.seas

    def ban(self, mover: Bearer, to: str) -> str:
        """Why it may neither enter a space nor support into it: S19, S32, S51."""
        if not isinstance(mover, Troop) or mover.kind == FLEET:
            return ""
        if mover.power == state.ENTS:
            near = self.overland(FANGORN)
            is_near = to in near or not near.isdisjoint(self.overland(to))
            return "" if is_near else "the Ents keep within two spaces of Fangorn"
        if to in (FANGORN, state.WETWANG):
            return f"only the Ents' armies enter {self._rules.words.area(to)}"
        is_barred = state.is_dead(mover) and "Mordor" in self._board.provinces[to].regions
        return "the Dead keep out of Mordor" if is_barred else ""

    def refusal(self, mover: Bearer, to: str) -> str:
        """Why it may not enter a space: S28 too."""
        is_dark = self._world.is_dark(self._world.master(mover))
        if to == MORGUL and self._morgul_is_empty and not is_dark:
            return "an empty Minas Morgul admits only the dark powers"
        return self.ban(mover, to)

    def closure(self, mover: Bearer, start: str, to: str, party: Collection[Bearer] = ()) -> str:
        """Why a border is shut to it and to the `party` that crosses with it."""
        world, power = self._world, self._world.master(mover)
        if mover == NAZGUL:
            return ""
        if isinstance(mover, Troop) and mover.kind == FLEET:  # S17
            ends = {start, to} - {state.LOSSARNACH}
            is_vetoed = len(ends) == 1 and (power, ends.pop()) in self.vetoes
            return "Pelargir has vetoed it" if is_vetoed else ""
        way, party = self.pass_between(start, to), (mover, *party)
        is_exempt = power == state.SAURON and not self._rules.is_on("the block stops sauron")
        if way and way == self.blocked and not is_exempt:  # S21
            return f"{way} is blocked"
        if way == PATHS and not self.paths_open and ARAGORN not in party:  # S22
            return "the Paths of the Dead are shut to all but Aragorn and those with him"
        if way == UNGOL and world.ring.bearer not in party:  # S23
            return "Cirith Ungol is shut to all but the Ring's holder and those with it"
        return "the river is in flood" if frozenset((start, to)) in self.floods else ""  # S29

    def retreats(self, mover: Bearer, berth: str, barred: Collection[str]) -> Iterator[str]:
        """From public facts alone, since a unit's list is printed."""
        world, start = self._world, province_of(berth)
        kind = mover.kind if isinstance(mover, Troop) else ARMY
        for each in sorted(self._board.borders[kind][berth]):
            to = province_of(each)
            way = self.pass_between(start, to)
            is_secret = way == UNGOL or (way == PATHS and not world.facts.paths_known)
            is_shut = self.refusal(mover, to) or self.closure(mover, start, to)
            if to not in barred and not is_secret and not is_shut:
                yield each
