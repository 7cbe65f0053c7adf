"""Sheets, rolls and envelopes, in millimetres."""

from dataclasses import dataclass

from zine.source.assets import asset

Pair = tuple[float, float]


@dataclass(frozen=True)
class Stock:
    sheet: Pair
    label: Pair
    grid: Pair = (1, 1)
    corner: Pair = (0, 0)
    pitch: Pair = (0, 0)

    @classmethod
    def named(cls, name: str) -> "Stock":
        return cls(
            **{key: (float(x), float(y)) for key, (x, y) in asset("labels.yaml")[name].items()}
        )

    @property
    def per_sheet(self) -> int:
        return int(self.grid[0] * self.grid[1])

    def place(self, index: int) -> Pair:
        """The top left of a label, counting across and then down."""
        row, column = divmod(index % self.per_sheet, int(self.grid[0]))
        return self.corner[0] + column * self.pitch[0], self.corner[1] + row * self.pitch[1]
