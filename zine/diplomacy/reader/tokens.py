"""Splits text into words and signs, remembering what stood between them."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from zine.letters.quoting import LEADING_MARKS

DASH = "-"
# For the few letters that fold to nothing. An empty word would end the text.
_NO_WORD = "_"


class Gap(IntEnum):
    """The strongest break before a token."""

    SPACE = 0
    DOT = 1  # May only end an abbreviation.
    COMMA = 2
    STOP = 3
    LINE = 4
    PARAGRAPH = 5


class Token(NamedTuple):
    word: str
    start: int
    end: int
    gap: Gap
    # The punctuation between this token and the last, for brackets and the like.
    lead: str
    # The letters of a variant's own kind of unit, whose `word` is then that for an army.
    kind: str = ""


_TOKEN = re.compile(
    rf"""
      (?P<skip> [\w.+-]{{1,64}}@[\w.-]{{1,255}} | https?://\S+  # An address is never an order.
              | (?<=\d)(?i:st|nd|rd|th)\b                   # `1st` is only a number.
              | {LEADING_MARKS}
              | (?<=[^\W\d_])0(?!\d) | (?<=[^\W\d_])9(?=[^\W\d_]) )  # A bracket without shift.
    | (?P<word> [^\W\d_]+ (?:['’][^\W\d_]+)? )
    | (?P<swap> <[-=]+>? | ↔ )
    | (?P<dash> [-=‐-―−→⇒➔➜➡⟶>]+ )
    | (?P<sign> \d+ | [&+:?] )
    """,
    re.X | re.M,
)
_ANGLES = re.compile(r"<(?![-=])([^<>\n]{1,200})>")


def fold(word: str) -> str:
    """Lower case, without accents, apostrophes or a possessive."""
    word = word.lower()
    if word.isascii() and word.isalnum():
        return word
    word = re.sub(r"['’]s$", "", word)
    return "".join(c for c in unicodedata.normalize("NFKD", word) if c.isalnum())


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """A name's words, folded and run together."""
    return "".join(map(fold, name.split()))


def _gap(lead: str) -> Gap:
    if lead in ("", " "):
        return Gap.SPACE
    if "\n" in lead:
        return Gap.PARAGRAPH if lead.count("\n") > 1 else Gap.LINE
    if ";" in lead or "!" in lead or "•" in lead or "|" in lead:
        return Gap.STOP
    return Gap.COMMA if "," in lead else Gap.DOT if "." in lead else Gap.SPACE


def _pieces(written: str, is_name: Callable[[str], bool]) -> Iterator[str]:
    """Parts a word such as `AMun`, `BudS` or `SA`. Capitals must show the join: `farm` is safe."""
    if written.lower() in ("sa", "sf", "ca", "cf"):
        yield from written
        return
    if len(written) < 24 and not written[1:].islower() and written not in ("FROM", "FARM", "FITS"):
        for start in (0, 1, 2):
            for end in range(len(written), max(len(written) - 3, start + 2), -1):
                before, name, after = written[:start], written[start:end], written[end:]
                if (
                    before in ("", "A", "F", "S", "C", "SA", "SF", "CA")
                    and after in ("", "S", "C", "H", "SA", "SF", "CA", "MS")
                    and is_name(fold(name))
                ):
                    yield from (*before, name, *([after] if after == "MS" else after))
                    return
    # `TyrrSea`
    humps = re.fullmatch(r"([A-Z][a-z]+)([A-Z][a-z]{2,})", written)
    yield from humps.groups() if humps and not is_name(written.lower()) else (written,)


def tokenise(text: str, is_name: Callable[[str], bool]) -> list[Token]:
    """The tokens of a text, and then an empty one to mark its end."""
    tokens: list[Token] = []
    last = 0
    # Angle brackets round a failed order are not arrows.
    plain = _ANGLES.sub(r"(\1)", text) if "<" in text else text
    for found in _TOKEN.finditer(plain):
        kind = found.lastgroup
        if kind == "skip":
            continue
        start, end = found.span()
        lead = plain[last:start]
        gap = _gap(lead) if tokens else Gap.PARAGRAPH
        last = end
        if kind != "word":
            tokens.append(Token(DASH if kind == "dash" else found[0], start, end, gap, lead))
        elif end - start == 1:
            tokens.append(Token(fold(found[0]) or _NO_WORD, start, end, gap, lead))
        else:
            for piece in _pieces(found[0], is_name):
                word = fold(piece) or _NO_WORD
                tokens.append(Token(word, start, start + len(piece), gap, lead))
                start, gap, lead = start + len(piece), Gap.SPACE, ""
    tokens.append(Token("", len(text), len(text), Gap.PARAGRAPH, plain[last:]))
    return tokens
