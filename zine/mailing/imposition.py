"""Imposes an issue: flat, or for saddle stitching, two pages a side on letter or A4 sheets."""

import io
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import pikepdf

from zine.graphics.fonts import POINTS_PER_MM
from zine.mailing.repeated_pages import with_pages_in_order
from zine.mailing.stock import Pair
from zine.source.mistakes import Refusal
from zine.source.published import PDF
from zine.typeset.pdf_editing import page_size, print_at_full_size
from zine.typeset.typesetter import Pdf

# The numbers of the pages that are printed on top of each other. None makes a blank.
Layers = tuple[int, ...]


class Placed(NamedTuple):
    """`x` and `y` are its lower left corner, in points."""

    layers: Layers
    scale: float = 1
    x: float = 0
    y: float = 0


def _whole_issue(content: bytes, path: Path | None = None) -> pikepdf.Pdf:
    """With no attempt at repair, which may leave pages out."""
    try:
        return pikepdf.open(io.BytesIO(content), attempt_recovery=False)
    except pikepdf.PdfError:
        message = f"The published {path.name if path else PDF} is damaged."
        raise Refusal.of(f"{message} Restore it from a backup.", path) from None


def check_pdf(published: Path) -> None:
    _whole_issue(published.read_bytes(), published).close()


def _as_form(page: pikepdf.Page) -> pikepdf.Object:
    """Its drawing stays compressed, if it is all in one stream."""
    form, drawing = page.as_form_xobject(), page.obj.get("/Contents")
    is_plain = isinstance(drawing, pikepdf.Stream) and "/DecodeParms" not in drawing
    if is_plain and page.Contents.get("/Filter") == pikepdf.Name.FlateDecode:
        form.write(page.Contents.read_raw_bytes(), filter=pikepdf.Name.FlateDecode)
    return form


class Imposer(ExitStack):
    """Makes a PDF whose pages show other PDFs' pages. Each is stored once, however often shown."""

    def __init__(self, issue: bytes) -> None:
        super().__init__()
        self._pdf = self.enter_context(pikepdf.new())
        self._forms: list[pikepdf.Object] = []
        self._boxes: dict[Pair, pikepdf.Object] = {}
        # One of each side that is printed; its place among them; and those places, as printed.
        self._pages: list[pikepdf.Object] = []
        self._numbers: dict[tuple[Pair, tuple[Placed, ...], bool], int] = {}
        self._order: list[int] = []
        source = self.enter_context(_whole_issue(issue))
        self._version = source.pdf_version
        # Before 10.14, pikepdf refuses even a string that belongs to another PDF.
        self._pdf.docinfo["/Title"] = str(source.docinfo.get("/Title", ""))
        # From the pages themselves, since a reprint must not follow today's `paper`.
        self.size = page_size(source)
        self.millimetres = self.size[0] / POINTS_PER_MM, self.size[1] / POINTS_PER_MM
        self.issue = self._take(source)

    def _take(self, source: pikepdf.Pdf) -> list[Layers]:
        start = len(self._forms)
        self._forms += [self._pdf.copy_foreign(_as_form(page)) for page in source.pages]
        return [(page,) for page in range(start, len(self._forms))]

    def take(self, pdf: Pdf) -> list[Layers]:
        """Its pages, ready to be placed."""
        return self._take(self.enter_context(pikepdf.open(io.BytesIO(pdf.content))))

    def _side(self, size: Pair, placed: Sequence[Placed]) -> pikepdf.Object:
        """It names only the pages that it shows, so that one copy holds nothing of another's."""
        drawing = "".join(
            f"q {scale:.6f} 0 0 {scale:.6f} {x:.3f} {y:.3f} cm /Page{layer} Do Q\n"
            for layers, scale, x, y in placed
            for layer in layers
        )
        forms = {f"/Page{layer}": self._forms[layer] for layers, *_ in placed for layer in layers}
        resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(forms))
        if size not in self._boxes:
            self._boxes[size] = self._pdf.make_indirect(pikepdf.Array([0, 0, *size]))
        return pikepdf.Dictionary(
            Type=pikepdf.Name.Page,
            Parent=self._pdf.Root.Pages,
            MediaBox=self._boxes[size],
            Contents=self._pdf.make_stream(drawing.encode()),
            Resources=self._pdf.make_indirect(resources),
        )

    def print(self, size: Pair, *placed: Placed, upside_down: bool = False) -> None:
        if (number := self._numbers.get(key := (size, placed, upside_down))) is None:
            number = self._numbers[key] = len(self._pages)
            self._pages.append(side := self._pdf.make_indirect(self._side(size, placed)))
            if upside_down:
                side.Rotate = 180
        self._order.append(number)

    def finished(self) -> Pdf:
        # All at once: appending to `pages` slows down as they grow.
        self._pdf.Root.Pages.Kids = pikepdf.Array(self._pages)
        self._pdf.Root.Pages.Count = len(self._pages)
        print_at_full_size(self._pdf)
        saved, order, modes = io.BytesIO(), self._order, pikepdf.ObjectStreamMode
        repeats = len(order) > len(self._pages)
        self._pdf.save(
            saved,
            min_version=self._version,
            deterministic_id=True,
            object_stream_mode=modes.disable if repeats else modes.generate,
            fix_metadata_version=False,
            # Nearly all is compressed already, and trying each side's few steps is slow.
            compress_streams=not repeats,
            stream_decode_level=pikepdf.StreamDecodeLevel.none,
        )
        content = saved.getvalue()
        return Pdf(with_pages_in_order(content, order) if repeats else content, len(order))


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


def impose(imposer: Imposer, run: Sequence[Sequence[Layers]], printer: str) -> None:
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
    with Imposer(issue) as imposer:
        impose(imposer, [imposer.issue], printer)
        done = imposer.finished()
        return Booklet(done.content, done.pages, -len(imposer.issue) % 4)


def how_to_print(printer: str, sheets: int) -> str:
    if printer.startswith("one side"):
        return f"print pages 1 to {sheets}, turn the stack over, and print the rest"
    return f"print on both sides, flipping on the {printer}"
