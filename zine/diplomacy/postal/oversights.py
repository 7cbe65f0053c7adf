"""Queries the talk in a letter that may stand for an order which the letter lacks."""

from collections.abc import Collection, Sequence

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, Phase
from zine.diplomacy.position import Position
from zine.diplomacy.reader.asides import Aside
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.weighing import Query
from zine.diplomacy.supply import spare_supply
from zine.diplomacy.variant import Variant


class Oversights:
    """What a letter's clauses leave undone, in the position that the player wrote from."""

    def __init__(
        self,
        variant: Variant,
        opening: Position,
        powers: Collection[str],
        deadline: Sequence[Phase],
        clauses: Sequence[Clause],
    ) -> None:
        kinds = {phase.kind for phase in deadline}
        # A name alone is an order only in a letter that has no verb.
        outspoken = any(each.verb for each in clauses)
        given = [
            each
            for each in clauses
            if not each.idle and (each.verb or not outspoken or (each.unit and each.unit.kind))
        ]
        ordered = {at for each in given if each.unit for at in each.unit.provinces}
        own = {at for at, unit in opening.units.items() if unit.power in powers}
        self._removable = own if ADJUSTMENTS in kinds else set()
        self._idle = own - ordered if MOVES in kinds else set()
        # The places that an answer could name, to a retreat or an adjustment that is still due.
        self._awaited = {
            province_of(place)
            for at, dislodged in opening.dislodged.items()
            if dislodged.unit.power in powers and at not in ordered
            for place in (at, *dislodged.retreats)
        }
        if opening.phase.kind == ADJUSTMENTS:
            spare = spare_supply(variant, opening)
            made = sum(each.verb is None or each.family != "moves" for each in given)
            waives = any(each.verb is Verb.WAIVE for each in given)
            if made < sum(abs(spare[power]) for power in powers) and not waives:
                sites = {at for p in powers if spare[p] > 0 for at in variant.powers[p].home}
                units = {at for at in own if spare[opening.units[at].power] < 0}
                self._awaited = (sites - opening.units.keys()) | units
            self._removable = own & self._awaited

    def query(self, aside: Aside) -> Query | None:
        named = set(aside.provinces)
        if aside.answers and (named & self._awaited if named else self._awaited):
            return Query(aside.text, "It may be meant as the retreat or adjustment that is due.")
        if aside.discards and named & self._removable:
            return Query(aside.text, "It may be meant as a removal.")
        if aside.is_terse and (named & self._idle if named else self._idle):
            return Query(aside.text, "It may be meant for a unit that has no order.")
        return None
