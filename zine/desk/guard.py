"""Lets in only the editor's own browser, on the desk's own pages."""

import secrets
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

HOST = "127.0.0.1"


class Guard:
    """The token starts every path. A cookie would be sent to all this computer's other ports."""

    def __init__(self, app: WSGIApplication, token: str) -> None:
        self._app, self._token = app, token
        self._tickets: set[str] = set()

    def ticket(self) -> str:
        """Leads to the token once. Other accounts can read the browser's command line."""
        self._tickets.add(ticket := secrets.token_urlsafe(24))
        return ticket

    def _redeem(self, ticket: str) -> bool:
        # In one step, since requests arrive on several threads.
        try:
            self._tickets.remove(ticket)
        except KeyError:
            return False
        return True

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host, port = environ.get("HTTP_HOST", ""), environ["SERVER_PORT"]
        token, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        # Browsers name the origin of every request but a plain visit.
        visit = "HTTP_ORIGIN" not in environ and environ["REQUEST_METHOD"] in ("GET", "HEAD")
        is_local = host in (f"{HOST}:{port}", f"localhost:{port}")
        if is_local and visit and self._redeem(token):
            start_response("303 See Other", [("Location", f"/{self._token}/")])
            return []
        if (
            is_local
            and (visit or environ.get("HTTP_ORIGIN") == f"http://{host}")
            and secrets.compare_digest(token.encode(), self._token.encode())
        ):
            environ |= {"SCRIPT_NAME": f"/{token}", "PATH_INFO": slash + rest}
            return self._app(environ, start_response)
        start_response("403 Forbidden", [("Content-Type", "text/plain; charset=utf-8")])
        return [b"Open the desk at the whole address that `zine serve` printed this time.\n"]
