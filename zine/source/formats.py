"""The version of each kind of stored file. A file that states none is in version 1."""

from pathlib import Path

# The version of each kind of stored file. A file that states none is in version 1.
# A turn's file may cite letters under `post/`.
TURN = 2
# A seal's `inputs` is a digest of whole letters, not of the orders cut from them.
SEAL = 2
# An issue's record names the one before it, and lists the entries of the ledger that it counted.
PUBLICATION = 2
# A reversal may say `which` of several like entries it cancels.
LEDGER = 2
# A record of votes may list the rows that it has `taken`.
VOTES_RECORD = 2

_NEWEST = {
    "records/*": VOTES_RECORD,
    "published.yaml": PUBLICATION,
    "ledger.yaml": LEDGER,
    "games/*/turns/*": TURN,
    "games/*/seals/*": SEAL,
}


def newest_format(path: Path) -> int:
    """The last version of this kind of file that can be read."""
    folded = Path(str(path).lower())
    return next((version for kind, version in _NEWEST.items() if folded.match(kind)), 1)
