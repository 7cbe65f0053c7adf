"""An election, from filing the candidates through both rounds to its close: P38 to P50."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from zine.rulesets.parlement import legality
from zine.rulesets.parlement.chamber import (
    Business,
    Candidate,
    Chamber,
    Filing,
    Independent,
    Outcome,
    Program,
    Tally,
)
from zine.rulesets.parlement.orders import Orders, Verb, all_given, given, in_ranges
from zine.rulesets.parlement.tables import (
    BLOCS,
    CONTROL,
    DISTRICTS,
    FEE,
    HALF,
    INCUMBENCY,
    INDEPENDENT,
    MOST_BOUGHT,
    PARTIES,
    PREMIER,
    REGIONS,
    THIRD,
    VOTERS,
    number_of,
    region_of,
)
from zine.source.english import listed, plural


def take_lists(chamber: Chamber, orders: Orders, before: Chamber) -> None:
    for party in chamber.parties:
        filed = given(orders, party, Verb.FILE)
        named = filed[0].districts if filed else chamber.held_by(party)
        borrowed = dict.fromkeys(REGIONS, legality.lenders(before, party)[0].split()[1])
        borrowed |= {order.names[0]: order.names[1] for order in given(orders, party, Verb.BORROW)}
        districts = [at for at in DISTRICTS if at in named]
        own = chamber.standing_factions(party)
        needed = {region_of(at) for at in districts if f"{party} {region_of(at)}" not in own}
        # A list that is left empty must still be seen to have come in.
        kept = {region: borrowed[region] for region in REGIONS if region in needed or not districts}
        chamber.held[party] = Filing(districts=districts, borrowed=kept)


def release(outcome: Outcome) -> None:
    chamber = outcome.after
    chamber.candidates = {district: [] for district in DISTRICTS}
    for party in chamber.parties:
        _put_up(outcome, party, chamber.held.get(party, Filing()))
    chamber.held, unfiled = {}, list[str]()
    for district, rivals in chamber.candidates.items():
        if not any(each.sitting for each in rivals) and district not in chamber.independents:
            if (faction := chamber.group_of(district)) not in chamber.former:
                chamber.former.append(faction)
            chamber.make_independent(district)
            unfiled.append(district)
        if member := chamber.independents.get(district):
            outcome.book(district, "for candidates", -min(FEE, member.crowns))
            points = chamber.points_of(district)
            rivals.append(
                Candidate(party=INDEPENDENT, bloc=member.bloc, points=points, sitting=True)
            )
        rivals += _sponsored(chamber, district)
    outcome.news.append("The candidates are filed.")
    if unfiled:
        outcome.news.append(f"Not filed, and so running as independents: {in_ranges(unfiled)}.")


def _put_up(outcome: Outcome, party: str, filing: Filing) -> None:
    chamber = outcome.after
    ranked = sorted(
        filing.districts,
        key=lambda at: (chamber.members[at] == party, number_of(at), region_of(at)),
    )
    dropped = ranked[: max(0, len(ranked) - chamber.treasuries[party] // FEE)]
    if dropped:
        outcome.news.append(
            f"The {party} party cannot pay for its candidates in {in_ranges(dropped)}."
        )
    for district in (each for each in filing.districts if each not in dropped):
        region = region_of(district)
        points = chamber.points_of(f"{party} {filing.borrowed.get(region, region)}")
        sitting = chamber.members[district] == party
        chamber.candidates[district].append(Candidate(party=party, points=points, sitting=sitting))
        outcome.book(party, "for candidates", -FEE)


def _sponsored(chamber: Chamber, district: str) -> list[Candidate]:
    """P40"""
    rivals, full = chamber.candidates[district], chamber.divisor
    return [
        Candidate(
            party=INDEPENDENT, bloc=bloc, points=tuple(full if b == bloc else 0 for b in BLOCS)
        )
        for at, bloc in enumerate(BLOCS)
        if VOTERS[region_of(district)][at]
        and not any(chamber.record(each.points[at]) > THIRD for each in rivals)
    ]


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
    fit = {each for each in points if chamber.record(each) > THIRD}
    if points.count(best) > 1:
        cast = {best: Fraction(1) if best in fit else HALF}
    else:
        first = min(HALF + Fraction(best - second, 10), Fraction(1))
        cast = {second: 1 - first if second in fit else Fraction(0), best: first}
    return [int(voters * cast.get(each, 0) / points.count(each)) for each in points]


def _bloc_votes(chamber: Chamber, district: str, bloc: int, orders: Orders) -> list[int]:
    rivals, voters = chamber.candidates[district], VOTERS[region_of(district)][bloc]
    votes = shares(chamber, voters, [each.points[bloc] for each in rivals])
    for party, order in all_given(orders, Verb.DIRECT):  # P43
        if (order.districts, order.names) != ((district,), (BLOCS[bloc],)):
            continue
        chosen = legality.candidate_for(chamber, order)
        safe = min(chamber.points_with(party, bloc)) - CONTROL
        kept = [
            share if c.party == INDEPENDENT and c.points[bloc] >= safe and c is not chosen else 0
            for c, share in zip(rivals, votes, strict=True)
        ]
        votes = [
            voters - sum(kept) if c is chosen else n for c, n in zip(rivals, kept, strict=True)
        ]
    return votes


def _buy(outcome: Outcome, orders: Orders) -> None:
    """P45"""
    chamber = outcome.after
    for district in chamber.undecided:
        for each in (c for c in chamber.candidates[district] if c.sitting and c.bloc):
            spent = min(chamber.independents[district].crowns, MOST_BOUGHT - each.bought)
            outcome.book(district, "for votes", -spent)
            each.bought += spent
    bids = [
        _Bid(party, order.numbers[0], candidate)
        for party in sorted(orders)
        for order in given(orders, party, Verb.BUY)
        if (candidate := legality.candidate_for(chamber, order))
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
        outcome.book(bid.party, "for votes", -bought)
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


def count(outcome: Outcome, orders: Orders) -> None:
    chamber, is_last = outcome.after, outcome.after.business is Business.RUNOFF
    _buy(outcome, orders)
    for district in chamber.undecided:
        rivals = chamber.candidates[district]
        by_bloc = [_bloc_votes(chamber, district, bloc, orders) for bloc in range(len(BLOCS))]
        bonus = 2 * INCUMBENCY if district in chamber.cabinet.values() else INCUMBENCY  # P44
        outcome.counts[district] = []
        for each, from_blocs in zip(rivals, zip(*by_bloc, strict=True), strict=True):
            each.votes = sum(from_blocs) + each.bought + (bonus if each.sitting else 0)
            tally = Tally(candidate=each.model_copy(), from_blocs=from_blocs)
            outcome.counts[district].append(tally)
        winner = leader_of(district, rivals)
        if is_last or 2 * winner.votes > sum(each.votes for each in rivals):  # P46
            chamber.candidates[district] = [winner]
            chamber.decided.append(district)
    if left := len(chamber.undecided):
        won = len(chamber.decided)
        outcome.news.append(f"{plural(won, 'seat')} won outright; {left} must go to a run-off.")


def withdraw(outcome: Outcome, orders: Orders) -> None:
    """P47"""
    chamber, gone = outcome.after, {party: list[str]() for party in PARTIES}
    named = [(party, order.districts[0]) for party, order in all_given(orders, Verb.WITHDRAW)]
    for district in chamber.undecided:
        rivals = chamber.candidates[district]
        going = {party for party, at in named if at == district}
        staying = [each for each in rivals if each.party not in going]
        staying = staying or [leader_of(district, rivals)]
        chamber.candidates[district] = staying
        for party in going - {each.party for each in staying}:
            gone[party].append(district)
    said = [
        f"The {party} party withdraws in {in_ranges(own)}." for party, own in gone.items() if own
    ]
    outcome.news += said or ["No one withdraws."]


def close(outcome: Outcome) -> None:
    """P33, P49, P50"""
    chamber = outcome.after
    before = {party: chamber.seats(party) for party in (*PARTIES, INDEPENDENT)}
    divisor, points = max(len(chamber.years), 1) + 1, {}
    for district, (winner,) in chamber.candidates.items():
        if not winner.sitting:
            chamber.cabinet = {post: at for post, at in chamber.cabinet.items() if at != district}
            if district in chamber.independents:
                outcome.book(district, "lost with the seat", -chamber.independents[district].crowns)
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
    outcome.news.append(f"The new chamber: {', '.join(seats).replace('(+0)', '(=)')}.")
    for party in (each for each in chamber.parties if not chamber.seats(each)):
        outcome.book(party, "lost with the last seat", -chamber.treasuries[party])
        del chamber.treasuries[party]
        outcome.news.append(f"The {party} party has no seat, and is out of the game.")
    if not chamber.has_government and chamber.cabinet:
        outcome.news.append(f"The {PREMIER} has lost his seat, and the Government falls.")
        chamber.cabinet = {}
    elif chamber.cabinet:
        vacant = f" Vacant: {listed(chamber.vacancies)}." if chamber.vacancies else ""
        outcome.news.append(f"The Government stays in office.{vacant}")
    chamber.ledger, chamber.years, chamber.passed = [], [], []
    chamber.former, chamber.decided = [], []
    chamber.candidates, chamber.fallen, chamber.program = {}, {}, Program()
    chamber.called, chamber.falls, chamber.failures = False, 0, 0
