"""Forming a Government, and changing its members: P9 and P13 to P19."""

from collections import Counter

from zine.rulesets.parlement.chamber import Chamber, Outcome
from zine.rulesets.parlement.orders import Order, Orders, Verb, all_given, given, posts_words
from zine.rulesets.parlement.tables import (
    BLOCS,
    HALF,
    INDEPENDENT,
    MAJORITY,
    POSTS,
    PREMIER,
    number_of,
    region_of,
)
from zine.source.english import listed, plural

_FAILURES_BEFORE_A_CARETAKER, _RESIGNATIONS_THAT_FELL = 3, 5


def _holders(chamber: Chamber, slate: Order) -> set[str]:
    return {chamber.group_of(district) for district in slate.districts}


def _approvals(orders: Orders) -> dict[str, list[Order]]:
    """Each party's lists: those that it sent, and those of any party that it cited."""
    sent = {p: [each._replace(text="") for each in given(orders, p, Verb.LIST)] for p in orders}
    cited = {
        p: [s for each in given(orders, p, Verb.APPROVE) for s in sent.get(each.who, ())]
        for p in orders
    }
    return {party: list(dict.fromkeys((*sent[party], *cited[party]))) for party in orders}


def _independents_for(chamber: Chamber, slate: Order) -> int:
    """P15"""
    return sum(
        all(
            chamber.record(chamber.points_of(faction)[BLOCS.index(member.bloc)]) > HALF
            for faction in _holders(chamber, slate)
        )
        for member in chamber.independents.values()
    )


def form(outcome: Outcome, orders: Orders) -> None:
    chamber, approvals = outcome.after, _approvals(orders)
    on = {s: {*_holders(chamber, s), *s.names} for own in approvals.values() for s in own}
    backs = {
        s: {f for f in factions if s in approvals.get(f.split()[0], ())}
        for s, factions in on.items()
    }
    torn = Counter(faction for factions in backs.values() for faction in factions)
    backing: dict[Order, int] = {}
    for slate, factions in on.items():
        endorsed = f", endorsed by {listed(slate.names)}" if slate.names else ""
        said = f"A list of {posts_words(slate)}{endorsed}"
        if missing := sorted({faction.split()[0] for faction in factions - backs[slate]}):
            leaders = f"{listed(missing)} {'leaders' if missing[1:] else 'leader'}"
            outcome.news.append(f"{said}, lacks the approval of the {leaders}.")
        elif twice := sorted(faction for faction in factions if torn[faction] > 1):
            outcome.news.append(f"{said}, is void: {listed(twice)} backed another list too.")
        else:
            lone = _independents_for(chamber, slate)
            backing[slate] = sum(chamber.groups[faction] for faction in factions) + lone
            with_lone = f", with {plural(lone, 'independent')}" if lone else ""
            outcome.news.append(f"{said}, is backed by {backing[slate]}{with_lone}.")
    best = [slate for slate in backing if backing[slate] == max(*backing.values(), MAJORITY)]
    if len(best) == 1:
        chamber.cabinet = dict(zip(POSTS, best[0].districts, strict=True))
        outcome.news.append(
            f"{_premier(chamber)} takes office, with {backing[best[0]]} behind him."
        )
        return
    chamber.failures += 1
    level = " Two lists are level." if best else ""
    outcome.news.append(f"No Government is formed.{level}")
    if chamber.failures >= _FAILURES_BEFORE_A_CARETAKER:
        party = min(chamber.parties, key=lambda each: (-chamber.seats(each), each))
        first = min(chamber.held_by(party), key=lambda at: (region_of(at), number_of(at)))
        chamber.cabinet = dict.fromkeys(POSTS, first)
        outcome.news.append(f"{_premier(chamber)} is summoned as caretaker, and takes every post.")


def _premier(chamber: Chamber) -> str:
    return f"The {chamber.holder(PREMIER)} member for {chamber.cabinet[PREMIER]}"


def resigned(chamber: Chamber, orders: Orders) -> list[str]:
    return [
        post
        for post in chamber.cabinet
        if any(post in (o.posts or POSTS) for o in given(orders, chamber.holder(post), Verb.RESIGN))
    ]


def expel(outcome: Outcome, orders: Orders, since_filing: bool) -> None:
    chamber = outcome.after
    for _, order in all_given(orders, Verb.EXPEL):
        (faction,) = order.names
        districts = chamber.districts(faction)
        for district in districts:
            chamber.make_independent(district)
            # One who is already a candidate stands on, in his own name.
            for candidate in (c for c in chamber.candidates.get(district, ()) if c.sitting):
                candidate.party, candidate.bloc = INDEPENDENT, chamber.independents[district].bloc
        if since_filing:
            chamber.former.append(faction)
        bloc = chamber.independents[districts[0]].bloc
        outcome.news.append(
            f"{faction} is expelled, to sit as {plural(len(districts), f'{bloc} independent')}."
        )


def resign(outcome: Outcome, posts: list[str]) -> str:
    """Returns why the Government falls, if it does."""
    for post in posts:
        outcome.after.cabinet.pop(post, None)
    if others := [post for post in posts if post != PREMIER]:
        outcome.news.append(f"Resigned: {listed(others)}.")
    if PREMIER in posts:
        return "the Premier resigns"
    if len(posts) >= _RESIGNATIONS_THAT_FELL:
        return f"{len(posts)} posts are resigned at once"
    return "" if outcome.after.has_government else "the Premier is expelled"


def replace(outcome: Outcome, orders: Orders, before: Chamber) -> None:
    chamber, premier = outcome.after, before.holder(PREMIER)
    ministers = {chamber.holder(post) for post in chamber.cabinet}
    for order in given(orders, premier, Verb.APPOINT):
        (post,), (district,) = order.posts, order.districts
        needed = ministers if post == PREMIER else {chamber.holder(post)}
        needed = needed | {chamber.members[district]}
        consenting = {
            party
            for party, each in all_given(orders, Verb.CONSENT)
            if (each.posts, each.districts) == (order.posts, order.districts)
        }
        if refusing := sorted(needed - consenting - {premier, ""}):
            outcome.news.append(
                f"{district} is not appointed to {post}, for want of {listed(refusing)} consent."
            )
        else:
            chamber.cabinet[post] = district
            outcome.news.append(
                f"The {chamber.members[district]} member for {district} takes over as {post}."
            )
    if left := [post for post in POSTS if post not in {*before.cabinet, *chamber.cabinet}]:
        chamber.cabinet |= dict.fromkeys(left, chamber.cabinet[PREMIER])
        outcome.news.append(f"The Premier takes on {listed(left)}.")
