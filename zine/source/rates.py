"""A price as an editor states it: `0.50`, `10 for 2.00`, `0.01 a page + postage`."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from zine.source.money import parse_amount, show_amount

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
        a_page = show_amount(Decimal(0), currency).replace("0.00", _decimals(self.a_page))
        terms = {
            flat: self.flat or not self.varies,
            "cost": self.cost,
            f"{a_page} a page": self.a_page,
            "postage": self.postage,
        }
        return " + ".join(term for term, applies in terms.items() if applies)


def _decimals(amount: Decimal) -> str:
    return f"{amount:.4f}".removesuffix("0").removesuffix("0")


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
