"""Orders once understood, and what became of them."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from zine.diplomacy.position import Unit

_WRITTEN = re.compile(
    r"([A-Z0-9]+) (\S+) ([-HSCRDB])(?:(?<=[SC]) ([A-Z0-9]+) (\S+)(?: -)?)?"
    r"(?: (\S+))?( via convoy)?"
)
_CONVERSION = re.compile(r"([A-Z0-9]+) (\S+) becomes ([A-Z0-9]+) (\S+)")


class Verb(StrEnum):
    HOLD = "H"
    MOVE = "-"
    SUPPORT = "S"
    CONVOY = "C"
    RETREAT = "R"
    DISBAND = "D"
    BUILD = "B"
    WAIVE = "waive"
    CONVERT = "becomes"


class Order(NamedTuple):
    """`other` is the place of the unit supported or convoyed; `to` is where either unit goes.

    A conversion has the new kind as `other_kind`, and its place, with any coast, as `to`.
    """

    verb: Verb
    kind: str = ""
    place: str = ""
    to: str = ""
    other_kind: str = ""
    other: str = ""
    via_convoy: bool = False

    @classmethod
    def parse(cls, text: str) -> "Order":
        """The reverse of `str`. Players' words go through the reader instead."""
        if text == Verb.WAIVE:
            return cls(Verb.WAIVE)
        found = _WRITTEN.fullmatch(text)
        if not found and (converted := _CONVERSION.fullmatch(text)):
            kind, place, other_kind, to = converted.groups()
            return cls(Verb.CONVERT, kind, place, to, other_kind)
        if not found:
            raise ValueError(f"'{text}' is not an order as the judge writes them.")
        kind, place, verb, other_kind, other, to, via = found.groups("")
        return cls(Verb(verb), kind, place, to, other_kind, other, bool(via))

    def __str__(self) -> str:
        if self.verb is Verb.WAIVE:
            return self.verb.value
        text = f"{self.kind} {self.place} {self.verb}"
        if self.other:
            text += f" {self.other_kind} {self.other}{' -' if self.to else ''}"
        elif self.other_kind:
            text += f" {self.other_kind}"
        if self.to:
            text += f" {self.to}"
        return f"{text} via convoy" if self.via_convoy else text


Orders = Mapping[str, Sequence[Order]]


class Mark(StrEnum):
    """Why an order did not simply succeed. The values are the tags that reports print."""

    NONE = ""
    UNORDERED = "uo"
    IMPOSSIBLE = "imp"
    NO_SUCH_UNIT = "nsu"
    NO_SUCH_ORDER = "nso"
    ORDERED_TO_MOVE = "otm"
    CUT = "cut"
    BOUNCE = "bounce"
    NO_CONVOY = "nc"
    PARADOX = "pdx"
    SURPLUS = "extra"


class Result(NamedTuple):
    """What became of one order, or of one unit that had none.

    `unit` is the unit that acted on the order, where it began; None if no unit did.
    `by` holds the provinces of the units that caused the mark.
    """

    power: str
    order: Order
    unit: Unit | None
    mark: Mark = Mark.NONE
    by: tuple[str, ...] = ()
    dislodged_by: str = ""

    @property
    def failed(self) -> bool:
        return self.mark not in (Mark.NONE, Mark.UNORDERED)
