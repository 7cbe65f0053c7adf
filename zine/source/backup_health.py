"""Whether each backup is whole, partial or damaged."""

import hashlib
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from zine.source.backup_reader import DAMAGE, BackupReader, EditionFinder
from zine.source.backups import backups, every_backup, short_form
from zine.source.cache import Cache
from zine.source.english import plural
from zine.source.mistakes import Mistake
from zine.source.remedies import Act, Remedy


class Health(NamedTuple):
    path: Path
    is_damaged: bool
    is_partial: bool
    # How many of the editions that it needs are nowhere to be found.
    lacking: int

    @property
    def words(self) -> str:
        if self.is_damaged:
            return "damaged"
        if self.lacking:
            return f"partial, and {plural(self.lacking, 'file')} lost"
        return "partial" if self.is_partial else "whole"


def _needs(root: Path, path: Path) -> dict[str, str] | None:
    """The marks of the editions that are not in it. None if it is damaged."""
    with suppress(*DAMAGE):
        with path.open("rb") as file:
            # Hashing it is much quicker than unpacking it.
            key = "backup-" + hashlib.file_digest(file, "sha256").hexdigest()
        if (known := Cache(root).get_json(key)) is not None:
            return dict(known)
        with zipfile.ZipFile(path) as archive:
            if archive.testzip() is None:
                Cache(root).put_json(key, shared := BackupReader(archive, root).shared)
                return shared
    return None


def sound_form(root: Path, path: Path) -> Path | None:
    """The backup, or if that is damaged, the partial form that waits to take its place."""
    return next((e for e in (path, short_form(path)) if _needs(root, e) is not None), None)


def health_of_backups(root: Path) -> list[Health]:
    """In the order of `every_backup`."""
    finder = EditionFinder(root)
    is_lost = cache(lambda name, mark: finder.find(name, mark) is None)
    needs = ((path, _needs(root, path)) for path in every_backup(root))
    return [
        Health(path, marks is None, bool(marks), sum(is_lost(*e) for e in (marks or {}).items()))
        for path, marks in needs
    ]


def backup_warnings(root: Path) -> Iterator[Mistake]:
    latest = [each.path for each in backups(root)[-1:]]
    for each in health_of_backups(root):
        anew = [Remedy(Act.BACK_UP, to="make a whole one")] if each.path in latest else []
        if each.is_damaged:
            yield Mistake("This backup is damaged.", each.path, remedies=anew)
        elif each.lacking:
            message = (
                f"This backup needs {plural(each.lacking, 'file')} that backups/editions has lost."
            )
            yield Mistake(message, each.path, remedies=anew)
        elif each.is_partial and anew:
            message = "The latest backup is partial: a copy of it would lack the published PDFs."
            yield Mistake(message, each.path, remedies=anew)
