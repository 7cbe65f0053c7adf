"""An issue's address labels, made alone."""

from zine.jobs.build import Output
from zine.jobs.dispatch import addressing
from zine.post.labels import make_labels
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, refusing
from zine.source.settings import label_stock
from zine.source.writing import write_file


def labels(
    folder: Folder, issue: str | None, stock: str | None, skip: int, findings: Findings
) -> Output:
    name = folder.issue_named(issue)
    with refusing():
        stock = label_stock(stock) if stock else folder.settings.stock
    record = addressing(folder, name, findings)
    path = folder.build_folder(name) / "labels.pdf"
    sheet = make_labels(folder.root, record.copies, record.currency, stock, skip, findings)
    write_file(path, sheet.content)
    posted = sum(bool(copy.address) for copy in record.copies)
    return Output(path, f"{plural(posted, 'label')} on {stock}")
