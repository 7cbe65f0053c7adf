"""A reader's statement as a PDF to send them."""

from datetime import date
from pathlib import Path

from zine.accounts.addresses import postal_address
from zine.actions.credit import statement
from zine.source.dates import long_date
from zine.source.filenames import portable
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.schema import slug
from zine.source.writing import write_file
from zine.typeset.engine import make_pdf
from zine.typeset.templates import fill


def statement_pdf(folder: Folder, who: str, today: date, findings: Findings) -> Path:
    account, settings = statement(folder, who), folder.settings
    person = folder.reader_named(who)
    html = fill(
        folder.root,
        "statement.html",
        statement=account,
        address=postal_address(folder, person),
        title=settings.title,
        sender=(", ".join(settings.editors), *settings.address),
        date=long_date(today, settings.country),
        sheet=settings.sheet,
    )
    path = folder.build_folder("statements") / f"{portable(slug(person.id)) or 'reader'}.pdf"
    write_file(path, make_pdf(html, folder.root, findings).content)
    return path
