"""What every step of a turn works on, and the fates that any of them can bring."""

from collections.abc import Collection

from zine.rulesets.downfall.chronicle import Chronicle
from zine.rulesets.downfall.saga import Saga
from zine.rulesets.downfall.seventh import sides
from zine.rulesets.downfall.seventh.lore import (
    CAST,
    DOUBLE,
    MORDOR,
    NAZGUL,
    PERSONALITIES,
    SAURON,
    SeventhLore,
)
from zine.rulesets.downfall.seventh.walls import Walls
from zine.rulesets.downfall.table import BareTable
from zine.rulesets.downfall.world import Bearer, Ring, Troop


class Table(BareTable[SeventhLore]):
    def __init__(
        self, saga: Saga[SeventhLore], chronicle: Chronicle, idle: Collection[str]
    ) -> None:
        super().__init__(saga, chronicle)
        self.idle, self.walls = idle, Walls(self.variant, self.board, self.world)

    def side(self, power: str) -> str:
        # D7: sides are fixed at the start of the turn.
        return sides.side(self.variant, self.chronicle.before, power)

    def may_help(self, one: str, other: str) -> bool:
        return sides.may_help(self.variant, self.chronicle.before, one, other)

    def is_multiple(self, troop: Troop) -> bool:
        return sides.is_multiple(self.variant, self.world, troop)

    def is_hostile(self, troop: Troop, piece: str) -> bool:
        return sides.is_hostile(self.variant, self.world, troop, piece, self.idle)

    def troop_with(self, piece: str) -> Troop | None:
        return next((t for t in self.world.troops if piece in sides.companions(t)), None)

    def part(self, troop: Troop, *pieces: str) -> None:
        troop.traits -= {f"with {piece}" for piece in pieces or CAST}

    def show(self, piece: str, news: str = "") -> None:
        self.world.seen[piece] = self.world.pieces[piece]
        if news:
            self.announce(news)

    def give_ring(self, to: Bearer | None, place: str = "") -> None:
        """Or with no one, leave it in a place."""
        loser = sides.usurper(self.world)
        if to is None and not self.board.provinces[place].land:  # D51
            sites = {at: self.words.area(at) for at in self.saga.ring_sites()}
            place = self.chronicle.draw("Where the Ring is washed up", sites)
        self.world.ring, self.lore.donning = Ring(to, "" if to else place), False
        if loser:  # D58
            self.eliminate(loser, "has lost the Ring that it wore")

    def drop_ring(self, bearer: Bearer) -> None:
        if self.world.ring.bearer == bearer:
            place, who = self.world.place_of(bearer), self.words.who(bearer)
            self.trace(f"{who} leaves the Ring in {self.words.area(place)}.", bearer)
            self.give_ring(None, place)

    def kill(self, piece: str, how: str) -> None:
        if piece not in self.world.pieces:
            return
        where = self.words.area(self.world.pieces[piece])
        self.announce(f"{self.words.who(piece)} dies in {where}, {how}.")
        self.withdraw(piece)
        if piece == SAURON:  # D20
            self.eliminate(MORDOR, "has lost Sauron")

    def withdraw(self, piece: str) -> None:
        if piece in self.world.pieces:
            self.drop_ring(piece)
        for troop in self.world.troops:
            self.part(troop, piece)
        self.world.pieces.pop(piece, None)
        self.world.seen.pop(piece, None)

    def destroy(self, troop: Troop) -> None:
        """Any personality with it dies too: D19."""
        self.drop_ring(troop)
        doomed = [piece for piece in sides.companions(troop) if piece in PERSONALITIES]
        self.take_off(troop)
        for piece in doomed:
            self.kill(piece, "with his troop")

    def eliminate(self, power: str, why: str) -> None:
        if power in self.lore.eliminated:
            return
        self.lore.eliminated.append(power)
        stays = " Its troops stand in civil disorder." if self.world.troops_of(power) else ""
        self.announce(f"{power} {why}, and is eliminated.{stays}")
        self.world.standing.pop(power, None)
        self.halve(power, DOUBLE)
        if sides.usurper(self.world) == power and self.world.ring.bearer:
            self.drop_ring(self.world.ring.bearer)
        for piece in PERSONALITIES:
            if CAST[piece].power == power:
                self.withdraw(piece)
        if MORDOR in self.lore.eliminated and not sides.usurper(self.world):
            self.withdraw(NAZGUL)
