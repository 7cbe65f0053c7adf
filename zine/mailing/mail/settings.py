"""`mail:` and `inbox:` in `zine.yaml`: the server that sends, and the one that is read."""

import ipaddress
import re
import ssl
from pathlib import Path
from typing import Annotated, ClassVar, TypeVar

import certifi
from pydantic import Field

from zine.mailing.mail.message import Mailbox, parse_mailbox
from zine.source.document import Section
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.people import ascii_domain
from zine.source.published import PDF, SCREEN, TEXT, WEB
from zine.source.remedies import Act, Edit, Remedy
from zine.source.schema import CommaSeparated, Line, Model, one_of, parsed_by

PASSWORD = "ZINE_MAIL_PASSWORD"
STARTTLS, TLS, NONE = SECURITIES = "starttls", "tls", "none"
EDITIONS = {"pdf": SCREEN, "paper": PDF, "text": TEXT, "html": WEB}
_MICROSOFT = "https://login.microsoftonline.com/common/oauth2/v2.0"
_OUTLOOK = "https://outlook.office.com"


def _ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


def _server(text: str) -> str:
    if name := text if _ip(text) else ascii_domain(text):
        return name
    # The text is not repeated, as a pasted URL may hold a password.
    raise ValueError(
        "`server` should be a name alone, like mail.example.org. Put a port under `port`."
    )


def _https(text: str) -> str:
    if not re.fullmatch(r"https://\S+", text):
        raise ValueError("This should be a web address that starts with https://.")
    return text


def _seconds(text: str) -> float:
    if found := re.fullmatch(r"(\d{1,4}(?:[.,]\d+)?) ?(?:s|seconds?)?", text):
        return float(found[1].replace(",", "."))
    raise ValueError(f"'{text}' is not a number of seconds. Write it like 2 or 0.5.")


def _minutes(text: str) -> int:
    if text.lower() in ("never", "no"):
        return 0
    if found := re.fullmatch(r"([1-9]\d{0,3}) ?(?:m|mins?|minutes?)?", text.lower()):
        return int(found[1])
    raise ValueError(f"'{text}' is not a number of minutes. Write it like 5 minutes, or never.")


def _no_password(_: str) -> str:
    raise ValueError(
        "A password here would go into every backup and copy of the folder. Delete this line, "
        f"and keep it in the system's keyring, or in the environment variable {PASSWORD}."
    )


Seconds = Annotated[float, parsed_by(_seconds)]


class OAuthSettings(Model):
    """The defaults are Outlook.com's."""

    client_id: Line
    authorize: Annotated[str, parsed_by(_https)] = f"{_MICROSOFT}/authorize"
    token: Annotated[str, parsed_by(_https)] = f"{_MICROSOFT}/token"
    scope: Line = f"{_OUTLOOK}/IMAP.AccessAsUser.All {_OUTLOOK}/SMTP.Send offline_access"


class ServerSettings(Model):
    KEY: ClassVar[str]
    PROTOCOL: ClassVar[str]
    # By security. The first is the default.
    PORTS: ClassVar[dict[str, int]]
    SEE: ClassVar[Edit]

    server: Annotated[str, parsed_by(_server)] = ""
    port: int = Field(0, gt=0, lt=65536)
    security: Annotated[str, one_of("a kind of security", *SECURITIES)] = ""
    user: Line = ""
    password: Annotated[str, parsed_by(_no_password)] = ""
    oauth: OAuthSettings | None = None
    certificate: Line = ""
    timeout: Seconds = Field(120, gt=0)


class MailSettings(ServerSettings):
    KEY, PROTOCOL, SEE = "mail", "SMTP", Edit.SEE_MAIL_SETTINGS
    PORTS = {STARTTLS: 587, TLS: 465, NONE: 25}

    sender: Annotated[Mailbox | None, parsed_by(parse_mailbox)] = Field(None, alias="from")
    pause: Seconds = 0
    attach: Annotated[
        tuple[Annotated[str, one_of("something to attach", *EDITIONS)], ...], CommaSeparated
    ] = ("pdf",)


class InboxSettings(ServerSettings):
    KEY, PROTOCOL, SEE = "inbox", "IMAP", Edit.SEE_INBOX_SETTINGS
    PORTS = {TLS: 993, STARTTLS: 143, NONE: 143}

    folder: Line = "INBOX"
    # In minutes, while the desk is open.
    fetch_every: Annotated[int, parsed_by(_minutes)] = 0
    send_receipts: bool = False


S = TypeVar("S", bound=ServerSettings)


def section_of(folder: Folder, settings: ServerSettings | type[ServerSettings]) -> Section:
    return Section(folder.settings_file, (settings.KEY,))


def _parsed(folder: Folder, model: type[S]) -> S:
    section, findings = section_of(folder, model), Findings()
    if not isinstance(folder.settings_file.get(model.KEY) or {}, dict):
        message = f"`{model.KEY}` needs lines indented beneath it, such as `server: example.org`."
        raise Refusal(section.mistake((), message))
    settings = section.parse(model)
    ip = _ip(settings.server)
    if settings.security == NONE and not (ip.is_loopback if ip else settings.server == "localhost"):
        message = "Only a server on this computer may go without encryption. Take this out."
        findings.add(section.mistake(("security",), message))
    if settings.certificate:
        findings.attempt(lambda: trusted_authorities(folder, settings))
    findings.settle()
    return settings


def mail_settings(folder: Folder) -> MailSettings:
    """A zine that sends no e-mail may leave them all out."""
    return _parsed(folder, MailSettings)


def inbox_settings(folder: Folder) -> InboxSettings:
    return _parsed(folder, InboxSettings)


def certificate_file(folder: Folder, settings: ServerSettings) -> Path | None:
    return folder.root / Path(settings.certificate).expanduser() if settings.certificate else None


def trusted_authorities(folder: Folder, settings: ServerSettings) -> ssl.SSLContext:
    """It checks both the certificate and the name on it."""
    if not settings.certificate:
        context = ssl.create_default_context()
        # On a Mac, a Python from python.org is installed with no authorities at all.
        if not context.get_ca_certs() and not ssl.get_default_verify_paths().capath:
            context.load_verify_locations(certifi.where())
        return context
    try:
        return ssl.create_default_context(cafile=certificate_file(folder, settings))
    except (OSError, RuntimeError):
        message = (
            f"'{settings.certificate}' is missing, or holds no certificate. "
            "Name a PEM file from whoever runs the server, or take this out."
        )
        raise Refusal(section_of(folder, settings).mistake(("certificate",), message)) from None


def sender_of(folder: Folder, settings: MailSettings) -> Mailbox:
    try:
        sender = settings.sender or parse_mailbox(folder.settings.email)
    except ValueError:
        remedy = Remedy(Edit.NAME_SENDER)
        mistake = section_of(folder, settings).mistake((), "E-mail needs a sender.", remedy)
        raise Refusal(mistake) from None
    return Mailbox(sender.name or folder.settings.title, sender.address)


def needs_server(folder: Folder, settings: ServerSettings) -> None:
    is_inbox = isinstance(settings, InboxSettings)
    if not settings.server:
        message = f"No {'inbox' if is_inbox else 'mail server'} is named."
    elif not settings.user and (is_inbox or settings.oauth):
        message = f"No user is named for {settings.server}. It is usually your e-mail address."
    else:
        return
    remedy = Remedy(Act.SET_UP_MAIL, to="have it filled in")
    raise Refusal(section_of(folder, settings).mistake((), message, remedy))
