"""No order is lost or guessed at: a sentence is read, or queried, or has no word of the game."""

import pytest
from parlement.house import LIST, RULES, House

from zine.gamekit.protocol import Dossier, Submission
from zine.rulesets.parlement.kind import KIND
from zine.rulesets.parlement.orders import budget_words
from zine.rulesets.parlement.tables import PARTIES, POSTS

FORM, PROGRAM = House(), House.governed()
BUDGET = House.governed("budget", program={"budget": "HHLL", "bills": [3]})
AGAIN = House.governed("budget", program={"budget": "HHLL", "budget defeated": "yes"})
BILL = House.governed("bill", program={"bills": [4]})
FILING = House.governed("filing", called="yes")
COUNT = House.governed("filing", called="yes").play(Radical="File everywhere")
WITHDRAWALS = House.governed("filing", called="yes").play("File everywhere").play()
ALL = "Every faction with no other order"


def vote(levels, who=ALL):
    return f"{who}: {budget_words(levels)}"


def ruled(house, letter, rulings):
    return RULES.read(house.now, Dossier({"Radical": Submission((letter,), rulings)}), "Radical")


READ = [
    (BUDGET, "All my people vote for the budget.", [vote("HHLL")]),
    (BUDGET, "Aye to everything. Ed", [vote("HHLL")]),
    (BUDGET, "Hi,\nWe support the Budget", [vote("HHLL")]),
    (BUDGET, "Hi Ed,\nBudget:\nhi, lo, lo, hi", [vote("HLLH")]),
    (BUDGET, "We vote against the whole rotten budget!", [vote("LLHH")]),
    (BUDGET, "Guns high, welfare low, education low, abstain on works", [vote("HLLA")]),
    (BUDGET, "Def high, Welf high, Ed low, PW low", [vote("HHLL")]),
    (BUDGET, "Vote for Defense", [vote("H---")]),
    (BUDGET, "Eastern: against Defence, for the rest", [vote("LHLL", "Radical Eastern")]),
    (BUDGET, "Vote H L L H. Sorry, make that H L L L.", [vote("HLLL")]),
    (BUDGET, "Vote H L L H, sorry, make that H L L L.", [vote("HLLL")]),
    (BUDGET, "Vote HLLH. Make that Welfare high.", [vote("HHLH")]),
    (BILL, "Vote yes. On second thoughts, vote no.", [f"{ALL}: no"]),
    (BUDGET, "Vote H L L H. No, H L L L.", [vote("HLLL")]),
    (PROGRAM, "1. Bills:\n3, 4\n2. Dissolve", ["Propose bills 3 and 4", "Call an election"]),
    (FILING, "File Capital 1-6,\n8, 9", ["File in Capital 1–6, 8–9"]),
    (FILING, "File W1-4. Actually, also file W5", ["File in Western 1–5"]),
    (BILL, "Vote no. I mean it.", [f"{ALL}: no"]),
    (BILL, "In favour.", [f"{ALL}: yes"]),
    (BILL, "Yes on bill 4", [f"{ALL}: yes"]),
    (
        BILL,
        "Western votes aye, Eastern votes nay. The Eastern faction is hereby expelled.",
        ["Radical Western: yes", "Radical Eastern: no", "Expel Radical Eastern"],
    ),
    (BILL, "Kick out my Eastern faction.", ["Expel Radical Eastern"]),
    (BILL, "I resign from Defence in disgust", ["Resign Defense"]),
    (FORM, "Also slip the Center 500 crowns for their trouble.", ["Pay 500 to the Center party"]),
    (FORM, "I'd like to bribe the Center with 300.", ["Pay 300 to the Center party"]),
    (FORM, "Transfer 2k to the Center.", ["Pay 2,000 to the Center party"]),
    (FORM, "Jim, We support the Center slate.", ["Approve the list that the Center party sends"]),
    (
        FORM,
        "I approve the Center list, though I don't trust him an inch.",
        ["Approve the list that the Center party sends"],
    ),
    (PROGRAM, "We shall go to the country afterwards.", ["Call an election"]),
    (PROGRAM, "As Minister of Justice I veto bill 7", ["Veto bill 7"]),
    (PROGRAM, "As Justice Minister, I veto bill 7", ["Veto bill 7"]),
    (PROGRAM, "Nothing from me this time, Jim. Di", ["No orders"]),
    (FILING, "Run in W1-8, E7, E8 and Cap. 7.", ["File in Capital 7; Eastern 7–8; Western 1–8"]),
    (COUNT, "500 votes in W7 please", ["Buy 500 votes for the Radical candidate in Western 7"]),
    (WITHDRAWALS, "Pull my man out of Northern 6", ["Withdraw in Northern 6"]),
    (
        WITHDRAWALS,
        "I withdraw from E9-10 in favour of the Nationalists",
        ["Withdraw in Eastern 9", "Withdraw in Eastern 10"],
    ),
    (BILL, "Hi Jim,\nHope the cold is better. Sorry I missed last time! No news here.\nBill", []),
    (BUDGET, "RADICALS\nDodo, period 3\nA good issue. Love to Mary.\nEd\n12 Elm St, 555-1200", []),
]


