"""A letter column: its writers, its topics, and the letters held over."""

import re
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

from zine.edition.prose import Manuscript, Setting
from zine.edition.prose.compose import Composition
from zine.edition.prose.figures import place_pictures
from zine.edition.prose.grammar import TOPIC
from zine.edition.prose.nodes import HEADINGS, Node, classed, plain, typed, walk, words
from zine.edition.prose.notes import called, labels_in
from zine.edition.prose.reading import Reading
from zine.edition.prose.replies import mark_replies
from zine.edition.prose.sources import open_source
from zine.source.english import listed
from zine.source.mistakes import Findings

_HOLD_WORDS = r"(?:held|hold)(?:[ -]?over)?"
_HOLD = re.compile(
    rf"[(\[]{{1,2}} ?{_HOLD_WORDS}(?:[ ,:][^()\[\]]{{0,60}})?\.? ?[)\]]{{1,2}}"
    rf"|(?: -{{1,3}}|[–—,:]) ?(?:{_HOLD_WORDS}(?<=over)|(?-i:held|hold|HELD|HOLD))(?=\W*$)",
    re.I,
)
_NO_HOLD = "This holds no letter. Write '## Name (held over)', outside any part."


@dataclass
class _Letter:
    heading: Node
    nodes: list[Node] = field(default_factory=list)

    @property
    def is_held(self) -> bool:
        return bool(_HOLD.search(plain([self.heading])))


def read_letters(path: Path, setting: Setting, take_title: bool = True) -> Manuscript:
    reading = open_source(path, setting, letters=True)
    column = Composition(reading, letters=True)
    opening, letters = _letters(column.nodes)
    printed = [letter for letter in letters if not letter.is_held]
    held = [letter for letter in letters if letter.is_held]
    _check_holds([*opening, *(node for letter in printed for node in letter.nodes)], reading)
    _check_headings(printed, reading)
    column.nodes = opening
    if take_title:
        column.take_title(("h1",))
    for nodes in (column.nodes, *([note] for note in column.notes.values())):
        mark_replies(nodes, reading)
    column.nodes += _arranged(printed, reading)
    if held:
        names = dict.fromkeys(_without_hold(plain([letter.heading])) for letter in held)
        notice = f"Held over to the next issue: {listed(list(names)).removesuffix('.')}."
        column.nodes.append(classed("p", "held", [words(notice)]))
    return column.finish([node for letter in held for node in (letter.heading, *letter.nodes)])


def _letters(nodes: list[Node]) -> tuple[list[Node], list[_Letter]]:
    """What comes before the first letter, and the letters."""
    opening: list[Node] = []
    letters: list[_Letter] = []
    for node in nodes:
        if node.tag == "h2":
            letters.append(_Letter(node))
        else:
            (letters[-1].nodes if letters else opening).append(node)
    return opening, letters


def _without_hold(heading: str) -> str:
    return re.sub(r"(?<= )(\*+|_+)\1(?=\s*$)", "", _HOLD.sub("", heading)).rstrip()


def _check_holds(nodes: list[Node], reading: Reading) -> None:
    """A hold that is not on a writer's heading holds nothing, and the editor must be told."""
    for node in walk(nodes):
        if node.tag not in (*HEADINGS, "p", "pre"):
            continue
        for offset, line in enumerate(typed([node]).split("\n")):
            if len(line) > 100 or not (hold := _HOLD.search(line)):
                continue
            if node.tag in HEADINGS or line.startswith("#"):
                reading.refuse(_NO_HOLD, node.line + offset)
            elif not offset and hold.end() == len(line) and line[-1] in ")]":
                reading.warn(_NO_HOLD, node.line)


def _check_headings(printed: list[_Letter], reading: Reading) -> None:
    """`[[held over]]` is a cut, and would leave the letter to print."""
    lines = reading.draft.markdown.split("\n")
    for letter in printed:
        if _HOLD.search(lines[reading.kept.origins[letter.heading.line]]):
            reading.refuse(_NO_HOLD, letter.heading.line)


def _topic(node: Node) -> list[Node]:
    """The topic's name, if this is a `Topic:` line."""
    first = node.children[0] if node.tag == "p" and node.children else node
    if first.tag != "text" or not (label := TOPIC.match(f"{first.text}…")):
        return []
    return [words(first.text[label.end() :], first.line), *node.children[1:]]


def _arranged(letters: list[_Letter], reading: Reading) -> list[Node]:
    topics: dict[str, list[Node]] = {"": []}
    by_topic = any(_topic(node) for letter in letters for node in letter.nodes)
    for letter in letters:
        parts: dict[str, list[Node]] = {"": []}
        key = ""
        for node in letter.nodes:
            if name := _topic(node):
                key = plain(name).casefold().rstrip(".") or "."
                topics.setdefault(key, [classed("h2", "topic", name)])
                parts.setdefault(key, [])
            else:
                parts[key].append(node)
        for key, nodes in parts.items():
            if key or nodes or len(parts) == 1:
                writer = deepcopy(letter.heading)
                writer.tag, writer.attrs = "h3" if by_topic else "h2", {"class": "writer"}
                mark_replies([writer, *nodes], reading)
                topics[key] += [writer, *nodes]
    return [node for nodes in topics.values() for node in nodes]


def held_over(path: Path, root: Path) -> tuple[str, tuple[Path, ...]]:
    """The held letters as Markdown for the next issue, cuts and all, and the files they use."""
    reading = open_source(path, Setting(root, "", Findings(), {}), letters=True)
    column = Composition(reading, letters=True)
    letters = _letters(column.nodes)[1]
    lines, origins = reading.draft.markdown.split("\n"), reading.kept.origins
    places = {
        label: range(origins[note.line], origins[min(note.lines.stop, len(origins) - 1)])
        for label, note in column.notes.items()
    }
    in_notes = {line for place in places.values() for line in place}
    starts = [*(origins[letter.heading.line] for letter in letters), len(lines)]
    texts, nodes = [], []
    for letter, start, end in zip(letters, starts, starts[1:], strict=False):
        if letter.is_held:
            body = (lines[line] for line in range(start + 1, end) if line not in in_notes)
            texts.append("\n".join([_without_hold(lines[start]), *body]).strip())
            nodes += [letter.heading, *letter.nodes]
    needed = called(labels_in("\n".join(texts)), column.notes)
    for label, place in places.items():
        if label in needed:
            texts.append("\n".join(lines[place.start : place.stop]).strip())
            nodes.append(column.notes[label])
    # A picture that is missing will be reported when the next issue is built.
    place_pictures(Node("", nodes), reading)
    markdown = reading.draft.portable("\n\n".join(texts))
    return markdown + "\n" * bool(markdown), tuple(reading.files)
