"""Reads a row's money, or its issues, as an opening credit."""

import hashlib
import re
from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from zine.accounts.books import Books
from zine.accounts.importing.columns import Column
from zine.accounts.importing.history import History
from zine.accounts.importing.people import IncomingReader, Match
from zine.accounts.importing.review import AFTER, BALANCES, Review, Topic
from zine.accounts.importing.vocabulary import ISSUES, MONEY
from zine.accounts.prices import CENT, Price
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import BadValue, Refusal, remedies_of
from zine.source.money import ForeignAmount, parse_amount, show_amount
from zine.source.people import SUBSCRIBER, Person
from zine.source.remedies import Act, Remedy

_PRICED = (*MONEY, *ISSUES, "copies", "price", "delivery")
_SIGNS = {"$": "USD", "£": "GBP", "€": "EUR", "¥": "JPY"}
_MARK = re.compile(r"(?<![A-Za-z])(?:[A-Z]{3}(?![A-Za-z])|[A-Z]{0,2}\$)|[£€¥]")
_DOLLARS = {"US": "USD", "C": "CAD", "CA": "CAD", "A": "AUD", "AU": "AUD", "NZ": "NZD"}
_CODES = {*_SIGNS.values(), *_DOLLARS.values(), "CHF"}
# More places than cents. Not 1.234, which may be thousands.
_UNROUNDED = re.compile(
    r"(?<![\d.,])(\d[.,]?\d*[Ee](?:-\d\d|\+0\d)|\d{1,9}[.,]\d{4,}|0?[.,]\d{3})(?![\d.,])"
)


def _last_issue_out(folder: Folder) -> int | None:
    """The last published, or else the one before that in preparation."""
    names = folder.issue_names()
    if published := folder.published_names():
        return int(re.findall(r"\d+", published[-1])[-1])
    return int(re.findall(r"\d+", names[0])[0]) - 1 if names else None


