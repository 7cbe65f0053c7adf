"""The zines that this user's desk has opened, the latest first. No zine is changed from here."""

import json
import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from zine.actions.issues import issue_in_preparation
from zine.desk.user_folders import config_folder
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.writing import drafting
from zine.source.zine_folders import holds_zine

_FILE = "zines.json"
_LOCK_SECONDS = 10


class ListedZine(NamedTuple):
    root: Path
    title: str
    next_issue: str = ""
    is_missing: bool = False
    is_broken: bool = False


def known_roots() -> list[Path]:
    """A list that is damaged counts as empty, since opening a zine puts it back."""
    with suppress(OSError, ValueError, Refusal):
        match json.loads((config_folder() / _FILE).read_bytes()):
            case {"zines": list(names)}:
                return [Path(name) for name in names if isinstance(name, str)]
    return []


def _rewrite(without: Path, first: Sequence[Path]) -> None:
    (folder := config_folder()).mkdir(0o700, parents=True, exist_ok=True)
    with FileLock(folder / "zines.lock", timeout=_LOCK_SECONDS):
        roots = [*first, *(each for each in known_roots() if each != without)]
        with drafting(folder / _FILE, private=True) as file:
            file.write(json.dumps({"zines": list(map(str, roots))}, indent=2).encode())


def remember(root: Path) -> None:
    try:
        _rewrite(root, [root])
    except (OSError, Refusal) as error:
        # The zine must open all the same.
        logging.warning("This zine could not be added to your list. %s", error)


def forget(root: Path) -> None:
    _rewrite(root, [])


def _listed(root: Path) -> ListedZine:
    if not holds_zine(root):
        return ListedZine(root, root.name, is_missing=True)
    try:
        title = (folder := Folder(root)).settings.title
        return ListedZine(root, title, issue_in_preparation(folder))
    except (Refusal, OSError):
        return ListedZine(root, root.name, is_broken=True)


def listed_zines() -> list[ListedZine]:
    return [_listed(root) for root in known_roots() if can_be_shown(root)]


def can_be_shown(path: Path) -> bool:
    """A name that is not in the system's encoding could not be sent to a browser and back."""
    return not any("\ud800" <= letter <= "\udfff" for letter in os.fspath(path))
