"""Puts the parts of an address in its country's order."""

import re

from zine.source.countries import country_name
from zine.source.folder import Folder
from zine.source.people import Person

# A spreadsheet takes these countries' postcodes for numbers, and eats their leading zeros.
_POSTCODE_DIGITS = {"US": 5, "AU": 4, "DE": 5, "FR": 5, "IT": 5, "ES": 5, "FI": 5, "NO": 4}


def postal_address(folder: Folder, person: Person) -> tuple[str, ...]:
    """The address, ending with the country in capitals if the mail is foreign."""
    if not person.address or person.country in ("", folder.settings.country):
        return person.address
    country = country_name(person.country).upper()
    return person.address if person.address[-1].upper() == country else (*person.address, country)


def address_lines(
    street: list[str], city: str, state: str, postcode: str, country: str
) -> list[str]:
    from i18naddress import get_validation_rules

    if found := re.fullmatch(r"(\d{3,})(?:\.0)?(-\d{4})?", postcode):
        postcode = found[1].zfill(_POSTCODE_DIGITS.get(country, 0)) + (found[2] or "")
    parts = {"C": city, "S": state, "Z": postcode}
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