class CreditReader:
    def __init__(self, books: Books, columns: list[Column], review: Review, line: int) -> None:
        """`line` is that of the headings."""
        self.books, self.review, self._line = books, review, line
        self._currency = books.folder.settings.currency
        self._headings = {each.field: each.heading for each in columns if each.field in MONEY}
        last_issues = [cell for each in columns if each.field == "until" for cell in each.cells]
        # The last issue that the readers have had, where that matters.
        self.after = self._last_sent(last_issues) if last_issues else None

    def _last_sent(self, last_issues: list[str]) -> int | None:
        known = _last_issue_out(self.books.folder)
        # A zine that moves here in mid-life still has the starter's issue 1.
        far_off = known == 0 and any(re.search(r"[3-9]\d|\d{3}", cell) for cell in last_issues)
        if known is not None and not far_off and not self.review.answer(AFTER):
            return known
        text = "To turn a last issue into credit: which issue went out last?"
        return self.ask_after(self._line, text)

    def ask_after(self, line: int, text: str) -> int | None:
        answer = self.review.ask(AFTER, line, text, {})
        if re.fullmatch(r"\d{1,6}", answer):
            return int(answer)
        if answer:
            self.review.mistake(0, f"'{answer}' is not an issue's number. Write it like 41.")
        return None

    def read(self, row: IncomingReader, after: int | None) -> Decimal | None:
        """None if the row says nothing of it. A last issue is counted from `after`."""
        if not row.cells.keys() & {*MONEY, *ISSUES}:
            return None
        try:
            credit = self._with_issues(row, self._money(row, "credit"), after)
            return credit + (self._money(row, "extra") or 0) - (self._money(row, "debt") or 0)
        except ValueError as fault:
            remedies = remedies_of(fault)
            raise Refusal.of(str(fault), self.review.path, row.line, remedies=remedies) from None

    def _money(self, row: IncomingReader, field: str) -> Decimal | None:
        if field not in row.cells:
            return None
        heading = self._headings[field]
        texts = row.cells[field].split("\n")
        return sum((self._amount(text, heading, row.line) for text in texts), Decimal("0.00"))

    def _amount(self, text: str, heading: str, line: int) -> Decimal:
        rounded = _UNROUNDED.sub(lambda found: str(_cents(found[0].replace(",", "."))), text)
        if re.search(r"(?i)\b(cents|pence)\b", heading):
            message = f"'{heading}' is not in {self._currency}. Convert the column and rename it."
            raise Refusal.of(message, self.review.path, self._line)
        # A cell's own sign outranks its heading's.
        marked, where = (text, line) if _MARK.search(text) else (heading, self._line)
        foreign = self._foreign(marked)
        amount = parse_amount(rounded, foreign or self._currency)
        if not foreign or not amount:
            return amount
        question = (
            f"'{marked}' is not in {self._currency}. What is 1 {foreign} worth in "
            f"{self._currency}? Say 1 if only the sign is wrong."
        )
        rate = self.review.ask(Topic("rate", foreign), where, question, {}).replace(",", ".")
        if rate and not (re.fullmatch(r"\d{0,6}\.?\d{1,8}", rate) and Decimal(rate)):
            raise Refusal.of(f"'{rate}' is not a rate. Write it like 1.25.", self.review.path)
        return _cents(amount * Decimal(rate or 0))

    def _foreign(self, text: str) -> str:
        """The code of a currency that the text is marked with, unless that is the zine's."""
        for mark in _MARK.findall(text):
            try:
                parse_amount(f"{mark}1", self._currency)
            except ForeignAmount:
                code = _SIGNS.get(mark) or _DOLLARS.get(mark.removesuffix("$"), mark)
                if code in _CODES:
                    return code
        return ""

    def _with_issues(
        self, row: IncomingReader, money: Decimal | None, after: int | None
    ) -> Decimal:
        cells, person, books = row.cells, row.person, self.books
        counts = [_whole(cells["left"], "a number of issues")] if "left" in cells else []
        if "until" in cells:
            until = _whole(cells["until"], "an issue's number")
            if after is not None:
                # A subscription that ran out long ago is not a debt.
                counts.append(max(0, until - after))
        if not counts or person.status != SUBSCRIBER:
            return money or Decimal("0.00")
        issues = counts[0]
        if max(0, issues) != max(0, counts[-1]):
            raise BadValue(
                f"{plural(issues, 'issue')} left does not agree with a last issue of "
                f"{cells['until']}, counting from {after}. Correct one.",
                Remedy(Act.GIVE_LAST_ISSUE, to="count from another issue"),
            )
        if issues and money is None and not books.folder.settings.prices and person.price is None:
            raise ValueError(
                "Issues cannot become credit without a price. Add `prices:` to zine.yaml."
            )
        price = Price(books.folder, person, books.usual)
        worth = price.charge(0, abs(issues))
        if money is None:
            return 0 - worth if issues < 0 else worth
        if price.issues_left(money) not in (None, max(0, issues)):
            raise ValueError(
                f"A credit of {show_amount(money, self._currency)} does not agree with "
                f"{plural(issues, 'issue')} left, worth {show_amount(worth, self._currency)}. "
                "Correct one, or have one of the columns left out."
            )
        return money


