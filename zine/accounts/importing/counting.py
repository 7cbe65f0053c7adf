"""Which issue a reader's last issue is counted from. It is not the same one for everybody."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from typing import Any

from zine.accounts.books import Books
from zine.accounts.importing.credit import CreditReader, last_issue_out
from zine.accounts.importing.headings import ISSUES, MONEY
from zine.accounts.importing.history import History, opening_credits
from zine.accounts.importing.review import AFTER, BALANCES, Review
from zine.accounts.importing.updates import Arrival
from zine.source.mistakes import Refusal
from zine.source.people import Person

_PRICED = (*MONEY, *ISSUES, "copies", "price", "delivery")


class Counting:
    """Issues that went out here were charged, so counting from today would take them twice."""

    def __init__(
        self,
        books: Books,
        history: History,
        credits: CreditReader,
        review: Review,
        listed: Iterable[tuple[Arrival, Person]],
    ) -> None:
        """`listed` has the rows of those who are on the list already."""
        self._credits, self._review, self._earlier = credits, review, history.counted
        self._opening = opening_credits(books.ledger.standing())
        self._published = "".join(books.folder.published_names()[-1:])
        self._is_current = review.choices.update and review.answer(BALANCES) == "current"
        # By reader, the issue before the first that they were sent here.
        self._before_first: dict[str, int] = {}
        for record in books.folder.records.values():
            before = int(re.findall(r"\d+", record.issue)[0]) - 1
            for copy in record.copies:
                self._before_first.setdefault(copy.reader, before)
        # What today's credit is counted from. An answer about earlier readers is not for that.
        self.after = credits.after
        if any(self._began_earlier(*each) for each in listed):
            self.after = last_issue_out(books.folder)
        # By reader, what their opening credit is counted from.
        self._starts = {id_: each.after for id_, each in self._earlier.items()}

    def _began_earlier(self, arrival: Arrival, known: Person) -> bool:
        if not self._published or self._is_current or "until" not in arrival.stated:
            return False
        if (earlier := self._earlier.get(known.id)) and earlier.after is not None:
            return earlier.published != self._published and earlier.after == self._credits.after
        return known.id in self._before_first or bool(self._opening[known.id])

    def has_had_issues(self, arrival: Arrival, known: Person) -> bool:
        """Then their last issue is worth less today than it was at first."""
        return "until" in arrival.stated and known.id in self._before_first

    def today(self, arrival: Arrival) -> Decimal | None:
        return self._credits.read(arrival.row, arrival.person, self.after)

    def unchanged(self, arrival: Arrival, known: Person) -> Decimal | None:
        """The opening credit that this row's issues gave before, if it says the same now."""
        has_last = "until" in arrival.stated
        if not has_last and (self._is_current or "left" not in arrival.stated):
            return None
        if earlier := self._earlier.get(known.id):
            # Until another issue is out, --after can put right a wrong count.
            is_recounted = (
                self._review.answer(AFTER)
                and earlier.published == self._published
                and earlier.after != self.after
            )
            is_same = earlier.row == self._digest(arrival)
            return earlier.credit if is_same and not (has_last and is_recounted) else None
        # With no record, a count that gives just the credit that they began with is the one.
        opening = self._opening[known.id]
        with suppress(Refusal):
            after = self._before_first.get(known.id, self.after)
            if self._credits.read(arrival.row, arrival.person, after) == opening:
                return opening
        return None

    def opening(self, arrival: Arrival, known: Person) -> Decimal | None:
        """What the row gives them to begin with. None until the editor has said from when."""
        start = self._starts.get(known.id)
        is_unrecorded = start is None and self._published and self._opening[known.id]
        if "until" not in arrival.stated:
            return self.today(arrival)
        if known.id not in self._before_first and not is_unrecorded:
            start = self.after
        elif start is None:
            text = f"{known.name} was on the list before the latest issue. "
            if (before := self._before_first.get(known.id)) is not None:
                text = f"{known.name} has been sent issues here, the first after issue {before}. "
            text += "To count their opening credit: which issue went out last before they came?"
            if (start := self._credits.ask_after(arrival.line, text)) is None:
                return None
        self._starts[known.id] = start
        return self._credits.read(arrival.row, arrival.person, start)

    def record(
        self, arrival: Arrival, reader: str, credit: Decimal, is_new: bool
    ) -> dict[str, Any]:
        """For `imports.yaml`. Empty if the row gives no issues."""
        if not any(field in arrival.stated for field in ISSUES):
            return {}
        after = self.after if is_new else self._starts.get(reader)
        record: dict[str, Any] = {"row": self._digest(arrival), "credit": credit}
        if after is not None and "until" in arrival.stated:
            record["after"] = after
        return record | ({"published": self._published} if self._published else {})

    def _digest(self, arrival: Arrival) -> str:
        answers, person = self._review.choices.answers, arrival.person
        rates = sorted(f"{on.subject}={rate}" for on, rate in answers.items() if on.kind == "rate")
        cells = [arrival.row.cells.get(field, "") for field in _PRICED]
        said = "|".join((*cells, person.status, person.country, *rates))
        return hashlib.sha256(said.encode()).hexdigest()[:10]