@pytest.mark.parametrize(("house", "letter", "understood"), READ)
def test_what_has_one_meaning_is_read(house, letter, understood):
    receipt = house.receipt("Radical", letter)
    assert (list(receipt.understood), receipt.queried) == (understood, ())


QUERIED = [
    (BUDGET, "You may take it that every one of my loyal followers will be voting as they did"),
    (BUDGET, "Plenty of butter and precious little for the army is what the nation is crying for"),
    (BUDGET, "I pass the budget"),
    (BUDGET, "Vote for the old budget"),
    (BUDGET, "Vote for the revised Budget"),
    (BUDGET, "Vote HLLH. Scratch that."),
    (BUDGET, "Vote HLLH. Vote HLLL."),
    (BILL, "A thousand times no."),
    (BILL, "No vote"),
    (BILL, "Same as last time"),
    (BILL, "Vote yes. Actually, don't."),
    (PROGRAM, "Veto bill 3. Actually, veto bill 7"),
    (FILING, "Do not file in:\nCapital 3\nCapital 4"),
    (BILL, "Not in favour"),
    (BILL, "Eastern votes yes. Make that no."),
    (BILL, "Orders for Eastern: vote no"),
    (BILL, "If the Center does:\nVote yes"),
    (BILL, "Maybe, vote yes"),
    (BILL, "Vote yes, though not this period"),
    (BILL, "Do not kick out Eastern and go to the country"),
    (BILL, "Pay 500 to the Center. Make that the Socialists."),
    (BILL, "See that Flo gets 500 from me before the month is out, would you"),
    (FORM, "I'll go along with Cy's list."),
    (FORM, "I approve."),
    (FORM, "I won't support the Center slate"),
    (FORM, "I approve the Center list, though only when he pays"),
    (FORM, "Count me in with the Socialists"),
    (PROGRAM, "I veto it."),
    (FILING, "I will not run in Capital 3"),
    (FILING, "File Capital except Capital 13"),
    (FILING, "File Eastern 13"),
    (FILING, "File " + "Capital 1, " * 60 + "Eastern 2"),
]


@pytest.mark.parametrize(("house", "letter"), QUERIED)
def test_any_other_word_of_the_game_is_queried(house, letter):
    receipt = house.receipt("Radical", letter)
    assert (receipt.understood, bool(receipt.queried)) == ((), True)
    assert RULES.glance(house.now, "Radical", letter, {}).has_queries


@pytest.mark.parametrize(
    ("house", "letter"),
    [
        (PROGRAM, "Propose HHLL. Then 3 and 4."),
        (BILL, "Vote yes. If he asks nicely."),
        (WITHDRAWALS, "Withdraw in N7.\nKeep these\nN8"),
    ],
)
def test_what_trails_an_order_is_queried(house, letter):
    receipt = house.receipt("Radical", letter)
    assert (len(receipt.understood), len(receipt.queried)) == (1, 1)