class IssueCounter:
    """Which issue each reader's last issue is counted from.

    Issues that went out here were charged, so counting from today would take them twice.
    """

    def __init__(self, credits: CreditReader, history: History, rows: list[Match]) -> None:
        books, review = credits.books, credits.review
        self._credits, self._review, self._earlier = credits, review, history.counted
        self._people, self._opening = books.folder.people, books.ledger.opening_credits
        self._published = "".join(books.folder.published_names()[-1:])
        self._is_current = review.choices.update and review.answer(BALANCES) == "current"
        # By reader, the issue before the first that they were sent here.
        self._before_first = {
            reader: int(re.findall(r"\d+", issue)[0]) - 1
            for reader, issue in books.folder.history.first_issues.items()
        }
        # What today's credit is counted from. An answer about earlier readers is not for that.
        self.after = credits.after
        listed = (each for each in rows if each[1].id in self._people)
        if any(self._began_earlier(*each) for each in listed):
            self.after = _last_issue_out(books.folder)
        # By reader, what their opening credit is counted from.
        self._starts = {id_: each.after for id_, each in self._earlier.items()}

    def _began_earlier(self, incoming: IncomingReader, known: Person) -> bool:
        if not self._published or self._is_current or "until" not in incoming.cells:
            return False
        if (earlier := self._earlier.get(known.id)) and earlier.after is not None:
            return earlier.published != self._published and earlier.after == self._credits.after
        return known.id in self._before_first or bool(self._opening[known.id])

    def has_had_issues(self, incoming: IncomingReader, known: Person) -> bool:
        """Then their last issue is worth less today than it was at first."""
        return "until" in incoming.cells and known.id in self._before_first

    def today(self, incoming: IncomingReader) -> Decimal | None:
        return self._credits.read(incoming, self.after)

    def unchanged(self, incoming: IncomingReader, known: Person) -> Decimal | None:
        """The opening credit that this row's issues gave before, if it says the same now."""
        has_last = "until" in incoming.cells
        if not has_last and (self._is_current or "left" not in incoming.cells):
            return None
        if earlier := self._earlier.get(known.id):
            # Until another issue is out, the editor can put right a wrong count.
            is_recounted = (
                self._review.answer(AFTER)
                and earlier.published == self._published
                and earlier.after != self.after
            )
            is_same = earlier.row == self._digest(incoming)
            return earlier.credit if is_same and not (has_last and is_recounted) else None
        # With no record, a count that gives just the credit that they began with is the one.
        opening = self._opening[known.id]
        with suppress(Refusal):
            after = self._before_first.get(known.id, self.after)
            if self._credits.read(incoming, after) == opening:
                return opening
        return None

    def opening(self, incoming: IncomingReader, known: Person) -> Decimal | None:
        """What the row gives them to begin with. None until the editor has said from when."""
        start = self._starts.get(known.id)
        is_unrecorded = start is None and self._published and self._opening[known.id]
        if "until" not in incoming.cells:
            return self.today(incoming)
        if known.id not in self._before_first and not is_unrecorded:
            start = self.after
        elif start is None:
            text = f"{known.name} was on the list before the latest issue. "
            if (before := self._before_first.get(known.id)) is not None:
                text = f"{known.name} has been sent issues here, the first after issue {before}. "
            text += "To count their opening credit: which issue went out last before they came?"
            if (start := self._credits.ask_after(incoming.line, text)) is None:
                return None
        self._starts[known.id] = start
        return self._credits.read(incoming, start)

    def record(self, incoming: IncomingReader, reader: str, credit: Decimal) -> dict[str, Any]:
        """For `imports.yaml`. Empty if the row gives no issues."""
        if not any(field in incoming.cells for field in ISSUES):
            return {}
        after = self._starts.get(reader) if reader in self._people else self.after
        record: dict[str, Any] = {"row": self._digest(incoming), "credit": credit}
        if after is not None and "until" in incoming.cells:
            record["after"] = after
        return record | ({"published": self._published} if self._published else {})

    def _digest(self, incoming: IncomingReader) -> str:
        answers, person = self._review.choices.answers, incoming.person
        rates = sorted(f"{on.subject}={rate}" for on, rate in answers.items() if on.kind == "rate")
        cells = [incoming.cells.get(field, "") for field in _PRICED]
        said = "|".join((*cells, person.status, person.country, *rates))
        return hashlib.sha256(said.encode()).hexdigest()[:10]


def _cents(amount: Decimal | str) -> Decimal:
    return Decimal(amount).quantize(CENT, ROUND_HALF_UP) + 0


def _whole(text: str, what: str) -> int:
    found = re.fullmatch(
        r"(?:#|no\.?|issue)? ?#?(-?\d{1,4})(?:[.,]00?)?(?: issues?)?", text.lower()
    )
    if not found:
        raise ValueError(
            f"'{text}' is not {what}. Write a whole number, or say what else the column holds."
        )
    return int(found[1])
