"""A copy of a zine's folder that is quick to make, however long its history."""

import re
from collections.abc import Collection
from pathlib import Path

from zine.source.filenames import strict_listing
from zine.source.published import RECORD
from zine.source.scan import files_under

_HISTORY = re.compile(r"post(/[^/]+)?|games/[^/]+")


def make_linked_copy(root: Path, copy: Path, to_change: Collection[str]) -> None:
    """Letters, games and published issues are links to their folders, unless they are to change.

    So nothing else in the copy may be written. Raises OSError where the disk has no links.
    """
    for name in to_change:
        for place in (Path(name), *Path(name).parents):
            if (root / place).is_dir():
                (copy / place).mkdir(parents=True, exist_ok=True)

    def link_or_skip(name: str) -> bool:
        if name in ("build", "backups") or name.rpartition("/")[2][0] == ".":
            return True
        is_history = _HISTORY.fullmatch(name) or (root / name / RECORD).exists()
        if is_history and not (copy / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            (copy / name).symlink_to(root.absolute() / name, target_is_directory=True)
            return True
        return False

    for at, names in files_under(str(root), link_or_skip, strict_listing).items():
        (copy / at).mkdir(parents=True, exist_ok=True)
        for name in (each for each in names if each[0] != "."):
            (copy / at / name).hardlink_to((root / at / name).resolve())
