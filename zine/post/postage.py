"""What a copy weighs and costs to post, and what to cut when it runs over."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal

from zine.source.english import plural
from zine.source.money import show_amount
from zine.source.settings import Postage
from zine.typeset.page import PAPERS, Paper

_PAGES_TO_A_SHEET = {"booklet": 4, "both sides": 2, "one side": 1}


def _sheet(paper: str) -> Paper:
    return PAPERS["letter" if "letter" in paper else "a4"]


def postage_words(postage: Postage, paper: str, pages: int, currency: str) -> str:
    usual = "booklet" if PAPERS[paper].small else "both sides"
    sheets = math.ceil(pages / _PAGES_TO_A_SHEET[postage.printed or usual])
    # A flat print of small pages is on paper of their own size.
    sheet = _sheet(paper) if (postage.printed or usual) == "booklet" else PAPERS[paper]
    grams = sheets * sheet.width * sheet.height / 1e6 * postage.paper_gsm + float(postage.wrapper)
    words = f"A copy is {plural(sheets, 'sheet')} and weighs {grams:.0f} g"
    bands = sorted(postage.bands, key=lambda band: band.up_to)
    if band := next((each for each in bands if Decimal(grams) <= each.up_to), None):
        return f"{words}: {show_amount(band.cost, currency)} to post, up to {band.up_to:.0f} g."
    return f"{words}{', which is over your last postage band' * bool(bands)}."


def cuts(lengths: Sequence[tuple[str, float]], excess: float) -> Iterator[str]:
    """The shortest sections that would each save enough, or failing that the longest there are."""
    enough = sorted((each for each in lengths if each[1] >= excess), key=lambda each: each[1])
    for title, length in (enough or sorted(lengths, key=lambda each: -each[1]))[:3]:
        yield f"{title} ({length:.1f} pages)"
