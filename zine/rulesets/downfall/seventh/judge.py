"""What every step of a turn shares: showing and killing pieces, losing troops and the Ring."""

from collections.abc import Collection

from zine.rulesets.downfall.judge import Judge
from zine.rulesets.downfall.rules import Rules
from zine.rulesets.downfall.seventh import state
from zine.rulesets.downfall.seventh.state import CAST, MORDOR, PERSONALITIES, SeventhWorld
from zine.rulesets.downfall.world import Bearer, PhaseLog, Ring, Troop


class SeventhJudge(Judge[SeventhWorld]):
    def __init__(self, rules: Rules[SeventhWorld], log: PhaseLog, idle: Collection[str]) -> None:
        super().__init__(rules, log)
        self.idle, self.facts = idle, self.world.facts

    def side(self, power: str) -> str:
        # D7: sides are fixed at the start of the turn.
        return self.before.side(power)

    def is_hostile(self, troop: Troop, piece: str) -> bool:
        return self.world.is_hostile(troop, piece, self.idle)

    def is_guarded(self, piece: str) -> bool:
        """By Gandalf: D43."""
        pieces = self.world.pieces
        return piece in self.facts.escorted and pieces.get(state.GANDALF, "?") == pieces.get(piece)

    def roll(self, about: str) -> int:
        return int(self.draw(about, {face: face for face in "123456"}))

    def troop_with(self, piece: str) -> Troop | None:
        return next((t for t in self.world.troops if piece in state.companions(t)), None)

    def part(self, troop: Troop, *pieces: str) -> None:
        troop.traits -= {f"with {piece}" for piece in pieces or CAST}

    def show(self, piece: str, news: str = "") -> None:
        self.world.seen[piece] = self.world.pieces[piece]
        if news:
            self.announce(news)

    def give_ring(self, to: Bearer | None, place: str = "") -> None:
        """Or with no one, leave it in a place."""
        loser = self.world.usurper
        if to is None and not self.board.provinces[place].land:  # D51
            sites = {at: self.words.area(at) for at in self.rules.ring_sites()}
            place = self.draw("Where the Ring is washed up", sites)
        self.world.ring, self.facts.donning = Ring(to, "" if to else place), False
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
        if piece == state.SAURON:  # D20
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
        doomed = [piece for piece in state.companions(troop) if piece in PERSONALITIES]
        self.take_off(troop)
        for piece in doomed:
            self.kill(piece, "with his troop")

    def eliminate(self, power: str, why: str) -> None:
        if power in self.facts.eliminated:
            return
        self.facts.eliminated.append(power)
        stays = " Its troops stand in civil disorder." if self.world.troops_of(power) else ""
        self.announce(f"{power} {why}, and is eliminated.{stays}")
        self.world.standing.pop(power, None)
        self.halve(power, state.DOUBLE)
        if self.world.usurper == power and self.world.ring.bearer:
            self.drop_ring(self.world.ring.bearer)
        for piece in PERSONALITIES:
            if CAST[piece].power == power:
                self.withdraw(piece)
        if MORDOR in self.facts.eliminated and not self.world.usurper:
            self.withdraw(state.NAZGUL)
