"""The worked examples E1 to E6, as one game through the commands."""

from parlement.house import LIST
from variants.table import start, state, turn

BUDGET = {
    "Communist": "Vote L H H H",
    "Socialist": "Defense low, Welfare, Education and Public Works high",
    "Center": "I vote for the Budget.",
    "Conservative": "HLLL",
    "Monarchist": "Northern: H, H, L, L\nSouthern: HHLL",
    "Nationalist": "Vote high Defense, low Welfare, low Education, high Public Works",
}


def figures(ed, key, *groups):
    now = state(ed)[key]
    return [" ".join(map(str, now[g])) if key == "points" else now[g] for g in groups or now]


def test_a_year_and_an_election(ed):
    start(ed, "parlement")
    approve = dict.fromkeys(("Socialist", "Communist"), "Approve the Radical list")
    assert "takes office, with 28" in turn(ed, Radical=LIST, Center=LIST, **approve)

    turn(ed, Radical="I propose L H H L, with bills 3 and 4.", Center="Veto low Defense and bill 3")
    assert state(ed)["program"] == {"budget": "HHHL", "bills": [4]}
    told = turn(ed, **BUDGET, Radical="Vote H L H L")
    assert "34–16 28–22 28–22 24–26" in told
    assert figures(ed, "points", "Radical Western") == ["3 5 8 4 2"]
    told = turn(ed, **BUDGET, Radical="Revise the Budget to HHHH. Vote H L H H. Call an election.")
    assert "34–16 28–22 28–22 32–18" in told
    assert figures(ed, "crowns") == [40000, 26000, 27000, 27000, 24000, 29000, 45000]
    parties = ("Communist Capital", "Radical Eastern", "Center Northern", "Nationalist Southern")
    assert figures(ed, "points", *parties) == ["8 8 1 1 1", "4 6 7 3 3", "2 4 7 7 3", "1 1 2 6 8"]

    also = "File all incumbents and Eastern 7"
    told = turn(
        ed,
        Communist="Vote yes on bill 4",
        Socialist=f"Yes. {also}",
        Radical="Vote Y",
        Center=f"Western: yes, Northern: abstain\n{also}\nIn Eastern, run on the Western record",
        Conservative="Vote no",
        Monarchist="I vote against",
        Nationalist=f"Vote no. Eastern abstains. {also}",
    )
    assert "Bill 4 passes, by 26 to 18, with 6 abstaining. Decisive: Communist." in told
    assert figures(ed, "points", *parties) == [
        "10 11 4 1 1",
        "5 8 9 3 3",
        "2 4 7 7 3",
        "1 1 2 7 10",
    ]

    told = turn(ed, Radical="Buy 400 votes in Eastern 7", Nationalist="Buy 1,000 in E7")
    assert "Eastern 7: Nat 4,800, Rad* 3,050, Soc 2,850, Cen 2,200. Run-off" in told
    assert (
        "1,800 Worker, 1,050 Intelligentsia" in ed.ok("why", "alba", "Eastern 7", "--turn", "6").out
    )
    turn(ed, Socialist="Withdraw in Eastern 7")
    told = turn(ed, Radical="Buy 600 more votes in Eastern 7")
    assert "Eastern 7: Rad* 5,450, Nat 4,800, Cen 3,250." in told

    assert state(ed)["members"]["Eastern 7"] == "Radical"
    assert figures(ed, "points", *parties) == ["5 5 2 0 0", "2 4 4 1 1", "1 2 3 3 1", "0 0 1 3 5"]
    assert "differently" not in ed.ok("check").err


def test_held_lists_are_in_nothing_public(ed):
    position = """\
        business: bill
        called: yes
        cabinet: {Premier: Western 5}
        program: {bills: [4]}
    """
    start(ed, "parlement", position)
    ed.issue(1, "game: alba", "rules: alba")
    views = []
    for filing in ("File all incumbents", "File Southern 1-9, Western 5"):
        assert "File in" in ed.orders(Radical=f"Vote no. {filing}").out
        ed.ok("build")
        built = [
            (ed.root / f"build/1/issue.{kind}").read_bytes() for kind in ("pdf", "html", "txt")
        ]
        views.append((built, ed.json("adjudicate", "alba"), ed.ok("adjudicate", "alba").out))
    assert views[0] == views[1]
    printed = ed.printed()
    for words in ("held, unopened", "A square is a Minister", "Voters in each district"):
        assert words in printed
    turn(ed)
    assert "Southern 9: Rad, Mon*" in turn(
        ed, Radical="Vote yes", Communist="Yes", Nationalist="Yes"
    )


def test_votes_to_end_the_game_are_not_votes_in_the_house(ed):
    start(ed, "parlement", "business: bill\ncabinet: {Premier: Western 5}\nprogram: {bills: [4]}")
    ed.ok("propose", "alba", "draw")
    receipt = ed.orders(Radical="I vote no. I vote yes to the draw.\n\nPress: Order, order!").out
    assert "no other order: no" in receipt
    assert "Vote: yes to" in receipt
    assert "Not understood" not in receipt
    assert "Order, order!" in receipt


def test_a_bad_order_never_stops_the_issue(ed):
    start(ed, "parlement")
    letter = "Vote yes. Pay 99,000 to the Communists. Buy 10 votes in Eastern 13"
    receipt = ed.orders(Radicals=letter).out
    for words in ("in this period", "only 12,000 crowns", "no district Eastern 13", "back none"):
        assert words in receipt
    assert "No Government is formed" in turn(ed)
    assert state(ed)["crowns"]["Radical"] == 12000
