"""An issue's address labels made alone, return addresses, and the calibration page."""

from zine.actions.dispatch import addressing
from zine.actions.outputs import Output
from zine.mailing.calibration import make_calibration
from zine.mailing.labelling import labelling
from zine.mailing.labels import make_labels, make_return_labels
from zine.mailing.sorting import Selection
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.writing import write_file


def labels(
    folder: Folder,
    issue: str | None,
    stock: str | None,
    skip: int,
    selection: Selection,
    findings: Findings,
) -> Output:
    name, how = folder.issue_named(issue), labelling(folder, stock)
    record = addressing(folder, name, findings)
    chosen = selection.of(folder, record)
    # Under another name, so that a few never pass for the full set.
    path = folder.build_folder(name) / ("labels-selected.pdf" if selection else "labels.pdf")
    write_file(path, make_labels(folder, record, findings, how, skip, chosen).content)
    count = plural(sum(bool(copy.address) for copy in record.copies), "label")
    return Output(path, f"{f'{len(chosen)} of ' * bool(selection)}{count} on {how.stock.name}")


def other_sheets(
    folder: Folder,
    stock: str | None,
    skip: int,
    selection: Selection,
    findings: Findings,
    *,
    calibrate: bool,
    returns: bool,
) -> list[Output]:
    """Those that belong to no issue."""
    if selection:
        raise Refusal.of("--reader and --region do not go with --calibrate or --return.")
    chosen, outputs = labelling(folder, stock).stock, []
    if calibrate:
        path = folder.root / "build" / "calibration.pdf"
        write_file(path, make_calibration(folder.root, chosen, findings).content)
        outputs.append(Output(path, f"outlines and rulers for {chosen.name}; print it at 100%"))
    if returns:
        path = folder.root / "build" / "return-labels.pdf"
        write_file(path, make_return_labels(folder, chosen, skip, findings).content)
        count = plural(chosen.per_sheet - skip, "return address", "return addresses")
        outputs.append(Output(path, f"{count} on {chosen.name}"))
    return outputs
