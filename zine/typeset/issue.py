"""An edition as pages: one document laid out, and then what is pasted into it."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zine.edition.views import BACK, MAIN, SPREAD, Article, Edition, Look, Part
from zine.graphics.fonts import POINTS_PER_MM, width_in_ems
from zine.graphics.pictures import Frame, local_path, prepare
from zine.source.cache import Cache
from zine.source.mistakes import Findings, Refusal
from zine.source.published import Panel
from zine.typeset.boxes import Leaf, first_pages
from zine.typeset.folios import CENTRE, Folios
from zine.typeset.gaps import fit_fillers
from zine.typeset.makeup import Makeup, faults, layout_cost, start_of
from zine.typeset.page import Page
from zine.typeset.page_breaks import better_makeup
from zine.typeset.rendering import IN_PROCESS, Preparation, Renderer
from zine.typeset.templates import fill
from zine.typeset.text_fitting import TextFitter
from zine.typeset.typesetter import LayOut, Layout, Pdf, typesetter

if TYPE_CHECKING:
    from zine.typeset.pdf_editing import PdfEditor

# Of the measure, for a clipping beside the mailing panel.
BESIDE = 0.38
# Each is a whole layout. An issue of so many pages gets only one.
_MOST_RETRIES, _VERY_LONG = 3, 60
_USUAL = Makeup()
# Of the page's depth, where the first section begins on the front page.
_COVER_SHARE = 0.36
# The cover's, in millimetres, while the front page is measured.
_STAND_IN_HEIGHT = 1.0


@dataclass(frozen=True)
class Pages:
    pdf: Pdf
    # How many of its pages were not pasted in.
    laid_out: int
    # Where each anchor is, in pages from the start of the first.
    places: dict[str, float]
    # The printed number of the page on which each section begins.
    numbers: dict[str, str]
    panel: Panel | None
    fillers: tuple[Article, ...]
    # The numbers of the pages that still have a gap.
    sparse: tuple[str, ...]
    # By anchor: each section that came forward to fill a gap, and the one that it now precedes.
    brought_forward: dict[str, str]
    # All the HTML that was set.
    source: str
    # The screen edition, if it was asked for.
    screen: bytes = b""


def front_pictures(
    root: Path, look: Look, cover: str = "", finish: str = ""
) -> Iterator[Preparation]:
    """For the cache. The cover is made at the size that it most often has."""
    page, cache = Page.of(look), Cache(root).pictures
    if look.logo:
        yield partial(prepare, look.logo, page.logo_frame, look.pictures, cache)
    for height in (_STAND_IN_HEIGHT, page.depth * _COVER_SHARE) if cover else ():
        yield partial(prepare, cover, Frame(page.measure, height), finish or look.pictures, cache)


class Typesetting:
    def __init__(self, edition: Edition, root: Path) -> None:
        self._root, self._page = root, Page.of(edition.look)
        self._folios = Folios(edition)
        self._edition, self._written = edition, list[str]()
        page, fitter = self._page, self._fitter(self._folios)
        self._panel = (86 if page.small else 72) if edition.beside_panel else 62
        beside = Frame(page.measure * BESIDE - 3, self._panel - 18)
        self._fitted = replace(
            edition,
            sections=tuple(map(fitter.section, edition.sections)),
            beside_panel=edition.beside_panel and fitter.framed(edition.beside_panel, beside),
        )

    def in_colour(self) -> "Typesetting":
        look = replace(self._edition.look, pictures="colour")
        return Typesetting(replace(self._edition, look=look), self._root)

    def _fitter(self, folios: Folios) -> TextFitter:
        cache = Cache(self._root).pictures
        return TextFitter(self._page, self._edition.look.pictures, folios, cache)

    def _title_points(self, title: str) -> float:
        """A title fills the measure, within reason; a very long one takes a second line."""
        measure = self._page.measure * POINTS_PER_MM
        size = measure * 0.985 / (width_in_ems(title, self._page.title_font) or 1)
        # A front page that has the mailing panel has less to spare.
        largest = measure / (8 if self._edition.look.panel == "front" else 5.6)
        return round(max(measure / 16, min(size, largest)), 1)

    def _last_run(self) -> str:
        """The run of pages that the mailing panel ends, when it is on the back."""
        sections = self._edition.sections
        last = sections[-1] if sections else None
        if not self._edition.look.numbered_covers or (isinstance(last, Part) and last.supplied):
            return BACK
        return last.run if last else MAIN

    def html(
        self,
        template: str = "issue.html",
        cover_height: float = _STAND_IN_HEIGHT,
        makeup: Makeup = _USUAL,
        **more: Any,
    ) -> str:
        edition, page, fitter = self._fitted, self._page, self._fitter(self._folios)
        sections = (
            fitter.section(own, scale) if (scale := makeup.scales.get(own.anchor)) else fitted
            for own, fitted in zip(self._edition.sections, edition.sections, strict=True)
        )
        cover = edition.cover and fitter.framed(edition.cover, Frame(page.measure, cover_height))
        edition = replace(edition, sections=tuple(sections), cover=cover)
        views = {
            "edition": edition,
            "page": page,
            "medium": "paper",
            "panel": {
                "height": self._panel,
                "beside": page.measure * BESIDE,
                "run": self._last_run(),
            },
            "title_points": self._title_points(edition.title),
            "points_for": self._title_points,
            "start_of": start_of,
            "makeup": makeup,
            "folio": self._folios.number,
            "page_of": self._folios.in_words,
        }
        self._written.append(fill(self._root, template, **views | more))
        return self._written[-1]

    def _front(self) -> str:
        return self.html("front.html", anchors=self._folios.anchors)

    def inputs(self, renderer: Renderer = IN_PROCESS) -> list[str]:
        """All that the pages depend on, but for the files that these name."""
        if self._edition.cover:
            renderer.rehearse(self._front, self._root)
        loose = (self._edition.cover, self._edition.fillers)
        found = [self.html(), self._spread(self._folios), repr(loose)]
        self._written.clear()
        return found + [each.supplied for each in self._edition.sections if isinstance(each, Part)]

    def _cover_height(self, lay_out: LayOut) -> float:
        """The picture takes what the front page can spare, which is found by setting it alone."""
        first, *more = lay_out(self._front()).leaves
        opening = next(iter(self._edition.sections), None)
        alone = opening is None or opening.new_page or opening.run != MAIN
        room = 0 if more else first.room - 2
        if opening is None and self._edition.look.panel == "back":
            room -= self._panel + 8
        # Below this, what is left could not take a heading and a few lines.
        shares = not alone and room > self._page.depth * 0.56
        return max(30, self._page.depth * _COVER_SHARE if shares else room)

    def pages(
        self,
        findings: Findings,
        texts: Mapping[Path, str],
        template: str,
        renderer: Renderer = IN_PROCESS,
    ) -> Pages:
        edition = self._edition
        with typesetter(self._root, findings, texts, renderer) as lay_out:
            height = self._cover_height(lay_out) if edition.cover else 0
            layout, makeup = self._fitted_layout(
                lambda makeup: lay_out(self.html(template, height, makeup)), renderer
            )
            leaves = layout.leaves
            self._check_beside(leaves)
            folios = Folios(edition, leaves)
            supplied = [
                each for each in edition.sections if isinstance(each, Part) and each.supplied
            ]
            taken = {part.anchor for part in supplied}
            ours = {n: leaf for n, leaf in enumerate(leaves) if leaf.run not in taken}
            drawn = layout.pdf()
            # Not before the layout, which would have to wait for pikepdf.
            from zine.typeset.pdf_editing import PdfEditor

            with PdfEditor(drawn, folios.labels) as editor:
                signs_off = template == "issue.html" and len(leaves) > 1 and len(leaves) - 1 in ours
                used, room = self._fill_gaps(editor, ours, folios, signs_off, lay_out)
                for part in supplied:
                    onto = [n for n, leaf in enumerate(leaves) if leaf.run == part.anchor]
                    editor.supplied(local_path(part.supplied), onto)
                if spread := self._spread(folios):
                    there = [each for each in folios.anchors if folios.known(each) == CENTRE]
                    editor.spread(lay_out(spread).pdf(), CENTRE, there)
                pdf = editor.finished()
        places = {
            anchor: number + leaves[number].anchors[anchor][0] / self._page.height
            for anchor, number in first_pages(leaves).items()
        }
        fifth = self._page.height / 5
        sparse = [folios.labels[n] for n in room if room[n] > fifth and n < len(leaves) - 1]
        source = "".join(self._written) + "".join(f'"{part.supplied}"' for part in supplied)
        numbers = {each.anchor: folios.known(each.anchor) for each in edition.sections}
        panel = next(
            (
                Panel.model_construct(
                    page=pdf.pages if number else 1, theme=edition.look.theme, blanks=leaf.blanks
                )
                for number, leaf in enumerate(leaves)
                if leaf.blanks
            ),
            None,
        )
        moved = makeup.brought_forward(edition.sections)
        return Pages(pdf, len(leaves), places, numbers, panel, used, tuple(sparse), moved, source)

    def _fitted_layout(
        self, set_as: Callable[[Makeup], Layout], renderer: Renderer
    ) -> tuple[Layout, Makeup]:
        """It is laid out again while there are gaps or strays that another make-up may mend."""
        sections, page = self._edition.sections, self._page
        kept = {0: set_as(_USUAL)}
        tried, best = [(_USUAL, kept[0].leaves)], 0
        is_very_long = len(kept[0].leaves) >= _VERY_LONG
        for number in range(1, 2 if is_very_long else _MOST_RETRIES + 1):
            if not any(faults(sections, tried[best][1], page)):
                break
            makeup = better_makeup(sections, tried[-1][1], page, tried[-1][0])
            if makeup is None or any(makeup == each for each, _ in tried):
                break
            # Two very long layouts would take too much memory, and the first is seldom the better.
            if is_very_long:
                kept.clear()
                renderer.free_documents()
            kept[number] = set_as(makeup)
            tried.append((makeup, kept[number].leaves))
            best = min(best, number, key=lambda at: layout_cost(sections, tried[at][1], page))
            kept = {at: layout for at, layout in kept.items() if at == best}
        if not kept:
            renderer.free_documents()
        return kept.get(best) or set_as(tried[best][0]), tried[best][0]

    def _check_beside(self, leaves: Sequence[Leaf]) -> None:
        for anchors in (leaf.anchors for leaf in leaves if "panel" in leaf.anchors):
            end, _ = anchors.get("beside-panel-end", (math.inf, 0))
            if self._edition.beside_panel and end > anchors["panel"][1] + 1:
                raise Refusal.of(
                    "The `beside panel` piece in issue.yaml is too long to stand there. Cut it to "
                    "about 70 words, or move it into the contents as a `clipping`."
                )

    def _fill_gaps(
        self,
        editor: "PdfEditor",
        leaves: dict[int, Leaf],
        folios: Folios,
        signs_off: bool,
        lay_out: LayOut,
    ) -> tuple[tuple[Article, ...], dict[int, float]]:
        fillers, page = self._edition.fillers, self._page
        last = leaves[max(leaves)]
        signs_off = signs_off and last.room > last.gap_bottom / 2
        if not fillers and not signs_off:
            return (), {number: leaf.room for number, leaf in leaves.items()}
        fitter = self._fitter(folios)
        frame = Frame(page.measure, page.depth * 0.25)
        fitted = [
            fitter.framed(each, frame) if each.kind == "picture" else fitter.flowed(each)
            for each in fillers
        ]
        filler_pages = lay_out(self.html("fillers.html", fillers=fitted))
        first_page = first_pages(filler_pages.leaves)
        starts = [first_page[f"start-{name}"] for name in (*range(1, len(fillers) + 1), "sign-off")]
        top = page.margin + page.head
        heights = [
            filler_pages.leaves[start].gap_top - top if end == start + 1 else math.inf
            for start, end in zip(starts, [*starts[1:], len(filler_pages.leaves)], strict=True)
        ]
        fits, room = fit_fillers(
            heights[:-1], leaves, heights[-1] if signs_off else 0, self._within_games(leaves)
        )
        pdf = editor.open(filler_pages.pdf())
        for fit in fits:
            editor.filler(pdf, starts[fit.filler], fit.page, fit.top - top)
        used = sorted(fit.filler for fit in fits if fit.filler < len(fillers))
        return tuple(fillers[index] for index in used), room

    def _within_games(self, leaves: Mapping[int, Leaf]) -> set[int]:
        """The pages that end in the middle of a game's report."""
        games = {f"all-{each.anchor}" for each in self._edition.sections if each.kind == "game"}
        return {
            n
            for n, leaf in leaves.items()
            if n + 1 in leaves and games & leaf.anchors.keys() & leaves[n + 1].anchors.keys()
        }

    def _spread(self, folios: Folios) -> str:
        page = self._page
        for section in self._fitted.sections:
            if section.place == SPREAD:
                frame = Frame(2 * (page.width - page.margin), page.depth - 16)
                if isinstance(section, Article):
                    section = self._fitter(folios).framed(section, frame)
                return self.html("spread.html", section=section, frame=frame)
        return ""
