from datetime import date
from decimal import Decimal

import pytest

from zine.source.countries import country_code, country_name, regions
from zine.source.dates import parse_date, parse_moment
from zine.source.mistakes import Refusal
from zine.source.money import parse_amount
from zine.source.text import as_text


@pytest.mark.parametrize(
    "text",
    [
        "2027-01-19",
        "19 January 2027",
        "Jan 19, 2027",
        "19th Jan 2027",
        "19/01/2027",
        "2027/1/19",
        "Tuesday the 19th of January 2027",
        "2027–01–19",
        "20270119",
    ],
)
def test_dates(text):
    assert parse_date(text) == date(2027, 1, 19)


@pytest.mark.parametrize(
    "text", ["2027-02-30", "2027-13-01", "January 2027", "9 Jan", "soon", "2027"]
)
def test_impossible_or_partial_dates(text):
    with pytest.raises(ValueError, match="not a day"):
        parse_date(text)


@pytest.mark.parametrize(
    "text",
    [
        "30 Jan 2027 6.30 p.m.",
        "Jan 30, 2027 at 6:30\u202fPM",
        "30.01.2027, 18.30",
        "6.30pm on Saturday 30 January 2027",
        "2027-01-30T18:30:00",
    ],
)
def test_times_of_day(text):
    assert str(parse_moment(text)) == "2027-01-30 18:30"


def test_a_weekday_that_disagrees_with_its_date_is_refused():
    with pytest.raises(ValueError, match="9 January 2027 is a Saturday, not a Friday"):
        parse_date("Friday 9 January 2027")


def test_a_date_with_two_readings_names_both():
    with pytest.raises(ValueError, match="4 March 2027 or 3 April 2027"):
        parse_date("03/04/2027")


@pytest.mark.parametrize(
    ("text", "currency", "amount"),
    [
        ("1.5", "USD", "1.50"),
        ("$ 1.50", "USD", "1.50"),
        (".50", "USD", "0.50"),
        ("50¢", "USD", "0.50"),
        ("75p", "GBP", "0.75"),
        ("1,50 €", "EUR", "1.50"),
        ("1.234,50", "EUR", "1234.50"),
        ("1,234.50", "USD", "1234.50"),
        ("-$2", "USD", "-2.00"),
        ("($2.00)", "USD", "-2.00"),
        ("USD 3", "USD", "3.00"),
        ("5 dollars", "USD", "5.00"),
        ("75 pence", "GBP", "0.75"),
        ("5,- €", "EUR", "5.00"),
        ("–2.00", "USD", "-2.00"),
    ],
)
def test_amounts(text, currency, amount):
    assert parse_amount(text, currency) == Decimal(amount)


@pytest.mark.parametrize(
    "text", ["five", "1.2.3", "1,500", "1.505", "£5", "NaN", "1e3", "5 5", "0.5¢", "", "5 euros"]
)
def test_malformed_amounts(text):
    with pytest.raises(ValueError, match="Write it like"):
        parse_amount(text, "USD")


@pytest.mark.parametrize(
    ("text", "code"),
    [("U.S.A.", "US"), ("uk", "GB"), ("England", "GB"), ("NO", "NO"), ("The Netherlands", "NL")],
)
def test_countries(text, code):
    assert country_code(text) == code


def test_every_code_in_a_region_is_a_country():
    assert all(country_name(code) for codes in regions().values() for code in codes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["50¢", "1°/ a", "Zoë,£1.50,€2"])
def test_a_few_signs_are_read_in_any_encoding(text, encoding):
    assert as_text(text.encode(encoding), None) == text


@pytest.mark.parametrize("text", ["“CAFÉ” and JOSÉ’S", "„Gruß“", "«\xa0été\xa0» à 5 €", "Ângela"])
def test_windows_text_that_is_partly_valid_utf8_is_read(text):
    assert as_text(text.encode("cp1252"), None) == text


@pytest.mark.parametrize(
    ("saved", "line"),
    [
        *((f"{name}\nb\n".encode() + b"# \xe9\n", 3) for name in ("Aurèle", "Ál", "O’B", "Жан")),
        ("a\nb\n".encode("utf-8-sig") + b"\xa3", 3),
        ("a\nb\n".encode("utf-16") + b"\xe9", 3),
        (b"Zo\xeb\n" + "Aurèle\n".encode() + b"Ren\xe9\n", 2),
    ],
)
def test_text_in_two_encodings_is_refused_at_the_odd_line(saved, line):
    with pytest.raises(Refusal) as refusal:
        as_text(saved, None)
    assert [each.line for each in refusal.value.mistakes] == [line]


def test_a_stray_byte_is_never_saved_back_as_garbled_names(ed):
    saved = "subscribers:\n  - name: Aurèle\n".encode() + b"# caf\xe9\n"
    path = ed.write("subscribers.yaml", saved)
    assert "subscribers.yaml:3: This line has an accent" in ed.refused("subs", "add", "Bob")
    assert path.read_bytes() == saved
