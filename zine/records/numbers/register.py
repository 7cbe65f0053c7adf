"""A custodian's register: the counts, the reserved blocks, the designators and the games."""

import re
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BeforeValidator

from zine.records.files import Entries, RecordDocument, RecordFile
from zine.records.numbers.notation import BOARDMAN, KNOWN, MILLER, Number, Slot, value_of
from zine.source.document import Section
from zine.source.mistakes import Findings
from zine.source.schema import Amount, Line, Model, Several, one_of, parsed_by, slug

KIND = "numbers"


def parse_year(text: str) -> int:
    if not re.fullmatch("[1-9][0-9]{3}", text):
        raise ValueError(f"'{text}' is not a year. Write all four figures, like 1975.")
    return int(text)


def _code(text: str) -> str:
    if not re.fullmatch("[a-z]{2}", text):
        raise ValueError(f"'{text}' is not a designator. Write two small letters, like gm.")
    return text


def _span(text: str) -> tuple[int, int]:
    ends = [value_of(each.upper()) for each in re.split(r"\s*(?:[-–—]|\bto\b)\s*", text)]
    if len(ends) != 2 or ends[0] > ends[1]:
        raise ValueError(f"'{text}' is not a block. Write its first and last, like KA-LZ.")
    return ends[0], ends[1]


def _players(value: Any) -> Any:
    """By power, or as a list where the powers are not known."""
    if isinstance(value, dict):
        return [f"{power}: {name}" for power, name in value.items() if name]
    if not isinstance(value, list):
        return value.split(",") if isinstance(value, str) else value
    return [line for each in value for line in (_players(each) if type(each) is dict else [each])]


Year = Annotated[int, parsed_by(parse_year)]
_Count = Annotated[int, parsed_by(lambda text: value_of(text.upper()))]
_Code = Annotated[str, parsed_by(lambda text: _code(text.lower()))]


class NumbersFile(RecordFile):
    last_boardman: dict[Year, _Count] = {}
    last_miller: dict[Year, _Count] = {}
    last_designator: _Code = ""
    blocks: Entries = None
    designators: Entries = None
    games: Entries = None


class ReservedBlock(Model):
    name: Line
    series: Annotated[str, one_of("a series of numbers", BOARDMAN, MILLER)]
    letters: Annotated[Any, parsed_by(_span)]
    # Left out, it is reserved in every year.
    year: Year | None = None
    # For each number issued from it.
    subsidy: Amount = Decimal(0)

    def holds(self, series: str, year: int, value: int) -> bool:
        first, last = self.letters
        return series == self.series and self.year in (None, year) and first <= value <= last


class Designator(Model):
    code: _Code
    variant: Line
    designer: Line = ""
    published: Line = ""


class NumberedGame(Model):
    number: Annotated[Any, parsed_by(Number.parse)]
    game: Line = ""
    variant: Line = ""
    gm: Several[Line] = ()
    zine: Several[Line] = ()
    players: Annotated[tuple[Line, ...], BeforeValidator(_players)] = ()
    rated: bool = True
    note: Line = ""


class Register:
    def __init__(self, document: RecordDocument, currency: str, faults: Findings) -> None:
        """Bad entries are left out, and added to `faults`."""
        self.document, self.file = document, document.parse(NumbersFile)
        # In the order of their assignment.
        self.games: dict[Section, NumberedGame] = {}
        holders: dict[Slot, Number] = {}
        for section, game in document.entries(("games",), NumberedGame, faults.add):
            if (first := holders.setdefault(game.number.slot, game.number)) is game.number:
                self.games[section] = game
            else:
                message = f"These letters already belong to {first}. Give each game its own."
                faults.add(section.mistake(("number",), message))
        blocks = document.entries(("blocks",), ReservedBlock, faults.add, currency=currency)
        self.blocks = [block for _, block in blocks]
        designators = document.entries(("designators",), Designator, faults.add)
        self.designators = [each for _, each in designators]

    @property
    def known(self) -> dict[str, tuple[str, ...]]:
        """Each designator's variants. A count from before 1975's leaves the later ones free."""
        last = self.file.last_designator or max(KNOWN)
        known = {code: names for code, names in KNOWN.items() if code <= last}
        for each in self.designators:
            others = {
                code: tuple(name for name in names if slug(name) != slug(each.variant))
                for code, names in known.items()
            }
            known = others | {each.code: (*others.get(each.code, ()), each.variant)}
        return known
