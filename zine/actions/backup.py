"""Dated copies of a zine's folder. Call all but `make_backup` under the folder's lock."""

import re
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from os.path import getsize, isfile, normpath
from pathlib import Path
from typing import BinaryIO, Literal

from zine.actions.outcome import Done
from zine.source import editions
from zine.source.backup_reader import DAMAGE, BackupReader, EditionFinder
from zine.source.backups import (
    DELETING,
    ON_REQUEST,
    PUBLISHED,
    RESTORING,
    WAITING,
    WITHDRAWING,
    backups,
    backups_folder,
    partial_name,
    short_form,
)
from zine.source.document import Document
from zine.source.edition_checks import WrongEdition, accepted_keys, wrong_editions
from zine.source.english import plural
from zine.source.filenames import in_any_case, named_from, strict_listing
from zine.source.folder import Folder
from zine.source.losses import issues_known
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.published import KEPT as EDITIONS
from zine.source.published import RECORD
from zine.source.remedies import Act, Remedy
from zine.source.scan import files_under
from zine.source.text import read_text
from zine.source.writing import drafting, move, write_file

# Each holds every letter so far, so keeping them all would grow as the square of the zine's age.
KEPT = 10

PARTS = (
    "zine.yaml",
    "subscribers.yaml",
    "ledger.yaml",
    "games",
    "issues",
    "post",
    "records",
    "templates",
    "assets",
)
_NEVER = ("build", "backups")
_MAY_NAME = (".md", "zine.yaml", "issue.yaml", "game.yaml")
_RECORD = re.compile(f"issues/[^/]+/{re.escape(RECORD)}")
_BLOCK = 2**20
_MOST_NAMED = 5
# In bytes. Starting to pack a file takes longer than all else that is done with a small one.
_WORTH_PACKING = 1000
_LINK = re.compile(r"\]\(<?([^)>\"\n]{1,200})")


def back_up(folder: Folder, issue: str, occasion: str) -> Path:
    """With no issue, it is a precaution, and pushes out only others of its kind.

    It is whole in itself. A form of it without the editions waits among them, and takes its place
    when the next is made. Of an edition that is damaged or missing it holds a good copy, if there
    is one, except before restoring, which must be reversible.
    """
    root, earlier = folder.root, backups(folder.root)
    shared = backups_folder(root) / editions.FOLDER
    shared.mkdir(mode=0o700, exist_ok=True)
    serial = 1 + (earlier[-1].serial if earlier else 0)
    name = f"{serial:04}-{date.today()}-{issue and f'issue-{issue}-'}{occasion}.zip"
    path, names = shared.with_name(name), backed_up_names(root)
    published = {each.rpartition("/")[0] for each in names if _RECORD.fullmatch(each)}
    marks = {
        each: editions.keep(shared, each, (root / each).read_bytes())
        for each in names
        if "/".join(each.split("/", 2)[:2]) in published and editions.is_edition(each)
    }
    finder = EditionFinder(root)
    for wrong in () if occasion == RESTORING else _unaccepted_editions(folder):
        is_fresh = occasion == PUBLISHED and wrong.name.startswith(f"issues/{issue}/")
        if not is_fresh and (good := finder.find(wrong.name, wrong.mark)) is not None:
            marks[wrong.name] = editions.keep(shared, wrong.name, good)
    with drafting(short_form(path), private=True) as file, _zip(file, "w") as archive:
        for each in (each for each in names if each not in marks):
            source = f"{root}/{each}"
            is_small = getsize(source) < _WORTH_PACKING  # noqa: PTH202
            archive.write(source, each, None if is_small else zipfile.ZIP_DEFLATED)
        if marks:
            archive.writestr(editions.LIST, editions.list_text(marks), zipfile.ZIP_DEFLATED)
    _make_whole(path, marks)
    _shorten_earlier(path, marks)
    for old in [each for each in backups(root) if bool(each.issue) == bool(issue)][:-KEPT]:
        # The next backup tries again.
        with suppress(OSError):
            old.path.unlink()
    return path


def _zip(file: BinaryIO, mode: Literal["w", "a"]) -> zipfile.ZipFile:
    return zipfile.ZipFile(file, mode, strict_timestamps=False)


def _make_whole(path: Path, marks: Mapping[str, str]) -> None:
    short = short_form(path)
    if not marks:
        move(short, path)
        return
    with drafting(path, private=True) as file, short.open("rb") as start:
        shutil.copyfileobj(start, file)
        # Unpacked, since a PDF is packed already.
        with _zip(file, "a") as archive:
            for name, mark in marks.items():
                archive.write(short.with_name(editions.kept_name(name, mark)), name)


def _shorten_earlier(latest: Path, sound: Mapping[str, str]) -> None:
    """A backup stays whole unless all that its short form needs is there, and undamaged."""
    shared = latest.with_name(editions.FOLDER)
    for short in set(shared.glob(f"*.zip{WAITING}")) - {short_form(latest)}:
        whole = latest.with_name(short.name.removesuffix(WAITING))
        # The next backup tries again.
        with suppress(*DAMAGE, KeyError, ValueError):
            if not whole.exists():
                short.unlink()
            elif _can_stand_for(short, whole, sound):
                # Renamed first, so that no partial backup ever passes for a whole one.
                move(whole, partial_name(whole))
                move(short, partial_name(whole))


