"""A letter column, from its file."""

from pathlib import Path

from zine.edition.body import Block, Body
from zine.edition.prose import Manuscript, Setting
from zine.edition.prose.parser import Prose, heading_text, render


def read_letters(path: Path, setting: Setting, take_title: bool = True) -> Manuscript:
    prose = Prose.load(path, setting.root)
    tokens, title = prose.tokens(replies=True), ""
    if take_title and tokens and tokens[0].tag == "h1":
        title, tokens = heading_text(tokens, 0), tokens[3:]
    for token in tokens:
        if token.type == "heading_open" and token.tag == "h2":
            token.attrs["class"] = "writer"
    return Manuscript(title, Body((Block(render(tokens)),)), None, (), prose.text, ())


def held_over(path: Path, root: Path) -> tuple[str, tuple[Path, ...]]:
    return "", ()
