"""Fits running text to the page: its columns, tables, pictures and page references."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from html import unescape
from itertools import groupby
from pathlib import Path

from markupsafe import Markup

from zine.edition.body import Body, Chunk
from zine.edition.views import SIDEWAYS, SPREAD, Article, GameReport, Section
from zine.graphics.fonts import POINTS_PER_MM, width_in_ems
from zine.graphics.pictures import Frame, prepare
from zine.typeset.folios import Folios
from zine.typeset.page import Page
from zine.typeset.tables import MeasuredTable

PICTURE = re.compile(
    r'(?P<figure><figure [^>]*>)?<img data-picture src="(?P<src>[^"]*)" alt="(?P<alt>[^"]*)" '
    r'data-size="(?P<size>\w*)" data-finish="(?P<finish>\w*)"\s*/?>'
)
REFERENCE = re.compile(r'<a class="see" href="#(?P<anchor>[^"]+)">(?P<words>.*?)</a>', re.S)

# Of the page's depth. A taller picture that had to move on would leave its page half empty.
_TALLEST = 0.42
# In millimetres. A full-page picture leaves room for its title and caption.
_FOR_WORDS = 30
_BOX_PADDING = 7
_NARROWEST_LIST = 24
# In characters. Less text than this is not worth a set of columns to itself.
_A_FEW_LINES = 260
_INLINE = r"</?(?:a|b|code|em|i|s|span|strong|sup|u)\b[^>]*>"
_RUN = re.compile(rf"(?:[^\s<]|{_INLINE})++|(<[^>]*>)")
# Only a word with an @, a slash or a dot within it can be an address.
_TAG_OR_WORD = re.compile(r"<[^>]*>|(?<![^\s>])[^\s<@/.]*+[@/.][^\s<]++")
_ADDRESS = re.compile(r"\w@\w|://|\bwww\.")
_LAST_HEADINGS = re.compile(r"(?:<h[1-6]\b(?:(?!<h[1-6]\b|<p\b).)*?</h[1-6]>\s*)+$", re.S)


def with_game_prose(
    game: GameReport,
    change: Callable[[str], str],
    set_account: Callable[[Body], Body] | None = None,
) -> GameReport:
    """The game, with all that its GM and players wrote in Markdown passed through `change`."""

    def in_one_run(body: Body) -> Body:
        return Body((Chunk(Markup(change(body.__html__()))),)) if body.blocks else body

    account = set_account or in_one_run
    turns = tuple(
        replace(turn, account=account(turn.account), notes=Markup(change(turn.notes)))
        for turn in game.turns
    )
    ending = game.ending and replace(
        game.ending,
        statements=tuple((who, Markup(change(text))) for who, text in game.ending.statements),
    )
    return replace(game, turns=turns, ending=ending)


def _length(html: str) -> int:
    return len(Markup(html).striptags()) + _A_FEW_LINES * html.count("<img")


def _breakable(html: str, longest: int) -> str:
    """WeasyPrint breaks an overlong word, but not one that runs across a tag."""

    def run(found: re.Match[str]) -> str:
        if found[1] or "<" not in found[0] or len(re.sub("<[^>]*>", "", found[0])) <= longest:
            return found[0]
        return re.sub("(?<=[^>])(?=<)", "<wbr>", found[0])

    return _RUN.sub(run, html)


def _address_unhyphenated(found: re.Match[str]) -> str:
    """A hyphen would be taken for part of it, so it may break before a dot or an @ instead."""
    if found[0].startswith("<") or not _ADDRESS.search(found[0]):
        return found[0]
    # Not <wbr>: within a span, WeasyPrint would split the word after it as if it began the line.
    return '<span class="unhyphenated">{}</span>'.format(
        re.sub(r"(?<=\w)(?=[.@]\w{4})", "\N{ZERO WIDTH SPACE}", found[0])
    )


def _mark_short_words(html: str, ems: float) -> str:
    """Being ready to break any word slows every line, so paragraphs that need not be are marked."""
    # Beside a picture a line may be of any length.
    if "<img" in html:
        return html
    # Few letters are an em wide. A soft hyphen is treated differently where words may break.
    awkward = re.compile(rf"[^ \n]{{{max(1, int(ems * 0.8))}}}|\xad")

    def paragraph(found: re.Match[str]) -> str:
        words = re.sub("<[^>]*>", "", found[1])
        return found[0] if awkward.search(words) else f'<p class="short-words">{found[1]}</p>'

    return re.sub("<p>(.*?)</p>", paragraph, html, flags=re.S)


class TextFitter:
    def __init__(self, page: Page, finish: str, folios: Folios, cache: Path) -> None:
        self._page, self._finish, self._folios, self._cache = page, finish, folios, cache

    def section(self, section: Section, scale: float = 1) -> Section:
        """`scale` is for a picture."""
        section = replace(section, columns=section.columns or self._page.columns)
        if isinstance(section, GameReport):
            column = self._page.column(section.columns)
            in_column = partial(self._fitted, frame=self._frame(column))
            return with_game_prose(section, in_column, partial(self._account, column=column))
        if not isinstance(section, Article) or section.place == SPREAD or not section.body.blocks:
            return section
        if section.kind in ("picture", "part"):
            share = _TALLEST if section.kind == "picture" else 0.2
            depth = self._page.depth - _FOR_WORDS if section.place else self._page.depth * share
            return self.framed(section, Frame(self._page.measure * scale, depth * scale))
        return self.flowed(section)

    def framed(self, article: Article, frame: Frame) -> Article:
        """In one block, with no picture larger than the frame."""
        html = article.body.__html__()
        html = self._turned(html, frame) if article.place == SIDEWAYS else self._fitted(html, frame)
        return replace(article, body=Body((Chunk(Markup(f'<div class="prose">{html}</div>')),)))

    def flowed(self, article: Article) -> Article:
        columns = article.columns or self._page.columns
        inset = _BOX_PADDING if article.frame else 0
        measure = self._page.measure - inset
        column = self._page.column(columns) - inset / columns
        blocks = []
        runs = self._runs(article.body, column, article.continued_on, bool(article.frame))
        for across, html in runs:
            width = measure if across else column
            inner = self._fitted(html, self._frame(width))
            inner = _mark_short_words(inner, width * POINTS_PER_MM / self._page.points)
            style = "across" if across else "columns"
            blocks.append(Chunk(Markup(f'<div class="{style} prose">{inner}</div>')))
        return replace(article, columns=columns, body=Body(tuple(blocks)))

    def _account(self, body: Body, column: float) -> Body:
        """A hand-run report, in which a wide table or picture stands across the columns."""
        frames = {True: self._frame(self._page.measure), False: self._frame(column)}
        runs = self._runs(body, column)
        return Body(tuple(Chunk(Markup(self._fitted(html, frames[w])), w) for w, html in runs))

    def _turned(self, html: str, frame: Frame) -> str:
        """A picture on its side, with a strip for its caption to run up."""
        em = self._page.points / POINTS_PER_MM
        length = width_in_ems(Markup(html).striptags(), self._page.table_fonts[1]) * em
        line = min(frame.width, frame.height)
        strip = min(math.ceil(length / line) * 1.4 * em, frame.width / 2)
        html = self._fitted(html, Frame(frame.width - strip, frame.height), sideways=True)
        html = html.replace("<figcaption", f'<figcaption style="width:{line:.1f}mm"')
        style = f"margin-right:{strip:.1f}mm;min-height:{min(length, line):.1f}mm"
        return f'<div class="sideways" style="{style}">{html}</div>'

    def _frame(self, width: float) -> Frame:
        return Frame(width, self._page.depth * _TALLEST)

    def _runs(
        self, body: Body, column: float, continued_on: str = "", is_framed: bool = False
    ) -> Iterator[tuple[bool, str]]:
        """The text in turns of columns and of the full measure. `column-span` would lose some."""

        def is_wide(block: Chunk) -> bool:
            if block.wide or not block.table:
                return block.wide
            return not MeasuredTable(block.html, self._page).suits(column)

        runs = [
            (wide, "".join(block.html for block in blocks))
            for wide, blocks in groupby(body.blocks, is_wide)
        ]
        if continued_on:
            words = self._folios.in_words(continued_on)
            wide, html = runs.pop() if runs else (False, "")
            runs.append((wide, f'{html}<p class="jump">Continued on {words}</p>'))
        pieces = []
        for index, (wide, html) in enumerate(runs):
            brief = (runs[1:] or is_framed) and _length(html) < _A_FEW_LINES
            heading = not wide and runs[index + 1 :] and _LAST_HEADINGS.search(html[-600:])
            if heading and not brief:
                # A heading belongs with the wide thing that follows it.
                pieces += [(False, html.removesuffix(heading[0])), (True, heading[0])]
            else:
                pieces.append((wide or bool(brief and "<table" not in html), html))
        for across, same in groupby(pieces, lambda piece: piece[0]):
            yield across, "".join(html for _, html in same)

    def _fitted(self, html: str, frame: Frame, sideways: bool = False) -> str:
        indents = 0

        def table(found: re.Match[str]) -> str:
            nonlocal indents
            if not found[0].startswith("<table"):
                indents += -1 if found[0].startswith("</") else 1
                return found[0]
            width = frame.width - indents * 2 * self._page.points / POINTS_PER_MM
            return MeasuredTable(found[0], self._page).fitted(max(width, 10))

        def dense(found: re.Match[str]) -> str:
            columns = max(1, min(int(found[1]), int(frame.width // _NARROWEST_LIST)))
            return f'<div class="dense" style="columns:{columns}">'

        def divider(found: re.Match[str]) -> str:
            # As many as fill one line, which is then justified.
            ems = width_in_ems(f"{unescape(found[1]).upper()}  •  ", self._page.table_fonts[0])
            each = (ems + 0.12 * (len(found[1]) + 5)) * self._page.points * 0.75 / POINTS_PER_MM
            return found[0] + " • ".join([found[1]] * max(1, int(frame.width / each)))

        html = re.sub(
            r"<table\b.*?</table>|</?(?:ol|ul|aside|blockquote)\b", table, html, flags=re.S
        )
        html = re.sub(r'<div class="dense" data-columns="(\d)">', dense, html)
        html = re.sub(r'<div class="divider" data-words="([^"]*)"[^>]*>', divider, html)
        html = PICTURE.sub(lambda found: self._picture(found, frame, sideways), html)
        html = REFERENCE.sub(self._reference, html)
        html = _TAG_OR_WORD.sub(_address_unhyphenated, html)
        return _breakable(html, int(frame.width * POINTS_PER_MM / self._page.points * 1.2))

    def _picture(self, found: re.Match[str], frame: Frame, sideways: bool) -> str:
        if found["size"] == "small":
            frame = Frame(min(frame.width * 0.45, 55), frame.height / 2)
        finish = found["finish"] or self._finish
        ready = prepare(unescape(found["src"]), frame, finish, self._cache, sideways)
        # A float that moves to the next page would leave its heading behind. This moves both.
        room = ready.height + 8
        keep = f'<div style="height:{room:.0f}mm;margin-bottom:-{room:.0f}mm"></div>'
        opening = found["figure"] or ""
        if opening and found["size"] == "small":
            opening = keep + opening
        return (
            f'{opening}<img class="{finish}" src="{ready.path.as_uri()}" alt="{found["alt"]}" '
            f'style="width:{ready.width:.2f}mm">'
        )

    def _reference(self, found: re.Match[str]) -> str:
        if found["anchor"] not in self._folios.anchors:
            if found["anchor"].startswith("section-"):
                # The proof of one section knows no other's page.
                return f"{found['words']} (page\xa0?)" if found["words"] else "page\xa0?"
            # A heading within a game's notes, which are never long.
            return found["words"] or "nearby"
        page = self._folios.in_words(found["anchor"])
        # A piece that is pasted in afterwards cannot link to the issue.
        words = found["words"] if self._folios.labels else found[0]
        return f"{words} ({page})" if found["words"] else str(page)
