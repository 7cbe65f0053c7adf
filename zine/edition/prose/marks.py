"""The lines that are our own marks, and which `:::` parts they leave open."""

import re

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
