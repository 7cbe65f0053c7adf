"""Imposes an issue: flat, or for saddle stitching, two pages a side on letter or A4 sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from zine.mailing.pdf_overlay import Layers, Placed, Press
from zine.typeset.engine import Pdf

# In points, lying on their sides.
_LETTER = (792.0, 612.0)
_A4 = (841.89, 595.28)

Side = tuple[int | None, int | None]


@dataclass(frozen=True)
class Booklet(Pdf):
    blanks: int


def _padded(pages: int) -> list[int | None]:
    order: list[int | None] = list(range(pages))
    # Blanks go inside the back cover, so that the mailing panel stays outside.
    place = max(1, pages - 1)
    order[place:place] = [None] * (-pages % 4)
    return order


def with_centre(pages: Sequence[Layers], extra: Sequence[Layers]) -> list[Layers]:
    """The extra pages on the inner sides of new innermost sheets. The rest are as before."""
    whole = [() if n is None else pages[n] for n in _padded(len(pages))]
    for left, right in zip_longest(extra[::2], extra[1::2], fillvalue=()):
        middle = len(whole) // 2
        whole[middle:middle] = [(), left, right, ()]
    return whole


def sides(pages: int) -> Iterator[Side]:
    """The pages, from 0, on the left and right of each side: front, back, outermost sheet first."""
    order = _padded(pages)
    for index in range(len(order) // 2):
        early, late = order[index], order[-1 - index]
        yield (early, late) if index % 2 else (late, early)


def impose(imposer: Press, run: Sequence[Sequence[Layers]], printer: str) -> None:
    """Each copy of the run in turn. `printer` is one of the `booklet` setting's choices."""
    width, height = imposer.size
    sheet = _A4 if abs(height / width - 2**0.5) < 0.02 else _LETTER
    scale = min(sheet[0] / 2 / width, sheet[1] / height, 1)
    scale = 1 if scale > 0.995 else scale
    # Against the fold, so that the halves of a centre spread meet.
    lefts, y = (sheet[0] / 2 - width * scale, sheet[0] / 2), (sheet[1] - height * scale) / 2

    numbered = list(enumerate((pages, side) for pages in run for side in sides(len(pages))))
    if printer.startswith("one side"):
        numbered = numbered[::2] + numbered[1::2][:: -1 if printer.endswith("reversed") else 1]
    for index, (pages, side) in numbered:
        halves = [
            Placed(pages[n], scale, x, y) for n, x in zip(side, lefts, strict=True) if n is not None
        ]
        imposer.print(sheet, *halves, upside_down=printer == "long edge" and index % 2 == 1)


def make_booklet(issue: bytes, printer: str) -> Booklet:
    with Press(issue) as imposer:
        impose(imposer, [imposer.issue], printer)
        done = imposer.finished()
        return Booklet(done.content, done.pages, -len(imposer.issue) % 4)


def how_to_print(printer: str, sheets: int) -> str:
    if printer.startswith("one side"):
        return f"print pages 1 to {sheets}, turn the stack over, and print the rest"
    return f"print on both sides, flipping on the {printer}"
