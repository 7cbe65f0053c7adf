"""One period, in the order of P52, and the business that follows it: P51."""

from zine.rulesets.parlement import counting, filing, government, programs, records
from zine.rulesets.parlement.chamber import COUNTS, Business, Chamber
from zine.rulesets.parlement.minutes import Minutes
from zine.rulesets.parlement.orders import Orders, Verb, given
from zine.rulesets.parlement.tables import (
    BLOC_GRANT,
    BLOCS,
    MAJORITY,
    PARTIES,
    POST_PAY,
    PREMIER,
    SEAT_GRANT,
    first_members,
    first_points,
)

_LONGEST_SESSION, _FALLS_IN_A_YEAR = 5, 2


def opening() -> Chamber:
    chamber = Chamber(members=first_members())
    chamber.points = {group: first_points(group.split()[0]) for group in chamber.groups}
    chamber.treasuries = {party: SEAT_GRANT * chamber.seats(party) for party in PARTIES}
    return chamber


def winner(chamber: Chamber) -> str:
    return next((party for party in PARTIES if chamber.seats(party) >= MAJORITY), "")


def play(before: Chamber, orders: Orders) -> Minutes:
    """`orders` are those that stand."""
    minutes = Minutes(after=before.model_copy(deep=True))
    chamber, resigned = minutes.after, government.resigned(before, orders)
    _transfer(minutes, orders)
    why = _business(minutes, orders, resigned)
    in_office = {post: chamber.group_of(at) for post, at in chamber.cabinet.items()}
    government.expel(minutes, orders, since_filing=before.in_election)
    if in_office and (why := government.resign(minutes, resigned) or why):
        _fall(minutes, why, in_office)
    elif in_office and before.may_replace:
        government.replace(minutes, orders, before)
    _call(minutes, orders, before)
    _pay_ministers(minutes)
    if before.is_filing:
        filing.take_lists(chamber, orders, before)
    if chamber.held and not (chamber.has_government and chamber.program.measures):
        had_government = chamber.has_government
        filing.release(minutes)
        if had_government and not chamber.has_government:
            _fall(minutes, "the Premier is not his party's candidate", in_office)
    elif before.is_filing:
        minutes.news.append("The lists of candidates are held, unopened.")
    chamber.business, chamber.period = _next(minutes, before), chamber.period + 1
    return minutes


def _transfer(minutes: Minutes, orders: Orders) -> None:
    for party in orders:
        for order in given(orders, party, Verb.PAY):
            payee = order.who or order.districts[0]
            minutes.book(party, f"to {payee}", -order.numbers[0])
            minutes.book(payee, f"from {party}", order.numbers[0])


def _business(minutes: Minutes, orders: Orders, resigned: list[str]) -> str:
    """Returns why the Government falls, if it does."""
    business = minutes.after.business
    if business is Business.BUDGET:
        return programs.vote_on_budget(minutes, orders)
    # P28: a Premier who resigns after a bill's defeat does not put it again.
    if business is Business.BILL and not (minutes.after.failures and PREMIER in resigned):
        return programs.vote_on_bill(minutes, orders)
    if business is Business.FORM:
        government.form(minutes, orders)
    elif business is Business.PROGRAM:
        programs.propose(minutes, orders)
    elif business is Business.WITHDRAW:
        counting.withdraw(minutes, orders)
    elif business in COUNTS:
        counting.count(minutes, orders)
    return ""


def _fall(minutes: Minutes, why: str, in_office: dict[str, str]) -> None:
    chamber = minutes.after
    minutes.news.append(f"The Government falls: {why}.")
    chamber.cabinet, chamber.fallen, chamber.failures = {}, in_office, 0
    chamber.falls += 1


def _call(minutes: Minutes, orders: Orders, before: Chamber) -> None:
    """P35 to P37"""
    chamber = minutes.after
    if chamber.called:
        return
    if chamber.has_government and given(orders, before.holder(PREMIER), Verb.CALL):
        minutes.news.append("The Premier calls an election, for the end of the Program.")
    elif chamber.falls >= _FALLS_IN_A_YEAR:
        minutes.news.append("With a second fall in one year, an election is called.")
    elif chamber.budget_passed and len(chamber.years) >= _LONGEST_SESSION:
        minutes.news.append("With the session's fifth Budget passed, an election is called.")
    else:
        return
    chamber.called = True
    for party in chamber.parties:
        minutes.book(party, "for seats", SEAT_GRANT * chamber.seats(party))
    for district in chamber.independents:
        minutes.book(district, "for seats", SEAT_GRANT)
    for at, bloc in enumerate(BLOCS):
        if party := records.leader(chamber, at):
            minutes.book(party, f"for leading the {bloc} bloc", BLOC_GRANT)


def _pay_ministers(minutes: Minutes) -> None:
    """P35"""
    chamber = minutes.after
    for post in chamber.cabinet:
        if post not in (paid := chamber.paid.setdefault(chamber.holder(post), [])):
            paid.append(post)
            minutes.book(chamber.holder(post), "for posts", POST_PAY)


def _next(minutes: Minutes, before: Chamber) -> Business:
    chamber, was = minutes.after, before.business
    if was in COUNTS and not chamber.undecided:
        counting.close(minutes)
        if winner(chamber) or not chamber.parties:
            return Business.OVER
    if chamber.candidates:
        following = {Business.ROUND1: Business.WITHDRAW, Business.WITHDRAW: Business.RUNOFF}
        return following.get(was, Business.ROUND1)
    if not chamber.has_government:
        return Business.FILE if chamber.called else Business.FORM
    if was is Business.FORM:  # P24
        chamber.failures = 0
        if chamber.fallen != {post: chamber.group_of(at) for post, at in chamber.cabinet.items()}:
            return Business.PROGRAM
    if chamber.program.measures:
        return Business.BUDGET if chamber.program.budget else Business.BILL
    return Business.FILE if chamber.called else Business.PROGRAM
