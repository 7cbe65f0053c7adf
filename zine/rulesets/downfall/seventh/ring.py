"""Finding, taking, passing, wearing and destroying the Ring: D36 and D51 to D59."""

from collections.abc import Collection, Sequence

from zine.diplomacy.board import ARMY
from zine.rulesets.downfall.commands import Command
from zine.rulesets.downfall.seventh import phrases as p
from zine.rulesets.downfall.seventh.lore import (
    DOUBLE,
    FELLOWSHIP,
    GANDALF,
    GOOD_POWERS,
    MORDOR,
    NAZGUL,
    ORIGINAL,
    PERSONALITIES,
    RANGER,
    SARUMAN,
    SAURON,
)
from zine.rulesets.downfall.seventh.table import Table
from zine.rulesets.downfall.world import Bearer, Ring, Troop


def _wants(table: Table, bearer: Bearer) -> bool:
    seat = table.master(bearer)
    said = table.world.says(seat, p.TAKE)
    unasked = table.saga.is_on("the ring is taken unasked") or table.world.says(seat, p.CLAIM)
    return said == p.TAKE or (not said and bool(unasked))


def claim(table: Table) -> None:
    """D51"""
    world, place = table.world, table.world.ring.lies
    there = world.pieces_in(place) if place else []
    ranks: list[Sequence[Bearer]] = [[name] for name in (GANDALF, FELLOWSHIP, RANGER, NAZGUL)]
    ranks = [[name for name in rank if name in there] for rank in (*ranks, PERSONALITIES)]
    for rank in (*ranks, world.troops_in(place)):
        for each in (each for each in rank if not _wants(table, each)):
            table.tell(each, f"{table.located(each)} finds the Ring, and leaves it.")
        if rivals := [each for each in rank if _wants(table, each)]:
            finder = rivals[0]
            if rivals[1:]:
                names = {str(each): str(each) for each in rivals}
                finder = table.chronicle.draw("Who finds the Ring", names)
            table.trace(f"{table.located(finder)} finds the Ring.", finder)
            table.give_ring(finder)
            return


def _take(table: Table, taker: Bearer) -> None:
    """Both parties are told."""
    loser = table.world.ring.bearer
    assert loser
    text = f"{table.words.who(taker)} takes the Ring from {table.located(loser)}."
    table.trace(text, taker, loser)
    table.give_ring(taker)


def rob(table: Table, keeper: Troop, robber: Bearer) -> None:
    """D53"""
    who = table.words.who
    table.announce(f"{who(robber)} beats {who(keeper)}, and takes the Ring. No one moves.")
    _take(table, robber)


def waylay(table: Table, entered: Collection[Troop]) -> None:
    """D53, for a lone piece."""
    bearer, world = table.world.ring.bearer, table.world
    if not isinstance(bearer, str) or bearer in (GANDALF, FELLOWSHIP) or table.troop_with(bearer):
        return
    place = world.pieces[bearer]
    is_guarded = bearer in table.lore.escorted and world.pieces.get(GANDALF) == place
    troop = table.world.troop_in(place)
    if troop and troop in entered and table.is_hostile(troop, bearer) and not is_guarded:
        _take(table, troop)


def demand(table: Table) -> None:
    """D36, once Gandalf has entered a place."""
    world = table.world
    bearer = world.ring.bearer
    is_there = bearer and world.pieces.get(GANDALF) == world.ring_place
    if bearer and is_there and world.says(GANDALF, p.CLAIM) and table.master(bearer) != GANDALF:
        if world.ring.worn:
            table.tell(GANDALF, "Gandalf cannot take the Ring from its wearer.")
        else:
            _take(table, GANDALF)


def destroy(table: Table) -> None:
    """D59"""
    world, bearer = table.world, table.world.ring.bearer
    is_beaten = isinstance(bearer, Troop) and not bearer.stands
    if not bearer or world.ring.worn or world.ring_place != "oro" or is_beaten:
        return
    power, text = table.master(bearer), f"{table.words.who(bearer)} destroys the Ring in Orodruin."
    table.proclaim(text)
    world.ring, table.lore.donning = Ring(), False
    if power in GOOD_POWERS:
        world.result = f"{power} wins by destroying the Ring."
        return
    for piece in (NAZGUL, SAURON):
        table.kill(piece, "with the Ring")


def hand_over(table: Table, command: Command) -> None:
    """D52. The board's neighbours leave out what lies across mountains."""
    world, words, giver = table.world, table.words, table.world.ring.bearer
    assert giver
    near = {world.ring_place, *table.board.neighbours[world.ring_place]}
    place, taker = command.other or command.to, None
    if command.names:
        there = world.pieces.get(name := command.names[0], "")
        taker = name if there in near and place in ("", there) else None
    receiver: Bearer | None = taker or (None if command.names else table.world.troop_in(place))
    lands = place in near and table.board.provinces[place].land
    if receiver == giver or not (lands or (receiver and world.place_of(receiver) in near)):
        table.tell(giver, "The Ring was not passed: there was no such place or holder in reach.")
    elif receiver:
        table.trace(
            f"{words.who(giver)} passes the Ring to {table.located(receiver)}.", giver, receiver
        )
        table.give_ring(receiver)
    else:
        text = f"{words.who(giver)} passes the Ring to {words.area(place)}, where it lies."
        table.trace(text, giver)
        table.give_ring(None, place)


def put_on(table: Table) -> None:
    """D55, D57"""
    world, bearer = table.world, table.world.ring.bearer
    assert bearer
    text, power = f"{table.located(bearer)} puts on the Ring.", table.master(bearer)
    table.proclaim(text)
    world.ring.worn = True
    if isinstance(bearer, str):
        table.show(bearer)
    if bearer == SAURON:
        world.result = "Mordor wins: Sauron wears the Ring."
        return
    firsts = [troop for troop in world.troops_of(SARUMAN) if ORIGINAL in troop.traits]
    for troop in firsts if bearer == SARUMAN else world.troops_of(SARUMAN):
        if troop.kind == ARMY and bearer in (SARUMAN, troop):
            troop.kind = DOUBLE
    table.halve(MORDOR, DOUBLE)
    table.announce(
        f"Mordor's double armies are single, and it loses its centres off the board. {power} "
        "commands the Nazgûl."
    )
