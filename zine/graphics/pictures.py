"""Pictures made ready for the page or the web, without what a camera recorded in them."""

import base64
import json
import math
import os
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote_to_bytes, urlsplit

from zine.source.cache import digest, program_state
from zine.source.pictures import is_svg, opened, true_size
from zine.source.writing import drafting

if sys.platform == "win32":
    from urllib.request import url2pathname
else:
    # `urllib.request` would load an HTTP client and TLS, to do only this.
    def url2pathname(path: str) -> str:
        return os.fsdecode(unquote_to_bytes(path))


# ITU T.81, B.1.1: these are the markers that begin a segment, and the one that ends the picture.
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_END, _APP0, _APP14, _APP15, _COMMENT = 0xD9, 0xE0, 0xEE, 0xEF, 0xFE

FILE_ADDRESS = re.compile(r'(?<=")file://[^"]+')

LEAST_DPI = 100
PHOTO_DPI = 300
LINE_DPI = 600
WEB_PIXELS = 1400

_MM_PER_INCH = 25.4
_JPEG_START = b"\xff\xd8"
_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
# resvg keeps several copies of its canvas. This is 600 dpi up to 170 mm, and 360 dpi on A4.
_SVG_PIXELS = 4000


@dataclass(frozen=True)
class Frame:
    """The most room a picture may take, in millimetres."""

    width: float
    height: float


@dataclass(frozen=True)
class Prepared:
    """A file in the cache, and the size to print it, in millimetres."""

    path: Path
    width: float
    height: float


@dataclass(frozen=True)
class _Encoded:
    content: bytes
    # "png" or "jpeg".
    kind: str
    width: float
    height: float


def prepare(src: str, frame: Frame, finish: str, cache: Path, sideways: bool = False) -> Prepared:
    """`src` is a checked file: or data: URI; `finish` is "colour", "grey" or "dithered"."""
    data = _bytes_at(src)
    recipe = _digest(data, program_state(), f"{frame.width:.2f}", finish, sideways)
    # One that its frame's height did not reduce serves for any frame that is tall enough.
    whole, reduced = (cache / f"{recipe}{end}.json" for end in ("", f"-{frame.height:.2f}"))
    if ((kept := _kept(whole)) and kept.height <= frame.height) or (kept := _kept(reduced)):
        return kept
    made = _made(data, frame, finish, sideways)
    path = cache / f"{_digest(made.content, made.width, made.height)}.{made.kind}"
    note = reduced if math.isclose(made.height, frame.height) else whole
    facts = json.dumps([path.name, made.width, made.height]).encode()
    for each, content in ((path, made.content), (note, facts)):
        with drafting(each, durable=False) as file:
            file.write(content)
    return Prepared(path, made.width, made.height)


def for_the_web(src: str, longest: int = WEB_PIXELS) -> str:
    """A data: URI. The picture is saved afresh, without what a camera recorded of where it was."""
    from zine.graphics import pixels

    picture = pixels.decode(_bytes_at(src), longest)
    kind = "png" if pixels.is_flat(picture) else "jpeg"
    return data_address(f"image/{kind}", pixels.encode(picture.pixels, kind, quality=80))


def for_a_style(data: bytes) -> bytes:
    """A file that CSS or a template names, at its own size and with nothing that a camera recorded.

    WeasyPrint copies a JPEG into the PDF whole. Of any other picture it takes only the pixels.
    """
    if not data.startswith((_JPEG_START, *_TIFF_STARTS)):
        return data
    from zine.graphics import pixels

    with opened(data, 0) as picture:
        longest, is_jpeg = max(true_size(picture)), picture.format != "TIFF"
        if is_jpeg and pixels.turn_upright(picture) is None:
            return without_metadata(data)
        if picture.has_transparency_data:
            return data
    return pixels.encode(pixels.decode(data, longest).pixels, "jpeg" if is_jpeg else "png")


