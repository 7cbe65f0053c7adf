"""An e-mail address, in the form that a server takes."""

import re
from dataclasses import dataclass

import idna

# RFC 5321's, with all that is not ASCII added by RFC 6531.
_ATOM = r'[^\s"(),.:;<>@[\\\]]+'
_ADDRESS = re.compile(rf"(?P<local>{_ATOM}(?:\.{_ATOM})*)@(?P<domain>[^@\s]+)")
_NAMED = re.compile(r"(?P<name>[^<>]*)<(?P<address>[^<>]*)>")
# RFC 5321, 4.5.3.1.
_LONGEST_LOCAL_PART = 64


@dataclass(frozen=True)
class Mailbox:
    name: str
    address: str

    @property
    def domain(self) -> str:
        return self.address.rpartition("@")[2]

    def __str__(self) -> str:
        return f"{self.name} <{self.address}>" if self.name else self.address


def ascii_domain(text: str) -> str:
    """Empty if it is no domain. Python's own codec would send `straße.de` to `strasse.de`."""
    try:
        return idna.encode(text, uts46=True).decode().removesuffix(".")
    except UnicodeError:
        return ""


def parse_mailbox(text: str) -> Mailbox:
    """Reads `ann@example.org` or `Ann Example <ann@example.org>`."""
    named = _NAMED.fullmatch(text)
    found = _ADDRESS.fullmatch((named["address"] if named else text).strip())
    domain = ascii_domain(found["domain"]) if found else ""
    local = found["local"] if found else ""
    if not domain or not local.isprintable() or len(local.encode()) > _LONGEST_LOCAL_PART:
        raise ValueError(f"'{text}' is not one e-mail address. Write it like ann@example.org.")
    return Mailbox(named["name"].strip(' "') if named else "", f"{local}@{domain}")
