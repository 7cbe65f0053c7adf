"""Builds an issue and its labels. It writes only under `build/`, and only if all went well."""

from dataclasses import dataclass
from pathlib import Path

from zine.accounts.mailing import mailing_for
from zine.edition.assemble import Draft, assemble, live_players
from zine.jobs.proofs import Fingerprint
from zine.post.labels import make_labels
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal, refusing
from zine.source.settings import label_stock
from zine.source.writing import write_file
from zine.typeset.engine import Pdf, make_pdf
from zine.typeset.issue import issue_html


@dataclass(frozen=True)
class Output:
    path: Path
    summary: str


@dataclass(frozen=True)
class Typeset:
    draft: Draft
    issue: Pdf
    labels: Pdf
    fingerprint: Fingerprint


def plural(count: int, thing: str, things: str = "") -> str:
    return f"{count} {thing if count == 1 else things or thing + 's'}"


def typeset(folder: Folder, name: str, findings: Findings) -> Typeset:
    draft = assemble(folder, name, findings)
    html = issue_html(draft.edition, folder.root)
    settings, copies = folder.settings, draft.mailing.copies
    return Typeset(
        draft,
        make_pdf(html, folder.root, findings),
        make_labels(folder.root, copies, settings.currency, settings.stock, 0, findings),
        Fingerprint.of(folder, draft, html),
    )


def write_outputs(folder: Folder, done: Typeset) -> list[Output]:
    out = folder.build_folder(done.draft.name)
    write_file(out / "issue.pdf", done.issue.content)
    write_file(out / "labels.pdf", done.labels.content)
    done.fingerprint.save(out)
    posted = sum(bool(copy.address) for copy in done.draft.mailing.copies)
    return [
        Output(out / "issue.pdf", plural(done.issue.pages, "page")),
        Output(out / "labels.pdf", plural(posted, "label")),
    ]


def build(folder: Folder, issue: str | None, findings: Findings) -> list[Output]:
    name = folder.issue_named(issue)
    if not folder.is_published(name):
        return write_outputs(folder, typeset(folder, name, findings))
    kept = folder.issue_folder(name) / "issue.pdf"
    if not kept.is_file():
        raise Refusal.of("The published PDF is missing. Restore it from a backup.", kept)
    reprinted = labels(folder, name, None, 0, findings)
    path = folder.build_folder(name) / "issue.pdf"
    write_file(path, kept.read_bytes())
    return [Output(path, "as published"), reprinted]


def labels(
    folder: Folder, issue: str | None, stock: str | None, skip: int, findings: Findings
) -> Output:
    name = folder.issue_named(issue)
    with refusing():
        stock = label_stock(stock) if stock else folder.settings.stock
    if folder.is_published(name):
        record = folder.record(name)
        copies, currency = tuple(record.copies), record.currency
    else:
        with findings.collect():
            copies = mailing_for(folder, name, live_players(folder, findings)).copies
            currency = folder.settings.currency
        findings.settle()
    path = folder.build_folder(name) / "labels.pdf"
    write_file(path, make_labels(folder.root, copies, currency, stock, skip, findings).content)
    return Output(path, f"{plural(sum(bool(copy.address) for copy in copies), 'label')} on {stock}")
