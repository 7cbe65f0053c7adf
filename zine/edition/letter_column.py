"""A letter column: its writers, its topics, and the letters held over or not for print."""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from zine.edition.prose import FinishedText, TextContext, withheld
from zine.edition.prose.compose import ParsedText
from zine.edition.prose.draft import literal
from zine.edition.prose.marks import TOPIC
from zine.edition.prose.nodes import HEADINGS, Node, classed, plain, words
from zine.edition.prose.pictures import place_pictures
from zine.edition.prose.references import called, labels_in
from zine.edition.prose.replies import mark_replies
from zine.edition.prose.source_text import SourceText, open_source
from zine.source.english import listed
from zine.source.mistakes import Findings, Refusal
from zine.source.text import LIMIT_MB

_NO_HOLD = "This holds no letter. Write '## Name (held over)', outside any part."
# Leaves room in the next file for the new letters.
_MOST_HELD_MB = LIMIT_MB - 1


@dataclass
class _Letter:
    heading: Node
    nodes: list[Node] = field(default_factory=list)

    @property
    def is_held(self) -> bool:
        return bool(withheld.HOLD.search(plain([self.heading]))) and not withheld.is_private(
            self.heading
        )

    @property
    def is_printed(self) -> bool:
        return not self.is_held and not withheld.is_private(self.heading)


class _Column(ParsedText):
    """At first its `nodes` are only what stands above the letters."""

    def __init__(self, path: Path, context: TextContext) -> None:
        super().__init__(open_source(path, context, letters=True))
        nodes, self.nodes = self.nodes, []
        end = next((at for at, node in enumerate(nodes) if node.tag == "end"), len(nodes))
        # `::: end`, and what follows it.
        self.ending = nodes[end:]
        self.letters: list[_Letter] = []
        for node in nodes[:end]:
            if node.tag == "h2":
                self.letters.append(_Letter(node))
            else:
                (self.letters[-1].nodes if self.letters else self.nodes).append(node)


class HeldOver(NamedTuple):
    """The column's title and its held letters, cuts and all, as Markdown, and the files used."""

    title: str
    letters: str
    files: tuple[Path, ...]


def read_letters(path: Path, context: TextContext) -> FinishedText:
    column = _Column(path, context)
    source, letters, closing = column.source, column.letters, column.ending[1:]
    printed = [letter for letter in letters if letter.is_printed]
    held = [letter for letter in letters if letter.is_held]
    unprinted = [letter for letter in letters if not letter.is_printed]
    _check(column, printed)
    _check_privacy(letters, source)
    column.take_title(("h1",))
    for nodes in (column.nodes, closing, *([note] for note in column.notes.values())):
        mark_replies(nodes, source)
    column.nodes += _arranged(printed, source)
    if closing:
        column.nodes += [classed("hr", "closing"), *closing]
    if held:
        names = dict.fromkeys(withheld.without_hold(plain([letter.heading])) for letter in held)
        notice = f"Held over to the next issue: {listed(list(names)).removesuffix('.')}."
        column.nodes.append(classed("p", "held", [words(notice)]))
    return column.finish([node for each in unprinted for node in (each.heading, *each.nodes)])


def _check(column: _Column, printed: list[_Letter]) -> None:
    source, opening, ending = column.source, column.nodes, column.ending
    nodes = [*opening, *(n for letter in printed for n in (letter.heading, *letter.nodes)), *ending]
    withheld.refuse_holds(nodes, _NO_HOLD, source)
    withheld.refuse_headless_holds(nodes, _NO_HOLD, source)
    withheld.refuse_private_headings([*opening, *ending], source)
    for node in ending:
        if node.tag == "h2":
            message = "This letter comes after '::: end'. Move it up, or use ### for a heading."
            source.refuse(message, node.line)
    text = next((node for node in opening if node.tag not in HEADINGS), None)
    if text and not column.letters:
        message = "No letter here has a writer. Begin each with a line such as '## Ann Example'."
        source.warn(message, text.line)


def _check_privacy(letters: list[_Letter], source: SourceText) -> None:
    for letter in letters:
        if withheld.is_private(letter.heading) or withheld.take_for_print(letter.heading):
            continue
        withheld.refuse_doubtful_heading(letter.heading, source)
        if letter.is_printed:
            withheld.refuse_requests(letter.nodes, source)
    for letter, following in pairwise(letters):
        # A line of dashes under a signature makes it a heading, and what follows a new letter.
        if not letter.is_printed and len(following.heading.lines) > len(letter.heading.lines):
            message = (
                "The dashes under this line end the letter above, so what follows would print. "
                "Put a blank line before them, or begin a new letter with ##."
            )
            source.refuse(message, following.heading.line)


def _topic(node: Node) -> list[Node]:
    """The topic's name, if this is a `Topic:` line."""
    first = node.children[0] if node.tag == "p" and node.children else node
    if first.tag != "text" or not (label := TOPIC.match(f"{first.text}…")):
        return []
    return [words(first.text[label.end() :], first.line), *node.children[1:]]


def _arranged(letters: list[_Letter], source: SourceText) -> list[Node]:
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
                mark_replies([writer, *nodes], source)
                topics[key] += [writer, *nodes]
    return [node for nodes in topics.values() for node in nodes]


def held_over(path: Path, root: Path) -> HeldOver:
    column = _Column(path, TextContext(root, "", Findings(), {}))
    source, letters, ending = column.source, column.letters, column.ending
    column.take_title(("h1",))
    lines, origins = source.lines, source.kept.origins
    places = {
        label: range(origins[note.line], origins[min(note.lines.stop, len(origins) - 1)])
        for label, note in column.notes.items()
    }
    in_notes = {line for place in places.values() for line in place}
    stop = origins[ending[0].line] if ending else len(lines)
    starts = [*(origins[letter.heading.line] for letter in letters), stop]
    texts, nodes = [], []
    for letter, start, end in zip(letters, starts, starts[1:], strict=False):
        if letter.is_held:
            body = (lines[line] for line in range(start + 1, end) if line not in in_notes)
            texts.append("\n".join([withheld.without_hold(lines[start]), *body]).strip())
            nodes += [letter.heading, *letter.nodes]
    needed = called(labels_in("\n".join(texts)), column.notes)
    for label, place in places.items():
        if label in needed:
            texts.append("\n".join(lines[place.start : place.stop]).strip())
            nodes.append(column.notes[label])
    # A picture that is missing will be reported when the next issue is built.
    place_pictures(Node("", nodes), source)
    markdown = source.draft.portable("\n\n".join(texts))
    if len(markdown.encode()) > _MOST_HELD_MB * 2**20:
        message = (
            f"The held letters come to over {_MOST_HELD_MB} MB, too much to carry over. "
            "Save their pictures as files and delete them here, then add them to the next issue."
        )
        raise Refusal.of(message, path)
    return HeldOver(literal(column.title), f"{markdown}\n" if markdown else "", tuple(source.files))
