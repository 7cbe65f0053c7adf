"""Reads a spreadsheet's rows as readers, each with an opening credit."""

import hashlib
import re
from dataclasses import dataclass
from decimal import Decimal

from zine.accounts.addresses import cell_lines, inland_address
from zine.accounts.books import Books
from zine.accounts.prices import Price
from zine.accounts.spreadsheet import Row, Sheet
from zine.source.countries import split_country
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.money import parse_amount, show_amount
from zine.source.people import ADDRESS_PARTS, SUBSCRIBER, Person, person_from
from zine.source.schema import slug


def _meanings(**words: str) -> dict[str, str]:
    return {word: meaning for meaning, text in words.items() for word in text.split()}


_STATUSES = _meanings(
    subscriber="sub subs subber subscription paid paying active lapsed expired suspended",
    trade="trade trades trader t exchange swap",
    free="free comp complimentary gratis freebie",
    sample="sample",
    former="former ex cancelled canceled",
)
_DELIVERIES = _meanings(
    paper="post postal mail print printed hard-copy hardcopy snail-mail",
    email="e-mail pdf electronic digital",
    both="paper-and-email paper-email post-and-email paper-and-e-mail print-pdf",
)
_NOTHING = ("-", "–", "—", "n/a", "none")
_AS_TYPED = ("id", *ADDRESS_PARTS, "country", "price", "print", "verbatim")
_MONEY_MARK = re.compile(r"[$£€¥]|\b(?:USD|GBP|EUR|CAD|AUD|NZD|JPY|CHF|[Cc]ents|[Pp]ence)\b")


@dataclass(frozen=True)
class Arrival:
    line: int
    person: Person
    credit: Decimal


def last_issue_out(folder: Folder) -> int | None:
    """The last published, or else the one before that in preparation."""
    names = folder.issue_names()
    if published := folder.published_names():
        return int(re.findall(r"\d+", published[-1])[-1])
    return int(re.findall(r"\d+", names[0])[0]) - 1 if names else None


def read_arrivals(
    books: Books, sheet: Sheet, after: int | None, guessed: bool, verbatim: bool
) -> list[Arrival]:
    """`after` is the last issue that the readers have had, `guessed` if the editor did not say."""
    findings, arrivals = Findings(), []
    currency = books.folder.settings.currency
    for mark in _MONEY_MARK.findall(heading := sheet.header.cells.get("credit", "")):
        if mark not in (currency, show_amount(Decimal(0), currency)[0]):
            message = f"'{heading}' is not in {currency}. Convert the column and rename it."
            findings.add(Mistake(message, sheet.path, sheet.header.line))
    for row in sheet.rows:
        cells = {
            field: text
            for field, text in row.cells.items()
            if sheet.exported or field == "note" or text.lower() not in _NOTHING
        }
        # Lists often say TRADE where the credit would be.
        for field in ("credit", "left", "until"):
            if _STATUSES.get(slug(cells.get(field, "")), SUBSCRIBER) != SUBSCRIBER:
                cells.setdefault("status", cells.pop(field))
        with findings.collect():
            person = _person(books.folder, sheet, Row(row.line, cells), verbatim)
            try:
                credit = _credit(books, person, cells, after)
            except ValueError as fault:
                raise Refusal.of(str(fault), sheet.path, row.line) from None
            # A zine that moves here in mid-life still has the starter's issue 1.
            far_off = guessed and after == 0 and re.search(r"[3-9]\d|\d{3}", cells.get("until", ""))
            if far_off or (after is None and "until" in cells):
                message = (
                    "To turn a last issue into credit, which issue went out last? "
                    "Say so with --after N."
                )
                raise Refusal.of(message, sheet.path, sheet.header.line)
            arrivals.append(Arrival(row.line, _marked(books.folder, person, cells, credit), credit))
    findings.settle()
    return arrivals


