"""The blocks of a game's report and of its rules page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from zine.blocks.diagram import Diagram
from zine.blocks.text import Block, Heading, NumberedList, Paragraph, Prose, Style, WideBlock


class SeatLabel(NamedTuple):
    """What a report says of a seat besides its orders: who played, and `NMR` or the like."""

    player: str = ""
    status: str = ""


@dataclass(frozen=True)
class SeatList(Block):
    """Who plays each seat, for a report with no order list to say so."""

    kind = "seat_list"
    labels: Mapping[str, SeatLabel]


@dataclass(frozen=True)
class PrintedOrder:
    text: str
    # It is underlined, or in plain text bracketed.
    failed: bool = False
    # Short reasons, which an `OrderKey` explains.
    marks: tuple[str, ...] = ()
    # British style strikes out an order for a unit that is not there.
    struck: bool = False
    # The best of rival bids or candidates, in bold.
    wins: bool = False


@dataclass(frozen=True)
class OrderLine:
    """`Name (player): NMR. order, order; remark. Outcome.`"""

    name: str
    orders: Sequence[PrintedOrder] = ()
    label: SeatLabel = field(default_factory=SeatLabel)
    remark: str = ""
    outcome: str = ""


@dataclass(frozen=True)
class OrderList(Block):
    """`phase` heads it where a turn has several. `aftermath` is set off beneath it, in italics."""

    kind = "order_list"
    lines: Sequence[OrderLine]
    phase: str = ""
    aftermath: Sequence[str] = ()
    # Semicolons between the orders, and one mark to each, in round brackets.
    british: bool = False


@dataclass(frozen=True)
class OrderKey(Block):
    """Says how a failed order looks, and then what each mark means."""

    kind = "order_key"
    meanings: Mapping[str, str]


@dataclass(frozen=True)
class ChartRow:
    power: str
    kept: tuple[str, ...]
    gained: tuple[str, ...]
    lost: tuple[str, ...]
    centres: int
    units: tuple[str, ...]
    adjustment: str


@dataclass(frozen=True)
class CentreChart:
    title: str
    rows: tuple[ChartRow, ...]
    neutral: tuple[str, ...]
    # Whether the centres were counted this turn. If not, a later turn's chart supersedes it.
    is_count: bool


class Movement(Enum):
    """What a turn did on the board, which decides whether it needs a map to itself."""

    MOVES = auto()
    RETREATS_OR_BUILDS = auto()
    NONE = auto()


@dataclass(frozen=True)
class BoardView(WideBlock):
    """A map, and the chart that goes beside or above it."""

    kind = "board_view"
    diagram: Diagram | None
    chart: CentreChart | None = None
    movement: Movement = Movement.MOVES


@dataclass(frozen=True)
class News(Block):
    """Where the news of standbys, votes and the like goes. Without this, it goes at the end."""


@dataclass(frozen=True)
class WrittenReport(Block):
    """Where the GM's own report of the turn goes."""

    kind = "written_report"


@dataclass(frozen=True)
class Latest(Block):
    """How the game stands. If the same issue has a later turn, it prints `otherwise` instead."""

    blocks: Sequence[Block]
    otherwise: Sequence[Block] = ()


def rules_text(
    reconstruction: str, rules: Sequence[str], starts: Sequence[tuple[str, str]]
) -> list[Block]:
    """How a rules page opens: what had to be guessed, the rules, and what each seat starts with."""
    lines = [OrderLine(seat, remark=start.removesuffix(".")) for seat, start in starts]
    text = Prose([NumberedList(rules), Heading("The start"), OrderList(lines)])
    if not reconstruction:
        return [text]
    return [Paragraph(f"This is a reconstruction. {reconstruction}", style=Style.BOLD_NOTICE), text]
