"""What every ballot and every teller's report says."""

import re
from collections.abc import Collection

from zine.records.kind import Request
from zine.records.page import Block, Paragraph
from zine.records.votes.ballots import VotesFile
from zine.records.votes.blocks import Blanks
from zine.source.dates import long_date
from zine.source.english import sentence
from zine.source.schema import choose


def page_wanted(request: Request, shows: Collection[str]) -> str:
    """Raises ValueError."""
    return choose(request.show or "results", ["results", *shows], "a page of this record")


def paragraphs(text: str) -> list[Block]:
    parts = (" ".join(part.split()) for part in re.split(r"\n\s*\n", text))
    return [Paragraph(part) for part in parts if part]


def addressee(file: VotesFile) -> str:
    return ", ".join(filter(None, (file.teller, *file.send_to))) or "the editor"


def instructions(
    request: Request, file: VotesFile, rules: str, declaration: str = ""
) -> list[Block]:
    """The name is asked for here, since at the foot it could be left alone on another page."""
    country = request.folder.settings.country
    due = f", to arrive by {long_date(file.deadline, country)}" if file.deadline else ""
    sending = sentence(f"Sign it, and send it to {addressee(file)}{due}")
    secrecy = "No one's choices will be printed."
    return [
        *paragraphs(file.note),
        Paragraph(rules),
        Paragraph(f"{sending} {secrecy}"),
        Blanks("Your name", declaration),
    ]


def turnout(received: int, counted: int) -> str:
    return f"Ballots received: {received}. Ineligible: {received - counted}. Counted: {counted}."
