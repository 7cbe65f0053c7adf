"""Passwords and tokens. Each is held until the program ends, or kept in the system's keyring."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile

from zine.mailing.mail.settings import PASSWORD
from zine.source.mistakes import Mistake, Refusal

_SERVICE = "postal-zine"
# Windows takes 1,280 characters in an entry, and a token may be longer.
_PIECE = 1000

_held: dict[str, str] = {}


class NoKeyring(Refusal):
    """It is missing or locked."""


def has_keyring() -> bool:
    """Nothing is read from it, since that could ask the editor to unlock it."""
    import keyring

    return keyring.get_keyring().priority > 0


def hold(name: str, secret: str) -> None:
    _held[name] = secret


def held(name: str) -> str:
    return _held.get(name, "")


def release(name: str) -> None:
    _held.pop(name, None)


def _entries(name: str) -> Iterator[str]:
    return (f"{name} ({number})" if number > 1 else name for number in count(1))


def _pieces(name: str) -> list[str]:
    # It is slow to load, and most commands need no password.
    import keyring

    with suppress(keyring.errors.KeyringError):
        found = (keyring.get_password(_SERVICE, entry) or "" for entry in _entries(name))
        return list(takewhile(bool, found))
    return []


def from_keyring(name: str) -> str:
    """Or "", if it is not there, or the keyring is missing or locked."""
    return "".join(_pieces(name))


def keep_in_keyring(name: str, secret: str) -> None:
    """An empty secret deletes it."""
    import keyring

    pieces = [secret[at : at + _PIECE] for at in range(0, len(secret), _PIECE)]
    stale = [""] * (len(_pieces(name)) - len(pieces))
    try:
        for piece, entry in zip([*pieces, *stale], _entries(name), strict=False):
            if piece:
                keyring.set_password(_SERVICE, entry, piece)
            else:
                keyring.delete_password(_SERVICE, entry)
    except keyring.errors.KeyringError:
        message = "This computer's keyring is missing or locked, so nothing was kept in it."
        raise NoKeyring(Mistake(f"{message} A password can be set in {PASSWORD}.")) from None
