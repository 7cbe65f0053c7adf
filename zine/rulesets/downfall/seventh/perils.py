"""What befalls those who have just entered a place: D37, D45 and D62 to D64."""

from collections.abc import Collection

from zine.rulesets.downfall.seventh import ring
from zine.rulesets.downfall.seventh.lore import (
    DWARF_HOLDS,
    DWARVES,
    EVIL,
    FARAMIR,
    GANDALF,
    RANGER,
    SARUMAN,
    SAURON,
)
from zine.rulesets.downfall.seventh.table import Table
from zine.rulesets.downfall.world import Troop


def end_of_step(
    table: Table, troops: Collection[Troop], pieces: Collection[str], retreating: bool = False
) -> None:
    world, lore = table.world, table.lore

    def came(piece: str, place: str) -> bool:
        return piece in pieces and world.pieces.get(piece) == place

    if came(GANDALF, "kdu") and not lore.balrog_dead:
        _fight_the_balrog(table)
    for troop in troops:
        if why := _peril(table, troop, retreating):
            table.announce(f"{table.words.who(troop)} is destroyed by {why}.")
            table.destroy(troop)
        elif troop.power != DWARVES and troop.place == "kdu":
            lore.khazad_garrison = False
        elif troop.power != DWARVES and troop.place in {*DWARF_HOLDS} - {*lore.fallen}:
            lore.fallen.append(troop.place)
    for piece in (FARAMIR, SAURON):
        if came(piece, "kdu") and not lore.balrog_dead:
            table.kill(piece, "killed by the Balrog")
    for piece in (SAURON, SARUMAN):
        if came(piece, "fan") and not table.troop_with(piece) and not lore.ents_marched:
            table.kill(piece, "killed by the Ents")
    if GANDALF in pieces and GANDALF in world.pieces and not retreating:
        ring.demand(table)
    ring.waylay(table, troops)
    if not is_guarded(table, RANGER):
        hunt_the_ranger(table)
    ring.claim(table)


def _peril(table: Table, troop: Troop, retreating: bool) -> str:
    if troop.place == "kdu" and troop.power != SARUMAN and not table.lore.balrog_dead:
        return "the Balrog"
    is_hated = troop.power == SARUMAN or table.side(troop.power) == EVIL
    is_single = retreating or not table.is_multiple(troop)  # D16
    is_among_ents = troop.place == "fan" and not table.lore.ents_marched
    return "the Ents" if is_among_ents and is_hated and is_single else ""


def _fight_the_balrog(table: Table) -> None:
    lore = table.lore
    lore.balrog_dead = lore.just_fell = True
    lore.absence = table.chronicle.roll("The turns that Gandalf misses")
    table.announce("Gandalf kills the Balrog in Khazad-dûm, and is seen no more.")
    table.withdraw(GANDALF)


def is_guarded(table: Table, piece: str) -> bool:
    """D43"""
    pieces = table.world.pieces
    return piece in table.lore.escorted and pieces.get(GANDALF, "?") == pieces.get(piece)


def hunt_the_ranger(table: Table) -> None:
    troop = table.world.troop_in(table.world.pieces.get(RANGER, ""))
    may_kill = troop and (table.side(troop.power) == EVIL or troop.power in table.lore.wronged)
    if troop and may_kill and table.is_hostile(troop, RANGER):
        table.kill(RANGER, f"killed by {table.words.who(troop)}")
