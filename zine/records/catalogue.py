"""The zine's records, and the kinds that there are."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from zine.records.endgames.printing import ENDGAMES
from zine.records.files import RecordDocument, record_named, record_paths
from zine.records.kind import Printout, RecordKind, Request
from zine.records.listings import ADDRESSES, CONVENTIONS, DIRECTORY, OPENINGS, REVIEWS
from zine.records.numbers.printing import NUMBERS
from zine.records.ratings.printing import RATINGS
from zine.records.subscription_exchange import EXCHANGE
from zine.records.votes.awards import AWARDS
from zine.records.votes.poll import POLL
from zine.records.votes.survey import SURVEY
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal, refusing
from zine.source.schema import choose

KINDS: Mapping[str, RecordKind] = {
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


@dataclass(frozen=True)
class Record:
    kind: RecordKind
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

    def page(self, show: str = "") -> Printout:
        """Raises ValueError."""
        if show and not self.kind.shows:
            raise ValueError("This record has only one page. Delete `show`.")
        page = self.kind.page(replace(self.request, show=show))
        return page if show else replace(page, title=self.request.document.title or page.title)

    def shows(self) -> dict[str, str]:
        return self.kind.shows(self.request) if self.kind.shows else {}
