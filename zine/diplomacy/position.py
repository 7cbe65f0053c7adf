"""The state of the board between two phases."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from zine.diplomacy.board import Change
from zine.diplomacy.phase import RETREATS, Phase


class Unit(NamedTuple):
    power: str
    kind: str
    place: str
    # Stays with the unit as it moves, so that it can be followed from phase to phase.
    identity: str
    strength: float = 1

    def __str__(self) -> str:
        return f"{self.kind} {self.place}"


class Dislodged(NamedTuple):
    unit: Unit
    retreats: tuple[str, ...]


class Switch(NamedTuple):
    province: str
    # Who chose it. Empty if it was drawn by lot.
    by: str = ""


@dataclass(frozen=True)
class Position:
    """Units and centres are keyed by province. `phase` is the one to be played next."""

    phase: Phase
    units: Mapping[str, Unit]
    centres: Mapping[str, str]
    dislodged: Mapping[str, Dislodged] = field(default_factory=dict)
    # How the board now differs from the variant's.
    changes: tuple[Change, ...] = ()
    # The province that is to switch when this season ends. It is secret until then.
    switch: Switch | None = None
    # Those who won or drew at the last count, and how, where the centres alone do not show it.
    victors: Mapping[str, str] = field(default_factory=dict)

    def but(self, **changes: Any) -> "Position":
        """For each phase played, where `dataclasses.replace` would take 3% of the time."""
        return Position(**vars(self) | changes)

    def all_units(self) -> list[Unit]:
        """Those standing, and those waiting to retreat."""
        return [*self.units.values(), *(each.unit for each in self.dislodged.values())]

    def units_to_order(self) -> Mapping[str, Unit]:
        """By province. In a phase of retreats, they are only the dislodged."""
        if self.phase.kind == RETREATS:
            return {at: each.unit for at, each in self.dislodged.items()}
        return self.units

    def unit_counts(self) -> Counter[str]:
        return Counter(unit.power for unit in self.units.values())
