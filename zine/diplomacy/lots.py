"""Drawing lots."""

import hashlib
from collections.abc import Iterable


def lot(seed: str, about: str, among: Iterable[str]) -> str:
    """A hash rather than `random`, so that anyone can repeat the draw from the seed."""
    return min(among, key=lambda each: hashlib.sha256(f"{seed} {about} {each}".encode()).digest())
