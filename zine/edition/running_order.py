"""An issue's contents as sections, each on its run of pages."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

from zine.accounts.charges import Mailing
from zine.blocks.games import with_diagram
from zine.edition.body import Body
from zine.edition.file_sections import FileSections
from zine.edition.games import game_report
from zine.edition.generated_sections import CREDIT, credit_page, list_page, record_page, rules_page
from zine.edition.issue import BACK_COVER, CONTENTS, Issue, Item, anchors_of, is_picture, with_inner
from zine.edition.issue_file import ContentsEntry, IssueFile, IssueTerms, LoosePiece
from zine.edition.prose import picture_body, typographic
from zine.edition.turns import Instalment, instalment
from zine.edition.views import BACK, MAIN, SPREAD, Article, BlockPage, GameReport, Part, Section
from zine.play.checking import check_game
from zine.play.game import Game
from zine.source.mistakes import Findings, Refusal, remedies_of
from zine.source.settings import Settings
from zine.source.supplied_pdf import page_count


class RunningOrder:
    """It checks all it can even where the file, the settings or the mailing could not be read."""

    def __init__(
        self,
        issue: Issue,
        file: IssueTerms | None,
        settings: Settings | None,
        mailing: Mailing | None,
        findings: Findings,
    ) -> None:
        self._issue, self._findings = issue, findings
        self._dates = (file.date, file.deadline) if file else (date.min, None)
        self._copies = mailing.copies if mailing else ()
        self.sections: list[Section] = []
        self.instalments: list[Instalment] = []
        self.told: dict[str, tuple[str, ...]] = {}
        # The second halves of articles, until they are placed.
        self._waiting: list[tuple[ContentsEntry, Article]] = []

        self._claimed: list[Path | None] = []
        self.cover: Article | None = None
        self.beside_panel: Article | None = None
        self.fillers: tuple[Article, ...] = ()

        self._settings = settings
        self._contents, self._back = issue.sound_items(CONTENTS), issue.sound_items(BACK_COVER)
        self._anchors, names = anchors_of([*self._contents, *self._back])
        self._language = settings.written_in if settings else "en"
        self.files = FileSections(issue.folder.root, names, self._language, findings)

    def add_all(self, file: IssueFile | None) -> None:
        issue, settings, findings = self._issue, self._settings, self._findings
        self._claimed = [each.entry.continued for each in with_inner(self._contents + self._back)]
        self.add(self._contents)
        self.add(self._back, BACK)

        self.cover = self._loose(file.cover if file else None, "cover")
        beside = file.beside_panel if file else None
        self.beside_panel = self._loose(beside, "beside", "clipping")
        fillers = enumerate(file.fillers if file else (), 1)
        self.fillers = tuple(filter(None, (self._loose(f, f"filler-{n}") for n, f in fillers)))
        if file and file.cover and not is_picture(file.cover.file):
            findings.add(issue.document.mistake(("cover",), "The cover is a picture. Name one."))
        if self.beside_panel and settings and settings.panel_place == "none":
            message = "This zine has no mailing panel. Move this into the contents as a `clipping`."
            findings.add(issue.document.mistake(("beside panel",), message))
        self.files.check_references(self.sections)
        self._drop_repeated_maps()

    def _drop_repeated_maps(self) -> None:
        """A game's start shows the same board as its rules."""
        shown = [t.diagram for s in self.sections if isinstance(s, GameReport) for t in s.turns]
        self.sections = [
            replace(s, blocks=with_diagram(s.blocks, None))
            if isinstance(s, BlockPage) and s.kind == "rules" and s.diagram in shown
            else s
            for s in self.sections
        ]

    def _loose(self, piece: LoosePiece | None, anchor: str, *options: str) -> Article | None:
        if piece is None:
            return None
        return self._findings.attempt(lambda: self.files.loose(piece, anchor, *options))

    def _refusal(self, item: Item, message: str, *keys: str) -> Refusal:
        return Refusal(self._issue.document.mistake((*item.keys, *keys), message))

    @contextmanager
    def _blaming(self, item: Item, *keys: str) -> Iterator[None]:
        """A ValueError is a mistake on this item's line."""
        try:
            yield
        except ValueError as fault:
            place = (*item.keys, *keys)
            mistake = self._issue.document.mistake(place, str(fault), *remedies_of(fault))
            raise Refusal(mistake) from None

    def add(self, items: list[Item], run: str = MAIN, depth: int = 0) -> None:
        earlier = list(self._waiting)
        for item in items:
            with self._findings.collect():
                if section := self._section(item):
                    own = section.anchor if isinstance(section, Part) else run
                    self._check_place(item, section, run)
                    self.sections.append(replace(section, run=own, depth=depth))
            self.add(item.inner(), self._anchors[item.keys], depth + 1)
        # What the editor did not place goes at the end of its own subzine, or of the issue.
        for entry, rest in [each for each in self._waiting if each not in earlier]:
            if entry.file not in self._claimed:
                self._waiting.remove((entry, rest))
                self.sections.append(replace(rest, run=run, depth=depth))

    def _check_place(self, item: Item, section: Section, run: str) -> None:
        if section.place == SPREAD and any(each.place == SPREAD for each in self.sections):
            raise self._refusal(item, "The centre spread is taken. Give this one another place.")
        if run == BACK and isinstance(section, Part):
            raise self._refusal(item, "This has pages of its own. Move it into the contents.")

    def _section(self, item: Item) -> Section | None:
        entry, anchor = item.entry, self._anchors[item.keys]
        section: Section | None
        rest = None
        if entry.continued:
            return replace(self._second_half(item), new_page=entry.new_page)
        if entry.is_part:
            return self._part(item, anchor)
        if entry.file:
            last = self.sections[-1] if self.sections else None
            is_inner = len(item.keys) > 2
            opens = last.title if is_inner and isinstance(last, Part) and last.pages == 0 else ""
            section, rest = self.files.section(entry, entry.file, anchor, opens)
        elif entry.notice:
            line = self._issue.document.mistake(item.keys, "").line
            section = self.files.notice(entry, self._issue.document.path, line, anchor)
        elif entry.rules:
            with self._blaming(item):
                section = rules_page(self._issue.folder, entry.rules, anchor)
        elif entry.record:
            section = self._record(item, anchor)
        elif entry.page == CREDIT:
            section = credit_page(self._copies, self._issue.folder.currency_if_known(), anchor)
        elif entry.page:
            section = list_page(self._issue.folder, entry.page, anchor)
        else:
            section = self._game(item, anchor)
        if section is None:
            return None
        language = entry.language or self._language
        caption = entry.caption if section.kind == "box" else ""
        section = replace(
            section,
            title=typographic(entry.title, language) or section.title,
            subtitle=typographic(entry.subtitle or caption, language) or section.subtitle,
            byline=typographic(entry.by, language),
            reprinted_from=typographic(entry.reprinted_from, language),
            language=entry.language,
            columns=entry.columns,
            new_page=entry.new_page,
            listed=entry.listed if "listed" in entry.model_fields_set else section.listed,
        )
        if section.listed and not section.title:
            raise self._refusal(item, "To be in the contents it needs a `title`.", "listed")
        if rest and isinstance(section, Article):
            second = replace(
                section,
                anchor=f"rest-{anchor}",
                title=section.title or (self.sections[-1].title if self.sections else ""),
                body=rest,
                continued_from=anchor,
                new_page=False,
                listed=False,
            )
            self._waiting.append((entry, second))
            return replace(section, continued_on=second.anchor)
        return section

    def _record(self, item: Item, anchor: str) -> Section:
        # It loads every kind of record, and many an issue prints none.
        from zine.records.catalogue import Record

        name = item.entry.record
        record = Record.load(self._issue.folder, name, self._dates[0], self._findings)
        with self._blaming(item, "show"):
            page = record.page(item.entry.show)
        if page.told:
            self.told[name] = (*self.told.get(name, ()), *page.told)
        return record_page(page, anchor, self._language)

    def _second_half(self, item: Item) -> Article:
        for index, (entry, _) in enumerate(self._waiting):
            if entry.file == item.entry.continued:
                return self._waiting.pop(index)[1]
        raise self._refusal(
            item,
            "Nothing of this is left to continue. List the article above this line, "
            "and put `::: continued` in it where it is to break.",
        )

    def _part(self, item: Item, anchor: str) -> Part:
        entry, language = item.entry, self._language
        title = entry.subzine or entry.supplement
        words = [word for word in re.findall(r"\w[\w'’]*", title) if word.lower() != "the"]
        initials = "".join(word[0] for word in words[:3]).upper() or "S"
        with self._blaming(item, "pdf"):
            pages = page_count(entry.pdf) if entry.pdf else 0
        return Part(
            anchor=anchor,
            title=typographic(title, language),
            subtitle=typographic(entry.subtitle, language),
            byline=typographic(entry.editor, language),
            body=picture_body(entry.masthead, "") if entry.masthead else Body(),
            is_subzine=bool(entry.subzine),
            number=entry.number,
            address=entry.address,
            prefix=entry.prefix or (initials if entry.subzine and not entry.pdf else ""),
            supplied=entry.pdf.as_uri() if entry.pdf else "",
            pages=pages,
        )

    def _game(self, item: Item, anchor: str) -> GameReport | None:
        game = Game.of(self._issue.folder, item.entry.game)
        check_game(game, self._findings)
        earlier = [each for each in self.instalments if each.game.name == game.name]
        with self._blaming(item, "turn"):
            part = instalment(game, item.entry.turn, earlier, self._findings)
        if part is None:
            message = f"{game.title} is over and fully reported, so it is left out."
            self._findings.warn(*self._refusal(item, f"{message} Take it out.").mistakes)
            return None
        self.instalments.append(part)
        report = game_report(part, anchor, *self._dates, self._findings, item.entry.language)
        # An end-game statement printed alone, or a hand-run game, has no map to place.
        drawn = report.turns and report.turns[-1].diagram
        report = replace(report, place=item.entry.map if drawn else "")
        settings = self._settings
        if not settings or not settings.name_renewals or game.file.anonymous or part.stage.result:
            return report
        due = (copy.name for copy in self._copies if copy.renew and game.name in copy.games)
        return replace(report, renewals=tuple(due))
