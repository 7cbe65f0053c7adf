"""Notes what a piece of work does to a zine's files. `writing` reports each change here."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

# Nothing here is the editor's work.
_UNRECORDED = ("build", "backups")


class State(NamedTuple):
    """Of a file, or of a folder, which has no content. None stands for neither."""

    content: bytes | None
    mode: int


# What it was, and what it became.
Transition = tuple[State | None, State | None]


def state_of(path: Path) -> State | None:
    if not path.exists():
        return None
    return State(None if path.is_dir() else path.read_bytes(), path.stat().st_mode & 0o777)


def _is_same(one: State | None, other: State | None) -> bool:
    return (one and [one.content]) == (other and [other.content])


@dataclass
class Recording:
    root: Path
    # By name within the zine.
    files: dict[str, Transition] = field(default_factory=dict)
    # Why the work cannot be undone, if it cannot.
    final: str = ""

    def note(self, name: str, before: State | None, after: State | None) -> None:
        first, last = self.files.pop(name, (before, before))
        if not _is_same(last, before):
            self.final = self.final or "Something else changed the same file meanwhile."
        if not _is_same(first, after):
            self.files[name] = first, after

    def states(self, paths: tuple[Path, ...]) -> dict[str, State | None]:
        """Of these, of all that is in them, and of the folders that lead to them."""
        found = {}
        for path in map(Path.absolute, paths):
            parts = path.relative_to(self.root).parts if self.root in path.parents else ()
            if parts and parts[0] not in _UNRECORDED and ".." not in parts:
                within = (Path(at, e) for at, some, more in os.walk(path) for e in some + more)
                for each in (*path.parents[: len(parts) - 1], path, *within):
                    found[each.relative_to(self.root).as_posix()] = state_of(each)
        return found


_CURRENT = ContextVar[Recording | None]("recording", default=None)
_LAST_CHANGE = [object()]


@contextmanager
def recording(root: Path) -> Iterator[Recording]:
    token = _CURRENT.set(made := Recording(root))
    try:
        yield made
    finally:
        _CURRENT.reset(token)


def last_change() -> object:
    """It is another object once this process has changed any file."""
    return _LAST_CHANGE[0]


@contextmanager
def changing(*paths: Path) -> Iterator[None]:
    current = _CURRENT.get()
    before = current.states(paths) if current else {}
    try:
        yield
    finally:
        _LAST_CHANGE[0] = object()
    if current:
        after = current.states(paths)
        for name in before | after:
            current.note(name, before.get(name), after.get(name))


def include(other: Recording) -> None:
    """What another process did for this work."""
    if current := _CURRENT.get():
        current.final = current.final or other.final
        for name, states in other.files.items():
            current.note(name, *states)


def cannot_be_undone(why: str) -> None:
    """For work that putting the files back would not take back."""
    if current := _CURRENT.get():
        current.final = why
