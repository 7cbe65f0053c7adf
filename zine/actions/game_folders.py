"""Renames and deletes games. Call these under the folder's lock."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from zine.actions.backup import back_up
from zine.actions.contents import Contents, Row
from zine.play.game import game_named
from zine.play.letters import Post
from zine.play.starting import names_for
from zine.source.backups import DELETING
from zine.source.document import Document
from zine.source.folder import Folder
from zine.source.issue_index import change_index
from zine.source.losses import lost_issues, refuse
from zine.source.mistakes import Refusal, refusing
from zine.source.remedies import Act, Remedy
from zine.source.schema import slug
from zine.source.splice import with_values
from zine.source.writing import move, write_file


def rename_game(folder: Folder, old: str, new: str) -> str:
    """It also finishes a rename that was done by hand, or cut short.

    The records and letters keep the old name, and the index says what it now means.
    """
    title, new_folder = names_for(new)
    present = {slug(name): name for name in folder.game_names()}
    if slug(old) in present:
        old = present[slug(old)]
        is_own = slug(new) == slug(old) or folder.game_on_disk(new_folder) == old
        if not is_own:
            folder.needs_free_game_name(new_folder)
        source = folder.game_folder(old)
    else:
        old, new_folder = _renamed_by_hand(folder, old, new)
        source, title = folder.game_folder(new_folder), folder.game_title(new_folder)
    game = Document.load(source / "game.yaml")
    # With no seed of its own, a game draws lots by its name.
    changed = with_values(game, {("seed",): game.get("seed") or old, ("name",): title})
    renamed = {
        was: new_folder if slug(now) == slug(old) else now
        for was, now in (folder.index.renamed_games | {old: new_folder}).items()
    }
    write_file(changed.path, changed.text)
    change_index(folder.root, renamed_games={k: v for k, v in renamed.items() if k != v})
    if source.name != new_folder:
        move(source, source.with_name(new_folder))
    for contents, rows in _rows_naming(Folder(folder.root), old):
        contents.change({(*row.keys, row.kind): new_folder for row in rows})
    return f"games/{old} is now games/{new_folder}, and its title is {title}."


def _renamed_by_hand(folder: Folder, old: str, new: str) -> tuple[str, str]:
    """The name in the records or letters, and the folder that has taken its place."""
    letters = Post.of(folder).readable()
    known = {*folder.printed_games, *(p.game for each in letters for p in each.passages if p.game)}
    gone = [
        name for name in (*sorted(known), *folder.index.renamed_games) if slug(name) == slug(old)
    ]
    with refusing():
        heir = game_named(folder, new if gone else old)
    if not gone:
        raise Refusal.of(f"{old} is now games/{heir}. Rename it by that name.")
    if heir in folder.printed_games and folder.game_on_disk(gone[0]) != heir:
        raise Refusal.of(f"{heir} has been printed as a game of its own. Name another.")
    return gone[0], heir


def _rows_naming(folder: Folder, game: str) -> Iterator[tuple[Contents, list[Row]]]:
    for issue in (each for each in folder.issue_names() if not folder.is_published(each)):
        if (folder.issue_folder(issue) / "issue.yaml").exists():
            contents = Contents(folder, issue)
            rows = (row for row in contents.rows() if row.kind in ("game", "rules"))
            if named := [row for row in rows if slug(row.name) == slug(game)]:
                yield contents, named


def deletable(folder: Folder, name: str) -> str:
    """Its folder's name."""
    refuse(lost_issues(folder))
    with refusing():
        name = game_named(folder, name)
    if issue := folder.printed_games.get(name):
        end = Remedy(Act.END_GAME, name, to="end it")
        raise Refusal.of(f"Issue {issue} printed {name}, so it stays.", remedies=[end])
    return name


def delete_game(folder: Folder, name: str) -> Path:
    """Returns the backup that still has it."""
    backup = back_up(folder, "", DELETING)
    for contents, rows in _rows_naming(folder, name):
        for row in reversed(rows):
            contents.remove(row.keys)
    path = folder.game_folder(name)
    hidden = path.with_name(".deleted")
    shutil.rmtree(hidden, ignore_errors=True)
    move(path, hidden)
    shutil.rmtree(hidden, ignore_errors=True)
    renamed = folder.index.renamed_games.items()
    change_index(folder.root, renamed_games={was: now for was, now in renamed if now != name})
    return backup
