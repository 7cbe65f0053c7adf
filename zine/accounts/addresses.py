"""Puts the parts of an address in its country's order."""

import re
from collections.abc import Sequence
from itertools import pairwise

from zine.source.countries import country_name, split_country
from zine.source.english import parted
from zine.source.folder import Folder
from zine.source.people import Person
from zine.source.schema import slug
from zine.source.settings import Settings

# A spreadsheet takes these countries' postcodes for numbers, and eats their leading zeros.
_POSTCODE_DIGITS = {
    **dict.fromkeys(("US", "PR", "DE", "FR", "IT", "ES", "FI", "MX", "KR"), 5),
    **dict.fromkeys(("AU", "NZ", "NO", "DK", "ZA"), 4),
}
_STREET_WORDS = (
    "rd/road st/street/saint/str/strasse ave/avenue/av ln/lane dr/drive ct/court pl/place "
    "sq/square cl/close blvd/boulevard hwy/highway cres/crescent ter/terrace/terr gdns/gardens "
    "cir/circle pkwy/parkway apt/apartment ste/suite n/north s/south e/east w/west"
)
_FORMS = [forms.split("/") for forms in _STREET_WORDS.split()]
_SHORT_FOR = {word: short for short, *words in _FORMS for word in words}


def street_key(line: str) -> str:
    """The same for `2 Hidden Road` and `2, Hidden Rd.`, or `P.O. Box 6` and `PO Box 6`."""
    words = slug(re.sub(r"\b([^\W\d])\. ?(?=[^\W\d]\b)", r"\1", line)).split("-")
    return " ".join(_SHORT_FOR.get(word, word) for word in words)


def inland_address(folder: Folder, person: Person) -> tuple[str, ...]:
    """The address as it is written within its own country."""
    if person.verbatim:
        town = " ".join(filter(None, (person.city, person.state, person.postcode)))
        return (*person.address, town) if town else person.address
    country = person.country or folder.settings.country
    shorter, named = split_country(person.address, country)
    street = shorter if named == country else person.address
    if not person.has_parts:
        return street
    return tuple(_in_order(list(street), person.city, person.state, person.postcode, country))


def postal_address(folder: Folder, person: Person) -> tuple[str, ...]:
    """The address, ending with the country in capitals if the mail is foreign."""
    lines = inland_address(folder, person)
    if not lines or person.verbatim or person.country in ("", folder.settings.country):
        return lines
    country = country_name(person.country).upper()
    return lines if lines[-1].upper() == country else (*lines, country)


def sender_lines(settings: Settings, abroad: bool) -> tuple[str, ...]:
    """The editors and their address. For foreign mail it ends in their country, once."""
    address, home = settings.address, settings.country
    if abroad and address:
        shorter, named = split_country(address, home)
        address = (*(shorter if named == home else address), country_name(home).upper())
    return parted(settings.editors), *address


def cell_lines(text: str) -> list[str]:
    """A whole address that was typed on one line, divided at its commas."""
    # A house number stays with its street, and a state and postcode with their town.
    marked = re.sub(r"(^\d+\w?),|,(?= *[A-Z]{2,3}\.?(?: +\w*\d[-\w ]*)(?:,|$))", "\\1\0", text)
    return [part.strip().replace("\0", ",") for part in re.split("[,;]", marked) if part.strip()]


def has_postcode_of(lines: Sequence[str], country: str) -> bool:
    """Whether a postcode in that country's form is among the words below the street."""
    from i18naddress import get_validation_rules

    forms = get_validation_rules({"country_code": country}).postal_code_matchers
    words = re.findall(r"[\w-]+", " ".join(lines[1:]).upper())
    candidates = [*words, *map(" ".join, pairwise(words))]
    return any(
        form.fullmatch(each) for form in forms for each in candidates if re.search(r"\d", each)
    )


def _mended(postcode: str, country: str) -> str:
    found = re.fullmatch(r"(\d{3,})(?:[.,]00?)?(-\d{4})?", postcode)
    if not found:
        return postcode
    if country == "US" and 7 <= len(found[1]) <= 9 and not found[2]:
        return f"{found[1][:-4].zfill(5)}-{found[1][-4:]}"
    return found[1].zfill(_POSTCODE_DIGITS.get(country, 0)) + (found[2] or "")


def _in_order(street: list[str], city: str, state: str, postcode: str, country: str) -> list[str]:
    from i18naddress import get_validation_rules

    parts = {"C": city, "S": state, "Z": _mended(postcode, country)}
    rules = get_validation_rules({"country_code": country})
    latin = all(ord(character) < 0x370 for character in "".join((*street, city, state)))
    layout: str = rules.address_latin_format if latin else rules.address_format
    # A country's layout may have no place for a part. It is printed all the same.
    for code, before in (("C", "SZ"), ("S", "Z"), ("Z", "")):
        if f"%{code}" not in layout:
            own_line = next((f"%n%{other}" for other in before if f"%n%{other}" in layout), None)
            layout = (
                layout.replace(own_line, f"%n%{code}{own_line}")
                if own_line
                else f"{layout}%n%{code}"
            )

    lines = []
    for template in layout.split("%n"):
        if "%A" in template:
            lines += street
        said = re.findall(r"([^%]*)%([A-Z])", template)
        given = [(joiner, parts[code]) for joiner, code in said if parts.get(code)]
        if given:
            # A joiner such as ", " needs something before it; a prefix such as "CH-" does not.
            first = given[0][0].lstrip(" ,-/")
            prefix = "" if given[0][1].upper().startswith(first) else first
            lines.append(
                prefix + given[0][1] + "".join(joiner + part for joiner, part in given[1:])
            )
    return lines
