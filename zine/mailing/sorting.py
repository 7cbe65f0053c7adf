"""Which of an issue's copies go by post, and in what order."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from zine.source.countries import country_code, country_name, region_or_country, regions
from zine.source.folder import Folder
from zine.source.mistakes import BadValue, Refusal, refusing
from zine.source.people import Directory
from zine.source.published import Copy, Published
from zine.source.remedies import Act, Remedy
from zine.source.schema import slug

HOME = "home"
FOREIGN = "foreign"

# British, Canadian, Irish, Dutch, and then the many that are all figures.
_POSTCODE = re.compile(
    r"\b(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|[A-Z]\d[\dW] ?[A-Z\d]{4}"
    r"|\d{4} ?[A-Z]{2}|\d{2,5}-\d{3,4}|\d{3} \d\d|\d{4,7})\b"
)


def country_of(copy: Copy, home: str) -> str:
    """A record that does not say has the country as the last line of a foreign address."""
    last = copy.address[-1]
    # Two letters are more likely a state.
    if not copy.country and last.isupper() and len(last) > 2 and not re.search(r"\d", last):
        with suppress(ValueError):
            return country_code(last)
    return copy.country or home


def _postcode(copy: Copy) -> tuple[bool, str]:
    """Those without one come last. The first line's figures are a house number."""
    found = _POSTCODE.findall("\n".join(copy.address[1:] or copy.address).upper())
    code = re.sub(r"(?<=\w) ?(\d[A-Z]{2})$", r" \1", found[-1]) if found else ""
    # District 2 comes before district 10.
    return not found, re.sub(r"^([A-Z]{1,2})(\d[A-Z]? )", r"\g<1>0\2", code)


def _surname(copy: Copy) -> list[str]:
    # What follows a comma is a title or a "Jr".
    words = copy.name.partition(",")[0].split()
    return [slug(word) for word in words[-1:] + words[:-1]]


def posted(copies: Sequence[Copy], order: str, home: str) -> list[Copy]:
    def for_the_post_office(copy: Copy) -> tuple[str, tuple[bool, str]]:
        country = country_of(copy, home)
        return "" if country == home else slug(country_name(country)), _postcode(copy)

    addressed = [copy for copy in copies if copy.address]
    if order == "list":
        return addressed
    return sorted(addressed, key=_surname if order == "name" else for_the_post_office)


@dataclass(frozen=True)
class Selection:
    """These readers, and everyone in these regions. With neither, it is everyone."""

    readers: Sequence[str] = ()
    regions: Sequence[str] = ()

    def __bool__(self) -> bool:
        return bool(self.readers or self.regions)

    def of(self, folder: Folder, record: Published) -> list[Copy]:
        home, everyone = folder.settings.country, [each for each in record.copies if each.address]
        if not self:
            return everyone
        countries = {copy.reader: country_of(copy, home) for copy in everyone}
        then = Directory((copy.reader, copy.name) for copy in everyone)
        named = {HOME: {home}, FOREIGN: set(countries.values()) - {home}, **regions()}
        with refusing():
            ids = {_reader(who, then, folder, record.issue) for who in self.readers}
            for region in self.regions:
                name = region_or_country(region, named)
                wanted = named.get(name, {name})
                ids |= {reader for reader, country in countries.items() if country in wanted}
        if not ids:
            where = " or ".join(f"'{region}'" for region in self.regions)
            raise Refusal.of(f"No copy of issue {record.issue} is posted to {where}.")
        return [copy for copy in everyone if copy.reader in ids]


def _reader(who: str, then: Directory, folder: Folder, issue: str) -> str:
    """The record is asked first, since the reader may have left the list."""
    with suppress(ValueError):
        return then.find(who)
    reader = folder.directory.find(who)
    if reader not in then.names:
        name = folder.directory.names[reader]
        why = Remedy(Act.SEE_CREDIT, to="see why")
        raise BadValue(f"{name} gets no copy of issue {issue} by post.", why)
    return reader
