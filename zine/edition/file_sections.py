"""The editor's files as sections, with the references between them checked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from zine.edition.articles import read_article
from zine.edition.body import Body, Chunk
from zine.edition.issue import is_picture
from zine.edition.issue_file import ContentsEntry, LoosePiece
from zine.edition.letters import read_letters
from zine.edition.prose import FinishedText, TextContext, passage, picture_body
from zine.edition.views import Article, Section
from zine.source.mistakes import Findings, Mistake

_FRAMES = ("box", "plug", "clipping")


class FileSections:
    def __init__(
        self, root: Path, anchors: Mapping[str, str], language: str, findings: Findings
    ) -> None:
        self.texts: dict[Path, str] = {}
        self._setting = TextContext(root, "", findings, anchors, language)
        self._references: list[tuple[str, Mistake]] = []

    def _read(self, path: Path, anchor: str, entry: ContentsEntry) -> FinishedText:
        language = entry.language or self._setting.language
        setting = replace(self._setting, anchor=anchor, language=language, given_title=entry.title)
        read = read_letters if entry.letters else read_article
        manuscript = read(path, setting)
        self.texts[path] = manuscript.text
        self._references += manuscript.references
        return manuscript

    def section(
        self, entry: ContentsEntry, path: Path, anchor: str, opens: str
    ) -> tuple[Article, Body | None]:
        """The section, and what is continued later. `opens` is the part that it begins, if any."""
        if is_picture(path):
            pasted = "clipping" if entry.clipping else ""
            body = picture_body(path, entry.caption, entry.finish, pasted)
            picture = Article(kind="picture", anchor=anchor, title="", body=body, place=entry.place)
            return replace(picture, listed=bool(entry.title)), None
        manuscript = self._read(path, anchor, entry)
        if not manuscript.body.blocks and not manuscript.rest and not opens:
            message = (
                "This has no text yet, so only its title is printed. Write it, or take it out."
            )
            self._setting.findings.warn(Mistake(message, path))
        article = Article(
            kind="article", anchor=anchor, title=manuscript.title, body=manuscript.body
        )
        if entry.kind in _FRAMES:
            article = replace(article, kind="box", frame=entry.kind, listed=bool(entry.title))
        elif entry.letters:
            article = replace(article, kind="letters", title=article.title or "Letters")
        elif opens and not entry.title and article.title.casefold() in ("", opens.casefold()):
            article = replace(article, title="", listed=False)
        elif not article.title:
            article = replace(article, title=re.sub("[-_]", " ", path.stem).capitalize())
        return article, manuscript.rest

    def notice(self, entry: ContentsEntry, path: Path, line: int, anchor: str) -> Article:
        html = passage(entry.notice, path, line, replace(self._setting, anchor=anchor))
        body, listed = Body((Chunk(html),)), bool(entry.title)
        return Article(kind="box", anchor=anchor, title="", body=body, frame="brief", listed=listed)

    def loose(self, piece: LoosePiece, anchor: str, *options: str) -> Article:
        if is_picture(piece.file):
            body = picture_body(piece.file, piece.caption, piece.finish, *options)
            return Article(kind="picture", anchor=anchor, title="", body=body, listed=False)
        manuscript = self._read(piece.file, anchor, ContentsEntry.model_construct())
        return Article(
            kind="box",
            anchor=anchor,
            title=manuscript.title,
            subtitle=piece.caption,
            body=Body(manuscript.body.blocks + (manuscript.rest or Body()).blocks),
            frame="clipping" if "clipping" in options else "filler",
            listed=False,
        )

    def check_references(self, sections: Sequence[Section]) -> None:
        known = {anchor for section in sections for anchor in anchors_in(section)}
        wrong = (mistake for anchor, mistake in self._references if anchor not in known)
        self._setting.findings.add(*wrong)


def anchors_in(section: Section) -> list[str]:
    html = section.body.__html__() if isinstance(section, Article) else ""
    return [section.anchor, *re.findall(r' id="([^"]+)"', html)]
