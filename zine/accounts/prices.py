"""What a copy costs to print and to post, by the editor's tables, and what a reader pays."""

from dataclasses import dataclass, replace
from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal

from zine.accounts.postage import CENT, for_zones, postage_for, printing_for, zones_of
from zine.source.countries import country_name
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.people import SUBSCRIBER, Person
from zine.source.published import Copy, Published
from zine.source.rates import Rate
from zine.source.settings import EMAIL

# Until an issue is published, for a price that depends on the size.
ASSUMED_PAGES = 16


@dataclass(frozen=True)
class Size:
    """What of an issue bears on its price."""

    pages: int
    counts_as: int = 1
    # Of printing one copy, if the issue states it.
    cost: Decimal | None = None
    # Only an estimate, for which the nearest figures in the editor's tables will do.
    assumed: bool = False

    @classmethod
    def of(cls, record: Published) -> "Size":
        posted = sum(copy.copies for copy in record.copies if copy.address)
        cost = record.printing / posted if record.printing and posted else None
        return cls(record.pages or ASSUMED_PAGES, cost=cost)


def usual_size(folder: Folder) -> Size:
    """That of the last issue, by which credit is turned into issues."""
    last = next(reversed(folder.records.values()), None)
    size = Size.of(last) if last else Size(ASSUMED_PAGES)
    # Today's cost of printing, where the zine states one, and not the last issue's.
    return replace(size, cost=None if folder.settings.printing else size.cost, assumed=True)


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
        self, folder: Folder, person: Person, size: Size, rate: Rate | None = None
    ) -> None:
        self._folder, self._person, self._size = folder, person, size
        self.rate = rate_for(folder, person) if rate is None else rate
        self._copies = person.copies if person.by_post else 1
        self.bundle = self.rate.in_words(folder.settings.currency) if self.rate.issues > 1 else ""

    @property
    def units(self) -> int:
        """How much of a bundle the issue uses up."""
        return self._copies * self._size.counts_as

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
            each += (cost or 0) if size.assumed else self._known(cost, "printing")
        total = each * self._copies
        if rate.postage and self._person.by_post:
            country = self._person.country or settings.country
            sizes = range(size.pages, 0, -1) if size.assumed else [size.pages]
            costs = (postage_for(settings, pages, country, self._copies) for pages in sizes)
            postage = next((each for each in costs if each is not None), None)
            total += self._known(postage, "postage")
        step = settings.round_up_to or CENT
        return ((total / step).to_integral_value(ROUND_CEILING) * step).quantize(CENT)

    def _known(self, amount: Decimal | None, key: str) -> Decimal:
        if amount is not None:
            return amount
        remedy = {
            "printing": "cost, which is not given. Add a line like `printing: 0.04 a page`",
            "postage": f"postage, but no band covers their {self._size.pages} pages. Add one",
        }
        message = f"{self._person.name}'s price includes {remedy[key]}."
        raise Refusal(self._folder.settings_file.mistake((key,), message))
