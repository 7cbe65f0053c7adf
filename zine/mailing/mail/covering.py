"""The covering note: all that a message's template may know, which is about one reader."""

from collections.abc import Mapping
from dataclasses import dataclass

from zine.source.dates import long_date
from zine.source.english import listed
from zine.source.money import show_amount
from zine.source.people import SUBSCRIBER
from zine.source.published import Copy, Published
from zine.source.settings import Settings


@dataclass(frozen=True)
class Note:
    """All that a message's template may know, which is about one reader."""

    zine: str
    editors: str
    name: str
    # "issue 12", or "the flyer for Albatross, Spring 1901".
    what: str
    deadline: str = ""
    # TRADE, FREE or SAMPLE, for a reader who does not pay.
    status: str = ""
    credit: str = ""
    owing: bool = False
    issues_left: int | None = None
    renew: bool = False
    # Each game's title and page.
    games: tuple[tuple[str, str], ...] = ()
    personal: str = ""


def issue_note(
    settings: Settings, record: Published, copy: Copy, titles: Mapping[str, str]
) -> Note:
    subscriber = copy.status == SUBSCRIBER
    # A free zine has no credit to speak of.
    pays = subscriber and bool(copy.charge or copy.credit)
    pages = record.game_pages
    return Note(
        settings.title,
        listed(settings.editors),
        copy.name,
        f"issue {record.number}",
        deadline=long_date(record.deadline, settings.country) if record.deadline else "",
        status="" if subscriber else copy.status.upper(),
        credit=show_amount(copy.credit, record.currency) if pays else "",
        owing=copy.credit < 0,
        issues_left=copy.issues_left,
        renew=copy.renew,
        games=tuple((titles[game], pages[game]) for game in copy.games if game in pages),
        personal=copy.note.strip(),
    )
