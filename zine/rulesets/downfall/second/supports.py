"""The month's supports, by units, pieces and Eagles: what each is for, and what came of it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from zine.diplomacy.board import FLEET
from zine.diplomacy.orders import Mark
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import Command
from zine.rulesets.downfall.second.orders import SHUT, Month, Side
from zine.rulesets.downfall.second.state import CAST, EAGLES, INACTIVE, NAZGUL
from zine.rulesets.downfall.world import Bearer, Troop
from zine.source.english import listed

THE_DEAD = "the Dead"


class Backer(NamedTuple):
    """One support. `troop` gives it, unless a piece does. `cut_by` has what no fight decides."""

    power: str
    place: str
    aim: str
    strength: float
    troop: Troop | None
    cut_by: tuple[str, ...]


def causes(month: Month, keys: Sequence[str]) -> str:
    words, places = month.words, month.board.provinces
    names = (
        f"what was in or came from {words.area(k)}" if k in places else words.who(k) for k in keys
    )
    return f"by {listed(names)}"


class Supports:
    def __init__(self, month: Month) -> None:
        self._month, self._world = month, month.world
        self.orders: dict[Bearer, Command] = {}
        orders: dict[Bearer, Command] = {t: month.units[t].command for t in self._world.troops}
        orders.update(month.pieces.items())
        for giver, command in orders.items():
            if month.verb(giver) == c.SUPPORT and not self._is_shut(giver, command.aim):
                self.orders[giver] = command
        # Those that have found their side; those that count no more; and who cut which.
        self._matched: set[Bearer] = {g for g, e in self.orders.items() if self._is_for_a_piece(e)}
        self._used: set[Bearer] = set()
        self._cut: dict[Bearer, list[str]] = {}

    def _is_shut(self, giver: Bearer, aim: str) -> bool:
        month = self._month
        if giver == EAGLES or giver in month.escorts:
            return False
        why = month.terrain.closure(giver, month.starts[giver], aim)
        if why and isinstance(giver, Troop):
            month.fail(giver, SHUT, why)
        elif why:
            month.tell(giver, f"{giver} gave no support: {why}.")
        return bool(why)

    def _is_for_a_piece(self, command: Command) -> bool:
        """S39, S57"""
        name = "".join(command.names)
        if name not in self._world.pieces or command.to not in self._month.steps(name):
            return False
        return name == NAZGUL or self._world.pieces.get(NAZGUL) == command.to

    def backs(self, piece: str, to: str) -> bool:
        """Whether a piece's move has a support that stands."""
        return any(
            (command.names, command.to) == ((piece,), to) and giver not in self._cut
            for giver, command in self.orders.items()
            if giver in self._matched
        )

    def match(self, parties: Sequence[Side]) -> dict[Bearer, Side | None]:
        return {
            giver: next((side for side in parties if self._fits(giver, command, side)), None)
            for giver, command in self.orders.items()
            if giver not in self._used and giver not in self._cut and self._is_left(giver)
        }

    def _is_left(self, giver: Bearer) -> bool:
        if isinstance(giver, Troop):
            is_own = giver.power == self._month.units[giver].power
            return giver in self._world.troops and giver.stands and is_own
        return giver == EAGLES or self._world.is_free(giver)

    def _fits(self, giver: Bearer, command: Command, side: Side) -> bool:
        month, power = self._month, self._month.master(giver)
        if side.to != command.to or (command.path[1:] and not side.impulse):
            return False
        if command.names or not side.troops:
            return command.names == (EAGLES,) and not side.troops
        kinds = {t.kind for t in month.units if month.starts[t] == command.other}
        is_meant = side.to or command.other_kind not in kinds
        return any(
            command.other in (month.starts[troop], side.place)
            and troop is not giver
            and (is_meant or troop.kind == command.other_kind)
            and (side.to or not month.is_moving(troop))
            and self._world.may_help(power, troop.power)
            for troop in side.troops
        )

    def backer(self, giver: Bearer) -> Backer:
        month, command = self._month, self.orders[giver]
        place, aim = self._world.place_of(giver), command.aim
        troop = giver if isinstance(giver, Troop) else None
        is_whole = troop and not month.terrain.pass_between(place, aim)  # S12
        strength = month.world.might([troop]) if troop and is_whole else 1
        cut_by = tuple(self._hinderers(giver, place, aim))
        return Backer(month.master(giver), place, aim, strength, troop, cut_by)

    def _hinderers(self, giver: Bearer, place: str, aim: str) -> Iterator[str]:
        """S37, S40, S50"""
        month = self._month
        if any(INACTIVE in troop.traits for troop in self._world.troops_in(place)):
            yield THE_DEAD
        for name in month.pieces:
            is_able = name == NAZGUL or isinstance(giver, str)
            if name == EAGLES or not is_able or month.master(name) == month.master(giver):
                continue
            # One that goes with a unit leaves the cutting to it.
            steps = month.steps(name) if month.verb(name) == c.MOVE else ()
            for start, to in pairwise((month.starts[name], *steps)):
                if month.terrain.closure(name, start, to, [*month.party(name, 0)]):
                    break
                if to == place and start != aim:
                    yield name
                    break

    def settle(
        self,
        aided: Mapping[Bearer, Side | None],
        cutters: Mapping[Bearer, list[str]],
        attacked: Collection[str],
    ) -> None:
        """S48: a support counts in the first impulse that needs it, and no other."""
        for giver, side in aided.items():
            if cutters[giver]:
                self._cut[giver] = cutters[giver]
            if side:
                self._matched.add(giver)
            if side and (side.to or side.place in attacked):
                self._used.add(giver)

    def report(self) -> None:
        month = self._month
        for giver, command in self.orders.items():
            cutters = self._cut.get(giver, [])
            if giver in self._matched:
                self._show(giver, command, cutters)
            elif isinstance(giver, Troop):
                named = [t for t in month.units if month.starts[t] == command.other]
                has_gone = not command.path and any(map(month.is_moving, named))
                month.fail(giver, Mark.ORDERED_TO_MOVE if has_gone else Mark.NO_SUCH_ORDER)
            else:
                month.tell(giver, f"The support of {month.words.who(giver)} matched no order.")

    def _show(self, giver: Bearer, command: Command, cutters: list[str]) -> None:
        """Pieces in combat are seen."""
        month, words = self._month, self._month.words
        place = month.starts.get(giver, "")
        if isinstance(giver, Troop):
            if cutters:
                month.fail(giver, Mark.CUT, causes(month, cutters))
        else:
            said = words.command(command, month.master(giver), month.before)
            said += f", from {words.area(place)}" if place else ""
            month.announce(f"{said}. The support is cut." if cutters else f"{said}.")
            if now := self._world.pieces.get(giver):
                escort = month.escorts.get(giver)
                goes_along = escort and escort.kind != FLEET and escort.place == now
                self._world.seen.setdefault(giver, now if goes_along else place)
        for name in (each for each in cutters if each in CAST and each != EAGLES):
            month.announce(f"A support from {words.area(place)} is cut by {words.who(name)}.")
            if name in self._world.pieces:
                self._world.seen.setdefault(name, place)
