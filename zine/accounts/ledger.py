"""`ledger.yaml`: the money that moves by the editor's hand. Each issue records its own charges."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any

from pydantic import model_validator

from zine.accounts.ledger_parts import Parts, parts_of
from zine.source.cache import Cache, digest, program_state
from zine.source.document import LEDGER_FORMAT, Document, text_if_any
from zine.source.filenames import yaml_file
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.record_cache import Booking
from zine.source.schema import Amount, Date, Line, Model, StoredFile, looked_up, one_of
from zine.source.splice import with_items, with_value_above

PAYMENT = "payment"
EARNED = "free issues"
GIFT = "credit given"
CHARGE = "charge"
BACK_ISSUE = "back issue"
REFUND = "refund"
TRANSFER = "transfer"
EXPENSE = "expense"

_DEBITS = (CHARGE, BACK_ISSUE, REFUND, TRANSFER, EXPENSE)

_Reader = Annotated[str, looked_up("reader")]


class LedgerEntry(Model):
    date: Date
    reader: _Reader = ""
    # The change in the reader's credit; for an expense, in the zine's cash.
    amount: Amount
    kind: Annotated[str, one_of("a kind of entry", PAYMENT, EARNED, GIFT, *_DEBITS)] = ""
    # Who gains by a transfer.
    to: _Reader = ""
    # That a back issue or an expense belongs to.
    issue: Line = ""
    # What was paid in another currency, and at what rate.
    exchanged: Line = ""
    # The date of the entry that this one cancels.
    reverses: Date | None = None
    # If that day had several just like it: which of them, from 1. By default the last that stands.
    which: int | None = None
    note: str = ""
    # The imported row whose opening credit this is.
    imported: Line = ""

    @model_validator(mode="after")
    def _complete(self) -> "LedgerEntry":
        if bool(self.reader) == (self.kind == EXPENSE):
            raise ValueError(
                "An expense has no `reader`. Delete it, or change the `kind`."
                if self.reader
                else "`reader` is missing or empty. Fill it in."
            )
        if bool(self.to) != (self.kind == TRANSFER):
            raise ValueError("`kind: transfer` and `to:` go together. Write both, or neither.")
        if self.kind in _DEBITS and self.amount > 0 and not self.reverses:
            raise ValueError(f"A {self.kind} takes money away. Write `amount: -{self.amount}`.")
        return self

    @property
    def likeness(self) -> tuple[object, ...]:
        """What it has in common with the entries that a reversal cannot tell from it."""
        amount = -self.amount if self.reverses else self.amount
        return self.reverses or self.date, self.reader, self.to, self.kind or PAYMENT, amount


def changes_in(entries: Iterable[Booking]) -> Iterator[tuple[str, Decimal]]:
    """In each reader's credit."""
    for entry in entries:
        yield entry.reader, entry.amount
        if entry.to:
            yield entry.to, -entry.amount


def totals(amounts: Iterable[tuple[str, Decimal]]) -> dict[str, Decimal]:
    """By reader. Anyone who is not among them has 0.00."""
    sums = defaultdict[str, Decimal](lambda: Decimal("0.00"))
    for reader, amount in amounts:
        sums[reader] += amount
    return sums


_BLANK = LedgerEntry.model_construct(date=date.min, amount=Decimal(0))
_FROM_JSON: tuple[tuple[str, Callable[[str], object]], ...] = (
    ("date", date.fromisoformat),
    ("reverses", date.fromisoformat),
    ("amount", Decimal),
)


class _LedgerFile(StoredFile):
    entries: list[LedgerEntry] = []


class Ledger:
    def __init__(self, folder: Folder) -> None:
        self._folder, self.path = folder, yaml_file(folder.root / "ledger.yaml")
        self._text = text_if_any(self.path)
        self._parts = parts_of(self._text)
        try:
            self._rows = [each for run in self._parts.runs for each in self._rows_in(run)]
        except (Refusal, ValueError):
            # Only the whole file gives a mistake its line.
            self._parts = Parts("", [self._text])
            self._rows = list(map(vars, self._parse(self.document, folder.reader_finder())))
        # One for each entry. Balances need no more, and these are much quicker to make.
        self.bookings = [
            Booking(row["date"], row.get("reader", ""), row["amount"], row.get("to", ""))
            for row in self._rows
        ]

    @cached_property
    def entries(self) -> list[LedgerEntry]:
        return [_BLANK.model_copy(update=row) for row in self._rows]

    @cached_property
    def document(self) -> Document:
        return Document(self.path, self._text)

    def _parse(self, document: Document, reader: Callable[[str], str] | None) -> list[LedgerEntry]:
        currency = self._folder.currency_if_known()
        return document.parse(_LedgerFile, reader=reader, currency=currency).entries

    def _rows_in(self, run: str) -> list[dict[str, Any]]:
        """Readers are kept as typed, so that a change to the list outdates nothing."""
        cache, text = Cache(self._folder.root), self._parts.head + run
        key = "ledger-" + digest(program_state(), self._folder.currency_if_known(), text)
        if (rows := cache.get_json(key)) is None:
            # The last part changes with every entry.
            is_last = run is self._parts.runs[-1]
            entries = self._parse(Document(self.path, text, keep=is_last), None)
            rows = [each.model_dump(mode="json", exclude_defaults=True) for each in entries]
            if not is_last:
                cache.put_json(key, rows)
        find = self._folder.reader_finder() or str
        for name, convert in (*_FROM_JSON, ("reader", find), ("to", find)):
            for row in rows:
                if name in row:
                    row[name] = convert(row[name])
        return list(rows)

    def standing(self) -> list[LedgerEntry]:
        """The entries that are not reversals, and that no reversal has cancelled."""
        alike = defaultdict[tuple[object, ...], list[int]](list)
        cancelled: set[int] = set()
        for at, entry in enumerate(self.entries):
            earlier = alike[entry.likeness]
            if entry.reverses is None:
                earlier.append(at)
                continue
            meant = earlier[entry.which - 1 : entry.which] if entry.which else earlier
            cancelled.update([at], [each for each in meant if each not in cancelled][-1:])
        return [entry for at, entry in enumerate(self.entries) if at not in cancelled]

    @cached_property
    def opening_credits(self) -> dict[str, Decimal]:
        """By reader, what imports have booked and no reversal has cancelled."""
        return totals((each.reader, each.amount) for each in self.standing() if each.imported)

    def which(self, entry: LedgerEntry) -> int | None:
        """What its reversal must say, if the day had others just like it."""
        alike = [e for e in self.entries if e.likeness == entry.likeness and not e.reverses]
        return 1 + [each is entry for each in alike].index(True) if alike[1:] else None

    def with_entries(self, entries: Sequence[Mapping[str, Any]]) -> str:
        """The file's new text."""
        if any(each.get("which") for each in entries):
            document = with_value_above(self.document, "entries", "format", str(LEDGER_FORMAT))
            return with_items(document, ("entries",), entries).text
        head, (*earlier, last) = self._parts
        text = with_items(Document(self.path, head + last), ("entries",), entries).text
        if earlier and text.startswith(head):
            return head + "".join(earlier) + text.removeprefix(head)
        return with_items(self.document, ("entries",), entries).text if earlier else text
