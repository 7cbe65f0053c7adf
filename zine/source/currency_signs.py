"""How each currency is written at home. Some signs are shared, so the zine's currency decides."""

import re
from functools import cache

# A full stop here is optional.
_LOCAL = {
    **dict.fromkeys(("ARS", "CLP", "COP", "MXN", "UYU"), "$"),
    **dict.fromkeys(("DKK", "NOK"), "kr. kroner"),
    "BGN": "лв.",
    "BRL": "R$ reais",
    "CHF": "Fr. SFr. Franken francs",
    "CNY": "¥ 元 RMB",
    "CZK": "Kč Kc korun",
    "HKD": "$ HK$",
    "HUF": "Ft. forint",
    "IDR": "Rp.",
    "ILS": "₪ NIS",
    "INR": "₹ Rs.",
    "ISK": "kr.",
    "JPY": "¥ ￥ 円 yen",
    "KRW": "₩ 원",
    "MYR": "RM",
    "PHP": "₱",
    "PLN": "zł. zl. złoty złote złotych",
    "RON": "lei leu",
    "RSD": "din. дин.",
    "RUB": "₽ руб.",
    "SEK": "kr. kronor",
    "SGD": "$ S$",
    "THB": "฿ baht",
    "TRY": "₺ TL",
    "TWD": "$ NT$",
    "UAH": "₴ грн.",
    "VND": "₫ đ",
    "ZAR": "R rand",
}
_SIGN_LAST = ("BGN", "CZK", "HUF", "ISK", "PLN", "RON", "RSD", "RUB", "SEK", "TRY", "UAH", "VND")
_NUMBER = r"(?:\d{1,3}(?:[ \xa0\u202f]\d{3}(?!\d))+|\d+)(?:[.,'’]\d+)*"


def _any_sign(currency: str) -> str:
    """A pattern for the code or a local sign, as a whole word. No currency means any."""
    local = _LOCAL.get(currency, "") if currency else " ".join(_LOCAL.values())
    signs = sorted({*local.split(), *currency.split()}, key=lambda sign: (-len(sign), sign))
    either = "|".join(re.escape(sign).replace(r"\.", r"\.?") for sign in signs)
    return rf"(?<![^\W\d])(?i:{either})(?![^\W\d]|\$)"


@cache
def _sign(currency: str) -> re.Pattern[str]:
    # The Swiss `Fr. -.50` is no debt. It is left to be refused.
    return re.compile(_any_sign(currency) + r"(?!\s*[-−–][.,]\d)")


def with_code(text: str, currency: str) -> str:
    """`Fr. 40` becomes `CHF 40`. With no currency, any local sign becomes `¤`."""
    return _sign(currency).sub(currency or "¤", text)


def find_amount(words: str, currency: str) -> re.Match[str] | None:
    """The first amount in prose that has this currency's code or local sign."""
    sign = _any_sign(currency)
    # Between two numbers, as in `40 zł 3 maja` or `issue 12 Fr. 40`, custom says whose it is.
    unless = r"(?!\.?\s?\d)" if currency not in _SIGN_LAST else ""
    after = rf"(?<![\d.,]){_NUMBER}(?:[.,][-–])?\s?{sign}{unless}"
    return re.search(rf"{after}|{sign}\s?{_NUMBER}", words)
