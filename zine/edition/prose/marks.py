"""The lines that are our own marks, and which `:::` parts they leave open."""

import re

from zine.edition.prose.draft import literal

MARK = re.compile(r":{3,}\s*(\w*)(.*)")
TOPIC = re.compile(r"(?:Topic|TOPIC)\s?:\s*(?=\S)")
ONE_LINE_MARKS = ("continued", "divider", "end")
# Parts in which each line stays a line.
LINE_BY_LINE = ("verse", "columns", "centre", "center", "signed")


class OpenParts:
    def __init__(self) -> None:
        self._names: list[str] = []

    @property
    def innermost(self) -> str:
        return self._names[-1] if self._names else ""

    def follow(self, name: str) -> None:
        """A mark with no name closes a part."""
        if not name:
            del self._names[-1:]
        elif name not in ONE_LINE_MARKS:
            self._names.append(name)


class MarkReader:
    """Finds those that also work in plain text and in Word, where Markdown does not."""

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
