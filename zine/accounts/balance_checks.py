"""The credit that an issue printed is an assertion about the ledger, and is checked."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from itertools import accumulate

from zine.accounts.ledger import Ledger, changes_in, totals
from zine.source.backups import recovery_of
from zine.source.edition_checks import changed_records, every_wrong_edition
from zine.source.folder import Folder
from zine.source.losses import (
    ACCEPT_LOSS,
    Difference,
    every_lost_game,
    every_lost_issue,
    unaccepted,
)
from zine.source.mistakes import Mistake
from zine.source.money import show_amount
from zine.source.published import RECORD, RecordHead
from zine.source.record_cache import Booking
from zine.source.remedies import Act, Remedy

_MOST_SUMS = 50_000
_ACCEPT_CHANGE = Remedy(Act.ACCEPT_LOSS, to="keep the change")


class BalanceCheck:
    """The ledger, matched against the entries that each issue counted."""

    def __init__(self, folder: Folder, ledger: Ledger) -> None:
        self._folder, self._ledger = folder, ledger
        self._records = list(folder.records.values())
        spare = Counter(each for each in ledger.bookings if each.reader)
        self._counted: dict[str, list[Booking]] = defaultdict(list)
        self._missing: list[tuple[RecordHead, Booking]] = []
        for record in self._records:
            for each in folder.history.booked(record.issue):
                if spare[each]:
                    spare[each] -= 1
                    self._counted[record.issue].append(each)
                else:
                    self._missing.append((record, each))
        # Those that no issue has yet counted.
        self.new = list(spare.elements())

    def differences(self) -> list[Difference]:
        found = unaccepted(self._folder, self.lost_entries())
        found = found or unaccepted(self._folder, self.wrong_credits())
        if found and not self._ledger.bookings:
            advice, remedies = recovery_of(self._folder.root, "ledger.yaml")
            message = "This is empty or gone, but issues were published from the payments in it."
            path = self._ledger.path
            mistake = Mistake(f"{message} {advice}", path, remedies=[*remedies, ACCEPT_LOSS])
            return [each._replace(mistake=mistake) for each in found]
        return found

    def _money(self, amount: Decimal) -> str:
        return show_amount(amount, self._folder.settings.currency)

    def _name(self, reader: str) -> str:
        return self._folder.directory.names.get(reader, reader)

    @cached_property
    def _remedies(self) -> list[Remedy]:
        return [*recovery_of(self._folder.root, "ledger.yaml").remedies, _ACCEPT_CHANGE]

    def lost_entries(self) -> Iterator[Difference]:
        seen = Counter[tuple[str, Booking]]()
        for record, each in self._missing:
            seen[record.issue, each] += 1
            what = f"{self._money(each.amount)} for {self._name(each.reader)}, dated {each.date}"
            at, now = self._changed_into(each), "is no longer here"
            if at is not None:
                entry = self._ledger.entries[at]
                now = f"now seems to be {self._money(entry.amount)} for {self._name(entry.reader)}"
                now += f", dated {entry.date}"
            message = f"Issue {record.number} counted an entry of {what}, which {now}."
            parts = (each.date, each.reader, each.to, each.amount, seen[record.issue, each])
            yield Difference(
                f"entry in {record.issue} {' '.join(filter(None, map(str, parts)))}",
                self._ledger.document.mistake(
                    () if at is None else ("entries", at),
                    f"{message} Put it back as it was.",
                    *self._remedies,
                ),
                f"The entry of {what}, no longer counts. The ledger stands as it is now.",
            )

    def _changed_into(self, lost: Booking) -> int | None:
        """The place of an uncounted entry that differs from it in one thing only."""
        for new in self.new[:1000]:
            same = (new.date == lost.date, new.reader == lost.reader, new.amount == lost.amount)
            if sum(same) == 2 and (new.date <= lost.date or not all(same[1:])):
                return self._ledger.bookings.index(new)
        return None

    def wrong_credits(self) -> Iterator[Difference]:
        """Of each reader's last copy, since that rests on all that went before."""
        history, paid = self._folder.history, defaultdict[str, Decimal](Decimal)
        charged, last = history.changes, history.last_credits
        last_sent = defaultdict[str, list[str]](list)
        for reader, printed in last.items():
            last_sent[printed.issue].append(reader)
        # What each reader's entries had come to by then.
        counted: dict[str, Decimal] = {}
        for record in self._records:
            for reader, amount in changes_in(self._counted[record.issue]):
                paid[reader] += amount
            counted |= {reader: paid[reader] for reader in last_sent[record.issue]}
        lists_entries = any(record.lists_entries for record in self._records)
        # Their entries have been reported, or accepted, one by one.
        excused = {reader for reader, _ in changes_in(each for _, each in self._missing)}
        today = totals(changes_in(self._ledger.bookings))
        own = defaultdict[str, list[Booking]](list)
        for entry in () if lists_entries else self._ledger.bookings:
            for reader in filter(None, (entry.reader, entry.to)):
                own[reader].append(entry)
        for reader, (issue, credit, needed) in last.items():
            record = self._folder.records[issue]
            if lists_entries:
                adds_up = counted[reader] == needed or reader in excused
            else:
                adds_up = _may_have_come_to(needed, reader, own[reader], record)
            if not adds_up:
                yield self._wrong_credit(reader, record, credit, today[reader] + charged[reader])

    @cached_property
    def _changed_records(self) -> set[str]:
        return set(changed_records(self._folder))

    def _wrong_credit(
        self, reader: str, record: RecordHead, credit: Decimal, today: Decimal
    ) -> Difference:
        name = self._name(reader)
        message = f"Issue {record.number} left {name} with {self._money(credit)}, "
        names = list(self._folder.records)
        suspects = names[: names.index(record.issue) + 1] if record.lists_entries else []
        if changed := [each for each in suspects if each in self._changed_records]:
            path = self._folder.issue_folder(changed[0]) / RECORD
            message += (
                "which no longer adds up: this record has been changed since it was published."
            )
            restore = Remedy(Act.RESTORE, f"issues/{changed[0]}/{RECORD}", to="put it back")
            remedies = [restore, _ACCEPT_CHANGE]
        elif record.lists_entries:
            path = self._folder.issue_folder(record.issue) / RECORD
            message += "which no longer adds up: this record, or an earlier one, has been changed."
            remedies = [Remedy(Act.RESTORE, to="take it from a backup"), _ACCEPT_CHANGE]
        else:
            path = self._ledger.path
            message += (
                "which no longer adds up: an entry of theirs has been changed or deleted, or an "
                "earlier issue's folder is gone. Put it back as it was."
            )
            remedies = self._remedies
        now, then = self._money(today), self._money(credit)
        effect = f"{name} has {now}. Issue {record.number} left them {then}."
        mistake = Mistake(message, path, remedies=remedies)
        return Difference(f"credit in {record.issue} {reader}", mistake, effect)


def _may_have_come_to(total: Decimal, reader: str, own: list[Booking], record: RecordHead) -> bool:
    """For a record that does not say which entries it counted.

    They were the ledger's first few, unless a back-dated one has since been typed in among them.
    """
    amounts = [each.amount_for(reader) for each in own]
    if total in accumulate(amounts, initial=Decimal(0)):
        return True
    sums = {Decimal(0)}
    for entry, amount in zip(own, amounts, strict=True):
        if entry.date <= max(record.published, record.date) and len(sums) < _MOST_SUMS:
            sums |= {each + amount for each in sums}
    return total in sums


def every_difference(folder: Folder) -> list[Difference]:
    """Accepted or not."""
    check = BalanceCheck(folder, Ledger(folder))
    money = (*check.lost_entries(), *check.wrong_credits())
    return [
        *every_lost_issue(folder),
        *every_lost_game(folder),
        *money,
        *every_wrong_edition(folder),
    ]
