"""Takes [[cuts]] and comments out before anything else reads the text, so that none can leak.

A comment may have any of the forms that other programs leave unprinted.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from zine.edition.prose.draft import MarkdownDraft
from zine.edition.prose.nodes import CUT
from zine.source.mistakes import Refusal

# How each form begins, how it ends, and that ending for a message. Word processors curl the dashes.
_PAIRS = {
    "html": (r"<!(?:--|[–—])", r"(?:--!?|[–—]) ?>", "-->"),
    "liquid": (r"\{%-? *comment *-?%\}", r"\{%-? *endcomment *-?%\}", "{% endcomment %}"),
    "kramdown": (r"\{::comment\}", r"\{:/(?:comment)?\}", "{:/comment}"),
    "critic": (r"\{>>", r"<<\}", "<<}"),
    "mdx": (r"\{/\*", r"\*/\}", "*/}"),
    "jinja": (r"\{#(?![\w-]+\})", r"#\}", "#}"),
    "obsidian": (r"(?<![%\d])%%(?!%)", r"%%", "%%"),
}
# A link's definition that leads nowhere, or that is labelled as a comment.
_DEFINITION = (
    r"^[ \t\xa0>]*+\[(?:(?://+|(?i:comment))\]:|[^\[\]\n^][^\[\]\n]{0,999}+\]:[ \t\xa0]*+(?:#|<>)"
    r"(?=[\s(\"'“‘]|$))[ \t\xa0]*+(?:#|<>)?[ \t\xa0]*+"
)
_CODE = r"^ *+```[^`\n]*+\n(?s:.*?)^ *+```|`[^`\n]++`"
_OPENING = re.compile(
    "|".join(
        [
            rf"\\.|{_CODE}|(?P<definition>{_DEFINITION})",
            *(f"(?P<{form}>{opening})" for form, (opening, _, _) in _PAIRS.items()),
        ]
    ),
    re.M,
)
_FRONT_MATTER = re.compile(r"---\n[a-z][\w-]*:.*\n(?:.+\n){0,100}?(?:---|\.\.\.)$", re.M)
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_LINE = re.compile(r".*")
_REST_IS_BLANK = re.compile(r"[ \t]*$", re.M)
_CLOSERS = {"(": ")", '"': '"', "'": "'", "“": "”", "‘": "’"}

_BRACKETS = re.compile(r"\\.|\[+|\]+|\n[ \t]*(?=\n)")


def _comments(draft: MarkdownDraft) -> Iterator[tuple[int, int]]:
    """The start and end of each. One with lines to itself takes the line break before it too."""
    text, position = draft.markdown, 0
    if front := _FRONT_MATTER.match(text):
        yield front.span()
        position = front.end()
    while found := _OPENING.search(text, position):
        if not found.lastgroup:
            position = found.end()
            continue
        start, end = found.start(), _end(draft, found)
        line_break = text.rfind("\n", position, start)
        rest = _REST_IS_BLANK.match(text, end)
        if rest and line_break >= 0 and not text[line_break:start].strip():
            start, end = line_break, rest.end()
        yield start, end
        position = end


def _end(draft: MarkdownDraft, opening: re.Match[str]) -> int:
    text, start, form = draft.markdown, opening.end(), str(opening.lastgroup)
    if form == "definition":
        closer = _CLOSERS.get(text[start : start + 1], "")
        end = _definition_end(text, start, closer)
    else:
        _, pattern, closer = _PAIRS[form]
        closing = re.compile(pattern).search(text, start)
        end = closing.end() if closing else None
    # These signs have other uses, so a distant one may not be the end of this comment.
    is_brief = form in ("definition", "jinja", "obsidian")
    if end is not None and not (is_brief and _BLANK_LINE.search(text, start, end)):
        return end
    where = " in the same paragraph" if is_brief else ""
    message = f"This comment is never closed. End it with {closer}{where}, or make it [[a cut]]."
    raise Refusal(draft.mistake(message, text.count("\n", 0, start)))


def _definition_end(text: str, start: int, closer: str) -> int | None:
    """The end of the line on which its brackets or quotation marks close, if it has any."""
    depth = 0
    for line in _LINE.finditer(text, start):
        if closer == ")":
            depth += line[0].count("(") - line[0].count(")")
            if depth <= 0:
                return line.end()
        elif line[0].rstrip(" .").endswith(closer):
            return line.end()
    return None


@dataclass(frozen=True)
class AfterCuts:
    markdown: str
    # For each line and the end, the line of the draft on which it begins.
    origins: list[int]
    removed: str


def without_cuts(draft: MarkdownDraft) -> AfterCuts:
    """A cut leaves its mark, and a comment nothing."""
    text = draft.markdown
    unseen = list(_comments(draft)) if draft.is_typed else []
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
    return AfterCuts("".join(kept), [*origins, line + 1], "\n".join(removed))


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    """So that a bracket in a comment neither opens nor ends a cut."""
    pieces, position = [], 0
    for start, end in spans:
        pieces += [text[position:start], re.sub(r"[\[\]\\]", "x", text[start:end])]
        position = end
    return "".join([*pieces, text[position:]])


def _cuts(draft: MarkdownDraft, text: str) -> Iterator[tuple[int, int]]:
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
