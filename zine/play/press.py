"""Press as readers see it. Who wrote an anonymous item goes no further than here."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass

from zine.play.files import GM, WHITE, PressItem

# `ROME to VIENNA:` or `Paris (AP):`, but not a sentence that happens to hold a colon.
_DATELINE = re.compile(r"([^\W\d_][^:\n!?]{0,70}):(?:\s+|$)")
_LINKS = frozenset(("to", "and", "via", "of", "the", "all", "from", "at", "in", "on", "&", "-"))


@dataclass(frozen=True)
class PressParagraph:
    dateline: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Press:
    # The power, for white press only.
    signed: str
    paragraphs: tuple[PressParagraph, ...]


def _dateline(line: str) -> re.Match[str] | None:
    found = _DATELINE.match(line)
    if found is None or not found[1][0].isupper():
        return None
    plain = [word for word in found[1].split() if word.islower() and word not in _LINKS]
    return (
        found
        if not plain or (found[1].split()[0].isupper() and len(found[1].split()[0]) > 2)
        else None
    )


def _paragraph(lines: list[str]) -> PressParagraph:
    found = _dateline(lines[0])
    lines = [line for line in (lines[0][found.end() if found else 0 :], *lines[1:]) if line]
    # Short lines were broken on purpose, as in verse. Long ones were wrapped by a mail program.
    wrapped = (
        max(map(len, lines[1:-1] or lines[:-1]), default=0)
        + (found.end() if found and not lines[2:] else 0)
        > 56
    )
    return PressParagraph(
        found[1] if found else "", (" ".join(lines),) if wrapped else tuple(lines)
    )


def _paragraphs(text: str) -> tuple[PressParagraph, ...]:
    groups: list[list[str]] = [[]]
    for line in map(str.strip, text.split("\n")):
        if not line or (_dateline(line) and line[:3].isupper()):
            groups.append([])
        if line:
            groups[-1].append(line)
    return tuple(_paragraph(lines) for lines in groups if lines)


def public_press(items: Iterable[PressItem]) -> tuple[Press, ...]:
    """Signed press as it came, then anonymous press shuffled, then the GM's last word."""

    def rank(item: PressItem) -> tuple[int, bytes]:
        if item.colour != WHITE:
            # Its place in the file would show whose letter it came in.
            return 1, hashlib.sha256(item.text.encode()).digest()
        return 2 if item.author == GM else 0, b""

    return tuple(
        Press(item.author if item.colour == WHITE else "", _paragraphs(item.text))
        for item in sorted(items, key=rank)
    )
