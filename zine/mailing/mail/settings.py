"""`mail:` in `zine.yaml`: the server, and what is sent through it."""

import ipaddress
import os
import re
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import certifi
from pydantic import Field

from zine.mailing.mail.message import Mailbox, parse_mailbox
from zine.source.document import Section
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.people import ascii_domain
from zine.source.published import PDF, TEXT, WEB
from zine.source.remedies import Edit, Remedy
from zine.source.schema import CommaSeparated, Line, Model, one_of, parsed_by

PASSWORD = "ZINE_MAIL_PASSWORD"
STARTTLS, TLS, NONE = "starttls", "tls", "none"
_PORTS = {STARTTLS: 587, TLS: 465, NONE: 25}
EDITIONS = {"pdf": PDF, "text": TEXT, "html": WEB}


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
        "`server` should be a name alone, like smtp.example.org. Put a port under `port`."
    )


def _seconds(text: str) -> float:
    if found := re.fullmatch(r"(\d{1,4}(?:[.,]\d+)?) ?(?:s|seconds?)?", text):
        return float(found[1].replace(",", "."))
    raise ValueError(f"'{text}' is not a number of seconds. Write it like 2 or 0.5.")


def _no_password(_: str) -> str:
    raise ValueError(
        "A password here would go into every backup and copy of the folder. Delete this line, "
        f"and set the environment variable {PASSWORD} before sending."
    )


Seconds = Annotated[float, parsed_by(_seconds)]


class MailSettings(Model):
    server: Annotated[str, parsed_by(_server)] = ""
    port: int = Field(0, gt=0, lt=65536)
    security: Annotated[str, one_of("a kind of security", *_PORTS)] = ""
    user: Line = ""
    password: Annotated[str, parsed_by(_no_password)] = ""
    sender: Annotated[Mailbox | None, parsed_by(parse_mailbox)] = Field(None, alias="from")
    certificate: Line = ""
    pause: Seconds = 0
    timeout: Seconds = Field(120, gt=0)
    attach: Annotated[
        tuple[Annotated[str, one_of("something to attach", *EDITIONS)], ...], CommaSeparated
    ] = ("pdf",)


@dataclass(frozen=True)
class Account:
    server: str
    port: int
    security: str
    trust: ssl.SSLContext
    timeout: float
    sender: Mailbox
    user: str
    password: str = field(repr=False)


def _section(folder: Folder) -> Section:
    return Section(folder.settings_file, ("mail",))


def mail_settings(folder: Folder) -> MailSettings:
    """A zine that sends no e-mail may leave them all out."""
    section, findings = _section(folder), Findings()
    if not isinstance(folder.settings_file.get("mail") or {}, dict):
        message = "`mail` needs lines indented beneath it, such as `server: smtp.example.org`."
        raise Refusal(section.mistake((), message))
    settings = section.parse(MailSettings)
    ip = _ip(settings.server)
    if settings.security == NONE and not (ip.is_loopback if ip else settings.server == "localhost"):
        message = "Only a server on this computer may go without encryption. Delete this line."
        findings.add(section.mistake(("security",), message))
    elif settings.security == NONE and settings.user:
        message = "A password is never sent unencrypted. Delete `user` or `security: none`."
        findings.add(section.mistake(("user",), message))
    if settings.certificate:
        findings.attempt(lambda: _trust(folder, settings))
    findings.settle()
    return settings


def _trust(folder: Folder, settings: MailSettings) -> ssl.SSLContext:
    """It checks both the certificate and the name on it."""
    if not settings.certificate:
        context = ssl.create_default_context()
        # On a Mac, a Python from python.org is installed with no authorities at all.
        if not context.get_ca_certs() and not ssl.get_default_verify_paths().capath:
            context.load_verify_locations(certifi.where())
        return context
    try:
        return ssl.create_default_context(
            cafile=folder.root / Path(settings.certificate).expanduser()
        )
    except (OSError, RuntimeError):
        message = (
            f"'{settings.certificate}' is missing, or holds no certificate. "
            "Name a PEM file from whoever runs the server, or delete this line."
        )
        raise Refusal(_section(folder).mistake(("certificate",), message)) from None


def _sender(folder: Folder, settings: MailSettings) -> Mailbox:
    try:
        sender = settings.sender or parse_mailbox(folder.settings.email)
    except ValueError:
        mistake = _section(folder).mistake((), "E-mail needs a sender.", Remedy(Edit.NAME_SENDER))
        raise Refusal(mistake) from None
    return Mailbox(sender.name or folder.settings.title, sender.address)


def account(folder: Folder, settings: MailSettings, password: str) -> Account:
    """All that sending needs. A password that was not typed comes from the environment."""
    section, findings = _section(folder), Findings()
    if not settings.server:
        message = "No mail server is named. Ask your provider for its SMTP server and your user."
        findings.add(section.mistake((), message, Remedy(Edit.NAME_MAIL_SERVER)))
    password = password or os.environ.get(PASSWORD, "")
    if settings.user and not password:
        message = (
            f"The password for {settings.user} is needed. "
            f"Type it at the desk, or put it in the environment variable {PASSWORD}."
        )
        findings.add(section.mistake(("user",), message))
    with findings.collect():
        sender = _sender(folder, settings)
    findings.settle()
    security = settings.security or (TLS if settings.port == _PORTS[TLS] else STARTTLS)
    port, trust = settings.port or _PORTS[security], _trust(folder, settings)
    return Account(
        settings.server, port, security, trust, settings.timeout, sender, settings.user, password
    )
