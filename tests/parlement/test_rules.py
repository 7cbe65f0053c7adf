"""Parlement's rules, beyond the worked examples. Each name cites those that it shows."""

import pytest
from parlement.house import CABINET, LEFT, LIST, RULES, House

from zine.rulesets.parlement.election import shares
from zine.rulesets.parlement.phrasing import PHRASES
from zine.rulesets.parlement.tables import DISTRICTS, PARTIES

FORM = dict.fromkeys(LEFT, LIST)


def test_p1_p2_p35_the_start():
    now = House().now
    assert (len(now.members), len(now.groups)) == (50, 13)
    assert list(now.treasuries.values()) == [20000, *[12000] * 5, 20000]


def test_p14_p16_a_list_needs_every_approval_and_26():
    assert "lacks the approval of the Center" in House().play(**FORM | {"Center": "Pass"}).news
    fewer = LIST.replace("the Communists", "Communist Capital")
    assert "backed by 24. No Government" in House().play(**dict.fromkeys(LEFT, fewer)).news
    both = f"{LIST}\n{LIST.replace('Western 6', 'Western 7')}"
    assert "backed another list too" in House().play(**FORM | {"Radical": both}).news


def test_p7_p8_p9_p15_the_expelled_sit_as_independents():
    house = House().play(Communist="Expel Eastern. Expel Capital")
    assert [each.bloc for each in house.now.independents.values()] == ["Worker"] * 4
    assert house.now.factions("Communist") == ["Communist Capital"]
    assert "backed by 24." in house.play(**FORM).news
    posts = (
        "Premier, Foreign, Finance, Justice, Defense, Agriculture, Education and Welfare Capital 1"
    )
    assert "backed by 10, with 4 independents" in house.play(Communist=posts).news


def test_p17_p21_a_caretaker_and_his_budget():
    house = House().play().play().play()
    assert {*house.now.cabinet.values()} == {"Capital 1"}
    assert (house.gain("Communist"), house.play().now.program.budget) == (8000, "HHHH")


@pytest.mark.parametrize(
    ("orders", "falls"),
    [
        ({"Radical": "Resign Premier"}, True),
        ({"Radical": "Expel Western"}, True),
        ({"Center": "Resign all posts", "Socialist": "Resign Education and Welfare"}, True),
        ({"Center": "Resign all posts", "Socialist": "Resign Education"}, False),
    ],
)
def test_p9_p18_falls(orders, falls):
    assert (House.governed().play(**orders).next == "forming a Government") == falls


def test_p19_replacements():
    appoint, consent = "Appoint Capital 1 to Finance", "Consent to Capital 1 for Finance"
    assert "want of Center" in House.governed().play(Radical=appoint, Communist=consent).news
    house = House.governed().play(Radical=appoint, Communist=consent, Center=consent)
    assert (house.now.holder("Finance"), house.gain("Communist")) == ("Communist", 1000)
    assert "Welfare" not in house.play(Socialist="Resign Welfare").now.cabinet
    assert house.play().now.cabinet["Welfare"] == "Western 5"
    hand_on = {"Radical": "Appoint Western 1 as Premier", "Center": "Agree to W1 as Premier"}
    assert House.governed().play(**hand_on).now.holder("Premier") == "Radical"
    house = House.governed().play(**hand_on, Socialist=hand_on["Center"])
    assert (house.now.holder("Premier"), house.now.falls) == ("Center", 0)


def test_p4_p20_p22_p27_vetoes_bind_and_passed_bills_are_dropped():
    house = House.governed(passed=[2])
    assert house.receipt("Socialist", "Veto bill 3").failing
    house.play(
        Radical="Propose LLLL, bills 2, 7, 7, 11 and 9", Socialist="Veto low Welfare, bill 9"
    )
    assert (house.now.program.budget, house.now.program.bills) == ("LHLL", [7])
    assert house.play().play(Radical="Revise to LLLH").now.program.budget == "LHLH"


def test_p11_p24_p31_a_lost_budget_stays_on_the_record():
    house = House.governed().play().play("LLLL").play("LLLL").play("LLLL")
    assert (house.next, house.now.divisor) == ("forming a Government", 4)
    assert house.play(**FORM).next == "the Budget"
    assert (house.play("HHHH").now.divisor, house.now.year) == (8, 1921)
    assert (house.play().now.year, house.gain("Radical")) == (1922, 3000)


