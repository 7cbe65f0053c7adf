"""A name with its e-mail address."""

import re
from dataclasses import dataclass

from zine.source.emails import server_address

_NAMED = re.compile(r"(?P<name>[^<>]*)<(?P<address>[^<>]*)>")


@dataclass(frozen=True)
class Mailbox:
    name: str
    address: str

    @property
    def domain(self) -> str:
        return self.address.rpartition("@")[2]

    def __str__(self) -> str:
        return f"{self.name} <{self.address}>" if self.name else self.address


def parse_mailbox(text: str) -> Mailbox:
    """Reads `ann@example.org` or `Ann Example <ann@example.org>`."""
    named = _NAMED.fullmatch(text)
    address = server_address((named["address"] if named else text).strip())
    return Mailbox(named["name"].strip(' "') if named else "", address)
