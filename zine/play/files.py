"""The files under `games/NAME/`: `game.yaml`, `turns/*.yaml` and `seals/*.yaml`."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from zine.source.schema import Date, Line, Model, Several, StoredFile, looked_up, one_of
from zine.source.settings import SCHEMES

GM = "GM"
WHITE = "white"
GREY = "grey"
COLOURS = (WHITE, GREY)

Seat = Annotated[str, looked_up("seat")]
Reader = Annotated[str, looked_up("reader")]
Colour = Annotated[str, one_of("a colour of press", *COLOURS)]


class GameFile(StoredFile):
    name: Line = ""
    number: Line = ""
    variant: Line = "standard"
    seasons: Annotated[str, one_of("a season scheme", *SCHEMES)] = "separate"
    gm: Line = ""
    press: Colour = GREY
    seed: Line = ""
    players: dict[Seat, Reader | None] = {}
    # The ruleset owns the shape of a position.
    start: Any = None


class OrderSet(Model):
    received: Date | None = None
    text: str


def _just_text(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


def _one_set(value: Any) -> Any:
    """A list of bare lines is one set of orders, not several sets of one order."""
    if isinstance(value, list) and value and all(isinstance(item, str) for item in value):
        return "\n".join(value)
    return value


class PressItem(Model):
    author: Annotated[str, looked_up("author")] = Field(alias="from")
    colour: Colour = WHITE
    text: str


class TurnFile(StoredFile):
    headline: Line = ""
    notes: str = ""
    orders: dict[
        Seat,
        Annotated[
            Several[Annotated[OrderSet, BeforeValidator(_just_text)]], BeforeValidator(_one_set)
        ],
    ] = {}
    press: list[PressItem] = []

    def counting_orders(self) -> dict[str, str]:
        """Each seat's latest set, which replaces those before it."""
        return {seat: sets[-1].text for seat, sets in self.orders.items() if sets}


class SealFile(StoredFile):
    turn: Line
    board: Line
    inputs: Line
    # The issue whose publication sealed the turn, if one did.
    issue: Line = ""
    players: dict[Seat, Line] = {}
    missed: Several[Seat] = ()
    played: Any
