"""One name for the many ways in which voters spell it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from zine.records.names import fold, lookalikes
from zine.source.mistakes import Mistake

_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|N/A|FORMULA!)")


def check_name(name: str) -> None:
    """Raises ValueError. Anything else may be written in."""
    if _ERROR.fullmatch(name):
        raise ValueError(f"'{name}' is a formula with an error or no saved result. Type the name.")


class Names:
    """Those that the record lists, the teller's aliases, and whatever else is written in."""

    def __init__(self, listed: Iterable[str], aliases: Mapping[str, Sequence[str]]) -> None:
        self._same = {fold(each): fold(name) for name in aliases for each in aliases[name]}
        self.listed = {self.key(name): name for name in listed}
        self._preferred = {fold(name): name for name in aliases} | self.listed
        self._spellings: dict[str, Counter[str]] = {}
        self._first_seen: dict[str, tuple[Path, int]] = {}

    def key(self, name: str) -> str:
        return self._same.get(folded := fold(name), folded)

    def __contains__(self, name: str) -> bool:
        return self.key(name) in self.listed

    def note(self, name: str, file: Path, line: int) -> None:
        if (key := self.key(name)) not in self.listed:
            self._spellings.setdefault(key, Counter())[name] += 1
            self._first_seen.setdefault(key, (file, line))

    def printed(self, key: str) -> str:
        """A write-in is printed as most voters spelt it."""
        if key in self._preferred:
            return self._preferred[key]
        used = self._spellings[key]
        return min(used, key=lambda name: (-used[name], name.islower() or name.isupper(), name))

    def is_settled(self, name: str) -> bool:
        """Whether the teller has listed it, or given it a line under `aliases`."""
        return self.key(name) in self._preferred

    def doubts(self, what: str) -> Iterator[Mistake]:
        """Of the names noted, those that may be another misspelt."""
        keys = sorted(self._spellings, key=lambda key: -self._spellings[key].total())
        noted = {self.printed(key): key for key in keys}
        settled = [*self.listed.values(), *filter(self.is_settled, noted)]
        for name, other in lookalikes(settled, list(noted)):
            message = f"Is the {what} '{name}' the same as '{other}'? {same_or_not(name, other)}"
            yield Mistake(message, *self._first_seen[noted[name]])


def same_or_not(name: str, other: str) -> str:
    return (
        f"They are counted apart. Under `aliases`, write `{other}: {name}` if they are one, "
        "or give each a line of its own if they are two."
    )
