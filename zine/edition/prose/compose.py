"""Takes a parsed text through its remaining steps, and divides it into blocks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from zine.edition.body import Body, Chunk
from zine.edition.prose.lists import make_lists
from zine.edition.prose.nodes import HEADINGS, Node, html, is_blank, plain, split, walk
from zine.edition.prose.parts import mark_short
from zine.edition.prose.pictures import place_pictures
from zine.edition.prose.references import endnotes, name_headings, resolve_links, take_notes
from zine.edition.prose.replies import mark_asides
from zine.edition.prose.source_text import SourceText
from zine.edition.prose.tables import finish_tables
from zine.edition.prose.tree import parse
from zine.source.mistakes import Mistake

_MISPLACED = {
    "continued": "A text is continued only once, and not from inside a part. Move or delete this.",
    # A letter column has already taken out the one that it can use.
    "end": "'::: end' ends a letter column, once, outside any part. "
    "Delete this, or close a part with ::: alone.",
}


@dataclass(frozen=True)
class FinishedText:
    title: str
    body: Body
    # What follows `::: continued`.
    rest: Body | None
    # The pictures and CSV files that it prints.
    files: tuple[Path, ...]
    # The source, in which to find a character's line.
    text: str
    # Each id referred to, with the mistake to report if no section has it.
    references: tuple[tuple[str, Mistake], ...]


class ParsedText:
    """A parsed text, whose `nodes` may be rearranged before it is finished."""

    def __init__(self, source: SourceText) -> None:
        root = Node("", parse(source))
        self.source = source
        self.notes = take_notes(root, source)
        self.nodes = root.children
        self.title = ""

    def take_title(self, tags: Sequence[str] = HEADINGS) -> None:
        """Removes the first heading, if it is of one of these levels and is to be the title."""
        context = self.source.context
        # Under a title from issue.yaml, only the very first line can be a repetition of it.
        searched = self.nodes[:1] if context.given_title else self.nodes
        opening = next((node for node in searched if not _is_pictures(node)), None)
        heading = next((node for node in searched if node.tag in HEADINGS), None)
        # Once the text has begun, a lesser heading is that of a part of it.
        if heading and heading is not opening and heading.tag != "h1":
            return
        if heading and heading.tag in tags and context.accepts_title(plain([heading])):
            # A title is words alone, so a picture or a note in it stays behind.
            runs, others = split(
                heading.children, lambda node: node.tag in ("picture", "call", "inline-note")
            )
            title = Node("", [node for run in runs for node in run])
            resolve_links(title, "", self.source)
            self.title = plain([title])
            index = self.nodes.index(heading)
            self.nodes[index : index + 1] = [Node("p", others)] if others else []

    def mark_asides(self) -> None:
        for nodes in (self.nodes, *([note] for note in self.notes.values())):
            mark_asides(nodes)

    def finish(self, unprinted: Sequence[Node] = ()) -> FinishedText:
        source = self.source
        root = Node("", self.nodes)
        root.children += endnotes(self.nodes, self.notes, list(unprinted), source)
        name_headings(root, source)
        resolve_links(root, self.title, source)
        place_pictures(root, source)
        finish_tables(root, source)
        make_lists(root)
        mark_short(root)
        body, rest = _halves(root.children, source)
        source.mistakes.settle()
        return FinishedText(
            title=self.title,
            body=body_of(body),
            rest=None if rest is None else body_of(rest),
            files=tuple(source.files),
            text=source.draft.original or source.draft.markdown,
            references=tuple(source.references),
        )


def _is_pictures(node: Node) -> bool:
    runs, pictures = split(node.children, lambda each: each.tag == "picture")
    return node.tag == "p" and bool(pictures) and all(map(is_blank, runs))


def _halves(nodes: list[Node], source: SourceText) -> tuple[list[Node], list[Node] | None]:
    first = next((node for node in nodes if node.tag == "continued"), None)
    for node in walk(nodes):
        if node.tag in _MISPLACED and node is not first:
            source.refuse(_MISPLACED[node.tag], node.line)
    if first is None:
        return nodes, None
    index = nodes.index(first)
    return nodes[:index], nodes[index + 1 :] or None


def _unwrapped(nodes: list[Node], wide: bool = False) -> Iterator[tuple[Node, bool]]:
    for node in nodes:
        if node.tag == "wide":
            yield from _unwrapped(node.children, True)
        else:
            yield node, wide or node.attrs.get("class") == "dense"


def body_of(nodes: list[Node]) -> Body:
    placed = list(_unwrapped(nodes))
    # Inside a box or a list, nothing can be wider than what holds it.
    for node in walk(node for node, _ in placed):
        node.children = [child for child, _ in _unwrapped(node.children)]
    runs = groupby(placed, lambda each: (each[1], each[0] if each[0].tag == "table" else None))
    chunks = (
        Chunk(html(node for node, _ in run), wide, bool(table)) for (wide, table), run in runs
    )
    return Body(tuple(chunks))