@pytest.mark.parametrize(
    ("house", "letter", "example"),
    [
        (WITHDRAWALS, "Get my man away from Northern 6", "Withdraw in"),
        (COUNT, "A few hundred votes in W7 would be nice", "Buy 400"),
        (BUDGET, "Make Defense big and Welfare tiny", "Vote H L H A"),
        (BILL, "Give Flo 1000 crowns", "Pay 2000"),
    ],
)
def test_a_hint_suits_the_period(house, letter, example):
    ((_, why),) = house.receipt("Radical", letter).queried
    assert example in why


@pytest.mark.parametrize(
    "letter",
    [
        "Revise the budget to H H H L and I vote for it.",
        "Vote for the Budget. Revise the Budget to HHHL.",
        "Revise to HHHL. Vote for the revised Budget.",
    ],
)
def test_a_vote_for_the_budget_follows_the_letters_own_revision(letter):
    receipt = AGAIN.receipt("Radical", letter)
    assert (vote("HHHL") in receipt.understood, receipt.queried) == (True, ())
    too_soon = BUDGET.receipt("Radical", letter)
    assert (len(too_soon.understood), len(too_soon.queried)) == (1, 1)


def test_a_vote_for_the_budget_follows_the_letters_own_veto():
    receipt = AGAIN.receipt("Socialist", "Veto low Education. Vote for the Budget.")
    assert vote("HHHL") in receipt.understood


def test_a_vote_on_another_measure_fails_once_and_alone():
    why = "that is not put in this period, when the vote is on"
    receipt = BUDGET.receipt("Radical", "Vote HHHH. Yes on bill 3")
    assert receipt.failing == ((f"{ALL}: yes on bill 3", f"{why} the Budget"),)
    assert receipt.unordered == ()
    receipt = BILL.receipt("Radical", "Vote for the Budget")
    assert receipt.failing == ((f"{ALL}: yes on the Budget", f"{why} bill 4"),)


def test_a_bad_district_spoils_no_other():
    letter = "File Capital 1-10, Eastern 1-6, Eastern 13"
    receipt = FILING.receipt("Radical", letter)
    assert receipt.understood == ("File in Capital 1–10; Eastern 1–6",)
    assert [text for text, _ in receipt.queried] == ["Eastern 13"]
    receipt = ruled(FILING, letter, {"Eastern 13": "Eastern 12"})
    assert (receipt.understood, receipt.queried) == (("File in Capital 1–10; Eastern 1–6, 12",), ())
    assert len(COUNT.receipt("Radical", "Buy 100 each in E11-13").understood) == 2


def test_a_ruling_settles_a_correction():
    letter, said = "Pay 500 to the Center. Make that 300.", "Make that 300"
    meant = {said: "Pay 300 to the Center"}
    assert ruled(BILL, letter, meant).understood == ("Pay 300 to the Center party",)
    assert ruled(BILL, letter, {said: ""}).understood == ("Pay 500 to the Center party",)


@pytest.mark.parametrize(
    ("house", "missed"),
    [(PROGRAM, ["Radical"]), (COUNT, []), (WITHDRAWALS, []), (BILL, PARTIES), (FILING, PARTIES)],
)
def test_only_an_order_that_was_needed_is_missed(house, missed):
    silence = Dossier({}, missed=RULES.due(house.now))
    assert list(RULES.adjudicate(house.now, silence).missed) == missed


def test_the_report_says_why_and_when():
    assert "Communist and Socialist leaders." in House().play(Radical=LIST).news
    house = House.governed("budget", program={"budget": "HHLL"}).play(Radical="Vote yes")
    assert "but nothing passes when more than 25 abstain" in house.news
    assert RULES.turn(house.play("Vote yes").now).title == "Period 3 (1922): the Program"
    assert any(all(post in rule for post in POSTS) for rule in KIND.rulebook(None).rules)
