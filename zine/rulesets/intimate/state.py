"""An Intimate game between two deadlines, and as its files have it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from zine.diplomacy.position import Position
from zine.gamekit.protocol import Json
from zine.rulesets.standard.deadline import Outcomes
from zine.source.schema import Line, Model, looked_up

_Seat = Annotated[str, looked_up("seat")]
_Power = Annotated[str, looked_up("power")]
_Credits = Annotated[int, Field(ge=0)]


@dataclass(frozen=True)
class Standing:
    position: Position
    credits: Mapping[str, int]
    # The year of the last auction, and who runs each mercenary that was hired at it.
    auctioned: int | None = None
    control: Mapping[str, str] = field(default_factory=dict)
    # Both broke in alike, so nothing is decided before the next count.
    level: bool = False
    result: str = ""

    @property
    def is_bidding(self) -> bool:
        return self.auctioned != self.position.phase.year

    def purse(self) -> Json:
        return {
            "credits": dict(self.credits),
            "auctioned": self.auctioned,
            "control": dict(self.control),
            "level": self.level or None,
            "result": self.result,
        }


@dataclass(frozen=True)
class Round:
    """An auction, or else some phases of play."""

    before: Standing
    after: Standing
    bids: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    outcomes: Outcomes = ()


class StoredCredits(Model):
    """The rest of the keys are the position's."""

    model_config = ConfigDict(extra="ignore")

    credits: dict[_Seat, _Credits] = {}
    auctioned: int | None = None
    control: dict[_Power, _Seat] = {}
    level: bool = False
    result: Line = ""


class Record(Model):
    bids: dict[_Seat, dict[_Power, _Credits]] = {}
    play: Any = None
    after: StoredCredits
