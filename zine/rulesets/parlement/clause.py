"""A clause as the kinds of the things in it, for the grammar to match."""

import re
from collections.abc import Sequence

from zine.rulesets.parlement.tables import DISTRICTS, region_of
from zine.rulesets.parlement.tokens import DISTRICT, NUMBER, REGION, Thing, Unclear

_IDLE = (
    "the a an my our i we will shall please to of in on for and , - as is are with by at from both"
    " faction factions party member members district districts region regions seat seats minister"
    " ministers ministry post posts also then this its it be s"
)


class Clause:
    """The things of a clause that matter, with their kinds as a string to be matched."""

    def __init__(self, things: Sequence[Thing], also_idle: str = "", kept: str = "") -> None:
        idle = {*_IDLE.split(), *also_idle.split()} - {*kept.split()}
        self.things = [thing for thing in things if thing.kind not in idle]
        self.shape = " ".join(thing.kind for thing in self.things)

    def fits(self, pattern: str) -> bool:
        """Each kind in the pattern has a space after it."""
        return bool(re.fullmatch(pattern, f"{self.shape} " if self.shape else ""))

    def needs(self, pattern: str) -> "Clause":
        if not self.fits(pattern):
            raise Unclear("")
        return self

    def names(self, *kinds: str) -> tuple[str, ...]:
        return tuple(thing.name for thing in self.things if thing.kind in kinds)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(map(int, self.names(NUMBER)))

    @property
    def places(self) -> tuple[str, ...]:
        """The districts named, with all those of any region that is named whole."""
        whole = (each for each in DISTRICTS if region_of(each) in self.names(REGION))
        return (*self.names(DISTRICT), *whole)
