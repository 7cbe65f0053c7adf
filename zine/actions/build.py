"""Builds an issue and its labels. It writes only under `build/`, and only if all went well."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from zine.accounts.prices import postage_words, rate_for
from zine.actions.fingerprint import Fingerprint
from zine.actions.issue_record import for_labels, record_of, record_to_post
from zine.actions.outcome import Files, Output, write_files
from zine.edition.assemble import Draft, assemble
from zine.edition.issue import Issue, is_picture
from zine.edition.look import look_of
from zine.edition.public import for_the_public
from zine.edition.views import Edition
from zine.source.conflicts import find_conflicts
from zine.source.english import listed, plural
from zine.source.filenames import depth_warning
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.published import PDF, SCREEN, TEXT, WEB, Published
from zine.typeset.issue import Pages, front_pictures
from zine.typeset.page_cache import issue_pages
from zine.typeset.rendering import IN_PROCESS, Preparation, Renderer, Work
from zine.typeset.typesetter import Pdf

# Of a page's height, with the margin below it.
PANEL_SHARE = 0.35

# In bytes. Two huge pictures at once could take too much memory.
_LARGEST_EARLY_COVER = 10 * 2**20
_EDITIONS = {WEB: "for the web", TEXT: "for mail"}
_MADE_ON_REQUEST = ("copies.pdf", "copies-selected.pdf", "labels-selected.pdf", SCREEN)


@dataclass(frozen=True)
class Typeset:
    draft: Draft
    pages: Pages
    # As it would be if published today.
    record: Published
    # The web page and the plain text, by file name.
    editions: dict[str, str]
    files: Files
    fingerprint: Fingerprint
    # The public PDF, if it was asked for.
    public: bytes


def priced_by_size(folder: Folder) -> bool:
    return any(rate_for(folder, person).varies for person in folder.people.values())


def _early_pictures(folder: Folder, name: str) -> Iterator[Preparation]:
    """Any mistake is left for `assemble` to report."""
    if look := Findings().attempt(lambda: folder.while_unchanged(look_of)):
        cover = Findings().attempt(lambda: Issue(folder, name).cover())
        if cover and is_picture(cover.file) and cover.file.stat().st_size <= _LARGEST_EARLY_COVER:
            yield from front_pictures(folder.root, look, cover.file.as_uri(), cover.finish)
        else:
            yield from front_pictures(folder.root, look)


def start_draft(folder: Folder, name: str, findings: Findings, renderer: Renderer) -> Draft:
    """Meanwhile a worker does what it can without the issue's contents."""
    if settings := Findings().attempt(lambda: folder.settings):
        renderer.expect(settings.written_in)
        renderer.beforehand(partial(_early_pictures, folder, name))
    return assemble(folder, name, findings)


def set_pages(
    folder: Folder,
    draft: Draft,
    findings: Findings,
    renderer: Renderer = IN_PROCESS,
    screen: bool = False,
) -> tuple[Draft, Pages]:
    def laid_out(draft: Draft) -> Pages:
        return issue_pages(draft.edition, folder.root, draft.texts, findings, renderer, screen)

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


def _public_pages(folder: Folder, edition: Edition, _: Findings) -> Pages:
    """Set afresh, since a blank would still tell the length of an address.

    Its warnings would only repeat the issue's.
    """
    return issue_pages(for_the_public(edition), folder.root, {}, Findings(), IN_PROCESS, True)


def _public_pdf(edition: Edition, pages: Pages, set_afresh: Work[Edition, Pages]) -> bytes:
    if for_the_public(edition) == edition:
        return pages.screen
    public = set_afresh(edition, Findings())
    # A filler that found no room on paper is not published.
    if any(each not in pages.fillers for each in public.fillers):
        public = set_afresh(replace(edition, fillers=pages.fillers), Findings())
    return public.screen


def _booklet(folder: Folder, issue: bytes) -> tuple[bytes, str]:
    from zine.mailing.imposition import how_to_print, make_booklet

    booklet = make_booklet(issue, folder.settings.booklet)
    sheets = booklet.pages // 2
    words = plural(sheets, "sheet")
    if booklet.blanks:
        words += f", with {plural(booklet.blanks, 'blank page')}"
    if booklet.blanks == 3 and sheets > 1:
        words += " (one page fewer would save a sheet)"
    return booklet.content, f"{words}; {how_to_print(folder.settings.booklet, sheets)}"


def _secrets(
    folder: Folder, draft: Draft, record: Published, findings: Findings, renderer: Renderer
) -> Files:
    from zine.actions.secret_papers import overviews, secret_papers

    return secret_papers(folder, record, overviews(draft.instalments), findings, renderer)


