"""Which backups there are, and what they hold."""

import re
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zine.source import editions
from zine.source.backup_reader import DAMAGE, BackupReader
from zine.source.filenames import composed
from zine.source.remedies import Act, Remedy
from zine.source.writing import write_file

PUBLISHED = "published"
WITHDRAWING = "before-withdrawal"
RESTORING = "before-restoring"
DELETING = "before-deleting"
ON_REQUEST = "on-request"

# Ends the name of one that has given up its editions.
PARTIAL = "-partial"
WAITING = ".waiting"

_NAME = re.compile(
    rf"(\d+)-\d{{4}}-\d\d-\d\d-(?:issue-(.+)-({PUBLISHED}|{WITHDRAWING})"
    rf"|({RESTORING}|{DELETING}|{ON_REQUEST}))(?:{PARTIAL})?\.zip"
)


class Backup(NamedTuple):
    # It orders them, whatever the clock says.
    serial: int
    path: Path
    # Empty for one that was made as a precaution, of a folder that may have been damaged.
    issue: str
    occasion: str


def backups(root: Path) -> list[Backup]:
    """Oldest first. One that the editor has renamed is theirs to keep."""
    named = ((path, _NAME.fullmatch(path.name)) for path in root.glob("backups/*.zip"))
    return sorted(Backup(int(n[1]), path, n[2] or "", n[3] or n[4]) for path, n in named if n)


def is_numbered(path: Path) -> bool:
    return bool(_NAME.fullmatch(path.name))


def partial_name(path: Path) -> Path:
    return path.with_name(f"{path.stem}{PARTIAL}{path.suffix}")


def short_form(path: Path) -> Path:
    """Where the partial form of the latest backup waits to take its place."""
    return path.parent / editions.FOLDER / f"{path.name}{WAITING}"


def backups_folder(root: Path) -> Path:
    place = root / "backups"
    place.mkdir(mode=0o700, exist_ok=True)
    if not (place / ".gitignore").exists():
        write_file(place / ".gitignore", "# These hold addresses and secret orders.\n*\n")
    return place


def every_backup(root: Path) -> list[Path]:
    """The latest first, and then those that the editor has renamed."""
    numbered = [each.path for each in reversed(backups(root))]
    return list(dict.fromkeys([*numbered, *sorted(root.glob("backups/*.zip"))]))


def restorable_parts(root: Path, paths: list[Path]) -> list[str]:
    """The files and folders in these backups. A letter goes whole."""
    names, parts = set[str](), set[str]()
    for path in paths:
        with suppress(*DAMAGE), zipfile.ZipFile(path) as archive:
            names.update(BackupReader(archive, root).names)
    for steps in (name.strip("/").split("/") for name in names):
        deepest = 2 if steps[0] == "post" else len(steps)
        parts.update("/".join(steps[: depth + 1]) for depth in range(deepest))
    return sorted(parts, key=lambda part: (min(part.count("/"), 2), part))


def is_within(name: str, part: str) -> bool:
    """Whether a file of a backup is this file, or in this folder."""
    return f"{composed(name).casefold()}/".startswith(f"{composed(part).casefold()}/")


def latest_holding(root: Path, part: str) -> Backup | None:
    """Of those that were made of a folder known to be sound."""
    for backup in reversed(backups(root)):
        if backup.occasion != RESTORING and any(is_within(e, part) for e in names_in(root, backup)):
            return backup
    return None


def names_in(root: Path, backup: Backup) -> list[str]:
    """None, if it cannot be read."""
    for path in (backup.path, short_form(backup.path)):
        with suppress(*DAMAGE), zipfile.ZipFile(path) as archive:
            return BackupReader(archive, root).names
    return []


class Recovery(NamedTuple):
    """What to tell an editor who has lost a file or a folder."""

    advice: str
    # Empty if no backup has it.
    remedies: tuple[Remedy, ...] = ()


def recovery_of(root: Path, part: str, sign: str = "") -> Recovery:
    """A backup will do if it holds `sign`."""
    if not latest_holding(root, sign or part):
        return Recovery("Put it back: no backup here has it.")
    return Recovery("Put it back.", (Remedy(Act.RESTORE, part, to="take it from a backup"),))
