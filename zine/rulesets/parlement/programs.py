"""Proposing a Program, and voting on it: P20 to P31."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from zine.rulesets.parlement import legality
from zine.rulesets.parlement.chamber import Chamber, Division, Outcome, Program, Vote
from zine.rulesets.parlement.orders import (
    ABSTAIN,
    HIGH,
    LEVELS,
    LOW,
    UNSAID,
    YES,
    Orders,
    Verb,
    all_given,
    bills_words,
    budget_words,
    given,
)
from zine.rulesets.parlement.tables import (
    BLOCS,
    DISTRICTS,
    ITEMS,
    PREMIER,
    Points,
    wishes,
)
from zine.source.english import listed

_BUDGET_TRIES, _BILL_TRIES = 3, 2
_TOO_FEW = f"nothing passes when more than {len(DISTRICTS) // 2} abstain"


def propose(outcome: Outcome, orders: Orders) -> None:
    chamber = outcome.after
    budgets, lists = (given(orders, chamber.holder(PREMIER), v) for v in (Verb.BUDGET, Verb.BILLS))
    bills = legality.legal_bills(chamber, lists[0]) if lists else []
    only_bills = bills and not budgets and chamber.may_add_bills
    budget = "" if only_bills else budgets[0].levels if budgets else HIGH * len(ITEMS)
    chamber.program = Program(budget=budget, bills=bills, proposed=chamber.period)
    if budget and chamber.budget_passed:  # P11, P12
        chamber.year += 1
        chamber.budget_passed, chamber.falls, chamber.paid = False, 0, {}
    if budget and chamber.year not in chamber.years:
        chamber.years.append(chamber.year)
    if only_bills:
        outcome.news.append(f"The Premier proposes {bills_words(bills)} for {chamber.year}.")
    else:
        who = "The Premier proposes" if budgets else "With no Budget from the Premier, it is"
        outcome.news.append(
            f"{who}, for {chamber.year}: {budget_words(budget)}; and {bills_words(bills)}."
        )
    _veto(outcome, orders)


def _veto(outcome: Outcome, orders: Orders) -> None:
    """P22. A veto binds a later revision too."""
    program = outcome.after.program
    for party, order in all_given(orders, Verb.VETO):
        for bill in {*order.numbers} & {*program.bills}:
            program.bills.remove(bill)
            outcome.news.append(f"The {party} party vetoes bill {bill}.")
        for item in order.names:
            if program.budget[ITEMS.index(item) :][:1] == LOW and item not in program.vetoed:
                program.vetoed.append(item)
                outcome.news.append(f"The {party} party vetoes low {item}.")
    pairs = zip(ITEMS, program.budget, strict=False)
    program.budget = "".join(HIGH if item in program.vetoed else level for item, level in pairs)


class Totals(NamedTuple):
    ayes: int
    noes: int
    abstaining: int

    @property
    def passes(self) -> bool:
        """P26"""
        return self.ayes > self.noes and 2 * self.abstaining <= len(DISTRICTS)


def count(seats: Mapping[str, int], votes: Mapping[str, str], motion: str, at: int = 0) -> Totals:
    """`at` is the measure's place in the motion, and in each group's vote."""
    levels = (motion[at], ABSTAIN)
    ayes, quiet = (sum(seats[g] for g in votes if votes[g][at] == level) for level in levels)
    return Totals(ayes, len(DISTRICTS) - ayes - quiet, quiet)


def _cast(chamber: Chamber, orders: Orders, measures: Collection[str | int]) -> dict[str, str]:
    """P25"""
    votes = {}
    for group in chamber.groups:
        if member := chamber.independents.get(group):
            votes[group] = "".join(wishes(each)[BLOCS.index(member.bloc)][0] for each in measures)
        else:
            cast = legality.ballot(orders.get(group.split()[0], ()), group, len(measures))
            votes[group] = cast.replace(UNSAID, ABSTAIN)
    return votes


def _earned(measure: str | int, vote: str, decisive: bool = False) -> Points:
    """P29"""
    return tuple(len(wish) + decisive if wish[0] == vote else 0 for wish in wishes(measure))


def _enter(outcome: Outcome, measure: str, division: Division) -> None:
    """P31"""
    chamber, outcome.division = outcome.after, division
    division.gains = {group: points for group, points in division.gains.items() if any(points)}
    entry = Vote(measure=measure, size=len(division.motion), gains=dict(division.gains))
    chamber.ledger = [*(vote for vote in chamber.ledger if vote.measure != measure), entry]


def vote_on_budget(outcome: Outcome, orders: Orders) -> str:
    """Returns why the Government falls, if it does."""
    chamber, program = outcome.after, outcome.after.program
    if revised := given(orders, chamber.holder(PREMIER), Verb.BUDGET):
        program.budget = revised[0].levels
        outcome.news.append(f"The Premier revises the Budget to {budget_words(program.budget)}.")
    _veto(outcome, orders)
    votes = _cast(chamber, orders, ITEMS)
    gains = {
        group: tuple(map(sum, zip(*map(_earned, ITEMS, vote), strict=True)))
        for group, vote in votes.items()
    }
    title = f"The Budget of {chamber.year}"
    _enter(outcome, title, Division(title=title, motion=program.budget, votes=votes, gains=gains))
    counts = {
        f"{LEVELS[level]} {item}": count(chamber.groups, votes, program.budget, at)
        for at, (item, level) in enumerate(zip(ITEMS, program.budget, strict=True))
    }
    lost = [item for item, totals in counts.items() if not totals.passes]
    if not lost:
        outcome.news.append(f"{title} passes.")
        program.budget, chamber.budget_passed, chamber.failures = "", True, 0
        return ""
    outcome.news.append(f"{title} fails, on {listed(lost)}.")
    if thin := [item for item in lost if counts[item].ayes > counts[item].noes]:
        outcome.news.append(f"There was a majority for {listed(thin)}, but {_TOO_FEW}.")
    chamber.failures, program.budget_defeated = chamber.failures + 1, True
    if chamber.failures < _BUDGET_TRIES:
        return ""
    # Under another name, no later vote replaces it.
    chamber.ledger[-1].measure += f", lost in period {chamber.period}"
    return "its Budget has failed three times"


def vote_on_bill(outcome: Outcome, orders: Orders) -> str:
    """Returns why the Government falls, if it does."""
    chamber, program = outcome.after, outcome.after.program
    bill = program.bills[0]
    votes = _cast(chamber, orders, [bill])
    totals, sides = count(chamber.groups, votes, YES), dict[str, list[str]]()
    for group in (group for group in votes if votes[group] == YES):
        member = chamber.independents.get(group)
        side = f"{member.bloc} independents" if member else group.split()[0]
        sides.setdefault(side, []).append(group)
    decisive = {  # P30
        side: groups
        for side, groups in sides.items()
        if totals.passes
        and not count(chamber.groups, votes | dict.fromkeys(groups, ABSTAIN), YES).passes
    }
    credited = {group for groups in decisive.values() for group in groups}
    gains = {group: _earned(bill, vote, group in credited) for group, vote in votes.items()}
    division = Division(title=f"Bill {bill}", motion=YES, votes=votes, gains=gains)
    _enter(outcome, f"Bill {bill} of period {program.proposed}", division)
    quiet = f", with {totals.abstaining} abstaining" if totals.abstaining else ""
    figures = f"by {totals.ayes} to {totals.noes}{quiet}"
    if totals.passes:
        outcome.news.append(f"Bill {bill} passes, {figures}.")
        if decisive:
            outcome.news.append(f"Decisive: {listed(decisive)}.")
        chamber.passed.append(program.bills.pop(0))
        chamber.failures = 0
        return ""
    outcome.news.append(f"Bill {bill} fails, {figures}.")
    if totals.ayes > totals.noes:
        outcome.news.append(f"It had a majority, but {_TOO_FEW}.")
    chamber.failures += 1
    if chamber.failures < _BILL_TRIES:
        return ""
    program.bills.pop(0)
    return f"bill {bill} has failed twice"
