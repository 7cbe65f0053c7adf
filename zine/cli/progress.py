"""Shows on a terminal how far the typesetting has got."""

import logging
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class _Pages(logging.Handler):
    def __init__(self, show: Callable[[str], None]) -> None:
        super().__init__()
        self._show = show

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if page := re.search(r"Page (\d+)$", message):
            self._show(f"Setting page {page[1]}")
        elif "Creating PDF" in message:
            self._show("Drawing the pages")


@contextmanager
def progress() -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console

    with Console(stderr=True).status("Reading the issue") as status:
        logger, handler = logging.getLogger("weasyprint.progress"), _Pages(status.update)
        logger.setLevel(logging.INFO)
        logger.addHandler(handler)
        try:
            yield
        finally:
            logger.removeHandler(handler)
