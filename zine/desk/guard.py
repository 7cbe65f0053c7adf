"""Lets in the editor's own browser only, and takes each request to the desk that it names."""

import secrets
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

HOST = "127.0.0.1"


class Guard:
    """A token starts every path. A cookie would be sent to all this computer's other ports."""

    def __init__(self) -> None:
        self._apps: list[tuple[str, WSGIApplication]] = []
        self._tickets: dict[str, str] = {}

    def admit(self, app: WSGIApplication) -> str:
        """Returns the path at which it is served."""
        self._apps.append((token := secrets.token_urlsafe(24), app))
        return f"/{token}/"

    def ticket(self, path: str) -> str:
        """A path that leads to this one once. Other accounts can read a browser's command line."""
        self._tickets[ticket := secrets.token_urlsafe(24)] = path
        return f"/{ticket}/"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host, port = environ.get("HTTP_HOST", ""), environ["SERVER_PORT"]
        token, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        # Browsers name the origin of every request but a plain visit.
        visit = "HTTP_ORIGIN" not in environ and environ["REQUEST_METHOD"] in ("GET", "HEAD")
        is_local = host in (f"{HOST}:{port}", f"localhost:{port}")
        if is_local and visit and (path := self._tickets.pop(token, "")):
            start_response("303 See Other", [("Location", path)])
            return []
        if is_local and (visit or environ.get("HTTP_ORIGIN") == f"http://{host}"):
            for known, app in self._apps:
                if secrets.compare_digest(token.encode(), known.encode()):
                    environ |= {"SCRIPT_NAME": f"/{token}", "PATH_INFO": slash + rest}
                    return app(environ, start_response)
        start_response("403 Forbidden", [("Content-Type", "text/plain; charset=utf-8")])
        return [b"Open the desk again, or at the whole address that its window shows this time.\n"]
