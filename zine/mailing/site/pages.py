"""Every file of the site. They lie in one folder and link by name, so it works from a disk."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from zine.edition.assemble import excerpt
from zine.edition.issue_file import IssueFile
from zine.graphics.pictures import local_path
from zine.mailing.site.games import site_games
from zine.mailing.site.issues import address_warnings, shown_records, site_issue
from zine.records.listings import own_openings
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.published import PUBLIC
from zine.typeset.templates import fill
from zine.typeset.web import with_files_embedded, with_named_files

FRONT_PAGE, FEED = "index.html", "feed.xml"

_FONT = re.compile(r"""file://[^"'\s)]+\.(?:ttf|otf|woff2?)\b""", re.I)
# A feed must have a date, even with nothing in it.
_NEVER = "1970-01-01"


def site_files(folder: Folder, findings: Findings) -> Iterator[tuple[str, str | bytes]]:
    """Each file's name and content."""
    shown = [(record, site_issue(folder, record, findings)) for record in shown_records(folder)]
    findings.warn(*address_warnings(folder, shown))
    issues, games = [issue for _, issue in shown], site_games(folder, shown)
    # Players need the deadline that is running, even if its issue is held back.
    latest = next(reversed(folder.records.values()), None)
    terms = IssueFile.model_construct(
        number="", date=date.min, deadline=latest.deadline if latest else None
    )
    edition = excerpt(folder, terms, ())

    def filled(template: str, **views: Any) -> str:
        common = {"edition": edition, "medium": "web", "issues": issues, "games": games}
        return fill(folder.root, template, **common, **views)

    def page(template: str, **views: Any) -> str:
        return with_files_embedded(filled(template, **views))

    def feed_id(address: str) -> str:
        """It stays the same if the site moves, so that no reader's program repeats the issues."""
        return uuid5(NAMESPACE_URL, f"{edition.title}/{address}").urn

    held_back = len(folder.records) - len(issues)
    yield FRONT_PAGE, page("site-front.html", openings=own_openings(folder), held_back=held_back)
    updated = max((issue.published for issue in issues), default=_NEVER)
    yield FEED, filled("site-feed.xml", updated=updated, id_of=feed_id)
    for at, (record, issue) in enumerate(shown):
        neighbours = {"earlier": issues[:at][-1:], "later": issues[at + 1 :][:1]}
        yield issue.address, page("site-issue.html", issue=issue, **neighbours)
        if issue.pdf:
            yield issue.pdf, folder.published_file(record.issue, PUBLIC).read_bytes()
    for game in games:
        yield game.address, page("site-game.html", game=game)
    yield from _style_and_fonts(filled("site.css"))


def _style_and_fonts(css: str) -> Iterator[tuple[str, str | bytes]]:
    """The fonts are files of their own, so that no page waits for them. Their licences go too."""
    for font in map(local_path, dict.fromkeys(_FONT.findall(css))):
        for path in (font, *font.parent.glob(f"{font.stem.partition('-')[0]}-LICENSE.*")):
            yield path.name, path.read_bytes()
    yield "site.css", with_named_files(_FONT.sub(lambda font: font[0].rpartition("/")[2], css))
