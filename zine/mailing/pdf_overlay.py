"""Puts an issue's pages on sheets, with anything that is printed over them."""

import io
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

import pikepdf

from zine.mailing.stock import Pair
from zine.source.mistakes import Refusal
from zine.typeset.engine import Pdf
from zine.typeset.pasteup import page_size, print_at_full_size

# The numbers of the pages that are printed on top of each other. None makes a blank.
Layers = tuple[int, ...]


class Placed(NamedTuple):
    """`x` and `y` are its lower left corner, in points."""

    layers: Layers
    scale: float = 1
    x: float = 0
    y: float = 0


def whole_issue(content: bytes) -> pikepdf.Pdf:
    """With no attempt at repair, which may leave pages out."""
    try:
        return pikepdf.open(io.BytesIO(content), attempt_recovery=False)
    except pikepdf.PdfError:
        raise Refusal.of("The published issue.pdf is damaged. Restore it from a backup.") from None


class Press(ExitStack):
    """Makes a PDF whose pages show other PDFs' pages. Each is stored once, however often shown."""

    def __init__(self, issue: bytes) -> None:
        super().__init__()
        self._pdf = self.enter_context(pikepdf.new())
        self._forms: list[pikepdf.Object] = []
        self._sides: dict[tuple[Placed, ...], tuple[pikepdf.Object, pikepdf.Object]] = {}
        self._pages: list[pikepdf.Object] = []
        source = self.enter_context(whole_issue(issue))
        self._version = source.pdf_version
        # Before 10.14, pikepdf refuses even a string that belongs to another PDF.
        self._pdf.docinfo["/Title"] = str(source.docinfo.get("/Title", ""))
        # From the pages themselves, since a reprint must not follow today's `paper`.
        self.size = page_size(source)
        self.issue: list[Layers] = [(page,) for page in self._take(source)]

    def _take(self, source: pikepdf.Pdf) -> range:
        start = len(self._forms)
        self._forms += [self._pdf.copy_foreign(page.as_form_xobject()) for page in source.pages]
        return range(start, len(self._forms))

    def take(self, pdf: Pdf) -> range:
        """The numbers by which its pages can be placed."""
        return self._take(self.enter_context(pikepdf.open(io.BytesIO(pdf.content))))

    def _side(self, placed: Sequence[Placed]) -> tuple[pikepdf.Object, pikepdf.Object]:
        """It names only the pages that it shows, so that one copy holds nothing of another's."""
        drawing = "".join(
            f"q {scale:.6f} 0 0 {scale:.6f} {x:.3f} {y:.3f} cm /Page{layer} Do Q\n"
            for layers, scale, x, y in placed
            for layer in layers
        )
        forms = {f"/Page{layer}": self._forms[layer] for layers, *_ in placed for layer in layers}
        resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(forms))
        return self._pdf.make_stream(drawing.encode()), self._pdf.make_indirect(resources)

    def print(self, size: Pair, *placed: Placed, upside_down: bool = False) -> None:
        if placed not in self._sides:
            self._sides[placed] = self._side(placed)
        contents, resources = self._sides[placed]
        page = pikepdf.Dictionary(
            Type=pikepdf.Name.Page,
            Parent=self._pdf.Root.Pages,
            MediaBox=[0, 0, *size],
            Contents=contents,
            Resources=resources,
        )
        if upside_down:
            page.Rotate = 180
        self._pages.append(self._pdf.make_indirect(page))

    def finished(self) -> Pdf:
        # All at once: appending to `pages` slows down as they grow.
        self._pdf.Root.Pages.Kids = pikepdf.Array(self._pages)
        self._pdf.Root.Pages.Count = len(self._pages)
        print_at_full_size(self._pdf)
        content, packed = io.BytesIO(), pikepdf.ObjectStreamMode.generate
        self._pdf.save(
            content, min_version=self._version, deterministic_id=True, object_stream_mode=packed
        )
        return Pdf(content.getvalue(), len(self._pages))