def test_p24_p28_a_new_government_may_add_bills():
    position = {"program": {"bills": [3, 4]}, "budget passed": "yes"}
    house = House.governed("bill", **position).play("Vote no").play("Yes", Radical="Resign Premier")
    assert (house.now.passed, house.played.outcome.division) == ([], None)
    house.play(
        **dict.fromkeys(
            LEFT, LIST.replace("Eastern 8", "Western 8") + " Endorsed by Radical Eastern"
        )
    )
    assert (house.play(Radical="Propose bills 5 and 6").next, house.now.year) == ("bill 5", 1921)
    house = House.governed("bill", **position).play("Vote no").play("Vote no").play(**FORM)
    assert house.next == "bill 4"


@pytest.mark.parametrize(
    ("ayes", "noes", "passes"),
    [
        ("Communist Nationalist", "", False),
        ("Communist Nationalist", "Center", True),
        ("Communist Center", "Nationalist Radical", False),
    ],
)
def test_p26_p30_ties_and_abstentions(ayes, noes, passes):
    house = House.governed("bill", program={"bills": [4]})
    house.play(**dict.fromkeys(ayes.split(), "Yes"), **dict.fromkeys(noes.split(), "No"))
    assert bool(house.now.passed) == ("Decisive: Communist and Nationalist" in house.news) == passes


def test_p34_money_received_is_not_passed_on_at_once():
    house = House().play(
        Radical="Pay 9000 to Center, 4000 to Socialist, 3000 to Communist",
        Center="Pay Monarchists 13000",
    )
    assert [house.gain(party) for party in PARTIES] == [3000, 0, -12000, 9000, 0, 0, 0]


def test_p12_p36_the_fifth_budget_or_a_second_fall_calls_an_election():
    house = House.governed()
    for _ in range(5):
        house.play().play("HHHH")
    assert (house.next, house.now.year) == ("filing", 1925)
    house = House.governed(falls=1).play(Radical="Resign Premier")
    assert (house.next, house.gain("Monarchist")) == ("filing", 12000)


def test_p37_p38_no_call_on_the_last_measure_and_a_fall_releases_the_lists():
    house = House.governed("bill", program={"bills": [4]})
    assert house.receipt("Radical", "Call an election").failing
    house = House.governed("bill", program={"bills": [4]}, called="yes")
    assert house.play("Vote no. File incumbents").gain("Communist") == 0
    assert house.receipt("Radical", "File Eastern 1").failing
    assert (house.play("Vote no").next, house.gain("Communist")) == ("the first round", -10000)


def filing(**position):
    return House(business="filing", called="yes", **position)


def test_p39_p40_p41_filing():
    house = filing(treasuries={"Radical": 7000})
    house.play(
        Radical="File incumbents, Northern 1, Capital 1 and Capital 2", Center="File Western"
    )
    assert [at for at in DISTRICTS if "Radical" in house.runners(at) and at[0] in "CN"] == [
        "Capital 2"
    ]
    assert house.now.candidates["Capital 2"][1].points == house.now.points["Radical Western"]
    # Catholics outnumber the Bourgeois there; and no Worker finds a candidate to his liking.
    assert house.runners("Northern 1") == ["Catholic", "Worker"]
    assert house.runners("Capital 1") == ["Communist", "Bourgeois", "Catholic"]


def test_p41_a_bad_record_cannot_be_shed():
    house = filing(points={"Center Northern": [0, 0, 0, 0, 1]})
    house.play(Center="Expel Northern. File Western 1-4, Northern 3")
    assert house.now.candidates["Northern 3"][0].points == (0, 0, 0, 0, 1)


def test_p7_p18_a_premier_who_is_not_filed_falls():
    house = filing(cabinet=CABINET).play(Radical="File Eastern 7-8")
    assert (house.now.cabinet, house.next) == ({}, "the first round")


@pytest.mark.parametrize(
    ("points", "votes"),
    [
        ([4, 2, 2], [700, 150, 150]),
        ([4, 1], [800, 0]),
        ([1], [600]),
        ([0], [500]),
        ([9, 2], [1000, 0]),
        ([2, 2, 2, 0], [333, 333, 333, 0]),
        ([1, 1], [250, 250]),
    ],
)
def test_p42_a_blocs_shares(points, votes):
    assert shares(House().now, 1000, points) == votes


def test_p43_p44_a_controlled_bloc():
    strong = {f"Nationalist {region}": [0, 0, 0, 4, 9] for region in ("Eastern", "Southern")}
    house = filing(points=strong, cabinet={"Premier": "Southern 7"})
    house.play(Nationalist="File incumbents, Southern 7, Northern 5", Radical="File incumbents, S7")
    assert house.receipt("Nationalist", "Direct the Peasants to the Conservative in N5").failing
    assert house.receipt("Nationalist", "Direct the Peasants to the Radical in S7").failing
    house.play(Nationalist="Direct the Peasants to the Monarchist in Southern 7")
    tally = next(t for t in house.played.outcome.counts["Southern 7"] if t.candidate.sitting)
    assert (tally.from_blocs[-1], tally.candidate.votes - sum(tally.from_blocs)) == (6000, 2000)


