"""An issue's print run, each copy addressed."""

from zine.jobs.dispatch import printed
from zine.jobs.outputs import Output
from zine.post.booklet import how_to_print
from zine.post.copies import make_copies
from zine.post.labelling import labelling
from zine.post.slips import slips_of, unposted, without_a_copy
from zine.post.sorting import Selection
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.writing import write_file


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

    count = sum(copy.copies for copy in chosen)
    total = plural(sum(copy.copies for copy in record.copies if copy.address), "copy", "copies")
    sides, advice = 2, "print on both sides"
    if booklet:
        advice = how_to_print(settings.booklet, run.pages // 2)
    elif settings.postage.printed == "one side":
        sides, advice = 1, "print on one side"
    each = f"{plural((run.pages - run.for_slips) // sides // count, 'sheet')} each"
    if slips := len({slip.reader for slip in slips_of(record)} & {copy.reader for copy in chosen}):
        more = plural(run.for_slips // sides, "more sheet")
        each += f", and {more} for {plural(slips, 'private slip')}"
    return Output(path, f"{f'{count} of ' * bool(selection)}{total}, {each}; {advice}")
