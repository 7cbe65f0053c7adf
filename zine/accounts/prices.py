"""What one issue costs each reader."""

from decimal import Decimal

from zine.source.countries import country_name, regions
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.people import SUBSCRIBER, Person
from zine.source.settings import ELSEWHERE, EMAIL


def price_for(folder: Folder, person: Person) -> Decimal:
    """The most particular price that fits: e-mail, country, region, elsewhere."""
    prices = folder.settings.prices
    if person.status != SUBSCRIBER or not prices:
        return Decimal("0.00")
    country = person.country or folder.settings.country
    zones = [
        *([EMAIL] if person.email and not person.address else []),
        country,
        *(region for region, codes in regions().items() if country in codes),
        ELSEWHERE,
    ]
    for zone in zones:
        if zone in prices:
            return prices[zone]
    message = (
        f"No price covers readers in {country_name(country)}. Add `{country}:` or `elsewhere:`."
    )
    raise Refusal(folder.settings_file.mistake(("prices",), message))
