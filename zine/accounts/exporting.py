"""Writes the list, with balances and deposits, for a spreadsheet or another zine."""

import csv
import io
import re
from decimal import Decimal
from pathlib import Path

from zine.accounts.books import Books, deposits_held
from zine.accounts.ledger import totals
from zine.accounts.reader_list import entry_for
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.writing import write_file

_HEADINGS = {
    "name": "Name",
    "address": "Address",
    "country": "Country",
    "email": "Email",
    "phone": "Phone",
    "status": "Status",
    "delivery": "Delivery",
    "copies": "Copies",
    "suspended": "Suspended",
    "price": "Own price",
    "print": "Print contacts",
    "verbatim": "Verbatim",
    "note": "Notes",
    "id": "Zine ID",
}
_SEPARATORS = {".csv": ",", ".tsv": "\t"}
# What a spreadsheet would take for a formula, a number or a date, and the guard itself.
_NEEDS_GUARD = re.compile(r"\s*[=+\-@']|\t|[\d\W]*\d[\d\WEe]*\Z")

_Table = list[list[str | Decimal]]


def export_readers(folder: Folder, path: Path) -> int:
    """Returns how many were written."""
    kind = path.suffix.lower()
    if kind not in (*_SEPARATORS, ".xlsx"):
        raise Refusal.of("End the name with .csv, .tsv or .xlsx.", path)
    books = Books(folder)
    held = totals((deposit.reader, -deposit.amount) for deposit in deposits_held(folder))
    money = [f"{words} ({folder.settings.currency})" for words in ("Credit", "Deposits held")]
    table: _Table = [[*_HEADINGS.values(), *money]]
    for person in folder.people.values():
        entry = entry_for(folder, person)
        details = [entry[key].strip() for key in _HEADINGS]
        table.append([*details, books.balances[person.id], held[person.id] or ""])
    write_file(path, _workbook(table) if kind == ".xlsx" else _text(table, _SEPARATORS[kind]))
    return len(folder.people)


def _text(table: _Table, separator: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and _NEEDS_GUARD.match(cell) else cell for cell in row]
        for row in table
    )
    # Without the byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def _workbook(table: _Table) -> bytes:
    from openpyxl import Workbook

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Readers", "B2"
    for letter, width in (("A", 26), ("B", 44), ("D", 28), ("O", 14), ("P", 20)):
        sheet.column_dimensions[letter].width = width
    for down, row in enumerate(table, 1):
        for across, value in enumerate(row, 1):
            cell = sheet.cell(down, across, None if value == "" else value)
            cell.number_format = "@" if isinstance(value, str) else "0.00"
            if isinstance(value, str) and value:
                # Or else text that begins with = is saved as a formula.
                cell.data_type = "s"
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()
