"""Reads a row as a reader."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass

from zine.accounts.addresses import cell_lines, has_postcode_of, inland_address
from zine.accounts.importing.review import Review, status_topic
from zine.accounts.importing.rows import ListRow
from zine.accounts.importing.vocabulary import ISSUES, STANDINGS, STATUS_LABELS, by_word, status_in
from zine.source.countries import country_code, split_country
from zine.source.folder import Folder
from zine.source.people import ADDRESS_PARTS, SUBSCRIBER, Person, person_from
from zine.source.schema import slug

_DELIVERIES = by_word(
    paper="post postal mail print printed hard-copy hardcopy snail-mail",
    email="e-mail pdf electronic digital",
    both="paper-and-email paper-email post-and-email paper-and-e-mail print-pdf",
)
_AS_TYPED = ("id", *ADDRESS_PARTS, "country", "status", "suspended", "price", "print", "verbatim")
_NO_EMAIL = re.compile(r"\W*((no|not|none|nil|unknown|n/?a)\b[^@]*)?", re.I)
_POSTCODE = re.compile(r"[A-Z]{0,2}\d[-\w]*( \d\w*)?")
# Elsewhere the number follows the street.
_NUMBER_FIRST = ("US", "CA", "GB", "IE", "AU", "NZ", "FR", "LU", "ZA", "IN", "SG", "HK", "PH", "MY")


@dataclass(frozen=True)
class IncomingReader:
    line: int
    person: Person
    # By field, the row's cells that are not empty.
    cells: dict[str, str]


# A row, and the reader whose it is, who may be a new one.
Match = tuple[IncomingReader, Person]


def read_reader(folder: Folder, typed: ListRow, review: Review, exported: bool) -> IncomingReader:
    """Marked with a digest of the row, by which the next import knows it."""
    row = _with_status(typed, review)
    person = _person(folder, row, review, exported)
    parts = (row.cells.get("id", ""), person.name, *inland_address(folder, person), person.email)
    mark = hashlib.sha256(slug(" ".join(parts)).encode()).hexdigest()[:10]
    return IncomingReader(row.line, person.model_copy(update={"imported": mark}), row.cells)


def _with_status(row: ListRow, review: Review) -> ListRow:
    """Gathers it from its own cell, from where the credit would be, and from a heading above."""
    cells = dict(row.cells)
    typed = cells.pop("status", "")
    status = status_in(typed)
    if typed and (not status or review.answer(status_topic(typed))):
        status = _ask_status(typed, row, review)
    if slug(typed) == "suspended":
        cells["suspended"] = "yes"
    is_stated = bool(status) and slug(typed) not in STANDINGS
    for field in ("credit", *ISSUES):
        word = cells.get(field, "")
        other = status_in(word)
        if word and review.answer(status_topic(word)):
            other = _ask_status(word, row, review)
        if other in ("", SUBSCRIBER):
            continue
        del cells[field]
        if is_stated and other != status:
            text = f"The status is '{typed}', but the credit says '{word}'. What are such readers?"
            topic = status_topic(f"{typed} {word}")
            options = {other: STATUS_LABELS[other], **STATUS_LABELS}
            other = review.ask(topic, row.line, text, options)
        status, is_stated = other, True
    if not is_stated:
        status = row.status or status
    return ListRow(row.line, cells | {"status": status} if status else cells)


def _ask_status(word: str, row: ListRow, review: Review) -> str:
    text = f"The status '{word}' is not one of this program's. What are such readers?"
    return review.ask(status_topic(word), row.line, text, STATUS_LABELS)


def _person(folder: Folder, row: ListRow, review: Review, exported: bool) -> Person:
    def cell(field: str) -> str:
        return " ".join(row.cells.get(field, "").split())

    verbatim, home = review.choices.verbatim, folder.settings.country
    fields = {field: cell(field) for field in _AS_TYPED} | {
        "name": _name(*map(cell, ("name", "first", "middle", "last", "suffix"))),
        "email": _email(row, review),
        "phone": row.cells.get("phone", "").replace("\n", ", "),
        "delivery": _DELIVERIES.get(slug(cell("delivery")), cell("delivery")),
        "copies": re.sub(r"[.,]00?$", "", cell("copies")),
        "note": row.cells.get("note", ""),
    }
    street = row.cells.get("address", "")
    lines = [line for line in (*street.split("\n"), cell("town")) if line.strip()]
    if not verbatim and not exported:
        has_parts = any(map(cell, ADDRESS_PARTS))
        if len(lines) == 1 and not has_parts:
            lines = cell_lines(lines[0])
        if not has_parts and not cell("country"):
            lines, fields["country"] = _country_in_lines(lines)
        elif not cell("country"):
            fields |= _country_in_parts(fields)
    if cell("house"):
        lines = _numbered(lines, cell("house"), fields["country"] or home)
    fields["address"] = "\n".join(lines)
    if verbatim:
        fields["verbatim"] = "yes"
    person = person_from(fields, folder.settings.currency, review.path, row.line)
    if verbatim and person.has_address and not exported:
        town = " ".join(cell(field) for field in row.cells if field in ADDRESS_PARTS)
        whole = (*person.address, town) if town else person.address
        if person.country not in ("", home) and not split_country(whole, person.country)[1]:
            whole += (cell("country"),)
        return person.model_copy(update={"address": whole, **dict.fromkeys(ADDRESS_PARTS, "")})
    return person


def _name(name: str, first: str, middle: str, last: str, suffix: str) -> str:
    """`Name` may be the whole of it, or whichever part has no other column."""
    if name and first and last:
        return name
    before = [part for part in (first, middle) if part not in name]
    after = [part for part in (last, suffix) if part not in name]
    return " ".join(filter(None, (*before, name, *after)))


def _email(row: ListRow, review: Review) -> str:
    typed = [
        re.sub(r"^mailto:|^[^@]*<(.*)>$", r"\1", each.strip())
        for line in row.cells.get("email", "").split("\n")
        for each in (re.split(r"[;,]| / | or ", line) if line.count("@") > 1 else [line])
        if not _NO_EMAIL.fullmatch(each)
    ]
    if len(set(typed)) > 1:
        review.warning(row.line, f"Of several e-mail addresses, {typed[0]} is kept.")
    return "".join(typed[:1])


def _numbered(lines: list[str], house: str, country: str) -> list[str]:
    if not lines or not re.fullmatch(r"\d\S*( \w)?", house):
        return [house, *lines]
    try:
        is_first = country_code(country) in _NUMBER_FIRST
    except ValueError:
        # The country's own mistake is reported.
        is_first = True
    return [f"{house} {lines[0]}" if is_first else f"{lines[0]} {house}", *lines[1:]]


def _country_in_lines(lines: list[str]) -> tuple[list[str], str]:
    """Finds one that no comma sets apart, or that a postcode follows: `Ontario Canada K0A 9Z9`."""
    if not lines or split_country(tuple(lines))[1]:
        return lines, ""
    # A postcode may have become a line of its own.
    has_own_line = len(lines) > 2 and bool(_POSTCODE.fullmatch(lines[-1]))
    kept, ending = (lines[:-2], lines[-2:]) if has_own_line else (lines[:-1], lines[-1:])
    words = " ".join(ending).split()
    for start in range(max(0, len(words) - 6), len(words)):
        for stop in range(len(words), start, -1):
            before, name, after = words[:start], " ".join(words[start:stop]), " ".join(words[stop:])
            rest = [*kept, *filter(None, [" ".join([*before, after]).strip()])]
            # Not New Mexico, or New South Wales.
            is_new = "new" in slug(" ".join(before[-2:])).split("-")
            if rest and not is_new and (country := _country_named(name, after, rest)):
                return rest, country
    return lines, ""


def _country_named(name: str, after: str, rest: list[str]) -> str:
    """Where the postcode bears it out: `Peru` may be a town, and `DE` a state."""
    if re.search(r"[\d,]", name) or (after and not _POSTCODE.fullmatch(after)):
        return ""
    lines = ("", after) if after else ("", *rest)
    if country := split_country(("-", name))[1]:
        is_plain = not after.isdigit() and country in ("GB", "US", "CA")
        return country if is_plain or has_postcode_of(lines, country) else ""
    if name.isupper() and len(name) < 4 and not after and not has_postcode_of(lines, "US"):
        with suppress(ValueError):
            country = country_code(name)
    return country if country and has_postcode_of(lines, country) else ""


def _country_in_parts(fields: dict[str, str]) -> dict[str, str]:
    """A list with no column for the country puts it where the state or the postcode would be."""
    last = next(part for part in reversed(ADDRESS_PARTS) if fields[part])
    for part in dict.fromkeys((last, "state")):
        (_, *rest), country = split_country(("-", fields[part]))
        if country and (rest or part != "city"):
            return {part: "".join(rest), "country": country}
    return {}
