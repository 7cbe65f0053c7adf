"""What goes out: a published issue to today's addresses, or another as it would be today."""

from datetime import date

from zine.accounts.books import Books
from zine.actions.addresses import record_to_post
from zine.actions.build import priced_by_size, set_pages
from zine.actions.record import for_labels, record_of
from zine.edition.assemble import assemble
from zine.edition.issue import Issue
from zine.edition.terms import issue_mailing, issue_terms
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.published import Published


def printed(folder: Folder, name: str, findings: Findings) -> tuple[Published, bytes]:
    """The record and the PDF."""
    if folder.is_published(name):
        return record_to_post(folder, name, findings), folder.published_pdf(name).read_bytes()
    draft, pages = set_pages(folder, assemble(folder, name, findings), findings)
    return record_of(folder, draft, pages, date.today()), pages.pdf.content


def addressing(folder: Folder, name: str, findings: Findings) -> Published:
    """Enough of the record for labels. The pages are set only if a price depends on them."""
    if folder.is_published(name):
        return record_to_post(folder, name, findings)
    books, issue = Books(folder), Issue(folder, name)
    if priced_by_size(folder):
        return printed(folder, name, findings)[0]
    terms, mailing = issue_terms(issue), issue_mailing(books, issue, None, findings)
    findings.settle()
    return for_labels(folder, name, terms, mailing)
