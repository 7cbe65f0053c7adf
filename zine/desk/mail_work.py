"""The e-mail work that outlasts a request: a run that can be stopped, and the regular fetch."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from zine.actions.fetch import fetch
from zine.actions.outcome import Done
from zine.mailing.mail.account import SignInRefused
from zine.mailing.mail.settings import inbox_settings
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, of_system
from zine.typeset.progress import following

# In seconds. The tests shorten the first two.
MINUTE, _BETWEEN_LOOKS = 60.0, 10.0
# For the message in hand, as the desk closes. If it takes longer, the log says that it is in doubt.
_TO_FINISH = 10


@dataclass(frozen=True)
class LastFetch:
    when: datetime
    said: str
    troubles: tuple[Mistake, ...]


class MailWork:
    """`announce` tells the open pages that something here has changed."""

    def __init__(self, announce: Callable[[], None], leaving: threading.Event) -> None:
        self._announce, self._leaving = announce, leaving
        self._one_run = threading.Lock()
        self.stop = threading.Event()
        self.progress = ""
        self.is_sending = False
        self.last_fetch: LastFetch | None = None
        # The provider's, while it waits for the editor to sign in there.
        self.sign_in_page = ""
        self._is_locked_out = False

    def _show(self, words: str) -> None:
        self.progress = words
        self._announce()

    @contextmanager
    def sending(self) -> Iterator[threading.Event]:
        """Yields the event that stops it."""
        if self._leaving.is_set() or not self._one_run.acquire(blocking=False):
            raise Refusal.of("Another run of e-mail is under way here. Let it finish.")
        try:
            self.stop.clear()
            self.is_sending = True
            self._show("Connecting to the server")
            with following(self._show):
                yield self.stop
        except SignInRefused:
            self._is_locked_out = True
            raise
        finally:
            self.is_sending = False
            self._one_run.release()
            self._show("")

    def show_sign_in_page(self, page: str) -> None:
        self.sign_in_page = page
        self._announce()

    def signed_in(self) -> None:
        self._is_locked_out = False

    def fetch(self, root: Path, findings: Findings) -> Done:
        said, troubles = "The post could not be fetched.", tuple[Mistake, ...]()
        self._is_locked_out = False
        try:
            done = fetch(Folder(root), findings, self.sending)
            said = done.said[0]
            return done
        except Refusal as refusal:
            troubles, self._is_locked_out = refusal.mistakes, isinstance(refusal, SignInRefused)
            raise
        except OSError as error:
            troubles = (of_system(error),)
            raise
        finally:
            self.last_fetch = LastFetch(datetime.now(), said, (*troubles, *findings.warnings))
            self._announce()

    def fetch_regularly(self, root: Path) -> None:
        last = -float("inf")
        while not self._leaving.wait(_BETWEEN_LOOKS):
            try:
                # The pages show these, by `last_fetch` or as mistakes in the settings.
                with suppress(Refusal, OSError):
                    seconds = inbox_settings(Folder(root)).fetch_every * MINUTE
                    if 0 < seconds <= time.monotonic() - last and not self._is_locked_out:
                        last = time.monotonic()
                        self.fetch(root, Findings())
            except Exception:
                logging.exception("Please report this")

    def close(self) -> None:
        self.stop.set()
        if self._one_run.acquire(timeout=_TO_FINISH):
            self._one_run.release()
