"""The published issues that the site shows."""

from dataclasses import dataclass

from zine.mailing.site import issue_address
from zine.mailing.site.kept_page import KeptPage, read_kept_page
from zine.source.dates import long_date
from zine.source.english import listed
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.published import PUBLIC, WEB, RecordHead


@dataclass(frozen=True)
class SiteIssue:
    """`address` and `pdf` are files of the site. An older issue has no PDF that is fit for it."""

    number: str
    date: str
    published: str
    address: str
    pdf: str
    page: KeptPage


def shown_records(folder: Folder) -> list[RecordHead]:
    records = list(folder.records.values())
    return records[: max(0, len(records) - folder.settings.site_holds_back)]


def site_issue(folder: Folder, record: RecordHead, findings: Findings) -> SiteIssue:
    kept = folder.issue_folder(record.issue) / WEB
    if not kept.is_file():
        message = "This is missing, so the site lacks the issue's words. Restore it from a backup."
        findings.warn(Mistake(message, kept))
    return SiteIssue(
        number=record.number,
        date=long_date(record.date, folder.settings.country),
        published=record.published.isoformat(),
        address=issue_address(record.issue),
        pdf=issue_address(record.issue, "pdf") if PUBLIC in record.kept else "",
        page=read_kept_page(kept.read_bytes() if kept.is_file() else b""),
    )


def address_warnings(folder: Folder, issues: list[tuple[RecordHead, SiteIssue]]) -> list[Mistake]:
    """Of an address in an article or a listing, which only the editor can judge."""
    own = " ".join((*folder.settings.address, folder.settings.email))
    found = {
        f"{copy.name} (issue {record.issue})": None
        for record, issue in issues
        for copy in folder.history.copies(record.issue)
        for detail in (*copy.address[:1], copy.email)
        if detail not in own and detail in issue.page.text
    }
    message = "The issues' own text gives the address of {}. Upload the site only if they agree."
    return [Mistake(message.format(listed(list(found))))] if found else []
