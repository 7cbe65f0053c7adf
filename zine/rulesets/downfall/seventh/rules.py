"""Downfall VII's `Rules`: its start, its builds, and what is said of its state."""

from collections.abc import Collection, Iterator, Sequence
from typing import ClassVar

from zine.blocks.diagram import Figure
from zine.diplomacy.board import ARMY, FLEET, Change, Feature
from zine.gamekit import GM, Json
from zine.rulesets.downfall.commands import MOVE, Command, Commands
from zine.rulesets.downfall.rules import Rules
from zine.rulesets.downfall.seventh import phrases as p
from zine.rulesets.downfall.seventh import state, turn
from zine.rulesets.downfall.seventh.judge import SeventhJudge
from zine.rulesets.downfall.seventh.legality import Legality
from zine.rulesets.downfall.seventh.state import GANDALF, MORDOR, ROHAN, SeventhFacts, SeventhWorld
from zine.rulesets.downfall.seventh.troop_moves import PARALYSED, TOOK_RING
from zine.rulesets.downfall.world import PhaseLog, Troop
from zine.source.english import plural


class SeventhRules(Rules[SeventhWorld]):
    world_type, facts_model = SeventhWorld, SeventhFacts
    cast, phrases, qualifiers, cues, idioms = state.CAST, p.PHRASES, p.QUALIFIERS, p.CUES, p.IDIOMS
    always_seen = state.SAURON
    marks: ClassVar = {
        PARALYSED: "paralysed by the Nazgûl",
        TOOK_RING: "won the Ring, and not the ground",
    }
    rulings: ClassVar = {
        "garrisons stack": (
            "A garrison adds to the troop and the fortress that it is with.",
            "A garrison is only the least that its area defends with. It adds nothing to a troop.",
        ),
        "troops kill unasked": (
            "Unless told to spare it, a troop kills any foreign piece that it can. Good troops "
            "spare Good pieces unless told to kill them.",
            "A troop kills a piece only under a standing order to do so.",
        ),
        "bonuses add up": (
            "Each piece that strengthens a troop adds 1.",
            "The pieces with a troop add no more than 1 between them.",
        ),
        "dwarf fortresses serve all": (
            "The Dwarves' fortresses serve whoever holds them.",
            "The Dwarves' three fortresses serve only the Dwarves.",
        ),
        "gandalf guards those who stay": (
            "Gandalf also protects the Ranger and the Fellowship when they hold together.",
            "Gandalf protects the Ranger and the Fellowship only on the move.",
        ),
        "the ring is taken unasked": (
            "Whoever finds the Ring takes it, unless told to leave it.",
            "Whoever finds the Ring leaves it, unless told to take it.",
        ),
    }
    landmarks = "shi bre bar mti ise eas kdu hol aza edo lam fan oro cit iml lor ekh iro ere blu"

    def opening(self) -> SeventhWorld:
        """D2, D4"""
        world = super().opening()
        for troop in world.troops_of(state.SARUMAN):
            troop.traits.add(state.ORIGINAL)
        return world

    def ring_sites(self) -> list[str]:
        return [at for at in self.region("west") if at != "dgu"]  # D5

    def prepared(self, world: SeventhWorld, seat: str, commands: Sequence[Command]) -> SeventhWorld:
        starts = [e for e in commands if e.verb == p.STARTS and not self.fault(world, seat, e)]
        turn.keep_standing_orders(ready := world.copy(), seat, starts)
        return ready

    def fault(self, world: SeventhWorld, seat: str, command: Command) -> str:
        if seat == GM and command.verb != p.FLEE:
            return "only the Fellowship's retreat is ever left to the GM"
        return Legality(self, world).fault(seat, command)

    def warning(
        self, world: SeventhWorld, seat: str, command: Command, rest: Sequence[Command]
    ) -> str:
        """D23, D27"""
        if p.HERD not in command.flags or command.verb != MOVE:
            return ""
        board, herd, first = world.board, self.words.area(world.facts.herd), command.path[0]
        troop = world.troops_in(command.place)[0]
        if world.facts.herd != command.place:
            why = f"the Herd is in {herd}, not with this troop"
        elif world.is_fortress(first):
            why = f"the Herd enters no fortress, and stays in {herd}"
        elif first in board.seas or not Legality(self, world).walks(troop, command):
            why = f"the Herd never goes by sea, and stays in {herd}"
        elif command.path[1:]:
            why = f"the Herd goes only the first step, and stops in {self.words.area(first)}"
        else:
            return ""
        return f"{why}. The rest of the order stands"

    def play_moves(self, log: PhaseLog, commands: Commands, idle: Collection[str]) -> None:
        turn.play_moves(SeventhJudge(self, log, idle), commands)

    def play_retreats(self, log: PhaseLog, commands: Commands, idle: Collection[str]) -> None:
        turn.play_retreats(SeventhJudge(self, log, idle), commands)

    def _off_board(self, world: SeventhWorld, power: str) -> int:
        """D57"""
        return 0 if world.usurper else sum(self.variant.powers[power].off_board[:1])

    def supply(self, world: SeventhWorld, power: str) -> int:
        values = world.board.centres
        owned = sum(values[at] for at in world.centres_of(power))
        return owned + self._off_board(world, power) + world.has_herd(power)

    def extra_centres(self, world: SeventhWorld, power: str) -> tuple[str, ...]:
        away, has_herd = self._off_board(world, power), world.has_herd(power)
        words = (f"({away} off board)" if away else "", "(the Herd)" if has_herd else "")
        return tuple(filter(None, words))

    def supplied_troops(self, world: SeventhWorld, power: str) -> list[Troop]:
        return [troop for troop in world.troops_of(power) if state.UNPAID not in troop.traits]

    def _sites(self, world: SeventhWorld, power: str) -> set[str]:
        """D28, D47"""
        facts, owned = world.facts, world.centres_of(power)
        sites = owned & {*(facts.captured if power == GANDALF else self.variant.powers[power].home)}
        if world.has_herd(power) and world.centres.get(facts.herd, power) == power:
            sites.add(facts.herd)
        return sites

    def _limit(self, world: SeventhWorld, power: str) -> tuple[str, int]:
        """Its special kind of troop, and how many it may have: D22, D29, D30."""
        limits = {
            ROHAN: (state.CAVALRY, 2 + max(0, self.supply(world, power) - 3) // 3),
            state.UMBAR: (state.AMPHIBIAN, 2),
            state.ELVES: (FLEET, 1),
            state.GONDOR: (FLEET, 1),
        }
        return limits.get(power, ("", 0))

    def _kinds(self, world: SeventhWorld, power: str) -> list[str]:
        has = [troop.kind for troop in world.troops_of(power) if state.CORSAIR not in troop.traits]
        kind, limit = self._limit(world, power)
        return [ARMY, kind] if has.count(kind) < limit else [ARMY]

    def build_limit(self, world: SeventhWorld, power: str, kind: str) -> str:
        (special, limit), name = self._limit(world, power), world.board.kinds[kind].name
        if kind in self._kinds(world, power):
            return ""
        if kind == special:
            return f"you are at your limit of {limit} for that kind of troop"
        return f"{power} may build no {name.lower()}" + (" at home" if kind == FLEET else "")

    def possible_builds(self, world: SeventhWorld, power: str) -> Iterator[Troop]:
        if power in world.facts.eliminated:
            return
        sites, kinds = sorted(self._sites(world, power)), self._kinds(world, power)
        options = [Troop(power, kind, at) for at in sites for kind in kinds]
        has_corsair = any(state.CORSAIR in troop.traits for troop in world.troops_of(power))
        if world.centres.get("cit") == power != state.UMBAR and not has_corsair:
            options.append(Troop(power, FLEET, "cit", traits={state.CORSAIR}))
        for troop in (each for each in options if not world.troops_in(each.place)):
            for berth in world.board.places(*troop.key):
                yield Troop(power, *troop.key, berth.partition("/")[2], set(troop.traits))

    def remove(self, log: PhaseLog, troop: Troop) -> None:
        judge = SeventhJudge(self, log, ())
        judge.drop_ring(troop)
        judge.take_off(troop)

    def is_playing(self, world: SeventhWorld, power: str) -> bool:
        """D3"""
        lives = world.pieces_of(power) or world.troops_of(power) or self.supply(world, power)
        is_due_back = power == GANDALF and world.facts.absence
        return bool(lives or is_due_back) and power not in world.facts.eliminated

    def tokens(self, world: SeventhWorld) -> Iterator[Figure]:
        yield Figure(world.facts.herd, "Hd", "The Herd")
        if not world.facts.balrog_dead:
            yield Figure("kdu", "Bal", "The Balrog")

    def changed_defences(self, world: SeventhWorld) -> Iterator[Change]:
        facts = world.facts
        yield from (Change(Feature.GARRISON, at) for at in facts.fallen)
        if facts.khazad_garrison:
            yield Change(Feature.GARRISON, "kdu", 1)
        if facts.isengard_wrecked:
            yield Change(Feature.FORTRESS, "ise")

    def _garrisons(self, world: SeventhWorld) -> list[str]:
        return [at for at in (*state.DWARF_HOLDS, "kdu") if world.garrison(at, MORDOR)]

    def public_facts(self, world: SeventhWorld) -> Json:
        return {
            "herd": world.facts.herd,
            "balrog": "dead" if world.facts.balrog_dead else "alive",
            "saruman": world.side(state.SARUMAN),
            "dwarf garrisons": self._garrisons(world),
            "ring worn by": world.usurper or None,
        }

    def remarks(self, world: SeventhWorld) -> Iterator[str]:
        facts, words = world.facts, self.words
        yield from self.words.sightings(self.in_sight(world))
        lost = ", and lost to Rohan" if facts.herd_lost else ""
        yield f"The Herd is in {words.area(facts.herd)}{lost}."
        yield f"Saruman is {world.side(state.SARUMAN)}."
        yield f"The Balrog {'is dead' if facts.balrog_dead else 'lives'}."
        yield f"Dwarf garrisons: {words.choices(self._garrisons(world), 'and') or 'none'}."
        if facts.isengard_wrecked:
            yield "Isengard is a fortress no longer."
        if world.ring.worn:
            yield f"{world.usurper} wears the Ring."
        if not world.ring_place:
            yield "The Ring is destroyed."

    def reminders(self, world: SeventhWorld, seat: str) -> Iterator[str]:
        if world.facts.absence and seat in (GANDALF, GM):
            yield f"Gandalf misses {plural(world.facts.absence, 'more turn')}."
        troop = world.troop_in(world.pieces.get(GANDALF, "")) if seat == GANDALF else None
        if troop and troop.power != GANDALF and Legality(self, world).may_command(seat, troop):
            yield f"Gandalf may write the next order of {self.words.who(troop)}."

    def standing_words(self, subject: str, value: str) -> str:
        if subject in (p.FLEE, p.RETURNS):
            places = self.words.choices(value.split(), "or else")
            lead = "the Fellowship retreats to" if subject == p.FLEE else "Gandalf returns in"
            return f"{lead} {places}"
        fixed = {
            p.CLAIM: "claim the Ring",
            p.FOLLOWS: "Gandalf retreats with his troop",
            p.TAKE: f"{value} the Ring",
        }
        return fixed.get(subject) or f"{value} {self.words.who(subject)}"
