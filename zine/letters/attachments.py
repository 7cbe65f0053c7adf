"""What comes with an e-mail: a name for each file, and its text where it has any."""

import mimetypes
import re
from pathlib import Path
from typing import NamedTuple

from zine.letters.envelope import one_line
from zine.letters.file_text import (
    TEXT_LIMIT_MB,
    check_size,
    file_text,
    is_word,
    page_text,
    refuse_unreadable,
)
from zine.letters.mime import ATTACHED_MAIL, Enclosure, decoded
from zine.source.filenames import portable
from zine.source.mistakes import Refusal

_LONGEST_STEM_BYTES = 100
# A photo or a screenshot of orders is larger than this.
_LARGEST_LOGO = 20 * 2**10
_SIGNATURE_OR_CARD = re.compile(
    r"application/(?:x-)?(?:pkcs7-signature|pgp-signature|pgp-keys)|text/(?:x-)?vcard"
)


class Attachment(NamedTuple):
    # Safe as a file name on any system, and unique within the message.
    name: str
    content: bytes


def unread_line(name: str) -> str:
    return f"[Attachment, not read: {name}]"


def with_safe_names(enclosures: list[Enclosure]) -> list[Enclosure]:
    named, taken = [], set()
    for enclosure in enclosures:
        stem, suffix = _stem_and_suffix(enclosure)
        name, number = stem + suffix, 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}-{number}{suffix}"
        taken.add(name.casefold())
        named.append(enclosure._replace(name=name))
    return named


def _stem_and_suffix(enclosure: Enclosure) -> tuple[str, str]:
    name = re.split(r"[/\\]", enclosure.name)[-1]
    name = "".join(each for each in re.sub(r'[<>:"|?*]', "_", name) if each.isprintable())
    name = name.strip(". ~")
    found = re.search(r"\.[A-Za-z0-9]{1,8}$", name)
    suffix = found[0] if found else ""
    stem = name.removesuffix(suffix).encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore")
    if enclosure.content_type == ATTACHED_MAIL and suffix.lower() != ".eml":
        stem, suffix = stem + suffix or "message", ".eml"
    elif not name:
        # A table of its own is the same on every computer.
        suffix = mimetypes.MimeTypes().guess_extension(enclosure.content_type) or ""
    first, dot, rest = (one_line(stem).strip(". ") or "attachment").partition(".")
    return portable(first.rstrip()) + dot + rest, suffix


def is_decoration(enclosure: Enclosure, beside_text: bool) -> bool:
    if _SIGNATURE_OR_CARD.fullmatch(enclosure.content_type):
        return True
    if enclosure.name.lower().endswith((".vcf", ".p7s")):
        return True
    is_picture = enclosure.embedded and enclosure.content_type.startswith("image/")
    return beside_text and is_picture and len(enclosure.content) <= _LARGEST_LOGO


def is_attached_mail(enclosure: Enclosure) -> bool:
    return enclosure.name.lower().endswith(".eml")


def attached_text(enclosure: Enclosure) -> str | None:
    """None if it cannot be read."""
    name, content, content_type, charset, _ = enclosure
    suffix = Path(name).suffix.lower()
    try:
        refuse_unreadable(content, None)
        if is_word(content):
            return file_text(content, None)
        check_size(len(content), TEXT_LIMIT_MB, None)
        if content_type == "text/html" or suffix in (".htm", ".html"):
            return page_text(decoded(content, charset), None)
    except Refusal:
        return None
    is_text = content_type == "text/plain" or suffix in (".txt", ".text", ".md", ".csv")
    return decoded(content, charset) if is_text else None
