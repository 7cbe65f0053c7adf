"""The little HTML that means something in Markdown: `<u>` and `<br>`."""

import re

from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_TAG = re.compile(r"(?P<underline></?u>)|(?P<hardbreak><br ?/?>[ \t]*\n?)", re.I)


def tag_rule(state: StateInline, silent: bool) -> bool:
    found = _TAG.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            kind = str(found.lastgroup)
            state.push(kind, "br" if kind == "hardbreak" else "u", 0).markup = found[0]
        state.pos = found.end()
    return bool(found)


def pair_underlines(tokens: list[Token]) -> None:
    """A tag with no partner becomes text."""
    opened: list[Token] = []
    tags = [token for token in tokens if token.type == "underline"]
    for token in tags:
        if "/" not in token.markup:
            opened.append(token)
        elif opened:
            opened.pop().nesting, token.nesting = 1, -1
    for token in tags:
        if not token.nesting:
            token.type, token.content = "text", token.markup
