"""Fortresses and garrisons: D60 to D63."""

from zine.diplomacy.board import Board
from zine.diplomacy.variant import Variant
from zine.rulesets.downfall.seventh.lore import DWARF_HOLDS, DWARVES, ELVES, EVIL, GOOD, Age
from zine.rulesets.downfall.seventh.sides import side


class Walls:
    """The board says how strong each is, and the rules for whom."""

    def __init__(self, variant: Variant, board: Board, world: Age) -> None:
        self._variant, self._board, self._world = variant, board, world

    def is_fortress(self, place: str) -> bool:
        """For anyone at all."""
        wrecked = place == "ise" and self._world.lore.isengard_wrecked
        return bool(self._board.provinces[place].fortress) and not wrecked

    def fortress(self, place: str, power: str) -> float:
        serves = True
        if place in ("iml", "lor", "ekh"):
            serves = power == ELVES
        elif place in ("shi", "fan"):
            serves = side(self._variant, self._world, power) == GOOD
        elif place in DWARF_HOLDS and "dwarf fortresses serve all" not in self._variant.settings:
            serves = power == DWARVES
        return self._board.provinces[place].fortress if serves and self.is_fortress(place) else 0

    def garrison(self, place: str, against: str) -> float:
        """It is dormant while a troop that it opposes is inside."""
        lore = self._world.lore
        gained = 1 if place == "kdu" and lore.khazad_garrison else 0
        strength = self._board.provinces[place].garrison or gained
        if not strength or place in lore.fallen or not self._opposes(place, against):
            return 0
        inside = self._world.troops_in(place)
        return 0 if any(self._opposes(place, troop.power) for troop in inside) else strength

    def _opposes(self, place: str, power: str) -> bool:
        its_side = side(self._variant, self._world, power)
        if place in (*DWARF_HOLDS, "kdu"):
            return power != DWARVES
        if place in ("iml", "lor"):
            return its_side != GOOD
        return its_side == EVIL if place == "shi" else self._world.centres.get(place) != power
