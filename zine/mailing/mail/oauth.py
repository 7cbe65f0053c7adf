"""Signing in through the browser (RFC 8252, with PKCE), and the tokens that come of it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from oauthlib.oauth2 import OAuth2Error
from requests import RequestException
from requests_oauthlib import OAuth2Session

from zine.mailing.mail.message import one_line
from zine.mailing.mail.settings import OAuthSettings
from zine.source.mistakes import Refusal
from zine.source.remedies import Act, Remedy

_MINUTES_TO_SIGN_IN = 5


@dataclass(frozen=True)
class Tokens:
    access: str
    refresh: str


@dataclass(frozen=True)
class TokenService:
    settings: OAuthSettings
    certificate: Path | None
    timeout: float

    def sign_in(self, user: str, visit: Callable[[str], object]) -> Tokens:
        """`visit` is given the provider's page, which sends the browser back to this computer."""
        with _Redirects() as listener:
            # Microsoft takes any port after `localhost`, but not after 127.0.0.1.
            back = f"http://localhost:{listener.server_port}"
            session = OAuth2Session(self.settings.client_id, redirect_uri=back, pkce="S256")
            # Not the session's own scope, which would refuse a token that restates it otherwise.
            session.scope = self.settings.scope.split()
            page, state = session.authorization_url(self.settings.authorize, login_hint=user)
            session.scope = None
            visit(page)
            answer = listener.answer_with(state)
        if "code" not in answer:
            raise _refused(answer.get("error_description") or answer.get("error", ""))
        with self._asking() as options:
            code, url = answer["code"], self.settings.token
            return _tokens(session.fetch_token(url, code, include_client_id=True, **options))

    def refreshed(self, refresh_token: str) -> Tokens:
        client, url = self.settings.client_id, self.settings.token
        with self._asking() as options, OAuth2Session(client) as session:
            return _tokens(session.refresh_token(url, refresh_token, client_id=client, **options))

    @contextmanager
    def _asking(self) -> Iterator[dict[str, Any]]:
        try:
            yield {"timeout": self.timeout, "verify": str(self.certificate or "") or True}
        except OAuth2Error as error:
            raise _refused(error.description or error.error) from None
        except RequestException as error:
            host = urlsplit(self.settings.token).hostname
            why = f"There is no secure connection to {host} ({type(error).__name__})."
            raise Refusal.of(f"{why} Check that you are online.") from None


def _tokens(answer: dict[str, Any]) -> Tokens:
    if not answer.get("refresh_token"):
        raise _refused("no lasting sign-in was granted")
    return Tokens(answer["access_token"], answer["refresh_token"])


def _refused(words: str) -> Refusal:
    message = f"Your provider did not sign you in. It said: {one_line(words)[:300].rstrip('.')}."
    again = Remedy(Act.SIGN_IN, to="sign in again")
    return Refusal.of(f"{message} Check the client id.", remedies=[again])


class _Redirects(HTTPServer):
    timeout = 1

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Redirect)
        self.last_query: dict[str, str] = {}

    def answer_with(self, state: str) -> dict[str, str]:
        """Any other program's request lacks the state, and is passed over."""
        until = time.monotonic() + 60 * _MINUTES_TO_SIGN_IN
        while self.last_query.get("state") != state:
            if time.monotonic() > until:
                message = f"The browser did not sign in within {_MINUTES_TO_SIGN_IN} minutes."
                raise Refusal.of(f"{message} Try again.")
            self.handle_request()
        return self.last_query


class _Redirect(BaseHTTPRequestHandler):
    server: _Redirects
    # A browser opens spare connections, and sends nothing on them.
    timeout = 3

    def do_GET(self) -> None:
        self.server.last_query = dict(parse_qsl(urlsplit(self.path).query))
        self.send_response(200)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.end_headers()
        self.wfile.write(b"You may close this page, and go back to your zine.\n")

    def log_message(self, format: str, *args: Any) -> None:
        """The address holds the code."""
