"""What a copy costs to print and to post, by the editor's tables, and what a reader pays."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal
from typing import TypeVar

from zine.source.countries import country_name, regions
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.money import Rate, show_amount
from zine.source.people import SUBSCRIBER, Person
from zine.source.published import Copy
from zine.source.settings import ELSEWHERE, EMAIL, PAPERS, Band, Settings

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


# Until an issue is published, for a price that depends on the size.
ASSUMED_PAGES = 16


@dataclass(frozen=True)
class IssueSize:
    """What of an issue bears on its price."""

    pages: int
    counts_as: int = 1
    # Of printing one copy, if the issue states it.
    cost: Decimal | None = None
    # Only an estimate, for which the nearest figures in the editor's tables will do.
    assumed: bool = False

    @classmethod
    def of(cls, folder: Folder, issue: str) -> "IssueSize":
        record, posted = folder.records[issue], folder.history.posted(issue)
        cost = record.printing / posted if record.printing and posted else None
        return cls(record.pages or ASSUMED_PAGES, cost=cost)


def rate_for(folder: Folder, person: Person) -> Rate:
    """The most particular that fits: the reader's own, e-mail, country, region, elsewhere."""
    if person.status != SUBSCRIBER:
        return Rate()
    if person.price is not None or not folder.settings.prices:
        return person.price or Rate()
    country = person.country or folder.settings.country
    zones = zones_of(country)
    if person.by_email and not person.by_post:
        zones = [EMAIL, *zones]
    rate = for_zones(folder.settings.prices, zones)
    if rate is None:
        message = (
            f"No price covers readers in {country_name(country)}. Add `{country}:` or `elsewhere:`."
        )
        raise Refusal(folder.settings_file.mistake(("prices",), message))
    return rate


class Price:
    """One reader's price for an issue of some size, for all their copies."""

    def __init__(
        self, folder: Folder, person: Person, size: IssueSize, rate: Rate | None = None
    ) -> None:
        self._folder, self._person, self._size = folder, person, size
        self.rate = rate_for(folder, person) if rate is None else rate
        self._copies = person.copies if person.by_post else 1
        self.bundle = self.rate.in_words(folder.settings.currency) if self.rate.issues > 1 else ""
        # How much of a bundle the issue uses up.
        self.units = self._copies * size.counts_as

    def counted(self, last: Copy | None) -> int:
        """How many issues had gone at this bundle's price, by the reader's last copy."""
        return last.counted if last and last.bundle == self.bundle else 0

    def charge(self, counted: int = 0, issues: int = 1) -> Decimal:
        """`counted` issues have gone at this bundle's price, whose odd cents are spread evenly."""
        rate = self.rate
        if rate.varies:
            return self._by_size() * issues if self._size.counts_as else Decimal("0.00")
        before, after = (
            (rate.flat * count / rate.issues).quantize(CENT, ROUND_HALF_UP)
            for count in (counted, counted + self.units * issues)
        )
        return after - before

    def issues_left(self, balance: Decimal, counted: int = 0) -> int | None:
        """None for a reader who is not charged."""
        each = self.charge(0, self.rate.issues) / self.rate.issues
        if not each:
            return None
        count = max(0, int(balance // each) + 1)
        while count and self.charge(counted, count) > balance:
            count -= 1
        return count

    def _by_size(self) -> Decimal:
        settings, rate, size = self._folder.settings, self.rate, self._size
        each = rate.flat * size.counts_as + rate.a_page * size.pages
        if rate.cost and self._person.by_post:
            cost = printing_for(settings, size.pages, size.cost)
            if cost is None and not size.assumed:
                lack = "cost, which is not given. Add a line like `printing: 0.04 a page`"
                raise self._unpriced("printing", lack)
            each += cost or 0
        total = each * self._copies
        if rate.postage and self._person.by_post:
            country = self._person.country or settings.country
            sizes = range(size.pages, 0, -1) if size.assumed else [size.pages]
            costs = (postage_for(settings, pages, country, self._copies) for pages in sizes)
            postage = next((each for each in costs if each is not None), None)
            if postage is None:
                lack = f"postage, but no band covers their {size.pages} pages. Add one"
                raise self._unpriced("postage", lack)
            total += postage
        step = settings.round_up_to or CENT
        return ((total / step).to_integral_value(ROUND_CEILING) * step).quantize(CENT)

    def _unpriced(self, key: str, lack: str) -> Refusal:
        message = f"{self._person.name}'s price includes {lack}."
        return Refusal(self._folder.settings_file.mistake((key,), message))