def without_metadata(jpeg: bytes) -> bytes:
    """Pillow could take it out only by compressing the picture again.

    Anything after the picture's end goes too, such as a phone's second picture or film.
    """
    kept, position = [], 0
    while found := _MARKER.search(jpeg, position):
        kept.append(jpeg[position : found.start()])
        if found[0][1] == _END:
            return b"".join([*kept, found[0]])
        position = found.end() + int.from_bytes(jpeg[found.end() : found.end() + 2])
        if _is_needed(segment := jpeg[found.start() : position]):
            kept.append(segment)
    return b"".join([*kept, jpeg[position:]])


def _is_needed(segment: bytes) -> bool:
    """JFIF's and Adobe's segments say how the colours are coded."""
    marker, content = segment[1], segment[4:]
    if marker == _APP0:
        return content.startswith(b"JFIF\0")
    if marker == _APP14:
        return content.startswith(b"Adobe")
    return not _APP0 <= marker <= _APP15 and marker != _COMMENT


def has_metadata(src: str) -> bool:
    with opened(_bytes_at(src), 0) as picture:
        # A PNG's may follow its pixels.
        if picture.format == "PNG":
            picture.load()
        return picture.format == "TIFF" or not all(
            str(key).startswith("jfif") for key in picture.info
        )


def embedded(path: Path, frame: Frame, finish: str) -> str:
    """A data: URI, prepared as for print. The finish "map" is dithered, with tints kept apart."""
    made = _made(path.read_bytes(), frame, finish, sideways=False)
    return data_address(f"image/{made.kind}", made.content)


def data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def local_path(address: str) -> Path:
    """A `file:` address names a host when the zine is on a Windows network drive."""
    parts = urlsplit(address)
    return Path(url2pathname(f"//{parts.netloc}{parts.path}" if parts.netloc else parts.path))


def files_named(html: str) -> list[Path]:
    return list(map(local_path, FILE_ADDRESS.findall(html)))


def _bytes_at(src: str) -> bytes:
    if src.startswith("data:"):
        return base64.b64decode(src.partition(",")[2])
    return local_path(src).read_bytes()


def _digest(content: bytes, *particulars: object) -> str:
    return digest(content, repr(particulars))[:24]


def _kept(note: Path) -> Prepared | None:
    """A picture is named for its content and size, so damage to it or to its note shows."""
    with suppress(OSError, ValueError, TypeError):
        name, width, height = json.loads(note.read_bytes())
        path = note.with_name(name)
        if path.stem == _digest(path.read_bytes(), width, height):
            return Prepared(path, width, height)
    return None


def _made(data: bytes, frame: Frame, finish: str, sideways: bool) -> _Encoded:
    from zine.graphics import pixels

    sample = pixels.sample_of(data, sideways, in_detail=finish == "map")
    line_art = pixels.is_line_art(sample)
    across, down = sample.full_size
    mm_per_pixel = min(frame.width / across, frame.height / down)
    if not is_svg(data):
        mm_per_pixel = min(mm_per_pixel, _MM_PER_INCH / LEAST_DPI)
    width, height = across * mm_per_pixel, down * mm_per_pixel
    inches = (width / _MM_PER_INCH, height / _MM_PER_INCH)

    longest = max(1, round(max(inches) * (LINE_DPI if line_art else PHOTO_DPI)))
    if is_svg(data):
        longest = min(longest, _SVG_PIXELS)
    tinted = finish == "map" and pixels.is_flat(sample) and bool(pixels.tints(sample))
    finish = "dithered" if finish == "map" else finish
    image = pixels.decode(data, longest, sideways, colour=tinted or finish == "colour").pixels
    if tinted:
        image = pixels.tints_apart(image, pixels.tints(sample))
    elif finish != "colour":
        image = pixels.on_white_paper(image, sample) if line_art else pixels.with_contrast(image)
    if finish == "dithered":
        if line_art:
            image = pixels.dithered_line_art(image, inches, LINE_DPI)
        else:
            image = pixels.dithered(image, inches)
    # A scan left in colour keeps its paper's grain, and as a PNG would be five times the size.
    crisp = {"colour": pixels.is_flat(sample), "grey": line_art, "dithered": True}[finish]
    kind = "png" if crisp else "jpeg"
    return _Encoded(pixels.encode(image, kind), kind, width, height)
