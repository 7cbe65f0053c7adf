"""Sheets, rolls and envelopes, in millimetres."""

from dataclasses import dataclass

from zine.source.bundled import asset

Pair = tuple[float, float]

# Kept clear at a label's sides and at its top and bottom, for a sheet that feeds askew.
INSET = (3.2, 1.6)


@dataclass(frozen=True)
class Box:
    """From the top left of the paper."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def within(self, other: "Box") -> "Box":
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, min(self.right, other.right), min(self.bottom, other.bottom))


@dataclass(frozen=True)
class Stock:
    name: str
    sheet: Pair
    label: Pair
    grid: Pair = (1, 1)
    corner: Pair = (0, 0)
    pitch: Pair = (0, 0)
    # At each edge of the paper, which the printer cannot reach.
    margin: Pair = (0, 0)
    # The correction for one printer: right, and down.
    offset: Pair = (0, 0)

    @classmethod
    def named(cls, name: str) -> "Stock":
        pairs = {key: (float(x), float(y)) for key, (x, y) in asset("labels.yaml")[name].items()}
        return cls(name, **pairs)

    @property
    def per_sheet(self) -> int:
        return int(self.grid[0] * self.grid[1])

    @property
    def envelope(self) -> bool:
        return self.name.startswith("envelope")

    @property
    def kind(self) -> str:
        return "envelope" if self.envelope else "sheet" if self.per_sheet > 1 else "roll"

    @property
    def paper(self) -> Box:
        return Box(0, 0, *self.sheet)

    def place(self, index: int) -> Box:
        """A label, counting across and then down."""
        row, column = divmod(index % self.per_sheet, int(self.grid[0]))
        return Box(0, 0, *self.label).moved(
            self.corner[0] + column * self.pitch[0], self.corner[1] + row * self.pitch[1]
        )

    def printable(self, box: Box) -> Box:
        """Where to print so as to land in this box, less what the printer would lose."""
        return box.moved(*self.offset).within(self.paper.inset(*self.margin))

    def room(self, index: int) -> Box:
        return self.printable(self.place(index).inset(*INSET))
