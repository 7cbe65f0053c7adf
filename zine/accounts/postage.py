"""What a copy weighs, and what it costs to print and to post, by the editor's own tables."""

import math
from collections.abc import Mapping, Sequence
from decimal import ROUND_CEILING, Decimal
from typing import TypeVar

from zine.source.countries import regions
from zine.source.english import plural
from zine.source.money import show_amount
from zine.source.papers import PAPERS
from zine.source.settings import ELSEWHERE, Band, Settings

T = TypeVar("T")

CENT = Decimal("0.01")

_LONGEST = 999
_PAGES_TO_A_SHEET = {"booklet": 4, "both sides": 2, "one side": 1}


def zones_of(country: str) -> list[str]:
    """The most particular first."""
    return [country, *(name for name, codes in regions().items() if country in codes), ELSEWHERE]


def for_zones(table: Mapping[str, T], zones: Sequence[str]) -> T | None:
    return next((table[zone] for zone in zones if zone in table), None)


def weight(settings: Settings, pages: int) -> tuple[int, float]:
    """Of one copy: its sheets, and its grams without a wrapper."""
    paper = settings.paper
    printed = settings.postage.printed or ("booklet" if PAPERS[paper].small else "both sides")
    sheets = math.ceil(pages / _PAGES_TO_A_SHEET[printed])
    # A flat print of small pages is on paper of their own size.
    sheet = PAPERS[settings.sheet if printed == "booklet" else paper]
    return sheets, sheets * sheet.width * sheet.height / 1e6 * settings.postage.paper_gsm


def band_for(settings: Settings, pages: int, copies: int = 1) -> Band | None:
    grams = Decimal(weight(settings, pages)[1] * copies) + settings.postage.wrapper
    bands = sorted(settings.postage.bands, key=lambda band: band.up_to)
    return next((band for band in bands if grams <= band.up_to), None)


def pages_in_band(settings: Settings, pages: int) -> int | None:
    """The most pages that go for the same postage as this many."""
    if (band := band_for(settings, pages)) is None:
        return None
    while band_for(settings, pages + 1) is band and pages < _LONGEST:
        pages += 1
    return pages


def postage_for(settings: Settings, pages: int, country: str, copies: int) -> Decimal | None:
    """For copies that go in one wrapper. None if the table does not cover them."""
    band = band_for(settings, pages, copies)
    return for_zones(band.cost, zones_of(country)) if band else None


def printing_for(settings: Settings, pages: int, stated: Decimal | None) -> Decimal | None:
    """For one copy. `stated` is the issue's own figure."""
    rate = settings.printing
    if stated is not None or rate is None:
        return stated
    return (rate.flat + rate.a_page * pages).quantize(CENT, ROUND_CEILING)


def postage_words(settings: Settings, pages: int) -> str:
    sheets, grams = weight(settings, pages)
    words = f"A copy is {plural(sheets, 'sheet')} and weighs "
    words += f"{grams + float(settings.postage.wrapper):.0f} g"
    band, cost = band_for(settings, pages), postage_for(settings, pages, settings.country, 1)
    if band and cost is not None:
        return f"{words}: {show_amount(cost, settings.currency)} to post, up to {band.up_to:.0f} g."
    if settings.postage.bands and not band:
        return f"{words}, which is over your last postage band."
    return f"{words}."
