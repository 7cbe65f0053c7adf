"""A game's own copy of the variant, which changes only when asked to."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from zine.play.amending import announce, changes_in_words, misfits
from zine.play.finished import unfinished_names
from zine.play.game import COPIES, Game
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.writing import remove, write_file
from zine.variants import VariantFiles


def _own_files(variant_files: VariantFiles, name: str) -> dict[str, bytes]:
    paths = [file.layer.path for file in variant_files.files(name) if file.layer.text]
    if paths and (picture := variant_files.load(name, Findings()).artwork.picture):
        paths.append(Path(picture))
    return {path.name: path.read_bytes() for path in paths}


def copy_variant(variant_files: VariantFiles, name: str, game_folder: Path) -> None:
    files = _own_files(variant_files, name)
    for file, content in files.items():
        write_file(game_folder / COPIES / file, content)
    for path in (game_folder / COPIES).glob("*"):
        if path.name not in files:
            remove(path)


def _content(variant_files: VariantFiles, name: str) -> object:
    """Whatever the comments and the line ends."""
    picture = variant_files.load(name, Findings()).artwork.picture_digest
    return [file.data for file in variant_files.files(name)], picture


def later_edits(game: Game) -> Iterator[Mistake]:
    variant_files, name = VariantFiles.of(game.folder.root), game.variant
    if not game.diplomacy or not game.open_turn or name not in variant_files.names():
        return
    edited = Findings().attempt(lambda: _content(variant_files, name))
    if edited != _content(game.variant_files, name):
        yield Mistake(
            f"This variant has changed since {game.title} took its copy, and the game goes on "
            "by the old rules.",
            variant_files.path(name),
            remedies=[Remedy(Act.APPLY_VARIANT, game.name, to="use the new")],
        )


def games_behind(folder: Folder) -> list[Game]:
    """Those that `apply_variant` has something to give, each as it would then be."""
    variant_files, behind = VariantFiles.of(folder.root), []
    for name in unfinished_names(folder):
        old = Findings().attempt(partial(Game, folder, name))
        with Findings().collect():
            if not old or any(later_edits(old)):
                new = Game(folder, name, variant_files)
                new.parse_file(reader=None)
                behind.append(new)
    return behind


def apply_variant(folder: Folder, name: str, why: str) -> list[str]:
    """Call it under the lock. Returns what to tell the editor."""
    variant_files = VariantFiles.of(folder.root)
    old = Findings().attempt(lambda: Game(folder, name))
    if old and not any(later_edits(old)):
        raise Refusal.of(f"{old.title} already has the variant as it stands.")
    refused = Mistake(
        f"The edit is refused: {old.title if old else name} does not fit the variant as it now "
        "is, so nothing was changed."
    )
    try:
        new = Game(folder, name, variant_files)
    except Refusal as refusal:
        raise (Refusal(refused, *refusal.mistakes) if old else refusal) from None
    if not new.diplomacy:
        raise Refusal.of(f"{new.title} has no board, and so no variant to apply.")
    if faults := misfits(old, new):
        raise Refusal(refused, *faults)
    begun, changes = new.has_begun, list[str]()
    if begun and old:
        if old.rules.show(old.opening.state) != new.rules.show(new.opening.state):
            message = (
                "It has begun from another start. Put the powers, units and centres back as they "
                "were."
            )
            remedy = Remedy(Act.EDIT_POSITION, new.name, to="change the position")
            raise Refusal(refused, Mistake(message, remedies=[remedy]))
        changes = changes_in_words(old, new)
    if begun:
        announce(new, [why, *changes] if why else changes)
    copy_variant(variant_files, new.variant, new.path)
    done = f"{new.title} now has the variant as it stands."
    return [f"{done} The next issue says so." if begun else done, *changes]
