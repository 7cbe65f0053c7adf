"""Undoing a change by putting its files back, so long as nothing later is lost or made untrue."""

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from zine.accounts.ledger import Ledger
from zine.actions.backup import PARTS, backed_up_names
from zine.actions.check import check_current
from zine.actions.linked_copy import make_linked_copy
from zine.actions.outcome import Confirm, Done, Question
from zine.mailing.mail.log import LOG
from zine.play.finished import unfinished_names
from zine.source.cache import Cache, digest
from zine.source.folder import Folder
from zine.source.journal import Change, Journal, mark_of
from zine.source.merging import without_change
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.published import RECORD
from zine.source.recording import Recording, State, Transition, recording, state_of
from zine.source.scan import files_under
from zine.source.writing import drafting, remove


class RecentChange(NamedTuple):
    change: Change
    # Empty if it is worth trying.
    obstacle: str


def keep_change(folder: Folder, words: str, made: Recording) -> Change:
    with folder.locked():
        change = _described(folder.root, words, made.files)
        change.final = made.final
        (journal := Journal(folder.root)).begin(change, made.files)
        journal.finish(change)
    return change


def recent_changes(folder: Folder) -> list[RecentChange]:
    """The latest first."""
    changes = Journal(folder.root).changes()
    undone = {each.undoes for each in changes}
    return [
        RecentChange(each, "It has been undone." if each.serial in undone else each.final)
        for each in changes
    ]


def undo_change(folder: Folder, serial: int | None, confirm: Confirm) -> Done:
    """By default the latest that stands. Its `name` is the number of the undo, itself a change."""
    root, journal = folder.root, Journal(folder.root)
    # It keeps its own entry, and so is hidden from whoever is recording the caller.
    with folder.locked(), recording(root):
        _roll_back_unfinished(root)
        change = _chosen(folder, serial)
        files = _plan(root, change)
        is_as_left = all(mark_of(e[0]) == change.files[name].after for name, e in files.items())
        # Otherwise this would make a folder that has never been.
        if not (is_as_left and change.surroundings == _surroundings(root, change.files)):
            _refuse_new_mistakes(root, change, files)
        confirm(Question("Undo this?", "Undo", [f"{change.when:%d %b, %H:%M}: {change.title}"]))
        undoing = _described(root, change.words, files)
        undoing.undoes, undoing.takes_back = change.serial, not change.takes_back
        journal.begin(undoing, files)
        try:
            _put(root, {name: after for name, (_, after) in files.items()})
            journal.finish(undoing)
        except OSError:
            _roll_back_unfinished(root)
            raise
    return Done(undoing.title, name=str(undoing.serial))


def _chosen(folder: Folder, serial: int | None) -> Change:
    recent = recent_changes(folder)
    undone = {each.change.undoes for each in recent}
    for change, obstacle in recent:
        stands = not change.takes_back and change.serial not in undone
        if change.serial == serial or (serial is None and stands):
            if obstacle:
                raise _refusal(change, obstacle)
            return change
    raise Refusal.of("There is no such change to undo. Only recent ones at the desk are kept.")


def _refusal(change: Change, why: str) -> Refusal:
    return Refusal.of(f"“{change.title.removesuffix('.')}” cannot be undone. {why}")


def _described(root: Path, words: str, names: Collection[str]) -> Change:
    return Change(
        when=datetime.now(),
        words=words,
        surroundings=_surroundings(root, names),
        dependants=_dependants(root, names),
    )


def _surroundings(root: Path, names: Collection[str]) -> str:
    paths = [path.name for path in root.glob("*.*")]
    for part in PARTS:
        paths += (
            f"{part}/{at}{e}" for at, files in files_under(f"{root}/{part}").items() for e in files
        )
    top, seen = str(root), []
    for name in sorted(set(paths).difference(names)):
        if name.rpartition("/")[2][0] != ".":
            try:
                found = os.stat(f"{top}/{name}")  # noqa: PTH116
            except OSError:
                continue
            seen.append((name, found.st_size, found.st_mtime_ns))
    return digest(repr(seen))


def _resting_on(name: str) -> list[tuple[str, str]]:
    """Where to find what would be untrue without this file, though no check could tell."""
    published = ("issues", f"*/{RECORD}")
    match name.lower().split("/"):
        case ["games", _, "seals", _]:
            return [published, ("/".join(name.split("/")[:2]), "**/*")]
        case ["games", _, _, *_]:
            game = "/".join(name.split("/")[:2])
            return [published, (game, "seals/*"), (game, "rolls.yaml"), (game, LOG)]
        case ["issues", _, _, *_]:
            return [("/".join(name.split("/")[:2]), RECORD)]
        case ["post", _, "letter.txt"]:
            return [published, ("post", LOG), (name.rpartition("/")[0], "*")]
        case ["post", _, _] | ["subscribers.yaml" | "ledger.yaml"]:
            return [published]
    return []


def _dependants(root: Path, names: Collection[str]) -> dict[str, str]:
    places = {place for name in names for place in _resting_on(name)}
    paths = {path for place, pattern in places for path in (root / place).glob(pattern)}
    found = {e.relative_to(root).as_posix(): e for e in paths if e.is_file() and e.name[0] != "."}
    return {name: mark_of(state_of(path)) for name, path in found.items() if name not in names}


