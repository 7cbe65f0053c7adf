"""Runs the desk until the editor closes it."""

import logging
import secrets
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from waitress.server import TcpWSGIServer, create_server

from zine.desk.app import create_app
from zine.desk.forms import UPLOAD_LIMIT_MB
from zine.desk.guard import HOST, Guard
from zine.desk.room import PressRoom
from zine.source.mistakes import Refusal
from zine.source.root import find_root


def run_desk(port: int, browser: bool, say: Callable[[str], None]) -> None:
    token = secrets.token_urlsafe(24)
    # A page's pictures all arrive at once, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with closing(PressRoom(Path.cwd())) as room:
        try:
            server = create_server(
                Guard(create_app(room), token),
                host=HOST,
                port=port,
                threads=12,
                max_request_body_size=UPLOAD_LIMIT_MB * 2**20,
                # Else a page's picture would pass through a temporary file.
                outbuf_overflow=32 * 2**20,
            )
        except OSError as error:
            message = f"Port {port} cannot be used: {error.strerror}. Leave out --port."
            raise Refusal.of(message) from None
        with suppress(Refusal):
            room.open(find_root())
        assert isinstance(server, TcpWSGIServer) and server.socket
        address = f"http://{HOST}:{server.socket.getsockname()[1]}/{token}/"
        say(f"The desk is open at {address}")
        say("Keep this window open while you work. Ctrl-C closes the desk.")
        threading.Thread(target=server.run, daemon=True).start()
        if browser:
            # A browser that runs in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            # Windows notices Ctrl-C only between waits.
            while not room.leaving.wait(0.5):
                pass
