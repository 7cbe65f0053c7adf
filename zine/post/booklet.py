"""Imposes an issue for saddle stitching: two upright pages a side, on letter or A4 sheets."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import pikepdf

from zine.typeset.engine import Pdf
from zine.typeset.pasteup import paste, saved

# In points, lying on their sides.
_LETTER = (792.0, 612.0)
_A4 = (841.89, 595.28)

Side = tuple[int | None, int | None]


@dataclass(frozen=True)
class Booklet(Pdf):
    blanks: int


def sides(pages: int) -> Iterator[Side]:
    """The pages, from 0, on the left and right of each side: front, back, outermost sheet first."""
    order: list[int | None] = list(range(pages))
    # Blanks go inside the back cover, so that the mailing panel stays outside.
    place = max(1, pages - 1)
    order[place:place] = [None] * (-pages % 4)
    for index in range(len(order) // 2):
        early, late = order[index], order[-1 - index]
        yield (early, late) if index % 2 else (late, early)


def make_booklet(issue: bytes, printer: str) -> Booklet:
    """`printer` is one of the `booklet` setting's choices."""
    with pikepdf.open(io.BytesIO(issue)) as source, pikepdf.new() as booklet:
        # From the pages themselves, since a reprint must not follow today's `paper`.
        width, height = (float(edge) for edge in list(source.pages[0].mediabox)[2:])
        sheet = _A4 if abs(height / width - 2**0.5) < 0.02 else _LETTER
        scale = min(sheet[0] / 2 / width, sheet[1] / height, 1)
        scale = 1 if scale > 0.995 else scale

        numbered = list(enumerate(sides(len(source.pages))))
        if printer.startswith("one side"):
            numbered = numbered[::2] + numbered[1::2][:: -1 if printer.endswith("reversed") else 1]
        for index, side in numbered:
            page = booklet.add_blank_page(page_size=sheet)
            if printer == "long edge" and index % 2:
                page.rotate(180, relative=False)
            for half, number in enumerate(side):
                if number is None:
                    continue
                form = booklet.copy_foreign(source.pages[number].as_form_xobject())
                # Against the fold, so that the halves of a centre spread meet.
                x = sheet[0] / 2 - width * scale * (1 - half)
                y = (sheet[1] - height * scale) / 2
                paste(page, form, f"Page{half}", pikepdf.Matrix(scale, 0, 0, scale, x, y))
        booklet.docinfo["/Title"] = source.docinfo.get("/Title", "")
        return Booklet(saved(booklet).content, len(numbered), -len(source.pages) % 4)
