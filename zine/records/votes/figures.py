"""Exact means, rounded only to be shown."""

from collections.abc import Sequence
from fractions import Fraction


def mean(values: Sequence[Fraction] | Sequence[int]) -> Fraction:
    return Fraction(sum(values)) / len(values)


def rounded(value: Fraction, places: int) -> str:
    """Half up."""
    whole, part = divmod(int(value * 10**places + Fraction(1, 2)), 10**places)
    return f"{whole}.{part:0{places}}" if places else str(whole)