def _plan(root: Path, change: Change) -> dict[str, Transition]:
    """What each file is, and what it is to become."""
    journal, files = Journal(root), dict[str, Transition]()
    if moved := {e for e, _ in change.dependants.items() ^ _dependants(root, change.files).items()}:
        raise _refusal(change, f"Something later rests on it: {_later(root, change, moved)}")
    for name, file in change.files.items():
        now, wanted = state_of(root / name), journal.before(change, name)
        if mark_of(now) == file.before:
            continue
        if mark_of(now) != file.after:
            merged = None
            if now and now.content and (after := journal.after(change, name)):
                before = wanted.content if wanted else None
                merged = without_change(root / name, before, after, now.content)
            if not now or merged is None:
                why = f"That would overwrite a later change: {_later(root, change, {name})}"
                raise _refusal(change, why)
            wanted = State(merged, now.mode)
        files[name] = now, wanted
    if not files:
        raise _refusal(change, "Everything is already as it was before it.")
    return files


def _later(root: Path, change: Change, names: Collection[str]) -> str:
    """The latest change to one of these files, in its own words if it was made at the desk."""
    for each in Journal(root).changes():
        for name in each.files.keys() & names if each.serial > change.serial else ():
            if each.files[name].after == mark_of(state_of(root / name)):
                return f"“{each.title.removesuffix('.')}”."
    if records := [Path(name).parent.name for name in names if name.endswith(RECORD)]:
        return f"the publishing or withdrawal of issue {records[0]}."
    if any(name.endswith(LOG) for name in names):
        return "e-mail has been sent since."
    return f"{min(names)} has been changed away from the desk."


def _leaves_no_mistake(root: Path, files: Mapping[str, Transition]) -> bool:
    """The usual case, found quickly. False may be owed to the links, or to an older mistake."""
    with TemporaryDirectory(dir=root / "build", prefix=".undo-") as scratch:
        try:
            make_linked_copy(root, copy := Path(scratch), files)
        except OSError:
            return False
        Cache(root).copy_readings_to(Cache(copy))
        _put(copy, {name: after for name, (_, after) in files.items()})
        return not any(_mistakes(copy, files))


def _refuse_new_mistakes(root: Path, change: Change, files: Mapping[str, Transition]) -> None:
    """Tries it on a copy. Its files may be links, since a write replaces a file and never edits."""
    if _leaves_no_mistake(root, files):
        return
    with TemporaryDirectory(dir=root / "build", prefix=".undo-") as scratch:
        for name in backed_up_names(root):
            path, copy = root / name, Path(scratch, name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            try:
                copy.hardlink_to(path.resolve())
            except OSError:
                shutil.copyfile(path, copy)
        Cache(root).copy_readings_to(Cache(Path(scratch)))
        known = {(each.file, each.message) for each in _mistakes(Path(scratch), files)}
        _put(Path(scratch), {name: after for name, (_, after) in files.items()})
        found = _mistakes(Path(scratch), files)
        new = [each for each in found if (each.file, each.message) not in known]
    if new:
        at_fault = {
            each.file.relative_to(scratch).as_posix()
            for each in new
            if each.file and each.file.is_relative_to(scratch)
        }
        later = (e for e in Journal(root).changes() if e.serial > change.serial)
        if named := at_fault & {name for each in later for name in each.file_names}:
            raise _refusal(change, f"Something later rests on it: {_later(root, change, named)}")
        raise _refusal(change, f"It would leave a mistake: {new[0].message}")


def _mistakes(root: Path, changed: Collection[str]) -> Iterator[Mistake]:
    folder, findings = Folder(root), Findings()
    touched = {name.split("/")[1] for name in changed if name.startswith("games/")}
    games = {*unfinished_names(folder), *touched.intersection(folder.game_names())}
    findings.attempt(lambda: check_current(folder, sorted(games), findings))
    yield from findings.mistakes
    # The editor may type one, so the folder's check allows it.
    if ledger := findings.attempt(lambda: Ledger(folder)):
        reversals = sum(bool(each.reverses) for each in ledger.entries)
        if stray := 2 * reversals + len(ledger.standing()) - len(ledger.entries):
            yield Mistake(f"Reversals with nothing to reverse: {stray}.", ledger.path)


def _put(root: Path, states: Mapping[str, State | None]) -> None:
    for name, state in sorted(states.items()):
        path = root / name
        if state and state.content is None:
            path.mkdir(state.mode, parents=True, exist_ok=True)
        elif state:
            is_new = not path.exists()
            with drafting(path, private=True) as file:
                file.write(state.content or b"")
            if is_new:
                # Some drives have no modes.
                with suppress(OSError):
                    path.chmod(state.mode)
    for name in sorted((name for name, state in states.items() if not state), reverse=True):
        # A folder stays if it has been given something else.
        if not any((root / name).glob("[!.]*")):
            remove(root / name)


def _roll_back_unfinished(root: Path) -> None:
    journal = Journal(root)
    if cut := journal.unfinished():
        done = [e for e, file in cut.files.items() if mark_of(state_of(root / e)) == file.after]
        with Findings().collect():
            _put(root, {name: journal.before(cut, name) for name in done})
    journal.abandon()
