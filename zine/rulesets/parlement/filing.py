"""Putting up candidates: P38 to P41."""

from zine.rulesets.parlement import faults, records
from zine.rulesets.parlement.chamber import Candidate, Chamber, Filing
from zine.rulesets.parlement.minutes import Minutes
from zine.rulesets.parlement.orders import Orders, Verb, given, in_ranges
from zine.rulesets.parlement.tables import (
    BLOCS,
    DISTRICTS,
    FEE,
    INDEPENDENT,
    REGIONS,
    VOTERS,
    number_of,
    region_of,
)


def take_lists(chamber: Chamber, orders: Orders, before: Chamber) -> None:
    for party in chamber.parties:
        filed = given(orders, party, Verb.FILE)
        named = filed[0].districts if filed else chamber.held_by(party)
        borrowed = dict.fromkeys(REGIONS, faults.lenders(before, party)[0].split()[1])
        borrowed |= {order.names[0]: order.names[1] for order in given(orders, party, Verb.BORROW)}
        districts = [at for at in DISTRICTS if at in named]
        own = records.standing_factions(chamber, party)
        needed = {region_of(at) for at in districts if f"{party} {region_of(at)}" not in own}
        # A list that is left empty must still be seen to have come in.
        kept = {region: borrowed[region] for region in REGIONS if region in needed or not districts}
        chamber.held[party] = Filing(districts=districts, borrowed=kept)


def release(minutes: Minutes) -> None:
    chamber = minutes.after
    chamber.candidates = {district: [] for district in DISTRICTS}
    for party in chamber.parties:
        _put_up(minutes, party, chamber.held.get(party, Filing()))
    chamber.held, unfiled = {}, list[str]()
    for district, rivals in chamber.candidates.items():
        if not any(each.sitting for each in rivals) and district not in chamber.independents:
            if (faction := chamber.group_of(district)) not in chamber.former:
                chamber.former.append(faction)
            records.make_independent(chamber, district)
            unfiled.append(district)
        if member := chamber.independents.get(district):
            minutes.book(district, "for candidates", -min(FEE, member.crowns))
            points = chamber.points_of(district)
            rivals.append(
                Candidate(party=INDEPENDENT, bloc=member.bloc, points=points, sitting=True)
            )
        rivals += _sponsored(chamber, district)
    minutes.news.append("The candidates are filed.")
    if unfiled:
        minutes.news.append(f"Not filed, and so running as independents: {in_ranges(unfiled)}.")


def _put_up(minutes: Minutes, party: str, filing: Filing) -> None:
    chamber = minutes.after
    ranked = sorted(
        filing.districts,
        key=lambda at: (chamber.members[at] == party, number_of(at), region_of(at)),
    )
    dropped = ranked[: max(0, len(ranked) - chamber.treasuries[party] // FEE)]
    if dropped:
        minutes.news.append(
            f"The {party} party cannot pay for its candidates in {in_ranges(dropped)}."
        )
    for district in (each for each in filing.districts if each not in dropped):
        region = region_of(district)
        points = chamber.points_of(f"{party} {filing.borrowed.get(region, region)}")
        sitting = chamber.members[district] == party
        chamber.candidates[district].append(Candidate(party=party, points=points, sitting=sitting))
        minutes.book(party, "for candidates", -FEE)


def _sponsored(chamber: Chamber, district: str) -> list[Candidate]:
    """P40"""
    rivals, full = chamber.candidates[district], chamber.divisor
    return [
        Candidate(
            party=INDEPENDENT, bloc=bloc, points=tuple(full if b == bloc else 0 for b in BLOCS)
        )
        for at, bloc in enumerate(BLOCS)
        if VOTERS[region_of(district)][at]
        and not any(chamber.record(each.points[at]) > records.THIRD for each in rivals)
    ]
