"""`issues/N/published.yaml`, whose existence makes an issue published, and the index of them."""

from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

from zine.source.document import Document
from zine.source.filenames import in_any_case
from zine.source.schema import (
    Amount,
    Date,
    Line,
    Lines,
    Model,
    Several,
    StoredFile,
    looked_up,
    one_of,
)
from zine.source.splice import dump
from zine.source.writing import write_file

INDEX = "issues/index.yaml"

_HEADER = "# Written by zine, so that a lost issue or a renamed game is noticed. Do not edit it.\n"


class IssueIndex(StoredFile):
    """What must be known of the published issues even if one of them is lost."""

    # None until an issue is published or withdrawn by a release that keeps this file.
    published: Several[Line] | None = None
    # By a game's name in the records and letters, its folder now.
    renamed_games: dict[Line, Line] = {}
    # The differences from what was published that the editor has said are meant.
    accepted: Several[Line] = ()


def load_index(root: Path) -> IssueIndex:
    return Document.load_or_new(root / INDEX).parse(IssueIndex)


def change_index(root: Path, **changes: Any) -> None:
    """Call it under the folder's lock."""
    old = load_index(root)
    index = old.model_copy(update=changes)
    if index == old:
        return
    keys = {
        "format": 1,
        "published": index.published,
        "renamed games": index.renamed_games,
        "accepted": index.accepted,
    }
    none_left = "published: []\n" if index.published == () else ""
    write_file(in_any_case(root / INDEX), _HEADER + dump(keys) + none_left)


RECORD = "published.yaml"
# What is kept beside it.
PDF, WEB, TEXT = "issue.pdf", "issue.html", "issue.txt"
SCREEN, PUBLIC = "screen.pdf", "public.pdf"
KEPT = (PDF, WEB, TEXT, SCREEN, PUBLIC)
# What is made from it and the seals, and never kept with what readers may see.
SLIPS, GM_SHEET = "slips.pdf", "gm-sheet.pdf"

FEE = "game fee"
DEPOSIT = "deposit"
RETURNED = "deposit returned"
FORFEITED = "deposit forfeited"

# As its folder is now spelt, so that a change of case does not print or charge for it again.
_Game = Annotated[str, looked_up("game")]


class Copy(Model):
    """What one reader was sent: by post if it has an address, and by e-mail if it has one."""

    reader: Line
    name: Line
    address: Lines = ()
    country: Line = ""
    postal_class: Line = ""
    # How many went to that address.
    copies: int = 1
    email: Line = ""
    status: Line
    charge: Amount = Decimal(0)
    # A bundle's price, and how many issues the reader has now had at it.
    bundle: Line = ""
    counted: int = 0
    # What was left afterwards, the issues that it would buy, and whether that was none.
    credit: Amount = Decimal(0)
    issues_left: int | None = None
    renew: bool = False
    # Those in which the reader plays or stands by.
    games: Several[_Game] = ()
    # The editor's, to this reader alone.
    note: str = ""


class Fee(Model):
    """`amount` is the change in the reader's credit."""

    reader: Line
    kind: Annotated[str, one_of("a kind of fee", FEE, DEPOSIT, RETURNED, FORFEITED)]
    game: _Game
    seat: Line
    amount: Amount


class Booked(Model):
    """An entry of the ledger, as far as it bears on anyone's credit."""

    date: Date
    reader: Line
    amount: Amount
    to: Line = ""


class Panel(Model):
    """Where the mailing panel's blanks are, so that a copy can be addressed."""

    # From 1, in the PDF.
    page: int
    # In whose type a copy is addressed, whatever the theme is today.
    theme: Line = "magazine"
    # Left, top, right and bottom, in millimetres from the page's top left.
    blanks: dict[str, tuple[float, float, float, float]] = {}


class PrivateNote(Model):
    """To whoever held the seat. If no one was named, it has no reader."""

    seat: Line
    reader: Line = ""
    name: Line = ""
    address: Lines = ()
    lines: Several[Line]


class Briefing(Model):
    """The private notes on one turn of a game with secrets, or on the position after it."""

    game: _Game
    turn: Line
    is_position: bool = False
    title: Line
    notes: list[PrivateNote] = []


class RecordHead(StoredFile):
    """An issue's record, less its long lists."""

    # Its folder's name, so that a copy of the folder does not charge everyone again.
    issue: Line
    # The folder of the issue before, so that a gap shows.
    previous: Line = ""
    published: Date
    date: Date
    number: Line
    deadline: Date | None = None
    currency: Line
    pages: int = 0
    # For all the copies, by the editor's own tables.
    printing: Amount = Decimal(0)
    postage: Amount = Decimal(0)
    turns: dict[_Game, Several[str]] = {}
    notices: dict[_Game, Several[str]] = {}
    # For each game reported, the options and house rules that its players have now been told of.
    rules: dict[_Game, dict[str, Any]] = {}
    # By record, what it printed for the first time.
    records: dict[str, Several[str]] = {}
    # The printed number of the page on which each game begins.
    game_pages: dict[_Game, Line] = {}
    panel: Panel | None = None
    # Those that found room, by their place in the list, from 1.
    fillers: Several[int] = ()
    fees: list[Fee] = []
    # Of each edition beside it, by the file's name.
    digests: dict[str, Line] = {}

    @property
    def lists_entries(self) -> bool:
        return self.format > 1

    @property
    def kept(self) -> tuple[str, ...]:
        """The editions beside it. In an older issue's folder, a `public.pdf` is the editor's."""
        return KEPT if self.format > 2 else (PDF, WEB, TEXT)


class Published(RecordHead):
    # The entries that its credits rest on, and that no earlier record lists.
    booked: list[Booked] = []
    copies: list[Copy] = []
    briefings: list[Briefing] = []

    def changes(self) -> Iterator[tuple[str, Decimal]]:
        """In each reader's credit."""
        yield from ((copy.reader, -copy.charge) for copy in self.copies)
        yield from ((fee.reader, fee.amount) for fee in self.fees)
