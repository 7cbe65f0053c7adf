"""The poll's formula: a modified mean, and a preference score from head-to-head contests."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from zine.records.names import by_title
from zine.records.votes.figures import mean
from zine.records.votes.poll_lists import TOP_RATING, Weights

# An entry's ratings, by the number of the ballot.
Ratings = Mapping[int, int]


@dataclass(frozen=True)
class Standing:
    name: str
    votes: int
    mean: Fraction
    modified: Fraction
    preference: Fraction
    final: Fraction
    # For each rival, the ballots that rate this entry above it.
    above: Mapping[str, int]


@dataclass(frozen=True)
class _Bits:
    """Sets of ballots as bits, so that a pair of entries is compared in one step."""

    voters: int
    # Each ballot has a bit for each rating: the one that it gave, and all those higher.
    given: int
    higher: int

    @classmethod
    def of(cls, ratings: Ratings) -> "_Bits":
        width, voters, given, higher = TOP_RATING + 1, 0, 0, 0
        for ballot, rating in ratings.items():
            voters |= 1 << ballot
            given |= 1 << rating << ballot * width
            higher |= (1 << width) - (2 << rating) << ballot * width
        return cls(voters, given, higher)


def standings(entries: Mapping[str, Ratings], weights: Weights) -> list[Standing]:
    """Best first."""
    bits = {name: _Bits.of(ratings) for name, ratings in entries.items()}
    above = {
        name: {rival: (bits[name].given & bits[rival].higher).bit_count() for rival in bits}
        for name in bits
    }
    by_mean, by_preference = Fraction(weights.mean), Fraction(weights.preference)
    ranked = []
    for name, ratings in entries.items():
        values = sorted(ratings.values())
        cut = len(values) // 10
        modified = mean(values[cut : len(values) - cut])
        half_points = [
            (above[name][rival] > above[rival][name]) + (above[name][rival] >= above[rival][name])
            for rival in bits
            if rival != name and bits[name].voters & bits[rival].voters
        ]
        preference = TOP_RATING * mean(half_points) / 2 if half_points else modified
        final = (by_mean * modified + by_preference * preference) / (by_mean + by_preference)
        ranked.append(
            Standing(name, len(values), mean(values), modified, preference, final, above[name])
        )
    return sorted(ranked, key=lambda each: (-each.final, -each.votes, by_title(each.name)))