def _can_stand_for(short: Path, whole: Path, sound: Mapping[str, str]) -> bool:
    with zipfile.ZipFile(short) as archive:
        marks = editions.marks_in(archive.read(editions.LIST).decode())
        length = archive.getinfo(editions.LIST).header_offset
    # The whole one begins with the same bytes, unless either has been damaged or replaced.
    with short.open("rb") as one, whole.open("rb") as other:
        sizes = (min(_BLOCK, length - at) for at in range(0, length, _BLOCK))
        is_alike = all(one.read(size) == other.read(size) for size in sizes)
    doubtful = marks.items() - sound.items()
    kept = ((short.with_name(editions.kept_name(name, mark)), mark) for name, mark in doubtful)
    return is_alike and all(editions.intact(*each) is not None for each in kept)


def make_backup(folder: Folder, findings: Findings) -> Done:
    with folder.locked():
        findings.warn(*shortcomings(folder))
        path = back_up(folder, "", ON_REQUEST)
    return Done(f"Backed up as {path.name}, in {path.parent}.", name=path.name)


def _unaccepted_editions(folder: Folder) -> list[WrongEdition]:
    accepted = accepted_keys(folder)
    return [each for each in wrong_editions(folder) if each.key not in accepted]


def shortcomings(folder: Folder) -> Iterator[Mistake]:
    """What to tell the editor before a backup, lest it be poorer than the last unawares."""
    finder, wrong = EditionFinder(folder.root), _unaccepted_editions(folder)
    for each in wrong:
        path = folder.root / each.name
        if finder.find(each.name, each.mark) is None:
            yield Mistake(f"{each.words} No backup here has a good copy.", path)
        else:
            restore = Remedy(Act.RESTORE, each.name, to="put it back")
            yield Mistake(f"{each.words} The backup takes a good copy.", path, remedies=[restore])
    for last in [each for each in backups(folder.root) if each.occasion != RESTORING][-1:]:
        with suppress(*DAMAGE), zipfile.ZipFile(last.path) as archive:
            lost = _lost_since(folder, BackupReader(archive, folder.root), last.occasion)
            if names := sorted(set(lost) - {each.name for each in wrong}):
                more = (
                    [plural(len(names[_MOST_NAMED:]), "more file")] if names[_MOST_NAMED:] else []
                )
                yield Mistake(
                    f"Gone or spoilt since backup {last.serial}, and so not in the new one as they "
                    f"were: {', '.join([*names[:_MOST_NAMED], *more])}.",
                    remedies=[Remedy(Act.RESTORE, to="see the backups")],
                )


def _lost_since(folder: Folder, last: BackupReader, occasion: str) -> Iterator[str]:
    """Not the drafts of an issue, nor what the act that followed that backup took away."""
    published = {
        *folder.published_names(),
        *(Findings().attempt(lambda: issues_known(folder)) or ()),
    }
    for name in last.names:
        top, _, rest = name.partition("/")
        if top == "issues" and "/" in rest and rest.partition("/")[0] not in published:
            continue
        if top == "games" and occasion in (WITHDRAWING, DELETING):
            continue
        path, member = f"{folder.root}/{name}", last.members.get(name)
        mark = None if name.rpartition("/")[2] in EDITIONS else last.marks.get(name)
        if (
            not isfile(path)  # noqa: PTH113
            or (member and member.file_size and not getsize(path))  # noqa: PTH202
            or (mark and not editions.fits(Path(path).read_bytes(), mark))
        ):
            yield name


def set_aside(folder: Folder, path: Path) -> Path:
    """Keeps a copy of one file that is about to be replaced."""
    kept = (
        backups_folder(folder.root)
        / "replaced"
        / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{path.name}"
    )
    write_file(kept, path.read_bytes())
    return kept


def has_backup(folder: Folder, issue: str) -> bool:
    """Of this publication, rather than of one that was withdrawn."""
    return [e.occasion for e in backups(folder.root) if e.issue == issue][-1:] == [PUBLISHED]


def backed_up_names(root: Path) -> list[str]:
    """The zine's own parts, and whatever they name elsewhere in its folder, such as a logo."""
    top = str(root)

    def wanted(name: str) -> bool:
        is_hidden = name.startswith(".") or "/." in name
        # Any text may be asked about, however long.
        return not is_hidden and name.partition("/")[0] not in _NEVER and isfile(f"{top}/{name}")  # noqa: PTH113

    # Any YAML beside them may be a second copy, with a payment that the first lacks.
    parts = (*(in_any_case(root / part) for part in PARTS), *root.glob("*.[yY][aA][mM][lL]"))
    names = {part.name for part in parts}
    for part in filter(Path.is_dir, parts):
        beneath = files_under(str(part), lambda e: e.rpartition("/")[2][0] == ".", strict_listing)
        names.update(f"{part.name}/{at}{each}" for at, files in beneath.items() for each in files)
    found = set(filter(wanted, names))
    unread, tried = list(found), set[tuple[Path, str]]()
    while unread:
        if not (source := unread.pop()).lower().endswith(_MAY_NAME):
            continue
        path = root / source
        texts = {(base, e.strip()) for e in _names_in(path) for base in (path.parent, root)} - tried
        tried |= texts
        paths = (Path(normpath(named_from(*each))) for each in texts)
        named = {each.relative_to(root).as_posix() for each in paths if root in each.parents}
        unread += (new := set(filter(wanted, named - found)))
        found |= new
    return sorted(found)


def _names_in(source: Path) -> list[str]:
    # A file with a mistake in it is still worth keeping.
    with suppress(Refusal):
        if source.suffix.lower() == ".md":
            return _LINK.findall(read_text(source))
        if source.name.lower() in _MAY_NAME:
            return list(Document.load(source).texts())
    return []
