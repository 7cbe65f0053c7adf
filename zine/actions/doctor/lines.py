"""The lines of the report, and how a failure is put into one."""

import traceback
from typing import NamedTuple


class Line(NamedTuple):
    subject: str
    words: str
    # What to do about it, if anything is amiss.
    advice: str = ""


def failure_words(error: BaseException) -> str:
    """Its kind, and where in the code it arose. Its own text could quote a file or a path."""
    places = [
        f"{module}, line {line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if (module := frame.f_globals.get("__name__", "")) and "importlib" not in module
    ]
    code = f" {error.errno}" if isinstance(error, OSError) and error.errno else ""
    missing = f" of {error.name}" if isinstance(error, ImportError) and error.name else ""
    return f"{type(error).__name__}{code}{missing} in {''.join(places[-1:])}"
