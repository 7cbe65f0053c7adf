"""What a survey, awards and a poll share as records: their pages, wording and exact means."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeVar

from zine.blocks.records import SignatureLine
from zine.blocks.text import Block, Heading, Paragraph, Style, paragraphs
from zine.records.kind import Printout, RecordKind, Request
from zine.records.votes.ballots import VotesFile
from zine.records.votes.counting import BallotBox
from zine.records.votes.importing import take
from zine.source.dates import long_date
from zine.source.english import sentence
from zine.source.schema import choose

B = TypeVar("B", bound=BallotBox)


def voting_kind(
    about: str, box: Callable[[Request], B], page: Callable[[B, str], Printout], **shows: str
) -> RecordKind:
    """`page` is asked for `results`, or else for one of `shows`."""

    def wanted(request: Request) -> Printout:
        pages = ["results", *shows]
        return page(box(request), choose(request.show or "results", pages, "a page of this record"))

    return RecordKind(about, wanted, lambda _: shows, lambda asked, path: take(box(asked), path))


def mean(values: Sequence[Fraction] | Sequence[int]) -> Fraction:
    return Fraction(sum(values)) / len(values)


def rounded(value: Fraction, places: int) -> str:
    """Half up."""
    whole, part = divmod(int(value * 10**places + Fraction(1, 2)), 10**places)
    return f"{whole}.{part:0{places}}" if places else str(whole)


def addressee(file: VotesFile) -> str:
    return ", ".join(filter(None, (file.teller, *file.send_to))) or "the editor"


def instructions(
    request: Request, file: VotesFile, rules: str, declaration: str = "", but: str = ""
) -> list[Block]:
    """The name is asked for here, since at the foot it could be left alone on another page."""
    country = request.folder.settings.country
    due = f", to arrive by {long_date(file.deadline, country)}" if file.deadline else ""
    sending = sentence(f"Sign it, and send it to {addressee(file)}{due}")
    secrecy = f"No voter will be named, but {but}." if but else "No voter will be named."
    return [
        *paragraphs(file.note),
        Paragraph(rules),
        Paragraph(f"{sending} {secrecy}"),
        SignatureLine("Your name", declaration),
    ]


def tellers_report(file: VotesFile, *blocks: Block) -> list[Block]:
    signature = [Paragraph(f"{file.teller}, teller", style=Style.SIGNATURE)] if file.teller else []
    return [Heading("Teller's report"), *blocks, *signature]
