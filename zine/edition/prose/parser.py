"""The editor's Markdown as HTML, with every word kept and no markup let through."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from PIL import Image

from zine.edition.prose.replies import mark_replies
from zine.source.mistakes import Findings, Mistake
from zine.source.text import read_text


def _text(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    token = tokens[index]
    text = re.sub(r"(?<!-)--(?!-)", "–", re.sub(r"(?<!-)---(?!-)", "—", token.content))
    html = str(escape(re.sub(r"(?<!\.)\.\.\.(?!\.)", "…", text)))
    return f'<span class="editor">{html}</span>' if token.meta.get("editor") else html


@cache
def _markdown() -> MarkdownIt:
    # An indented paragraph is not code, and `[Name]: words` is not a link to be swallowed.
    parser = MarkdownIt("js-default", {"typographer": True})
    parser.disable(["code", "reference", "replacements"])
    parser.add_render_rule("text", _text)
    return parser


@dataclass(frozen=True)
class Prose:
    """Markdown from `path`, where it begins on `first_line`."""

    text: str
    path: Path
    root: Path
    first_line: int = 1

    @classmethod
    def load(cls, path: Path, root: Path) -> "Prose":
        return cls(read_text(path), path, root)

    def tokens(self, replies: bool = False) -> list[Token]:
        findings = Findings()
        tokens = _markdown().parse(self.text)
        lines = self.text.split("\n")
        columns = 0
        for index, token in enumerate(tokens):
            line = token.map[0] if token.map else 0
            if token.type == "list_item_open" and token.info:
                # Printed as typed: `1901. A good year` must not become item 1.
                token.attrs["data-number"] = token.info + token.markup
            elif token.type == "fence" and token.info.strip().count(" "):
                token.content = f"{token.info}\n{token.content}"
            elif token.type == "table_open" and token.map:
                rows = lines[slice(*token.map)]
                # A long table must be free to break, or it could never be placed.
                if len(rows) < 12 and sum(map(len, rows)) < 600:
                    token.attrs["class"] = "short"
            elif token.type == "tr_open":
                cells = len(re.split(r"(?<!\\)\|", lines[line].strip(" >\t").strip("|")))
                if tokens[index - 1].type == "thead_open":
                    columns = cells
                elif cells > columns:
                    message = (
                        "This row has more cells than the table's heading. Add a column there."
                    )
                    findings.add(self._mistake(message, line))
            if token.children:
                token.children = self._inline(token.children, line, findings)
        if replies and (unclosed := mark_replies(tokens)) is not None:
            findings.add(self._mistake("This (( is never closed. End the reply with )).", unclosed))
        findings.settle()
        return tokens

    def _mistake(self, message: str, line: int) -> Mistake:
        return Mistake(message, self.path, self.first_line + line)

    def _inline(self, children: list[Token], line: int, findings: Findings) -> list[Token]:
        kept, address = [], ""
        for child in children:
            kept.append(child)
            line += child.type in ("softbreak", "hardbreak")
            if child.type == "link_open":
                address = "" if child.markup == "autolink" else unquote(str(child.attrs["href"]))
                if not re.match("https?:|mailto:", str(child.attrs["href"])):
                    # It would point into the editor's own disk.
                    del child.attrs["href"]
            elif child.type == "link_close" and address and kept[-2].content != address:
                # Paper cannot be clicked.
                kept.append(Token("text", "", 0, content=f" ({address})"))
            elif child.type == "image":
                try:
                    child.attrs["src"] = self._picture(unquote(str(child.attrs["src"]))).as_uri()
                except ValueError as fault:
                    findings.add(self._mistake(str(fault), line))
        return kept

    def _picture(self, name: str) -> Path:
        path = (self.path.parent / name).resolve()
        if "://" in name or not path.is_relative_to(self.root.resolve()):
            raise ValueError(f"The picture '{name}' is outside the zine's folder. Copy it in.")
        if not path.is_file():
            raise ValueError(f"There is no picture '{name}'. Put it beside this file.")
        try:
            with Image.open(path) as picture:
                picture.load()
        except (OSError, SyntaxError, Image.DecompressionBombError):
            raise ValueError(
                f"The picture '{name}' cannot be read. Save it as JPEG or PNG."
            ) from None
        return path


def render(tokens: Sequence[Token]) -> Markup:
    return Markup(_markdown().renderer.render(tokens, _markdown().options, {}))


def heading_text(tokens: Sequence[Token], index: int) -> str:
    """The words of the heading that opens at a token."""
    return render(tokens[index + 1 : index + 2]).striptags()


def typographic(text: str) -> str:
    """Plain text with proper quotes and dashes, and nothing else changed."""
    parser = _markdown()
    with parser.reset_rules():
        parser.inline.ruler.enableOnly(["text"])
        return render(parser.parseInline(text)).unescape()
