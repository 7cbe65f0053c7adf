"""Whether an order could be carried out, from what its writer knows."""

from itertools import pairwise

from zine.diplomacy.board import ARMY
from zine.diplomacy.legality import linked
from zine.gamekit import GM
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import Command
from zine.rulesets.downfall.rules import MOUNTAINS, Rules
from zine.rulesets.downfall.seventh import phrases as p
from zine.rulesets.downfall.seventh import state
from zine.rulesets.downfall.seventh.state import CAVALRY, GANDALF, NAZGUL, SeventhWorld
from zine.rulesets.downfall.wording import IMPOSSIBLE, NO_SUCH_UNIT
from zine.rulesets.downfall.world import Troop

ENEMIES = "Good and Evil may not help each other"
# Each special order that only one piece has.
_PIECES = {
    **dict.fromkeys((p.STARTS, p.RETURNS, p.FOLLOWS, p.STANDS_FAST), GANDALF),
    **dict.fromkeys((p.PATHS, p.NEUTRALISE), state.RANGER),
    **dict.fromkeys((p.ENTS, p.FLEE, c.FORGET), state.FELLOWSHIP),
    p.PARALYSE: NAZGUL,
}


def actor(command: Command) -> str:
    """The piece that an order is for, even if it goes unnamed."""
    return command.piece or _PIECES.get(command.verb, "")


