"""Running text as the blocks that a page arranges in, or across, its columns."""

from dataclasses import dataclass

from markupsafe import Markup


@dataclass(frozen=True)
class TableSize:
    """In characters, without the gaps between columns."""

    columns: int
    # With every cell on one line, and with cells wrapped at their spaces.
    unwrapped: int
    wrapped: int
    rows: int


@dataclass(frozen=True)
class Block:
    html: Markup
    # Asked to stand across the columns.
    wide: bool = False
    # A table's block is that table alone, so that the page can choose where it fits.
    table: TableSize | None = None


@dataclass(frozen=True)
class Body:
    blocks: tuple[Block, ...] = ()

    def __html__(self) -> str:
        return "".join(block.html for block in self.blocks)
