"""Which armies get their convoys, with paradoxes settled by Szykman's rule (DATC 4.A.2).

One convoy hangs on another when the other's army would cut a support given in the fight over
one of its fleets. Convoys that hang on each other are decided together.
"""

from collections.abc import Iterator, Set
from itertools import combinations

from zine.diplomacy.battles import Battles, Plans
from zine.diplomacy.board import Board
from zine.diplomacy.legality import linked


def _subsets(armies: Set[str]) -> Iterator[frozenset[str]]:
    for size in range(len(armies) + 1):
        yield from map(frozenset, combinations(armies, size))


class Convoys:
    """`stranded` holds the armies that are not carried; `paradox`, those stranded by the rule."""

    def __init__(self, board: Board, plans: Plans) -> None:
        self._board = board
        self._plans = plans
        self.stranded: frozenset[str] = frozenset()
        self.paradox: frozenset[str] = frozenset()
        undecided = set(plans.convoys)
        while undecided:
            hangs_on = {army: self._hangs_on(army, undecided) for army in undecided}
            # The smallest such group hangs on nothing outside itself.
            knot = min((self._group(army, hangs_on) for army in undecided), key=len)
            outcomes = [guess for guess in _subsets(knot) if self._is_consistent(guess, knot)]
            if len(outcomes) == 1:
                self.stranded |= outcomes[0]
            else:
                self.stranded |= knot
                self.paradox |= knot
            undecided -= knot

    def _is_consistent(self, guess: frozenset[str], knot: Set[str]) -> bool:
        return all(self._carried(army, guess) != (army in guess) for army in knot)

    def _carried(self, army: str, also_stranded: frozenset[str]) -> bool:
        battles = Battles(self._plans, self.stranded | also_stranded)
        afloat = [fleet for fleet in self._plans.convoys[army] if not battles.dislodger(fleet)]
        return linked(self._board, army, self._plans.moves[army], afloat)

    def _hangs_on(self, army: str, undecided: Set[str]) -> set[str]:
        plans = self._plans
        supporters = {
            supporter
            for fleet in plans.convoys[army]
            for fighter in (fleet, *plans.attackers.get(fleet, ()))
            for supporter in plans.supporters.get(fighter, ())
        }
        suspects = {other for other in undecided if plans.moves[other] in supporters}
        if not suspects:
            return set()
        # A cut that could never change the outcome does not draw its army into a paradox.
        carried = {guess: self._carried(army, guess) for guess in _subsets(suspects)}
        return {
            other
            for other in suspects
            if any(carried[guess] != carried[guess | {other}] for guess in carried)
        }

    @staticmethod
    def _group(army: str, hangs_on: dict[str, set[str]]) -> set[str]:
        group, edge = set(), {army}
        while edge:
            group |= edge
            edge = {other for one in edge for other in hangs_on[one]} - group
        return group
