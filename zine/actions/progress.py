"""How far the typesetting has got, in words."""

import logging
import re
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
def following(show: Callable[[str], None]) -> Iterator[None]:
    """An exception from `show` stops the work."""
    logger, handler = logging.getLogger("weasyprint.progress"), _Pages(show)
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
