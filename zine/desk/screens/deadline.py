"""The deadline board."""

from datetime import date
from functools import partial
from typing import Any

from flask import Blueprint, render_template

from zine.accounts.books import Books
from zine.accounts.prices import pages_in_band, postage_words
from zine.actions.issues import issue_in_hand
from zine.actions.money_reports import short_of_credit
from zine.actions.status import (
    game_lines,
    lapsed_earlier,
    next_deadline,
    other_warnings,
    seat_standings,
)
from zine.desk.context import check_folder, findings, previewer, zine
from zine.desk.pdf_pages import read_pages
from zine.edition.issue import Issue
from zine.edition.mailing_terms import issue_terms
from zine.mailing.mail.fetched import Bounce, recent_bounces, unfiled_warning
from zine.play.adjudication import Proof
from zine.play.game import Game
from zine.postroom.inbox import inbox
from zine.postroom.post_room import PostRoom
from zine.source.dates import long_date
from zine.source.folder import Folder
from zine.source.mistakes import Mistake
from zine.source.money import show_amount
from zine.source.published import PDF

screen = Blueprint("deadline", __name__)


def _countdown(folder: Folder, name: str) -> dict[str, Any] | None:
    """Before any deadline has been printed, the day to work to is the first issue's."""
    day, what = next_deadline(folder), "Deadline"
    if day is None and name and not folder.is_published(name):
        day, what = issue_terms(Issue(folder, name)).date, f"Issue {name} is dated"
    if day is None:
        return None
    when = long_date(day, folder.settings.country)
    return {"days": (day - date.today()).days, "what": what, "when": when}


def _size(folder: Folder, name: str) -> dict[str, Any] | None:
    if not name or not (set_ := read_pages(folder.build_folder(name) / PDF)):
        return None
    settings, pages, news = folder.settings, len(set_.labels), previewer().news
    return {
        "pages": pages,
        "is_current": news.built == news.changes and not news.mistakes,
        "band": pages_in_band(settings, pages),
        "has_bands": bool(settings.postage.bands),
        "limit": settings.page_limit,
        "words": postage_words(settings, pages),
    }


def _game(folder: Folder, name: str) -> dict[str, Any] | None:
    game = Game(folder, name)
    if not game.open_turn:
        return None
    proof = Proof.of_open_turn(game)
    lines = list(game_lines(game, proof))
    return {"game": game, "proof": proof, "seats": seat_standings(proof), "lines": lines}


def _waiting(folder: Folder) -> list[str]:
    """The writer of each letter that waits."""
    post = PostRoom(folder)
    return [post.writer_name(each.letter) for each in inbox(post, findings()) if each.waiting]


def _warnings(folder: Folder, proofs: list[Proof]) -> list[Mistake]:
    last = previewer().mail.last_fetch
    troubles = [*(last.troubles if last else ()), *unfiled_warning(folder)]
    return [*troubles, *other_warnings(previewer().news.warnings, proofs)]


def _bounces(folder: Folder) -> list[tuple[str, Bounce]]:
    return [(folder.people[each.reader].name, each) for each in recent_bounces(folder)]


def _short(folder: Folder) -> dict[str, Any]:
    renewing, lapsed = short_of_credit(Books(folder), findings())
    gone = lapsed_earlier(folder)
    return {
        "renewing": renewing,
        "lapsed": [each for each in lapsed if each.person.name not in gone],
        "money": partial(show_amount, currency=folder.settings.currency),
    }


@screen.get("/")
def show() -> str:
    folder, attempt = zine(), findings().attempt
    name = issue_in_hand(folder)
    games = [
        game for each in folder.game_names() if (game := attempt(partial(_game, folder, each)))
    ]
    proofs = [each["proof"] for each in games]
    views: dict[str, Any] = {
        "countdown": attempt(lambda: _countdown(folder, name)),
        "size": attempt(lambda: _size(folder, name)),
        "games": games,
        "warnings": attempt(lambda: _warnings(folder, proofs)) or [],
        "bounces": attempt(lambda: _bounces(folder)) or [],
        "waiting": attempt(lambda: _waiting(folder)) or [],
        "short": attempt(lambda: _short(folder)) or {"renewing": [], "lapsed": []},
        "has_readers": bool(attempt(lambda: folder.people)),
    }
    findings().add(*previewer().news.mistakes)
    return render_template(
        "deadline.html",
        issue=name,
        published=bool(name) and folder.is_published(name),
        mistakes=findings().mistakes,
        **views,
    )


@screen.get("/check")
def check() -> str:
    check_folder()
    return render_template("check.html", found=findings())
