"""What the coming period is for, in words."""

from collections.abc import Iterator

from zine.rulesets.parlement import records
from zine.rulesets.parlement.chamber import COUNTS, Business, Chamber
from zine.rulesets.parlement.orders import bills_words, budget_words
from zine.rulesets.parlement.tables import BLOCS, FEE, MAJORITY, MOST_BOUGHT, PREMIER
from zine.source.english import listed

_AGAIN = ("", ", second vote", ", third vote")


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
            if party := records.controller(chamber, at):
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
