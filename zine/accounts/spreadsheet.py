"""A list of readers as a spreadsheet saves it."""

import re
from dataclasses import dataclass
from pathlib import Path

from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.rows import SEPARATORS, read_records
from zine.source.text import read_text

_COLUMNS = {
    "name": "name fullname subscriber subscribername reader",
    "first": "firstname first forename givenname",
    "last": "lastname last surname familyname",
    "street": "address street streetaddress mailingaddress postaladdress addr addressline apt",
    "city": "city town towncity citytown posttown suburb",
    "state": "state province county stateprovince statecounty region prov",
    "postcode": "zip zipcode postcode postalcode zippostcode zippostalcode",
    "country": "country nation countrycode",
    "email": "email emailaddress",
    "status": "status type",
    "credit": "credit balance openingcredit creditleft",
    "note": "note notes comment comments remarks",
}
_FIELDS = {word: field for field, words in _COLUMNS.items() for word in words.split()}
_MAY_REPEAT = ("street", "note")
_TITLE_ROWS = 20


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    ignored: list[str]


def _field(heading: str) -> str:
    """`Address 2` is an address, and `Credit ($)` is credit."""
    return _FIELDS.get(re.sub(r"\(.*\)|[^a-z]", "", heading.lower()), "")


def read_sheet(path: Path) -> Sheet:
    text = read_text(path)
    # The header is whichever early row, split whichever way, names the most columns.
    candidates = [
        (len(set(map(_field, cells)) - {""}), -index, records[index:])
        for records in (read_records(text, separator, path) for separator in SEPARATORS)
        for index, (_, cells) in enumerate(records[:_TITLE_ROWS])
        if {"name", "last"} & set(map(_field, cells))
    ]
    if not candidates:
        message = "No row names the columns. Add a first row like: Name, Address, City, Credit"
        raise Refusal.of(message, path, 1)
    (header_line, header), *records = max(candidates, key=lambda each: each[:2])[2]
    fields = list(map(_field, header))

    findings = Findings()
    for field in set(fields) - {"", *_MAY_REPEAT}:
        if len(same := [h for h in header if _field(h) == field]) > 1:
            message = f"The columns {' and '.join(same)} mean the same. Rename or delete one."
            findings.add(Mistake(message, path, header_line))
    rows = []
    for line, cells in records:
        if cells == header:
            continue
        if any(cells[len(header) :]):
            message = (
                "This row has more cells than the header. Put quotes round a cell with a comma."
            )
            findings.add(Mistake(message, path, line))
        said: dict[str, str] = {}
        for field, cell in zip(fields, cells, strict=False):
            if field and cell:
                said[field] = f"{said[field]}\n{cell}" if field in said else cell
                if "\n" in cell and field not in _MAY_REPEAT:
                    message = 'A cell here runs over several lines. Look for a stray ".'
                    findings.add(Mistake(message, path, line))
        rows.append(Row(line, said))
    findings.settle()
    return Sheet(rows, [heading for heading in header if heading and not _field(heading)])
