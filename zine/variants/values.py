"""A variant file's values, in the form that `schema.py` gives them, each with its place."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from zine.source.mistakes import Findings, Mistake, Refusal

T = TypeVar("T")


class Layer(NamedTuple):
    """One file of those that make up a variant."""

    path: Path
    # Empty for one of the program's.
    text: str
    # The editor's file that extends one of the program's, and so answers for its faults.
    blamed: Path | None = None
    # The values that the schema refused, and left out.
    faults: tuple[Mistake, ...] = ()


class Value(NamedTuple):
    data: Any
    layer: Layer
    keys: tuple[str | int, ...] = ()

    def __hash__(self) -> int:
        return hash((self.layer, self.keys))

    def mistake(self, message: str) -> Mistake:
        from zine.source.document import Document

        path, text, blamed, _ = self.layer
        if blamed:
            return Mistake(f"{message} This comes from {path.stem}, so give it anew.", blamed, 1)
        return Document(path, text).mistake(self.keys, message)

    def refusal(self, message: str) -> Refusal:
        return Refusal(self.mistake(message))

    @contextmanager
    def checked(self, findings: Findings) -> Iterator[None]:
        """A ValueError is a mistake in this value, and the rest of the file is still read."""
        try:
            yield
        except Refusal as refusal:
            findings.add(*refusal.mistakes)
        except ValueError as fault:
            findings.add(self.mistake(str(fault)))

    def fields(self) -> "Fields":
        pairs = (self.data or {}).items()
        return Fields((key.strip(), self._part(key, item)) for key, item in pairs)

    def each(self) -> list["Value"]:
        """A list's items. One item may stand for a list of one."""
        if not isinstance(self.data, list):
            return [self]
        return [self._part(at, item) for at, item in enumerate(self.data) if item is not None]

    def _part(self, key: str | int, data: Any) -> "Value":
        return Value(data, self.layer, (*self.keys, key))


class Fields(dict[str, Value]):
    """By key. Any may be absent."""

    def data(self, key: str, default: Any = None) -> Any:
        return self[key].data if key in self else default

    def each(self, key: str) -> list[Value]:
        return self[key].each() if key in self else []

    def under(self, key: str) -> "Fields":
        return self[key].fields() if key in self else Fields()


def read_each(values: Iterable[Value], read: Callable[[Value], T], findings: Findings) -> list[T]:
    """Those that can be read. Each of the others is a mistake."""
    found = []
    for each in values:
        with each.checked(findings):
            found.append(read(each))
    return found
