"""The words that lists use for a reader's status."""

from zine.source.schema import slug

LABELS = {
    "subscriber": "Subscribers, who pay",
    "trade": "Trades",
    "free": "Free copies",
    "sample": "Samples, sent once",
    "former": "Former readers, sent nothing",
}
# These say how a subscription stands, and so do not contradict TRADE in another column.
STANDINGS = ("active", "current", "paid", "lapsed", "expired", "suspended")

_WORDS = {
    "subscriber": ("sub", "subscriber", "subber", "subscription", "paying", *STANDINGS),
    "trade": ("trade", "trader", "t", "exchange", "swap"),
    "free": ("free", "comp", "complimentary", "gratis", "freebie"),
    "sample": ("sample",),
    "former": ("former", "ex", "cancelled", "canceled"),
}
_STATUSES = {word: status for status, words in _WORDS.items() for word in words}


def status_in(text: str) -> str:
    """Empty unless the text is one such word, with perhaps a remark in brackets."""
    word = slug(text[:80].partition("(")[0])
    return _STATUSES.get(word) or _STATUSES.get(word.removesuffix("s"), "")
