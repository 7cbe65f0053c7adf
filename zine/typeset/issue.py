"""An edition as one HTML document, ready for the press."""

from dataclasses import dataclass
from pathlib import Path

from zine.edition.views import Edition
from zine.typeset.measure import POINTS_PER_MM, width_in_ems
from zine.typeset.templates import fill


@dataclass(frozen=True)
class Page:
    """In millimetres. A `small` page has one column of text."""

    width: float
    height: float
    margin: float
    small: bool


PAGES = {
    "letter": Page(215.9, 279.4, 18, small=False),
    "a4": Page(210, 297, 17, small=False),
    "half-letter": Page(139.7, 215.9, 12, small=True),
    "a5": Page(148, 210, 13, small=True),
}


def issue_html(edition: Edition, root: Path, template: str = "issue.html") -> str:
    page = PAGES[edition.paper]
    # The title fills the measure, within reason; a very long one takes a second line.
    measure = (page.width - 2 * page.margin) * POINTS_PER_MM
    size = measure * 0.985 / (width_in_ems(edition.title, "Oswald-SemiBold") or 1)
    size = max(measure / 16, min(size, measure / 5.6))
    return fill(
        root, template, edition=edition, page=page, medium="paper", title_points=round(size, 1)
    )
