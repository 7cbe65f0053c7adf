"""How far a long task has got, in words."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Each thread has its own, so the labels' pages are not counted as the issue's.
_show = ContextVar[Callable[[str], None]]("show", default=lambda _: None)


def report(words: str) -> None:
    """For a task to call wherever it could safely be cancelled."""
    _show.get()(words)


class _Pages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if page := re.search(r"Page (\d+)$", message):
            report(f"Setting page {page[1]}")
        elif "Creating PDF" in message:
            report("Drawing the pages")


@contextmanager
def following(show: Callable[[str], None]) -> Iterator[None]:
    """An exception from `show` stops the task."""
    logger, handler, token = logging.getLogger("weasyprint.progress"), _Pages(), _show.set(show)
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        _show.reset(token)
