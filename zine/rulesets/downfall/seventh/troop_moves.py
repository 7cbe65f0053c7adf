"""The troops' two steps: D21, D23 to D27, D34 and D46."""

import math
from collections.abc import Iterator

from zine.blocks.diagram import Action, Arrow
from zine.diplomacy.board import province_of
from zine.diplomacy.legality import linked
from zine.diplomacy.orders import Mark
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import Command, Commands
from zine.rulesets.downfall.fight import Defence, Fight, Verdict
from zine.rulesets.downfall.judge import TroopOrder, assign_orders
from zine.rulesets.downfall.seventh import phrases as p
from zine.rulesets.downfall.seventh import state
from zine.rulesets.downfall.seventh.judge import SeventhJudge
from zine.rulesets.downfall.seventh.legality import Legality, is_late
from zine.rulesets.downfall.seventh.piece_moves import PieceMoves
from zine.rulesets.downfall.seventh.ring import rob
from zine.rulesets.downfall.seventh.state import CAVALRY, DOUBLE, GANDALF, PERSONALITIES, RANGER
from zine.rulesets.downfall.world import Troop
from zine.source.english import listed


class StepCombat(Fight):
    """One step, put to the resolver: D13, D15, D53, D60 and D61.

    A troop's key is its place. The Ranger on the Paths, and Gandalf, go by their names.
    """

    def __init__(self, judge: SeventhJudge) -> None:
        super().__init__(judge.board)
        self.judge, self.troops = judge, {t.place: t for t in judge.world.troops if t.stands}
        # Each supporter, and whom it supports.
        self.supports: dict[str, str] = {}
        # The troop that loses the Ring, and the key of the side that takes it.
        self.robbed: tuple[Troop, str] | None = None

    def decide(self) -> Verdict:
        world = self.judge.world
        for key, troop in self.troops.items():
            self.enter(key, troop.power, world.strength(troop))
        self.enter(RANGER, GANDALF, 2)  # D46
        self.enter(GANDALF, GANDALF, 1)  # D32
        for key, supported in self.supports.items():
            self.supporters[supported].append(key)
        # Gandalf does not hold his place, so he can be cut there, but never dislodged.
        if supported := self.supports.get(GANDALF, ""):
            attackers = self.attackers.get(world.pieces[GANDALF], ())
            aim = self.moves.get(supported, supported)
            self.attackers[GANDALF] = [each for each in attackers if each != aim]
        verdict, bearer = Verdict(self), world.ring.bearer
        keeper = self.judge.troop_with(bearer) if isinstance(bearer, str) else bearer
        if keeper and keeper.stands and (robber := verdict.dislodger(keeper.place)):
            self.robbed = (keeper, robber)
            return Verdict(self)
        return verdict

    def defence(self, place: str, attacker: str) -> Defence:
        judge, holder = self.judge, self.troops.get(place)
        garrison = judge.world.garrison(place, attacker)
        if self.robbed and self.robbed[0] is holder:
            return Defence(garrison, math.inf)
        added = garrison if judge.rules.is_on("garrisons stack") else 0
        if holder and place not in self.moves:
            added += judge.world.fortress(place, holder.power)
        return Defence(garrison, added)


PARALYSED, TOOK_RING = "par", "ring"


def _for_troops(commands: Commands, power: str) -> list[Command]:
    return [each for each in commands.get(power, ()) if each.verb in c.ACTIONS and not each.piece]