class Legality:
    def __init__(self, rules: Rules[SeventhWorld], world: SeventhWorld) -> None:
        self._rules, self._world, self._board = rules, world, world.board
        self._words = rules.words

    def reach(self, piece: str, here: str) -> set[str]:
        """D17, D31, D39, D66"""
        provinces = self._board.provinces
        if piece == NAZGUL:
            near = self._rules.touching(self._world, here)
            return {at for at in near if not provinces[at].off_board}
        over = self._rules.across(MOUNTAINS, here) if piece == GANDALF else set()
        return {*self._board.reach[ARMY].get(here, ()), *over}

    def carriers(self) -> list[str]:
        """D29"""
        afloat = (troop for troop in self._world.troops if troop.place in self._board.seas)
        return [
            t.place for t in afloat if t.kind in (*self._board.ships, state.AMPHIBIAN) and t.stands
        ]

    def by_sea(self, start: str, to: str, without: str = "") -> bool:
        fleets = {*self.carriers()} - {without}
        is_ashore = self._board.provinces[to].land and self._board.provinces[start].land
        return is_ashore and to != start and linked(self._board, start, to, fleets)

    def walks(self, troop: Troop, command: Command) -> bool:
        berth = self._world.berth_for(troop, command.path[0], command.coast)
        return bool(berth) and c.BY_SEA not in command.flags

    def takes_two_steps(self, troop: Troop, command: Command) -> bool:
        """D23"""
        path = command.path
        has_two = troop.kind == CAVALRY and len(path) == 2 and self.walks(troop, command)
        return has_two and path[1] in self._board.reach[CAVALRY][path[0]]

    def may_command(self, seat: str, troop: Troop) -> bool:
        """D34"""
        is_there = self._world.pieces.get(GANDALF) == troop.place and not self._world.is_first_turn
        is_evil = self._world.side(troop.power) == state.EVIL
        return troop.power == seat or (seat == GANDALF and is_there and not is_evil)

    def fault(self, seat: str, command: Command) -> str:
        if command.verb in c.ACTIONS and not command.piece:
            troop = self._world.troop_in(command.place)
            if troop is None or not self.may_command(seat, troop):
                return NO_SUCH_UNIT
            return self.of_troop(troop, command)
        if piece := actor(command):
            if seat != GM and self._world.master(piece) != seat:
                return f"{self._words.who(piece)} is not yours to order"
            if _PIECES.get(command.verb, piece) != piece:
                return f"only {self._words.who(_PIECES[command.verb])} can do that"
            if piece not in self._world.pieces and command.verb != p.RETURNS:
                return f"{self._words.who(piece)} is not on the board"
        return self._of_ring(seat, command) or self.of_piece(piece, command)

    def of_troop(self, troop: Troop, command: Command) -> str:
        if command.verb == c.MOVE:
            if command.path[1:]:
                return "" if self.takes_two_steps(troop, command) else IMPOSSIBLE
            sails = troop.kind in self._board.troops and self.by_sea(troop.place, command.to)
            return "" if sails or self.walks(troop, command) else IMPOSSIBLE
        if command.verb == c.CONVOY:
            return self._of_convoy(troop, command)
        if command.verb == c.SUPPORT:
            reach = self._board.reach[troop.kind][troop.berth]
            if is_late(command) and troop.kind != CAVALRY:  # D24
                return "only cavalry may support a second step"
            why = self.of_support(troop.power, troop.place, reach, command)
            return self._of_early_support(troop, command) if why == NO_SUCH_UNIT else why
        return ""

    def _of_early_support(self, troop: Troop, command: Command) -> str:
        """It names an empty place, which may be where a rider's second step starts."""
        riders = (t for t in self._world.troops if t.kind == CAVALRY and t is not troop)
        is_near = any(command.other in self._board.reach[CAVALRY][t.berth] for t in riders)
        if is_late(command) or not (command.path and is_near):
            return NO_SUCH_UNIT
        empty = f"no troop is in {self._words.area(command.other)} yet"
        if troop.kind != CAVALRY:
            return f"{empty}, and only cavalry may support a second step"
        return f"{empty}. To support a second step, add “in step 2”"

    def _of_convoy(self, troop: Troop, command: Command) -> str:
        cargo = None if command.names else self._world.troop_in(command.other)
        if command.names != (GANDALF,) and not (cargo and cargo.kind in self._board.troops):
            return IMPOSSIBLE
        if troop.place not in self.carriers() or not command.path:
            return IMPOSSIBLE
        if command.other and not self.by_sea(command.other, command.to):
            return IMPOSSIBLE
        return self._alignment(troop.power, cargo.power if cargo else GANDALF)

    def _alignment(self, one: str, other: str) -> str:
        return "" if self._world.may_help(one, other) else ENEMIES

    def of_support(self, power: str, here: str, reach: frozenset[str], command: Command) -> str:
        target = command.aim
        if command.names not in ((), (state.RANGER,)):
            return "a piece cannot be supported, except the Ranger on the Paths of the Dead"
        if target not in reach or command.other == here:
            return IMPOSSIBLE
        if (here, target) == ("kdu", "hol") or {here, command.other} == {"aza", "hol"}:  # D65
            return "no support is given through the Hollin Gateway"
        if command.names or (command.other, target) == ("edo", "lam"):  # D46
            return self._alignment(power, GANDALF) if target == "lam" else IMPOSSIBLE
        if is_late(command) and not command.path[1:]:
            return ""
        other = self._world.troop_in(command.other)
        if other is None:
            return NO_SUCH_UNIT
        can_go = not command.path or is_late(command) or self.by_sea(other.place, target, here)
        if not can_go and target not in self._board.reach[other.kind][other.berth]:
            return IMPOSSIBLE
        return self._alignment(power, other.power)

    def of_piece(self, piece: str, command: Command) -> str:
        here, verb = self._world.pieces.get(piece, ""), command.verb
        if verb == c.MOVE or (command.path and verb == p.NEUTRALISE):
            return self._of_steps(piece, here, command.steps_from(here))
        if verb == c.SUPPORT:  # D17, D32
            if piece != GANDALF:
                return f"{self._words.who(piece)} cannot give support"
            return self.of_support(GANDALF, here, frozenset(self.reach(piece, here)), command)
        if verb == c.WITH:
            is_there = command.other in ("", here) and self._world.troop_in(here)
            may_join = is_there and piece != state.FELLOWSHIP
            return "" if may_join else "there is no such troop to go with"
        if verb == p.STARTS:  # D4
            if not self._world.is_first_turn:
                return "the game has begun"
            sites = {*self._rules.region("west")} - {"kdu"}
            return "" if command.to in sites else "he starts west of the Ring Line, and not in KDu"
        if verb == p.RETURNS:
            space = self._board.provinces[command.to]
            return "" if space.land and not space.off_board else "he returns on land"
        start = {p.PATHS: "edo", p.ENTS: "fan"}.get(verb, here)
        return "" if here == start else f"that must start from {self._words.area(start)}"

    def _of_steps(self, piece: str, here: str, steps: tuple[str, ...]) -> str:
        if not steps:
            return ""
        if piece == GANDALF and len(steps) == 1 and self.by_sea(here, steps[0]):
            return ""
        is_walk = all(to in self.reach(piece, at) for at, to in pairwise((here, *steps)))
        if is_walk and len(steps) <= (2 if piece == NAZGUL else 1):
            return ""
        return f"{self._words.who(piece)} cannot go that way from {self._words.area(here)}"

    def _of_ring(self, seat: str, command: Command) -> str:
        ring, verb = self._world.ring, command.verb
        has_it = self._world.has_ring(seat)
        if verb in (state.SPARE, state.KILL) and not {*command.names} <= self._rules.cast.keys():
            return "name a piece, not a power"
        if verb in (p.PASS, p.WEAR) and not has_it:  # D52, D56
            return "you do not have the Ring"
        if verb in (p.PASS, p.WEAR, p.DESTROY) and has_it and ring.worn:
            return "a Ring that is worn stays on"
        if verb == p.PASS and not {*command.names} <= self._rules.cast.keys():
            return "name a piece or a place, not a power"
        return self._of_wearing(seat) if verb == p.WEAR else ""

    def _of_wearing(self, seat: str) -> str:
        """D55"""
        if seat in state.GOOD_POWERS:
            return "no Good power may wear the Ring"
        bearer = self._world.ring.bearer
        wearer = {state.MORDOR: state.SAURON, state.SARUMAN: state.SARUMAN}.get(seat)
        if wearer in self._world.pieces:
            why = f"only {wearer} himself may wear it, and he must have it when the turn begins"
            return "" if bearer == wearer else why
        may = isinstance(bearer, Troop) and seat in (state.DWARVES, state.UMBAR, state.SARUMAN)
        return "" if may else "only a troop of yours may wear it"


def is_late(support: Command) -> bool:
    """Whether a support is for a second step."""
    return c.LAST_STEP in support.flags or bool(support.path[1:])
