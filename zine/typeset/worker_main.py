"""The second process: it answers the requests of `annex.py`, and passes on WeasyPrint's log."""

import gc
import logging
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
import traceback
from contextlib import suppress
from html import escape
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

from zine.source.mistakes import Refusal
from zine.typeset.library import weasyprint
from zine.typeset.rendering import Rendering

Request = tuple[Any, ...]


class _Replies(logging.Handler):
    def __init__(self, pipe: IO[bytes]) -> None:
        super().__init__()
        self._pipe = pipe

    def send(self, *reply: object) -> None:
        # If no one is reading, `_listen` is about to end this process.
        with suppress(OSError):
            self._pipe.write(pickle.dumps(reply))
            self._pipe.flush()

    def emit(self, record: logging.LogRecord) -> None:
        self.send("log", record.name, record.levelno, record.getMessage())


def _listen(pipe: IO[bytes], requests: SimpleQueue[Request]) -> None:
    """The pipe closes however the command ends, and this process ends with it."""
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        shutil.rmtree(tempfile.gettempdir(), ignore_errors=True)
        os._exit(0)


def _rehearse(language: str) -> None:
    """Loads the hyphenation dictionary."""
    html = f'<p lang="{escape(language)}" style="hyphens: auto; width: 1px">dictionary'
    logging.disable()
    weasyprint().HTML(string=html).render()
    logging.disable(logging.NOTSET)


def _serve(requests: SimpleQueue[Request], replies: _Replies) -> None:
    # What the import makes is never garbage.
    gc.disable()
    weasyprint().LOGGER.addHandler(replies)
    gc.freeze()
    gc.enable()
    logging.getLogger("weasyprint.progress").setLevel(logging.INFO)
    held: dict[int, Rendering] = {}
    while True:
        match requests.get():
            case ("expect", language):
                _rehearse(language)
            case ("render", number, html, root, wanted):
                if held.keys() - wanted:
                    held = {each: held[each] for each in wanted}
                    gc.collect()
                held[number] = Rendering(html, root)
                replies.send("done", held[number].leaves)
            case ("draw", number):
                replies.send("done", held[number].drawn())


def main(scratch: Path) -> None:
    # On Windows, Ctrl-C comes here too. The command decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = str(scratch)
    requests: SimpleQueue[Request] = SimpleQueue()
    threading.Thread(target=_listen, args=(os.fdopen(os.dup(0), "rb"), requests)).start()
    # On Windows, loading a library can hang for as long as a thread is reading standard input.
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    with os.fdopen(os.dup(1), "wb") as pipe:
        # Whatever a library prints must not get among the replies.
        os.dup2(2, 1)
        replies = _Replies(pipe)
        try:
            _serve(requests, replies)
        except (Refusal, OSError) as error:
            replies.send("failed", error)
        except BaseException:
            replies.send("failed", RuntimeError(traceback.format_exc()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
