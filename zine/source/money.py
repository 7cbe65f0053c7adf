"""Amounts, and prices as an editor states them: `10 for 2.00`, `0.01 a page + postage`."""

import re
from decimal import Decimal
from functools import lru_cache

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
    """Reads `1.50`, `$1.50`, `1,50 €`, `50¢`, `75p` and `(2.00)`. No currency means any."""
    tight = re.sub(r"(?<=\d)\s(?=\d{3}\b)|(?<!\d)\s+|\s+(?!\d)", "", text)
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
    for mark in filter(None, (found["before"], found["after"])):
        if mark == found["after"] and mark.lower() in tuple(hundredths):
            if number["cents"]:
                raise ValueError(f"'{text}' has a fraction of a cent. Write it like 0.50.")
            amount /= 100
        elif currency and mark.upper() not in (
            currency,
            sign,
            currency[:2] + sign,
            currency[0] + sign,
        ):
            raise ForeignAmount(f"'{text}' is not an amount in {currency}. Write it like 1.50.")
    negative = bracketed or found["minus"] or found["minus2"] or found["minus3"]
    return (0 - amount if negative else amount).quantize(Decimal("0.01"))


def show_amount(amount: Decimal, currency: str) -> str:
    sign = _SIGNS.get(currency, (f"{currency}\xa0",))[0]
    return f"{'-' if amount < 0 else ''}{sign}{abs(amount):.2f}"
