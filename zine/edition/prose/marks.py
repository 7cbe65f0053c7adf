"""The lines that are our own marks, and which `:::` parts they leave open."""

import re
from dataclasses import dataclass, field

from zine.edition.prose.draft import literal

MARK = re.compile(r":{3,}\s*(\w*)(.*)")
TOPIC = re.compile(r"(?:Topic|TOPIC)\s?:\s*(?=\S)")
ONE_LINE_MARKS = ("continued", "divider", "end")
# Parts in which each line stays a line.
LINE_BY_LINE = ("verse", "columns", "centre", "center", "signed")


@dataclass
class MarkReader:
    """Follows the marks down a text. In a letter column, writers' names and topics are marks."""

    letters: bool
    # The parts that are open, the innermost last.
    _open: list[str] = field(default_factory=list, init=False)

    @property
    def part(self) -> str:
        return self._open[-1] if self._open else ""

    @property
    def line_by_line(self) -> bool:
        return self.part in LINE_BY_LINE

    def follow(self, name: str) -> None:
        """A mark with no name closes a part."""
        if not name:
            del self._open[-1:]
        elif name not in ONE_LINE_MARKS:
            self._open.append(name)

    def read(self, line: str) -> str | None:
        """The Markdown for a line of plain text or Word, if it is a mark. Offer them in order."""
        line = line.strip()
        if "\n" in line:
            return None
        if self.letters and (heading := re.match(r"(##(?=[^\W\d])|##?(?=\s))\s*(.+)", line)):
            return f"{heading[1]} {literal(heading[2])}"
        if self.letters and TOPIC.match(line):
            return literal(line)
        mark = MARK.match(line)
        # A row of colons is an ornament.
        if not mark or (line.startswith("::::::") and not mark[1]):
            return None
        self.follow(mark[1].casefold())
        return literal(line)
