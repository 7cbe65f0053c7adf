"""Amounts, and prices as an editor states them: `10 for 2.00`, `0.01 a page + postage`."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

from zine.source.currency_signs import with_code

# Each currency's sign, and the signs of its hundredth.
_SIGNS = {
    **dict.fromkeys(("USD", "CAD", "AUD", "NZD"), ("$", "¢c")),
    "GBP": ("£", "p"),
    "EUR": ("€", "¢c"),
    "JPY": ("¥", ""),
}
_WORDS = {"dollar": "$", "pound": "£", "euro": "€", "cent": "¢", "pence": "p"}
_AMOUNT = re.compile(
    r"(?P<minus>-)?\+?(?P<before>[^\d.,()+-]{0,4})(?P<minus2>-)?"
    r"(?P<number>[0-9.,']*[0-9])(?P<after>[^\d.,()+-]{0,4})(?P<minus3>-)?"
)
_NUMBER = re.compile(
    r"(?P<whole>\d{0,9}|[1-9]\d{0,2}(?P<group>[,.'])\d{3}(?:(?P=group)\d{3})?)"
    r"(?:(?P<point>[.,])(?P<cents>\d\d?0{0,6}))?"
)


class ForeignAmount(ValueError):
    """An amount that is marked with some other currency."""


# A ledger has the same few amounts over and over.
@lru_cache(maxsize=8192)
def parse_amount(text: str, currency: str) -> Decimal:
    """Reads `1.50`, `$1.50`, `1,50 zł`, `50¢`, `75p` and `(2.00)`. No currency means any."""
    tight = re.sub(r"(?<=\d)\s(?=\d{3}\b)|(?<!\d)\s+|\s+(?!\d)", "", with_code(text, currency))
    tight = re.sub("[−–]", "-", tight)
    # `5,-` and `5.` are whole amounts.
    tight = re.sub(r"(?<=\d)[.,]-?(?=[^\d-]*$)", "", tight)
    tight = re.sub(
        r"(?i)[a-z]{4,}$",
        lambda word: _WORDS.get(word[0].lower().removesuffix("s"), word[0]),
        tight,
    )
    bracketed = tight.startswith("(") and tight.endswith(")")
    found = _AMOUNT.fullmatch(tight[1:-1] if bracketed else tight)
    number = _NUMBER.fullmatch(found["number"]) if found else None
    if not found or not number or (number["group"] and number["group"] == number["point"]):
        raise ValueError(f"'{text}' is not an amount. Write it like 1.50.")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", found["number"]):
        raise ValueError(f"'{text}' could be units or thousands. Write it like 1.50 or 1500.")
    amount = Decimal(re.sub(r"\D", "", "0" + number["whole"]) + "." + (number["cents"] or "0"))

    sign, hundredths = _SIGNS.get(currency, ("", "" if currency else "¢cp"))
    own_marks = (currency, sign, currency[:2] + sign, currency[:1] + sign)
    for mark in filter(None, (found["before"], found["after"])):
        if mark == found["after"] and mark.lower() in tuple(hundredths):
            if number["cents"]:
                raise ValueError(f"'{text}' has a fraction of a cent. Write it like 0.50.")
            amount /= 100
        elif currency and mark.upper() not in own_marks:
            raise ForeignAmount(f"'{text}' is not an amount in {currency}. Write it like 1.50.")
    negative = bracketed or found["minus"] or found["minus2"] or found["minus3"]
    return (0 - amount if negative else amount).quantize(Decimal("0.01"))


def show_amount(amount: Decimal, currency: str) -> str:
    minus, figures = "-" if amount < 0 else "", f"{abs(amount):.2f}"
    if currency in _SIGNS:
        return f"{minus}{_SIGNS[currency][0]}{figures}"
    return f"{currency}\xa0{minus}{figures}"


_FORMS = "Write it like 0.50, 10 for 2.00, 0.02 a page + postage, or cost + postage."
_BUNDLE = re.compile(r"(\d{1,3})(?: issues)? ?(?:for|/) ?(.+)")
_A_PAGE = re.compile(r"(.+?) ?(?:/|\ba |\bper )(?:page|pg|side)")
_AN_ISSUE = re.compile(r" ?(?:(?:/|\ban |\bper )issue|\beach)$")


@dataclass(frozen=True)
class Rate:
    flat: Decimal = Decimal(0)
    # How many issues `flat` buys.
    issues: int = 1
    a_page: Decimal = Decimal(0)
    cost: bool = False
    postage: bool = False

    @property
    def varies(self) -> bool:
        """With the size of the issue."""
        return bool(self.a_page or self.cost or self.postage)

    def __bool__(self) -> bool:
        return bool(self.flat or self.varies)

    def in_words(self, currency: str) -> str:
        flat = show_amount(self.flat, currency)
        if self.issues > 1:
            return f"{self.issues} for {flat}"
        figures = f"{self.a_page:.4f}".removesuffix("0").removesuffix("0")
        a_page = show_amount(Decimal(0), currency).replace("0.00", figures)
        terms = {
            flat: self.flat or not self.varies,
            "cost": self.cost,
            f"{a_page} a page": self.a_page,
            "postage": self.postage,
        }
        return " + ".join(term for term, applies in terms.items() if applies)


def _a_page(text: str, currency: str) -> Decimal:
    """Unlike other amounts, it may have a fraction of a cent."""
    found = re.fullmatch(r"(\D*)(\d{0,3}[.,]?\d{1,4})(\D*)", text)
    if not found:
        raise ValueError(f"'{text}' is not an amount. Write it like 0.02 or 1.5¢.")
    return parse_amount(f"{found[1]}1{found[3]}", currency) * Decimal(found[2].replace(",", "."))


def parse_rate(text: str, currency: str) -> Rate:
    rate, terms = Rate(), re.split(r" ?(?<=.)\+ ?| plus ", " ".join(text.lower().split()))
    for term in terms:
        if term in ("cost", "postage"):
            rate = replace(rate, cost=True) if term == "cost" else replace(rate, postage=True)
        elif found := _A_PAGE.fullmatch(term):
            rate = replace(rate, a_page=_a_page(found[1], currency))
        elif (found := _BUNDLE.fullmatch(term)) and not terms[1:] and int(found[1]):
            rate = Rate(parse_amount(found[2], currency), int(found[1]))
        elif re.search(
            r"\b(?!dollar|pound|euro|cent|pence)[a-z]{4}|for|/",
            amount := _AN_ISSUE.sub("", term).replace("free", "0"),
        ):
            raise ValueError(f"'{text}' is not a price. {_FORMS}")
        else:
            rate = replace(rate, flat=rate.flat + parse_amount(amount, currency))
    if rate.flat < 0 or rate.a_page < 0:
        raise ValueError("A price cannot be negative. Write 0 for a free zine.")
    return rate
