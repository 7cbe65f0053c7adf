"""One power's statements for a deadline, after its amendments and the GM's rulings."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce

from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, Phase
from zine.diplomacy.position import Position
from zine.diplomacy.postal.amendments import merged, without_idle
from zine.diplomacy.reader.clause import Aside, Clause, Query
from zine.diplomacy.reader.cursor import Mention
from zine.diplomacy.reader.labels import Label
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.statements import Statement, read_letter
from zine.diplomacy.reader.unitless import lone_units
from zine.diplomacy.supply import spare_supply
from zine.diplomacy.variant import Variant
from zine.letters.quoting import own_words


def is_for(label: Label | None, deadline: Sequence[Phase]) -> bool:
    seasons = label.seasons if label else ()
    return not seasons or any(season.names(phase) for season in seasons for phase in deadline)


class OrdersOnFile:
    """`opening` is the position that the player wrote from."""

    def __init__(
        self,
        variant: Variant,
        powers: Sequence[str],
        opening: Position,
        deadline: Sequence[Phase],
        rulings: Mapping[str, str],
    ) -> None:
        self._variant, self._names = variant, Names.of(variant)
        self._deadline, self._opening, self._powers = deadline, opening, powers
        self._rulings = {**rulings, **{self._as_read(w): means for w, means in rulings.items()}}

    def statements(self, texts: Sequence[str]) -> list[Statement]:
        """`texts` is a set and then its amendments."""
        return reduce(self._amended, texts, [])

    def _read(self, words: str) -> list[Statement]:
        return read_letter(words, self._names).statements

    def _as_read(self, words: str) -> str:
        """The GM may quote a little more than the order, such as its `Retreat` or its full stop."""
        said = self._read(words)
        return said[0].text if len(said) == 1 else words

    def _amended(self, earlier: list[Statement], text: str) -> list[Statement]:
        letter = read_letter(text, self._names, lone_units(self._opening, self._powers))
        parted = [part for each in letter.statements for part in self._parted(each)]
        said = list(self._unwrapped(parted, earlier))
        new = [*self._ruled(_in_season(said, self._deadline))]
        new += self._ruled_talk(text, said, letter.asides)
        if asides := [each for each in letter.asides if each.text not in self._rulings]:
            clauses = [each.item for each in new if isinstance(each.item, Clause)]
            new += [Statement(query, query.text) for query in self._may_be_orders(asides, clauses)]
        return merged(earlier, new, text, self._due()) if earlier else without_idle(new)

    def _due(self) -> int | None:
        """How many builds and removals, if that is known yet."""
        if self._opening.phase.kind != ADJUSTMENTS:
            return None
        spare = spare_supply(self._variant, self._opening)
        return sum(abs(spare[power]) for power in self._powers)

    def _ruled(self, statements: list[Statement]) -> Iterator[Statement]:
        rulings, done = self._rulings, set()
        for each in statements:
            if each.text in rulings:
                if each.text not in done:
                    yield from self._read(rulings[each.text])
                done.add(each.text)
            elif each.item.text in rulings:
                meant = self._read(rulings[each.item.text])
                yield from (one._replace(when=one.when or each.when) for one in meant)
            else:
                yield each

    def _ruled_talk(
        self, text: str, said: list[Statement], asides: list[Aside]
    ) -> Iterator[Statement]:
        """Talk that the GM has ruled to be an order. A pasted copy of an old order is not that."""
        own = " ".join(own_words(text)[0].split()) if self._rulings else ""
        unread = {each.text for each in asides} - {each.text for each in said}
        for words, means in self._rulings.items():
            is_said = any(words in each.text or each.text in words for each in said)
            if words in unread or (words in own and not is_said and not self._read(words)):
                yield from self._read(means)

    def _may_be_orders(self, asides: list[Aside], clauses: list[Clause]) -> Iterator[Query]:
        """The talk that may stand for an order which the letter's clauses leave out."""
        variant, opening, powers = self._variant, self._opening, self._powers
        kinds = {phase.kind for phase in self._deadline}
        # A name alone is an order only in a letter that has no verb.
        outspoken = any(each.verb for each in clauses)
        live = (each for each in clauses if not each.idle)
        given = [e for e in live if e.verb or not outspoken or (e.unit and e.unit.kind)]
        ordered = {at for each in given if each.unit for at in each.unit.provinces}
        own = {at for at, unit in opening.units.items() if unit.power in powers}
        removable = own if ADJUSTMENTS in kinds else set()
        idle = own - ordered if MOVES in kinds else set()
        # The places that an answer could name, to a retreat or an adjustment that is still due.
        awaited = {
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
                awaited = (sites - opening.units.keys()) | units
            removable = own & awaited
        for aside in asides:
            named = set(aside.provinces)
            if aside.answers and (named & awaited if named else awaited):
                yield Query(aside.text, "It may be meant as the retreat or adjustment that is due.")
            elif aside.discards and named & removable:
                yield Query(aside.text, "It may be meant as a removal.")
            elif aside.is_terse and (named & idle if named else idle):
                yield Query(aside.text, "It may be meant for a unit that has no order.")

    def _owners(self, unit: Mention) -> set[str]:
        return {self._opening.units[at].power for at in unit.provinces if at in self._opening.units}

    def _parted(self, statement: Statement) -> list[Statement]:
        """`A Sev S Rum. A Tun-Nap` is two orders if Tunis is the writer's, and not Rumanian."""
        clause = statement.item
        if not (isinstance(clause, Clause) and clause.or_place and clause.other):
            return [statement]
        (place, order), owners = clause.or_place, self._owners(clause.other)
        is_one = owners.isdisjoint(self._powers) or place.provinces == clause.other.provinces
        if is_one or clause.idle or clause.text in self._rulings:
            return [statement]
        if not (self._owners(place) and owners.isdisjoint(clause.other.powers)):
            # Both readings fit, or neither, as when a line is wrapped.
            return [statement._replace(item=clause._replace(apart=order))]
        aid = clause.text.rpartition(order)[0].rstrip(" .")
        support = Clause(Verb.SUPPORT, clause.unit, other=place, text=aid)
        items = (support, *(each.item for each in self._read(order)))
        return [_with_item(statement, item) for item in items]

    def _unwrapped(self, new: list[Statement], earlier: list[Statement]) -> Iterator[Statement]:
        """Tells one order that a mail program wrapped from two, the first of them unfinished.

        `A Mar S` above `A Par-Bur` is one if Paris is another power's, or has its own order too.
        """
        goals, freed = _goals([*new, *earlier]), set()
        for each in new:
            clause = each.item
            if not (isinstance(clause, Clause) and clause.apart and clause.other):
                yield each
                continue
            owners, order = self._owners(clause.other), clause.apart
            sent = {goal for at in clause.other.provinces for goal in goals.get(at, ())}
            agrees = sent.intersection((clause.to or clause.other).provinces)
            is_foreign = owners and owners.isdisjoint(self._powers)
            if agrees or is_foreign or clause.text in self._rulings:
                yield each
                continue
            aid = clause.text.rpartition(order)[0].rstrip(" ,.;") or clause.text
            why = f"It does not say which unit it is for, unless it runs on into '{order}'."
            yield _with_item(each, Query(aid, why))
            if not sent and (order, each.when) not in freed:
                freed.add((order, each.when))
                yield from (_with_item(each, one.item) for one in self._read(order))


def _with_item(statement: Statement, item: Clause | Query) -> Statement:
    """One with a condition keeps its whole passage as its text."""
    return statement._replace(item=item, text=statement.text if statement.when else item.text)


def _goals(statements: Sequence[Statement]) -> dict[str, set[str]]:
    """Where each unit with an order of its own is to be after it."""
    goals: dict[str, set[str]] = {}
    for clause in (each.item for each in statements if isinstance(each.item, Clause)):
        if clause.unit and clause.verb and clause.family == "moves" and not clause.idle:
            goal = clause.to if clause.verb is Verb.MOVE and clause.to else clause.unit
            for at in clause.unit.provinces:
                goals.setdefault(at, set()).update(goal.provinces)
    return goals


def _in_season(statements: list[Statement], deadline: Sequence[Phase]) -> list[Statement]:
    """Sets aside the part of a letter headed with another season, if another part is for this one.

    A letter that is wholly for another season is the GM's to accept or refuse.
    """

    def in_season(each: Statement) -> Statement:
        if not each.label or is_for(each.label, deadline):
            return each
        why = f"It comes under '{each.label.text}', another season."
        return Statement(Query(each.text, why), each.text)

    found = list(map(in_season, statements))
    return found if any(isinstance(each.item, Clause) for each in found) else statements
