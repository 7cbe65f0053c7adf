"""Opens a source according to its kind."""

import re
from pathlib import Path

from zine.edition.prose.draft import Draft
from zine.edition.prose.plain_text import plain_draft
from zine.edition.prose.reading import Reading
from zine.edition.prose.setting import Setting
from zine.source.mistakes import Refusal
from zine.source.text import read_text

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


def open_source(path: Path, setting: Setting, letters: bool = False) -> Reading:
    suffix = path.suffix.lower()
    if suffix in _WORD_PROCESSORS:
        raise Refusal.of(f"This is {_WORD_PROCESSORS[suffix]}. Save a copy as .docx.", path)
    if suffix == ".docx":
        # Few issues need mammoth, and it is slow to import.
        from zine.edition.prose.word import word_draft

        draft = word_draft(path, setting.findings, letters)
    else:
        text = read_text(path)
        draft = plain_draft(path, text, letters) if suffix == ".txt" else Draft.typed(path, text)
    if len(_EMBEDDED.sub("", draft.markdown)) > _MOST_CHARACTERS:
        message = f"This is over the limit of {_MOST_CHARACTERS:,} characters. Split it."
        raise Refusal.of(message, path)
    return Reading(draft, setting)
