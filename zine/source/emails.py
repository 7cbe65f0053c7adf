"""An e-mail address, in the form that a server takes."""

import re

import idna

# RFC 5321's, with all that is not ASCII added by RFC 6531.
_ATOM = r'[^\s"(),.:;<>@[\\\]]+'
_ADDRESS = re.compile(rf"(?P<local>{_ATOM}(?:\.{_ATOM})*)@(?P<domain>[^@\s]+)")
# RFC 5321, 4.5.3.1.
_LONGEST_LOCAL_PART = 64


def ascii_domain(text: str) -> str:
    """Empty if it is no domain. Python's own codec would send `straße.de` to `strasse.de`."""
    try:
        return idna.encode(text, uts46=True).decode().removesuffix(".")
    except UnicodeError:
        return ""


def server_address(text: str) -> str:
    """Raises ValueError."""
    found = _ADDRESS.fullmatch(text)
    domain = ascii_domain(found["domain"]) if found else ""
    local = found["local"] if found else ""
    if not domain or not local.isprintable() or len(local.encode()) > _LONGEST_LOCAL_PART:
        raise ValueError(f"'{text}' is not one e-mail address. Write it like ann@example.org.")
    return f"{local}@{domain}"
