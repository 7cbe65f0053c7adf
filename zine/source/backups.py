"""Which backups there are, and what they hold."""

import re
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zine.source.filenames import composed
from zine.source.remedies import Act, Remedy

PUBLISHED = "published"
WITHDRAWING = "before-withdrawal"
RESTORING = "before-restoring"
DELETING = "before-deleting"

_NAME = re.compile(
    rf"(\d+)-\d{{4}}-\d\d-\d\d-(?:issue-(.+)-({PUBLISHED}|{WITHDRAWING})|({RESTORING}|{DELETING}))\.zip"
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


def is_within(name: str, part: str) -> bool:
    """Whether a file of a backup is this file, or in this folder."""
    return f"{composed(name).casefold()}/".startswith(f"{composed(part).casefold()}/")


def latest_holding(root: Path, part: str) -> Backup | None:
    """Of those that were made of a folder known to be sound."""
    for backup in reversed(backups(root)):
        if backup.occasion == RESTORING:
            continue
        with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(backup.path) as archive:
            if any(is_within(name, part) for name in archive.namelist()):
                return backup
    return None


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
