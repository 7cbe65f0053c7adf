"""Bytes to text, for every file that an editor saves."""

import re
import sys
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from zine.source.mistakes import Refusal

LIMIT_MB = 4

_LINE_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Byte-order marks, zero-width spaces, control codes and stray bytes, which no one means to type.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u2060\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Pasted from a web page. A line with nothing else would not count as blank.
_HARD_END = re.compile(r"(?<![ \xa0]) *+\xa0[ \xa0]*+$", re.M)
# In order of preference: any UTF-8 can also be read, wrongly, as Windows-1252.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_NOT_TEXT = (b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0", b"{\\rtf")


def read_bytes(path: Path | None, limit_mb: int) -> bytes:
    """With no path, standard input."""
    limit = limit_mb * 2**20
    try:
        with path.open("rb") if path else sys.stdin.buffer as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise Refusal.of("There is no such file. Check the name and the folder.", path) from None
    except OSError as error:
        message = f"This cannot be read: {error.strerror}. Name a text file."
        raise Refusal.of(message, path) from None
    if len(data) > limit:
        raise Refusal.of(f"This is over the limit of {limit_mb} MB. Split or shorten it.", path)
    return data


def read_text(path: Path | None, limit_mb: int = LIMIT_MB) -> str:
    return as_text(read_bytes(path, limit_mb), path)


def as_text(data: bytes, path: Path | None) -> str:
    # The threshold is off because terse files of codes and signs look like noise to it.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    best = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if best is None or data.startswith(_NOT_TEXT):
        raise Refusal.of("This is not plain text. Save it as text or CSV, in UTF-8.", path)
    return tidy_text(str(best))


def tidy_text(text: str) -> str:
    text = _INVISIBLE.sub("", _LINE_BREAKS.sub("\n", text))
    return unicodedata.normalize("NFC", _HARD_END.sub("", text) if "\xa0" in text else text)
