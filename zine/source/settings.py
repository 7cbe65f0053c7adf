"""`zine.yaml`: what the zine is called, where it comes from, its paper and what it costs."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from zine.source.bundled import asset
from zine.source.countries import region_or_country, regions
from zine.source.document import Document
from zine.source.schema import (
    Amount,
    Country,
    Line,
    Lines,
    Model,
    Priced,
    Several,
    StoredFile,
    choose,
    one_of,
    parsed_by,
)


@dataclass(frozen=True)
class Paper:
    """The size of a page, in millimetres."""

    width: float
    height: float
    small: bool


PAPERS = {
    "letter": Paper(215.9, 279.4, small=False),
    "a4": Paper(210, 297, small=False),
    "half-letter": Paper(139.7, 215.9, small=True),
    "a5": Paper(148, 210, small=True),
}


EMAIL = "email"
ELSEWHERE = "elsewhere"
PRINTERS = ("short edge", "long edge", "one side", "one side reversed")
GRAMS_TO_AN_OUNCE = Decimal("28.35")
SCHEMES = ("separate", "uk", "us", "three")


def _price_zone(text: str) -> str:
    return region_or_country(text, [*regions(), EMAIL, ELSEWHERE])


def _currency(text: str) -> str:
    if not re.fullmatch("[A-Za-z]{3}", text):
        raise ValueError(f"'{text}' is not a currency. Write its code, like USD, GBP or EUR.")
    return text.upper()


def _not_negative(price: Decimal) -> Decimal:
    if price < 0:
        raise ValueError("A price cannot be negative. Write 0 for a free zine.")
    return price


Price = Annotated[Amount, AfterValidator(_not_negative)]
Zone = Annotated[str, parsed_by(_price_zone)]
# One value stands for a table with the same for every zone.
_Everywhere = BeforeValidator(lambda value: {ELSEWHERE: value} if isinstance(value, str) else value)


def _grams(text: str) -> Decimal:
    found = re.fullmatch(r"(\d{1,5}(?:[.,]\d\d?)?) ?(g|grams?|oz|ounces?)", text.lower())
    if not found:
        raise ValueError(f"'{text}' is not a weight. Write it like 100 g or 1 oz.")
    return Decimal(found[1].replace(",", ".")) * (GRAMS_TO_AN_OUNCE if found[2][0] == "o" else 1)


Weight = Annotated[Decimal, parsed_by(_grams)]


def _language(text: str) -> str:
    """`de`, `en-GB` or `German`."""
    import pycountry

    name, _dash, region = text.replace("_", "-").partition("-")
    known = pycountry.languages.get(alpha_2=name) or pycountry.languages.get(name=name)
    code = str(getattr(known, "alpha_2", ""))
    if not code or not re.fullmatch("([A-Za-z]{2})?", region):
        raise ValueError(f"'{text}' is not a language. Write it like German, fr or en-GB.")
    return f"{code}-{region.upper()}" if region else code


def _finish(text: str) -> str:
    british = {"color": "colour", "gray": "grey"}.get(text.lower(), text)
    return choose(british, ("colour", "grey", "dithered"), "a way to print pictures")


def _columns(text: str) -> int:
    if count := {"1": 1, "one": 1, "2": 2, "two": 2, "3": 3, "three": 3}.get(text.lower()):
        return count
    raise ValueError(f"'{text}' is not a number of columns. Write 1, 2 or 3.")


def _theme(text: str) -> str:
    return choose(text, asset("themes.yaml"), "a theme")


def _display_face(text: str) -> str:
    return choose(text, asset("display-faces.yaml"), "a display face")


def _colour(text: str) -> bytes:
    """Its red, green and blue."""
    name = text.lower().replace(" ", "").removeprefix("#")
    if re.fullmatch("([0-9a-f]{3}){1,2}", name):
        return bytes.fromhex(name if len(name) == 6 else "".join(digit * 2 for digit in name))
    from PIL import ImageColor

    if name in ImageColor.colormap:
        return bytes(ImageColor.getrgb(name))
    raise ValueError(f"'{text}' is not a colour. Write it like navy, dark red or 1a5276.")


def _website(text: str) -> str:
    found = re.fullmatch(r"""(?i)(https?://)?([\w-]+(?:\.[\w-]+)+(?::\d+)?)(/[^\s<>"]*)?""", text)
    if not found:
        raise ValueError(f"'{text}' is not a web address. Write it like example.org/zine.")
    return ((found[1] or "https://") + found[2]).lower() + (found[3] or "")


def _issn(text: str) -> str:
    """ISO 3297: weighted 8 down to 1, its digits add up to a multiple of 11. X is ten."""
    found = re.fullmatch(r"(?:ISSN:? ?)?([0-9]{4})[-– ]?([0-9]{3}[0-9X])", text.upper())
    if not found:
        raise ValueError(f"'{text}' is not an ISSN. It has eight digits, like 1234-5679.")
    digits = map("0123456789X".index, found[1] + found[2])
    if sum(digit * (8 - place) for place, digit in enumerate(digits)) % 11:
        raise ValueError(f"The ISSN '{text}' does not agree with its check digit. Copy it again.")
    return f"{found[1]}-{found[2]}"


Language = Annotated[str, parsed_by(_language)]
Finish = Annotated[str, parsed_by(_finish)]
Columns = Annotated[int, parsed_by(_columns)]


class Band(Model):
    up_to: Weight
    cost: Annotated[dict[Zone, Price], _Everywhere]


class Postage(Model):
    paper_gsm: int = Field(80, gt=0, lt=1000)
    printed: Annotated[str, one_of("a way to print", "booklet", "both sides", "one side")] = ""
    wrapper: Weight = Decimal(0)
    bands: list[Band] = []


class Settings(StoredFile):
    title: Line
    tagline: Line = ""
    editors: Several[Line]
    address: Lines = ()
    country: Country
    email: Line = ""
    website: Annotated[str, parsed_by(_website)] = ""
    issn: Annotated[str, parsed_by(_issn)] = ""
    currency: Annotated[str, parsed_by(_currency)]
    paper: Annotated[str, one_of("a paper", *PAPERS)] = "letter"
    theme: Annotated[str, parsed_by(_theme)] = "magazine"
    logo: Line = ""
    masthead: Line = ""
    accent: Annotated[bytes, parsed_by(_colour)] = b""
    display_face: Annotated[str, parsed_by(_display_face)] = ""
    columns: Columns = 0
    language: Language = ""
    pictures: Finish = "grey"
    panel: Annotated[str, one_of("a place for the mailing panel", "back", "front", "none")] = ""
    covers: Annotated[str, one_of("a kind of cover", "numbered", "unnumbered")] = "numbered"
    frequency: Line = ""
    reprint: Line = "Everything here belongs to whoever wrote it. Please ask before reprinting."
    prices: dict[Zone, Priced] = Field(default_factory=dict)
    round_up_to: Price = Decimal(0)
    printing: Priced | None = None
    back_issues: Priced | None = None
    game_fee: Price = Decimal(0)
    game_deposit: Price = Decimal(0)
    name_renewals: bool = True
    postal_class: Annotated[dict[Zone, Line], _Everywhere] = {}
    booklet: Annotated[str, one_of("a way to print a booklet", *PRINTERS)] = PRINTERS[0]
    postage: Postage = Postage.model_construct()
    page_limit: int | None = Field(None, gt=0)
    web_contacts: bool = False
    site_holds_back: int = Field(0, ge=0)
    seasons: Annotated[str, one_of("a season scheme", *SCHEMES)] = "separate"
    # Checked by the rulesets, which own them.
    house_rules: Any = None
    # Checked by the post package.
    mail: Any = None
    inbox: Any = None
    labels: Any = None

    @property
    def sheet(self) -> str:
        """The paper in the printer, which a small page is half of."""
        return "letter" if "letter" in self.paper else "a4"

    @property
    def panel_place(self) -> str:
        """A zine with no postal address is taken to post no copies."""
        return self.panel or ("back" if self.address else "none")

    @property
    def written_in(self) -> str:
        english = "en-US" if self.country == "US" else "en-GB"
        return english if self.language in ("", "en") else self.language


def stated_currency(document: Document) -> str:
    """The currency, or "" if it is wrong, so that amounts elsewhere can still be checked."""
    text = str(document.get("currency")).strip().upper()
    return text if re.fullmatch("[A-Z]{3}", text) else ""


def parse_settings(document: Document) -> Settings:
    return document.parse(Settings, currency=stated_currency(document))
