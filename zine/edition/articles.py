"""Articles and letter columns, from their Markdown."""

from pathlib import Path

from markdown_it.token import Token

from zine.edition.issue import Entry
from zine.edition.prose import Prose, heading_text, render
from zine.edition.views import Article, Letter, LetterColumn

_HEADING_TOKENS = 3


def _take_title(tokens: list[Token], tags: tuple[str, ...]) -> str:
    """Removes the first heading, if it is of one of these levels, and returns its words."""
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and not token.level:
            if token.tag not in tags:
                break
            title = heading_text(tokens, index)
            del tokens[index : index + _HEADING_TOKENS]
            return title
    return ""


def article(entry: Entry, path: Path, root: Path, anchor: str) -> Article:
    tokens = Prose.load(path, root).tokens()
    title = entry.title or _take_title(tokens, ("h1", "h2", "h3", "h4", "h5", "h6"))
    untitled = path.stem.replace("-", " ").replace("_", " ").capitalize()
    return Article(anchor, title or untitled, "", render(tokens))


def letter_column(entry: Entry, path: Path, root: Path, anchor: str) -> LetterColumn:
    tokens = Prose.load(path, root).tokens(replies=True)
    title = entry.title or _take_title(tokens, ("h1",)) or "Letters"
    starts = [
        index
        for index, token in enumerate(tokens)
        if token.type == "heading_open" and token.tag == "h2" and not token.level
    ]
    ends = [*starts, len(tokens)]
    letters = tuple(
        Letter(heading_text(tokens, start), render(tokens[start + _HEADING_TOKENS : end]))
        for start, end in zip(starts, ends[1:], strict=True)
    )
    return LetterColumn(anchor, title, "", render(tokens[: ends[0]]), letters)
