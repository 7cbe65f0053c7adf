"""The editor's mailbox: fetching, the mail left there, writing to players, and signing in."""

import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from zine.actions import fetch, mail_setup, mailshots, player_mail
from zine.actions.outcome import Done, Question
from zine.desk.context import findings, previewer, zine
from zine.desk.forms import answer, confirm, needed, passage, ticked, typed
from zine.desk.screens.games import reader_choices
from zine.mailing.mail.account import Account
from zine.mailing.mail.credentials import NoKeyring, has_keyring
from zine.mailing.mail.fetched import unfiled_mail
from zine.mailing.mail.log import Log, LogEntry
from zine.mailing.mail.sending import Mailshot, Outgoing, standing
from zine.mailing.mail.settings import ServerSettings, inbox_settings, mail_settings
from zine.postroom.inbox import inbox
from zine.postroom.post_room import PostRoom
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal

screen = Blueprint("mailbox", __name__, url_prefix="/mailbox")
screen.add_app_template_global(has_keyring)

_MAILSHOTS: dict[str, Callable[[Folder, str, Findings], Mailshot]] = {
    "receipts": player_mail.receipts,
    "reminders": player_mail.reminders,
    "standbys": player_mail.standby_calls,
    "renewals": player_mail.renewal_notices,
}


class _Standing(NamedTuple):
    messages: list[tuple[Outgoing, LogEntry]]
    warnings: list[Mistake]


@screen.app_template_global()
def fetches_post() -> bool:
    return bool(Findings().attempt(lambda: inbox_settings(zine()).server))


@screen.app_template_global()
def lacking_password() -> str:
    """The user whose password a form must ask for, or ""."""
    accounts = Findings().attempt(lambda: mail_setup.accounts(zine())) or ()
    return next((each.user for each in accounts if not each.uses_oauth and each.lacks_secret), "")


def _sign_in(give: Callable[[bool], Done]) -> Done:
    """A locked keyring stops nothing, since the desk holds the secret as well."""
    try:
        done = give(ticked("keep"))
    except NoKeyring:
        findings().warn(Mistake("The keyring is locked, so this lasts until the desk closes."))
        done = Done("You are signed in.")
    previewer().mail.signed_in()
    return done


def _take_password(server: ServerSettings) -> None:
    """Refuses an empty box, if the server that is about to be used needs it."""
    if password := request.form.get("password"):
        _sign_in(partial(mail_setup.give_password, zine(), password))
    elif password == "" and server.server:
        account = Account(zine(), server)
        if account.lacks_secret and not account.uses_oauth:
            raise Refusal(Mistake(f"Type the password for {account.user}.", key="password"))


def send_if_agreed(shot: Mailshot) -> Response:
    """To the form's one reader, who is sent it again if they have had it, or else to all."""
    _take_password(mail_settings(zine()))
    reader = typed("reader")
    shot, again = mailshots.only_for(zine(), shot, [reader] if reader else []), bool(reader)
    confirm(Question("Send it?", "Send", mailshots.preview(zine(), shot, again, findings()).said))
    with previewer().mail.sending() as stop:
        return answer(mailshots.send(zine(), shot, again, findings(), stop))


def _standing(folder: Folder, kind: str) -> _Standing:
    shot = _MAILSHOTS[kind](folder, "", found := Findings())
    log = Log(shot.log)
    return _Standing([(each, standing(each, log)) for each in shot.messages], found.warnings)


@screen.get("")
def show() -> str:
    folder, attempt = zine(), findings().attempt
    return render_template(
        "mailbox.html",
        unfiled=attempt(partial(unfiled_mail, folder)) or [],
        shots={kind: attempt(partial(_standing, folder, kind)) for kind in _MAILSHOTS},
        sends=attempt(lambda: mail_settings(folder).server),
        games=[(name, folder.game_title(name)) for name in folder.game_names()],
        readers=reader_choices(folder),
        mistakes=findings().mistakes,
    )


@screen.post("/fetch")
def fetch_post() -> Response:
    _take_password(inbox_settings(zine()))
    done = previewer().mail.fetch(previewer().root, findings())
    waiting = sum(bool(each.waiting) for each in inbox(PostRoom(zine()), Findings()))
    said = [line for line in done.said if not line.startswith(" ")]
    said.append(f"Waiting for you: {waiting}." if waiting else "Nothing waits.")
    links = [("Go through the post", url_for("postroom.show"))] if waiting else []
    return answer(Done(*said, next_steps=done.next_steps), links=links)


@screen.post("/take")
def take() -> Response:
    done = fetch.take(zine(), [needed("message")], typed("sender"), findings())
    return answer(done, links=[("Go through the post", url_for("postroom.show"))])


@screen.post("/ignore")
def ignore() -> Response:
    return answer(fetch.ignore(zine(), needed("message").split()))


@screen.post(f"/<any{tuple(_MAILSHOTS)}:kind>")
def send(kind: str) -> Response:
    return send_if_agreed(_MAILSHOTS[kind](zine(), passage("line"), findings()))


@screen.post("/note")
def note() -> Response:
    shot = player_mail.note_to_players(zine(), needed("game"), passage("text"), findings())
    return send_if_agreed(shot)


@screen.post("/stop")
def stop() -> Response:
    previewer().mail.stop.set()
    return answer(Done("It stops after this message."), quiet=True)


@screen.post("/setup")
def set_up() -> Response:
    fields = map(typed, ("provider", "imap", "smtp", "client_id"))
    return answer(mail_setup.set_up_mail(zine(), mail_setup.Setup(needed("address"), *fields)))


@screen.post("/test")
def test() -> Response:
    _take_password(inbox_settings(zine()))
    return answer(mail_setup.try_servers(zine()))


def _visit(page: str) -> None:
    previewer().mail.show_sign_in_page(page)
    threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()


@screen.post("/sign-in")
def sign_in() -> Response:
    try:
        done = _sign_in(partial(mail_setup.sign_in_by_browser, zine(), _visit))
    finally:
        previewer().mail.show_sign_in_page("")
    return answer(done)


@screen.post("/forget")
def forget() -> Response:
    return answer(mail_setup.forget_sign_in(zine()))