class TroopMoves:
    def __init__(self, judge: SeventhJudge, commands: Commands, pieces: PieceMoves) -> None:
        self._judge, self._world, self._pieces = judge, judge.world, pieces
        self._legality = Legality(judge.rules, judge.world)
        self._orders: dict[Troop, TroopOrder] = {}
        self._spare: list[TroopOrder] = []
        # The pieces that everyone sees go with each troop.
        self._company: dict[Troop, set[str]] = {troop: set() for troop in judge.world.troops}
        self._starts = {troop: troop.berth for troop in judge.world.troops}
        # The supports of the first step that stood, and that may count again.
        self._standing: dict[Troop | str, Troop] = {}
        self._late: list[Troop] = []
        self._riders: list[Troop] = []
        self.entered: list[Troop] = []
        self.standoffs: set[str] = set()
        # By the place attacked, where each attack that won came from by land.
        self.attacked_from: dict[str, str] = {}
        self._beaten: dict[Troop, str] = {}
        self._drover: Troop | None = None
        self._take_orders(commands)

    def _take_orders(self, commands: Commands) -> None:
        judge, world = self._judge, self._world
        guided = self._guided(commands)
        for power in judge.variant.powers:
            troops, written = world.troops_of(power), _for_troops(commands, power)
            # Gandalf's orders for another's troop would give him away, unless they count.
            own = {troop.place for troop in troops}
            written = [each for each in written if power != GANDALF or each.place in own]
            if guided and guided[0].power == power:
                written = [each for each in written if each.place != guided[0].place] + [guided[1]]
            fault = self._legality.of_troop
            given, spare = assign_orders(power, troops, written, self._troop_for, fault)
            self._orders |= given
            self._spare += spare

    def _troop_for(self, command: Command) -> Troop | None:
        return self._world.troop_in(command.place)

    def _guided(self, commands: Commands) -> tuple[Troop, Command] | None:
        """D34"""
        judge = self._judge
        troop = judge.world.troop_in(self._world.pieces.get(GANDALF, ""))
        if not troop or troop.power == GANDALF or not self._legality.may_command(GANDALF, troop):
            return None
        written = [e for e in _for_troops(commands, GANDALF) if e.place == troop.place]
        led = any(
            self._pieces.escort_of(n) is troop for n in PERSONALITIES if n in self._pieces.starts
        )
        if not written or led:
            return None
        judge.announce(f"Gandalf gives the order for {judge.words.who(troop)}.")
        return troop, written[0]

    def goals(self) -> dict[Troop, str]:
        orders = self._orders.items()
        return {t: o.command.path[0] if o.does(c.MOVE) else t.place for t, o in orders}

    def first_step(self) -> None:
        judge, pieces, combat = self._judge, self._pieces, StepCombat(self._judge)
        for troop, order in self._orders.items():
            if order.does(c.MOVE):
                combat.move(troop.place, order.command.path[0])
        if pieces.verb(RANGER) == p.PATHS:
            combat.move(RANGER, "lam")
        ferries = self._match_convoys(combat)
        aided = self._match_supports(combat)
        self._show_companions(combat)
        verdict = combat.decide()
        for key, supported in combat.supports.items():
            self._note_support(combat, verdict, key, supported)
        for troop in self._late:
            cutters = verdict.cutters(troop.place, "")
            if by := [each for each in cutters if each != self._orders[troop].command.to]:
                self._fail(troop, Mark.CUT, by)
        for order in self._orders.values():
            if order.does(c.CONVOY) and order.command.other in verdict.convoys.stranded:
                order.mark = verdict.of_move(order.command.other)[0]
        afloat = [each for each in ferries if not verdict.dislodger(each)]
        self._carry_out(combat, verdict, step=0)
        self._ferry_gandalf(afloat)
        if aided and GANDALF not in combat.supports:
            judge.tell(GANDALF, "Gandalf's support was for something that was not ordered.")

    def _show_companions(self, combat: StepCombat) -> None:
        """Gandalf and the Nazgûl show only if their troop moves, supports or is attacked."""
        judge, engaged = self._judge, {*combat.moves, *combat.moves.values(), *combat.supports}
        for key, troop in combat.troops.items():
            for name in state.companions(troop):
                helps = self._world.strengthens(name, troop)
                if name in PERSONALITIES or (helps and key in engaged):
                    judge.show(name)
                    self._company[troop].add(name)

    def _match_convoys(self, combat: StepCombat) -> list[str]:
        """Returns the fleets that would carry Gandalf."""
        ferries, escorts = [], dict[str, list[Troop]]()
        steps, here = self._pieces.steps(GANDALF), self._world.pieces.get(GANDALF)
        for fleet, order in self._orders.items():
            command = order.command
            if order.does(c.CONVOY) and command.names:
                sails = steps == command.path and here == self._pieces.starts.get(GANDALF)
                if sails and command.other in ("", here):
                    ferries.append(fleet.place)
                else:
                    order.mark = Mark.NO_SUCH_ORDER
            elif order.does(c.CONVOY) and combat.moves.get(command.other) == command.to:
                escorts.setdefault(command.other, []).append(fleet)
            elif order.does(c.CONVOY):
                order.mark = Mark.NO_SUCH_ORDER
        for key, army in combat.troops.items():
            fleets, order = escorts.get(key, []), self._orders[army]
            if not order.does(c.MOVE):
                continue
            # As in the standard game, one that could walk sails only if its own power means it to.
            is_meant = not order.command.path[1:] and army.power in (each.power for each in fleets)
            if is_meant or not self._legality.walks(army, order.command):
                combat.convoys[key] = [fleet.place for fleet in fleets]
            else:
                for fleet in fleets:
                    self._orders[fleet].mark = Mark.NO_SUCH_ORDER
        return ferries

    def _supported(self, combat: StepCombat, command: Command) -> tuple[str, Mark]:
        """The key of the side that a support is for, or else why it is for none."""
        if command.to == "lam" and command.other in ("", "edo") and RANGER in combat.moves:
            return RANGER, Mark.NONE
        if command.names or command.other not in combat.troops:
            return "", Mark.NO_SUCH_ORDER
        if combat.moves.get(command.other, "") == command.to:
            return command.other, Mark.NONE
        return "", Mark.NO_SUCH_ORDER if command.path else Mark.ORDERED_TO_MOVE

    def _match_supports(self, combat: StepCombat) -> bool:
        """Returns whether Gandalf was to give one."""
        pieces, shielded = self._pieces, None
        aids = pieces.verb(GANDALF) == c.SUPPORT
        if aids and (key := self._supported(combat, pieces.orders[GANDALF])[0]):
            combat.supports[GANDALF], shielded = key, combat.troops.get(key)
        supporting = {troop: o for troop, o in self._orders.items() if o.does(c.SUPPORT)}
        victim = pieces.paralysed(shielded, supporting)
        for troop, order in supporting.items():
            key = ""
            if not is_late(order.command):
                key, order.mark = self._supported(combat, order.command)
            if troop is victim and not order.mark:
                order.mark = PARALYSED
            elif key:
                combat.supports[troop.place] = key
            elif not order.mark:
                self._late.append(troop)
        return aids

    def _note_support(self, combat: StepCombat, verdict: Verdict, key: str, supported: str) -> None:
        judge, by = self._judge, verdict.cutters(key, supported)
        supporter: Troop | str = combat.troops.get(key) or key
        if isinstance(supporter, Troop) and by:
            self._fail(supporter, Mark.CUT, by)
        elif key == GANDALF and key not in self._standing:
            command = self._pieces.orders[GANDALF]
            said = judge.words.command(command, GANDALF, judge.before)
            here = judge.words.area(self._world.pieces[GANDALF])
            judge.show(GANDALF, f"In {here}, {said}{', but is cut off' if by else ''}.")
        if not by and supported not in combat.moves:
            self._standing[supporter] = combat.troops[supported]
        else:
            self._standing.pop(supporter, None)

    def _fail(self, troop: Troop, mark: str, by: list[str]) -> None:
        words, order = self._judge.words, self._orders[troop]
        causes = [words.area(key) if key != RANGER else "the Paths of the Dead" for key in by]
        order.mark, order.why = mark, f"by what was in or came from {listed(causes)}" if by else ""

    def _carry_out(self, combat: StepCombat, verdict: Verdict, step: int) -> None:
        judge, self.entered = self._judge, []
        self.standoffs |= verdict.standoffs
        winners = [key for key in combat.moves if verdict.succeeds(key)]
        for key, to in combat.moves.items():
            troop, (mark, by) = combat.troops.get(key), verdict.of_move(key)
            start = troop.berth if troop else "edo"
            fleets = tuple(combat.convoys.get(key, ()))
            via = fleets if len(fleets) == 1 else ()
            power = troop.power if troop else GANDALF
            judge.log.arrows.append(Arrow(Action.MOVE, power, start, to, bool(mark), via))
            if troop and mark:
                is_robber = combat.robbed and combat.robbed[1] == key
                self._fail(troop, TOOK_RING if is_robber else mark, by)
        for key, troop in combat.troops.items():
            if attacker := verdict.dislodger(key):
                troop.retreats = ()
                by_land = attacker in combat.troops and attacker not in combat.convoys
                self._beaten[troop] = attacker if by_land else ""
        for key in winners:
            if key == RANGER:
                self._muster_the_dead()
            else:
                self._advance(combat.troops[key], combat.moves[key], key in combat.convoys, step)
        if RANGER in combat.moves and RANGER not in winners:
            judge.show(RANGER, "The Ranger takes the Paths of the Dead, but cannot enter Lamedon.")
        if combat.robbed:
            rob(judge, combat.robbed[0], combat.troops.get(combat.robbed[1]) or RANGER)

    def _advance(self, troop: Troop, to: str, by_sea: bool, step: int) -> None:
        judge, command, start = self._judge, self._orders[troop].command, troop.place
        troop.go(to if by_sea else self._world.berth_for(troop, to, command.coast))
        self.entered.append(troop)
        self.attacked_from[to] = "" if by_sea else start
        for name in state.companions(troop):
            self._pieces.put(name, to)
        if step:
            return
        if command.path[1:]:
            self._riders.append(troop)
        is_fit = judge.board.provinces[to].land and not judge.world.is_fortress(to) and not by_sea
        if p.HERD in command.flags and judge.facts.herd == start and is_fit:  # D27
            judge.facts.herd, self._drover = to, troop

    def _muster_the_dead(self) -> None:
        judge = self._judge
        army = Troop(GANDALF, DOUBLE, "lam", traits={state.UNPAID, state.UNBLOODED})
        judge.announce("The Ranger takes the Paths of the Dead, and is a 2A in Lamedon.")
        if self._world.ring.bearer == RANGER:
            judge.give_ring(army)
        judge.withdraw(RANGER)
        self._world.troops.append(army)
        self.entered.append(army)

    def _ferry_gandalf(self, fleets: list[str]) -> None:
        """D31"""
        judge, start = self._judge, self._pieces.starts.get(GANDALF, "")
        to = (self._pieces.steps(GANDALF) or ("",))[0]
        if to and self._world.pieces[GANDALF] == start:
            if linked(judge.board, start, to, fleets):
                self._pieces.put(GANDALF, to)
                judge.show(GANDALF, f"Gandalf is convoyed to {judge.words.area(to)}.")
            else:
                judge.tell(GANDALF, "Gandalf had no convoy, and stays where he was.")

    def second_step(self) -> None:
        """D25"""
        judge, self.entered = self._judge, []
        combat, alive = StepCombat(judge), [troop for troop in self._world.troops if troop.stands]
        for rider in (each for each in self._riders if each in alive):
            judge.part(rider)
            combat.move(rider.place, self._orders[rider].command.path[1])
        for supporter, troop in self._standing.items() if combat.moves else ():
            is_rider = isinstance(supporter, Troop) and supporter.kind == CAVALRY
            is_left = supporter in alive or supporter in self._world.pieces
            if is_left and troop in alive and (is_rider or troop.kind != CAVALRY):  # D24
                key = supporter.place if isinstance(supporter, Troop) else supporter
                combat.supports[key] = troop.place
        for troop in (each for each in self._late if not self._orders[each].mark):
            if key := next(self._late_matches(combat, troop), ""):
                combat.supports[troop.place] = key
            else:
                self._orders[troop].mark = Mark.NO_SUCH_ORDER
        if combat.moves:
            self._show_companions(combat)
            verdict = combat.decide()
            for key, supported in combat.supports.items():
                if key != GANDALF and (by := verdict.cutters(key, supported)):
                    self._fail(combat.troops[key], Mark.CUT, by)
            self._carry_out(combat, verdict, step=1)

    def _late_matches(self, combat: StepCombat, troop: Troop) -> Iterator[str]:
        """The support may name where the rider began, or where its second step starts."""
        command, before = self._orders[troop].command, self._judge.before
        for key, to in combat.moves.items() if combat.troops.get(troop.place) is troop else ():
            rider = combat.troops[key]
            is_on_route = command.path[:-1] in ((), (key,))
            is_named = is_on_route and command.other in (key, self._starts[rider])
            if is_named and to == command.to and before.may_help(troop.power, rider.power):
                yield key

    def _as_it_went(self, troop: Troop) -> frozenset[str]:
        """An order's flags, saying where a rider or the Herd stopped short."""
        order, place = self._orders[troop], self._judge.words.place
        flags, path = order.command.flags, order.command.path
        has_left = troop in self._riders or troop.berth != self._starts[troop]
        if p.HERD in flags and has_left and troop is not self._drover:
            flags = flags - {p.HERD} | {"without the Herd"}
        elif p.HERD in flags and has_left and troop.place != path[0]:
            flags = flags - {p.HERD} | {f"{p.HERD} as far as {place(path[0])}"}
        if troop in self._riders and troop.place == path[0]:
            flags |= {f"stops in {place(path[0])}"}
        return flags

    def finish(self) -> None:
        """Finds each dislodged troop's retreats (D26), and reports every order."""
        judge, world = self._judge, self._world
        for troop in world.dislodged:
            troop.retreats = tuple(
                berth
                for berth in sorted(judge.board.borders[troop.kind][troop.berth])
                if (to := province_of(berth)) not in (*self.standoffs, self._beaten[troop])
                and not world.troops_in(to)
                and not judge.world.garrison(to, troop.power)
            )
        for troop, order in self._orders.items():
            company = {f"with {judge.words.who(name)}" for name in self._company[troop]}
            order.command = order.command._replace(flags=self._as_it_went(troop) | company)
            order.is_beaten = troop in self._beaten
            judge.report(order, self._starts[troop])
        for order in self._spare:
            judge.report(order)
