"""WeasyPrint lays out a column many times to balance it, and need break each line only once."""

from copy import copy
from functools import cache, wraps
from types import ModuleType
from typing import Any


@cache
def remember_lines(weasyprint: ModuleType) -> None:
    inline, preferred = weasyprint.layout.inline, weasyprint.layout.preferred
    split = inline.split_first_line

    @wraps(split)
    def remembering(text: str, style: Any, context: Any, *limits: Any, **options: Any) -> Any:
        # Only this page's lines are kept, so that a long issue takes no more memory.
        if getattr(context, "zine_page", -1) != context.current_page:
            context.zine_page, context.zine_lines = context.current_page, {}
        known = context.zine_lines
        key = (text, id(style), limits, *options.items())
        if key not in known:
            # The style is held, lest another take its id.
            known[key] = style, split(text, style, context, *limits, **options)
        _, (line, *measures) = known[key]
        # Drawing alters a line, so each box has its own.
        return copy(line), *measures

    inline.split_first_line = preferred.split_first_line = remembering
