"""A user's mistakes, each with its file, line and remedy."""

import difflib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from zine.source.remedies import Remedy
from zine.source.windows import hidden_cause

T = TypeVar("T")


@dataclass(frozen=True)
class Mistake:
    """The message says what is wrong and what to do, but names no command: `remedies` do that."""

    message: str
    file: Path | None = None
    line: int = 0
    # The keys that lead to it, as `mail.server`, by which a form finds the field at fault.
    key: str = field(default="", compare=False)
    remedies: Sequence[Remedy] = field(default=(), compare=False)
    # For a value that was not typed into the file, where `message` names its key or speaks of YAML.
    in_a_form: str = field(default="", compare=False)

    def without_file(self) -> "Mistake":
        """For a value that was refused on its way into the file, and so is on no line of it."""
        return Mistake(self.in_a_form or self.message, key=self.key, remedies=self.remedies)

    @property
    def words(self) -> str:
        """The message and its remedies, as the terminal has them."""
        return " ".join([self.message, *map(str, self.remedies)])

    def __str__(self) -> str:
        if self.file is None:
            return self.words
        file = self.file.absolute()
        # Within the zine, as the manual writes it on every system.
        shown = file.relative_to(Path.cwd()).as_posix() if file.is_relative_to(Path.cwd()) else file
        return f"{shown}:{self.line}: {self.words}" if self.line else f"{shown}: {self.words}"


class Refusal(Exception):
    """The mistakes that stop a command."""

    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__("\n".join(map(str, mistakes)))
        self.mistakes = mistakes

    @classmethod
    def of(
        cls,
        message: str,
        file: Path | None = None,
        line: int = 0,
        *,
        remedies: Sequence[Remedy] = (),
    ) -> "Refusal":
        return cls(Mistake(message, file, line, remedies=remedies))


class BadValue(ValueError):
    """From a parser that knows the remedy, but not where the value was typed."""

    def __init__(self, message: str, *remedies: Remedy) -> None:
        super().__init__(message)
        self.remedies = remedies


def remedies_of(fault: object) -> Sequence[Remedy]:
    return fault.remedies if isinstance(fault, BadValue) else ()


@contextmanager
def refusing() -> Iterator[None]:
    """For what was typed at the command line: a parser's ValueError is the user's mistake."""
    try:
        yield
    except ValueError as fault:
        raise Refusal.of(str(fault), remedies=remedies_of(fault)) from None


def of_system(error: OSError) -> Mistake:
    """A full disk or a read-only folder is no bug of ours."""
    where = f"{error.filename}: " if error.filename else ""
    if cause := hidden_cause(error):
        return Mistake(f"{where}{cause}.")
    return Mistake(f"{where}{error.strerror or error}. Put that right and try again.")


class Findings:
    """Gathers mistakes and warnings, so that one run reports them all."""

    def __init__(self) -> None:
        self._mistakes: dict[Mistake, None] = {}
        self._warnings: dict[Mistake, None] = {}

    @property
    def mistakes(self) -> list[Mistake]:
        return sorted(self._mistakes, key=lambda each: (str(each.file), each.line))

    @property
    def warnings(self) -> list[Mistake]:
        return [each for each in self._warnings if each not in self._mistakes]

    def add(self, *mistakes: Mistake) -> None:
        self._mistakes |= dict.fromkeys(mistakes)

    def warn(self, *warnings: Mistake) -> None:
        self._warnings |= dict.fromkeys(warnings)

    @contextmanager
    def collect(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.add(*refusal.mistakes)

    def attempt(self, load: Callable[[], T]) -> T | None:
        with self.collect():
            return load()
        return None

    def settle(self) -> None:
        """Stops here if there was any mistake."""
        if self._mistakes:
            raise Refusal(*self.mistakes)


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """A remedy for a name that is not among the choices."""
    by_case = {choice.casefold(): choice for choice in choices}
    if close := difflib.get_close_matches(wrong.casefold()[:80], by_case, n=1, cutoff=0.7):
        return f"Did you mean '{by_case[close[0]]}'?"
    if not by_case:
        return "There are none yet."
    listed = list(by_case.values())
    return f"Use one of: {', '.join(listed[:20])}{', ...' if listed[20:] else '.'}"
