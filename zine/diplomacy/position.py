"""The state of the board between two phases."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from zine.diplomacy.phase import Phase


class Unit(NamedTuple):
    power: str
    kind: str
    place: str
    # Stays with the unit as it moves, so that it can be followed from phase to phase.
    identity: str
    strength: int = 1

    def __str__(self) -> str:
        return f"{self.kind} {self.place}"


class Dislodged(NamedTuple):
    unit: Unit
    retreats: tuple[str, ...]


@dataclass(frozen=True)
class Position:
    """Every mapping is keyed by province. `phase` is the one to be played next."""

    phase: Phase
    units: Mapping[str, Unit]
    centres: Mapping[str, str]
    dislodged: Mapping[str, Dislodged] = field(default_factory=dict)

    def all_units(self) -> list[Unit]:
        """Those standing, and those waiting to retreat."""
        return [*self.units.values(), *(each.unit for each in self.dislodged.values())]

    def centre_counts(self) -> Counter[str]:
        return Counter(self.centres.values())

    def unit_counts(self) -> Counter[str]:
        return Counter(unit.power for unit in self.units.values())

    def spare_centres(self, power: str) -> int:
        """Centres less units: builds if positive, removals if negative."""
        return self.centre_counts()[power] - self.unit_counts()[power]
