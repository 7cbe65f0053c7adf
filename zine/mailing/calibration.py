"""A page of outlines and rulers, from which to read how far a printer is out."""

from collections.abc import Iterator
from pathlib import Path

from zine.mailing.stock import Box, Stock
from zine.mailing.text_boxes import TYPESET, TextBox, TextPage, Words, fit
from zine.mailing.text_pages import set_text_pages
from zine.source.mistakes import Findings
from zine.typeset.typesetter import Pdf

# Millimetres either side of an edge.
_REACH = 6
# From a label's corner to the rulers on its top and on its side.
_ALONG = (9, 6.5)


def _ruler(edge: float, along: float, *, upright: bool) -> Iterator[tuple[Box, TextBox | None]]:
    """Each tick and its number. Nought ignores the offsets, so that a reading replaces them."""
    for mark in range(-_REACH, _REACH + 1):
        numbered, at = mark % 3 == 0, edge + mark
        end = along + (2.5 if numbered else 1.5)
        number = [Words([str(mark).replace("-", "−")], TYPESET.tag, 5.5)]
        if upright:
            tick = Box(along, at, end, at)
            block = TextBox(Box(end + 0.5, at - 1.2, end + 4, at + 1.2), number)
        else:
            tick = Box(at, along, at, end)
            block = TextBox(Box(at - 2, end + 0.2, at + 2, end + 3), number, "center")
        yield tick, block if numbered else None


def _instructions(stock: Stock) -> list[Words]:
    first = "Print at 100%."
    if stock.kind == "sheet":
        first = "Print at 100% on plain paper. Hold it to the light, over your labels."
    edge = "the envelope’s" if stock.envelope else "a label’s"
    text = (
        f"{first} Read the rulers where {edge} edges cross them: a side gives “move right”, and "
        "the top or bottom “move down”. Put both, in mm, in your settings for labels."
    )
    return [Words([text], TYPESET.text, 10)]


def make_calibration(root: Path, stock: Stock, findings: Findings) -> Pdf:
    places = [stock.place(index) for index in range(stock.per_sheet)]
    # Rulers at both ends of a sheet disagree if it was scaled. What the printer cannot reach
    # of one is on the other.
    first, last = (stock.paper,) * 2 if stock.envelope else (places[0], places[-1])
    marks = [
        *_ruler(first.left, first.top + _ALONG[1], upright=False),
        *_ruler(last.right, last.top + _ALONG[1], upright=False),
        *_ruler(first.top, first.left + _ALONG[0], upright=True),
        *_ruler(last.bottom, last.left + _ALONG[0], upright=True),
    ]
    room = stock.room(stock.per_sheet // 2)
    if stock.per_sheet < 3 and not stock.envelope:
        room = Box(room.left + 14, room.top, room.right - 5, room.bottom)
    marks = [(tick, number) for tick, number in marks if tick.within(stock.paper) == tick]
    blocks = [each for _, each in marks if each and each.box.within(stock.paper) == each.box]
    instructions = fit(_instructions(stock), room, prose=True)
    sheet = TextPage(
        [*blocks, *filter(None, [instructions])],
        [*(stock.printable(place) for place in places), *(tick for tick, _ in marks)],
    )
    return set_text_pages(root, f"Calibration for {stock.name}", stock.sheet, [sheet], findings)
