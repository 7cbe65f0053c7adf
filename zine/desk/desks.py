"""The zines that one run of the desk has open.

Each keeps its address for the whole run, so that a page of one can never send a form to another.
"""

import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from flask import Flask

from zine.desk.claims import THE_LIST, claim
from zine.desk.guard import Guard
from zine.desk.previews import Previewer
from zine.desk.zine_list import remember
from zine.source.installation import refuse_installation
from zine.source.mistakes import Refusal


class Desks:
    def __init__(
        self, origin: str, first: Previewer, make_app: Callable[[Previewer], Flask], choose: bool
    ) -> None:
        """`first` is served from the start, and takes the first zine that is opened."""
        # Whether the editor starts from the list of zines, and not from the current folder.
        self.starts_at_list = choose
        self.origin, self.guard, self.leaving = origin, Guard(), threading.Event()
        self._first, self._make_app = first, make_app
        self._lock, self._held = threading.Lock(), ExitStack()
        self._addresses: dict[Path, str] = {}
        self.first_path = self._serve(first)

    def _serve(self, previewer: Previewer) -> str:
        app = self._make_app(previewer)
        app.extensions["desks"] = self
        return self.guard.admit(app)

    def claim_the_list(self) -> str:
        """Returns the address of the run that already shows the list, or ""."""
        return claim(THE_LIST, self.origin + self.first_path, self._held)

    def is_open(self, root: Path) -> bool:
        return root in self._addresses

    def open(self, root: Path, here: bool = False) -> str:
        """Returns the address of its desk. Unless `here`, that may be another run's."""
        refuse_installation(root)
        root = root.resolve()
        with self._lock:
            if self.leaving.is_set():
                raise Refusal.of("The desk is closing. Open it again.")
            remember(root)
            return self._addresses.get(root) or self._open_anew(root, here)

    def _open_anew(self, root: Path, here: bool) -> str:
        previewer, path = self._first, self.first_path
        with ExitStack() as held:
            claims = held.enter_context(ExitStack())
            if previewer.is_open:
                previewer = held.enter_context(closing(Previewer(root)))
                path = self._serve(previewer)
            if (elsewhere := claim(root, self.origin + path, claims)) and not here:
                return elsewhere
            previewer.open(root)
            self._held.enter_context(held.pop_all())
        self._addresses[root] = self.origin + path
        return self._addresses[root]

    def close(self) -> None:
        """All but `first`, which is its maker's to close."""
        with self._lock:
            self.leaving.set()
            self._held.close()
