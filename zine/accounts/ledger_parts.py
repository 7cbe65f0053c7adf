"""A long ledger as several short ones, so that booking an entry leaves most of it unread."""

import re
from typing import NamedTuple

ENTRIES_TO_A_PART = 100

_OPENING = re.compile(r"^entries: *(?:#.*)?\n(?: *(?:#.*)?\n)*+(?=( *)- )", re.M)


class Parts(NamedTuple):
    """`head` with any one of `runs` after it is a ledger by itself."""

    head: str
    runs: list[str]


def parts_of(text: str) -> Parts:
    """All is one part, unless the list of entries is plainly laid out and ends the file.

    A cut within quotes or brackets leaves a part that cannot be read, so it cannot go unnoticed.
    """
    if not (opening := _OPENING.search(text)):
        return Parts("", [text])
    body, indent = text[opening.end() :], opening[1]
    if re.search(rf"^(?!{indent}[- ] | *#| *$)", body, re.M):
        return Parts("", [text])
    starts = [each.start() for each in re.finditer(f"^{indent}- ", body, re.M)]
    cuts = starts[::ENTRIES_TO_A_PART]
    runs = [body[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]
    return Parts(text[: opening.end()], runs)
