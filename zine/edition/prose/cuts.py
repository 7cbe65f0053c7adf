"""Takes [[cuts]] and comments out before anything else reads the text, so that none can leak."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from zine.edition.prose.comments import comments
from zine.edition.prose.draft import Draft
from zine.edition.prose.nodes import CUT
from zine.source.mistakes import Refusal

_BRACKETS = re.compile(r"\\.|\[+|\]+|\n[ \t]*(?=\n)")


@dataclass(frozen=True)
class Kept:
    markdown: str
    # For each line and the end, the line of the draft on which it begins.
    origins: list[int]
    removed: str


def without_cuts(draft: Draft) -> Kept:
    """A cut leaves its mark, and a comment nothing."""
    text = draft.markdown
    unseen = list(comments(draft)) if draft.is_typed else []
    spans = [(start, end, CUT) for start, end in _cuts(draft, _blanked(text, unseen))]
    spans += [(start, end, "") for start, end in unseen]
    kept, removed, origins, position, line = [], [], [0], 0, 0
    for start, end, mark in [*sorted(spans), (len(text), len(text), "")]:
        # A comment inside a cut has gone with it.
        if start < position:
            continue
        kept.append(text[position:start] + mark)
        removed.append(text[start:end])
        breaks = kept[-1].count("\n")
        origins += range(line + 1, line + 1 + breaks)
        position, line = end, line + breaks + removed[-1].count("\n")
    return Kept("".join(kept), [*origins, line + 1], "\n".join(removed))


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    """So that a bracket in a comment neither opens nor ends a cut."""
    pieces, position = [], 0
    for start, end in spans:
        pieces += [text[position:start], re.sub(r"[\[\]\\]", "x", text[start:end])]
        position = end
    return "".join([*pieces, text[position:]])


def _cuts(draft: Draft, text: str) -> Iterator[tuple[int, int]]:
    """Brackets inside a cut are counted, so that those of a link or a note do not end it early."""
    start: int | None = None
    outside = inside = line = counted = opened = 0
    for found in _BRACKETS.finditer(text):
        line += text.count("\n", counted, found.start())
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
                message = "This ]] ends no cut. Add the [[, or put a space between the brackets."
                raise Refusal(draft.mistake(message, line))
            outside = max(0, outside - length)
        elif sign == "\n":
            outside = 0
    if start is not None:
        message = "This [[ is never closed. End the cut with ]], and pair any [ inside it."
        raise Refusal(draft.mistake(message, opened))
