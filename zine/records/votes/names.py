"""One name for the many ways in which voters spell it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from zine.source.schema import slug

_QUOTES = str.maketrans("‘’“”–—", "''\"\"--")
_SUFFIX = re.compile(r",? (jr|sr|ii|iii|iv)\.?$", re.I)
_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|N/A|FORMULA!)")


def check_name(name: str) -> None:
    """Raises ValueError. Anything else may be written in."""
    if _ERROR.fullmatch(name):
        raise ValueError(f"'{name}' is a formula with an error or no saved result. Type the name.")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """Case and spacing make no difference, nor the quotes and dashes of a word processor."""
    return "".join(name.casefold().translate(_QUOTES).split())


def by_title(title: str) -> tuple[bool, str, str]:
    plain = slug(title)
    return plain[:1].isdigit(), plain, title


def by_surname(name: str) -> tuple[bool, str, str]:
    """A surname starts at a particle such as `von`, if it has one."""
    words = _SUFFIX.sub("", name).split()
    if "," not in "".join(words):
        particles = (at for at, word in enumerate(words) if at and word.islower())
        words = words[next(particles, -1) :]
    return False, slug(" ".join(words)), name


class Names:
    """Those that the record lists, the teller's aliases, and whatever else is written in."""

    def __init__(self, listed: Iterable[str], aliases: Mapping[str, Sequence[str]]) -> None:
        self._same = {fold(each): fold(name) for name in aliases for each in aliases[name]}
        self.listed = {self.key(name): name for name in listed}
        self._preferred = {fold(name): name for name in aliases} | self.listed
        self._spellings: dict[str, Counter[str]] = {}

    def key(self, name: str) -> str:
        return self._same.get(folded := fold(name), folded)

    def __contains__(self, name: str) -> bool:
        return self.key(name) in self.listed

    def note(self, name: str) -> str:
        """Its key. A write-in is printed as most voters spelt it."""
        if (key := self.key(name)) not in self._preferred:
            self._spellings.setdefault(key, Counter())[name] += 1
        return key

    def printed(self, key: str) -> str:
        if key in self._preferred:
            return self._preferred[key]
        used = self._spellings[key]
        return min(used, key=lambda name: (-used[name], name.islower() or name.isupper(), name))
