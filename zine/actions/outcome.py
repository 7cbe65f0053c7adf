"""What passes between an action and the face that called it: a question, a fault, the result."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from zine.source.mistakes import Refusal, refusing
from zine.source.remedies import Remedy
from zine.source.writing import erase, needs_closed, write_file


@dataclass(frozen=True)
class Output:
    path: Path
    summary: str


# By name, each file's content and what to say of it. None is for one that is no longer wanted.
Files = Mapping[str, tuple[bytes | str, str] | None]


def write_files(out: Path, files: Files, prefix: str = "") -> list[Output]:
    """One that would not change is left alone, and so may stay open in a viewer."""
    placed = {out / f"{prefix}{name}": file for name, file in files.items()}
    changed = {path: file for path, file in placed.items() if not (file and _holds(path, file[0]))}
    needs_closed(changed)
    for path, file in changed.items():
        if file:
            write_file(path, file[0])
        else:
            erase(path)
    return [Output(path, file[1]) for path, file in placed.items() if file]


def _holds(path: Path, content: bytes | str) -> bool:
    wanted = content.encode() if isinstance(content, str) else content
    with suppress(OSError):
        return path.stat().st_size == len(wanted) and path.read_bytes() == wanted
    return False


class Done:
    """What to tell the editor."""

    def __init__(
        self,
        *said: str,
        next_steps: Sequence[Remedy] = (),
        files: Sequence[Output] = (),
        name: str = "",
    ) -> None:
        self.said = said
        self.next_steps = next_steps
        # The terminal lists them. The desk downloads them, where they are what was asked for.
        self.files = files
        # Of the issue, game, turn or reader that was made or changed, for the desk to go to.
        self.name = name


@dataclass(frozen=True)
class Question:
    """Put to the editor, with the warnings so far, before an action writes anything."""

    title: str
    # The word for yes, such as `Publish`.
    button: str
    lines: Sequence[str]
    # Whatever else a yes stands for. If that changes before the answer, the desk asks again.
    basis: object = ()


# Returns only if the editor says yes.
Confirm = Callable[[Question], None]


def go_ahead(question: Question) -> None:
    """For a face on which giving the command is answer enough."""


@contextmanager
def argument(name: str) -> Iterator[None]:
    """Blames this argument for a ValueError, or for a mistake that names no key or file.

    The desk shows such a mistake beside the field of the same name.
    """
    try:
        with refusing():
            yield
    except Refusal as refusal:
        mistakes = (m if m.key or m.file else replace(m, key=name) for m in refusal.mistakes)
        raise Refusal(*mistakes) from None
