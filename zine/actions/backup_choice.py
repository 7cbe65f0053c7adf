"""Choosing a backup, opening it, and saving it whole."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

from zine.actions.outcome import Done
from zine.source import editions
from zine.source.backup_health import sound_form
from zine.source.backup_reader import DAMAGE, BackupReader
from zine.source.backups import (
    PARTIAL,
    RESTORING,
    backups,
    backups_folder,
    is_numbered,
    latest_holding,
    partial_name,
)
from zine.source.edition_checks import changed_records
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.published import KEPT, RECORD
from zine.source.remedies import Act, Remedy
from zine.source.writing import drafting

ANOTHER_BACKUP = [Remedy(Act.CHOOSE_BACKUP, to="name another backup")]
_LIMIT_MB = 4000


def folder_to_restore(is_from_elsewhere: bool) -> Folder:
    """The zine, even if it has lost its settings. Or else a folder with nothing to lose."""
    try:
        return Folder.find()
    except Refusal:
        here = Path.cwd()
        if backups(here):
            return Folder(here)
        if not is_from_elsewhere:
            raise
        harmless = ("build", "backups", editions.FOLDER, "desktop.ini", "Thumbs.db")
        if all(
            e.name[0] == "." or e.suffix == ".zip" or e.name in harmless for e in here.iterdir()
        ):
            return Folder(here)
        message = "There is no zine here. Go to your zine's folder, or to a new, empty one."
        raise Refusal.of(message) from None


@contextmanager
def opened(folder: Folder, path: Path) -> Iterator[BackupReader]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield BackupReader(archive, folder.root)
    except OSError:
        raise
    except DAMAGE:
        raise Refusal.of("This backup is damaged.", path, remedies=ANOTHER_BACKUP) from None


def members(archive: BackupReader, backup: Path) -> list[str]:
    names = archive.names
    outside = (path.anchor or ".." in path.parts for path in map(PureWindowsPath, names))
    if any(outside) or "zine.yaml" not in map(str.lower, names):
        raise Refusal.of("This is not a backup that zine made. Name one from backups/.", backup)
    if archive.size > _LIMIT_MB * 2**20:
        raise Refusal.of(f"This holds over {_LIMIT_MB} MB. Unpack it by hand.", backup)
    return [name for name in names if not any(p[0] == "." for p in PurePosixPath(name).parts)]


def chosen_backup(folder: Folder, named: str | None, part: str) -> tuple[Path, list[str]]:
    """With what the editor must be told of the choice."""
    path = _latest(folder, part or "zine.yaml") if named is None else _named(folder, named)
    # With no sound form, the part that is wanted may yet be readable.
    sound = (sound_form(folder.root, path) if is_numbered(path) else None) or path
    spare = f"{path.name} is damaged, so its second copy in backups/editions is used."
    return sound, [] if sound == path else [spare]


def _named(folder: Folder, named: str) -> Path:
    numbered = [e.path for e in backups(folder.root) if named.lstrip("0") == str(e.serial)]
    paths = [*numbered, Path(named), folder.root / "backups" / named]
    # It may have become partial since its name was noted.
    for path in (*paths, *map(partial_name, filter(is_numbered, paths))):
        if path.is_file():
            return path
    raise Refusal.of(f"There is no backup {named}.", remedies=[Remedy(Act.RESTORE, to="list them")])


def _latest(folder: Folder, part: str) -> Path:
    root, found, is_edition = folder.root, None, False
    match part.split("/"):
        case ["issues", issue, *rest] if rest in ([], [RECORD]):
            # An issue's folder is in the backups made before it was published, too.
            found = changed_records(folder).get(issue)
            found = found or latest_holding(root, f"issues/{issue}/{RECORD}")
        case ["issues", issue, file] if file in KEPT:
            found = latest_holding(root, part) or latest_holding(root, f"issues/{issue}/{RECORD}")
            is_edition = True
    found = found or latest_holding(root, part)
    # An edition is the same in every backup. Of anything else, a later one may have had more.
    for later in () if found and is_edition else reversed(backups(root)):
        if later == found:
            break
        if later.occasion != RESTORING and not sound_form(root, later.path):
            message = "This backup is damaged."
            if found:
                message += (
                    f" An older one, number {found.serial}, lacks whatever was done between them."
                )
            raise Refusal.of(message, later.path, remedies=ANOTHER_BACKUP)
    if found is None:
        raise Refusal.of(f"No backup here has {part}.", remedies=ANOTHER_BACKUP)
    return found.path


def save_whole(folder: Folder, named: str, to: Path | None) -> Done:
    """Under a name of its own, so that it is never shortened or pushed out."""
    with folder.locked():
        name = f"whole-{_named(folder, named).stem.removesuffix(PARTIAL)}.zip"
        source, notes = chosen_backup(folder, named, "")
        target = to or backups_folder(folder.root)
        target = target / name if target.is_dir() else target
        if target.suffix.lower() != ".zip" or not target.parent.is_dir() or is_numbered(target):
            raise Refusal.of(
                "Name a folder that exists, or a zip in one, like first-year.zip.", target
            )
        if target.exists():
            raise Refusal.of("There is already a file of this name. Move it, or rename it.", target)
        with (
            opened(folder, source) as backup,
            drafting(target, private=True) as file,
            zipfile.ZipFile(file, "w") as archive,
        ):
            lacking = []
            for each in members(backup, source):
                if (content := backup.read(each)) is None:
                    lacking.append(each)
                else:
                    packing = zipfile.ZIP_STORED if each.endswith(".pdf") else zipfile.ZIP_DEFLATED
                    archive.writestr(each, content, packing)
            if lacking:
                count = plural(len(lacking), "file")
                message = f"It cannot be made whole, for want of {count}, such as {lacking[0]}."
                raise Refusal.of(message, source)
    return Done(
        *notes, f"Saved whole as {target.name}, in {target.parent.resolve()}. Keep it private."
    )
