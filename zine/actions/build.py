"""Builds an issue and its labels. It writes only under `build/`, and only if all went well."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from zine.accounts.prices import postage_words, rate_for
from zine.actions.fingerprint import Fingerprint
from zine.actions.issue_record import for_labels, record_of, record_to_post
from zine.actions.outcome import Output
from zine.edition.assemble import Draft, assemble
from zine.edition.views import Edition
from zine.source.conflicts import find_conflicts
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.published import PDF, TEXT, WEB, Published
from zine.source.writing import write_file
from zine.typeset.issue import Pages, issue_pages
from zine.typeset.rendering import IN_PROCESS, Renderer
from zine.typeset.typesetter import Pdf

if TYPE_CHECKING:
    from zine.actions.secret_papers import Papers
    from zine.mailing.imposition import Booklet

# Of a page's height, with the margin below it.
PANEL_SHARE = 0.35

_EDITIONS = {WEB: "for the web", TEXT: "for mail"}


@dataclass(frozen=True)
class Typeset:
    draft: Draft
    pages: Pages
    # As it would be if published today.
    record: Published
    labels: Pdf
    booklet: "Booklet"
    # The web page and the plain text, by file name.
    editions: dict[str, str]
    secrets: "Papers"
    fingerprint: Fingerprint


def priced_by_size(folder: Folder) -> bool:
    return any(rate_for(folder, person).varies for person in folder.people.values())


def set_pages(
    folder: Folder, draft: Draft, findings: Findings, renderer: Renderer = IN_PROCESS
) -> tuple[Draft, Pages]:
    def laid_out(draft: Draft) -> Pages:
        return issue_pages(draft.edition, folder.root, draft.texts, findings, renderer)

    pages = laid_out(draft)
    # The price may follow the pages, which may name those whom the price leaves short.
    for tries_left in (2, 1, 0) if priced_by_size(folder) else ():
        edition, draft = draft.edition, assemble(folder, draft.name, findings, pages.pdf.pages)
        if draft.edition == edition or not tries_left:
            return replace(draft, edition=edition), pages
        pages = laid_out(draft)
    return draft, pages


# These import what they need when they run, so that the layout need not wait for it.


def _labels(folder: Folder, record: Published, findings: Findings) -> Pdf:
    from zine.mailing.labels import make_labels

    return make_labels(folder, record, findings)


def _editions(folder: Folder, edition: Edition, _: Findings) -> dict[str, str]:
    from zine.typeset.web import plain_text, web_page

    return {
        WEB: web_page(edition, folder.root, folder.settings.web_contacts),
        TEXT: plain_text(edition, folder.root),
    }


def _booklet(folder: Folder, issue: bytes) -> "Booklet":
    from zine.mailing.imposition import make_booklet

    return make_booklet(issue, folder.settings.booklet)


def _secrets(folder: Folder, draft: Draft, record: Published, findings: Findings) -> "Papers":
    from zine.actions.secret_papers import overviews, secret_papers

    return secret_papers(folder, record, overviews(draft.instalments), findings)


def typeset(
    folder: Folder, name: str, findings: Findings, renderer: Renderer = IN_PROCESS
) -> Typeset:
    def addressed(draft: Draft) -> Published:
        return for_labels(folder, name, draft.file, draft.mailing)

    if settings := Findings().attempt(lambda: folder.settings):
        renderer.expect(settings.written_in)
    draft = assemble(folder, name, findings)
    labels = renderer.meanwhile(partial(_labels, folder), addressed(draft))
    editions = renderer.meanwhile(partial(_editions, folder), draft.edition)
    draft, pages = set_pages(folder, draft, findings, renderer)
    settings, record = folder.settings, record_of(folder, draft, pages)
    if settings.page_limit and pages.pdf.pages > settings.page_limit:
        findings.warn(_over_the_limit(folder, draft, pages, settings.page_limit))
    return Typeset(
        draft,
        pages,
        record,
        labels(addressed(draft), findings),
        _booklet(folder, pages.pdf.content),
        editions(replace(draft.edition, fillers=pages.fillers), findings),
        _secrets(folder, draft, record, findings),
        Fingerprint.of(folder, draft, pages.source),
    )


def _over_the_limit(folder: Folder, draft: Draft, pages: Pages, limit: int) -> Mistake:
    issue, places = pages.pdf, pages.places
    sections = [each for each in draft.edition.sections if each.anchor in places]
    starts = [places[each.anchor] for each in sections]
    end = places.get("end", 0)
    lengths = [
        (section.title, stop - start)
        for section, start, stop in zip(sections, starts, [*starts[1:], end], strict=False)
        if section.title and section.kind != "game"
    ]
    # The last page allowed must still have room for the mailing panel.
    panel = PANEL_SHARE if "panel-room" in places else 0
    excess = max(0.1, end + panel + issue.pages - pages.laid_out - limit)
    choices = "; ".join(_cuts(lengths, excess))
    message = f"The issue has {issue.pages} pages, and the limit is {limit}. Cut about {excess:.1f}"
    hint = f", perhaps from: {choices}" if choices else ""
    return folder.settings_file.mistake(("page limit",), f"{message}{hint}.")


def _cuts(lengths: Sequence[tuple[str, float]], excess: float) -> Iterator[str]:
    """The shortest sections that would each save enough, or failing that the longest there are."""
    enough = sorted((each for each in lengths if each[1] >= excess), key=lambda each: each[1])
    for title, length in (enough or sorted(lengths, key=lambda each: -each[1]))[:3]:
        yield f"{title} ({length:.1f} pages)"


def _write_booklet(folder: Folder, out: Path, booklet: "Booklet") -> Output:
    from zine.mailing.imposition import how_to_print

    sheets = booklet.pages // 2
    how = how_to_print(folder.settings.booklet, sheets)
    write_file(out / "booklet.pdf", booklet.content)
    words = plural(sheets, "sheet")
    if booklet.blanks:
        words += f", with {plural(booklet.blanks, 'blank page')}"
    if booklet.blanks == 3 and sheets > 1:
        words += " (one page fewer would save a sheet)"
    return Output(out / "booklet.pdf", f"{words}; {how}")


def _gap_words(done: Typeset) -> str:
    offered, used, sparse = done.draft.edition.fillers, done.pages.fillers, done.pages.sparse
    words = f" Fillers used: {len(used)} of {len(offered)}." if offered else ""
    if sparse:
        pages = "pages" if sparse[1:] else "page"
        words += f" There is room for fillers on {pages} {listed(sparse)}."
    return words


def write_outputs(folder: Folder, done: Typeset) -> list[Output]:
    from zine.actions.secret_papers import write_papers

    out = folder.build_folder(done.draft.name)
    write_file(out / PDF, done.pages.pdf.content)
    write_file(out / "labels.pdf", done.labels.content)
    for name, text in done.editions.items():
        write_file(out / name, text)
    booklet = _write_booklet(folder, out, done.booklet)
    if done.fingerprint.outdates(out):
        # Left here, they could be printed for an issue that they no longer match.
        for name in ("copies.pdf", "copies-selected.pdf", "labels-selected.pdf"):
            (out / name).unlink(missing_ok=True)
    done.fingerprint.save(out)
    posted = sum(bool(copy.address) for copy in done.draft.mailing.copies)
    settings, count = folder.settings, done.pages.pdf.pages
    weight = postage_words(settings, count)
    return [
        Output(out / PDF, f"{plural(count, 'page')}. {weight}{_gap_words(done)}"),
        booklet,
        Output(out / "labels.pdf", plural(posted, "label")),
        *(Output(out / name, _EDITIONS[name]) for name in done.editions),
        *write_papers(out, done.secrets),
    ]


def build(
    folder: Folder, issue: str | None, findings: Findings, renderer: Renderer
) -> list[Output]:
    name = folder.issue_named(issue)
    if not folder.is_published(name):
        find_conflicts(folder.root, findings)
        return write_outputs(folder, typeset(folder, name, findings, renderer))
    return _reprint(folder, name, findings)


def _reprint(folder: Folder, name: str, findings: Findings) -> list[Output]:
    from zine.actions.secret_papers import overviews_as_sealed, secret_papers, write_papers

    kept = folder.published_pdf(name)
    out, record = folder.build_folder(name), record_to_post(folder, name, findings)
    sheet = _labels(folder, record, findings)
    papers = secret_papers(folder, record, overviews_as_sealed(folder, record, findings), findings)
    write_file(out / "labels.pdf", sheet.content)
    booklet = _write_booklet(folder, out, _booklet(folder, kept.read_bytes()))
    editions = [name for name in _EDITIONS if kept.with_name(name).is_file()]
    for each in (PDF, *editions):
        write_file(out / each, kept.with_name(each).read_bytes())
    issue, *rest = (Output(out / each, "as published") for each in (PDF, *editions))
    labels = Output(out / "labels.pdf", "the readers as published, at today's addresses")
    return [issue, booklet, labels, *rest, *write_papers(out, papers)]
