"""Names the characters that no font has, and the files they were typed in."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping
from itertools import chain
from pathlib import Path

from zine.source.mistakes import Findings, Mistake
from zine.source.text import read_text

# Where else printed words come from.
_RECORDS = ("*.yaml", "issues/*/issue.yaml", "games/**/*.yaml", "templates/*.html")


def _records(root: Path) -> Iterator[tuple[Path, str]]:
    for pattern in _RECORDS:
        # The latest issue or turn is the likeliest.
        for path in sorted(root.glob(pattern), key=lambda path: -path.stat().st_mtime):
            yield path, Findings().attempt(lambda: read_text(path)) or ""  # noqa: B023


def _mistake(characters: Collection[str], path: Path | None, text: str) -> Mistake:
    first, *more = sorted(characters, key=text.find)
    name = unicodedata.name(first, "").lower()
    others = f", nor {' '.join(more[:12])}{' ...' * bool(more[12:])}" * bool(more)
    return Mistake(
        f"No font has '{first}' (U+{ord(first):04X}{f', {name}' * bool(name)}){others}, so a box "
        "is printed. Retype it, or install a font that has it.",
        path,
        0 if path and path.suffix == ".docx" else text.count("\n", 0, text.find(first)) + 1,
    )


def missing_glyphs(missing: set[str], texts: Mapping[Path, str], root: Path) -> Iterator[Mistake]:
    unplaced = set(missing)
    for path, text in chain(texts.items(), _records(root)):
        if not unplaced and path not in texts:
            return
        if here := (missing if path in texts else unplaced).intersection(text):
            yield _mistake(here, path, text)
            unplaced -= here
    if unplaced:
        yield _mistake(unplaced, None, "".join(sorted(unplaced)))
