"""One period in the order of P52, the business that follows it (P51), and its agenda in words."""

from collections.abc import Iterator

from zine.rulesets.parlement import election, government, programs
from zine.rulesets.parlement.chamber import COUNTS, Business, Chamber, Outcome
from zine.rulesets.parlement.orders import Orders, Verb, all_given, bills_words, budget_words, given
from zine.rulesets.parlement.tables import (
    BLOC_GRANT,
    BLOCS,
    FEE,
    MAJORITY,
    MOST_BOUGHT,
    PARTIES,
    POST_PAY,
    PREMIER,
    SEAT_GRANT,
    first_members,
    first_points,
)
from zine.source.english import listed

_LONGEST_SESSION, _FALLS_IN_A_YEAR = 5, 2
_AGAIN = ("", ", second vote", ", third vote")


def opening() -> Chamber:
    chamber = Chamber(members=first_members())
    chamber.points = {group: first_points(group.split()[0]) for group in chamber.groups}
    chamber.treasuries = {party: SEAT_GRANT * chamber.seats(party) for party in PARTIES}
    return chamber


def winner(chamber: Chamber) -> str:
    return next((party for party in PARTIES if chamber.seats(party) >= MAJORITY), "")


def play(before: Chamber, orders: Orders) -> Outcome:
    """`orders` are those that stand."""
    outcome = Outcome(after=before.model_copy(deep=True))
    chamber, resigned = outcome.after, government.resigned(before, orders)
    for party, order in all_given(orders, Verb.PAY):
        payee = order.who or order.districts[0]
        outcome.book(party, f"to {payee}", -order.numbers[0])
        outcome.book(payee, f"from {party}", order.numbers[0])
    why = _business(outcome, orders, resigned)
    in_office = {post: chamber.group_of(at) for post, at in chamber.cabinet.items()}
    government.expel(outcome, orders, since_filing=before.in_election)
    if in_office and (why := government.resign(outcome, resigned) or why):
        _fall(outcome, why, in_office)
    elif in_office and before.may_replace:
        government.replace(outcome, orders, before)
    _call(outcome, orders, before)
    _pay_ministers(outcome)
    if before.is_filing:
        election.take_lists(chamber, orders, before)
    if chamber.held and not (chamber.has_government and chamber.program.measures):
        had_government = chamber.has_government
        election.release(outcome)
        if had_government and not chamber.has_government:
            _fall(outcome, "the Premier is not his party's candidate", in_office)
    elif before.is_filing:
        outcome.news.append("The lists of candidates are held, unopened.")
    chamber.business, chamber.period = _next(outcome, before), chamber.period + 1
    return outcome


def _business(outcome: Outcome, orders: Orders, resigned: list[str]) -> str:
    """Returns why the Government falls, if it does."""
    business = outcome.after.business
    if business is Business.BUDGET:
        return programs.vote_on_budget(outcome, orders)
    # P28: a Premier who resigns after a bill's defeat does not put it again.
    if business is Business.BILL and not (outcome.after.failures and PREMIER in resigned):
        return programs.vote_on_bill(outcome, orders)
    if business is Business.FORM:
        government.form(outcome, orders)
    elif business is Business.PROGRAM:
        programs.propose(outcome, orders)
    elif business is Business.WITHDRAW:
        election.withdraw(outcome, orders)
    elif business in COUNTS:
        election.count(outcome, orders)
    return ""


def _fall(outcome: Outcome, why: str, in_office: dict[str, str]) -> None:
    chamber = outcome.after
    outcome.news.append(f"The Government falls: {why}.")
    chamber.cabinet, chamber.fallen, chamber.failures = {}, in_office, 0
    chamber.falls += 1


