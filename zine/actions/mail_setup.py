"""Naming the editor's mail servers, signing in to them, and trying them."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from zine.actions.outcome import Done, argument
from zine.actions.settings import save_settings
from zine.mailing.mail.account import Account
from zine.mailing.mail.imap import Inbox
from zine.mailing.mail.message import parse_mailbox
from zine.mailing.mail.providers import Provider, provider_of, providers
from zine.mailing.mail.replies import TryLater
from zine.mailing.mail.settings import inbox_settings, mail_settings, sender_of
from zine.mailing.mail.smtp import Connection
from zine.source.document import Keys
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.schema import choose


@dataclass(frozen=True)
class Setup:
    """As the editor typed it. Only the address is needed, if its provider is well known."""

    address: str
    provider: str = ""
    imap: str = ""
    smtp: str = ""
    client_id: str = ""


def _provider(setup: Setup, domain: str) -> Provider:
    if setup.imap or setup.smtp:
        with argument("smtp" if setup.imap else "imap"):
            if not (setup.imap and setup.smtp):
                raise ValueError("Name both servers: IMAP to fetch, and SMTP to send.")
        return Provider("", [], setup.imap, setup.smtp, "")
    with argument("provider"):
        if setup.provider:
            return providers()[choose(setup.provider, providers(), "a known provider")]
        if provider := provider_of(domain):
            return provider
        # A server's name is never guessed, since it would be sent the password.
        raise Refusal.of(
            f"The servers of {domain} are not known. Your provider's help pages name them. "
            f"Or it may be hosted by one of these: {', '.join(providers())}.",
            remedies=[
                Remedy(Act.NAME_SERVERS, to="name the servers"),
                Remedy(Act.CHOOSE_PROVIDER, to="choose one of those"),
            ],
        )


def set_up_mail(folder: Folder, setup: Setup) -> Done:
    """Takes the place of any servers that were named before."""
    with argument("address"):
        mailbox = parse_mailbox(setup.address.strip())
    provider = _provider(setup, mailbox.domain)
    with argument("client_id"):
        if provider.uses_oauth and not setup.client_id:
            raise Refusal.of(provider.advice, remedies=[Remedy(Act.GIVE_CLIENT_ID, to="give it")])
        if setup.client_id and provider.name and not provider.uses_oauth:
            raise ValueError(f"{provider.name} takes a password, and no client id.")
    values: dict[Keys, Any] = {}
    servers = {"mail": (provider.smtp, provider.smtp_port), "inbox": (provider.imap, "")}
    for key, (server, port) in servers.items():
        values |= {(key, "server"): server, (key, "port"): port, (key, "user"): mailbox.address}
        values |= {(key, "security"): "", (key, "certificate"): ""}
        values[key, "oauth"] = setup.client_id and {"client id": setup.client_id}
    values["mail", "from"] = str(mailbox)
    with folder.locked():
        save_settings(folder, values)
    said = f"Mail will be fetched from {provider.imap}, and sent through {provider.smtp}."
    advice = [] if provider.uses_oauth or not provider.advice else [provider.advice]
    return Done(said, *advice, next_steps=[Remedy(Act.SIGN_IN, to="sign in")])


def accounts(folder: Folder) -> list[Account]:
    """Those of the servers that are named, and that ask who you are."""
    both = (inbox_settings(folder), mail_settings(folder))
    return [Account(folder, each) for each in both if each.server and each.user]


def _signing_in(folder: Folder, uses_oauth: bool) -> list[Account]:
    if found := [each for each in accounts(folder) if each.uses_oauth == uses_oauth]:
        return found
    way = "signs in through the browser" if uses_oauth else "takes a password"
    raise Refusal.of(f"No server is named that {way}.", remedies=[Remedy(Act.SET_UP_MAIL)])


def _remember(chosen: list[Account], secret: str, in_keyring: bool) -> Done:
    for each in chosen:
        each.remember(secret, in_keyring=False)
    for each in chosen if in_keyring else ():
        each.remember(secret, in_keyring=True)
    where = "is kept in this computer's keyring" if in_keyring else "lasts until the desk closes"
    return Done(f"Your sign-in {where}.", next_steps=[Remedy(Act.TEST_MAIL, to="try it")])


def give_password(folder: Folder, password: str, in_keyring: bool) -> Done:
    """For both servers. It is never written in the folder."""
    chosen = _signing_in(folder, uses_oauth=False)
    with argument("password"):
        if not password:
            raise ValueError("No password was given. Type it.")
    return _remember(chosen, password, in_keyring)


def sign_in_by_browser(folder: Folder, visit: Callable[[str], object], in_keyring: bool) -> Done:
    chosen = _signing_in(folder, uses_oauth=True)
    return _remember(chosen, chosen[0].token_from_browser(visit), in_keyring)


def forget_sign_in(folder: Folder) -> Done:
    for each in accounts(folder):
        each.forget()
    return Done("Your sign-in is forgotten.")


def try_servers(folder: Folder) -> Done:
    """Signs in to each. Nothing is fetched or sent."""
    said, failures = [], Findings()
    for doing, attempt in (("Fetching", _try_inbox), ("Sending", _try_sending)):
        try:
            said.append(f"{doing} works: {attempt(folder)}")
        except TryLater as failure:
            failures.add(Mistake(f"{doing} fails. {failure} Try again later."))
        except Refusal as refusal:
            for each in refusal.mistakes:
                failures.add(Mistake(f"{doing} fails. {each.message}", remedies=each.remedies))
    if failures.mistakes:
        raise Refusal(*map(Mistake, said), *failures.mistakes)
    return Done(*said)


def _try_inbox(folder: Folder) -> str:
    settings = inbox_settings(folder)
    (account := Account(folder, settings)).needs_secret()
    with closing(Inbox(account, settings.folder)) as inbox:
        inbox.open()
    return f"{settings.folder} at {account.server} has {plural(inbox.message_count, 'message')}."


def _try_sending(folder: Folder) -> str:
    settings = mail_settings(folder)
    (account := Account(folder, settings)).needs_secret()
    with closing(Connection(account, sender := sender_of(folder, settings))) as connection:
        connection.try_sender()
    return f"{account.server} will send from {sender.address}."
