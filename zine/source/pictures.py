"""The editor's pictures: where they may be, what they may be, and how they are safely opened."""

import base64
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from zine.source.bundled import BUNDLED
from zine.source.filenames import in_any_case
from zine.source.mistakes import suggest

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".gif", ".webp", ".avif", ".bmp", ".tif", ".tiff", ".svg"}
)
# An A4 scan at 600 dpi has 35 megapixels, and takes 200 MB as an uncompressed 16-bit TIFF.
LIMIT_MB = 300
# Two copies, at four bytes a pixel, fit in 2 GB beside the typesetter.
LIMIT_MEGAPIXELS = 150
# Their decoders keep more copies.
WEB_LIMIT_MEGAPIXELS = 60
SVG_LIMIT_MB = 20
SVG_LIMIT_TAGS = 100_000

# As Pillow's plug-ins spell them.
_FORMATS = ("Avif", "Bmp", "Gif", "Jpeg", "Png", "Tiff", "WebP")
_SMALL_SVG_BYTES = 100_000
_OTHER_KINDS = {
    rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)": "a HEIC photo",
    rb"%PDF-": "a PDF",
    rb"%!PS|\xc5\xd0\xd3\xc6": "a PostScript (EPS) drawing",
    rb"\x01\0\0\0.{36} EMF": "a Windows (EMF) drawing",
    rb"\xd7\xcd\xc6\x9a|[\x01\x02]\0\x09\0": "a Windows (WMF) drawing",
    rb"8BPS": "a Photoshop file",
}
_PIXELS_IN = {"pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_XML = re.compile(rb"(\xef\xbb\xbf)?\s*<|\xff\xfe<\0|\xfe\xff\0<")
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,([A-Za-z0-9+/=\s]+)")
_TOO_HEAVY = f"is over the limit of {LIMIT_MB} MB. Save a smaller copy."
_TOO_FINE = f"is over the limit of {LIMIT_MEGAPIXELS} megapixels. Save a smaller copy."


class _Unfit(Exception):
    """The rest of a sentence that begins with the picture's name."""


def checked_picture(path: Path, root: Path, name: str) -> Path:
    """Where a picture really is. `name` is what the editor typed."""
    try:
        if re.match(r"[a-z][a-z0-9+.-]+://|data:|file:", name, re.I):
            raise _outside(name)
        path = _found(path, root.resolve(), name)
        if path.stat().st_size > LIMIT_MB * 2**20:
            raise ValueError(f"The picture '{name}' {_TOO_HEAVY}")
        data = path.read_bytes()
    except OSError as error:
        raise ValueError(
            f"The picture '{name}' cannot be read: {error.strerror}. Check its name and folder."
        ) from None
    checked_data(data, name)
    return path


def checked_data(data: bytes, name: str) -> None:
    try:
        if len(data) > LIMIT_MB * 2**20:
            raise _Unfit(_TOO_HEAVY)
        with opened(data, 64) as picture:
            if picture.format == "TIFF" and _pages(picture) > 1:
                raise _Unfit("has several pages. Save each as a picture of its own.")
            picture.draft(None, (1, 1))
            picture.load()
    except _Unfit as fault:
        raise ValueError(f"The picture '{name}' {fault}") from None
    except Exception:  # Decoders raise all sorts of things on damaged files.
        raise ValueError(f"The picture '{name}' cannot be read{_cause(data)}") from None


def is_svg(data: bytes) -> bool:
    """Of a picture that has been checked."""
    return bool(_XML.match(data))


def opened(data: bytes, svg_side: int) -> AbstractContextManager["Image"]:
    """A picture not yet decoded. An SVG has no pixels of its own, and is drawn to fit a square."""
    if not is_svg(data):
        return _raster(data)
    return _raster((_drawn_once if len(data) < _SMALL_SVG_BYTES else _drawn)(data, svg_side))


def true_size(picture: "Image") -> tuple[int, int]:
    """A fax's pixels may be twice as tall as they are wide. No other resolution is believed."""
    across, down = map(float, picture.info.get("dpi", (0, 0)))
    if picture.format == "TIFF" and 1.5 * down < across < 2.5 * down:
        return picture.width, round(picture.height * across / down)
    return picture.size


def upright_size(data: bytes) -> tuple[float, float]:
    """In pixels, of a picture that has been checked. An SVG's is what a browser would give it."""
    from PIL import ExifTags

    with opened(data, 1000) as picture:
        width, height = true_size(picture)
        if is_svg(data):
            root = ElementTree.fromstring(data)
            if stated := re.fullmatch(r"(\d*\.?\d+) *(px|pt|pc|mm|cm|in|)", root.get("width", "")):
                across = float(stated[1]) * _PIXELS_IN.get(stated[2], 1)
            else:
                frame = re.findall(r"\d*\.?\d+(?:[eE][-+]?\d+)?", root.get("viewBox", ""))
                across = float(frame[2]) if len(frame) == 4 else width
            return (across, round(across * height / width, 1)) if across else (width, height)
        with suppress(Exception):  # Damaged metadata fails in many ways.
            turned = picture.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
            # Pillow has allowed for it already in a TIFF.
            if turned and picture.format != "TIFF":
                return height, width
        return width, height


def _pages(tiff: "Image") -> int:
    """Not counting thumbnails."""
    from PIL import ExifTags, ImageSequence

    kinds = [
        each.getexif().get(ExifTags.Base.NewSubfileType, 0) for each in ImageSequence.Iterator(tiff)
    ]
    tiff.seek(0)
    return sum(kind % 2 == 0 for kind in kinds)


def _outside(name: str) -> ValueError:
    return ValueError(f"The picture '{name}' is outside the zine's folder. Copy it in.")


def _found(path: Path, root: Path, name: str) -> Path:
    missing = f"There is no picture '{name}'."
    try:
        path = in_any_case(path).resolve()
    except (RuntimeError, ValueError):  # A link to itself, or a name that no file can have.
        raise ValueError(f"{missing} Check its name.") from None
    if not path.is_relative_to(root):
        raise _outside(name)
    if path.is_file():
        return path
    beside = sorted(path.parent.iterdir()) if path != root and path.parent.is_dir() else []
    pictures = [each.name for each in beside if each.suffix.lower() in PICTURE_SUFFIXES]
    remedy = suggest(path.name, pictures) if pictures else "Put it beside this file."
    raise ValueError(f"{missing} {remedy}")


def _cause(data: bytes) -> str:
    for signature, kind in _OTHER_KINDS.items():
        if re.match(signature, data, re.S):
            return f", because it is {kind}. Save it as JPEG or PNG."
    return ". It is damaged, cut short or not a picture. Save it again as JPEG or PNG."


@contextmanager
def _raster(data: bytes) -> Iterator["Image"]:
    from PIL import Image, ImageFile, TiffImagePlugin

    # `Image.init` would load all of Pillow's forty formats.
    for name in _FORMATS:
        import_module(f"PIL.{name}ImagePlugin")
    # Pillow knows a 16-bit white-is-zero TIFF in only one of the two byte orders.
    TiffImagePlugin.OPEN_INFO.setdefault((b"MM", 0, (1,), 1, (16,), ()), ("I;16B", "I;16B"))
    Image.MAX_IMAGE_PIXELS = LIMIT_MEGAPIXELS * 10**6
    # Importing WeasyPrint turns this on, and half a picture would then pass for a whole one.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    formats = [name for name in map(str.upper, _FORMATS) if name in Image.OPEN]
    with warnings.catch_warnings():
        # Pillow warns of odd metadata, all of which we drop.
        warnings.simplefilter("ignore")
        warnings.simplefilter("error", Image.DecompressionBombWarning)
        try:
            picture = Image.open(io.BytesIO(data), formats=formats)
        except (Image.DecompressionBombWarning, Image.DecompressionBombError):
            raise _Unfit(_TOO_FINE) from None
        with picture:
            megapixels = picture.width * picture.height / 10**6
            if picture.format in ("WEBP", "AVIF") and megapixels > WEB_LIMIT_MEGAPIXELS:
                raise _Unfit(
                    f"is over the limit of {WEB_LIMIT_MEGAPIXELS} megapixels for its format. "
                    "Save it as JPEG."
                )
            yield picture


def _drawn(svg: bytes, side: int) -> bytes:
    import resvg_py

    if len(svg) > SVG_LIMIT_MB * 2**20 or svg.count(b"<") > SVG_LIMIT_TAGS:
        limit = f"{SVG_LIMIT_MB} MB and {SVG_LIMIT_TAGS:,} tags"
        raise _Unfit(f"is over an SVG's limit of {limit}. Save it as PNG.")
    fonts = str(BUNDLED / "assets" / "fonts")
    tree = ElementTree.fromstring(svg)
    for element in tree.iter():
        if element.tag.rpartition("}")[2] in ("image", "feImage"):
            for attribute, address in element.items():
                if attribute.rpartition("}")[2] == "href":
                    _check_embedded(address)
    return resvg_py.svg_to_bytes(
        # Written out again, so that resvg sees what was checked, with no entities to expand.
        svg_string=ElementTree.tostring(tree, "unicode"),
        width=side,
        height=side,
        dpi=96,
        # Where it would look for a file called `#part`, if the drawing has no such part.
        resources_dir=fonts,
        # Our own fonts alone, so that it prints alike on every computer.
        skip_system_fonts=True,
        font_dirs=[fonts],
        font_family="Source Serif 4",
        serif_family="Source Serif 4",
        sans_serif_family="Oswald",
        monospace_family="Courier Prime",
    )


# A build asks for one size several times: to judge a drawing in each frame, and for the web.
_drawn_once = lru_cache(8)(_drawn)


def _check_embedded(address: str) -> None:
    """resvg takes any address but a part of the drawing or embedded data for a file to read."""
    if embedded := _EMBEDDED.fullmatch(address):
        with _raster(base64.b64decode(embedded[1])):
            return
    if not re.fullmatch(r"#[\w-]+", address):
        raise _Unfit(
            f"cannot be read, because it links to another file ('{address[:60]}'). "
            "Embed that as JPEG or PNG, or save the whole as PNG."
        )
