"""The text of a file that is no e-mail, whether it is attached or is the letter itself."""

import re
from pathlib import Path

from zine.source.mistakes import Refusal
from zine.source.text import as_text

TEXT_LIMIT_MB = 2
# Word's HTML is several times the size of its words.
_HTML_LIMIT_MB = 4
_OLE = b"\xd0\xcf\x11\xe0"
_OUTLOOK = (
    "This is Outlook's own .msg file, which cannot be read. Save the e-mail as .eml (in the new "
    "Outlook or on the web: Save as, or Download), or forward it to yourself and save it from "
    "another mail program, or paste its text."
)
_UNREADABLE = {
    rb"\{\\rtf": "This is an RTF file. Save it as .docx or as plain text, or paste its text.",
    rb"%PDF-": "This is a PDF, which cannot be read as a letter. Copy its text and paste that.",
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0{4}"
    rb"|\0...ftyp(?:hei|mif|avif)": "This is a picture. Type out what it says, and paste that.",
    rb"!BDN": "This is Outlook's own mailbox. Save the e-mails from it as .eml files.",
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis": (
        "This is an OpenDocument file. Save it as .docx or as plain text, or paste its text."
    ),
}


def refuse_unreadable(data: bytes, path: Path | None) -> None:
    for signature, message in _UNREADABLE.items():
        if re.match(signature, data, re.S):
            raise Refusal.of(message, path)
    if data.startswith(_OLE):
        is_named = path is not None and path.suffix.lower() == ".msg"
        if is_named or "__substg1.0_".encode("utf-16-le") in data:
            raise Refusal.of(_OUTLOOK, path)
    elif is_word(data) and b"word/" not in data and not (path and path.suffix.lower() == ".docx"):
        message = "This is a zip file, and not Word's. Unpack it, or paste the letter's text."
        raise Refusal.of(message, path)


def is_word(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", _OLE))


def check_size(size: int, limit_mb: int, path: Path | None, what: str = "This") -> None:
    if size > limit_mb * 2**20:
        raise Refusal.of(f"{what} is over the limit of {limit_mb} MB. Split or shorten it.", path)


def file_text(data: bytes, path: Path | None) -> str:
    """Of a Word file, a text file or a saved web page."""
    if is_word(data):
        from zine.letters.word_text import word_text

        return word_text(data, path)
    if path and path.suffix.lower() in (".htm", ".html"):
        return page_text(as_text(data, path), path)
    check_size(len(data), TEXT_LIMIT_MB, path)
    return as_text(data, path)


def page_text(html: str, path: Path | None) -> str:
    from zine.letters.html_text import html_text

    html = re.sub(r"(?<=[\"'(])data:image/[\w.+-]+;base64,[\w+/=\s]*", "", html)
    check_size(len(html), _HTML_LIMIT_MB, path, "Its HTML")
    try:
        return html_text(html)
    except RecursionError:
        raise Refusal.of("Its HTML is nested too deeply. Paste its text instead.", path) from None
