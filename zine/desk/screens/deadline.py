"""What is left to do before publishing, each with a link to where it is done; and the news."""

from datetime import date
from functools import partial
from typing import Any, NamedTuple

from flask import Blueprint, current_app, render_template, request, url_for

from zine.accounts.books import Books
from zine.accounts.prices import pages_in_band, postage_words
from zine.actions.contents import Contents
from zine.actions.game_status import Task, seat_standings
from zine.actions.issues import issue_in_hand
from zine.actions.money_reports import short_of_credit
from zine.actions.status import status_of
from zine.desk.context import check_folder, described, findings, previewer, zine
from zine.desk.pdf_pages import read_pages
from zine.desk.remedies import links_for
from zine.desk.screens.mailbox import fetches_post, lacking_password
from zine.mailing.mail.fetched import Bounce, recent_bounces
from zine.source.backups import every_backup
from zine.source.cache import file_state
from zine.source.file_cache import Snapshot
from zine.source.folder import Folder
from zine.source.money import show_amount
from zine.source.published import PDF
from zine.source.remedies import Act, Remedy

screen = Blueprint("deadline", __name__)

_SCREEN_OF_FILE = {
    "zine.yaml": "settings.show",
    "issue.yaml": "issue.show",
    "subscribers.yaml": "readers.show",
}


class _Drawing(NamedTuple):
    # All that it rests on, besides the files.
    basis: object
    files: Snapshot
    html: str


def _size(folder: Folder, name: str) -> dict[str, Any] | None:
    if not name or not (set_ := read_pages(folder.build_folder(name) / PDF)):
        return None
    settings, pages, news = folder.settings, len(set_.labels), previewer().news
    return {
        "pages": pages,
        "is_current": news.is_current and not news.mistakes,
        "band": pages_in_band(settings, pages),
        "has_bands": bool(settings.postage.bands),
        "limit": settings.page_limit,
        "words": postage_words(settings, pages),
    }


def _link(folder: Folder, issue: str, task: Task) -> str:
    if remedies := links_for(*task.said.remedies):
        return remedies[0][1]
    if (file := task.said.file) and file.name in _SCREEN_OF_FILE:
        return url_for(_SCREEN_OF_FILE[file.name])
    is_the_issues = file and issue and folder.issue_folder(issue) in file.parents
    if file and is_the_issues and (row := Contents(folder, issue).showing(file)):
        return url_for("issue.section", address=row.address)
    return str(described(task.said, is_warning=True)["link"] or links_for(task.where)[0][1])


def _bounces(folder: Folder) -> list[tuple[str, Bounce]]:
    return [(folder.people[each.reader].name, each) for each in recent_bounces(folder)]


def _short(folder: Folder) -> dict[str, Any]:
    renewing, lapsed = short_of_credit(folder.while_unchanged(Books), findings())
    gone = folder.history.no_longer_sent
    return {
        "renewing": renewing,
        "lapsed": [each for each in lapsed if each.person.name not in gone],
        "money": partial(show_amount, currency=folder.settings.currency),
    }


@screen.get("/")
def show() -> str:
    """It is drawn again only if something that it rests on has changed."""
    name = issue_in_hand(folder := zine())
    mail = previewer().mail
    basis = (
        (folder.root, every_backup(folder.root), file_state(folder.build_folder(name) / PDF, 0)),
        (date.today(), request.url_root, previewer().news),
        (
            mail.last_fetch,
            mail.is_sending,
            mail.sign_in_page,
            fetches_post() and lacking_password(),
        ),
    )
    last: _Drawing | None = current_app.extensions.get(__name__)
    if not (last and last.basis == basis and last.files.is_current()):
        files = Snapshot(folder.root, folder.scan)
        last = _Drawing(basis, files, _drawn(folder, name))
        current_app.extensions[__name__] = last
    return last.html


def _drawn(folder: Folder, name: str) -> str:
    attempt = findings().attempt
    status, news = status_of(folder, date.today(), findings()), previewer().news
    if fetched := previewer().mail.last_fetch:
        status.post.tasks += (Task(each, Remedy(Act.FETCH)) for each in fetched.troubles)
    views: dict[str, Any] = {
        "size": attempt(lambda: _size(folder, name)),
        "bounces": attempt(lambda: _bounces(folder)) or [],
        "short": attempt(lambda: _short(folder)) or {"renewing": [], "lapsed": []},
        "has_readers": bool(attempt(lambda: folder.people)),
    }
    if status.issue and news.is_current:
        # Only setting the pages brings some faults to light.
        unlisted = [each for each in news.mistakes if each not in findings().mistakes]
        status.add_to_issue(unlisted, news.warnings)
    return render_template(
        "deadline.html",
        issue=name,
        status=status,
        are_pages_set=news.is_current,
        link=partial(_link, folder, status.issue),
        seat_standings=seat_standings,
        mistakes=findings().mistakes,
        **views,
    )


@screen.get("/check")
def check() -> str:
    check_folder()
    return render_template("check.html", found=findings())
