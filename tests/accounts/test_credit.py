import pytest
from editor import pages


def label_text(ed, *args):
    ed.ok("labels", *args)
    return " ".join(pages(ed.root / f"build/{args[0]}/labels.pdf"))


def test_a_payment_is_added_to_the_ledger_and_comments_stay(ed):
    ed.readers()
    ed.append("ledger.yaml", "# Cheques to bank\n")
    assert "$3.10" in ed.ok("pay", "ann example", "$1.10", "--note", "cash: #4").out
    assert "# Cheques to bank" in ed.read("ledger.yaml")
    assert ed.json("credit", "ann-example") == [
        {
            "id": "ann-example",
            "name": "Ann Example",
            "status": "subscriber",
            "balance": "3.10",
            "issues_left": 6,
        }
    ]


@pytest.mark.parametrize(
    ("who", "amount"), [("Anne Exampel", "1"), ("Ann Example", "1.2.3"), ("Ann Example", "0")]
)
def test_a_bad_payment_books_nothing(ed, who, amount):
    ed.readers()
    before = ed.sources()
    ed.refused("pay", who, amount)
    assert ed.sources() == before


def test_a_repeated_payment_is_booked_with_a_warning(ed):
    ed.readers()
    assert ed.ok("pay", "ann-example", "1").err == ""
    assert "already had this payment" in ed.ok("pay", "ann-example", "1").err
    assert "above zero" in ed.refused("pay", "ann-example", "-1.00")


def test_the_most_particular_price_applies(ed):
    ed.edit("zine.yaml", "prices:\n", "prices:\n  europe: 3\n  NO: 6\n  email: 1\n")
    ed.readers(
        "Name,Address,Country,Email,Credit\n"
        "A,x,Canada,,6\nB,x,France,,6\nC,x,Norway,,6\nD,x,Japan,,6\nE,,Norway,e@example.org,6\n"
    )
    assert [each["issues_left"] for each in ed.json("credit")] == [12, 2, 1, 8, 6]


@pytest.mark.laid_out
def test_labels_show_credit_after_the_issue_and_leave_out_the_lapsed(ed):
    ed.readers()
    ed.issue(1)
    text = label_text(ed, 1)
    assert "Credit $1.50\nAnn Example\n2 Hidden Road\nDalton, MA 01226\n" in text
    assert "RENEW · Credit $0.00\nBob Sample" in text
    assert "TRADE\nCy Trader" in text
    assert "UNITED KINGDOM" in text
    assert "UNITED STATES" not in text
    assert "Di Lapsed" not in text
    ed.issue(2)
    assert "Credit $1.00\nAnn Example" in label_text(ed, 2)


def test_a_player_runs_into_debt_and_a_sample_goes_once(ed):
    ed.readers()
    ed.append("subscribers.yaml", "#\n  - {name: Sam Once, address: 1 Road, status: sample}\n")
    ed.game()
    ed.edit("games/alba/game.yaml", "Italy:", "Italy: Di Lapsed")
    ed.issue(1)
    assert "Sam Once" in label_text(ed, 1)
    ed.ok("publish", "--yes")
    assert ed.balances()["Di Lapsed"] == "-0.50"
    ed.issue(2)
    assert "Sam Once" not in label_text(ed, 2)
