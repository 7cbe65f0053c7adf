"""A PDF as pictures of its pages, with the place of each section."""

import io
import threading
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import pikepdf
import pypdfium2

from zine.source.cache import digest
from zine.typeset.pdf_editing import page_size

# PDFium must never be used by two threads at once.
_PDFIUM = threading.Lock()


@dataclass(frozen=True)
class PdfPages:
    content: bytes
    version: str
    # Each page's printed number.
    labels: tuple[str, ...]
    proportion: float
    # In pages from the top of the first.
    places: dict[str, float]

    def described(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "content"}

    def place_of(self, words: str) -> float | None:
        """Where these words begin, whatever the hyphens, spaces and signs among them."""
        sought = "".join(filter(str.isalnum, words.lower()))
        with _PDFIUM, pypdfium2.PdfDocument(self.content) as pdf:
            for number, page in enumerate(pdf if sought else ()):
                text = (printed := page.get_textpage()).get_text_range()
                letters = [(c.lower()[0], at) for at, c in enumerate(text) if c.isalnum()]
                if (found := "".join(c for c, _ in letters).find(sought)) >= 0:
                    top = printed.get_charbox(min(letters[found][1], printed.count_chars() - 1))[3]
                    return float(number + 1 - top / page.get_height())
        return None

    def picture(self, index: int, width: int) -> bytes:
        with _PDFIUM, pypdfium2.PdfDocument(self.content) as pdf:
            page = pdf[index]
            bitmap = page.render(scale=width / page.get_width(), rev_byteorder=True)
            # It never leaves the computer, and packing it would take longer than drawing it.
            bitmap.to_pil().save(picture := io.BytesIO(), "BMP")
            bitmap.close()
        return picture.getvalue()


def read_pages(path: Path) -> PdfPages | None:
    """None if it is not there, or is damaged and about to be built again."""
    try:
        stat = path.stat()
        return _read(path, stat.st_mtime_ns, stat.st_ino)
    except (OSError, pikepdf.PdfError, IndexError):
        return None


@lru_cache(maxsize=3)
def _read(path: Path, *_: int) -> PdfPages:
    content = path.read_bytes()
    with pikepdf.open(io.BytesIO(content)) as pdf:
        width, height = page_size(pdf)
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages)}
        named = pdf.Root.get("/Names", pikepdf.Dictionary()).get("/Dests")
        places = {
            str(name): numbers[place[0].objgen] + 1 - float(place[3]) / height
            for name, place in (pikepdf.NameTree(named).items() if named is not None else ())
            if str(name).startswith("section-")
        }
        labels = tuple(page.label for page in pdf.pages)
    return PdfPages(content, digest(content)[:16], labels, width / height, places)
