"""The two rounds of an election, and its close: P42 to P50."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from zine.rulesets.parlement import faults, records
from zine.rulesets.parlement.chamber import Business, Candidate, Chamber, Independent, Program
from zine.rulesets.parlement.minutes import Minutes, Tally
from zine.rulesets.parlement.orders import Orders, Verb, given, in_ranges
from zine.rulesets.parlement.tables import (
    BLOCS,
    INCUMBENCY,
    INDEPENDENT,
    MOST_BOUGHT,
    PARTIES,
    PREMIER,
    VOTERS,
    number_of,
    region_of,
)
from zine.source.english import listed, plural


class _Bid(NamedTuple):
    party: str
    votes: int
    candidate: Candidate

    @property
    def is_for_another(self) -> bool:
        return self.party != self.candidate.party


def shares(chamber: Chamber, voters: int, points: Sequence[int]) -> list[int]:
    """P42: how one bloc votes among candidates with these points."""
    best = max(points)
    second = max((each for each in points if each < best), default=0)

    def is_fit(its: int) -> bool:
        return chamber.record(its) > records.THIRD

    if points.count(best) > 1:
        cast = {best: Fraction(1) if is_fit(best) else records.HALF}
    else:
        first = min(records.HALF + Fraction(best - second, 10), Fraction(1))
        cast = {second: 1 - first if is_fit(second) else Fraction(0), best: first}
    return [int(voters * cast.get(each, 0) / points.count(each)) for each in points]


def _bloc_votes(chamber: Chamber, district: str, bloc: int, orders: Orders) -> list[int]:
    rivals, voters = chamber.candidates[district], VOTERS[region_of(district)][bloc]
    votes = shares(chamber, voters, [each.points[bloc] for each in rivals])
    directions = [
        (party, faults.candidate_for(chamber, order))
        for party in orders
        for order in given(orders, party, Verb.DIRECT)
        if (order.districts, order.names) == ((district,), (BLOCS[bloc],))
    ]
    for party, chosen in directions:  # P43
        safe = records.lowest(chamber, party, bloc) - records.CONTROL
        kept = [
            share if c.party == INDEPENDENT and c.points[bloc] >= safe and c is not chosen else 0
            for c, share in zip(rivals, votes, strict=True)
        ]
        votes = [
            voters - sum(kept) if c is chosen else n for c, n in zip(rivals, kept, strict=True)
        ]
    return votes


def _buy(minutes: Minutes, orders: Orders) -> None:
    """P45"""
    chamber = minutes.after
    for district in chamber.undecided:
        for each in (c for c in chamber.candidates[district] if c.sitting and c.bloc):
            spent = min(chamber.independents[district].crowns, MOST_BOUGHT - each.bought)
            minutes.book(district, "for votes", -spent)
            each.bought += spent
    bids = [
        _Bid(party, order.numbers[0], candidate)
        for party in sorted(orders)
        for order in given(orders, party, Verb.BUY)
        if (candidate := faults.candidate_for(chamber, order))
    ]
    # A buyer's room hangs on those ahead of it, and their money on their other purchases. So the
    # amounts are worked over until they settle, and the last pass can only lower them.
    met = [0] * len(bids)
    for _ in range(len(bids) + 1):
        before, met = met, _met(chamber, bids, met)
        if met == before:
            break
    for bid, votes in sorted(zip(bids, met, strict=True), key=lambda pair: pair[0].is_for_another):
        bought = min(votes, MOST_BOUGHT - bid.candidate.bought)
        minutes.book(bid.party, "for votes", -bought)
        bid.candidate.bought += bought


def _met(chamber: Chamber, bids: Sequence[_Bid], so_far: list[int]) -> list[int]:
    met, left = list(so_far), dict(chamber.treasuries)
    for at, bid in enumerate(bids):
        ahead = sum(
            met[other]
            for other, rival in enumerate(bids)
            if rival.candidate is bid.candidate
            and (rival.is_for_another, other) < (bid.is_for_another, at)
        )
        room = MOST_BOUGHT - bid.candidate.bought - ahead
        met[at] = max(0, min(bid.votes, left[bid.party], room))
        left[bid.party] -= met[at]
    return met


def leader_of(district: str, rivals: Sequence[Candidate]) -> Candidate:
    """P48"""
    level = [each for each in rivals if each.votes == max(c.votes for c in rivals)]
    name = (min if number_of(district) % 2 else max)(each.name for each in level)
    return max((each for each in level if each.name == name), key=lambda each: each.sitting)


def count(minutes: Minutes, orders: Orders) -> None:
    chamber, is_last = minutes.after, minutes.after.business is Business.RUNOFF
    _buy(minutes, orders)
    for district in chamber.undecided:
        rivals = chamber.candidates[district]
        by_bloc = [_bloc_votes(chamber, district, bloc, orders) for bloc in range(len(BLOCS))]
        bonus = 2 * INCUMBENCY if district in chamber.cabinet.values() else INCUMBENCY  # P44
        minutes.counts[district] = []
        for each, from_blocs in zip(rivals, zip(*by_bloc, strict=True), strict=True):
            each.votes = sum(from_blocs) + each.bought + (bonus if each.sitting else 0)
            tally = Tally(candidate=each.model_copy(), from_blocs=from_blocs)
            minutes.counts[district].append(tally)
        winner = leader_of(district, rivals)
        if is_last or 2 * winner.votes > sum(each.votes for each in rivals):  # P46
            chamber.candidates[district] = [winner]
            chamber.decided.append(district)
    if left := len(chamber.undecided):
        won = len(chamber.decided)
        minutes.news.append(f"{plural(won, 'seat')} won outright; {left} must go to a run-off.")


def withdraw(minutes: Minutes, orders: Orders) -> None:
    """P47"""
    chamber, gone = minutes.after, {party: list[str]() for party in PARTIES}
    named = {p: [order.districts[0] for order in given(orders, p, Verb.WITHDRAW)] for p in orders}
    for district in chamber.undecided:
        rivals = chamber.candidates[district]
        going = [party for party in orders if district in named[party]]
        staying = [each for each in rivals if each.party not in going]
        staying = staying or [leader_of(district, rivals)]
        chamber.candidates[district] = staying
        for party in {*going} - {each.party for each in staying}:
            gone[party].append(district)
    said = [
        f"The {party} party withdraws in {in_ranges(own)}." for party, own in gone.items() if own
    ]
    minutes.news += said or ["No one withdraws."]


def close(minutes: Minutes) -> None:
    """P33, P49, P50"""
    chamber = minutes.after
    before = {party: chamber.seats(party) for party in (*PARTIES, INDEPENDENT)}
    divisor, points = max(len(chamber.years), 1) + 1, {}
    for district, (winner,) in chamber.candidates.items():
        if not winner.sitting:
            chamber.cabinet = {post: at for post, at in chamber.cabinet.items() if at != district}
            if district in chamber.independents:
                minutes.book(district, "lost with the seat", -chamber.independents[district].crowns)
                del chamber.independents[district]
            if winner.bloc:
                chamber.independents[district] = Independent(bloc=winner.bloc)
        chamber.members[district] = winner.party
        points[chamber.group_of(district)] = tuple(each // divisor for each in winner.points)
    chamber.points = {group: points[group] for group in chamber.groups}
    seats = [
        f"{label} {chamber.seats(label)} ({chamber.seats(label) - had:+})"
        for label, had in before.items()
        if had or chamber.seats(label)
    ]
    minutes.news.append(f"The new chamber: {', '.join(seats).replace('(+0)', '(=)')}.")
    for party in (each for each in chamber.parties if not chamber.seats(each)):
        minutes.book(party, "lost with the last seat", -chamber.treasuries[party])
        del chamber.treasuries[party]
        minutes.news.append(f"The {party} party has no seat, and is out of the game.")
    if not chamber.has_government and chamber.cabinet:
        minutes.news.append(f"The {PREMIER} has lost his seat, and the Government falls.")
        chamber.cabinet = {}
    elif chamber.cabinet:
        vacant = f" Vacant: {listed(chamber.vacancies)}." if chamber.vacancies else ""
        minutes.news.append(f"The Government stays in office.{vacant}")
    chamber.ledger, chamber.years, chamber.passed = [], [], []
    chamber.former, chamber.decided = [], []
    chamber.candidates, chamber.fallen, chamber.program = {}, {}, Program()
    chamber.called, chamber.falls, chamber.failures = False, 0, 0
