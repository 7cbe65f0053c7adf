"""The measurements of a page, which depend on the paper and the theme. All are in millimetres."""

from dataclasses import dataclass

from zine.edition.views import Look
from zine.graphics.fonts import POINTS_PER_MM
from zine.graphics.pictures import Frame
from zine.source.bundled import asset
from zine.source.settings import PAPERS, Paper


@dataclass(frozen=True)
class Page(Paper):
    margin: float
    # More at the top, for the running head.
    head: float
    points: float
    columns: int
    gap: float
    title_font: str
    table_fonts: tuple[str, str]
    # Of the measure.
    logo_share: float

    @classmethod
    def of(cls, look: Look) -> "Page":
        paper, theme = PAPERS[look.paper], asset("themes.yaml")[look.theme]
        sizes = {key: float(n) for key, n in theme["small" if paper.small else "large"].items()}
        return cls(
            paper.width,
            paper.height,
            paper.small,
            margin=sizes["margin"],
            head=sizes["head"],
            points=sizes["points"],
            columns=look.columns or int(sizes["columns"]),
            gap=sizes["gap"],
            title_font=look.title_fonts[-1] if look.title_fonts else theme["title_font"],
            table_fonts=tuple(theme["table_fonts"]),
            logo_share=0.09 if look.theme == "compact" else 0.13 if look.panel == "front" else 0.17,
        )

    @classmethod
    def plain(cls, paper: str) -> "Page":
        """For what is no part of an issue, and so follows no theme."""
        return cls.of(Look(paper, "magazine", 1, "", "none", numbered_covers=True))

    @property
    def measure(self) -> float:
        return self.width - 2 * self.margin

    @property
    def depth(self) -> float:
        return self.height - 2 * self.margin - self.head

    @property
    def logo_frame(self) -> Frame:
        return Frame(self.measure * 0.22, self.measure * self.logo_share)

    @property
    def under_a_heading(self) -> float:
        """The text that must follow a section's heading on its page: five lines."""
        return 7 * self.points / POINTS_PER_MM

    @property
    def least_shared(self) -> float:
        """The issue resumes on a subzine's last page only if it has so much room."""
        return self.depth / 5

    def column(self, columns: int) -> float:
        return (self.measure - self.gap * (columns - 1)) / columns

    def is_narrow(self, columns: int) -> bool:
        """Under about 35 characters to the line."""
        return self.column(columns) * POINTS_PER_MM / self.points < 16.5
