"""An article, from its file."""

from pathlib import Path

from zine.edition.body import Block, Body
from zine.edition.prose import Manuscript, Setting
from zine.edition.prose.parser import Prose, heading_text, render


def read_article(path: Path, setting: Setting, take_title: bool = True) -> Manuscript:
    prose = Prose.load(path, setting.root)
    tokens, title = prose.tokens(), ""
    if take_title and tokens and tokens[0].type == "heading_open":
        title, tokens = heading_text(tokens, 0), tokens[3:]
    return Manuscript(title, Body((Block(render(tokens)),)), None, (), prose.text, ())
