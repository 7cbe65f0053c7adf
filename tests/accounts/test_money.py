import csv
import re
from decimal import Decimal

import pytest
from editor import pages
from hypothesis import given
from hypothesis import strategies as st

from zine.accounts.prices import IssueSize, Price
from zine.source.folder import Folder
from zine.source.money import parse_rate
from zine.source.people import Person

LIST = """\
subscribers:
  - {name: Ann Example, address: 2 Hidden Road}
  - {name: Bob Sample, address: 3 Secret Lane, country: GB}
  - {name: Cy Trader, address: 4 Private Way, status: trade}
"""
POSTAGE = "postage:\n  bands: [{up to: 1 oz, cost: {US: %s, elsewhere: 0.31}}]\n"


@pytest.fixture
def club(ed):
    ed.write("subscribers.yaml", LIST)
    ed.ok("pay", "ann-example", "5.00", "--date", "2026-01-01")
    return ed


def publish(ed, number, *contents, more=""):
    ed.issue(number, *contents)
    ed.append(f"issues/{number}/issue.yaml", more)
    return ed.ok("publish", "--yes")


def price(ed, text, pages=10, cost=None, **person):
    folder = Folder(ed.root)
    reader = Person.model_construct(name="Ann", address=("Here",), **person)
    return Price(folder, reader, IssueSize(pages, cost=cost), parse_rate(text, "USD"))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("50¢ an issue", "$0.50"),
        ("10 for $2", "10 for $2.00"),
        ("8/$1.50", "8 for $1.50"),
        ("1.5¢/page + Postage", "$0.015 a page + postage"),
        ("20c plus postage", "$0.20 + postage"),
        ("Cost+postage", "cost + postage"),
        ("free", "$0.00"),
    ],
)
def test_prices_as_editors_state_them(typed, words):
    assert parse_rate(typed, "USD").in_words("USD") == words


@pytest.mark.parametrize("typed", ["ten for 2", "0 for 2", "10 for 2 + postage", "-1", "£1", "1 +"])
def test_a_price_is_not_guessed(typed):
    with pytest.raises(ValueError, match="Write"):
        parse_rate(typed, "USD")


@pytest.mark.parametrize(
    ("cost", "postage", "due"), [(20, 10, 30), (20, 8, 30), (23, 8, 35), (17, 18, 35)]
)
def test_cost_plus_postage_is_rounded_once(ed, cost, postage, due):
    ed.append("zine.yaml", "round up to: 0.05\n" + POSTAGE % f"0.{postage:02}")
    assert price(ed, "cost + postage", cost=Decimal(cost) / 100).charge() * 100 == due


@given(st.integers(2, 30), st.integers(1, 2000), st.integers(0, 100), st.integers(1, 3))
def test_a_bundles_price_buys_exactly_the_bundle(ed, issues, cents, counted, bundles):
    paid = Decimal(cents + issues) / 100
    bundle = price(ed, f"{issues} for {paid}")
    charges = [bundle.charge(counted + n) for n in range(issues * bundles)]
    assert sum(charges) == paid * bundles
    assert max(charges) - min(charges) <= Decimal("0.01")
    assert bundle.issues_left(paid * bundles, counted) == issues * bundles


def test_a_bundle_is_counted_across_issues(club):
    club.edit("zine.yaml", "americas: 0.50", "americas: 3 for 1.00")
    for number in (1, 2, 3):
        publish(club, number)
    assert club.json("credit", "ann-example")[0] | {"id": ""} == {
        "id": "",
        "name": "Ann Example",
        "status": "subscriber",
        "balance": "4.00",
        "issues_left": 12,
    }


@pytest.mark.laid_out
def test_a_price_by_the_page_follows_the_printed_issue(club):
    club.edit("zine.yaml", "americas: 0.50", "americas: 0.10 a page + postage")
    club.append("zine.yaml", "printing: 0.04 a page\n" + POSTAGE % "0.25")
    club.write("issues/1/a.md", "# Title\n\n" + "Some words here. " * 400)
    club.issue(1, "article: a.md", "page: credit")
    club.ok("labels")
    label = pages(club.root / "build/1/labels.pdf")[0]
    club.ok("publish", "--yes")
    printed = pages(club.root / "issues/1/issue.pdf")
    left = 5 - Decimal("0.10") * len(printed) - Decimal("0.25")
    assert club.balances()["Ann Example"] == str(left)
    assert f"${left}" in label
    assert f"Ann Example ${left}" in " ".join(printed)
    cost = 2 * (Decimal("0.04") * len(printed) + Decimal("0.25"))
    assert re.search(rf"\${5 - left} .* \${cost} .* estimate", club.ok("accounts", "issues").out)
    club.edit("zine.yaml", "US: 0.25, ", "")
    club.edit("zine.yaml", "elsewhere: 0.31", "GB: 0.31")
    assert "no band covers" in club.refused("credit")


