"""The words of one paragraph, heading or cell, with their emphasis, links, pictures and notes."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from markdown_it.token import Token

from zine.edition.prose.draft import APART, STYLE_END, STYLES
from zine.edition.prose.grammar import parser
from zine.edition.prose.nodes import Node, words
from zine.edition.prose.source_text import DEEPEST, SourceText
from zine.edition.prose.typography import smarten

_TAGS = {"softbreak": "newline", "hardbreak": "br", "underline": "u", "footnote_ref": "inline-note"}
_STYLE_TAGS = {code: tag for tag, code in STYLES.items()}
_CODE = re.compile(f"([{''.join(_STYLE_TAGS)}{STYLE_END}{APART}])")
_ADDRESS = re.compile(
    r"""\]\( ((?:[^()<>"“”\n]|\([^()<>\n]{0,40}\)){1,250}) (?:["“]([^"“”\n]{0,500})["”]\ *)? \)""",
    re.X,
)


def inline(text: str, line: int, source: SourceText) -> list[Node]:
    def bracketed(found: re.Match[str]) -> str:
        """Markdown wants <> round a name with spaces, which no editor knows."""
        name = found[1].strip()
        section = name.partition("#")[0].casefold() in source.context.sections
        if "://" in name or not (section or re.search(r"\.[A-Za-z]{2,4}(#.*)?$", name)):
            return found[0]
        name = re.sub(r"\\(?![_()])", "/", name)
        return f'](<{name}> "{found[2] or ""}")'

    _check_brackets(text, line, source)
    markdown = parser(source.context.language)
    env: dict[str, Any] = {}
    tokens: list[Token] = []
    try:
        markdown.inline.parse(_ADDRESS.sub(bracketed, text.strip()), markdown, env, tokens)
    except RecursionError:
        raise source.too_deep(line) from None
    return _nodes(tokens, line, source, env, 0)


def _check_brackets(text: str, line: int, source: SourceText) -> None:
    """markdown-it reads the rest of the paragraph again for each one that is open."""
    depth = 0
    for sign in re.findall(r"\\.|[\[\]]", text):
        depth = max(0, depth + (sign == "[") - (sign == "]"))
        if depth > DEEPEST:
            raise source.too_deep(line)


def _pair_underlines(tokens: list[Token]) -> None:
    """A `<u>` or `</u>` with no partner becomes text."""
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


def _styled(tokens: list[Token]) -> Iterator[Token]:
    """With the control codes of a Word file as tags."""
    for token in tokens:
        if token.type != "text" or not _CODE.search(token.content):
            yield token
            continue
        for piece in _CODE.split(token.content):
            if piece in _STYLE_TAGS:
                yield Token("style", _STYLE_TAGS[piece], 1, level=token.level)
            elif piece == STYLE_END:
                yield Token("style", "", -1, level=token.level)
            elif piece != APART:
                yield Token("text", "", 0, content=piece, level=token.level)


def _joined(tokens: list[Token]) -> Iterator[Token]:
    for is_text, run in groupby(tokens, lambda token: token.type in ("text", "text_special")):
        if not is_text:
            yield from run
        elif content := "".join(token.content for token in run):
            yield Token("text", "", 0, content=content)


def _nodes(
    tokens: list[Token], line: int, source: SourceText, env: dict[str, Any], depth: int
) -> list[Node]:
    _pair_underlines(tokens)
    tokens = list(_styled(tokens))
    smarten(tokens, parser(source.context.language))
    stack = [Node("")]
    for token in _joined(tokens):
        if depth + len(stack) > DEEPEST:
            raise source.too_deep(line)
        if token.nesting < 0:
            del stack[max(1, len(stack) - 1) :]
            continue
        node, inner = _node(token, line), token.children
        if node.tag == "inline-note":
            inner = env["footnotes"]["list"][token.meta["id"]]["tokens"]
        if inner:
            node.children = _nodes(inner, line, source, env, depth + len(stack))
        stack[-1].children.append(node)
        if token.nesting:
            stack.append(node)
        # A <br> may be in the middle of a line.
        line += token.markup.count("\n") if token.markup else token.type.endswith("break")
    return stack[0].children


def _node(token: Token, line: int) -> Node:
    attrs: dict[str, str | None] = {name: str(value) for name, value in token.attrs.items()}
    match token.type:
        case "text":
            return words(token.content, line)
        case "code_inline":
            return Node("code", [words(token.content, line)], line=line)
        case "image":
            return Node("picture", attrs=attrs, line=line)
        case "call":
            return Node("call", text=token.markup[2:-1], line=line)
        case "link_open":
            return Node("autolink" if token.markup == "autolink" else "link", [], attrs, line=line)
    return Node(_TAGS.get(token.type, token.tag), line=line)
