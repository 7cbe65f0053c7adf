"""What a column's cells look like, whatever its heading says."""

import re
from collections.abc import Callable, Sequence

from zine.accounts.importing.statuses import status_in
from zine.source.countries import split_country
from zine.source.money import parse_amount
from zine.source.people import SUBSCRIBER

_SAMPLE = 200
_NUMBER = re.compile(r"[-#]?\d{1,4}")
_FRACTION = re.compile(r"-?\d+[.,]\d+")
_POSTCODE = re.compile(r"\b\d{5}(-\d{4})?\b|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d]\b")
_STREET = re.compile(
    r"^\d+\w?,? +[^\W\d]{2}|\bbox \d|(stra(ss|ß)e|str\.|weg|gasse|straat|laan|gatan?|vej) \d"
    r"|\w (road|rd|street|avenue|ave|lane|drive)\b",
    re.I,
)
_DATE = re.compile(r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.?,? '?\d", re.I)


def _most(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    sample = [cell[:200] for cell in cells[:_SAMPLE]]
    return bool(sample) and 2 * sum(bool(test(cell)) for cell in sample) >= len(sample)


def _is_amount(cell: str) -> bool:
    """With a sign or a fraction, as a mere count has not."""
    try:
        parse_amount(cell, "")
    except ValueError:
        return bool(_FRACTION.fullmatch(cell))
    return bool(re.search(r"[.,]\d|[$£€¥¢]|\d ?[cp]$|\b(USD|GBP|EUR|CAD|AUD)", cell))


def _figures(cells: Sequence[str]) -> list[str]:
    """Lists often say TRADE, or have a dash, where the figure would be."""
    return [cell for cell in cells if re.search(r"\w", cell) and not status_in(cell)]


def holds_money(cells: Sequence[str]) -> bool:
    figures = _figures(cells)
    some = any(map(_is_amount, figures[:_SAMPLE]))
    return some and _most(figures, lambda cell: _is_amount(cell) or _NUMBER.fullmatch(cell))


def holds_numbers(cells: Sequence[str]) -> bool:
    """Other than years, or the rows counted off."""
    figures = _figures(cells)
    counted_off = len(figures) > 2 and figures == [str(n + 1) for n in range(len(figures))]
    years = _most(figures, re.compile(r"(19|20)\d\d").fullmatch)
    return _most(figures, _NUMBER.fullmatch) and not counted_off and not years


def holds_emails(cells: Sequence[str]) -> bool:
    return _most(cells, re.compile(r"[^\s@]+@[^\s@]+\.\w+").fullmatch)


def holds_streets(cells: Sequence[str]) -> bool:
    return _most(cells, lambda cell: _STREET.search(cell) and not _DATE.search(cell))


def holds_postcodes(cells: Sequence[str]) -> bool:
    return _most(cells, _POSTCODE.search)


def holds_countries(cells: Sequence[str]) -> bool:
    return _most(cells, lambda cell: split_country(("-", cell))[1])


def holds_statuses(cells: Sequence[str]) -> bool:
    words = [cell for cell in cells if len(cell) > 1]
    return _most(words, status_in) and any(status_in(w) not in ("", SUBSCRIBER) for w in words)


def holds_words(cells: Sequence[str]) -> bool:
    return _most(cells, lambda cell: re.search(r"[^\W\d]{3}", cell) and "@" not in cell)
