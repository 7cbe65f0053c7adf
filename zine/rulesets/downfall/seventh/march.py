"""The troops' two steps: D21, D23 to D27, D34 and D46."""

from collections.abc import Iterator

from zine.blocks.diagram import Action, Arrow
from zine.diplomacy.board import province_of
from zine.diplomacy.legality import linked
from zine.diplomacy.orders import Mark
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import Command, Commands
from zine.rulesets.downfall.fight import Verdict
from zine.rulesets.downfall.seventh import phrases as p
from zine.rulesets.downfall.seventh import sides
from zine.rulesets.downfall.seventh.clash import Clash
from zine.rulesets.downfall.seventh.legality import Legality, is_late
from zine.rulesets.downfall.seventh.lore import (
    CAVALRY,
    DOUBLE,
    GANDALF,
    PERSONALITIES,
    RANGER,
    UNBLOODED,
    UNPAID,
)
from zine.rulesets.downfall.seventh.pieces import Pieces
from zine.rulesets.downfall.seventh.ring import rob
from zine.rulesets.downfall.seventh.table import Table
from zine.rulesets.downfall.table import TroopOrder, assign_orders
from zine.rulesets.downfall.world import Troop
from zine.source.english import listed

PARALYSED, TOOK_RING = "par", "ring"


def _for_troops(commands: Commands, power: str) -> list[Command]:
    return [each for each in commands.get(power, ()) if each.verb in c.ACTIONS and not each.piece]


