"""Takes the editor's [[cuts]] out before anything else reads the text, so that none can leak."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from zine.edition.prose.draft import Draft
from zine.edition.prose.nodes import CUT
from zine.source.mistakes import Findings, Refusal

_BRACKETS = re.compile(r"\\.|\[+|\]+|\n[ \t]*(?=\n)")


@dataclass(frozen=True)
class Kept:
    markdown: str
    # For each line and the end, the line of the draft on which it begins.
    origins: list[int]
    removed: str


def without_cuts(draft: Draft, warnings: Findings) -> Kept:
    text = draft.markdown
    kept, removed, origins, position, line = [], [], [0], 0, 0
    for start, end in [*_cuts(draft, warnings), (len(text), len(text))]:
        kept.append(text[position:start])
        removed.append(text[start:end])
        breaks = kept[-1].count("\n")
        origins += range(line + 1, line + 1 + breaks)
        position, line = end, line + breaks + removed[-1].count("\n")
    return Kept(CUT.join(kept), [*origins, line + 1], "\n".join(removed))


def _cuts(draft: Draft, warnings: Findings) -> Iterator[tuple[int, int]]:
    """Brackets inside a cut are counted, so that those of a link or a note do not end it early."""
    start: int | None = None
    outside = inside = line = counted = opened = 0
    for found in _BRACKETS.finditer(draft.markdown):
        line += draft.markdown.count("\n", counted, found.start())
        counted, sign, length = found.start(), found[0][0], len(found[0])
        if start is not None:
            if sign == "]" and length >= inside + 2:
                yield start, found.start() + inside + 2
                start = None
            elif sign in "[]":
                inside = max(0, inside + (length if sign == "[" else -length))
        elif sign == "[" and length > 1:
            start, inside, opened = found.start(), length - 2, line
        elif sign == "[":
            outside += 1
        elif sign == "]":
            if length > max(outside, 1):
                message = "This ]] ends no cut, so the words before it will print. Add the [[."
                warnings.warn(draft.mistake(message, line))
            outside = max(0, outside - length)
        elif sign == "\n":
            outside = 0
    if start is not None:
        message = "This [[ is never closed. End the cut with ]], and pair any [ inside it."
        raise Refusal(draft.mistake(message, opened))
