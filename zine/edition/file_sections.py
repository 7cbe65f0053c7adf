"""The editor's files as sections, with the references between them checked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from zine.edition.articles import read_article
from zine.edition.body import Body, Chunk
from zine.edition.issue import is_picture
from zine.edition.issue_file import ContentsEntry, LoosePiece
from zine.edition.letter_column import read_letters
from zine.edition.prose import FinishedText, TextContext, passage, picture_body, typographic
from zine.edition.views import Article, Section
from zine.source.mistakes import Findings, Mistake

_FRAMES = ("box", "plug", "clipping")


class FileSections:
    def __init__(
        self, root: Path, anchors: Mapping[str, str], language: str, findings: Findings
    ) -> None:
        self.texts: dict[Path, str] = {}
        self._context = TextContext(root, "", findings, anchors, language)
        self._references: list[tuple[str, Mistake]] = []

    def _read(self, path: Path, anchor: str, entry: ContentsEntry) -> FinishedText:
        language = entry.language or self._context.language
        context = replace(self._context, anchor=anchor, language=language, given_title=entry.title)
        read = read_letters if entry.letters else read_article
        finished = read(path, context)
        self.texts[path] = finished.text
        self._references += finished.references
        return finished

    def _caption(self, text: str, language: str = "") -> str:
        return typographic(text, language or self._context.language)

    def section(
        self, entry: ContentsEntry, path: Path, anchor: str, opens: str
    ) -> tuple[Article, Body | None]:
        """The section, and what is continued later. `opens` is the part that it begins, if any."""
        if is_picture(path):
            pasted = "clipping" if entry.clipping else ""
            body = picture_body(
                path, self._caption(entry.caption, entry.language), entry.finish, pasted
            )
            picture = Article(kind="picture", anchor=anchor, title="", body=body, place=entry.place)
            return replace(picture, listed=bool(entry.title)), None
        text = self._read(path, anchor, entry)
        article = Article(kind="article", anchor=anchor, title=text.title, body=text.body)
        if entry.kind in _FRAMES:
            article = replace(article, kind="box", frame=entry.kind, listed=bool(entry.title))
        elif entry.letters:
            article = replace(article, kind="letters", title=article.title or "Letters")
        elif opens and not entry.title and article.title.casefold() in ("", opens.casefold()):
            article = replace(article, title="", listed=False)
        elif not article.title:
            article = replace(article, title=re.sub("[-_]", " ", path.stem).capitalize())
        if not text.body.blocks and not text.rest and not opens:
            name = entry.title or article.title or path.name
            message = f"'{name}' has no text yet, so only its title is printed."
            self._context.findings.warn(Mistake(f"{message} Write it, or take it out.", path))
        return article, text.rest

    def notice(self, entry: ContentsEntry, path: Path, line: int, anchor: str) -> Article:
        text = passage(entry.notice, path, line, replace(self._context, anchor=anchor))
        body, listed = Body((Chunk(Markup(text)),)), bool(entry.title)
        return Article(kind="box", anchor=anchor, title="", body=body, frame="brief", listed=listed)

    def loose(self, piece: LoosePiece, anchor: str, *options: str) -> Article:
        if is_picture(piece.file):
            body = picture_body(piece.file, self._caption(piece.caption), piece.finish, *options)
            return Article(kind="picture", anchor=anchor, title="", body=body, listed=False)
        text = self._read(piece.file, anchor, ContentsEntry.model_construct())
        return Article(
            kind="box",
            anchor=anchor,
            title=text.title,
            subtitle=self._caption(piece.caption),
            body=Body(text.body.blocks + (text.rest or Body()).blocks),
            frame="clipping" if "clipping" in options else "filler",
            listed=False,
        )

    def check_references(self, sections: Sequence[Section]) -> None:
        known = {anchor for section in sections for anchor in anchors_in(section)}
        wrong = (mistake for anchor, mistake in self._references if anchor not in known)
        self._context.findings.add(*wrong)


def anchors_in(section: Section) -> list[str]:
    html = section.body.__html__() if isinstance(section, Article) else ""
    return [section.anchor, *re.findall(r' id="([^"]+)"', html)]