def _call(outcome: Outcome, orders: Orders, before: Chamber) -> None:
    """P35 to P37"""
    chamber = outcome.after
    if chamber.called:
        return
    if chamber.has_government and given(orders, before.holder(PREMIER), Verb.CALL):
        outcome.news.append("The Premier calls an election, for the end of the Program.")
    elif chamber.falls >= _FALLS_IN_A_YEAR:
        outcome.news.append("With a second fall in one year, an election is called.")
    elif chamber.budget_passed and len(chamber.years) >= _LONGEST_SESSION:
        outcome.news.append("With the session's fifth Budget passed, an election is called.")
    else:
        return
    chamber.called = True
    for party in chamber.parties:
        outcome.book(party, "for seats", SEAT_GRANT * chamber.seats(party))
    for district in chamber.independents:
        outcome.book(district, "for seats", SEAT_GRANT)
    for at, bloc in enumerate(BLOCS):
        if party := chamber.leader(at):
            outcome.book(party, f"for leading the {bloc} bloc", BLOC_GRANT)


def _pay_ministers(outcome: Outcome) -> None:
    """P35"""
    chamber = outcome.after
    for post in chamber.cabinet:
        if post not in (paid := chamber.paid.setdefault(chamber.holder(post), [])):
            paid.append(post)
            outcome.book(chamber.holder(post), "for posts", POST_PAY)


def _next(outcome: Outcome, before: Chamber) -> Business:
    chamber, was = outcome.after, before.business
    if was in COUNTS and not chamber.undecided:
        election.close(outcome)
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


def title(chamber: Chamber) -> str:
    business = chamber.business
    what = {
        Business.FORM: "forming a Government",
        Business.PROGRAM: "the Program",
        Business.FILE: "filing",
        Business.ROUND1: "the first round",
        Business.WITHDRAW: "withdrawals",
        Business.RUNOFF: "the run-off",
    }.get(business)
    if what is None:
        what = "the Budget" if chamber.program.budget else f"bill {chamber.program.bills[0]}"
        what += _AGAIN[chamber.failures] + (", and filing" if chamber.is_filing else "")
    year = str(chamber.year + (business is Business.PROGRAM and chamber.budget_passed))  # P11
    year = f"{chamber.year} or {year}" if chamber.may_add_bills else year
    return f"Period {chamber.period} ({year}): {what}"


def due(chamber: Chamber) -> Iterator[str]:
    business, program = chamber.business, chamber.program
    if business is Business.FORM:
        yield f"Propose or approve a list of all eight posts. It needs {MAJORITY} behind it."
        if chamber.failures == 2:
            yield "If none succeeds, a caretaker is summoned."
    elif business is Business.PROGRAM:
        year = chamber.year + chamber.budget_passed
        more = f", or only more bills for {chamber.year}" if chamber.may_add_bills else ""
        yield f"The Premier proposes a Budget and any bills for {year}{more}. Ministers may veto."
        if chamber.passed:
            yield f"Already passed: {bills_words(sorted(chamber.passed))}."
    elif business is Business.BUDGET:
        yield f"Vote high, low or abstain on each item of: {budget_words(program.budget)}."
        if chamber.may_revise:
            yield "The Premier may revise it, and Ministers may veto."
        if program.bills:
            yield f"To follow: {bills_words(program.bills)}."
    elif business is Business.BILL:
        yield f"Vote yes, no or abstain on bill {program.bills[0]}."
        if program.bills[1:]:
            yield f"To follow: {bills_words(program.bills[1:])}."
    elif business is Business.WITHDRAW:
        yield "Withdraw any of your candidates in the undecided districts."
    elif business in COUNTS:
        yield f"Buy votes, at a crown each, up to {MOST_BOUGHT:,} for each candidate in all."
        for at, bloc in enumerate(BLOCS):
            if party := chamber.controller(at):
                yield f"The {party} party controls the {bloc} bloc, and may direct it."
    if chamber.is_filing:
        yield f"File your candidates, at {FEE:,} each, and choose a record for any new region."
    elif chamber.called and not chamber.in_election:
        yield "An election follows this Program."
    if chamber.held:
        yield "The lists of candidates are held until this is settled."
    if chamber.may_call:
        yield f"The {PREMIER} may call an election."
    if chamber.may_replace and chamber.vacancies:
        yield f"The Premier must fill {listed(chamber.vacancies)}."
