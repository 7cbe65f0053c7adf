"""What a request works with. The folder is read afresh each time."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from flask import current_app, g, url_for

from zine.actions.check import check
from zine.actions.files import typed_name
from zine.desk.desks import Desks
from zine.desk.previews import Previewer
from zine.desk.remedies import in_desk_words, links_for
from zine.desk.worker_tasks import recorded
from zine.play.game import Game
from zine.records.files import record_paths
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.recording import include
from zine.typeset.worker import Cancelled, Task, Worker
from zine.variants import VariantFiles

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def previewer() -> Previewer:
    found: Previewer = current_app.extensions["previewer"]
    return found


def desks() -> Desks:
    found: Desks = current_app.extensions["desks"]
    return found


def findings() -> Findings:
    found: Findings = g.setdefault("findings", Findings())
    return found


def zine() -> Folder:
    return Folder(previewer().root)


def locked() -> Folder:
    """For a form that changes it. The lock is held until the request is answered."""
    if "folder" not in g:
        folder, g.lock = zine(), ExitStack()
        g.lock.enter_context(folder.locked())
        g.folder = folder
    held: Folder = g.folder
    return held


def unlock(_: BaseException | None) -> None:
    if "lock" in g:
        g.lock.close()


def locked_game(name: str) -> Game:
    return Game(locked(), name)


def run_in(worker: Worker, task: Task[T]) -> T:
    try:
        result, made = worker.run(partial(recorded, previewer().root, task), findings())
    except Cancelled:
        raise Refusal.of("The desk was closed before this was done.") from None
    include(made)
    return result


def in_worker(action: Callable[[Folder, *Ts, Findings], T], *arguments: *Ts) -> T:
    """For an action that typesets."""
    task: Callable[..., T] = action
    return run_in(previewer().whole, partial(task, zine(), *arguments))


def check_folder() -> None:
    """Adds every mistake in the folder to the request's findings."""
    with findings().collect():
        run_in(previewer().quick, partial(check, zine()))


def editable(path: Path | None) -> str:
    """Its name in the zine, if the desk may show it as text."""
    return typed_name(previewer().root, path) if path else ""


def described(mistake: Mistake, is_warning: bool = False) -> dict[str, Any]:
    """For a template or a script: its words, a link to its file, and links for its remedies."""
    path, line, root = mistake.file, mistake.line, previewer().root
    links = links_for(*mistake.remedies)
    file = path and (path.relative_to(root).as_posix() if root in path.parents else path.name)
    name = editable(path) if path and path.is_file() else ""
    link = name and url_for("files.show", name=name, line=line)
    if name and path in VariantFiles.of(root).own().values():
        link = url_for("variants.one", name=Path(name).stem, line=line)
    if name and path in record_paths(zine()).values():
        link = url_for("records.one", name=Path(name).stem, line=line)
    turn, about = re.fullmatch(r"games/([^/]+)/turns/(.+)\.yaml", name), mistake.key.split(".")
    # A warning about a turn is dealt with in the game's own screens.
    if is_warning and turn and about[0] in ("orders", "rulings"):
        seat = about[1] if about[1:] else None
        screen = "orders.show" if seat else "results.show"
        link = url_for(screen, name=turn[1], turn=turn[2], seat=seat)
        file, line, links = "See the orders" if seat else "See the turn", 0, []
    # These two have forms for whatever they are warned of.
    if is_warning and (own := re.fullmatch(r"(zine)\.yaml|issues/[^/]+/issue\.yaml", name)):
        link = url_for("settings.show" if own[1] else "issue.show")
        file, line = "See the settings" if own[1] else "See the issue", 0
        links = [each for each in links if each[1] != link]
    return {
        "message": in_desk_words(mistake),
        "key": mistake.key,
        "file": file or "",
        "line": line,
        "link": link,
        "links": links,
    }
