"""Names of people and titles: their order, which are the same, and which may be misspelt."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from zine.source.mistakes import Mistake
from zine.source.schema import slug

_PLAIN = str.maketrans("‘’“”–—øł", "''\"\"--ol")
_SUFFIX = re.compile(r",? (jr|sr|ii|iii|iv)\.?$", re.I)
_NUMERAL = re.compile(r"\d+|(?<=-)[ivx]+[abc]?$")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """Case, accents and spacing make no difference, nor a word processor's quotes and dashes."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    return re.sub(r"[\s\u0300-\u036f]", "", letters)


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


class _Shape(NamedTuple):
    # Youngstown II is no slip for Youngstown IV.
    numerals: tuple[str, ...]
    words: tuple[str, ...]

    @classmethod
    def of(cls, name: str) -> "_Shape":
        words = _NUMERAL.sub("", plain := slug(name[:200])).split("-")
        return cls(tuple(_NUMERAL.findall(plain)), tuple(w for w in words if w not in ("", "the")))

    def is_short_for(self, other: "_Shape") -> bool:
        """As `A. Example` is for `Example, Ann`, and `Albion` for `The Albion Courier`."""
        spare = list(other.words)
        for word in sorted(self.words, key=len, reverse=True):
            if not (full := min((w for w in spare if w.startswith(word)), key=len, default="")):
                return False
            spare.remove(full)
        return True


def lookalikes(settled: Sequence[str], others: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each of the `others` that may be a slip for some other name, with that name."""
    shapes = {name: _Shape.of(name) for name in (*settled, *others)}
    sharing = defaultdict[tuple[tuple[str, ...], str], list[str]](list)
    for name, (numerals, words) in shapes.items():
        for word in words:
            sharing[numerals, word].append(name)
    earlier = defaultdict[tuple[str, ...], dict[str, str]](dict)
    sure, meant = set(settled), dict[str, str]()

    def alike(name: str, shape: _Shape, spelling: str) -> Iterator[str]:
        slips = (len(spelling) > 3) + (len(spelling) > 11)
        choices = earlier[shape.numerals]
        if close := extractOne(spelling, choices, scorer=OSA.distance, score_cutoff=slips):
            yield close[2]
        for other in (each for word in shape.words for each in sharing[shape.numerals, word]):
            is_longer = other in sure and shapes[other].words[1:]
            if shape.is_short_for(shapes[other]) or (
                is_longer and shapes[other].is_short_for(shape)
            ):
                yield other

    for name, shape in shapes.items():
        if (spelling := "".join(shape.words)) and name not in sure:
            found = (e for e in alike(name, shape, spelling) if name not in (e, meant.get(e)))
            if other := next(found, ""):
                meant[name] = other
                yield name, other
        earlier[shape.numerals][name] = spelling


_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|N/A|FORMULA!)")


def check_name(name: str) -> None:
    """Raises ValueError. Anything else may be written in."""
    if _ERROR.fullmatch(name):
        raise ValueError(f"'{name}' is a formula with an error or no saved result. Type the name.")


class Spellings:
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
