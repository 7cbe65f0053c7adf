"""Bytes to text, for every file that an editor saves."""

import errno
import os
import re
import sys
import unicodedata
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.windows import hidden_cause, when_free

LIMIT_MB = 4

_SMALL = 2**16
_LINE_BREAKS = re.compile("[\r\x0b\x0c\x85\u2028\u2029](?:(?<=\r)\n)?")
# Byte-order marks, zero-width spaces, control codes and stray bytes, which no one means to type.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u2060\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Pasted from a web page. A line with nothing else would not count as blank.
_HARD_END = re.compile(r"(?<![ \xa0]) *+\xa0[ \xa0]*+$", re.M)
# In order of preference: any UTF-8 can also be read, wrongly, as Windows-1252.
ENCODINGS = ("utf_8", "utf_16", "cp1252")
_NOT_TEXT = (b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_NOT_PLAIN = "This is not plain text. Save it as text or CSV, in UTF-8."
# In Windows-1252, an accented letter and then closing marks, as in “CAFÉ”, is valid UTF-8 too.
_UTF8_BY_CHANCE = re.compile(rb"[\xc6-\xe9][\x85\x91-\x94\x96\x97\x99\xa0\xab\xae\xbb]+")
_MOST_TOLD = 20


class Decoded(NamedTuple):
    text: str
    encoding: str


class NotDecoded(Refusal):
    """The bytes fit none of the encodings."""


def _opened(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except PermissionError:
        # Windows says the same of a folder as of a file that is in use.
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR)) from None
        return when_free(lambda: path.open("rb"), path)


def _why_unread(error: OSError) -> str:
    if cause := hidden_cause(error):
        return f"{cause}."
    if isinstance(error, FileNotFoundError):
        return "There is no such file. Check the name and the folder."
    remedy = "Put that right." if isinstance(error, PermissionError) else "Name a text file."
    return f"This cannot be read: {error.strerror}. {remedy}"


def read_bytes(path: Path | None, limit_mb: int) -> bytes:
    """With no path, standard input."""
    limit = limit_mb * 2**20
    try:
        with _opened(path) if path else sys.stdin.buffer as file:
            # Python sets aside as much memory as is asked for, which is slow for a small file.
            data = file.read(_SMALL)
            if len(data) == _SMALL:
                data += file.read(limit + 1 - _SMALL)
    except OSError as error:
        # An error in reading, unlike one in opening, names no file.
        error.filename = error.filename or path
        raise Refusal.of(_why_unread(error), path) from None
    if len(data) > limit:
        raise Refusal.of(f"This is over the limit of {limit_mb} MB. Split or shorten it.", path)
    return data


def read_text(path: Path | None, limit_mb: int = LIMIT_MB) -> str:
    return as_text(read_bytes(path, limit_mb), path)


def text_if_readable(path: Path) -> str:
    """For a search or a comparison, where a fault in the file is someone else's to report."""
    return Findings().attempt(lambda: read_text(path)) or ""


def as_text(data: bytes, path: Path | None) -> str:
    return decode(data, path).text


def decode(data: bytes, path: Path | None, encodings: Sequence[str] = ENCODINGS) -> Decoded:
    """In the first of the encodings that fits."""
    if data.startswith(_NOT_TEXT):
        raise Refusal.of(_NOT_PLAIN, path)
    if encodings[0] == "utf_8" and b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return Decoded(tidy_text(data.decode()), "utf_8")
    from charset_normalizer import from_bytes

    # The threshold is off because terse files of codes and signs look like noise to it.
    readings = from_bytes(data, cp_isolation=list(encodings), threshold=100)
    best = next((each for name in encodings for each in readings if each.encoding == name), None)
    if "utf_8" in encodings and (best is None or best.encoding == "cp1252"):
        _refuse_damaged(data, path)
    if best is None:
        raise NotDecoded(Mistake(_NOT_PLAIN, path))
    return Decoded(tidy_text(str(best)), best.encoding)


def _refuse_damaged(data: bytes, path: Path | None) -> None:
    """Unicode with a stray byte passes for Windows-1252, and would be saved back garbled."""
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        message = "This UTF-16 file has a broken character. Save it again as UTF-8."
        raise Refusal.of(message, path, data.count(b"\n") + 1)
    if b"\0" in data:
        return
    unicode, stray = [], []
    for number, line in enumerate(data.splitlines(), 1):
        if not _UTF8_BY_CHANCE.sub(b" ", line).decode(errors="ignore").isascii():
            unicode.append(number)
        if line.decode(errors="ignore").encode() != line:
            stray.append(number)
    if unicode and stray:
        message = (
            "This line has an accent or a sign in another encoding than the rest of the file. "
            "Delete that character in a text editor, save the file, and then type it again."
        )
        odd = min(stray, unicode, key=len)
        raise Refusal(*(Mistake(message, path, number) for number in odd[:_MOST_TOLD]))


def tidy_text(text: str) -> str:
    text = _INVISIBLE.sub("", _LINE_BREAKS.sub("\n", text))
    return unicodedata.normalize("NFC", _HARD_END.sub("", text) if "\xa0" in text else text)
