"""Finds the editor's ((replies)) in a letter. One may run over several paragraphs."""

import re

from zine.edition.prose.nodes import CUT, Node, classed, words
from zine.edition.prose.reading import Reading


def mark_replies(nodes: list[Node], reading: Reading) -> None:
    opened: int | None = None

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
            runs: list[tuple[bool, list[str]]] = []
            # Brackets within a reply need not balance: it ends with the first run of two or more.
            for piece in filter(None, re.split(r"(\(\(|\){2,})", child.text)):
                if piece == "((" and opened is None:
                    opened = child.line
                if not runs or runs[-1][0] != (opened is not None):
                    runs.append((opened is not None, []))
                runs[-1][1].append(piece)
                if piece.startswith("))"):
                    opened = None
            for replying, pieces in runs:
                text = words("".join(pieces), child.line)
                children.append(classed("span", "editor", [text]) if replying else text)
                voices |= {replying} if text.text.strip(f" {CUT}") else set()
        node.children = children
        if node.tag == "p" and voices == {True} and not node.attrs:
            node.attrs["class"] = "reply"
        return voices

    visit(Node("", nodes))
    if opened is not None:
        reading.refuse("This (( is never closed. End the reply with )).", opened)
