"""A PDF that a subzine's editor supplied."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pikepdf

LIMIT_MB = 100
LIMIT_PAGES = 200


_DAMAGED = "is damaged, or is not a PDF. Ask for it again."
_REPRINT = "Print it to a new PDF, and use that."


class _Unfit(Exception):
    """The rest of a sentence that begins with the file's name."""


def page_count(path: Path) -> int:
    """A PDF that cannot be printed raises ValueError."""
    with as_printed(path) as pdf:
        return len(pdf.pages)


@contextmanager
def as_printed(path: Path) -> Iterator["pikepdf.Pdf"]:
    """Each page's drawing and trim box are then what a viewer would print."""
    import pikepdf

    try:
        if path.stat().st_size > LIMIT_MB * 2**20:
            raise _Unfit(f"is over the limit of {LIMIT_MB} MB. Ask for a smaller one.")
        with pikepdf.open(path) as pdf:
            _flatten(pdf)
            yield pdf
    except _Unfit as fault:
        raise ValueError(f"'{path.name}' {fault}") from None
    except pikepdf.PasswordError:
        raise ValueError(f"'{path.name}' has a password. Ask for a copy without.") from None
    except pikepdf.PdfError:
        raise ValueError(f"'{path.name}' {_DAMAGED}") from None


def _flatten(pdf: "pikepdf.Pdf") -> None:
    if not pdf.pages:
        raise _Unfit(_DAMAGED)
    if len(pdf.pages) > LIMIT_PAGES:
        raise _Unfit(f"is over the limit of {LIMIT_PAGES} pages.")
    try:
        # Which layers are hidden is told by the document, so a page taken out of it shows them all.
        layers = pdf.Root.OCProperties.get("/D") if "/OCProperties" in pdf.Root else None
        if layers is not None and (layers.get("/OFF") or layers.get("/BaseState") == "/OFF"):
            raise _Unfit(f"has hidden layers, which would be printed. {_REPRINT}")
        # Else a form that leaves its fields for the viewer to draw would be printed empty.
        pdf.generate_appearance_streams()
        for page in pdf.pages:
            _store_fields(page)
        pdf.flatten_annotations("print")
        for page in pdf.pages:
            _prepare(page)
    except (AttributeError, TypeError, ValueError):  # Some part is not of the kind it should be.
        raise _Unfit(_DAMAGED) from None


def _store_fields(page: "pikepdf.Page") -> None:
    """Older releases of pikepdf draw a field only as it is read, and would copy it empty."""
    from pikepdf import Stream

    for note in page.get("/Annots", ()):
        if note and note.get("/Subtype") == "/Widget" and "/AP" in note:
            drawing = note.AP.get("/N")
            if isinstance(drawing, Stream):
                drawing.write(drawing.read_bytes())


def _prepare(page: "pikepdf.Page") -> None:
    from pikepdf import Rectangle

    # Flattening leaves those that have no drawing of their own.
    if any(note and note.get("/Subtype") == "/FreeText" for note in page.get("/Annots", ())):
        raise _Unfit(f"has typing on top of its pages, which would be lost. {_REPRINT}")
    paper = Rectangle(page.mediabox)
    boxes = [box for box in (paper & Rectangle(page.cropbox), paper) if box.width > 0 < box.height]
    if not boxes:
        raise _Unfit(_DAMAGED)
    page.trimbox = boxes[0].as_array()
    # Older releases of pikepdf ignore a turn of 360 degrees or more.
    if "/Rotate" in page.obj:
        page.obj.Rotate = int(page.obj.Rotate) % 360
    # It is scaled to fit, whatever its unit.
    page.obj.UserUnit = 1
    # A page whose drawing is damaged would print blank.
    page.as_form_xobject().read_bytes()
