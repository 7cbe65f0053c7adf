"""The mark that holds a letter over, and the places where it would hold nothing."""

import re

from zine.edition.prose.nodes import HEADINGS, Node, typed, walk
from zine.edition.prose.reading import Reading

_WORDS = r"(?:held|hold)(?:[\s-]?over)?"
HOLD = re.compile(
    rf"[(\[]{{1,2}}\s?{_WORDS}(?:[\s,:][^()\[\]]{{0,60}})?\.?\s?[)\]]{{1,2}}"
    rf"|(?:\s-{{1,3}}|[–—,:])\s?(?:{_WORDS}(?<=over)|(?-i:held|hold|HELD|HOLD))(?=\W*$)",
    re.I,
)
_LONGEST_NAME = 100


def without_hold(heading: str) -> str:
    return re.sub(r"(?<= )(\*+|_+)\1(?=\s*$)", "", HOLD.sub("", heading)).rstrip()


def refuse_holds(nodes: list[Node], message: str, reading: Reading) -> None:
    """On any heading in text that will print, or on a line that was meant for a heading."""
    source = reading.source_lines
    for node in walk(nodes):
        if node.tag in HEADINGS:
            # `[[held over]]` is a cut, so only the source shows it.
            if HOLD.search(typed([node])) or HOLD.search(source[reading.kept.origins[node.line]]):
                reading.refuse(message, node.line)
        elif node.tag in ("p", "pre"):
            for offset, line in enumerate(typed([node]).split("\n")):
                if line.startswith("#") and HOLD.search(line):
                    reading.refuse(message, node.line + offset)


def refuse_headless_holds(nodes: list[Node], message: str, reading: Reading) -> None:
    """On a paragraph's first line, which may be a writer's name that lacks its `##`."""
    for node in walk(nodes):
        line = typed([node]).partition("\n")[0] if node.tag == "p" else ""
        hold = HOLD.search(line) if len(line) <= _LONGEST_NAME and line[:1] != "#" else None
        if hold and hold.end() == len(line) and line[-1] in ")]":
            reading.refuse(message, node.line)
