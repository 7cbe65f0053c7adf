"""Runs the desk until the editor closes it."""

import logging
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from waitress.server import create_server

from zine.desk.app import create_app
from zine.desk.desks import Desks
from zine.desk.forms import UPLOAD_LIMIT_MB
from zine.desk.guard import HOST
from zine.desk.previews import Previewer
from zine.desk.screens.zines import LIST_PATH, TICKET_PATH
from zine.source.filenames import find_root
from zine.source.mistakes import Findings

# Its window is closed, or the computer is shut down. Windows has no SIGHUP.
_ENDINGS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM")]
_ANSWER_SECONDS = 10


def listen(port: int) -> socket.socket:
    """Waitress's own socket would, on Windows, share a port that is in use."""
    return socket.create_server((HOST, port))


def _ticket_from(address: str) -> str:
    """An address that leads once to another run's list, or "" if that run does not answer."""
    with suppress(OSError, HTTPException, ValueError):
        parts = urlsplit(address)
        origin = f"http://{HOST}:{parts.port}"
        with closing(HTTPConnection(HOST, parts.port, _ANSWER_SECONDS)) as connection:
            connection.request("POST", parts.path + TICKET_PATH, headers={"Origin": origin})
            if (reply := connection.getresponse()).status == 200:
                return origin + reply.read().decode()
    return ""


def run_desk(
    listener: socket.socket, browser: bool, choose: bool, say: Callable[[str], None]
) -> None:
    """`choose` starts at the list of zines, whatever the current folder holds."""
    ended = list[int]()
    for ending in _ENDINGS:
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, lambda number, _: ended.append(number))
    # A page's pictures all arrive at once, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    origin = f"http://{HOST}:{listener.getsockname()[1]}"
    with (
        closing(Previewer(Path.cwd())) as previewer,
        closing(Desks(origin, previewer, create_app, choose)) as desks,
        suppress(KeyboardInterrupt),
    ):

        def wait_for_the_end() -> None:
            # Windows notices Ctrl-C only between waits.
            while not ended and not desks.leaving.wait(0.5):
                pass

        if choose and (other := desks.claim_the_list()) and (ticket := _ticket_from(other)):
            say(f"The desk is already open at {other}{LIST_PATH}")
            if browser and not webbrowser.open(ticket):
                say("Copy that address into your browser. Then close this window, or press Ctrl-C.")
                # The icon's window would close with the program, before it could be read.
                wait_for_the_end()
            return
        if not choose and (root := Findings().attempt(find_root)):
            desks.open(root, here=True)
        server = create_server(
            desks.guard,
            sockets=[listener],
            threads=12,
            max_request_body_size=UPLOAD_LIMIT_MB * 2**20,
            # Else a page's picture would pass through a temporary file.
            outbuf_overflow=32 * 2**20,
        )
        say(f"The desk is open at {origin}{desks.first_path}")
        say("Keep this window open while you work. Ctrl-C closes the desk.")
        threading.Thread(target=server.run, daemon=True).start()
        if browser:
            address = origin + desks.guard.ticket(desks.first_path)
            # A browser that runs in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        wait_for_the_end()