def test_copies_delivery_suspension_and_a_double_issue(club):
    club.edit("zine.yaml", "prices:", "prices:\n  email: 0.10")
    club.append(
        "subscribers.yaml",
        "#\n  - {name: Di Club, address: 5 Hall, copies: 3}\n"
        + "  - {name: Ed Wire, address: 6 Mast, email: ed@example.org, delivery: email}\n"
        + "  - {name: Flo Away, address: 7 Tent, suspended: yes}\n"
        + "  - {name: Gus Friend, address: 8 Door, price: 0.05}\n",
    )
    for who in ("di-club", "ed-wire", "flo-away", "gus-friend"):
        club.ok("pay", who, "10")
    publish(club, 1, more="counts as: 2\n")
    assert list(club.balances().values()) == [
        "4.00",
        "0.00",
        "0.00",
        "7.00",
        "9.80",
        "10.00",
        "9.90",
    ]
    assert "Circulation 7" in pages(club.root / "issues/1/issue.pdf")[0]
    club.edit("zine.yaml", "0.50", "2.00")
    assert club.balances()["Ann Example"] == "4.00"
    club.edit("zine.yaml", "USD", "CAD")
    assert "currencies cannot be added" in club.refused("credit")


@pytest.mark.laid_out
def test_a_statement_explains_every_penny(club):
    club.ok("pay", "Ann Example", "£20", "--currency", "gbp", "--rate", "1.6039")
    publish(club, 1)
    for command in (
        ("free", "ann-example", "2", "--note", "<b>Article</b>"),
        ("back-issue", "ann-example", "1"),
        ("transfer", "ann-example", "bob-sample", "3"),
        ("charge", "ann-example", "1.25"),
        ("reverse", "ann-example"),
        ("refund", "ann-example", "4"),
    ):
        club.ok("ledger", *command)
    assert club.balances() == {"Ann Example": "30.08", "Bob Sample": "3.00", "Cy Trader": "0.00"}
    path = club.root / club.ok("credit", "ann-example", "--pdf").out.strip()
    for text in (club.ok("credit", "ann-example").out, pages(path)[0]):
        amounts = re.findall(r"(-?)\$([\d.]+) +-?\$[\d.]+$", text, re.M)
        assert sum(Decimal(sign + figure) for sign, figure in amounts) == Decimal("30.08")
        for words in (
            "Payment of £20.00 at 1.6039",
            "Issue 1",
            "Free issues (<b>Article</b>)",
            "Transfer to Bob Sample",
            "Reversal of the charge",
            "Credit: $30.08, which buys 60 issues at $0.50.",
        ):
            assert words in text
    assert "Transfer from Ann Example" in club.ok("credit", "bob-sample").out


def test_an_entry_is_reversed_only_once(club):
    club.ok("ledger", "transfer", "ann-example", "bob-sample")
    club.ok("ledger", "reverse", "bob-sample")
    assert club.balances()["Ann Example"] == "5.00"
    assert "has been reversed" in club.refused("ledger", "reverse", "ann-example", "--line", "2")
    assert "is a reversal" in club.refused("ledger", "reverse", "ann-example")
    club.ok("ledger", "reverse", "ann-example", "--line", "1")
    assert set(club.balances().values()) == {"0.00"}
    assert club.ok("pay", "ann-example", "5.00", "--date", "2026-01-01").err == ""
    assert "now has $6.00" in club.ok("ledger", "give", "ann-example", "1").out


@pytest.mark.laid_out
def test_a_print_run_does_not_outlive_the_issue_it_was_made_from(club):
    club.issue(1)
    club.ok("build")
    club.ok("copies")
    club.ok("build")
    assert (club.root / "build/1/copies.pdf").exists()
    club.ok("pay", "bob-sample", "1")
    club.ok("publish", "--yes")
    assert not (club.root / "build/1/copies.pdf").exists()


@pytest.mark.parametrize(
    ("command", "error"),
    [
        ("ledger refund ann-example 6", "has only $5.00"),
        ("ledger transfer bob-sample ann-example", "has only $0.00"),
        ("ledger free cy-trader", "is not charged"),
        ("ledger charge ann-example -1", "above zero"),
        ("pay ann-example 5 --currency GBP", "--rate"),
        ("pay ann-example 5 --rate 1.2", "--currency"),
        ("pay ann-example 5 --currency GBP --rate 0", "above zero"),
        ("pay ann-example $5 --currency GBP --rate 1", "not an amount in GBP"),
    ],
)
def test_what_is_refused_books_nothing(club, command, error):
    before = club.sources()
    assert error in club.refused(*command.split())
    assert club.sources() == before


def test_a_refund_typed_with_the_wrong_sign_is_named(club):
    club.append(
        "ledger.yaml", "#\n  - {date: 2027-01-01, reader: ann-example, kind: refund, amount: 2}\n"
    )
    assert "Write `amount: -2.00`" in club.refused("credit")


