"""Why an order must fail, and what a period needs from a leader: P53.

Neither hangs on anyone else's orders.
"""

from collections.abc import Iterator, Sequence

from zine.rulesets.parlement.chamber import COUNTS, VOTES, Business, Candidate, Chamber
from zine.rulesets.parlement.orders import INCUMBENT, UNSAID, Order, Verb
from zine.rulesets.parlement.tables import (
    BILLS,
    BLOCS,
    FEE,
    INDEPENDENT,
    ITEMS,
    MOST_BOUGHT,
    PREMIER,
    THIRD,
    VETOES,
    region_of,
)
from zine.source.english import listed


def candidate_for(chamber: Chamber, order: Order) -> Candidate | None:
    rivals, who = chamber.candidates.get(order.districts[0], ()), order.who
    named = [c for c in rivals if who in (c.party, c.bloc) or (c.sitting and who == INCUMBENT)]
    return named[0] if len(named) == 1 else None


def _in_season(chamber: Chamber, verb: Verb) -> bool:
    business, proposing = chamber.business, chamber.business is Business.PROGRAM
    return {
        **dict.fromkeys((Verb.LIST, Verb.APPROVE), business is Business.FORM),
        **dict.fromkeys((Verb.BUDGET, Verb.VETO), proposing or chamber.may_revise),
        **dict.fromkeys((Verb.APPOINT, Verb.CONSENT), chamber.may_replace),
        **dict.fromkeys((Verb.FILE, Verb.BORROW), chamber.is_filing),
        **dict.fromkeys((Verb.BUY, Verb.DIRECT), business in COUNTS),
        Verb.BILLS: proposing,
        Verb.CALL: chamber.may_call,
        Verb.VOTE: business in VOTES,
        Verb.WITHDRAW: business is Business.WITHDRAW,
    }.get(verb, True)


def faults(chamber: Chamber, party: str, orders: Sequence[Order]) -> Iterator[tuple[Order, str]]:
    """Each order, with "" if it stands."""
    balance, kept = chamber.treasuries[party], list[Order]()
    for order in orders:
        why = _fault(chamber, party, order, kept)
        if not why and order.verb is Verb.PAY:  # P34
            if order.numbers[0] > balance:
                why = f"only {balance:,} crowns are left, so none of it is paid"
            else:
                balance -= order.numbers[0]
        if not why:
            kept.append(order)
        yield order, why


def valid(chamber: Chamber, party: str, orders: Sequence[Order]) -> list[Order]:
    return [order for order, why in faults(chamber, party, orders) if not why]


def _fault(chamber: Chamber, party: str, order: Order, kept: Sequence[Order]) -> str:
    verb = order.verb
    if not _in_season(chamber, verb):
        return "that cannot be ordered in this period"
    is_premiers = verb in (Verb.BUDGET, Verb.BILLS, Verb.CALL, Verb.APPOINT)
    if is_premiers and chamber.holder(PREMIER) != party:
        return "only the Premier's party can order that"
    is_single = verb not in (Verb.PAY, Verb.BUY, Verb.LIST, Verb.APPROVE, Verb.PASS)
    if is_single and any(each.subject == order.subject for each in kept):
        return "it is ordered twice, and the first counts"
    if verb in (Verb.BUY, Verb.DIRECT, Verb.WITHDRAW):
        return _of_the_count(chamber, party, order)
    if verb in (Verb.BUDGET, Verb.BILLS, Verb.VETO, Verb.VOTE):
        return _of_a_measure(chamber, party, order)
    if verb is Verb.PAY:
        is_payee = order.who in {*chamber.parties} - {party}
        is_independent = {*order.districts} & {*chamber.independents}
        return "" if is_payee or is_independent else "there is no such party or independent to pay"
    if verb is Verb.EXPEL:  # P9
        left = {*chamber.factions(party)} - {e.names[0] for e in kept if e.verb is Verb.EXPEL}
        if order.names[0] not in left:
            return "you have no such faction"
        return "" if len(left) > 1 else "a party cannot expel its last faction"
    if verb is Verb.RESIGN:
        own = chamber.posts_of(party)
        return "" if own and own >= {*order.posts} else "your party does not hold that post"
    if verb is Verb.BORROW:
        return _of_a_record(chamber, party, *order.names)
    if verb is Verb.APPROVE and order.who not in chamber.parties:
        return "that party is out of the game"
    if verb is Verb.LIST and (gone := {*order.names} - {*chamber.groups}):
        return f"there is no faction {min(gone)}"
    lone = [at for at in order.districts if chamber.members.get(at) == INDEPENDENT]
    if order.posts and lone:
        return f"the member for {lone[0]} is an independent, and can hold no post"
    return ""


def _of_a_measure(chamber: Chamber, party: str, order: Order) -> str:
    if order.verb is Verb.VOTE:
        on_budget = chamber.business is Business.BUDGET
        if order.names and order.names[0] not in chamber.factions(party):
            return "you have no such faction"
        measure = "the Budget" if on_budget else f"bill {chamber.program.bills[0]}"
        is_another = bool(order.numbers) or on_budget != bool(order.levels[1:])
        if is_another:
            return f"that is not put in this period, when the vote is on {measure}"
    if order.verb is Verb.BUDGET and UNSAID in order.levels:
        return "a Budget needs all four items"
    if order.verb is Verb.VETO:  # P4, P22
        posts = chamber.posts_of(party)
        if order.numbers and chamber.business is not Business.PROGRAM:
            return "a bill can be vetoed only as it is proposed"
        may = {*order.names} & posts or any({*order.numbers} & {*VETOES[p]} for p in posts)
        return "" if may else "none of your posts can veto that"
    return ""


