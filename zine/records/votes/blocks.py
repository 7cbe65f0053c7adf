"""What ballots and their results are printed with. None of these can hold a voter."""

from dataclasses import dataclass

from zine.records.page import Block, Grid


@dataclass(frozen=True)
class Blanks(Block):
    """A labelled line to write on."""

    kind = "blanks"
    label: str
    # A statement with a box to tick.
    declaration: str = ""

    def lines(self) -> list[str]:
        blank = f"{self.label} ".ljust(50, "_")
        return ["", blank, *([f"[ ] {self.declaration}"] if self.declaration else [])]


@dataclass(frozen=True)
class Choices(Block):
    """Names with a box each, and then lines for write-ins."""

    kind = "choices"
    heading: str
    instruction: str
    # Each name, and what follows it in lighter type.
    names: tuple[tuple[str, str], ...]
    write_ins: int
    # Whether the boxes take a number, and not a tick.
    scored: bool = False

    def lines(self) -> list[str]:
        names = [f"{name} ({more})" if more else name for name, more in self.names]
        boxes = (f"[ ] {name}" for name in (*names, *["_" * 30] * self.write_ins))
        return ["", self.heading.upper(), self.instruction, *boxes]


@dataclass(frozen=True)
class Form(Block):
    """A table to fill in. An empty title is for a write-in."""

    kind, wide = "form", True
    head: tuple[str, ...]
    titles: tuple[str, ...]

    def lines(self) -> list[str]:
        rows = ((title or "_" * 20, *["___"] * len(self.head[1:])) for title in self.titles)
        return Grid(self.head, tuple(rows)).lines()


@dataclass(frozen=True)
class Placing:
    name: str
    citation: str
    votes: int
    wins: bool


@dataclass(frozen=True)
class Tally(Block):
    kind = "tally"
    heading: str
    placings: tuple[Placing, ...]
    remark: str = ""

    def lines(self) -> list[str]:
        rows = (
            f"{'*' if each.wins else ' '} {each.name}"
            f"{f' ({each.citation})' * bool(each.citation)}: {each.votes}"
            for each in self.placings
        )
        return ["", self.heading.upper(), *rows, *filter(None, [self.remark])]


@dataclass(frozen=True)
class Signature(Block):
    kind = "signature"
    name: str

    def lines(self) -> list[str]:
        return [self.name]


@dataclass(frozen=True)
class Panel(Block):
    """Part of a large matrix, as typed lines: ten thousand table cells take too long to set."""

    kind, wide = "panel", True
    head: str
    rows: tuple[str, ...]

    def lines(self) -> list[str]:
        return ["", self.head, *self.rows]
