"""Runs the desk, for the editor's own browser only, until they close it."""

import logging
import secrets
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from waitress.server import create_server

from zine.desk.app import create_app
from zine.desk.forms import UPLOAD_LIMIT_MB
from zine.desk.guard import HOST, Guard
from zine.desk.previews import PressRoom
from zine.source.mistakes import Refusal
from zine.source.root import find_root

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
    with closing(PressRoom(Path.cwd())) as previewer, suppress(KeyboardInterrupt):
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
