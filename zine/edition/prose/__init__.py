"""The editor's writing as HTML, with every word kept and no markup let through.

A source of any kind becomes a `draft` in Markdown, loses its `cuts` and comments, is parsed into
a `tree`, and goes through the steps that `compose` lists.
"""

from pathlib import Path

from markdown_it.token import Token

from zine.edition.body import Body
from zine.edition.prose.compose import FinishedText, ParsedText, body_of
from zine.edition.prose.draft import MarkdownDraft
from zine.edition.prose.grammar import parser
from zine.edition.prose.nodes import words
from zine.edition.prose.pictures import figure
from zine.edition.prose.source_text import SourceText, TextContext, open_source
from zine.edition.prose.typography import smarten
from zine.edition.prose.withheld import refuse_private_headings
from zine.source.text import tidy_text

__all__ = ["FinishedText", "TextContext", "passage", "picture_body", "typographic", "word_passage"]


def typographic(text: str, language: str = "en") -> str:
    """Plain text with proper quotes and dashes, and nothing else changed."""
    token = Token("text", "", 0, content=text)
    smarten([token], parser(language))
    return token.content


def passage(text: str, path: Path, first_line: int, context: TextContext) -> Body:
    """Markdown that is part of another file, where it begins on `first_line`."""
    draft = MarkdownDraft.typed(path, tidy_text(text), first_line)
    return _whole(SourceText(draft, context))


def word_passage(path: Path, context: TextContext) -> Body:
    """A Word file that is printed within a section, and so keeps any title as a heading."""
    return _whole(open_source(path, context))


def _whole(source: SourceText) -> Body:
    parsed = ParsedText(source)
    refuse_private_headings(parsed.nodes, source)
    parsed.mark_asides()
    finished = parsed.finish()
    return finished.body + (finished.rest or Body())


def picture_body(path: Path, caption: str, *options: str) -> Body:
    """A picture that has been checked, across the page, with a caption in plain text."""
    return body_of([figure(path.absolute().as_uri(), [words(caption)], ["wide", *options])])
