"""What an issue needs to go out on paper: its files, its labels, and copies that are addressed."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from zine.accounts.books import Books
from zine.accounts.prices import band_for
from zine.actions.build import priced_by_size, set_pages, start_draft
from zine.actions.issue_record import for_labels, record_of, record_to_post
from zine.actions.outcome import Done, Output
from zine.actions.rebuild import rebuild
from zine.edition.issue import Issue
from zine.edition.mailing_terms import issue_mailing, issue_terms
from zine.mailing.label_settings import label_settings
from zine.mailing.slips import unposted, without_a_copy
from zine.mailing.sorting import Selection
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.published import SCREEN, Copy, Published
from zine.source.remedies import Act, Remedy
from zine.source.settings import PAPERS, Settings
from zine.source.writing import write_file
from zine.typeset.parallel import open_renderer
from zine.typeset.rendering import IN_PROCESS, Renderer

if TYPE_CHECKING:
    from zine.mailing.print_run import PrintRun


# What makes PDFs is imported when it is wanted, so that the layout need not wait for it.


def _measure_addresses(theme: str, copies: Sequence[Copy], _: Findings) -> None:
    from zine.mailing.print_run import measure_addresses

    measure_addresses(theme, copies)


def _record_and_pdf(
    folder: Folder, name: str, findings: Findings, renderer: Renderer = IN_PROCESS
) -> tuple[Published, bytes]:
    """A published issue at today's addresses, or another as it would be today."""
    if folder.is_published(name):
        return record_to_post(folder, name, findings), folder.published_file(name).read_bytes()
    draft = start_draft(folder, name, findings, renderer)
    renderer.meanwhile(partial(_measure_addresses, draft.edition.look.theme), draft.mailing.copies)
    draft, pages = set_pages(folder, draft, findings, renderer)
    return record_of(folder, draft, pages), pages.pdf.content


def _record_for_labels(folder: Folder, name: str, findings: Findings) -> Published:
    """Enough of the record for labels. The pages are set only if a price depends on them."""
    if folder.is_published(name):
        return record_to_post(folder, name, findings)
    books, issue = Books(folder), Issue(folder, name)
    if priced_by_size(folder):
        return _record_and_pdf(folder, name, findings)[0]
    terms, mailing = issue_terms(issue), issue_mailing(books, issue, None, findings)
    findings.settle()
    return for_labels(folder, name, terms, mailing)


def make_edition(folder: Folder, issue: str, file: str, findings: Findings) -> Done:
    """One of the files that a build makes."""
    name = folder.issue_named(issue)
    outputs = rebuild(folder.root, name, findings, screen=file == SCREEN)
    if made := [each for each in outputs if each.path.name == file]:
        return Done(files=made)
    raise Refusal.of(f"Issue {name} has no {file}. Restore it from a backup.")


def make_address_labels(
    folder: Folder,
    issue: str | None,
    stock: str | None,
    skip: int,
    selection: Selection,
    findings: Findings,
) -> Done:
    from zine.mailing.labels import make_labels

    name, how = folder.issue_named(issue), label_settings(folder, stock)
    record = _record_for_labels(folder, name, findings)
    chosen = selection.of(folder, record)
    # Under another name, so that a few never pass for the full set.
    path = folder.build_folder(name) / ("labels-selected.pdf" if selection else "labels.pdf")
    write_file(path, make_labels(folder, record, findings, how, skip, chosen).content)
    count = plural(sum(bool(copy.address) for copy in record.copies), "label")
    some = f"{len(chosen)} of " if selection else ""
    return Done(files=[Output(path, f"{some}{count} on {how.stock.name}")])


def make_calibration_page(folder: Folder, stock: str | None, findings: Findings) -> Done:
    from zine.mailing.calibration import make_calibration

    chosen, path = label_settings(folder, stock).stock, folder.root / "build" / "calibration.pdf"
    write_file(path, make_calibration(folder.root, chosen, findings).content)
    return Done(files=[Output(path, f"outlines and rulers for {chosen.name}; print it at 100%")])


def make_return_addresses(folder: Folder, stock: str | None, skip: int, findings: Findings) -> Done:
    from zine.mailing.labels import make_return_labels

    chosen, path = label_settings(folder, stock).stock, folder.root / "build" / "return-labels.pdf"
    write_file(path, make_return_labels(folder, chosen, skip, findings).content)
    count = plural(chosen.per_sheet - skip, "return address", "return addresses")
    return Done(files=[Output(path, f"{count} on {chosen.name}")])


def _heavier(settings: Settings, run: "PrintRun", chosen: Sequence[Copy]) -> Iterator[str]:
    """The readers whose slip takes their post into another band."""
    for copy in chosen:
        pages = run.each * copy.copies
        with_slip = pages + run.for_slips.get(copy.reader, 0)
        if band_for(settings, with_slip) != band_for(settings, pages):
            yield copy.name


def make_addressed_copies(
    folder: Folder, issue: str | None, booklet: bool, selection: Selection, findings: Findings
) -> Done:
    name, how, settings = folder.issue_named(issue), label_settings(folder), folder.settings
    # The worker has gone, and its memory with it, before the copies are made.
    with open_renderer(parallel=not folder.is_published(name)) as renderer:
        record, pages = _record_and_pdf(folder, name, findings, renderer)
    from zine.mailing.imposition import how_to_print
    from zine.mailing.print_run import make_copies

    chosen = selection.of(folder, record)
    if not chosen:
        see = Remedy(Act.SEE_CREDIT, to="see who has lapsed")
        raise Refusal.of(f"No one gets issue {name} by post.", remedies=[see])
    run = make_copies(folder, record, pages, chosen, how, booklet, findings)
    # Under another name, so that a few never pass for the whole run.
    path = folder.build_folder(name) / ("copies-selected.pdf" if selection else "copies.pdf")
    write_file(path, run.content)
    if not selection:
        findings.warn(*without_a_copy(record))
        if mailed := listed([slip.name for slip in unposted(record)[0]]):
            message = f"No paper copy carries the private note for {mailed}."
            findings.warn(Mistake(message, remedies=[Remedy(Act.MAIL, name, to="send it")]))
    if heavier := listed(list(_heavier(settings, run, chosen))):
        message = f"The private slip takes the copy for {heavier} over its postage band."
        findings.warn(Mistake(f"{message} Weigh it before you stamp it."))

    count = sum(copy.copies for copy in chosen)
    total = plural(sum(copy.copies for copy in record.copies if copy.address), "copy", "copies")
    to_a_sheet, advice, steps = 2, "print on both sides", []
    if booklet:
        to_a_sheet, advice = 4, how_to_print(settings.booklet, run.pages // 2)
    elif settings.postage.printed == "one side":
        to_a_sheet, advice = 1, "print on one side"
    elif PAPERS[settings.paper].small:
        steps.append(Remedy(Act.FOLD_COPIES, to="have two pages a side, to fold"))
    each = f"{plural(run.each // to_a_sheet, 'sheet')} each"
    if slips := len(run.for_slips):
        more = plural(sum(run.for_slips.values()) // to_a_sheet, "more sheet")
        each += f", and {more} for {plural(slips, 'private slip')}"
    some = f"{count} of " if selection else ""
    return Done(files=[Output(path, f"{some}{total}, {each}; {advice}")], next_steps=steps)