def _person(folder: Folder, sheet: Sheet, row: Row, verbatim: bool) -> Person:
    def cell(field: str) -> str:
        return " ".join(row.cells.get(field, "").split())

    name = cell("name")
    first, last = (cell(part) * (cell(part) not in name) for part in ("first", "last"))
    whole = name and cell("first") and cell("last")
    street = row.cells.get("street", "")
    alone = not any(map(cell, (*ADDRESS_PARTS, "town")))
    if alone and "\n" not in street and not (verbatim or sheet.exported):
        street = "\n".join(cell_lines(street))
    fields = {field: cell(field) for field in _AS_TYPED} | {
        "name": name if whole else f"{first} {name} {last}".strip(),
        "address": f"{street}\n{cell('town')}",
        "email": re.sub(r"^mailto:|^[^@]*<(.*)>$", r"\1", cell("email")),
        "phone": row.cells.get("phone", "").replace("\n", ", "),
        "status": _STATUSES.get(slug(cell("status")), cell("status")),
        "delivery": _DELIVERIES.get(slug(cell("delivery")), cell("delivery")),
        "copies": re.sub(r"[.,]00?$", "", cell("copies")),
        "suspended": "yes" if slug(cell("status")) == "suspended" else cell("suspended"),
        "note": row.cells.get("note", ""),
    }
    if verbatim:
        fields["verbatim"] = "yes"
    person = person_from(fields, folder.settings.currency, sheet.path, row.line)
    if verbatim and person.has_address and not sheet.exported:
        town = " ".join(cell(field) for field in row.cells if field in ADDRESS_PARTS)
        lines = (*person.address, town) if town else person.address
        abroad = person.country not in ("", folder.settings.country)
        if abroad and not split_country(lines, person.country)[1]:
            lines += (cell("country"),)
        return person.model_copy(update={"address": lines, **dict.fromkeys(ADDRESS_PARTS, "")})
    return person


def _marked(folder: Folder, person: Person, cells: dict[str, str], credit: Decimal) -> Person:
    """A row with no credit is marked so, lest a later balance pass for a lost opening credit."""
    parts = (cells.get("id", ""), person.name, *inland_address(folder, person), person.email)
    mark = hashlib.sha256(slug(" ".join(parts)).encode()).hexdigest()[:10]
    return person.model_copy(update={"imported": mark if credit else f"{mark}-0"})


def _whole(text: str, what: str) -> int:
    found = re.fullmatch(
        r"(?:#|no\.?|issue)? ?#?(-?\d{1,4})(?:[.,]00?)?(?: issues?)?", text.lower()
    )
    if not found:
        raise ValueError(f"'{text}' is not {what}. Write a whole number, or rename the column.")
    return int(found[1])


def _credit(books: Books, person: Person, cells: dict[str, str], after: int | None) -> Decimal:
    settings = books.folder.settings
    money = parse_amount(cells["credit"], settings.currency) if "credit" in cells else None
    counts = [_whole(cells["left"], "a number of issues")] if "left" in cells else []
    if "until" in cells:
        until = _whole(cells["until"], "an issue's number")
        # A subscription that ran out long ago is not a debt.
        counts += [] if after is None else [max(0, until - after)]
    if not counts or person.status != SUBSCRIBER:
        return money or Decimal("0.00")
    issues = counts[0]
    if max(0, issues) != max(0, counts[-1]):
        raise ValueError(
            f"{plural(issues, 'issue')} left does not agree with a last issue of "
            f"{cells['until']}, counting from {after}. Correct one, or use --after N."
        )
    if issues and money is None and not settings.prices and person.price is None:
        raise ValueError("Issues cannot become credit without a price. Add `prices:` to zine.yaml.")
    price = Price(books.folder, person, books.usual)
    worth = price.charge(0, abs(issues))
    if money is None:
        return 0 - worth if issues < 0 else worth
    if price.issues_left(money) not in (None, max(0, issues)):
        raise ValueError(
            f"A credit of {show_amount(money, settings.currency)} does not agree with "
            f"{plural(issues, 'issue')} left, worth {show_amount(worth, settings.currency)}. "
            "Correct one, or rename the column that is to be ignored."
        )
    return money
