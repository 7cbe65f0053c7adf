"""Runs the desk, for the editor's own browser only, until they close it."""

import logging
import secrets
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.server import create_server

from zine.desk.app import create_app
from zine.desk.forms import UPLOAD_LIMIT_MB
from zine.desk.previews import Previewer
from zine.source.filenames import find_root
from zine.source.mistakes import Refusal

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


# Its window is closed, or the computer is shut down. Windows has no SIGHUP.
_ENDINGS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM")]


def listen(port: int) -> socket.socket:
    """Waitress's own socket would, on Windows, share a port that is in use."""
    return socket.create_server((HOST, port))


def run_desk(listener: socket.socket, browser: bool, say: Callable[[str], None]) -> None:
    token, ended = secrets.token_urlsafe(24), list[int]()
    for ending in _ENDINGS:
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, lambda number, _: ended.append(number))
    # A page's pictures all arrive at once, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with closing(Previewer(Path.cwd())) as previewer, suppress(KeyboardInterrupt):
        guard = Guard(create_app(previewer), token)
        server = create_server(
            guard,
            sockets=[listener],
            threads=12,
            max_request_body_size=UPLOAD_LIMIT_MB * 2**20,
            # Else a page's picture would pass through a temporary file.
            outbuf_overflow=32 * 2**20,
        )
        with suppress(Refusal):
            previewer.open(find_root())
        origin = f"http://{HOST}:{listener.getsockname()[1]}"
        say(f"The desk is open at {origin}/{token}/")
        say("Keep this window open while you work. Ctrl-C closes the desk.")
        threading.Thread(target=server.run, daemon=True).start()
        if browser:
            address = f"{origin}/{guard.ticket()}/"
            # A browser that runs in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        # Windows notices Ctrl-C only between waits.
        while not ended and not previewer.leaving.wait(0.5):
            pass
