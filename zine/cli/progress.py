"""Shows on a terminal how far the typesetting has got."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def progress() -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console

    from zine.typeset.progress import following

    with Console(stderr=True).status("Reading the issue") as status, following(status.update):
        yield
