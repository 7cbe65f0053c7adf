"""Builds the trial zine as any issue is built, and reads its pages back.

The libraries are imported as they are needed, since any of them may be what is broken.
"""

import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from zine.actions.doctor.computer import reinstall_advice
from zine.actions.doctor.lines import Line
from zine.source.bundled import BUNDLED
from zine.source.mistakes import Findings, Refusal

PASSED = Line("Trial page", "set, and read back by pikepdf and PDFium")

_TRIAL = BUNDLED / "assets" / "trial"
_FACES = {"Zine-Text", "Zine-Text-Italic", "Zine-Text-Bold", "Zine-Display", "Zine-Display-Bold"}
_WORD = "Bożena"
# What PDFium gives for a hyphen at the end of a line, and what is printed there.
_BROKEN_WORD = re.compile(r"[a-z]([\x02\ufffe]|[-\u2010]\s*\n)[a-z]")
# The board has 75 spaces, and the rest of the issue only a few rules and boxes.
_FEWEST_SHAPES = 75
_PATH = re.compile(r"\\|(?<![\w:/])/\w")


def _checked(subject: str, is_sound: bool, sound: str, unsound: str) -> Line:
    return Line(subject, sound) if is_sound else Line(subject, unsound, reinstall_advice())


def _text_libraries() -> Iterator[Line]:
    from weasyprint.text import ffi

    number = ffi.pango.pango_version()
    yield Line("Pango", f"{number // 10000}.{number // 100 % 100}.{number % 100}")
    if ffi.harfbuzz_subset and ffi.harfbuzz.hb_version_atleast(4, 1, 0):
        yield Line("HarfBuzz subsetting", "found")
    else:
        advice = "Install HarfBuzz's subset library, 4.1 or later. Pages are set slowly without it."
        yield Line("HarfBuzz subsetting", "missing", advice)


def _bundled_fonts() -> Line:
    from PIL import ImageFont

    from zine.graphics.fonts import FONTS

    files, damaged = sorted(FONTS.glob("*.ttf")), []
    for path in files:
        try:
            ImageFont.truetype(path)
        except OSError:
            damaged.append(path.stem)
    sound = f"{len(files)} come with the program, and all can be read"
    return _checked("Font files", not damaged, sound, f"damaged: {', '.join(damaged)}")


def _build(root: Path) -> Path:
    from zine.actions.rebuild import rebuild

    for source in filter(Path.is_file, _TRIAL.rglob("*")):
        (copy := root / source.relative_to(_TRIAL)).parent.mkdir(parents=True, exist_ok=True)
        # Not the mode: an installed package may be read-only.
        shutil.copyfile(source, copy)
    return rebuild(root, "1", Findings())[0].path


def _embedded_faces(path: Path) -> set[str]:
    import pikepdf

    with pikepdf.open(path) as pdf:
        return {
            str(each.FontName).rpartition("+")[2]
            for each in pdf.objects
            if isinstance(each, pikepdf.Dictionary) and "/FontFile2" in each
        }


def _read_back(path: Path) -> Iterator[Line]:
    import pypdfium2

    lacking = ", ".join(sorted(_FACES - _embedded_faces(path)))
    yield _checked("Fonts", not lacking, "in the PDF", f"not in the PDF: {lacking}")
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        text = "\n".join(page.get_textpage().get_text_range() for page in pdf)
        kinds = [each.type for page in pdf for each in page.get_objects()]
        darkest, lightest = pdf[0].render(scale=0.5).to_pil().convert("L").getextrema()
    is_legible = _WORD in text and darkest < lightest
    yield _checked("Text", is_legible, "drawn, with its accents", "did not reach the page")
    yield _checked("Hyphenation", bool(_BROKEN_WORD.search(text)), "works", "broke no word")
    has_map = kinds.count(pypdfium2.raw.FPDF_PAGEOBJ_PATH) >= _FEWEST_SHAPES
    yield _checked("Map", has_map, "drawn", "did not reach the page")


def set_trial_page() -> Iterator[Line]:
    """It ends with `PASSED` only if all went well."""
    from zine.typeset.weasyprint_loader import weasyprint

    try:
        weasyprint()
    except Refusal as refusal:
        # These words are fixed, but a path among them would name the user.
        advice = "\n".join(each for each in str(refusal).splitlines() if not _PATH.search(each))
        yield Line("Pango", "missing, or it cannot be loaded", advice or reinstall_advice())
        return
    yield from _text_libraries()
    yield (fonts := _bundled_fonts())
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        lines = list(_read_back(_build(Path(scratch).resolve())))
    yield from lines
    if not any(line.advice for line in (fonts, *lines)):
        yield PASSED
