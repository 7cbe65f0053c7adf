"""What a request works with. The folder is read afresh each time."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from flask import current_app, g, url_for

from zine.desk.previews import PressRoom
from zine.desk.wording import at_the_desk
from zine.mailing.mail.log import LOG
from zine.records.lookup import record_paths
from zine.source.folder import Folder
from zine.source.issue_index import INDEX
from zine.source.mistakes import Findings, Mistake
from zine.source.published import RECORD
from zine.variants import VariantFiles

T = TypeVar("T")

_TYPED = (".md", ".markdown", ".txt", ".csv", ".tsv", ".yaml", ".yml", ".css", ".html")
# What the program wrote, and relies on.
_NOT_TYPED = {"build", "backups", "seals", "withdrawn", RECORD, "issue.html", "issue.txt", LOG}


def room() -> PressRoom:
    found: PressRoom = current_app.extensions["room"]
    return found


def findings() -> Findings:
    found: Findings = g.setdefault("findings", Findings())
    return found


def zine() -> Folder:
    return Folder(room().root)


@contextmanager
def locked() -> Iterator[Folder]:
    with (folder := zine()).locked():
        yield folder


def at_the_press(errand: Callable[..., T], *arguments: Any) -> T:
    return room().whole.run(partial(errand, room().root, *arguments), findings())


def editable(path: Path | None) -> str:
    """Its name in the zine, if the desk may show it as text."""
    path, root = path and path.resolve(), room().root
    if not path or not path.is_relative_to(root) or path.suffix.lower() not in _TYPED:
        return ""
    name = path.relative_to(root)
    # The editor's own templates have the names of what is published.
    parts = name.parts[:-1] if name.parts[:1] == ("templates",) else name.parts
    kept = any(part.lower() in _NOT_TYPED or part.startswith(".") for part in parts)
    is_letter = name.parts[0].lower() == "post" and len(name.parts) > 2
    return "" if kept or is_letter or name.as_posix() == INDEX else name.as_posix()


def described(mistake: Mistake, is_warning: bool = False) -> dict[str, Any]:
    path, root = mistake.file, room().root
    file = path and (path.relative_to(root).as_posix() if root in path.parents else path.name)
    name = editable(path) if path and path.is_file() else ""
    link = name and url_for("files.show", name=name, line=mistake.line)
    if name and path in VariantFiles.of(root).own().values():
        link = url_for("variants.one", name=Path(name).stem, line=mistake.line)
    if name and path in record_paths(zine()).values():
        link = url_for("records.one", name=Path(name).stem, line=mistake.line)
    turn, about = re.fullmatch(r"games/([^/]+)/turns/(.+)\.yaml", name), mistake.key.split(".")
    # A warning about a turn is dealt with in the game's own screens.
    if is_warning and turn and about[0] in ("orders", "rulings"):
        screen, file = (
            ("letters.show", "See the orders") if about[1:] else ("results.show", "See the turn")
        )
        link = url_for(screen, name=turn[1], turn=turn[2], seat=about[1] if about[1:] else None)
        mistake = replace(mistake, line=0)
    if cited := re.search(r"`zine post show ([^`]+)`", mistake.words):
        link, file = url_for("postroom.show", letter=cited[1]), "See the letter"
    elif "`zine post list`" in mistake.words:
        link, file = url_for("postroom.show"), "See the post"
    return {
        "message": at_the_desk(mistake.words),
        "key": mistake.key,
        "file": file or "",
        "line": mistake.line,
        "link": link,
    }
