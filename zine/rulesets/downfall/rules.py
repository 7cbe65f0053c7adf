"""What each of the two games must say for itself, and what they have in common."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import ClassVar, Generic

from zine.blocks.diagram import Figure
from zine.diplomacy.board import Change, province_of
from zine.diplomacy.lots import lot
from zine.diplomacy.phase import Phase
from zine.diplomacy.postal.deadline import deadline_from
from zine.gamekit import GM, Json, Terms
from zine.rulesets.downfall.commands import Command, Commands, Phrase, Qualifier
from zine.rulesets.downfall.wording import Wording
from zine.rulesets.downfall.world import Facts, PhaseLog, Ring, Role, Troop, W

MOUNTAINS = "mountains"


class Rules(ABC, Generic[W]):
    """The methods that play a phase change `log.after`, and write in the log.

    The GM's decisions come among the commands, as those of `gm_plays`.
    """

    world_type: type[W]
    facts_model: type[Facts]
    cast: ClassVar[Mapping[str, Role]]
    phrases: ClassVar[Sequence[Phrase]]
    qualifiers: ClassVar[Sequence[Qualifier]]
    # Words that show an order was meant, even where no phrase fits.
    cues: ClassVar[frozenset[str]] = frozenset()
    # Patterns for turns of phrase, each with the plain words for it.
    idioms: ClassVar[Mapping[str, str]] = {}
    # The power whose orders the GM gives, if any.
    gm_plays: ClassVar[str] = GM
    # Each mark of its own, with its meaning.
    marks: ClassVar[Mapping[str, str]]
    # Each setting's rule: when it is on, and when it is off.
    rulings: ClassVar[Mapping[str, tuple[str, str]]]
    # The places that its rules name.
    landmarks: ClassVar[str]
    # The piece that cannot hide.
    always_seen: ClassVar[str]

    def __init__(self, terms: Terms) -> None:
        variant = terms.board_variant
        if missing := set(self.landmarks.split()) - variant.board.provinces.keys():
            raise ValueError(
                f"The rules need {', '.join(sorted(missing))}. Keep them on the board."
            )
        self.terms, self.variant = terms, variant
        self.words = Wording(variant, terms.is_british, self.cast, self.phrases)
        self._crossings: dict[tuple[str, str], set[str]] = {}
        for link in variant.board.links:
            self._crossings.setdefault((link.way, link.start), set()).add(province_of(link.end))

    def is_on(self, setting: str) -> bool:
        return setting in self.variant.settings

    def deadline(self, world: W) -> Sequence[Phase]:
        """The phases that are planned to be played together."""
        return deadline_from(self.variant, world.phase, self.terms.scheme)

    def across(self, crossing: str, place: str) -> set[str]:
        return self._crossings.get((crossing, place), set())

    def touching(self, world: W, place: str) -> set[str]:
        """By land, by water or over mountains."""
        return {*world.board.neighbours[place], *self.across(MOUNTAINS, place)}

    def region(self, name: str) -> list[str]:
        """Its land."""
        provinces = self.variant.board.provinces.values()
        return [each.code for each in provinces if name in each.regions and each.land]

    def opening(self) -> W:
        """The board's own units and centres, the pieces, and the Ring where the lot puts it."""
        start, facts = self.variant.opening, self.facts_model.model_construct()
        troops = [
            Troop(u.power, u.kind, *u.place.partition("/")[::2]) for u in start.units.values()
        ]
        pieces = {name: role.starts_in for name, role in self.cast.items() if role.starts_in}
        centres, ring = dict(start.centres), self.first_ring()
        return self.world_type(self.variant, start.phase, troops, centres, pieces, {}, ring, facts)

    def first_ring(self) -> Ring:
        return Ring(lies=lot(self.terms.seed, "the Ring", self.ring_sites()))

    def piece_spelt(self, words: str) -> str:
        return next((n for n, role in self.cast.items() if re.fullmatch(role.spellings, words)), "")

    def power_of(self, seat: str) -> str:
        return self.gm_plays if seat == GM else seat

    def seat_of(self, power: str) -> str:
        return GM if power == self.gm_plays else power

    def spare(self, world: W, power: str) -> int:
        return self.supply(world, power) - len(self.supplied_troops(world, power))

    def adjustment(self, world: W, power: str) -> int:
        """The builds that a power has room for, or (negative) its removals."""
        if (due := self.spare(world, power)) <= 0:
            return due
        return min(due, len({troop.place for troop in self.possible_builds(world, power)}))

    def build_for(self, world: W, power: str, command: Command) -> Troop | None:
        builds = (troop for troop in self.possible_builds(world, power) if troop.key == command.key)
        return next((troop for troop in builds if troop.coast in ("", command.coast)), None)

    def nicknames(self, world: W) -> dict[str, Troop]:
        """Patterns for the troops that players call by a name, and not by a letter and a place."""
        return {}

    def crowding(self, world: W) -> Iterator[str]:
        """What is wrong with a position that the GM has typed."""
        places = Counter(troop.place for troop in world.troops if troop.stands)
        for place in (place for place, count in places.items() if count > 1):
            yield f"There are two units in {self.words.area(place)}. Remove one."

    def left_to_gm(self, world: W, commands: Commands) -> list[str]:
        """What the GM may yet decide this turn, each with what holds if nothing is."""
        return []

    def warning(self, world: W, seat: str, command: Command, rest: Sequence[Command]) -> str:
        """What a possible order will not do, from nothing but what this seat knows and wrote."""
        return ""

    def build_limit(self, world: W, power: str, kind: str) -> str:
        """Why a power may build no troop of a kind that it could otherwise have."""
        return ""

    @abstractmethod
    def standing_words(self, subject: str, value: str) -> str: ...

    @abstractmethod
    def ring_sites(self) -> list[str]:
        """Where the Ring may be drawn to start."""

    @abstractmethod
    def prepared(self, world: W, seat: str, commands: Sequence[Command]) -> W:
        """As it is once this seat's secret choices of a start are made."""

    @abstractmethod
    def fault(self, world: W, seat: str, command: Command) -> str:
        """Why an order for the moves must fail, from nothing but what this seat knows."""

    @abstractmethod
    def play_moves(self, log: PhaseLog, commands: Commands, idle: Collection[str]) -> None:
        """`idle` has the seats in civil disorder. With no retreat due, it ends the season too."""

    @abstractmethod
    def play_retreats(self, log: PhaseLog, commands: Commands, idle: Collection[str]) -> None: ...

    @abstractmethod
    def supply(self, world: W, power: str) -> int: ...

    @abstractmethod
    def supplied_troops(self, world: W, power: str) -> list[Troop]:
        """The troops that each need a centre."""

    @abstractmethod
    def possible_builds(self, world: W, power: str) -> Iterator[Troop]:
        """Whatever the supply."""

    @abstractmethod
    def remove(self, log: PhaseLog, troop: Troop) -> None:
        """In the adjustments."""

    @abstractmethod
    def is_playing(self, world: W, power: str) -> bool: ...

    @abstractmethod
    def remarks(self, world: W) -> Iterator[str]:
        """How the game stands, for everyone."""

    @abstractmethod
    def public_facts(self, world: W) -> Json: ...

    def knows_ring(self, world: W, seat: str) -> bool:
        """Whether it knows just where the Ring is now."""
        return world.has_ring(seat)

    @abstractmethod
    def reminders(self, world: W, seat: str) -> Iterator[str]:
        """For a seat's note, or the GM's: any secret that only this game has."""

    def in_sight(self, world: W) -> dict[str, str]:
        """Where everyone knows some pieces to be."""
        return world.seen | {n: at for n, at in world.pieces.items() if n == self.always_seen}

    def changed_defences(self, world: W) -> Iterator[Change]:
        """The fortresses and garrisons that play has made or unmade, for the map."""
        return iter(())

    def tokens(self, world: W) -> Iterator[Figure]:
        """What everyone sees on the map, besides troops and pieces."""
        return iter(())

    def extra_centres(self, world: W, power: str) -> tuple[str, ...]:
        """In words for the chart, the supply that is no place on the board."""
        return ()