class March:
    def __init__(self, table: Table, commands: Commands, pieces: Pieces) -> None:
        self._table, self._world, self._pieces = table, table.world, pieces
        self._legality = Legality(table.saga, table.world)
        self._orders: dict[Troop, TroopOrder] = {}
        self._spare: list[TroopOrder] = []
        # The pieces that everyone sees go with each troop.
        self._company: dict[Troop, set[str]] = {troop: set() for troop in table.world.troops}
        self._starts = {troop: troop.berth for troop in table.world.troops}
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
        table, world = self._table, self._world
        guided = self._guided(commands)
        for power in table.variant.powers:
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
        table = self._table
        troop = table.world.troop_in(self._world.pieces.get(GANDALF, ""))
        if not troop or troop.power == GANDALF or not self._legality.may_command(GANDALF, troop):
            return None
        written = [e for e in _for_troops(commands, GANDALF) if e.place == troop.place]
        led = any(
            self._pieces.escort_of(n) is troop for n in PERSONALITIES if n in self._pieces.starts
        )
        if not written or led:
            return None
        table.announce(f"Gandalf gives the order for {table.words.who(troop)}.")
        return troop, written[0]

    def goals(self) -> dict[Troop, str]:
        orders = self._orders.items()
        return {t: o.command.path[0] if o.does(c.MOVE) else t.place for t, o in orders}

    def first_step(self) -> None:
        table, pieces, clash = self._table, self._pieces, Clash(self._table)
        for troop, order in self._orders.items():
            if order.does(c.MOVE):
                clash.moves[troop.place] = order.command.path[0]
        if pieces.verb(RANGER) == p.PATHS:
            clash.moves[RANGER] = "lam"
        ferries = self._match_convoys(clash)
        aided = self._match_supports(clash)
        self._show_companions(clash)
        verdict = clash.decide()
        for key, supported in clash.supports.items():
            self._note_support(clash, verdict, key, supported)
        for troop in self._late:
            cutters = verdict.battles.cutters(troop.place, "")
            if by := [each for each in cutters if each != self._orders[troop].command.to]:
                self._fail(troop, Mark.CUT, by)
        for order in self._orders.values():
            if order.does(c.CONVOY) and order.command.other in verdict.convoys.stranded:
                order.mark = verdict.of_move(order.command.other)[0]
        afloat = [each for each in ferries if not verdict.battles.dislodger(each)]
        self._carry_out(clash, verdict, step=0)
        self._ferry_gandalf(afloat)
        if aided and GANDALF not in clash.supports:
            table.tell(GANDALF, "Gandalf's support was for something that was not ordered.")

    def _show_companions(self, clash: Clash) -> None:
        """Gandalf and the Nazgûl show only if their troop moves, supports or is attacked."""
        table, engaged = self._table, {*clash.moves, *clash.moves.values(), *clash.supports}
        for key, troop in clash.troops.items():
            for name in sides.companions(troop):
                helps = sides.strengthens(table.variant, self._world, name, troop)
                if name in PERSONALITIES or (helps and key in engaged):
                    table.show(name)
                    self._company[troop].add(name)

    def _match_convoys(self, clash: Clash) -> list[str]:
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
            elif order.does(c.CONVOY) and clash.moves.get(command.other) == command.to:
                escorts.setdefault(command.other, []).append(fleet)
            elif order.does(c.CONVOY):
                order.mark = Mark.NO_SUCH_ORDER
        for key, army in clash.troops.items():
            fleets, order = escorts.get(key, []), self._orders[army]
            if not order.does(c.MOVE):
                continue
            # As in the standard game, one that could walk sails only if its own power means it to.
            is_meant = not order.command.path[1:] and army.power in (each.power for each in fleets)
            if is_meant or not self._legality.walks(army, order.command):
                clash.fleets[key] = [fleet.place for fleet in fleets]
            else:
                for fleet in fleets:
                    self._orders[fleet].mark = Mark.NO_SUCH_ORDER
        return ferries

    def _supported(self, clash: Clash, command: Command) -> tuple[str, Mark]:
        """The key of the side that a support is for, or else why it is for none."""
        if command.to == "lam" and command.other in ("", "edo") and RANGER in clash.moves:
            return RANGER, Mark.NONE
        if command.names or command.other not in clash.troops:
            return "", Mark.NO_SUCH_ORDER
        if clash.moves.get(command.other, "") == command.to:
            return command.other, Mark.NONE
        return "", Mark.NO_SUCH_ORDER if command.path else Mark.ORDERED_TO_MOVE

    def _match_supports(self, clash: Clash) -> bool:
        """Returns whether Gandalf was to give one."""
        pieces, shielded = self._pieces, None
        aids = pieces.verb(GANDALF) == c.SUPPORT
        if aids and (key := self._supported(clash, pieces.orders[GANDALF])[0]):
            clash.supports[GANDALF], shielded = key, clash.troops.get(key)
        supporting = {troop for troop, order in self._orders.items() if order.does(c.SUPPORT)}
        victim = pieces.paralysed(shielded, supporting)
        for troop, order in self._orders.items():
            if troop not in supporting:
                continue
            key, order.mark = (
                ("", "") if is_late(order.command) else self._supported(clash, order.command)
            )
            if troop is victim and not order.mark:
                order.mark = PARALYSED
            elif key:
                clash.supports[troop.place] = key
            elif not order.mark:
                self._late.append(troop)
        return aids

    def _note_support(self, clash: Clash, verdict: Verdict, key: str, supported: str) -> None:
        table, (mark, by) = self._table, verdict.of_support(key, supported)
        supporter: Troop | str = clash.troops.get(key) or key
        if isinstance(supporter, Troop) and mark:
            self._fail(supporter, mark, by)
        elif key == GANDALF and key not in self._standing:
            command = self._pieces.orders[GANDALF]
            said = table.words.command(command, GANDALF, table.chronicle.before)
            here = table.words.area(self._world.pieces[GANDALF])
            table.show(GANDALF, f"In {here}, {said}{', but is cut off' if mark else ''}.")
        if not mark and supported not in clash.moves:
            self._standing[supporter] = clash.troops[supported]
        else:
            self._standing.pop(supporter, None)

    def _fail(self, troop: Troop, mark: str, by: list[str]) -> None:
        words, order = self._table.words, self._orders[troop]
        causes = [words.area(key) if key != RANGER else "the Paths of the Dead" for key in by]
        order.mark, order.why = mark, f"by what was in or came from {listed(causes)}" if by else ""

    def _carry_out(self, clash: Clash, verdict: Verdict, step: int) -> None:
        table, self.entered = self._table, []
        self.standoffs |= verdict.standoffs
        winners = [key for key in clash.moves if verdict.battles.succeeds(key)]
        for key, to in clash.moves.items():
            troop, (mark, by) = clash.troops.get(key), verdict.of_move(key)
            start = troop.berth if troop else "edo"
            fleets = tuple(clash.fleets.get(key, ()))
            via = fleets if len(fleets) == 1 else ()
            power = troop.power if troop else GANDALF
            table.chronicle.arrows.append(Arrow(Action.MOVE, power, start, to, bool(mark), via))
            if troop and mark:
                is_robber = clash.robbed and clash.robbed[1] == key
                self._fail(troop, TOOK_RING if is_robber else mark, by)
        for key, troop in clash.troops.items():
            if attacker := verdict.battles.dislodger(key):
                troop.retreats = ()
                by_land = attacker in clash.troops and attacker not in clash.fleets
                self._beaten[troop] = attacker if by_land else ""
        for key in winners:
            if key == RANGER:
                self._muster_the_dead()
            else:
                self._advance(clash.troops[key], clash.moves[key], key in clash.fleets, step)
        if RANGER in clash.moves and RANGER not in winners:
            table.show(RANGER, "The Ranger takes the Paths of the Dead, but cannot enter Lamedon.")
        if clash.robbed:
            rob(table, clash.robbed[0], clash.troops.get(clash.robbed[1]) or RANGER)

    def _advance(self, troop: Troop, to: str, by_sea: bool, step: int) -> None:
        table, command, start = self._table, self._orders[troop].command, troop.place
        troop.go(to if by_sea else table.saga.berth(self._world, troop, to, command.coast))
        self.entered.append(troop)
        self.attacked_from[to] = "" if by_sea else start
        for name in sides.companions(troop):
            self._pieces.put(name, to)
        if step:
            return
        if command.path[1:]:
            self._riders.append(troop)
        is_fit = table.board.provinces[to].land and not table.walls.is_fortress(to) and not by_sea
        if p.HERD in command.flags and table.lore.herd == start and is_fit:  # D27
            table.lore.herd, self._drover = to, troop

    def _muster_the_dead(self) -> None:
        table, army = self._table, Troop(GANDALF, DOUBLE, "lam", traits={UNPAID, UNBLOODED})
        table.announce("The Ranger takes the Paths of the Dead, and is a 2A in Lamedon.")
        if self._world.ring.bearer == RANGER:
            table.give_ring(army)
        table.withdraw(RANGER)
        self._world.troops.append(army)
        self.entered.append(army)

    def _ferry_gandalf(self, fleets: list[str]) -> None:
        """D31"""
        table, start = self._table, self._pieces.starts.get(GANDALF, "")
        to = (self._pieces.steps(GANDALF) or ("",))[0]
        if to and self._world.pieces[GANDALF] == start:
            if linked(table.board, start, to, fleets):
                self._pieces.put(GANDALF, to)
                table.show(GANDALF, f"Gandalf is convoyed to {table.words.area(to)}.")
            else:
                table.tell(GANDALF, "Gandalf had no convoy, and stays where he was.")

    def second_step(self) -> None:
        """D25"""
        table, self.entered = self._table, []
        clash, alive = Clash(table), [troop for troop in self._world.troops if troop.stands]
        for rider in (each for each in self._riders if each in alive):
            table.part(rider)
            clash.moves[rider.place] = self._orders[rider].command.path[1]
        for supporter, troop in self._standing.items() if clash.moves else ():
            is_rider = isinstance(supporter, Troop) and supporter.kind == CAVALRY
            is_left = supporter in alive or supporter in self._world.pieces
            if is_left and troop in alive and (is_rider or troop.kind != CAVALRY):  # D24
                clash.supports[self._key(supporter)] = troop.place
        for troop in (each for each in self._late if not self._orders[each].mark):
            if key := next(self._late_matches(clash, troop), ""):
                clash.supports[troop.place] = key
            else:
                self._orders[troop].mark = Mark.NO_SUCH_ORDER
        if clash.moves:
            self._show_companions(clash)
            verdict = clash.decide()
            for key, supported in clash.supports.items():
                if key != GANDALF and (cut := verdict.of_support(key, supported))[0]:
                    self._fail(clash.troops[key], *cut)
            self._carry_out(clash, verdict, step=1)

    def _key(self, supporter: Troop | str) -> str:
        return supporter.place if isinstance(supporter, Troop) else supporter

    def _late_matches(self, clash: Clash, troop: Troop) -> Iterator[str]:
        """The support may name where the rider began, or where its second step starts."""
        command = self._orders[troop].command
        for key, to in clash.moves.items() if clash.troops.get(troop.place) is troop else ():
            rider = clash.troops[key]
            is_on_route = command.path[:-1] in ((), (key,))
            is_named = is_on_route and command.other in (key, self._starts[rider])
            if is_named and to == command.to and self._table.may_help(troop.power, rider.power):
                yield key

    def _as_it_went(self, troop: Troop) -> frozenset[str]:
        """An order's flags, saying where a rider or the Herd stopped short."""
        order, place = self._orders[troop], self._table.words.place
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
        table, world = self._table, self._world
        for troop in world.dislodged:
            troop.retreats = tuple(
                berth
                for berth in sorted(table.board.borders[troop.kind][troop.berth])
                if (to := province_of(berth)) not in (*self.standoffs, self._beaten[troop])
                and not world.troops_in(to)
                and not table.walls.garrison(to, troop.power)
            )
        for troop, order in self._orders.items():
            company = {f"with {table.words.who(name)}" for name in self._company[troop]}
            order.command = order.command._replace(flags=self._as_it_went(troop) | company)
            order.is_beaten = troop in self._beaten
            table.report(order, self._starts[troop])
        for order in self._spare:
            table.report(order)
