"""Downfall II as a `Saga`: its start, its builds, and what is said of its state."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import ClassVar

from zine.diplomacy.board import ARMY, FLEET
from zine.diplomacy.phase import ADJUSTMENTS, MOVES
from zine.gamekit import GM, Json
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.chronicle import Chronicle
from zine.rulesets.downfall.commands import Command, Commands
from zine.rulesets.downfall.saga import Saga
from zine.rulesets.downfall.second import closing, declarations, month, moves, sides
from zine.rulesets.downfall.second import lore as who
from zine.rulesets.downfall.second import phrases as p
from zine.rulesets.downfall.second.legality import Legality
from zine.rulesets.downfall.second.lore import ELVES, ENTS, GONDOR, RANGER, Age, SecondLore
from zine.rulesets.downfall.second.table import Table
from zine.rulesets.downfall.world import ABOARD, Bearer, Troop
from zine.source.english import listed

_STARTS = {
    who.GANDALF: "iml",
    who.ELROND: "iml",
    who.GALADRIEL: "lor",
    who.ARAGORN: who.FORNOST,
    who.FRODO: "shi",
    who.MERRY: "shi",
    who.BALROG: who.MORIA,
    who.NAZGUL: "bar",
}
# With more centres than this to win, `zine status` does not ask about a siege.
_POCKETS = 6
_PUBLIC_TRAITS = {ABOARD: "Aboard a fleet", who.SPENT: "Kill spent", who.REDUCED: "Once a TA"}


class Second(Saga[SecondLore]):
    lore = SecondLore
    cast, phrases, riders, cues = who.CAST, p.PHRASES, p.RIDERS, p.CUES
    gm_plays, always_seen = ENTS, who.BALROG
    marks: ClassVar = {
        month.SHUT: "the way was shut",
        month.ATTACKED: "attacked, so it could not unload",
    }
    rulings: ClassVar = {
        "build fleets": (
            "Fleets may be built, as well as single armies.",
            "Only single armies are built.",
        ),
        "the lord keeps fleets": (
            "The Lord of the Ring captures fleets like anyone else.",
            "A fleet that the Lord of the Ring would capture is destroyed.",
        ),
        "the block stops sauron": (
            "A blocked pass is shut to Sauron's own armies too.",
            "Sauron's own armies may use the pass that he blocks.",
        ),
        "the paths open in secret": (
            "If Aragorn opens the Paths of the Dead with no unit, no one is told.",
            "Everyone is told when Aragorn opens the Paths of the Dead.",
        ),
        "prisoners yield the ring": (
            "A prisoner's Ring goes to the army that holds it.",
            "A prisoner keeps the Ring, unknown to its jailer.",
        ),
        "fortresses guard failed moves": (
            "A fortress also adds to a unit that tried to leave it and failed.",
            "A fortress adds nothing to a unit that was ordered to move.",
        ),
    }
    landmarks = (
        "shi iml lor ndo lam kdu fan nin mmo oro mti gun pel los tol sit ise dgu bar rhu hol"
    )

    def opening(self) -> Age:
        """S4"""
        world = self.set_up(_STARTS)
        world.troops += [
            *(Troop(ENTS, kind, who.FANGORN) for kind in (who.DOUBLE, who.TRIPLE) * 2),
            Troop(RANGER, ARMY, who.FORNOST, traits={who.DISPERSED}),
            Troop(RANGER, who.TRIPLE, who.LAMEDON, traits={who.INACTIVE}),
        ]
        return world

    def ring_sites(self) -> list[str]:
        return self.region("west")  # S5

    def master(self, world: Age, bearer: Bearer) -> str:
        return sides.master(world, bearer)

    def nicknames(self, world: Age) -> dict[str, Troop]:
        named = {
            # `Rangers` alone on a line heads a letter.
            r"ranger army|rangers(?![ \t]*(?::|\n|$))": sides.ranger_army(world),
            r"dead (?:ta|army|triple army)|army of the dead": sides.the_dead(world),
        }
        return {pattern: troop for pattern, troop in named.items() if troop}

    def needs_orders(self, world: Age, bearer: Bearer) -> bool:
        if isinstance(bearer, Troop):
            return not bearer.traits & {ABOARD, who.INACTIVE, who.DISPERSED}
        return bearer != who.BALROG and bearer not in world.lore.prisoners

    def centres(self, world: Age) -> Collection[str]:
        gained = (who.FORNOST, who.LAMEDON) if world.lore.takeover else ()  # S52
        return dict.fromkeys((*self.board(world).centres, *gained)).keys()

    def crowding(self, world: Age) -> Iterator[str]:
        for place in dict.fromkeys(troop.place for troop in world.troops):
            there, area = sides.fighters(world, place), self.words.area(place)
            if not all(sides.may_stay_together(world, *pair) for pair in combinations(there, 2)):
                yield f"The units in {area} may not share it. Remove one."
            fleets = sum(t.kind == FLEET for t in world.troops if t.place == place)
            if sum(ABOARD in troop.traits for troop in world.troops_in(place)) > fleets:
                yield f"An army in {area} is aboard no fleet. Add the fleet, or remove the army."

    def prepared(self, world: Age, seat: str, commands: Sequence[Command]) -> Age:
        legality, ready = Legality(self, world), world.copy()
        declarations.prepare(ready, [each for each in commands if not legality.fault(seat, each)])
        return ready

    def fault(self, world: Age, seat: str, command: Command) -> str:
        legality, flags = Legality(self, world), command.flags
        if why := legality.fault(seat, command) or legality.warning(seat, command):
            return why
        troop = legality.unit(seat, command)
        if troop and p.KILL in flags:  # S11
            can_kill = troop.kind == who.TRIPLE and who.SPENT not in troop.traits
            if not (can_kill and command.verb == c.MOVE):
                return "it has no kill to make. The rest of the order stands"
        if flags & {p.NEUTRALISE, p.RESTORE} and seat not in who.GUARDIANS:  # S31
            return "it cannot neutralise or restore a centre. The rest of the order stands"
        return ""

    def warning(self, world: Age, seat: str, command: Command, rest: Sequence[Command]) -> str:
        if self._sails_with_ring(world, seat, command):
            where = self.words.area(world.ring_place)
            return f"the Ring never goes by ship, and would be left in {where}. The order stands"
        if p.NEUTRALISE not in (command.verb, *command.flags):
            return ""
        goes = [e.to for e in (command, *rest) if e.verb == c.MOVE and e.shares_actor(command)]
        end = goes[0] if goes and command.verb in (c.MOVE, p.NEUTRALISE) else command.place
        if end in world.centres:
            return ""
        state = "neutral already" if end in self.centres(world) else "no centre"
        return f"{self.words.area(end)} is {state}, so there is nothing to neutralise there"

    def _sails_with_ring(self, world: Age, seat: str, command: Command) -> bool:
        """S56. Only its holder is told."""
        bearer, verb = world.ring.bearer, command.verb
        if bearer is None or self.master(world, bearer) != seat:
            return False
        if not isinstance(bearer, Troop):
            return (verb, command.piece, command.other_kind) == (c.WITH, bearer, FLEET)
        if verb in (p.LOAD, p.LOAD_AND_SAIL) and bearer.kind != FLEET:
            return command.other_key == bearer.key
        sailing = (c.MOVE, p.LOAD_AND_SAIL) if bearer.kind == FLEET else (p.BOARD,)
        return verb in sailing and command.key == bearer.key

    def build_limit(self, world: Age, power: str, kind: str) -> str:
        is_built = kind == ARMY or (kind == FLEET and self.is_on("build fleets"))
        return "" if is_built else f"no {self.board(world).kinds[kind].name.lower()} is ever built"

    def play_moves(self, chronicle: Chronicle, commands: Commands, idle: Collection[str]) -> None:
        moves.play_moves(Table(self, chronicle), commands)

    def play_retreats(
        self, chronicle: Chronicle, commands: Commands, idle: Collection[str]
    ) -> None:
        closing.retreat(table := Table(self, chronicle), commands)
        closing.close(table)

    def left_to_gm(self, world: Age, commands: Commands) -> list[str]:
        said = commands.get(ENTS, ())
        verbs, ready = {each.verb for each in said}, self.prepared(world, ENTS, said)
        left = list(self._ents_left(ready, commands))
        if world.phase == self.variant.opening.phase and p.RING_STARTS not in verbs:
            where = self.words.area(world.ring_place) if world.ring_place else "none"
            left.insert(0, f"where the Ring starts (by lot: {where})")
        spoken = {e.verb for s in (ELVES, ENTS) for e in commands.get(s, ())}
        spoken |= {word for seat in (ELVES, GM) for word in world.standing.get(seat, {}).values()}
        is_silent = not spoken & {sides.OPPOSES, sides.HELPS} and who.GALADRIEL in world.pieces
        if world.phase.kind == MOVES and is_silent:
            left.append("whom Galadriel opposes (the dark powers, and she helps the rest)")
        table = Table(self, Chronicle(world, world))
        claims = [(each,) for each in self.variant.powers] + [(sides.lord(world), who.HARAD)]
        wanted = min((closing.lacking(table, powers) for powers in claims), key=len)
        if world.phase.kind != ADJUSTMENTS and 0 < len(wanted) <= _POCKETS and p.SIEGE not in verbs:
            places = listed(sorted(map(self.words.area, wanted)))
            left.append(f"whether the last centres, {places}, are besieged (play goes on)")
        return left

    def _ents_left(self, world: Age, commands: Commands) -> Iterator[str]:
        """S33"""
        said, is_moves = commands.get(ENTS, ()), world.phase.kind == MOVES
        for troop in world.unordered(ENTS, said):
            if not troop.stands:
                yield f"the retreat of {self.words.who(troop)} (it disbands)"
            elif is_moves and world.lore.ents_awake:
                yield f"the order of {self.words.who(troop)} (it holds)"
        if is_moves and world.troops_of(ENTS) and not {p.WAKE, p.SLEEP} & {e.verb for e in said}:
            guests = listed([*map(self.words.who, world.pieces_in(who.FANGORN))])
            if world.lore.ents_awake:
                yield "whether the Ents sleep again (they stay awake)"
            else:
                company = f", with {guests} in Fangorn" if guests else ""
                yield f"whether the Ents wake{company} (they sleep on)"

    def supply(self, world: Age, power: str) -> int:
        """S25, S52"""
        owned = world.centres_of(power) if sides.needs_supply(world, power) else set()
        if not sides.is_tyrant(world, power):
            owned.discard(who.GUNDABAD)
        # Fornost's supply is the Ranger Army's, whoever owns it.
        if power == RANGER and sides.ranger_army(world):
            owned.discard(who.FORNOST)
        return sum(self.board(world).centres.get(at, 1) for at in owned)

    def eaters(self, world: Age, power: str) -> list[Troop]:
        """S6, S30, S52"""
        troops = world.troops_of(power) if sides.needs_supply(world, power) else []
        return [t for t in troops if not sides.is_ranger_army(t) and not sides.is_dead(t)]

    def possible_builds(self, world: Age, power: str) -> Iterator[Troop]:
        """S10, S52"""
        if power in world.lore.disorder or not sides.needs_supply(world, power):
            return
        homes = {*self.variant.powers[GONDOR if power == RANGER else power].home}
        homes |= {who.FORNOST, who.LAMEDON} if power == RANGER else set()
        for at in sorted(homes):
            if world.centres.get(at) != power or sides.fighters(world, at):
                continue
            yield Troop(power, ARMY, at, traits={who.OF_GONDOR} if power == RANGER else set())
            for berth in self.board(world).places(FLEET, at) if self.is_on("build fleets") else ():
                yield Troop(power, FLEET, at, berth.partition("/")[2])

    def remove(self, chronicle: Chronicle, troop: Troop) -> None:
        # It may have gone down already, with its fleet.
        if troop in chronicle.after.troops:
            (table := Table(self, chronicle)).destroy(troop)
            table.part_company()
            closing.wash_ashore(table)

    def is_playing(self, world: Age, power: str) -> bool:
        pieces = (name for name in world.pieces if name not in (who.BALROG, who.NAZGUL))
        has_piece = any(self.master(world, name) == power for name in pieces)
        lives = has_piece or world.troops_of(power) or self.supply(world, power)
        is_out = power in world.lore.disorder or (power == GONDOR and world.lore.takeover)
        return bool(lives or (power == ELVES and world.lore.gandalf_returns)) and not is_out

    def public_lore(self, world: Age) -> Json:
        lore, army, dead = world.lore, sides.ranger_army(world), sides.the_dead(world)
        return {
            "lord of the ring": sides.lord(world),
            "ring worn": world.ring.worn,
            "ents": "awake" if lore.ents_awake else "asleep",
            "ranger army": army and (who.DISPERSED if who.DISPERSED in army.traits else "active"),
            "dead": dead and (who.INACTIVE if who.INACTIVE in dead.traits else "active"),
            "paths of the dead": "open" if lore.paths_known else "not known to be open",
            "aboard": sorted(f"{t.kind} {t.place}" for t in world.troops if ABOARD in t.traits),
            "takeover": lore.takeover,
            "civil disorder": lore.disorder,
        }

    def remarks(self, world: Age) -> Iterator[str]:
        lore, words = world.lore, self.words
        yield from self.words.sightings(world.seen)
        wearer = world.ring.bearer if world.ring.worn else None
        yield f"{sides.lord(world)} is Lord of the Ring" + (
            f", which {words.who(wearer)} wears." if wearer else ", which no one wears."
        )
        named = {"Ranger Army": sides.ranger_army(world), "Dead TA": sides.the_dead(world)}
        for name, troop in named.items():
            if troop:
                doing = "".join(troop.traits & {who.DISPERSED, who.INACTIVE}) or "active"
                if sides.is_dead(troop) and lore.dead_woke:
                    doing += f" since {lore.dead_woke}"
                yield f"The {name}, in {words.area(troop.place)}, is {doing}."
        for trait, text in _PUBLIC_TRAITS.items():
            if troops := sorted(words.who(t) for t in world.troops if trait in t.traits):
                yield f"{text}: {listed(troops)}."
        yield f"The Ents are {'awake' if lore.ents_awake else 'asleep'}."
        yield f"The Balrog {'lives' if who.BALROG in world.pieces else 'is dead'}."
        if lore.paths_known:
            yield "The Paths of the Dead are open."
        if lore.takeover:
            yield "The Ranger rules Gondor."
        if lore.disorder:
            yield f"In civil disorder: {listed(lore.disorder)}."

    def knows_ring(self, world: Age, seat: str) -> bool:
        if world.ring.bearer is None:
            return seat in world.lore.finders
        return world.ring.worn or super().knows_ring(world, seat)

    def reminders(self, world: Age, seat: str) -> Iterator[str]:
        lore = world.lore
        for name, jailer in sorted(lore.prisoners.items()):
            if seat in (GM, jailer, self.master(world, name)):
                yield f"Held prisoner by {jailer} in {self.words.area(world.pieces[name])}: {name}."
        if lore.horse and seat in (ELVES, GM):
            yield "Gandalf has a horse."
        if lore.eagles and seat in (ELVES, GM):
            yield f"The Eagles were last called in {lore.eagles}."
        if lore.paths_open and not lore.paths_known and seat in (RANGER, GM):
            yield "Aragorn has opened the Paths of the Dead."
        yield from self.standing_orders(world, seat)

    def standing_words(self, subject: str, value: str) -> str:
        verb, _, name = subject.partition(" ")
        if verb == p.FLEE:
            places = self.words.choices(value.split(), "or else")
            return f"{self.words.who(name)} retreats to {places}"
        return {
            p.HORSE: "offer Gandalf a horse",
            p.JOINT: "claim a joint victory",
            p.ADMIT: f"the Ranger Army lets {name} through",
            p.FERRY: f"fleets may carry {name}",
        }.get(verb) or f"Galadriel {value} {name.removeprefix('and ')}"
