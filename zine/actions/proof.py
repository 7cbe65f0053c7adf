"""A proof of one section, for which the rest of the issue is neither read nor set."""

from importlib import import_module
from pathlib import Path

from zine.actions.outcome import Output
from zine.source.english import plural
from zine.source.mistakes import Findings, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.writing import write_file
from zine.typeset.parallel import open_renderer


def proof_section(
    root: Path, issue: str | None, only: str, findings: Findings, parallel: bool = False
) -> Output:
    """`parallel` allows a second process."""
    with open_renderer(parallel) as renderer:
        # Both processes now do their importing at once.
        from zine.edition.assemble import assemble_one
        from zine.source.folder import Folder
        from zine.typeset.issue import Typesetting

        folder = Folder(root)
        name = folder.issue_named(issue)
        if folder.is_published(name):
            reprint = Remedy(Act.BUILD, name, to="have it as it went out")
            raise Refusal.of(f"Issue {name} is published.", remedies=[reprint])
        if settings := Findings().attempt(lambda: folder.settings):
            renderer.expect(settings.written_in)
        edition, texts = assemble_one(folder, name, only, findings)
        renderer.meanwhile(lambda name, _: import_module(name), "pikepdf")
        pdf = Typesetting(edition, folder.root).pages(findings, texts, "proof.html", renderer).pdf
    path = folder.build_folder(name) / "proof.pdf"
    write_file(path, pdf.content)
    return Output(path, f"{plural(pdf.pages, 'page')}, of this section alone")
