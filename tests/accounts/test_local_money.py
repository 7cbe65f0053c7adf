from decimal import Decimal

import pytest

from zine.source.currency_signs import find_amount
from zine.source.english import listed, parted
from zine.source.money import parse_amount, show_amount


@pytest.mark.parametrize(
    ("currency", "text", "amount"),
    [
        ("PLN", "45,50 zł", "45.50"),
        ("PLN", "40 złotych", "40"),
        ("CHF", "Fr. 40", "40"),
        ("DKK", "kr.50", "50"),
        ("CZK", "40,- Kč", "40"),
        ("HUF", "1 200 Ft", "1200"),
        ("BRL", "R$ 12,50", "12.50"),
        ("RON", "30 lei", "30"),
    ],
)
def test_a_local_sign_is_its_own_currency_and_no_other(currency, text, amount):
    assert parse_amount(text, currency) == parse_amount(text, "") == Decimal(amount)
    assert find_amount(f"For issue no 12: {text} today", currency)[0] == text
    for other in ("USD", "ZAR", "MXN"):
        assert not find_amount(text, other)
        with pytest.raises(ValueError, match="not an amount"):
            parse_amount(text, other)


def test_a_debt_has_its_minus_by_the_figures():
    assert show_amount(Decimal(-16), "PLN") == "PLN\xa0-16.00"


def test_names_with_commas_are_parted_by_semicolons():
    assert parted(["Lee, Tom", "Ann Example"]) == "Lee, Tom; Ann Example"
    assert listed(["Lee, Tom", "Ann", "Bob"]) == "Lee, Tom; Ann; and Bob"


def test_readers_with_commas_in_their_names_are_told_apart(ed):
    for name in ("Example, Ann", "Lee, Tom"):
        ed.ok("subs", "add", name, "--email", f"{name[:3]}@example.org", "--price", "free")
        ed.ok("ledger", "charge", name, "5")
    assert "Must renew: Example, Ann; Lee, Tom\n" in ed.ok("status").out


@pytest.mark.parametrize(
    "rows",
    ["Ann;ann@example.org;2\nBob;bob@example.org;3\nRAZEM;;9\n", "Summe;;5\nAnn;;2\nBob;;3\n"],
)
def test_a_total_in_any_language_is_asked_about(ed, rows):
    ed.write("list.csv", "Name;E-mail;Credit\n" + rows)
    assert "may be a total" in ed.refused("subs", "import", "list.csv")
    line = 4 if "RAZEM" in rows else 2
    ed.ok("subs", "import", "list.csv", "--row", f"{line}=skip")
    assert set(ed.balances()) == {"Ann", "Bob"}
