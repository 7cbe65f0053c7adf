"""Address labels. Text shrinks and wraps to fit, and is never cut."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from zine.post.stock import Stock
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.money import show_amount
from zine.source.people import SUBSCRIBER
from zine.source.published import Copy
from zine.typeset.engine import Pdf, make_pdf
from zine.typeset.measure import POINTS_PER_MM, width_in_ems
from zine.typeset.templates import fill

# Millimetres kept clear at the sides and at top and bottom, for a sheet that feeds askew.
INSET = (3.2, 1.6)
LEADING = 1.13
TAG_POINTS = 7
LEGIBLE_POINTS = 6


@dataclass(frozen=True)
class Label:
    left: float
    top: float
    tag: str
    name: tuple[str, ...]
    address: tuple[str, ...]
    points: float


def _tag(copy: Copy, currency: str) -> str:
    if copy.status != SUBSCRIBER:
        return copy.status.upper()
    if not copy.charge and not copy.credit:
        return ""
    owing = " (owing)" if copy.credit < 0 else ""
    return f"{'RENEW · ' * copy.renew}Credit {show_amount(copy.credit, currency)}{owing}"


def _wrapped(text: str, font: str, ems: float) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and width_in_ems(f"{line} {word}", font) > ems:
            yield line
            line = ""
        line = f"{line} {word}".lstrip()
        while (excess := width_in_ems(line, font) / ems) > 1:
            cut = max(1, int(len(line) / excess) - 1)
            yield line[:cut]
            line = line[cut:]
    yield line


def _label(copy: Copy, stock: Stock, index: int, currency: str) -> Label:
    width, height = (
        (size - 2 * inset) * POINTS_PER_MM for size, inset in zip(stock.label, INSET, strict=True)
    )
    tag = _tag(copy, currency)
    height -= TAG_POINTS * LEADING * bool(tag)
    largest = 12 if stock.label[0] > 80 and stock.label[1] > 30 else 10.5
    for quarters in range(int(largest * 4), 7, -1):
        points = quarters / 4
        name = tuple(_wrapped(copy.name, "SourceSerif4-Bold", width / points))
        address = tuple(
            part
            for line in copy.address
            for part in _wrapped(line, "SourceSerif4-Regular", width / points)
        )
        lines = len(name) + len(address)
        # Somewhat smaller type is better than a broken line.
        if lines * points * LEADING <= height and (lines == 1 + len(copy.address) or points <= 8):
            return Label(*stock.place(index), tag, name, address, points)
    raise Refusal.of(
        f"{copy.name}'s address cannot fit on a label. Shorten it in subscribers.yaml."
    )


def make_labels(
    root: Path,
    copies: Sequence[Copy],
    currency: str,
    stock_name: str,
    skip: int,
    findings: Findings,
) -> Pdf:
    stock = Stock.named(stock_name)
    if not 0 <= skip < stock.per_sheet:
        limit = f"A sheet of {stock_name} holds {stock.per_sheet}"
        raise Refusal.of(f"{limit}, so --skip must be from 0 to {stock.per_sheet - 1}.")
    sheets: list[list[Label]] = [[]]
    for index, copy in enumerate((copy for copy in copies if copy.address), skip):
        if index and index % stock.per_sheet == 0:
            sheets.append([])
        sheets[-1].append(label := _label(copy, stock, index, currency))
        if label.points < LEGIBLE_POINTS:
            message = f"{copy.name}'s label is too small to read. Shorten it, or use larger stock."
            findings.warn(Mistake(message))
    html = fill(
        root,
        "labels.html",
        stock=stock,
        sheets=sheets,
        inset=INSET,
        leading=LEADING,
        tag_points=TAG_POINTS,
    )
    return make_pdf(html, root, findings)