def test_p45_the_candidates_own_party_buys_first():
    house = filing().play()
    friend = "Buy 800 votes for the Radical in Eastern 7"
    house.play(Center=friend, Socialist=friend, Radical="Buy 500 in Eastern 7")
    assert [house.gain(party) for party in ("Radical", "Center", "Socialist")] == [-500, -500, 0]


def test_p47_p48_withdrawals_and_ties():
    even = {
        f"{p} {r}": [4] * 5
        for p in ("Center", "Radical")
        for r in ("Western", "Eastern", "Northern")
    }
    house = filing(points=even).play(
        **dict.fromkeys(("Center", "Radical"), "File incumbents, Northern 5-7")
    )
    house.play().play(
        Conservative="Withdraw in Northern 5-7", Center="Withdraw N7", Radical="Withdraw N7"
    )
    assert (house.runners("Northern 5"), len(house.runners("Northern 7"))) == (
        ["Radical", "Center"],
        1,
    )
    assert [house.play().now.members[f"Northern {n}"] for n in (5, 6)] == ["Center", "Radical"]


def test_p33_p49_p50_a_landslide():
    house = filing(
        points={"Radical Western": [30] * 5, "Radical Eastern": [30] * 5},
        treasuries={"Radical": 50000},
    )
    house.play(Radical="File everywhere").play()
    assert (RULES.result(house.now), house.now.parties) == (
        "The Radical party wins with 50 seats.",
        ["Radical"],
    )
    assert house.now.points["Radical Capital"] == (15,) * 5


@pytest.mark.parametrize("example", [example for _, example in PHRASES.values()])
def test_each_documented_phrase_is_read(example):
    rest = LIST.partition("Western 6, ")[2] * example.startswith("Premier")
    lead = f"{LIST} " * example.startswith("Endorsed")
    receipt = House.governed("bill", program={"bills": [4]}).receipt(
        "Radical", f"{lead}{example}\n{rest}"
    )
    assert (receipt.queried, bool(receipt.understood)) == ((), True)


@pytest.mark.parametrize(
    ("letter", "understood"),
    [
        (
            "Dear Ed,\n\nWhat a week. I pay 500 crowns to the Centre party.\n\nBest, Ann",
            ["Pay 500 to the Center party"],
        ),
        ("Pay the independent in Eastern 2 300", ["Pay 300 to the independent in Eastern 2"]),
        (
            "RADICALS: expel Eastern and call an election",
            ["Expel Radical Eastern", "Call an election"],
        ),
        (
            "Revised Budget: HHLL\nBills: 3, 4",
            [
                "A Budget of Defense high, Welfare high, Education low, Public Works low",
                "Propose bills 3 and 4",
            ],
        ),
        ("File:\nCapital 1-3, 5\nSouthern 9 and 10", ["File in Capital 1–3, 5; Southern 9–10"]),
        ("File all incumbents except Western 8", ["File in Eastern 7–8; Western 5–7"]),
        ("Use the record of Western in Capital", ["In Capital run on the record of Western"]),
        (
            "Buy votes:\nEastern 7: 400\nWestern 5: 250",
            [
                f"Buy {n} votes for the Radical candidate in {at}"
                for n, at in ((400, "Eastern 7"), (250, "Western 5"))
            ],
        ),
        ("Both factions vote aye", ["Every faction with no other order: yes"]),
        ("Vote for", ["Every faction with no other order: yes"]),
        ("No orders this period.", ["No orders"]),
    ],
)
def test_letters(letter, understood):
    receipt = House.governed("bill", program={"bills": [4]}).receipt("Radical", letter)
    assert (list(receipt.understood), receipt.queried) == (understood, ())


@pytest.mark.parametrize(
    "letter",
    [
        "Vote yes if the Socialists do",
        "Do not call an election",
        "I might vote no",
        "Pay 2.5 to the Center",
        "Pay 500 to the Center and Socialists",
        "Buy 500 in Eastern 7 and 8",
        "Premier Western 5",
        "Withdraw in Middle 4",
        "I resign",
        "Eastern 7",
    ],
)
def test_what_is_unclear_is_queried(letter):
    receipt = House.governed("bill", program={"bills": [4]}).receipt("Radical", letter)
    assert (receipt.understood, bool(receipt.queried)) == ((), True)