def legal_bills(chamber: Chamber, order: Order) -> list[int]:
    """P20"""
    return [n for n in dict.fromkeys(order.numbers) if n in BILLS and n not in chamber.passed]


def lenders(chamber: Chamber, party: str) -> list[str]:
    """P41: the factions whose records may be borrowed, the default first."""
    sizes = {each: len(chamber.districts(each)) for each in chamber.factions(party)}
    able = [faction for faction, size in sizes.items() if size > 1] or list(sizes)
    return sorted(able, key=lambda faction: (-sizes[faction], faction))


def _of_a_record(chamber: Chamber, party: str, region: str, lender: str) -> str:
    if f"{party} {region}" in chamber.standing_factions(party):
        return f"you have members in {region}, and must run on their record"
    able = [faction.split()[1] for faction in lenders(chamber, party)]
    return "" if lender in able else f"the record must be that of {listed(able, 'or')}"


def _of_the_count(chamber: Chamber, party: str, order: Order) -> str:
    district = order.districts[0]
    if district not in chamber.undecided:
        return "that district is already decided"
    candidate = candidate_for(chamber, order._replace(who=order.who or party))
    if candidate is None:
        return "that names no one candidate there"
    if order.verb is Verb.DIRECT:  # P43
        bloc = BLOCS.index(order.names[0])
        if chamber.controller(bloc) != party:
            return "you do not control that bloc"
        if f"{party} {region_of(district)}" not in chamber.standing_factions(party):
            return "you have no member in that region"
        if chamber.record(candidate.points[bloc]) <= THIRD:
            return "that candidate's record with the bloc is not above a third"
    return ""


def shortfalls(
    chamber: Chamber, party: str, orders: Sequence[Order]
) -> Iterator[tuple[Order, str]]:
    """Of valid orders, those that will be met only in part, unless money comes in."""
    left = chamber.treasuries[party] - sum(o.numbers[0] for o in orders if o.verb is Verb.PAY)
    for order in orders:
        if order.verb is Verb.BILLS and (
            dropped := {*order.numbers} - {*legal_bills(chamber, order)}
        ):
            yield order, f"bill {min(dropped)} does not exist or has passed, and is dropped"
        if order.verb is Verb.FILE and (cost := FEE * len({*order.districts})) > left:
            yield order, f"it costs {cost:,} and you have {left:,}, so newcomers are dropped first"
        if order.verb is Verb.BUY and (candidate := candidate_for(chamber, order)):
            room = MOST_BOUGHT - candidate.bought
            if order.numbers[0] > min(room, left):
                why = (
                    f"{room:,} more may be bought" if room <= left else f"{left:,} crowns are left"
                )
                yield order, f"only {why}, so it is met in part"
            left -= min(order.numbers[0], room, left)


def needs(chamber: Chamber, party: str, orders: Sequence[Order]) -> Iterator[str]:
    """Each with what happens without it."""
    verbs, business = {order.verb for order in orders}, chamber.business
    is_premier = chamber.holder(PREMIER) == party
    if business is Business.FORM and not verbs & {Verb.LIST, Verb.APPROVE}:
        yield "a list to propose or approve (or you back none)"
    has_program = Verb.BUDGET in verbs or (Verb.BILLS in verbs and chamber.may_add_bills)
    if business is Business.PROGRAM and is_premier and not has_program:
        yield "a Budget (or all is high)"
    for faction in chamber.factions(party) if business in VOTES else ():
        cast = ballot(orders, faction, len(ITEMS) if business is Business.BUDGET else 1)
        if UNSAID in cast:
            items = [item for item, level in zip(ITEMS, cast, strict=False) if level == UNSAID]
            which = "" if {*cast} == {UNSAID} else f" on {listed(items)}"
            yield f"the vote of {faction}{which} (or it abstains)"
    if chamber.is_filing and Verb.FILE not in verbs:
        yield "your candidates (or your sitting members are filed)"
    regions = {region_of(at) for o in orders if o.verb is Verb.FILE for at in o.districts}
    regions -= {o.names[0] for o in orders if o.verb is Verb.BORROW}
    for region in sorted(regions) if lenders(chamber, party)[1:] else ():
        if f"{party} {region}" not in chamber.groups:
            yield f"a record for {region} (or it is that of {lenders(chamber, party)[0]})"
    named = {order.posts[0] for order in orders if order.verb is Verb.APPOINT}
    for post in chamber.vacancies if is_premier and chamber.may_replace else ():
        if post not in named:
            yield f"a Minister for {post} (or the Premier takes it)"


def ballot(orders: Sequence[Order], faction: str, measures: int) -> str:
    """A faction's own order comes before one for the whole party."""
    votes = [each for each in orders if each.verb is Verb.VOTE and each.names in ((), (faction,))]
    said = [order.levels for order in sorted(votes, key=lambda order: not order.names)]
    columns = zip(*said, UNSAID * measures, strict=True)
    return "".join(next((each for each in column if each != UNSAID), UNSAID) for column in columns)
