"""An issue's print run, each copy addressed."""

from collections.abc import Iterator, Sequence

from zine.accounts.postage import band_for
from zine.actions.dispatch import printed
from zine.actions.outputs import Output
from zine.mailing.booklet import how_to_print
from zine.mailing.labelling import labelling
from zine.mailing.print_run import Run, make_copies
from zine.mailing.slips import unposted, without_a_copy
from zine.mailing.sorting import Selection
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.papers import PAPERS
from zine.source.published import Copy
from zine.source.settings import Settings
from zine.source.writing import write_file


def _heavier(settings: Settings, run: Run, chosen: Sequence[Copy]) -> Iterator[str]:
    """The readers whose slip takes their post into another band."""
    for copy in chosen:
        pages = run.each * copy.copies
        if band_for(settings, pages + run.for_slips.get(copy.reader, 0)) != band_for(
            settings, pages
        ):
            yield copy.name


def copies(
    folder: Folder, issue: str | None, booklet: bool, selection: Selection, findings: Findings
) -> Output:
    name, how, settings = folder.issue_named(issue), labelling(folder), folder.settings
    record, pages = printed(folder, name, findings)
    chosen = selection.of(folder, record)
    if not chosen:
        raise Refusal.of(f"No one gets issue {name} by post. `zine credit` shows who has lapsed.")
    run = make_copies(folder, record, pages, chosen, how, booklet, findings)
    # Under another name, so that a few never pass for the whole run.
    path = folder.build_folder(name) / ("copies-selected.pdf" if selection else "copies.pdf")
    write_file(path, run.content)
    if not selection:
        findings.warn(*without_a_copy(record))
        if mailed := listed([slip.name for slip in unposted(record)[0]]):
            message = f"No paper copy carries the private note for {mailed}."
            findings.warn(Mistake(f"{message} To send it, run `zine mail {name}`."))
    if heavier := listed(list(_heavier(settings, run, chosen))):
        message = f"The private slip takes the copy for {heavier} over its postage band."
        findings.warn(Mistake(f"{message} Weigh it before you stamp it."))

    count = sum(copy.copies for copy in chosen)
    total = plural(sum(copy.copies for copy in record.copies if copy.address), "copy", "copies")
    to_a_sheet, advice = 2, "print on both sides"
    if booklet:
        to_a_sheet, advice = 4, how_to_print(settings.booklet, run.pages // 2)
    elif settings.postage.printed == "one side":
        to_a_sheet, advice = 1, "print on one side"
    elif PAPERS[settings.paper].small:
        advice += ", or add --booklet for two pages a side, to fold"
    each = f"{plural(run.each // to_a_sheet, 'sheet')} each"
    if slips := len(run.for_slips):
        more = plural(sum(run.for_slips.values()) // to_a_sheet, "more sheet")
        each += f", and {more} for {plural(slips, 'private slip')}"
    return Output(path, f"{f'{count} of ' * bool(selection)}{total}, {each}; {advice}")
