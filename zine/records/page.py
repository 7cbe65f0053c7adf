"""A record as it is printed: blocks of plain text and figures. `record-KIND.html` sets each."""

import re
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Block:
    kind: ClassVar[str]
    # Whether it needs the page's whole width, and so cannot stand in a column.
    wide: ClassVar[bool] = False

    def lines(self) -> list[str]:
        """For the terminal and the desk."""
        raise NotImplementedError


@dataclass(frozen=True)
class Heading(Block):
    kind = "heading"
    text: str

    def lines(self) -> list[str]:
        return ["", self.text.upper()]


@dataclass(frozen=True)
class Paragraph(Block):
    """`lead` opens it in bold. One with a lead is an entry in a list, and hangs."""

    kind = "paragraph"
    text: str
    lead: str = ""

    def lines(self) -> list[str]:
        return [f"{self.lead} {self.text}".strip()]


def paragraphs(text: str) -> list[Paragraph]:
    parts = (" ".join(part.split()) for part in re.split(r"\n\s*\n", text))
    return [Paragraph(part) for part in parts if part]


@dataclass(frozen=True)
class Key(Block):
    """Small print beneath a table."""

    kind, wide = "key", True
    text: str

    def lines(self) -> list[str]:
        return [self.text]


@dataclass(frozen=True)
class Grid(Block):
    """The first `words` columns are set to the left, and the rest, as figures, to the right."""

    kind, wide = "grid", True
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    words: int = 1

    def lines(self) -> list[str]:
        rows = [self.head, *self.rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        pads = [str.ljust if at < self.words else str.rjust for at in range(len(widths))]
        padded = (zip(pads, row, widths, strict=True) for row in rows)
        return ["  ".join(pad(cell, width) for pad, cell, width in row).rstrip() for row in padded]


@dataclass(frozen=True)
class Page:
    title: str
    blocks: tuple[Block, ...]
    subtitle: str = ""
    # What it prints for the first time. Publishing keeps these, for `Request.printed`.
    told: tuple[str, ...] = ()
