"""New files for an issue, entered in its contents. Call these under the folder's lock."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from zine.actions.contents import LOOSE, PARTS, Contents, Row
from zine.edition.issue import CONTENTS, is_picture
from zine.edition.prose import Setting
from zine.edition.prose.sheets import SHEET_SUFFIXES
from zine.edition.prose.sources import open_source
from zine.source.document import Keys
from zine.source.mistakes import Findings, Refusal, refusing
from zine.source.pictures import checked_picture
from zine.source.published import PDF, TEXT
from zine.source.supplied import page_count
from zine.source.text import read_text
from zine.source.writing import write_file

_PLAIN = (".md", ".markdown", ".txt", *SHEET_SUFFIXES)


def is_printable(path: Path) -> bool:
    return path.suffix.lower() in (*_PLAIN, ".docx", ".pdf") or is_picture(path)


def left_out(contents: Contents) -> list[str]:
    """The files in the issue's folder that its issue.yaml does not name."""
    named = contents.document.text.casefold()
    return sorted(
        path.name
        for path in contents.issue.path.glob("[!.~]*")
        if is_printable(path) and path.name not in (PDF, TEXT) and not _names(named, path.name)
    )


def _names(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<![\w.-]){re.escape(name.casefold())}", text))


@contextmanager
def _new_file(contents: Contents, stem: str, suffix: str, content: str | bytes) -> Iterator[str]:
    """It stays only if all goes well."""
    write_file(path := contents.free_path(stem, suffix), content)
    try:
        yield path.name
    except Refusal:
        path.unlink()
        raise


@contextmanager
def _copied_in(contents: Contents, source: Path) -> Iterator[str]:
    if not is_printable(source):
        raise Refusal.of(
            f"A {source.suffix} file cannot be printed. Save it as .docx, .md, .txt, .csv, a "
            "JPEG or PNG picture, or a PDF."
        )
    with refusing():
        if is_picture(source):
            checked_picture(source, source.parent, source.name)
        elif source.suffix == ".pdf":
            page_count(source)
        elif source.suffix in _PLAIN:
            read_text(source)
        else:
            open_source(source, Setting(source.parent, "", Findings(), {}))
    with _new_file(contents, source.stem, source.suffix, source.read_bytes()) as name:
        yield name


def add_writing(contents: Contents, keys: Keys, kind: str, title: str) -> Keys:
    """A section that is still to be written. Returns where its text is listed."""
    place = (*keys, len(contents.document.get(*keys) or ()))
    if kind == "notice":
        contents.add(keys, {kind: title})
        return place
    with _new_file(contents, title, ".md", f"# {title}\n\n") as name:
        if kind in PARTS:
            contents.add(keys, {kind: title, CONTENTS: [{"article": name}]})
            return (*place, CONTENTS, 0)
        contents.add(keys, {kind: name})
    return place


def add_file(contents: Contents, keys: Keys, kind: str, name: str) -> None:
    """One that is in the issue's folder. With no `kind`, its name says what it is."""
    path = Path(name)
    if kind == "cover" and not is_picture(path):
        raise Refusal.of("The cover is a picture. Choose a JPEG or PNG.")
    if kind in LOOSE:
        contents.add_loose(kind, name)
        return
    usual = (
        "picture" if is_picture(path) else "table" if path.suffix in SHEET_SUFFIXES else "article"
    )
    entry: dict[str, Any] = {kind or usual: name}
    if path.suffix.lower() == ".pdf":
        title = path.stem.replace("-", " ").title()
        entry = {kind if kind in PARTS else PARTS[0]: title, "pdf": name}
    contents.add(keys, entry)


def add_upload(contents: Contents, keys: Keys, kind: str, source: Path) -> str:
    with _copied_in(contents, source) as name:
        add_file(contents, keys, kind, name)
    return name


def replace_file(contents: Contents, row: Row, source: Path) -> None:
    """The old file stays in the folder."""
    with _copied_in(contents, source) as name:
        contents.change({(*row.keys, "pdf" if row.kind in PARTS else row.kind): name})


def keep_picture(contents: Contents, source: Path) -> str:
    """For an article to name."""
    if not is_picture(source):
        raise Refusal.of("This is not a picture. Choose a JPEG or PNG.")
    with _copied_in(contents, source) as name:
        return name
