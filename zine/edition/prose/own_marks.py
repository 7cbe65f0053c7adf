"""Those of our marks that also work in plain text and in Word, where Markdown does not."""

import re

from zine.edition.prose.draft import literal
from zine.edition.prose.marks import LINE_BY_LINE, MARK, TOPIC, OpenParts


class OwnMarks:
    def __init__(self, letters: bool) -> None:
        self._letters = letters
        self._parts = OpenParts()

    @property
    def line_by_line(self) -> bool:
        return self._parts.innermost in LINE_BY_LINE

    def read(self, line: str) -> str | None:
        """The Markdown for a line that is a mark. Lines must be offered in order."""
        line = line.strip()
        if "\n" in line:
            return None
        if self._letters and (heading := re.match(r"(##(?=[^\W\d])|##?(?=\s))\s*(.+)", line)):
            return f"{heading[1]} {literal(heading[2])}"
        if self._letters and TOPIC.match(line):
            return literal(line)
        mark = MARK.match(line)
        # A row of colons is an ornament.
        if not mark or (line.startswith("::::::") and not mark[1]):
            return None
        self._parts.follow(mark[1].casefold())
        return literal(line)
