"""Names of people and titles: which are the same, which are nearly so, and their order."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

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