@pytest.fixture
def playing(club):
    club.append("zine.yaml", "game fee: 3.00\ngame deposit: 1.00\nhouse rules: {map: none}\n")
    club.game()
    for power, player in (
        ("Austria", "ann-example"),
        ("Italy", "ann-example"),
        ("England", "cy-trader"),
    ):
        club.edit("games/alba/game.yaml", f"  {power}:", f"  {power}: {player}")
    return club


def test_a_fee_is_charged_once_to_a_player_when_the_game_starts(playing):
    publish(playing, 1)
    assert playing.balances()["Ann Example"] == "4.50"
    playing.edit("zine.yaml", "fee: 3.00", "fee: 9.00")
    assert "game fee of $3.00" in publish(playing, 2, "{game: alba, turn: start}").out
    assert playing.balances() == {"Ann Example": "0.00", "Bob Sample": "0.00", "Cy Trader": "-4.00"}
    assert "Time to renew: Ann Example." in " ".join(pages(playing.root / "issues/2/issue.pdf"))
    assert "Time to renew" not in playing.read("issues/2/issue.html")
    assert "would owe $1.00, and be owed $3.00" in playing.ok("accounts", "owed").out
    assert "Ann Example" in playing.ok("accounts", "renew").out
    assert "Bob Sample" in playing.ok("accounts", "lapsed").out
    statement = playing.ok("credit", "Ann Example").out
    assert re.search(r"[A-Z]\w+ \d+, \d{4} +Game fee: Alba .*held for Alba:", statement, re.S)

    playing.ok("player", "replace", "alba", "England", "bob-sample")
    playing.ok("game", "end", "alba", "Abandoned")
    publish(playing, 3, "game: alba")
    assert playing.balances() == {
        "Ann Example": "0.50",
        "Bob Sample": "-0.75",
        "Cy Trader": "-3.00",
    }
    publish(playing, 4)
    assert playing.balances()["Cy Trader"] == "-3.00"


def test_dropping_out_forfeits_the_deposit(playing):
    publish(playing, 1, "{game: alba, turn: start}")
    playing.ok("subs", "export", "out.csv")
    ann = next(csv.DictReader(playing.read("out.csv").splitlines(keepends=True)))
    assert ann["Deposits held (USD)"] == "1.00"
    assert "--column P=extra" in playing.refused("subs", "import", "out.csv")
    playing.ok("player", "disorder", "alba", "England")
    playing.ok("game", "end", "alba", "Abandoned")
    assert "Cy Trader: deposit forfeited" in publish(playing, 2, "game: alba").out
    assert playing.balances()["Cy Trader"] == "-4.00"
    playing.ok("ledger", "spend", "2.50", "--issue", "2")
    rows = playing.ok("accounts", "issues").out.splitlines()
    assert re.findall(r"-?\$[\d.]+", rows[2]) == ["$0.50", "$1.00", "$0.00", "$2.50", "-$1.00"]
    playing.ok("ledger", "reverse", "--expense")
    assert "In all: $0.00" in playing.ok("accounts", "expenses").out


def test_a_player_is_not_cut_off_unnoticed(playing):
    playing.issue(1, "game: alba")
    playing.ok("subs", "suspend", "ann-example")
    assert "Ann Example is in alba, but gets no copy, being suspended" in playing.ok("check").err


def test_an_anonymous_game_names_no_one_who_must_renew(playing):
    playing.append("games/alba/game.yaml", "anonymous: yes\n")
    playing.issue(1, "{game: alba, turn: start}")
    assert "Ann Example" not in playing.printed()


def test_of_two_like_payments_the_one_that_is_named_is_reversed_once(ed):
    ed.readers()
    ed.ok("pay", "Di Lapsed", 5)
    ed.ok("pay", "Di Lapsed", 5)
    ed.ok("ledger", "reverse", "Di Lapsed", "--line", 1)
    assert "has been reversed" in ed.refused("ledger", "reverse", "Di Lapsed", "--line", 1)
    assert ed.balances()["Di Lapsed"] == "5.00"
    typed = "  - {date: 2099-01-01, reader: di-lapsed, amount: 1}\n"
    ed.write("ledger.yaml", (ed.read("ledger.yaml") + typed).encode())
    ed.ok("ledger", "reverse", "Di Lapsed", "--line", 2)
    assert ed.balances()["Di Lapsed"] == "1.00"


@pytest.mark.parametrize(
    ("verb", "left"), [("give", "17.00"), ("charge", "7.00"), ("refund", "7.00")]
)
def test_any_booking_may_be_in_another_currency(ed, verb, left):
    ed.readers()
    ed.ok("pay", "Ann Example", 10)
    said = ed.ok("ledger", verb, "Ann Example", "£4", "--currency", "GBP", "--rate", "1.25").out
    assert "$5.00 (£4.00 at 1.25)" in said and ed.balances()["Ann Example"] == left
