"""Opens a text according to its kind of file, with where it is to be printed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from zine.edition.prose.cuts import without_cuts
from zine.edition.prose.draft import MarkdownDraft
from zine.edition.prose.plain_text import plain_draft
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.text import read_text

# Of things within things. Deeper still, markdown-it would drop the words.
DEEPEST = 30

# About 200 pages. A picture that is kept in the text does not count.
_MOST_CHARACTERS = 1_000_000
_EMBEDDED = re.compile(r";base64,[A-Za-z0-9+/]+")
_WORD_PROCESSORS = {
    ".doc": "an old Word file",
    ".rtf": "a Rich Text file",
    ".odt": "an OpenDocument file",
    ".pages": "a Pages file",
    ".wpd": "a WordPerfect file",
}


@dataclass(frozen=True)
class TextContext:
    """Where a text is to be printed."""

    root: Path
    # The section's id, with which every id in the text begins.
    anchor: str
    # For warnings. Mistakes are raised, all of a file's at once.
    findings: Findings
    # Each casefolded name of a section of the issue, with its anchor.
    sections: Mapping[str, str]
    language: str = "en"
    # The title that issue.yaml gives, which a leading heading need not repeat.
    given_title: str = ""

    def accepts_title(self, heading: str) -> bool:
        """Whether the heading can be taken for the title: none is given, or it repeats that."""
        given, own = (re.findall(r"\w+", text.casefold()) for text in (self.given_title, heading))
        return not self.given_title or (bool(given) and given == own)


class SourceText:
    """One text on its way to HTML: where it is from, and what has been found in it so far."""

    def __init__(self, draft: MarkdownDraft, context: TextContext, letters: bool = False) -> None:
        self.draft, self.context, self.letters = draft, context, letters
        self.kept = without_cuts(draft)
        self.lines = draft.markdown.split("\n")
        self.mistakes = Findings()
        self.files: dict[Path, None] = {}
        self.references: list[tuple[str, Mistake]] = []

    def mistake(self, message: str, line: int) -> Mistake:
        origins = self.kept.origins
        return self.draft.mistake(message, origins[min(line, len(origins) - 2)])

    def refuse(self, message: str, line: int) -> None:
        self.mistakes.add(self.mistake(message, line))

    def warn(self, message: str, line: int) -> None:
        self.context.findings.warn(self.mistake(message, line))

    def too_deep(self, line: int) -> Refusal:
        message = "Too many quotations, parts or brackets are open here at once. Remove some."
        return Refusal(self.mistake(message, line))


def open_source(path: Path, context: TextContext, letters: bool = False) -> SourceText:
    suffix = path.suffix.lower()
    if suffix in _WORD_PROCESSORS:
        raise Refusal.of(f"This is {_WORD_PROCESSORS[suffix]}. Save a copy as .docx.", path)
    if suffix == ".docx":
        # Few issues need mammoth, and it is slow to import.
        from zine.edition.prose.word import word_draft

        draft = word_draft(path, context.findings, letters)
    elif suffix == ".txt":
        draft = plain_draft(path, read_text(path), letters)
    else:
        draft = MarkdownDraft.typed(path, read_text(path))
    if len(_EMBEDDED.sub("", draft.markdown)) > _MOST_CHARACTERS:
        message = f"This is over the limit of {_MOST_CHARACTERS:,} characters. Split it."
        raise Refusal.of(message, path)
    return SourceText(draft, context, letters)
