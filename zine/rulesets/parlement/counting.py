"""The two rounds of an election, and its close: P42 to P50."""

from collections.abc import Sequence
from fractions import Fraction

from zine.rulesets.parlement import faults, records
from zine.rulesets.parlement.chamber import Business, Candidate, Chamber, Independent, Program
from zine.rulesets.parlement.minutes import Minutes, Tally
from zine.rulesets.parlement.orders import Order, Orders, Verb, given, in_ranges
from zine.rulesets.parlement.tables import (
    BLOCS,
    INCUMBENCY,
    INDEPENDENT,
    MOST_BOUGHT,
    PARTIES,
    POSTS,
    PREMIER,
    VOTERS,
    number_of,
    region_of,
)
from zine.source.english import listed, plural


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
        cast = {second: (1 - first) * is_fit(second), best: first}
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
            share * (each.party == INDEPENDENT and each.points[bloc] >= safe and each is not chosen)
            for each, share in zip(rivals, votes, strict=True)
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
        (party, order, candidate)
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
    for at in sorted(range(len(bids)), key=lambda at: bids[at][0] != bids[at][2].party):
        party, _, candidate = bids[at]
        bought = min(met[at], MOST_BOUGHT - candidate.bought)
        minutes.book(party, "for votes", -bought)
        candidate.bought += bought


def _met(
    chamber: Chamber, bids: Sequence[tuple[str, Order, Candidate]], so_far: list[int]
) -> list[int]:
    met, left = list(so_far), dict(chamber.treasuries)
    for at, (party, order, candidate) in enumerate(bids):
        rank = (party != candidate.party, at)
        ahead = sum(
            met[other]
            for other, (rival, _, same) in enumerate(bids)
            if same is candidate and (rival != candidate.party, other) < rank
        )
        met[at] = max(0, min(order.numbers[0], left[party], MOST_BOUGHT - candidate.bought - ahead))
        left[party] -= met[at]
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
        bonus = INCUMBENCY * (1 + (district in chamber.cabinet.values()))  # P44
        minutes.counts[district] = []
        for each, from_blocs in zip(rivals, zip(*by_bloc, strict=True), strict=True):
            each.votes = sum(from_blocs) + bonus * each.sitting + each.bought
            minutes.counts[district].append(
                Tally(candidate=each.model_copy(), from_blocs=from_blocs)
            )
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
    for district in chamber.undecided:
        rivals = chamber.candidates[district]
        going = [
            p
            for p in orders
            if any(district in o.districts for o in given(orders, p, Verb.WITHDRAW))
        ]
        staying = [each for each in rivals if each.party not in going] or [
            leader_of(district, rivals)
        ]
        chamber.candidates[district] = staying
        for party in {*going} - {each.party for each in staying}:
            gone[party].append(district)
    said = [
        f"The {party} party withdraws in {in_ranges(own)}." for party, own in gone.items() if own
    ]
    minutes.news += said or ["No one withdraws."]


def close(minutes: Minutes) -> None:
    """P33, P49, P50"""
    chamber, before = (
        minutes.after,
        {party: minutes.after.seats(party) for party in (*PARTIES, INDEPENDENT)},
    )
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
        vacant = listed([post for post in POSTS if post not in chamber.cabinet])
        minutes.news.append(
            "The Government stays in office." + f" Vacant: {vacant}." * bool(vacant)
        )
    chamber.ledger, chamber.years, chamber.passed, chamber.former, chamber.decided = (
        [],
        [],
        [],
        [],
        [],
    )
    chamber.candidates, chamber.fallen, chamber.program = {}, {}, Program()
    chamber.called, chamber.falls, chamber.failures = False, 0, 0
