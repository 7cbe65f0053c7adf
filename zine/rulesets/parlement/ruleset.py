"""Parlement as a `Ruleset`."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zine.blocks.games import SeatLabel
from zine.blocks.text import Block, Table
from zine.gamekit import Adjudication, Dossier, Glance, Json, Receipt, Submission, Turn
from zine.rulesets.parlement import legality, period, stored
from zine.rulesets.parlement.chamber import VOTES, Business, Chamber, Outcome
from zine.rulesets.parlement.orders import Verb, words
from zine.rulesets.parlement.reading import read
from zine.rulesets.parlement.report import explanation, report
from zine.rulesets.parlement.tables import INDEPENDENT, PARTIES, POSTS
from zine.rulesets.parlement.tokens import DISTRICT, PARTY, no_such_district, tokens_in
from zine.source.document import Section
from zine.source.mistakes import BadValue
from zine.source.remedies import Act, Remedy
from zine.source.schema import choose

_WHOLE_POSITION = Remedy(Act.GIVE_POSITION, to="change anything else")


class Played(NamedTuple):
    before: Chamber
    outcome: Outcome


class Parlement:
    seats = tuple(PARTIES)

    def start(self, given: Section | None) -> Chamber:
        return stored.load_chamber(given) if given else period.opening()

    def position(self, state: Chamber) -> Json:
        return stored.store(state)

    def show(self, state: Chamber) -> Json:
        return {
            "phase": str(state.period),
            "units": {},
            "centres": {},
            "year": state.year,
            "business": state.business.value,
            "seats": {label: n for label in (*PARTIES, INDEPENDENT) if (n := state.seats(label))},
            "members": state.members,
            "cabinet": state.cabinet,
            "program": {"budget": state.program.budget, "bills": state.program.bills},
            "points": {group: list(state.points_of(group)) for group in state.groups},
            "crowns": state.treasuries | {at: m.crowns for at, m in state.independents.items()},
        }

    def edited(self, state: Chamber, add: Sequence[str], remove: Sequence[str]) -> Chamber:
        new = state.model_copy(deep=True)
        for sign, text in (*((1, each) for each in add), *((-1, each) for each in remove)):
            found = re.fullmatch(r"(.+): *([0-9][0-9,]{0,8}) crowns?", text.strip(), re.I)
            if not found:
                raise BadValue('Write it like "Radical: 500 crowns".', _WHOLE_POSITION)
            party = choose(found[1], state.parties, "a party in the game")
            change = sign * int(found[2].replace(",", ""))
            new.treasuries[party] = max(0, new.treasuries[party] + change)
        return new

    def differences(self, old: Chamber, new: Chamber) -> list[str]:
        def facts(chamber: Chamber) -> list[str]:
            return [
                *(f"{at} is {label}." for at, label in chamber.members.items()),
                *(f"{post}: {chamber.cabinet.get(post, 'vacant')}." for post in POSTS),
                *(f"{party} has {n:,} crowns." for party, n in chamber.treasuries.items()),
                *(f"{g} has {' '.join(map(str, chamber.points_of(g)))}." for g in chamber.groups),
                *([] if self.result(chamber) else [f"Next: {period.title(chamber)}."]),
            ]

        known = set(facts(old))
        return [fact for fact in facts(new) if fact not in known]

    def turn(self, state: Chamber, separated: bool = False) -> Turn | None:
        if self.result(state):
            return None
        # In the other periods a leader may well have nothing to order.
        is_main = state.business in (Business.FORM, *VOTES, Business.FILE)
        return Turn(str(state.period), period.title(state), (str(state.period),), is_main)

    def turn_id(self, text: str) -> str:
        if found := re.fullmatch(r"(?:period |p)?([1-9][0-9]{0,3})", text.strip(), re.I):
            return found[1]
        raise ValueError(f"'{text}' is not a period. Write its number, counting from 1.")

    def result(self, state: Chamber) -> str:
        if state.business is not Business.OVER:
            return ""
        if party := period.winner(state):
            return f"The {party} party wins with {state.seats(party)} seats."
        return "Independents hold every seat, and no one wins."

    def survivors(self, state: Chamber) -> list[str]:
        return state.parties

    def due(self, state: Chamber) -> list[str]:
        concerned = set(state.parties)
        if state.business is Business.PROGRAM:
            concerned = set(map(state.holder, state.cabinet))
        elif state.candidates:
            concerned = {each.party for at in state.undecided for each in state.candidates[at]}
        return [party for party in state.parties if party in concerned]

    def seat_for(self, state: Chamber, name: str) -> str:
        """`Radicals` and `Centre` will do."""
        tokens = tokens_in(name) if name.isalpha() else ()
        return tokens[0].name if [token.kind for token in tokens] == [PARTY] else ""

    def glance(self, state: Chamber, seat: str, text: str, rulings: Mapping[str, str]) -> Glance:
        reading = read(state, seat, Submission((text,), rulings))
        headed = re.search(r"^.{0,40}\bperiod (\d{1,4})\b[^.\n]{0,30}$", text, re.I | re.M)
        is_stale = headed and int(headed[1]) != state.period
        doubt = f"It is headed 'period {headed[1]}'." if headed and is_stale else ""
        return Glance(bool(reading.orders), bool(reading.queries), doubt)

    def read(self, state: Chamber, dossier: Dossier[Played], seat: str) -> Receipt:
        if seat not in state.parties:
            return Receipt()
        orders, queries = read(state, seat, dossier.orders[seat])
        valid = legality.valid(state, seat, orders)
        failing = (*legality.faults(state, seat, orders), *legality.shortfalls(state, seat, valid))
        return Receipt(
            tuple(map(words, orders)),
            tuple(queries),
            tuple((words(order), why) for order, why in failing if why),
            tuple(legality.needs(state, seat, valid)),
        )

    def adjudicate(self, state: Chamber, dossier: Dossier[Played]) -> Adjudication[Played]:
        orders = {
            seat: legality.valid(state, seat, read(state, seat, dossier.orders[seat]).orders)
            for seat in state.parties
            if seat in dossier.orders
        }
        outcome = period.play(state, orders)
        # Lists may be held, and the rest of a queried letter may be one.
        public = {
            seat: [words(each) for each in own if each.verb not in (Verb.FILE, Verb.BORROW)]
            for seat, own in orders.items()
        }
        told = {"read": {seat: own for seat, own in public.items() if own}, "news": outcome.news}
        shown = self.show(outcome.after) | {"phase": str(state.period), "unread": {}, "notes": {}}
        # A leader who need not veto, buy or withdraw misses nothing by silence.
        missed = tuple(seat for seat in dossier.missed if any(legality.needs(state, seat, ())))
        return Adjudication(Played(state, outcome), [shown | told], missed=missed)

    def after(self, played: Played) -> Chamber:
        return played.outcome.after

    def explain(self, played: Played, subject: str) -> list[str]:
        tokens = tokens_in(subject)
        if why := no_such_district(tokens):
            raise ValueError(why)
        named = [each.name for each in tokens if each.kind in (PARTY, DISTRICT)]
        if not subject:
            return [line for party in PARTIES for line in explanation(*played, party)]
        if not named:
            raise ValueError(f"'{subject}' is neither a party nor a district, such as Eastern 7.")
        return explanation(*played, named[0]) or [f"This period did not touch {named[0]}."]

    def store(self, played: Played) -> Json:
        return stored.store(played.outcome)

    def restore(self, before: Chamber, record: Section) -> Played:
        outcome = record.parse(Outcome)
        outcome.after = stored.load_chamber(record.within("after"))
        return Played(before, outcome)

    def report(
        self, state: Chamber, played: Played | None, labels: Mapping[str, SeatLabel]
    ) -> list[Block]:
        return report(state, played and played.outcome, labels)

    def history(self, turns: Sequence[Played], earlier: Mapping[int, Mapping[str, int]]) -> Table:
        counts = [each.outcome for each in turns if each.outcome.counts]
        closes = [each.after for each in counts if not each.after.candidates]
        chambers = [turns[0].before, *closes] if turns else []
        rows = tuple(
            (label, *(str(each.seats(label) or "–") for each in chambers))
            for label in (*PARTIES, INDEPENDENT)
        )
        return Table("Seats", tuple(str(each.year) for each in chambers), rows)
