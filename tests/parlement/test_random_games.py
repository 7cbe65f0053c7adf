"""Seeded games, with orders as text."""

import os
from random import Random

from parlement.house import CABINET, RULES, House, stored

from zine.rulesets.parlement.orders import in_ranges
from zine.rulesets.parlement.tables import BLOCS, DISTRICTS, INDEPENDENT, POSTS

# Of the first hundred games, those that bring a new transition. ZINE_RANDOM_GAMES adds others.
SEEDS = {0, 1, 2, 3, 7, 9, 12, 20, 26, 31, 32, 40, 56, 62, 93}
SEEDS |= {*range(int(os.environ.get("ZINE_RANDOM_GAMES", "0")))}
# P51, with each retry as a state of its own. A fall or a close takes no period.
TRANSITIONS = {
    "forming": "forming, program, budget, bill",
    "program": "budget, bill, forming, filing",
    "budget": "budget 2, bill, program, first round, filing, forming",
    "budget 2": "budget 3, bill, program, first round",
    "budget 3": "forming, filing, first round",
    "bill": "bill 2, bill, program, first round, filing, forming",
    "bill 2": "forming, bill, program, filing, first round",
    "filing": "first round",
    "first round": "withdrawals, program, over",
    "withdrawals": "run-off",
    "run-off": "program, forming",
}


def state_of(chamber):
    retries = chamber.failures * (chamber.business in ("budget", "bill"))
    return f"{chamber.business} {retries + 1}" if retries else str(chamber.business)


def letters(random, now, last_list):
    said = {party: [] for party in now.parties}
    own = {party: [at for at in DISTRICTS if now.members[at] == party] for party in said}
    premier, mood = now.holder("Premier"), random.random()
    if now.business == "forming":
        pool = [at for districts in own.values() for at in districts]
        if mood < 0.4 or not {*last_list} <= {*pool}:
            last_list[:] = random.choices(pool, k=len(POSTS))
        posts = ", ".join(map(" ".join, zip(POSTS, last_list, strict=True)))
        for party in said:
            said[party] += [f"{posts}. Endorsed by {', '.join(said)}"] * (mood < 0.85)
    for party, lines in said.items():
        budget = "".join(random.choices("HL", k=4))
        if now.business == "program" and party == premier:
            bills = ", ".join(map(str, random.sample(range(1, 11), random.choice([0, 1, 2, 3]))))
            lines += [f"Propose {budget}"] * (mood < 0.6) + [f"Propose bills {bills}"] * bool(bills)
        elif now.business in ("budget", "bill"):
            lines.append(
                f"Vote {'for' if random.random() < (0.95 if mood < 0.55 else 0.2) else 'against'}"
            )
        if now.is_filing and mood < 0.7:
            lines.append(
                f"File incumbents, {in_ranges(random.sample(DISTRICTS, 9))}".replace(";", ",")
            )
        for district in random.sample(now.undecided, min(4, len(now.undecided))):
            lines += [
                f"Buy {random.randrange(100, 1500)} for the {random.choice([*said])} in {district}"
            ]
            lines += [
                f"Withdraw in {district}",
                f"Direct the {random.choice(BLOCS)} bloc in {district}",
            ]
        post, payee = random.choice(POSTS), random.choice([*said, *now.independents])
        for chance, line in (
            (0.25, "Call an election"),
            (0.12, f"Resign {random.choice([post, 'Premier'])}"),
            (0.01, f"Expel {random.choice(own[party] or DISTRICTS).split()[0]}"),
            (0.2, f"Pay {random.randrange(100, 9000)} to {payee}"),
            (0.2, f"Veto bill {random.randrange(1, 11)} and low Defense"),
            (0.2, f"Appoint {random.choice(own[party] or DISTRICTS)} to {post}"),
        ):
            lines += [line] * (random.random() < chance)
    return {party: "\n".join(lines) for party, lines in said.items() if lines}


def purses(chamber):
    return chamber.treasuries | {at: each.crowns for at, each in chamber.independents.items()}


def check(house):
    before, now, entries = house.before, house.now, house.played.outcome.accounts
    assert sum(now.groups.values()) == len(now.members) == 50
    assert {at for at, label in now.members.items() if label == INDEPENDENT} == {*now.independents}
    assert all(now.members[at] != INDEPENDENT for at in now.cabinet.values())
    had, has = purses(before), purses(now)
    for who in {*had, *has}:
        booked = sum(each.crowns for each in entries if each.who == who)
        assert has.get(who, 0) == had.get(who, 0) + booked >= 0
    assert not sum(each.crowns for each in entries if each.what.startswith(("to ", "from ")))
    for tallies in house.played.outcome.counts.values():
        assert all(each.candidate.bought <= 1000 for each in tallies)


def random_start(random, seed):
    """Most games begin in mid-session, since the rarer turns of events take years to come."""
    if seed % 30 == 0:
        return House()
    position = {"falls": random.choice("001"), "called": random.choice(["yes", "no", "no"])}
    position["years"] = list(range(1921 - random.choice([1, 1, 4]), 1922))
    if seed % 30 < 3:
        position["points"] = {"Radical Western": [25] * 5, "Radical Eastern": [25] * 5}
        position["treasuries"] = {"Radical": 60000}
    bills = random.sample(range(1, 11), random.choice([1, 1, 2]))
    if random.random() < 0.5:
        passed = {"budget passed": "yes", "years": [1921]}
        return House.governed("bill", program={"bills": bills}, **position | passed)
    return House.governed("budget", program={"budget": "HLHL", "bills": bills[1:]}, **position)


def test_random_games_reach_every_state_and_transition():
    seen = set()
    for seed in sorted(SEEDS):
        random, last_list = Random(seed), list(CABINET.values())
        house, is_long = random_start(random, seed), seed % 30 < 4
        for period in range(30 if is_long else 6):
            orders = letters(random, house.now, last_list)
            if seed % 30 in (1, 2) and house.now.is_filing:
                orders = {"Radical": "File everywhere"} if seed % 30 == 1 else {}
            check(house.play(**orders))
            seen.add((state_of(house.before), state_of(house.now)))
            if is_long:
                RULES.report(house.before, house.played, {})
            if period == seed % 60:
                record = RULES.store(house.played)
                assert RULES.store(RULES.restore(house.before, stored(record))) == record
            if RULES.result(house.now) or (house.now.candidates and not is_long):
                break
    wanted = {(state, to) for state, ends in TRANSITIONS.items() for to in ends.split(", ")}
    assert sorted(wanted - seen) == []
