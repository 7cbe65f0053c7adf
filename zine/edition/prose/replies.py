"""Finds the editor's ((replies)) in a letter column. One may run over several paragraphs."""

import re

from markdown_it.token import Token


def mark_replies(tokens: list[Token]) -> int | None:
    """Marks the editor's text. Returns the line of a reply that never closes, if there is one."""
    replying, opened = False, 0
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag in ("h1", "h2") and replying:
            return opened
        if token.type != "inline" or not token.children:
            continue
        children: list[Token] = []
        for child in token.children:
            if child.type != "text":
                children.append(child)
                continue
            # Brackets within a reply need not balance: it ends with the first run of two or more.
            for piece in filter(None, re.split(r"(\(\(|\){2,})", child.content)):
                if piece == "((" and not replying and token.map:
                    replying, opened = True, token.map[0]
                children.append(Token("text", "", 0, content=piece, meta={"editor": replying}))
                replying = replying and not piece.startswith("))")
        token.children = children
        words = [child for child in children if child.type == "text" and child.content.strip()]
        if words and all(child.meta["editor"] for child in words):
            tokens[index - 1].attrs["class"] = "reply"
    return opened if replying else None