def typeset(
    folder: Folder,
    name: str,
    findings: Findings,
    renderer: Renderer = IN_PROCESS,
    screen: bool = False,
    public: bool = False,
) -> Typeset:
    """The public PDF is made only together with the screen edition."""

    def addressed(draft: Draft) -> Published:
        return for_labels(folder, name, draft.file, draft.mailing)

    draft = start_draft(folder, name, findings, renderer)
    labels = renderer.meanwhile(partial(_labels, folder), addressed(draft))
    editions = renderer.meanwhile(partial(_editions, folder), draft.edition)
    set_afresh: Work[Edition, Pages] = partial(_public_pages, folder)
    if public and for_the_public(draft.edition) != draft.edition:
        set_afresh = renderer.meanwhile(set_afresh, draft.edition)
    draft, pages = set_pages(folder, draft, findings, renderer, screen)
    settings, record = folder.settings, record_of(folder, draft, pages)
    if settings.page_limit and pages.pdf.pages > settings.page_limit:
        findings.warn(_over_the_limit(folder, draft, pages, settings.page_limit))
    label_sheets = labels(addressed(draft), findings)
    booklet = _booklet(folder, pages.pdf.content)
    texts = editions(replace(draft.edition, fillers=pages.fillers), findings)
    posted = sum(bool(copy.address) for copy in draft.mailing.copies)
    files = {
        PDF: (pages.pdf.content, _size_words(folder, draft, pages)),
        **({SCREEN: (pages.screen, "in colour, for e-mail")} if screen else {}),
        "booklet.pdf": booklet,
        "labels.pdf": (label_sheets.content, plural(posted, "label")),
        **{each: (text, _EDITIONS[each]) for each, text in texts.items()},
        **_secrets(folder, draft, record, findings, renderer),
    }
    for_the_site = _public_pdf(draft.edition, pages, set_afresh) if public else b""
    fingerprint = Fingerprint.of(folder, draft, pages.source)
    return Typeset(draft, pages, record, texts, files, fingerprint, for_the_site)


def _over_the_limit(folder: Folder, draft: Draft, pages: Pages, limit: int) -> Mistake:
    issue, places = pages.pdf, pages.places
    sections = [each for each in draft.edition.sections if each.anchor in places]
    sections.sort(key=lambda each: places[each.anchor])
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


def _size_words(folder: Folder, draft: Draft, pages: Pages) -> str:
    words = f"{plural(pages.pdf.pages, 'page')}. {postage_words(folder.settings, pages.pdf.pages)}"
    if offered := draft.edition.fillers:
        words += f" Fillers used: {len(pages.fillers)} of {len(offered)}."
    titles = {each.anchor: each.title or f"the {each.kind}" for each in draft.edition.sections}
    for moved, passed in pages.brought_forward.items():
        words += f" To fill a gap, {titles[moved]} comes before {titles[passed]}."
    if sparse := pages.sparse:
        noun = "pages" if sparse[1:] else "page"
        words += f" There is room for fillers on {noun} {listed(sparse)}."
    return words


def write_outputs(folder: Folder, done: Typeset) -> list[Output]:
    out = folder.build_folder(done.draft.name)
    # Left here, these could go out for an issue that they no longer match.
    outdated = _MADE_ON_REQUEST if done.fingerprint.outdates(out) else ()
    gone = dict.fromkeys(name for name in outdated if name not in done.files)
    outputs = write_files(out, {**gone, **done.files})
    done.fingerprint.save(out)
    return outputs


def build(
    folder: Folder, issue: str | None, findings: Findings, renderer: Renderer, screen: bool
) -> list[Output]:
    name = folder.issue_named(issue)
    findings.warn(*depth_warning(folder.root))
    if not folder.is_published(name):
        find_conflicts(folder.root, folder.scan, findings)
        return write_outputs(folder, typeset(folder, name, findings, renderer, screen))
    return _reprint(folder, name, findings, screen)


def _reprint(folder: Folder, name: str, findings: Findings, screen: bool) -> list[Output]:
    from zine.actions.secret_papers import overviews_as_sealed, secret_papers

    kept = folder.published_file(name)
    pdf, record = kept.read_bytes(), record_to_post(folder, name, findings)
    labels = _labels(folder, record, findings).content
    editions = list(filter(Path.is_file, map(kept.with_name, _EDITIONS)))
    if screen and SCREEN in record.kept:
        editions.append(folder.published_file(name, SCREEN))
    elif screen:
        findings.warn(Mistake(f"Issue {name} was published without a screen edition."))
    files = {
        PDF: (pdf, "as published"),
        "booklet.pdf": _booklet(folder, pdf),
        "labels.pdf": (labels, "the readers as published, at today's addresses"),
        **{path.name: (path.read_bytes(), "as published") for path in editions},
        **secret_papers(folder, record, overviews_as_sealed(folder, record, findings), findings),
    }
    return write_files(folder.build_folder(name), files)
