"""A game plays from its own copy of the editor's variant, which changes only when asked to."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from zine.play.files import Kind
from zine.play.game import COPIES, Game
from zine.play.notices import post
from zine.rulesets.standard.amendments import board_differences
from zine.rulesets.standard.notation import Notation
from zine.rulesets.variants import Shelf
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.writing import write_file


def _own_files(shelf: Shelf, name: str) -> dict[str, bytes]:
    paths = [file.layer.path for file in shelf.files(name) if file.layer.text]
    if paths and (picture := shelf.load(name, Findings()).artwork.picture):
        paths.append(Path(picture))
    return {path.name: path.read_bytes() for path in paths}


def copy_variant(shelf: Shelf, name: str, game_folder: Path) -> None:
    files = _own_files(shelf, name)
    for file, content in files.items():
        write_file(game_folder / COPIES / file, content)
    for path in (game_folder / COPIES).glob("*"):
        if path.name not in files:
            path.unlink()


def _essence(shelf: Shelf, name: str) -> object:
    """Whatever the comments and the line ends."""
    return [file.data for file in shelf.files(name)], shelf.load(
        name, Findings()
    ).artwork.picture_digest


def later_edits(game: Game) -> Iterator[Mistake]:
    shelf, name = Shelf.of(game.folder.root), game.variant
    if not game.diplomacy or not game.open_turn or name not in shelf.names():
        return
    if Findings().attempt(lambda: _essence(shelf, name)) != _essence(game.shelf, name):
        yield Mistake(
            f"This variant has changed since {game.title} took its copy, and the game goes on "
            f"by the old rules. To use the new, run `zine variant apply {game.name}`.",
            shelf.path(name),
        )


def games_behind(folder: Folder) -> list[Game]:
    """Those that `apply_variant` has something to give, each as it would then be."""
    shelf, behind = Shelf.of(folder.root), []
    for name in folder.game_names():
        old = Findings().attempt(partial(Game, folder, name))
        with Findings().collect():
            if not old or any(later_edits(old)):
                new = Game(folder, name, shelf)
                new.parse_file(reader=None)
                behind.append(new)
    return behind


def apply_variant(folder: Folder, name: str, why: str) -> list[str]:
    """Call it under the lock. Returns what to tell the editor."""
    shelf = Shelf.of(folder.root)
    new, old = Game(folder, name, shelf), Findings().attempt(lambda: Game(folder, name))
    if not new.diplomacy or (old and not any(later_edits(old))):
        raise Refusal.of(f"{new.title} already has the variant as it stands.")
    try:
        new.parse_file(reader=None)
        begun = bool(new.sealed or new.printed_notices)
    except Refusal as refusal:
        message = f"{new.title} does not fit the variant as it now is, so nothing was changed."
        raise Refusal(Mistake(message), *refusal.mistakes) from None
    changes: list[str] = []
    if begun and old and old.diplomacy:
        if old.rules.show(old.opening.state) != new.rules.show(new.opening.state):
            raise Refusal.of(
                f"{new.title} has begun from another start. Put the start back as it was, and "
                "change the position with `zine game edit`."
            )
        before, after = old.diplomacy.board, new.diplomacy.board
        if before.provinces.keys() == after.provinces.keys():
            changes += board_differences(Notation(new.diplomacy, False), before, after)
    if begun:
        # The notice goes first, so that an interruption can never leave a silent change.
        post(new, Kind.NOTE, text=" ".join(filter(None, ("The rules are amended.", why, *changes))))
    copy_variant(shelf, new.variant, new.path)
    return [
        f"{new.title} now has the variant as it stands." + " The next issue says so." * begun,
        *changes,
    ]
