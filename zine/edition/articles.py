"""An article, from its file."""

from pathlib import Path

from zine.edition.prose import Manuscript, Setting
from zine.edition.prose.compose import Composition
from zine.edition.prose.draft import Draft
from zine.edition.prose.holds import refuse_holds
from zine.edition.prose.private import refuse_private_headings
from zine.edition.prose.reading import Reading
from zine.edition.prose.replies import mark_asides
from zine.edition.prose.sheets import SHEET_SUFFIXES, checked_sheet, grid_table
from zine.edition.prose.sources import open_source
from zine.source.mistakes import Refusal
from zine.source.rows import read_grid

_NO_HOLD = (
    "An article holds nothing over, so this would print. "
    "List the file as 'letters:' in issue.yaml, or reword the heading."
)


def read_article(path: Path, setting: Setting, take_title: bool = True) -> Manuscript:
    if path.suffix.lower() in SHEET_SUFFIXES:
        return _table_alone(path, setting, take_title)
    article = Composition(open_source(path, setting))
    refuse_holds(article.nodes, _NO_HOLD, article.reading)
    refuse_private_headings(article.nodes, article.reading)
    if take_title:
        article.take_title()
    else:
        article.drop_repeated_title()
    for nodes in (article.nodes, *([note] for note in article.notes.values())):
        mark_asides(nodes)
    return article.finish()


def _table_alone(path: Path, setting: Setting, take_title: bool) -> Manuscript:
    try:
        grid = read_grid(checked_sheet(path, setting.root))
    except ValueError as fault:
        raise Refusal.of(str(fault), path) from None
    article = Composition(Reading(Draft(path, "", original=grid.text), setting))
    titles = list(grid.titles)
    if titles and (take_title or setting.repeats_title(titles[0])):
        article.title = titles.pop(0)
    article.nodes = [grid_table(grid.rows, [], titles)]
    return article.finish()
