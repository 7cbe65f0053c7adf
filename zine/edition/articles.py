"""An article, from its file."""

from pathlib import Path

from zine.edition.prose import FinishedText, TextContext
from zine.edition.prose.compose import ParsedText
from zine.edition.prose.draft import MarkdownDraft
from zine.edition.prose.sheets import SHEET_SUFFIXES, checked_sheet, grid_table, read_grid
from zine.edition.prose.source_text import SourceText, open_source
from zine.edition.prose.withheld import refuse_holds, refuse_private_headings
from zine.source.mistakes import Refusal

_NO_HOLD = (
    "An article holds nothing over, so this would print. "
    "Make the section a letter column, or reword the heading."
)


def read_article(path: Path, context: TextContext) -> FinishedText:
    if path.suffix.lower() in SHEET_SUFFIXES:
        return _table_alone(path, context)
    article = ParsedText(open_source(path, context))
    refuse_holds(article.nodes, _NO_HOLD, article.source)
    refuse_private_headings(article.nodes, article.source)
    article.take_title()
    article.mark_asides()
    return article.finish()


def _table_alone(path: Path, context: TextContext) -> FinishedText:
    try:
        grid = read_grid(checked_sheet(path, context.root))
    except ValueError as fault:
        raise Refusal.of(str(fault), path) from None
    article = ParsedText(SourceText(MarkdownDraft(path, "", original=grid.text), context))
    titles = list(grid.titles)
    if titles and context.accepts_title(titles[0]):
        article.title = titles.pop(0)
    article.nodes = [grid_table(grid.rows, [], titles)]
    return article.finish()
