"""How far a misspelling may stray and still count as one."""

from collections.abc import Collection


def near_misses(word: str, known: Collection[str]) -> list[str]:
    """The known words nearest to this one, if it is long enough for a slip to leave no doubt."""
    if len(word) < 4:
        return []
    # Imported here because most orders are spelt correctly.
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    slips = 1 if len(word) < 7 else 2
    found = [
        (distance, name)
        for name, distance, _ in extract(
            word, list(known), scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        # Short words lie close together, so there only swapped letters or a longer name count.
        if name[0] == word[0] and (len(name) > 4 or sorted(name) == sorted(word))
    ]
    return [name for distance, name in found if distance == min(found)[0]]
