"""The published issues' records in parts, so that none need be read whole a second time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from zine.source.cache import Cache, digest, program_state
from zine.source.document import Document
from zine.source.file_cache import Sources, read_once
from zine.source.filenames import listing
from zine.source.mistakes import Findings, Refusal
from zine.source.published import RECORD, Copy, Published, RecordHead
from zine.source.yaml_tree import fold_key


class Booking(NamedTuple):
    """`Booked` as a tuple, of which thousands can be matched quickly."""

    date: date
    reader: str
    amount: Decimal
    to: str

    def amount_for(self, reader: str) -> Decimal:
        return self.amount if reader == self.reader else -self.amount


class PrintedCredit(NamedTuple):
    issue: str
    credit: Decimal
    # What the reader's entries must have come to.
    needed: Decimal


def parse_record(document: Document, name: str, game: Callable[[str], str] | None) -> Published:
    record = document.parse(Published, game=game)
    if record.issue != name:
        message = (
            f"This is the record of issues/{record.issue}. If you copied that folder to start "
            "a new issue, delete this file. If you renamed the folder, name it back."
        )
        raise Refusal(document.mistake(("issue",), message))
    return record


class RecordCache:
    """Games are kept as the records name them, so that renaming one outdates nothing."""

    def __init__(
        self, root: Path, places: Mapping[str, Path], game_on_disk: Callable[[str], str]
    ) -> None:
        self._cache, self._places, self._game = Cache(root), places, game_on_disk
        # The last that was used, with its key.
        self._body: tuple[str, Any] = "", None
        findings = Findings()
        self._kept = read_once(
            root,
            "records",
            places,
            self._sources,
            lambda e: findings.attempt(lambda: self._read(e)),
        )
        findings.settle()
        self.heads = {
            name: RecordHead.model_validate(kept["head"], context={"game": game_on_disk})
            for name, kept in self._kept.items()
        }

    def _sources(self, name: str) -> Sources:
        """With any file of nearly the record's name, which is a mistake."""
        place, stem = str(self._places[name]), Path(RECORD).stem
        return Sources(place, [e for e in listing(place)[0] if e.lower().startswith(stem)])

    def _read(self, name: str) -> dict[str, Any]:
        document = Document.load(self._places[name] / RECORD, keep=False)
        record = parse_record(document, name, None)
        key = "record-" + digest(program_state(), document.text)
        body = record.model_dump(mode="json", include={"copies", "booked"}, exclude_defaults=True)
        self._body = key, body
        self._cache.put_json(key, body)
        head = {k: v for k, v in document.data.items() if fold_key(k) in RecordHead.model_fields}
        return {"head": head, "body": key}

    def _listed(self, name: str, part: str) -> list[dict[str, Any]]:
        key = self._kept[name]["body"]
        if self._body[0] != key:
            self._body = key, self._cache.get_json(key)
        if self._body[1] is None and self._read(name)["body"] != key:
            message = "This was changed while it was being read. Try again."
            raise Refusal.of(message, self._places[name] / RECORD)
        return list(self._body[1].get(part, ()))

    def _copy(self, fields: dict[str, Any]) -> Copy:
        return Copy.model_validate(fields, context={"game": self._game})

    def copies(self, name: str, reader: str | None = None) -> list[Copy]:
        """Those of one issue: all, or one reader's."""
        return [
            self._copy(e) for e in self._listed(name, "copies") if reader in (None, e["reader"])
        ]

    @cached_property
    def _sums(self) -> Any:
        bodies = [kept["body"] for kept in self._kept.values()]
        # The next publication needs them all, and may be months away.
        for body in bodies:
            self._cache.renew_json(body)
        key = "sums-" + digest(*bodies)
        if (sums := self._cache.get_json(key)) is None:
            sums = self._summed()
            if self._kept:
                self._cache.put_json(key, sums)
        return sums

    def _summed(self) -> dict[str, Any]:
        charged = defaultdict[str, Decimal](Decimal)
        last, first, credits, issues = dict[str, Any](), dict[str, str](), dict[str, Any](), {}
        charged_readers, names, last_names = set[str](), set[str](), set[str]()
        lists_entries = any(head.lists_entries for head in self.heads.values())
        for name, head in self.heads.items():
            copies = self._listed(name, "copies")
            charges = [(each["reader"], Decimal(each.get("charge", 0))) for each in copies]
            changes = [(reader, -charge) for reader, charge in charges]
            changes += ((fee.reader, fee.amount) for fee in head.fees)
            for reader, amount in changes:
                charged[reader] += amount
            for each in copies:
                last[reader := each["reader"]] = name, each
                first.setdefault(reader, name)
                if head.lists_entries == lists_entries:
                    credit = Decimal(each.get("credit", 0))
                    credits[reader] = name, str(credit), str(credit - charged[reader])
            charged_readers |= (moved := {reader for reader, amount in changes if amount})
            names |= (last_names := {each["name"] for each in copies})
            issues[name] = {
                "moved money": bool(moved),
                "copies": sum(each.get("copies", 1) for each in copies),
                "posted": sum(each.get("copies", 1) for each in copies if each.get("address")),
                "charged": str(sum((charge for _, charge in charges), Decimal("0.00"))),
                "booked": [
                    [each["date"], each["reader"], each["amount"], each.get("to", "")]
                    for each in self._listed(name, "booked")
                ],
            }
        return {
            "issues": issues,
            "changes": {reader: str(amount) for reader, amount in charged.items()},
            "charged readers": sorted(charged_readers),
            "first": first,
            "last": last,
            "credits": credits,
            "no longer sent": sorted(names - last_names),
        }

    def moved_money(self, name: str) -> bool:
        return bool(self._sums["issues"][name]["moved money"])

    def circulation(self, name: str) -> int:
        return int(self._sums["issues"][name]["copies"])

    def posted(self, name: str) -> int:
        return int(self._sums["issues"][name]["posted"])

    def charged_for_copies(self, name: str) -> Decimal:
        return Decimal(self._sums["issues"][name]["charged"])

    def booked(self, name: str) -> Iterator[Booking]:
        for day, reader, amount, to in self._sums["issues"][name]["booked"]:
            yield Booking(date.fromisoformat(day), reader, Decimal(amount), to)

    @property
    def changes(self) -> dict[str, Decimal]:
        """In each reader's credit, by all the copies and fees."""
        return {reader: Decimal(amount) for reader, amount in self._sums["changes"].items()}

    @property
    def charged_readers(self) -> set[str]:
        return set(self._sums["charged readers"])

    @property
    def first_issues(self) -> dict[str, str]:
        """The first that each reader was sent."""
        return dict(self._sums["first"])

    @property
    def last_issues(self) -> dict[str, str]:
        return {reader: issue for reader, (issue, _) in self._sums["last"].items()}

    @cached_property
    def last_copies(self) -> dict[str, Copy]:
        return {reader: self._copy(fields) for reader, (_, fields) in self._sums["last"].items()}

    @property
    def last_credits(self) -> dict[str, PrintedCredit]:
        """Once any record lists its entries, only such records count."""
        return {
            reader: PrintedCredit(issue, Decimal(credit), Decimal(needed))
            for reader, (issue, credit, needed) in self._sums["credits"].items()
        }

    @property
    def no_longer_sent(self) -> set[str]:
        """The names of those who had an issue once, and did not have the last."""
        return set(self._sums["no longer sent"])
