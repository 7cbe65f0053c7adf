"""Arranging an issue: adding, changing, moving and taking out sections, and setting its dates.

A section is named by its address in the contents, such as `contents.2`.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from zine.actions.contents import FILLERS, LOOSE, PARTS, Contents
from zine.actions.issues import issue_in_preparation
from zine.actions.outcome import Confirm, Done, Question, argument
from zine.edition.issue import BACK_COVER, CONTENTS, is_picture
from zine.edition.prose import TextContext
from zine.edition.prose.sheets import SHEET_SUFFIXES
from zine.edition.prose.source_text import open_source
from zine.edition.turns import NEW
from zine.source.document import Keys
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal, refusing
from zine.source.pictures import checked_picture
from zine.source.published import KEPT
from zine.source.supplied_pdf import page_count
from zine.source.text import read_text
from zine.source.writing import write_file

_PLAIN = (".md", ".markdown", ".txt", *SHEET_SUFFIXES)


def _is_printable(path: Path) -> bool:
    return path.suffix.lower() in (*_PLAIN, ".docx", ".pdf") or is_picture(path)


def left_out(contents: Contents) -> list[str]:
    """The files in the issue's folder that its issue.yaml does not name."""
    text = contents.document.text.casefold()
    return sorted(
        path.name
        for path in contents.issue.path.glob("[!.~]*")
        if _is_printable(path) and path.name not in KEPT
        if not re.search(rf"(?<![\w.-]){re.escape(path.name.casefold())}", text)
    )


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
    if not _is_printable(source):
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
            open_source(source, TextContext(source.parent, "", Findings(), {}))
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


def _enter_file(contents: Contents, keys: Keys, kind: str, name: str) -> None:
    """One that is in the issue's folder. With no `kind`, its name says what it is."""
    path = Path(name)
    if kind == "cover" and not is_picture(path):
        raise Refusal.of("The cover is a picture. Choose a JPEG or PNG.")
    if kind == FILLERS:
        contents.add((kind,), name)
    elif kind in LOOSE:
        contents.change({(kind,): name})
    elif path.suffix.lower() == ".pdf":
        title = path.stem.replace("-", " ").title()
        contents.add(keys, {kind if kind in PARTS else PARTS[0]: title, "pdf": name})
    else:
        usual = "table" if path.suffix in SHEET_SUFFIXES else "article"
        contents.add(keys, {kind or ("picture" if is_picture(path) else usual): name})


def _list_at(contents: Contents, place: str) -> Keys:
    """`place` is the contents, the back cover, or the address of a subzine or supplement."""
    place = place or CONTENTS
    return (place,) if place in (CONTENTS, BACK_COVER) else (*contents.at(place).keys, CONTENTS)


def start_section(contents: Contents, place: str, kind: str, title: str) -> Done:
    with argument("title"):
        keys = add_writing(contents, _list_at(contents, place), kind, title)
    return Done(name=".".join(map(str, keys)))


def upload_section(contents: Contents, place: str, kind: str, file: Path) -> Done:
    with argument("file"), _copied_in(contents, file) as name:
        _enter_file(contents, _list_at(contents, place), kind, name)
    return Done(f"Added {name}.")


def add_section(contents: Contents, place: str, entry: str) -> Done:
    """One that needs no writing: `game:alba`, `file:a.md` or `record:poll/ballot`."""
    kind, _, name = entry.partition(":")
    with argument("entry"):
        keys = _list_at(contents, place)
        if kind == "file":
            _enter_file(contents, keys, "", name)
        elif kind == "record":
            name, _, show = name.partition("/")
            contents.add(keys, {kind: name, "show": show})
        else:
            contents.add(keys, {kind: name})
    return Done("Added the rules." if kind == "rules" else f"Added {name}.")


def list_new_game(folder: Folder, game: str, findings: Findings) -> Done:
    """In any issue that is in preparation, which prints its start until it has orders."""
    if issue := issue_in_preparation(folder):
        try:
            with folder.locked():
                Contents(folder, issue).add((CONTENTS,), {"game": game, "turn": NEW})
            return Done(f"It is in the contents of issue {issue}.")
        except Refusal as refusal:
            findings.warn(*refusal.mistakes)
    return Done()


def change_section(contents: Contents, keys: Keys, typed: Mapping[str, str]) -> Done:
    """With no keys, what is the issue's own, such as its date."""
    contents.change({(*keys, key.replace("_", " ")): text for key, text in typed.items()})
    return Done("Saved.")


def replace_file(contents: Contents, address: str, file: Path) -> Done:
    with argument("file"), _copied_in(contents, file) as name:
        row = contents.at(address)
        contents.change({(*row.keys, "pdf" if row.kind in PARTS else row.kind): name})
    return Done(f"Replaced. {row.name} stays in the issue's folder.")


def keep_picture(contents: Contents, file: Path) -> Done:
    """For an article to name."""
    with argument("file"):
        if not is_picture(file):
            raise Refusal.of("This is not a picture. Choose a JPEG or PNG.")
        with _copied_in(contents, file) as name:
            return Done(name=name)


def move_section(contents: Contents, address: str, to: int) -> Done:
    row = contents.at(address)
    contents.move(row.keys, to)
    return Done(f"{row.title} is now number {to + 1}.")


def remove_section(contents: Contents, address: str, confirm: Confirm) -> Done:
    row = contents.at(address)
    kept = "Any file of its own stays in the issue's folder, and can be put back."
    lines = [row.name if row.kind == "notice" else kept]
    confirm(Question(f"Take out {row.title}?", "Take it out", lines))
    contents.remove(row.keys)
    return Done(f"Took out {row.title}.")


def remove_loose_piece(contents: Contents, key: str, index: int) -> Done:
    """A filler, the cover, or what stands beside the mailing panel."""
    if isinstance(contents.document.get(key), list):
        contents.remove((key, index))
    else:
        contents.change({(key,): ""})
    return Done("Taken out. Its file stays in the issue's folder.")
