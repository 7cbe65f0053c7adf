"""Pages of fitted words as a PDF.

`labels.html` says how they look. Laying it out takes milliseconds an address, so a page of plain
text is drawn directly, in the same places, unless the editor has replaced the template.
"""

import gc
import io
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from copy import copy
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name

from zine.graphics.fonts import POINTS_PER_MM
from zine.mailing.embedded_font import EmbeddedFont
from zine.mailing.stock import Pair
from zine.mailing.text_boxes import LEADING, TextPage
from zine.source.mistakes import Findings
from zine.typeset.pdf_editing import print_at_full_size, saved
from zine.typeset.templates import fill
from zine.typeset.typesetter import Pdf, typesetter

_TEMPLATES = ("labels.html", "fonts.css")
# About this many blocks are laid out at once, so that a long list takes no more memory.
_BATCH = 2000
# The share of a line's spare room that is on its left.
_INDENTS = {"left": 0, "center": 0.5, "right": 1}


def set_text_pages(
    root: Path, title: str, size: Pair, sheets: Sequence[TextPage], found: Findings
) -> Pdf:
    found.settle()
    if any((root / "templates" / name).exists() for name in _TEMPLATES):
        return _laid_out(root, title, size, sheets, found)
    names = {words.font for sheet in sheets for block in sheet.blocks for words in block.words}
    fonts = {name: EmbeddedFont(name) for name in sorted(names)}
    drawings = [_drawing(sheet, size[1], fonts) for sheet in sheets]
    others = [number for number, drawing in enumerate(drawings) if drawing is None]
    if len(others) == len(sheets):
        return _laid_out(root, title, size, sheets, found)
    drawn = _drawn(title, size, [each for each in drawings if each is not None], fonts)
    if not others:
        return drawn
    with (
        _open(drawn) as pdf,
        _open(_laid_out(root, title, size, [sheets[n] for n in others], found)) as rest,
    ):
        for number, page in zip(others, rest.pages, strict=True):
            pdf.pages.insert(number, page)
        return saved(pdf)


def _open(pdf: Pdf) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(pdf.content))


def _drawing(sheet: TextPage, height: float, fonts: Mapping[str, EmbeddedFont]) -> bytes | None:
    """The page's content stream, or None if it has more than plain text."""
    if sheet.outlines:
        return None
    steps = []
    for block in sheet.blocks:
        left, width = block.box.left * POINTS_PER_MM, block.box.width * POINTS_PER_MM
        top = (height - block.box.top) * POINTS_PER_MM
        for words in block.words:
            font, points = fonts[words.font], words.points
            steps.append(f"/{words.font} {points:.2f} Tf")
            for line in map(font.shaped, words.lines):
                if line is None:
                    return None
                x = left + max(0, width - line.ems * points) * _INDENTS[block.align]
                # As in CSS, half of the leading is above the line.
                y = top - (LEADING + font.ascent - font.descent) / 2 * points
                steps.append(f"1 0 0 1 {x:.3f} {y:.3f} Tm {line.glyphs} TJ")
                top -= LEADING * points
    return "\n".join(["BT 0 g", *steps, "ET"]).encode()


def _drawn(
    title: str, size: Pair, drawings: Sequence[bytes], fonts: Mapping[str, EmbeddedFont]
) -> Pdf:
    with pikepdf.new() as pdf:
        embedded = Dictionary({f"/{name}": font.embed(pdf) for name, font in fonts.items()})
        resources = pdf.make_indirect(Dictionary(Font=embedded))
        tree, box = pdf.Root.Pages, pikepdf.Array([0, 0, *(mm * POINTS_PER_MM for mm in size)])
        page = Dictionary(Type=Name.Page, Parent=tree, MediaBox=box, Resources=resources)
        pages = [pdf.make_indirect(copy(page)) for _ in drawings]
        for own, drawing in zip(pages, drawings, strict=True):
            own.Contents = pdf.make_stream(drawing)
        # All at once: appending to `pdf.pages` slows down as they grow.
        tree.Kids, tree.Count = pikepdf.Array(pages), len(pages)
        pdf.docinfo["/Title"] = title
        print_at_full_size(pdf)
        pdf.save(content := io.BytesIO(), deterministic_id=True)
        return Pdf(content.getvalue(), len(drawings))


def _laid_out(
    root: Path, title: str, size: Pair, sheets: Sequence[TextPage], found: Findings
) -> Pdf:
    step = max(1, _BATCH // (1 + max(len(sheet.blocks) for sheet in sheets)))
    batches: list[Pdf] = []
    with typesetter(root, found, {}) as lay_out:
        for start in range(0, len(sheets), step):
            if batches:
                gc.collect()
            some = sheets[start : start + step]
            html = fill(root, "labels.html", title=title, size=size, sheets=some, leading=LEADING)
            batches.append(lay_out(html).pdf())
    with ExitStack() as stack:
        first, *rest = (stack.enter_context(_open(batch)) for batch in batches)
        for each in rest:
            first.pages.extend(each.pages)
        print_at_full_size(first)
        return saved(first)
