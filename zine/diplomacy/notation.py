"""Orders and units as a report prints them."""

import re

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Mark, Order, Verb
from zine.diplomacy.phase import Phase
from zine.diplomacy.position import Position
from zine.diplomacy.variant import Variant

MEANINGS = {
    Mark.UNORDERED: "unordered",
    Mark.IMPOSSIBLE: "impossible",
    Mark.NO_SUCH_UNIT: "no such unit",
    Mark.NO_SUCH_ORDER: "no such order",
    Mark.ORDERED_TO_MOVE: "ordered to move, so not supported in place",
    Mark.CUT: "support cut",
    Mark.BOUNCE: "stood off",
    Mark.NO_CONVOY: "convoy missing or broken",
    Mark.PARADOX: "convoy failed in a paradox",
    Mark.SURPLUS: "one order too many",
}


_AMERICAN = {"centre": "center", "defence": "defense", "neighbour": "neighbor"}


def naturally(name: str) -> str:
    """A key that sorts 2 before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(6), name.lower())


class Notation:
    """American style is `F Lon-Nth`. British is `F(Lon)-NTH`, with seas in capitals."""

    def __init__(self, variant: Variant, british: bool) -> None:
        self.variant = variant
        self.british = british
        self.centre = "centre" if british else "center"

    def spelt(self, text: str) -> str:
        """Our own words are written in British spelling."""
        for ours, theirs in () if self.british else _AMERICAN.items():
            text = text.replace(ours, theirs).replace(f"{ours.title()}s ", f"{theirs.title()}s ")
        return text

    def phase(self, phase: Phase) -> str:
        return phase.title(self.british)

    def place(self, place: str) -> str:
        province, _, coast = place.partition("/")
        board = self.variant.board
        short = board.provinces[province].short
        if self.british and province in board.seas:
            return short.upper()
        return f"{short}({coast})" if coast else short

    def listed_place(self, province: str) -> str:
        """For a run of names, in which bare numbers would read as a sum."""
        space, short = self.variant.board.provinces[province], self.place(province)
        if not short.isdigit():
            return short
        return f"No.\xa0{short}" if space.name == short else f"{space.name}\xa0({short})"

    def unit(self, kind: str, place: str) -> str:
        if self.british:
            return f"{kind}({self.place(place).replace('(', ' ').removesuffix(')')})"
        return f"{kind} {self.place(place)}"

    def owned_unit(self, power: str, kind: str, place: str) -> str:
        return f"{self.variant.powers[power].adjective} {self.unit(kind, place)}"

    def order(self, order: Order, power: str, position: Position) -> str:
        if order.verb is Verb.WAIVE:
            return "waives a build"
        unit = self.unit(order.kind, order.place)
        goes = f"-{self.place(order.to)}" if order.to else ""
        if order.other:
            other = position.units.get(province_of(order.other))
            aided = self.unit(order.other_kind, order.other)
            if other and other.power != power:
                aided = self.owned_unit(other.power, order.other_kind, order.other)
            return f"{unit} {order.verb} {aided}{goes}"
        if order.verb is Verb.MOVE:
            return f"{unit}{goes}{' via convoy' if order.via_convoy else ''}"
        if order.verb is Verb.CONVERT:
            return f"{unit} becomes {self.unit(order.other_kind, order.to)}"
        if order.verb is Verb.RETREAT:
            return f"{unit} retreats to {self.place(order.to)}"
        if order.verb is Verb.BUILD:
            return f"builds {unit}"
        if order.verb is Verb.DISBAND:
            return f"{unit} disbands" if position.dislodged else f"removes {unit}"
        return f"{unit} {'stands' if self.british else 'H'}"
