"""A value in a variant's file, which knows where it stands.

Not a pydantic model: importing that would add a third to the time of `zine judge`.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from zine.source.mistakes import Findings, Mistake, Refusal, suggest
from zine.source.tree import fold_key

_SPELLINGS = {"center": "centre", "off_board_centers": "off_board_centres"}
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}


class Layer(NamedTuple):
    """One file. A fault in one of the program's is laid at the door of the file that extends it."""

    path: Path
    text: str
    blamed: Path | None = None


def folded(key: str) -> str:
    return _SPELLINGS.get(key := fold_key(key), key)


class Typed(NamedTuple):
    data: Any
    layer: Layer
    keys: tuple[str | int, ...] = ()

    def __bool__(self) -> bool:
        return self.data not in (None, "")

    def mistake(self, message: str) -> Mistake:
        from zine.source.document import Document

        path, text, blamed = self.layer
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

    def items(self) -> list[tuple[str, "Typed"]]:
        if self and not isinstance(self.data, dict):
            raise self.refusal("Lines of `key: value` belong here, indented beneath the key.")
        pairs = (self.data or {}).items()
        return [(key.strip(), Typed(item, self.layer, (*self.keys, key))) for key, item in pairs]

    def fields(self, known: Collection[str], findings: Findings) -> dict[str, "Typed"]:
        found = {}
        for key, value in self.items():
            if folded(key) not in known:
                hint = suggest(key, [each.replace("_", " ") for each in known])
                findings.add(value.mistake(f"'{key}' is not a key here. {hint}"))
            elif value:
                found[folded(key)] = value
        return found

    def each(self) -> list["Typed"]:
        """A list's items. One line with commas will do for a list."""
        if isinstance(self.data, list):
            return [Typed(item, self.layer, (*self.keys, n)) for n, item in enumerate(self.data)]
        if isinstance(self.data, str):
            return [self._replace(data=part) for part in self.data.split(",") if part.strip()]
        return [self] if self else []

    def text(self, longest: int = 60) -> str:
        if not isinstance(self.data, str) or not self.data.strip():
            raise self.refusal('Plain text belongs here. If it has a colon, put it in "quotes".')
        if len(text := " ".join(self.data.split())) > longest:
            raise self.refusal(f"This is over the limit of {longest} characters. Shorten it.")
        return text

    def choice(self, *choices: str) -> str:
        typed = folded(self.text()).replace("center", "centre")
        for choice in choices:
            if typed.removesuffix("s") == fold_key(choice).removesuffix("s"):
                return choice
        raise self.refusal(f"'{self.text()}' is not a choice here. {suggest(self.text(), choices)}")

    def truth(self) -> bool:
        if (text := self.text().lower()) not in _TRUTHS:
            raise self.refusal(f"'{self.text()}' should be yes or no.")
        return _TRUTHS[text]

    def whole(self) -> int:
        text = self.text().lower()
        if not re.fullmatch("[0-9]{1,4}", text) and text not in _TRUTHS:
            raise self.refusal(f"'{self.text()}' should be a whole number, like 2.")
        return int(_TRUTHS.get(text, text))

    def number(self) -> float:
        text = self.text().replace("1/2", "½").replace(" ", "").replace("½", ".5").replace(",", ".")
        if not re.fullmatch(r"-?([0-9]{1,5}(\.[0-9]{1,6})?|\.[0-9]{1,6})", text):
            raise self.refusal(f"'{self.text()}' should be a number, like 2 or 0.5.")
        return float(text)

    def strength(self) -> float:
        """Halves add up exactly, as tenths would not."""
        number = float(self.whole()) if self.text().lower() in _TRUTHS else self.number()
        if number < 0 or number * 2 % 1:
            raise self.refusal(f"'{self.text()}' should be in wholes or halves, like 2 or 0.5.")
        return number

    def year(self) -> int:
        found = re.fullmatch(r"(?:AD ?)?([1-9][0-9]{0,3}) ?(BC|AD)?", self.text().upper())
        if not found:
            raise self.refusal(f"'{self.text()}' is not a year. Write it like 1901 or 264 BC.")
        return 1 - int(found[1]) if found[2] == "BC" else int(found[1])
