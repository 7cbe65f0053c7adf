"""Finds the comments in Markdown, in each of the forms that other programs leave unprinted."""

import re
from collections.abc import Iterator

from zine.edition.prose.draft import Draft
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


def comments(draft: Draft) -> Iterator[tuple[int, int]]:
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


def _end(draft: Draft, opening: re.Match[str]) -> int:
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
