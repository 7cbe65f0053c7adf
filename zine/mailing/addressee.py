"""What is said of a reader on a label or a panel, and in which type."""

import re
from dataclasses import dataclass

from zine.mailing.fitting import Words
from zine.source.english import plural
from zine.source.money import show_amount
from zine.source.people import SUBSCRIBER
from zine.source.published import Copy, Published

TAG_POINTS = 7


@dataclass(frozen=True)
class Type:
    text: str
    bold: str
    tag: str
    note: str

    def address(self, name: str, lines: tuple[str, ...], points: float) -> list[Words]:
        return [Words([name], self.bold, points), Words(lines, self.text, points)]


SET = Type("SourceSerif4-Regular", "SourceSerif4-Bold", "Oswald-Regular", "SourceSerif4-It")
TYPED = Type(
    "CourierPrime-Regular", "CourierPrime-Bold", "CourierPrime-Regular", "CourierPrime-Regular"
)


def _credit(copy: Copy, record: Published, shown_as: str) -> str:
    if copy.status != SUBSCRIBER:
        return copy.status.upper()
    if not copy.charge and not copy.credit:
        return ""
    # Credit that is not being spent cannot be counted in issues.
    if shown_as == "money" or copy.issues_left is None:
        return f"Credit {show_amount(copy.credit, record.currency)}{' (owing)' * (copy.credit < 0)}"
    left, numbers = max(0, copy.issues_left), re.findall(r"\d+", record.number)
    if shown_as == "last issue" and numbers:
        return f"Last issue {int(numbers[-1]) + left}"
    return f"{plural(left, 'issue')} left"


def tag(copy: Copy, record: Published, shown_as: str, *, says_renew: bool = True) -> str:
    """Such as `2 copies · RENEW · Credit $0.25`."""
    parts = [f"{copy.copies} copies" * (copy.copies > 1)]
    if shown_as != "none":
        parts += ["RENEW" * (copy.renew and says_renew), _credit(copy, record, shown_as)]
    return " · ".join(filter(None, parts))
