"""The zine's records, and the kinds that there are."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from zine.records import exchange, listings
from zine.records.endgames.printing import ENDGAMES
from zine.records.kind import RECORDS, Kind, Request
from zine.records.lookup import record_paths
from zine.records.numbers.printing import NUMBERS
from zine.records.page import Page
from zine.records.ratings.printing import RATINGS
from zine.records.votes import kinds as votes
from zine.source.bundled import BUNDLED
from zine.source.document import Document
from zine.source.filenames import portable
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal, refusing, suggest
from zine.source.schema import choose, slug
from zine.source.writing import write_file

KINDS: Mapping[str, Kind] = {
    "numbers": NUMBERS,
    "endgames": ENDGAMES,
    "ratings": RATINGS,
    "survey": votes.SURVEY,
    "awards": votes.AWARDS,
    "poll": votes.POLL,
    "openings": listings.OPENINGS,
    "directory": listings.DIRECTORY,
    "reviews": listings.REVIEWS,
    "conventions": listings.CONVENTIONS,
    "addresses": listings.ADDRESSES,
    "exchange": exchange.EXCHANGE,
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
            document = Document.load(record_paths(folder)[record_named(folder, name)])
        if document.faults:
            raise Refusal(*document.faults)
        try:
            kind = choose(str(document.get("kind") or document.path.stem), list(KINDS), "a kind")
        except ValueError as fault:
            message = f"Say what this record is, after `kind:`. {fault}"
            raise Refusal(document.mistake(("kind",), message)) from None
        return cls(KINDS[kind], Request(folder, document, day, findings))

    def page(self, show: str = "") -> Page:
        """Raises ValueError."""
        page = self.kind.page(replace(self.request, show=show))
        title = "" if show else " ".join(str(self.request.document.get("title") or "").split())
        return replace(page, title=title or page.title)

    def shows(self) -> dict[str, str]:
        return self.kind.shows(self.request)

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
    starter = (BUNDLED / "assets" / RECORDS / f"{slug(kind)}.yaml").read_text("utf-8")
    write_file(path, starter.replace("$today", str(date.today())))
    return path
