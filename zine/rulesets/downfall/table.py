"""What every step of a phase works on, in either game."""

from typing import Generic

from zine.diplomacy.board import ARMY
from zine.rulesets.downfall.chronicle import Chronicle
from zine.rulesets.downfall.saga import Saga
from zine.rulesets.downfall.world import Bearer, L, World


class BareTable(Generic[L]):
    def __init__(self, saga: Saga[L], chronicle: Chronicle) -> None:
        self.saga, self.chronicle = saga, chronicle
        self.world: World[L] = chronicle.after
        self.lore, self.variant, self.words = self.world.lore, saga.variant, saga.words
        self.board = saga.board(self.world)

    def master(self, bearer: Bearer) -> str:
        return self.saga.master(self.world, bearer)

    def located(self, bearer: Bearer) -> str:
        where = f" in {self.words.area(self.world.place_of(bearer))}"
        return self.words.who(bearer) + where * isinstance(bearer, str)

    def tell(self, bearer: Bearer, text: str) -> None:
        self.chronicle.tell(self.saga.seat_of(self.master(bearer)), text)

    def trace(self, text: str, *witnesses: Bearer | None) -> None:
        """A stage of the Ring's journey, which only these are told of."""
        for each in filter(None, witnesses):
            self.tell(each, text)
        self.chronicle.trace(text)

    def proclaim(self, text: str) -> None:
        """A stage of the Ring's journey that everyone sees."""
        self.chronicle.announce(text)
        self.chronicle.trace(text)

    def halve(self, power: str, double: str) -> None:
        for troop in self.world.troops_of(power):
            troop.kind = ARMY if troop.kind == double else troop.kind
