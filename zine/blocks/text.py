"""The blocks that any page may use: text, tables, and ways of grouping them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby, pairwise

from pydantic.alias_generators import to_snake


@dataclass(frozen=True)
class Block:
    @property
    def kind(self) -> str:
        """The name of its macro in `templates/blocks.html`."""
        return to_snake(type(self).__name__)

    @property
    def wide(self) -> bool:
        """Whether it goes across the page. Other blocks run on in the page's columns."""
        return False


class WideBlock(Block):
    wide = True


@dataclass(frozen=True)
class Heading(Block):
    text: str
    # For a game's number, which a theme's capitals would spoil.
    keeps_case: bool = False


class Style(StrEnum):
    PLAIN = "plain"
    BOLD = "bold"
    SIGNATURE = "signature"
    # These go across the page, with a bar beside them.
    NOTICE = "notice"
    BOLD_NOTICE = "bold notice"


@dataclass(frozen=True)
class Paragraph(Block):
    """One with a `lead` is an entry in a list: it opens with that in bold, and hangs."""

    text: str
    lead: str = ""
    style: Style = Style.PLAIN
    # As a heading's, but for the lead.
    keeps_case: bool = False

    @property
    def wide(self) -> bool:
        return self.style in (Style.NOTICE, Style.BOLD_NOTICE)


def paragraphs(text: str) -> list[Paragraph]:
    """One for each stretch of `text` between blank lines."""
    parts = (" ".join(part.split()) for part in re.split(r"\n\s*\n", text))
    return [Paragraph(part) for part in parts if part]


def with_aside(text: str, aside: str) -> str:
    """`text (aside)`, if there is an aside."""
    return f"{text} ({aside})" if aside else text


@dataclass(frozen=True)
class NumberedList(Block):
    items: Sequence[str]


@dataclass(frozen=True)
class Key(WideBlock):
    """Small print beneath a table. Each of its `entries` is a name and a sentence about it."""

    text: str = ""
    entries: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True)
class Glossary(WideBlock):
    """Short names and what they stand for, run on in small print."""

    entries: Sequence[tuple[str, str]]


class TableStyle(StrEnum):
    COMPACT = "compact"
    FULL_WIDTH = "full width"
    # Full width, with no row's heading in bold. A long one may run over the page.
    LISTING = "listing"


@dataclass(frozen=True)
class Table(WideBlock):
    """Each row starts with its own heading, and `title` stands above those."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    style: TableStyle = TableStyle.COMPACT
    # How many columns are set to the left. The rest, as figures, are set to the right.
    words: int = 1

    @classmethod
    def listing(cls, head: Sequence[str], rows: Sequence[Sequence[str]], words: int = 1) -> "Table":
        return cls(head[0], head[1:], rows, TableStyle.LISTING, words)

    def part(self, first: int, columns: int) -> "Table":
        rows = tuple((row[0], *row[1:][first : first + columns]) for row in self.rows)
        return replace(self, head=self.head[first : first + columns], rows=rows)


@dataclass(frozen=True)
class Prose(WideBlock):
    """Text with columns of its own, set like an article."""

    blocks: Sequence[Block]


@dataclass(frozen=True)
class SmallPrint(WideBlock):
    """A long list with columns of its own, in smaller type."""

    heading: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class SideBySide(WideBlock):
    """The left is the wider. Where there is no room for both, it goes above the right."""

    left: Sequence[Block]
    right: Sequence[Block]


def walk(blocks: Sequence[Block]) -> Iterator[Block]:
    """Each block, and after a group those in it."""
    for block in blocks:
        yield block
        match block:
            case Prose(inner) | SmallPrint(_, inner):
                yield from walk(inner)
            case SideBySide(left, right):
                yield from walk([*left, *right])


def runs(blocks: Sequence[Block]) -> Iterator[tuple[bool, list[Block]]]:
    """The blocks in stretches, each with whether it goes across the page."""

    def is_wide(pair: tuple[Block, Block]) -> bool:
        block, following = pair
        # A heading stays with what it heads.
        return (following if isinstance(block, Heading) else block).wide

    for wide, pairs in groupby(pairwise([*blocks, Block()]), is_wide):
        yield wide, [block for block, _ in pairs]
