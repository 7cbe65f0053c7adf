"""The zine's records, and the kinds that there are."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from zine.records.endgames.printing import ENDGAMES
from zine.records.exchange.printing import EXCHANGE
from zine.records.kind import Kind, Request
from zine.records.listings.addresses import ADDRESSES
from zine.records.listings.conventions import CONVENTIONS
from zine.records.listings.directory import DIRECTORY
from zine.records.listings.openings import OPENINGS
from zine.records.listings.reviews import REVIEWS
from zine.records.lookup import RECORDS, RecordDocument, record_paths, starter
from zine.records.numbers.printing import NUMBERS
from zine.records.page import Page
from zine.records.ratings.printing import RATINGS
from zine.records.votes.kinds import AWARDS, POLL, SURVEY
from zine.source.filenames import portable
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal, refusing, suggest
from zine.source.schema import choose, slug
from zine.source.writing import write_file

KINDS: Mapping[str, Kind] = {
    "numbers": NUMBERS,
    "endgames": ENDGAMES,
    "ratings": RATINGS,
    "survey": SURVEY,
    "awards": AWARDS,
    "poll": POLL,
    "openings": OPENINGS,
    "directory": DIRECTORY,
    "reviews": REVIEWS,
    "conventions": CONVENTIONS,
    "addresses": ADDRESSES,
    "exchange": EXCHANGE,
}


def record_named(folder: Folder, name: str) -> str:
    """Raises ValueError."""
    known = record_paths(folder)
    for stem in known:
        if slug(stem) == slug(name.removesuffix(".yaml")):
            return stem
    hint = suggest(name, known) if known else ""
    raise ValueError(f"There is no record '{name}'. {hint} `zine records new` starts one.")


@dataclass(frozen=True)
class Record:
    kind: Kind
    request: Request

    @classmethod
    def load(cls, folder: Folder, name: str, day: date, findings: Findings) -> "Record":
        with refusing():
            document = RecordDocument.at(record_paths(folder)[record_named(folder, name)])
        try:
            kind = choose(document.kind, list(KINDS), "a kind")
        except ValueError as fault:
            message = f"Say what this record is, after `kind:`. {fault}"
            raise Refusal(document.mistake(("kind",), message)) from None
        return cls(KINDS[kind], Request(folder, document, day, findings))

    def page(self, show: str = "") -> Page:
        """Raises ValueError."""
        if show and not self.kind.shows:
            raise ValueError("This record has only one page. Delete `show`.")
        page = self.kind.page(replace(self.request, show=show))
        return page if show else replace(page, title=self.request.document.title or page.title)

    def shows(self) -> dict[str, str]:
        return self.kind.shows(self.request) if self.kind.shows else {}

    def take_votes(self, source: Path) -> list[str]:
        if self.kind.take_votes is None:
            raise Refusal.of("This record takes no votes. Name a survey, awards or a poll.")
        return self.kind.take_votes(self.request, source)


def new_record(folder: Folder, kind: str, name: str = "") -> Path:
    with refusing():
        kind = choose(kind, list(KINDS), "a kind of record")
    stem = slug(name or kind)
    if not stem or len(stem) > 60:
        raise Refusal.of(f"'{name}' cannot name a record. Use up to 60 letters and digits.")
    if stem in map(slug, record_paths(folder)):
        raise Refusal.of(f"There is already a record '{stem}'. Give this one another name.")
    path = folder.root / RECORDS / f"{portable(stem)}.yaml"
    write_file(path, starter(kind))
    return path
