"""Address labels, envelopes and return addresses, and the line of credit above an address."""

import re
from collections.abc import Sequence

from zine.accounts.addresses import sender_lines
from zine.mailing.label_settings import LabelSettings, label_settings
from zine.mailing.sorting import country_of, posted
from zine.mailing.stock import Box, Stock
from zine.mailing.text_boxes import (
    TYPESET,
    TextBox,
    TextPage,
    Words,
    fit,
    reported,
)
from zine.mailing.text_pages import set_text_pages
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.money import show_amount
from zine.source.people import SUBSCRIBER
from zine.source.published import Copy, Published
from zine.source.settings import Settings
from zine.typeset.typesetter import Pdf

TAG_POINTS = 7

_REMEDY = "Shorten it, or use larger stock."
_SENDER = "The zine's return address"


def _credit(copy: Copy, record: Published, shown_as: str) -> str:
    if copy.status != SUBSCRIBER:
        return copy.status.upper()
    if not copy.charge and not copy.credit:
        return ""
    # Credit that is not being spent cannot be counted in issues.
    if shown_as == "money" or copy.issues_left is None:
        amount = show_amount(abs(copy.credit), record.currency)
        return f"Owes {amount}" if copy.credit < 0 else f"Credit {amount}"
    left, numbers = max(0, copy.issues_left), re.findall(r"\d+", record.number)
    if shown_as == "last issue" and numbers:
        return f"Last issue {int(numbers[-1]) + left}"
    return f"{plural(left, 'issue')} left"


def tag(copy: Copy, record: Published, shown_as: str, *, says_renew: bool = True) -> str:
    """Such as `2 copies · RENEW · Credit $0.25`."""
    parts = [f"{copy.copies} copies"] if copy.copies > 1 else []
    if shown_as != "none":
        parts += ["RENEW" if copy.renew and says_renew else "", _credit(copy, record, shown_as)]
    return " · ".join(filter(None, parts))


def _points(stock: Stock) -> float:
    return 12 if stock.label[0] > 80 and stock.label[1] > 30 else 10.5


def _sender(settings: Settings, points: float, abroad: bool) -> list[Words]:
    return TYPESET.address(settings.title, sender_lines(settings, abroad), points)


def _corner(settings: Settings, stock: Stock, abroad: bool, findings: Findings) -> list[TextBox]:
    """An envelope's return address, above the patch that a sorting machine reads."""
    box = stock.printable(Box(10, 10, stock.corner[0], stock.corner[1] - 4))
    block = fit(_sender(settings, 9, abroad), box, prose=True)
    return reported(block, _SENDER, _REMEDY, findings)


def _postal_class(copy: Copy, stock: Stock, findings: Findings) -> list[TextBox]:
    """Below the stamp."""
    box = stock.printable(Box(stock.sheet[0] - 100, 34, stock.sheet[0] - 10, 41))
    block = fit([Words([copy.postal_class], TYPESET.tag, 11)], box, "right")
    return reported(block, f"The postal class '{copy.postal_class}'", "Shorten it.", findings)


def _check_skip(stock: Stock, skip: int) -> None:
    if skip and stock.per_sheet == 1:
        raise Refusal.of(f"There is nothing to skip on {stock.name}, which comes one at a time.")
    if not 0 <= skip < stock.per_sheet:
        limit = f"A sheet of {stock.name} holds {stock.per_sheet}"
        raise Refusal.of(f"{limit}, so the number to skip must be from 0 to {stock.per_sheet - 1}.")


def make_labels(
    folder: Folder,
    record: Published,
    findings: Findings,
    how: LabelSettings | None = None,
    skip: int = 0,
    only: Sequence[Copy] | None = None,
) -> Pdf:
    how, settings = how or label_settings(folder), folder.settings
    stock, home = how.stock, settings.country
    _check_skip(stock, skip)
    sheets: list[list[TextBox]] = [[]]
    for index, copy in enumerate(posted(only or record.copies, how.order, home), skip):
        if index and index % stock.per_sheet == 0:
            sheets.append([])
        if stock.envelope:
            sheets[-1] += _corner(settings, stock, country_of(copy, home) != home, findings)
            sheets[-1] += _postal_class(copy, stock, findings)
        words = [
            Words([tag(copy, record, how.credit)], TYPESET.tag, TAG_POINTS),
            *TYPESET.address(copy.name, copy.address, _points(stock)),
        ]
        block = fit(words, stock.room(index))
        sheets[-1] += reported(block, f"{copy.name}'s label", _REMEDY, findings)
    return set_text_pages(
        folder.root, "Address labels", stock.sheet, [*map(TextPage, sheets)], findings
    )


def make_return_labels(folder: Folder, stock: Stock, skip: int, findings: Findings) -> Pdf:
    """One sheet. It names the country, since any of them may go abroad."""
    _check_skip(stock, skip)
    if stock.envelope:
        blocks = _corner(folder.settings, stock, True, findings)
    else:
        words = _sender(folder.settings, _points(stock), True)
        blocks = [
            block
            for index in range(skip, stock.per_sheet)
            for block in reported(fit(words, stock.room(index)), _SENDER, _REMEDY, findings)
        ]
    return set_text_pages(
        folder.root, "Return addresses", stock.sheet, [TextPage(blocks)], findings
    )
