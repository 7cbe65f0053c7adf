"""Finds the editor's ((replies)) and ((asides)). One may run over several paragraphs."""

import re
from collections.abc import Callable

from zine.edition.prose.nodes import CUT, HEADINGS, Node, classed, plain, walk, words
from zine.edition.prose.source_text import SourceText

# In characters. Type that makes an interjection stand out would be tiring for longer.
_LONG = 80


def mark_replies(nodes: list[Node], source: SourceText) -> None:
    if (opened := _mark(nodes, lambda _: True)) is not None:
        source.refuse("This (( is never closed. End the reply with )).", opened)


def mark_asides(nodes: list[Node]) -> None:
    """Outside a letter column, a (( that is never closed is only brackets."""
    if closed := _closed(nodes):
        _mark(nodes, closed.__contains__)


def _pieces(text: Node) -> list[str]:
    """Brackets within a reply need not balance: it ends with the first run of two or more."""
    return list(filter(None, re.split(r"(\(\(|\){2,})", text.text)))


def _closed(nodes: list[Node]) -> set[tuple[Node, int]]:
    """Each (( that has its )) before the next (( or heading, as a text and a piece of it."""
    code = {text for node in walk(nodes) if node.tag == "code" for text in node.children}
    closed: set[tuple[Node, int]] = set()
    opened, depth = None, 0
    for node in walk(nodes):
        # A sum such as ((a + b) / c) has closed its brackets singly by the paragraph's end.
        if node.tag in HEADINGS or (node.tag == "p" and depth <= 0):
            opened = None
        if node.tag != "text" or node in code:
            continue
        for index, piece in enumerate(_pieces(node)):
            if piece == "((":
                opened, depth = (node, index), 0
            elif opened and piece.startswith("))"):
                closed.add(opened)
                opened = None
            depth += piece.count("(") - piece.count(")")
    return closed


def _mark(nodes: list[Node], opens: Callable[[tuple[Node, int]], bool]) -> int | None:
    """Returns the line of a (( that is left open."""
    opened: int | None = None
    replies: list[list[Node]] = []

    def visit(node: Node) -> set[bool]:
        """Whose words it holds: True for the editor's, False for the writer's."""
        nonlocal opened
        voices: set[bool] = set()
        children = []
        for child in node.children:
            if child.tag != "text":
                voices |= set() if child.tag == "code" else visit(child)
                children.append(child)
                continue
            # Each with the spans of the reply that it is part of, if any.
            runs: list[tuple[list[Node] | None, list[str]]] = []
            for index, piece in enumerate(_pieces(child)):
                if piece == "((" and opened is None and opens((child, index)):
                    opened = child.line
                    replies.append([])
                reply = None if opened is None else replies[-1]
                if not runs or runs[-1][0] is not reply:
                    runs.append((reply, []))
                runs[-1][1].append(piece)
                if piece.startswith("))"):
                    opened = None
            for reply, pieces in runs:
                text = words("".join(pieces), child.line)
                children.append(text if reply is None else classed("span", "editor", [text]))
                if reply is not None:
                    reply.append(children[-1])
                voices |= {reply is not None} if text.text.strip(f" {CUT}") else set()
        node.children = children
        if node.tag == "p" and voices == {True} and not node.attrs:
            node.attrs["class"] = "reply"
        return voices

    visit(Node("", nodes))
    for span in (span for reply in replies if len(plain(reply)) > _LONG for span in reply):
        span.attrs["class"] = "editor long"
    return opened
