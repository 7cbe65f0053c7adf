"""The editor's writing as HTML, with every word kept and no markup let through.

A source of any kind becomes a `draft` in Markdown, loses its `cuts` and `comments`, is parsed into
a `tree`, and goes through the steps that `compose` lists.
"""

from collections.abc import Sequence
from pathlib import Path

from markdown_it.token import Token
from markupsafe import Markup

from zine.edition.body import Block
from zine.edition.prose.compose import Composition, blocks
from zine.edition.prose.draft import Draft
from zine.edition.prose.figures import figure
from zine.edition.prose.grammar import parser
from zine.edition.prose.nodes import words
from zine.edition.prose.private import refuse_private_headings
from zine.edition.prose.reading import Reading
from zine.edition.prose.setting import Manuscript, Setting
from zine.edition.prose.typography import polish
from zine.source.text import tidy_text

__all__ = ["Manuscript", "Setting", "passage", "picture_block", "typographic"]


def typographic(text: str, language: str = "en") -> str:
    """Plain text with proper quotes and dashes, and nothing else changed."""
    token = Token("text", "", 0, content=text)
    polish([token], parser(language))
    return token.content


def passage(text: str, path: Path, first_line: int, setting: Setting) -> Markup:
    """Markdown that is part of another file, where it begins on `first_line`."""
    draft = Draft.typed(path, tidy_text(text), first_line)
    composition = Composition(Reading(draft, setting))
    refuse_private_headings(composition.nodes, composition.reading)
    manuscript = composition.finish()
    return Markup(manuscript.body) + Markup(manuscript.rest or "")


def picture_block(path: Path, caption: str, options: Sequence[str]) -> Block:
    """A picture that has been checked, with a caption in plain text."""
    chosen = [option.casefold() for option in options]
    return blocks([figure(path.absolute().as_uri(), [words(caption)], chosen)])[0]
